#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include <constboard/queens.hpp>
#include <constboard/queens/tables/wide_search.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

using namespace constboard;
using queens::puzzle;
namespace inner = queens::detail;

namespace {

using rows = std::vector<oracle::columns>;

template <class Range>
rows listed(Range&& placements) {
    rows all;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): a lazy range has no size to reserve
    for (const auto& placement : placements) all.push_back(oracle::columns_of(placement));
    return all;
}

template <int Size>
void check_every_form() {
    CAPTURE(Size);
    const rows all = oracle::queens_by_recursion(Size);
    CHECK(listed(queens::solutions(Size)) == all);
    CHECK(listed(queens::solutions_v<Size>) == all);
    CHECK(listed(queens::solutions<Size>()) == all);
    CHECK(listed(queens::solutions<Size, limits{}, 0>()) == all);
    CHECK(listed(queens::packed_solutions_v<Size>) == all);

    const rows least = oracle::least_images(all);
    CHECK(listed(queens::fundamentals(Size)) == least);
    CHECK(listed(queens::fundamentals_v<Size>) == least);
    CHECK(listed(queens::fundamentals<Size>()) == least);
}

template <class Word>
std::vector<inner::packed_row> by_class_search(int size, int parts) {
    std::vector<inner::packed_row> met;
    const auto keep = [&](inner::packed_row row) { met.push_back(row); };
    for (int part = 0; part < parts; ++part) inner::class_search<decltype(keep), 16, Word>(size, keep).run(part, parts);
    std::sort(met.begin(), met.end());
    return met;
}

// The least image of each row, among those that a search meets, that leads its class.
rows least_among(const std::vector<inner::packed_row>& met, int size) {
    rows least;
    for (const inner::packed_row row : met) {
        inner::if_leads_class(row, size, [&](auto... /*images*/) {
            least.push_back(oracle::columns_of(inner::unpacked(row, queens::placement<>(puzzle{size})).canonical()));
        });
    }
    std::sort(least.begin(), least.end());
    return least;
}

template <class Search>
void check_wide_search(int size) {
    CAPTURE(size);
    std::vector<inner::packed_row> met;
    std::uint64_t count = 0;
    for (int part = 0; part < 3; ++part) {
        Search(size).find_classes(part, 3, [&](inner::packed_row row) { met.push_back(row); });
        count += Search(size).count(part, 3);
    }
    const rows all = oracle::queens_by_recursion(size);
    CHECK(count == all.size());
    CHECK(least_among(met, size) == oracle::least_images(all));
}

puzzle with_random_constraints(int size, random_generator& random) {
    puzzle problem{size};
    const auto anywhere = [&] { return square{random.below(size), random.below(size)}; };
    for (int blocks = random.below(2 * size); blocks != 0; --blocks) problem = problem.without(anywhere());
    return random.below(2) == 0 ? problem.with(anywhere()) : problem;
}

// Pearson's statistic for draws that should fall equally on every kind.
template <class Kind>
double chi_squared(const std::map<Kind, int>& draws, int each) {
    double sum = 0;
    for (const auto& [kind, count] : draws) sum += static_cast<double>((count - each) * (count - each)) / each;
    return sum;
}

// Whether or not the join is the quicker way.
std::uint64_t count_by_join(const puzzle& problem, limits bounds) {
    return inner::count_shard<inner::every_solution>(inner::join_board<>(problem, bounds.memory), problem, {}, bounds);
}

}  // namespace

TEST_CASE("every table up to 10 equals an independent one, row by row, in every form") {
    []<int... Size>(std::integer_sequence<int, Size...>) {
        (check_every_form<Size>(), ...);
    }(std::make_integer_sequence<int, 11>{});
}

TEST_CASE("a table that is cut into several parts is whole") {
    STATIC_REQUIRE(inner::class_search_parts(11) == 1);
    STATIC_REQUIRE(inner::class_search_parts(12) > 1);
    const rows all = oracle::queens_by_recursion(12);
    CHECK(listed(queens::solutions_v<12>) == all);
    CHECK(listed(queens::solutions(12)) == all);
    CHECK(listed(queens::fundamentals(12)) == oracle::least_images(all));
    CHECK(listed(queens::solutions(11)) == oracle::queens_by_recursion(11));
}

TEST_CASE("the largest tables at run time equal the lazy list", "[.heavy]") {
    for (const int size : {13, 14, 15}) {
        CHECK(listed(queens::solutions(size)) == listed(queens::each_solution(size)));
        CHECK(listed(queens::fundamentals(size)) == listed(queens::each_fundamental(size)));
    }
}

TEST_CASE("the table of 16 has the rows that counting finds", "[.heavy]") {
    const auto table = queens::solutions(16);
    REQUIRE(table.size() == 14'772'512);
    CHECK(std::adjacent_find(table.begin(), table.end(), std::greater_equal<>{}) == table.end());
    for (const std::size_t row : {0U, 1'000'000U, 7'386'256U, 14'772'511U})
        CHECK(table[row] == *queens::nth_solution(16, row));
}

TEST_CASE("a puzzle's table is packed too") {
    constexpr puzzle blocked = puzzle{9}.without({4, 4}).with({0, 1});
    CHECK(listed(queens::packed_solutions_v<blocked>) == oracle::queens(9, {{0, 1}}, {{4, 4}}));
    constexpr puzzle widest = puzzle{16}.with({0, 0}).with({1, 2}).with({2, 4}).with({3, 1}).with({4, 12}).with({5, 8});
    CHECK(!queens::packed_solutions_v<widest>.empty());
    CHECK(listed(queens::packed_solutions_v<widest>) == listed(queens::solutions(widest)));
}

TEST_CASE("the class search meets the same solutions with any word, in any number of parts") {
    for (int size = 8; size <= 13; ++size) {
        const auto met = by_class_search<inner::widest_integer>(size, 1);
        CHECK(by_class_search<std::uint64_t>(size, 7) == met);
        CHECK(by_class_search<inner::widest_integer>(size, 5) == met);
        CHECK(by_class_search<inner::widest_integer>(size, 101) == met);
        if (size <= 11) CHECK(least_among(met, size) == oracle::least_images(oracle::queens_by_recursion(size)));
        CHECK(least_among(met, size).size() == queens::count_fundamental(size));
    }
}

TEST_CASE("the meetings with a class share out its images, in the compiler's parts too") {
    for (int size = 8; size <= 13; ++size) {
        const int parts = inner::class_search_parts(size);
        std::uint64_t total = 0;
        for (int part = 0; part < parts; ++part) total += inner::count_by_classes(size, part, parts).solutions;
        CHECK(total == count_by_join(size, {}));
    }
}

TEST_CASE("the wide search counts every solution, and meets the leader of each class once") {
    for (int size = 5; size <= 10; ++size) check_wide_search<inner::wide_search<std::uint32_t, 4>>(size);
#ifdef CONSTBOARD_DETAIL_WIDE_INTEGERS
    // The compiler's own words have 40,320 bits or more, which would take minutes to turn into machine code.
    __extension__ using word = unsigned _BitInt(720);
    for (int size = 7; size <= 11; ++size) check_wide_search<inner::wide_search<word, 6>>(size);
#endif
}

TEST_CASE("a work limit ends a table at the same point in every form") {
    constexpr work needed = inner::plain_table_work(9);
    CHECK(queens::solutions(9, {.work = needed + 1}).size() ==
          queens::solutions_v<9, limits{.work = needed + 1}>.size());
    CHECK_FAILS_WITH(queens::solutions(9, {.work = needed}), "limits::work");
    CHECK_FAILS_WITH((queens::solutions<9, limits{.work = needed}, 0>()), "limits::work");

    // The compiler's search of a puzzle has fixed storage, and is of another type than the function's.
    constexpr puzzle blocked = puzzle{9}.without({4, 4});
    inner::tally counter{inner::fixed_list<inner::every_solution, blocked>::start()};
    const work searched = advance(counter);
    CHECK(queens::solutions(blocked, {.work = searched}).size() == counter.total());
    CHECK_FAILS_WITH(queens::solutions(blocked, {.work = searched - 300}), "limits::work");
}

TEST_CASE("index_of finds every row, and nothing else") {
    const auto on_heap = queens::solutions(9);
    for (std::size_t row = 0; row < on_heap.size(); ++row) {
        CHECK(index_of(queens::solutions_v<9>, on_heap[row]) == row);
        CHECK(index_of(queens::packed_solutions_v<9>, oracle::columns_of(on_heap[row])) == row);
        CHECK(index_of(on_heap, queens::solutions<9>()[row]) == row);
    }
    CHECK(!index_of(on_heap, std::array{0, 1, 2, 3, 4, 5, 6, 7, 8}));
    CHECK(!index_of(on_heap, std::array{8, 8, 8, 8, 8, 8, 8, 8, 8}));
    CHECK(!index_of(on_heap, queens::solutions_v<8>[0]));
    CHECK(!index_of(queens::solutions(3), std::array{0, 1, 2}));
}

TEST_CASE("the join counts puzzles with given queens and blocked squares") {
    random_generator random(3);
    for (int trial = 0; trial < 300; ++trial) {
        const puzzle problem = with_random_constraints(1 + trial % 12, random);
        CHECK(count_by_join(problem, {}) == queens::solutions(problem).size());
    }
    const puzzle wide = with_random_constraints(15, random).with({7, 7}).with({0, 1});
    CHECK(count_by_join(wide, {.memory = 600'000}) == queens::count(wide, {.memory = 0}));
}

TEST_CASE("nth_solution is that row of the table") {
    random_generator random(4);
    for (int trial = 0; trial < 40; ++trial) {
        const puzzle problem = trial < 10 ? puzzle{trial} : with_random_constraints(1 + trial % 9, random);
        const auto table = queens::solutions(problem);
        for (std::size_t row = 0; row < table.size(); ++row) CHECK(*queens::nth_solution(problem, row) == table[row]);
        CHECK(queens::nth_solution(problem, table.size()).status() == status::impossible);
    }
    const auto table = queens::solutions(13);
    for (const std::size_t row : {0U, 1U, 20'000U, 36'855U, 36'856U, 73'711U})
        CHECK(*queens::nth_solution(13, row) == table[row]);
    CHECK(queens::nth_solution(8, UINT64_MAX).status() == status::impossible);
    CHECK_FAILS_WITH(queens::nth_solution(8, -1), "cannot be negative");
    CHECK_FAILS_WITH(queens::nth_solution(29, 0), "64 bits");
    CHECK_FAILS_WITH(queens::nth_solution(16, 5, {.work = 1000}), "limits::work");
}

TEST_CASE("nth_solution reaches into the table of 16", "[.heavy]") {
    std::uint64_t row = 0;
    for (const auto& solution : queens::each_solution(16)) {
        if (row % 1'000'000 == 0 || row == 14'772'511) CHECK(*queens::nth_solution(16, row) == solution);
        ++row;
    }
}

// Each bound is passed by a fair draw once in a thousand times.
TEST_CASE("random_solution is uniform") {
    for (const auto& [problem, kinds, bound] :
         {std::tuple{puzzle{8}, 92, 138.4}, {puzzle{7}.without({0, 1}), 33, 62.5}}) {
        constexpr int each = 40;
        std::map<oracle::columns, int> draws;
        for (int seed = 0; seed < each * kinds; ++seed) {
            const auto drawn = *queens::random_solution(problem, static_cast<std::uint64_t>(seed));
            REQUIRE(queens::verify(problem, drawn));
            ++draws[oracle::columns_of(drawn)];
        }
        CHECK(draws.size() == static_cast<std::size_t>(kinds));
        CHECK(chi_squared(draws, each) < bound);
    }
    CHECK(queens::random_solution(3, 1).status() == status::impossible);
}

TEST_CASE("below64 has no bias where a remainder would have the most") {
    constexpr std::uint64_t third = std::uint64_t{1} << 62;
    random_generator random(1);
    std::map<std::uint64_t, int> draws;
    for (int draw = 0; draw < 3000; ++draw) ++draws[random.below64(3 * third) / third];
    CHECK(draws.size() == 3);
    CHECK(chi_squared(draws, 1000) < 13.8);
    CHECK(random.below64(1) == 0);
    CHECK_FAILS_WITH(random.below64(0), "positive bound");
}

TEST_CASE("an estimate refuses what is far past a limit, and nothing within it") {
    random_generator random(5);
    for (int trial = 0; trial < 40; ++trial) {
        const puzzle problem = with_random_constraints(12 + trial % 2, random);
        inner::tally counter{inner::row_by_row_search<queens::placement<>>(problem)};
        const work needed = advance(counter);
        CHECK(!inner::has_far_too_many<dynamic>(problem, needed, counter.total() + 1000));
        if (counter.total() > 1000) CHECK(inner::has_far_too_many<dynamic>(problem, needed / 200, limits::none));
    }
}

TEST_CASE("a bitboard needs a board that fits it") { CHECK_FAILS_WITH(queens::solve(9)->bitboard(), "at most 8 x 8"); }
