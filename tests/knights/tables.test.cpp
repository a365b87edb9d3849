#include <cstdint>
#include <memory>
#include <vector>

#include <constboard/knights.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/riddled.hpp"

using namespace constboard;
using knights::puzzle;
using tour = knights::tour<>;
namespace inner = knights::detail;

namespace {

template <class Range>
std::vector<oracle::path> listed(Range&& tours) {
    std::vector<oracle::path> all;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): a lazy range has no size to reserve
    for (const auto& path : tours) all.push_back(oracle::path_of(path));
    return all;
}

template <puzzle Problem>
void check_every_form() {
    const auto all = listed(inner::answer_stream(inner::tours_by_links<tour>(Problem), {}));
    CHECK(!all.empty());
    CHECK(listed(knights::solutions(Problem)) == all);
    CHECK(listed(knights::solutions_v<Problem>) == all);
    CHECK(listed(knights::solutions<Problem>()) == all);
    CHECK(listed(knights::fundamentals_v<Problem>) == listed(knights::fundamentals(Problem)));
}

puzzle with_random_ends(puzzle problem, random_generator& random) {
    const auto anywhere = [&] { return square{random.below(problem.rows()), random.below(problem.cols())}; };
    if (random.below(3) == 0) problem = problem.closed();
    if (random.below(2) == 0) problem = problem.from(anywhere());
    return random.below(2) == 0 ? problem.to(anywhere()) : problem;
}

}  // namespace

TEST_CASE("tables of tours agree in every form") {
    CHECK(listed(knights::solutions_v<puzzle{4, 5}>) == oracle::paths({4, 5}));
    check_every_form<puzzle{5}.from({2, 2})>();
    check_every_form<puzzle{3, 4}.to({0, 0})>();
    check_every_form<puzzle{3}.without({1, 1}).closed().to({2, 1})>();
}

// Only the choice of search is confined to some puzzles. Both must be right on all that they can hold.
TEST_CASE("the search on bit sets lists what the search over links does") {
    random_generator random(2);
    int with_tours = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        puzzle problem{3 + random.below(3), 3 + random.below(4)};
        for (int holes = random.below(4); holes != 0; --holes) {
            problem = problem.without({random.below(problem.rows()), random.below(problem.cols())});
        }
        problem = with_random_ends(problem, random);
        if (inner::is_refuted(problem) || (problem.length() > 26 && !problem.is_closed())) continue;
        const auto all = listed(inner::answer_stream(inner::tours_by_links<tour>(problem), {}));
        const inner::knight_graph<tour> graph(problem, true);
        REQUIRE(listed(inner::answer_stream(inner::short_tours<tour>(graph), {})) == all);
        REQUIRE(run(inner::short_tours<tour, false>(graph)).total() == all.size());
        with_tours += all.empty() ? 0 : 1;

        // So no limit that was enough for the search over links is too little.
        if (!inner::has_short_tours(problem)) continue;
        auto by_links = inner::tours_by_links<tour>(problem);
        inner::short_tours<tour> by_bits(graph);
        REQUIRE(advance(by_bits) <= advance(by_links));
    }
    CHECK(with_tours > 100);
}

TEST_CASE("the closed tours of 6 x 6 by symmetry are those of the lazy list") {
    const puzzle problem = puzzle{6}.closed();
    CHECK(listed(knights::solutions(problem)) == listed(knights::each_solution(problem)));
    CHECK(listed(knights::fundamentals(problem)) == listed(knights::each_fundamental(problem)));
    CHECK(run(inner::tours_by_symmetry<tour, false>(false)).total() == 9862);
    CHECK(run(inner::tours_by_symmetry<tour, false>(true)).total() == 1245);
}

TEST_CASE("is_unique needs the same work in every form") {
    constexpr puzzle problem{3, 4};
    constexpr work needed = [] {
        auto two = inner::first_two(inner::start_enumerator<inner::every_solution, tour, false>(puzzle{3, 4}));
        return advance(two);
    }();
    CHECK(!knights::is_unique_v<problem, limits{.work = needed}>);
    CHECK(!knights::is_unique(problem, {.work = needed}));
    CHECK_FAILS_WITH(knights::is_unique(problem, {.work = needed / 2}), "reached limits::work");
}

TEST_CASE("index_of finds a tour in any table") {
    for (const puzzle& problem : {puzzle{3, 7}, puzzle{3, 10}.closed().to({1, 4})}) {
        const auto table = knights::solutions(problem);
        for (std::size_t row = 0; row < table.size(); ++row) CHECK(index_of(table, table[row]) == row);
    }
    constexpr const auto& table = knights::solutions_v<puzzle{3, 4}>;
    CHECK(index_of(table, std::vector<square>(table[9].begin(), table[9].end())) == 9U);
    CHECK(!index_of(table, *knights::solve({4, 3})));
}

TEST_CASE("random walks never find too many tours where there are not") {
    random_generator random(6);
    int refused = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const puzzle problem = with_random_ends(support::riddled({5 + trial % 2, 7}, 2 * (trial % 3), random), random);
        if (inner::is_refuted(problem)) continue;
        const inner::adjacency_matrix board(inner::knight_graph<tour>(problem, true));
        const auto walk = [&](random_generator& chance) { return inner::walk_at_random(board, chance); };
        const std::uint64_t tours = knights::count(problem);
        CHECK(!inner::is_far_past(limits::none, tours + 1000, walk));
        refused += inner::is_far_past(limits::none, tours / 100 + 1000, walk) ? 1 : 0;
    }
    CHECK(refused > 10);
}

TEST_CASE("a sweep that is refused for its length is several times the longest that the compiler takes") {
    const auto work_for = [](const puzzle& problem) {
        // It is larger than a stack on Windows.
        return advance(*std::make_unique<inner::sweep::counter<inner::compiled_sweep_extent>>(problem, limits::none));
    };
    const constboard::work longest = work_for(puzzle{5, 8}.closed());
    for (const puzzle& problem : {puzzle{5, 7}, puzzle{5, 10}.closed(), puzzle{5, 13}.from({0, 0}).to({4, 12}),
                                  puzzle{4, 65}, puzzle{6}, puzzle{6}.from({0, 0}), puzzle{6, 7}.closed()}) {
        REQUIRE(inner::is_too_long_to_compile(problem));
        CHECK(work_for(problem) > 3 * longest);
    }
}
