#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

#include <constboard/queens.hpp>

#include "kernel_check.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace queens = constboard::queens;
namespace inner = constboard::queens::detail;
using constboard::limits;
using constboard::shard;

namespace {

// OEIS A000170.
std::uint64_t published(int size) {
    constexpr std::array<std::uint64_t, 20> counts{1,      1,       0,        0,        2,         10,        4,
                                                   40,     92,      352,      724,      2680,      14200,     73712,
                                                   365596, 2279184, 14772512, 95815104, 666090624, 4968057848};
    return counts.at(static_cast<std::size_t>(size));
}

// OEIS A002562, and the empty board.
std::uint64_t published_classes(int size) {
    constexpr std::array<std::uint64_t, 19> counts{1,  1,   0,    0,    1,     2,      1,       6,        12,      46,
                                                   92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591};
    return counts.at(static_cast<std::size_t>(size));
}

std::vector<std::uint64_t> shards_of(const queens::puzzle& problem, int parts) {
    std::vector<std::uint64_t> counts;
    counts.reserve(static_cast<std::size_t>(parts));
    for (int index = 0; index < parts; ++index) counts.push_back(queens::count(problem, shard{index, parts}));
    return counts;
}

std::uint64_t sum(const std::vector<std::uint64_t>& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

constexpr auto never = [](auto /*cost*/) { return false; };

constboard::work work_to_count(int size) {
    const inner::join_board<> board(size, limits::by_default);
    return board.with_part_counter(never, [&](auto count_part) {
        inner::part_sum counter(board.parts(), count_part);
        return constboard::advance(counter);
    });
}

// The solutions that give the top half these columns, and put any middle queen on the centre, by plain backtracking.
std::uint64_t backtrack_part(int size, std::uint32_t top_columns) {
    queens::puzzle problem{size};
    for (int row = 0; row < size; ++row) {
        for (int col = 0; col < size; ++col) {
            if ((row < size / 2) != ((top_columns >> col & 1) != 0)) problem = problem.without({row, col});
        }
    }
    return queens::count(size % 2 == 0 ? problem : problem.with({size / 2, size / 2}), limits{.memory = 0});
}

}  // namespace

TEST_CASE("counts are the published ones") {
    const int size = GENERATE(range(0, 17));
    CAPTURE(size);
    CHECK(queens::count(size) == published(size));
    CHECK(queens::count_fundamental(size) == published_classes(size));
    if (size <= 8) CHECK(queens::count(size) == oracle::queens(size).size());
}

TEST_CASE("large counts are the published ones", "[.heavy]") {
    CHECK(queens::count(17) == published(17));
    CHECK(queens::count_fundamental(18) == published_classes(18));
    CHECK(queens::count(19) == published(19));
}

TEST_CASE("a count that is long for the compiler waits for run time") {
    CHECK(queens::count<15>() == published(15));
    CHECK(queens::count_fundamental<13>() == published_classes(13));
    CHECK(queens::count<8, limits{}, 0>() == 92);
}

TEST_CASE("each part holds what backtracking finds") {
    const int size = GENERATE(9, 10);
    const inner::join_board<> board(size, limits::by_default);
    board.with_part_counter(never, [&](auto count_part) {
        for (auto parts = board.parts(); !parts.done(); parts.advance()) {
            const std::uint32_t columns = parts.current().top_columns;
            CHECK(count_part({.top_columns = columns, .weight = 1}).solutions == backtrack_part(size, columns));
        }
    });
}

TEST_CASE("every kernel that runs here is right") {
    inner::for_each_kernel([](const inner::kernel& loops) {
        const char* const fault = kernel_check::fault_of(loops);
        if (fault != nullptr) FAIL_CHECK(loops.name << " is wrong on " << fault);
        // Past N = 21 the outer rows are no longer a band.
        CHECK(kernel_check::count_with(loops, 22, {.index = 20000, .of = 1'000'000}) == 752012);
    });
}

TEST_CASE("every square of a band has its own bits, up to the largest board") {
    const int size = GENERATE(range(4, 29));
    const inner::diagonal_map map(size, inner::best_band_rows(size));
    int wrong = 0;
    for (int a = 0; a < (size - size / 2) * size; ++a) {
        for (int b = std::max(a + 1, map.outer_rows * size); b < (size - size / 2) * size; ++b) {
            const constboard::square high{a / size, a % size};
            const constboard::square low{b / size, b % size};
            const bool on_a_diagonal = low.row - high.row == std::abs(low.col - high.col);
            const bool share_a_bit = (map.through[high.row][high.col] & map.through[low.row][low.col]) != 0;
            wrong += on_a_diagonal != share_a_bit ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("shards add up to the count") {
    const int size = GENERATE(0, 1, 2, 5, 8, 11, 12);
    const int parts = GENERATE(1, 2, 7, 40);
    CHECK(sum(shards_of(size, parts)) == published(size));
}

TEST_CASE("shards of a puzzle add up to its count") {
    const int parts = GENERATE(1, 3, 20);
    const auto problem = queens::puzzle{8}.with({1, 4}).without({0, 0}).without({3, 3});
    CHECK(sum(shards_of(problem, parts)) == oracle::queens(8, {{1, 4}}, {{0, 0}, {3, 3}}).size());
    CHECK(sum(shards_of(queens::puzzle{1}.with({0, 0}), parts)) == 1);
    CHECK(sum(shards_of(queens::puzzle{1}.without({0, 0}), parts)) == 0);
    CHECK(sum(shards_of(queens::puzzle{8}.with({0, 0}).with({1, 1}), parts)) == 0);
}

TEST_CASE("a puzzle too wide to count row by row agrees with its list of solutions") {
    auto problem = queens::puzzle{18};
    for (int row = 0; row < 6; ++row) problem = problem.with({3 * row, (5 * row + 1) % 18});
    REQUIRE(queens::count(problem) != 0);
    CHECK(queens::count(problem) == queens::solutions(problem).size());
    CHECK(sum(shards_of(problem, 3)) == queens::count(problem));
}

TEST_CASE("the join takes given queens and blocked squares, with any symmetry") {
    const int size = GENERATE(11, 12);
    const auto seed = GENERATE(range(0U, 16U));
    constboard::random_generator random(seed);
    queens::puzzle problem{size};
    if (seed % 3 == 0 && size == 12) problem = problem.with({random.below(size), random.below(size)});
    const constboard::symmetry how = constboard::all_symmetries.at(seed % 8);
    for (int orbit = 0; orbit < 3; ++orbit) {
        constboard::square at{random.below(size), random.below(size)};
        if (seed > 8 && orbit == 0) at = {size / 2, size / 2};
        for (int image = 0; image < 4; ++image, at = constboard::transformed(at, how, size, size)) {
            if (!problem.is_given(at)) problem = problem.without(at);
            if (seed > 11 && !problem.is_given({at.row, size - 1 - at.col}))
                problem = problem.without({at.row, size - 1 - at.col});
        }
    }
    CAPTURE(size, seed);
    REQUIRE(inner::suits_join<constboard::dynamic>(problem, limits::by_default));
    CHECK(queens::count(problem) == queens::solutions(problem).size());
    CHECK(queens::count(problem, limits{.memory = 1000}) == queens::count(problem));
    CHECK(queens::count_fundamental(problem) == queens::fundamentals(problem).size());
}

TEST_CASE("shards are balanced") {
    const std::vector<std::uint64_t> counts = shards_of(GENERATE(14, 15), 8);
    const auto [least, most] = std::minmax_element(counts.begin(), counts.end());
    CHECK(*most * 4 < *least * 5);
}

TEST_CASE("shards are cut as their scheme always has") {
    STATIC_REQUIRE(shard::scheme == 1);  // if the figures below must change, so must this
    CHECK(shards_of(12, 3) == std::vector<std::uint64_t>{4900, 4830, 4470});
    CHECK(shards_of(13, 3) == std::vector<std::uint64_t>{24028, 24378, 25306});
    CHECK(queens::count(19, shard{20000, 1'000'000}) == 352120);
    CHECK(queens::count(20, shard{30000, 1'000'000}) == 1011600);
    CHECK(queens::count(21, shard{70000, 1'000'000}) == 602496);
    CHECK(shards_of(queens::puzzle{9}.without({0, 0}), 3) == std::vector<std::uint64_t>{100, 132, 92});
}

TEST_CASE("less memory gives the same count") {
    const std::uint64_t memory = GENERATE(110'000U, 140'000U, 400'000U);
    CHECK(queens::count(13, limits{.memory = memory}) == published(13));
    CHECK(queens::count(14, limits{.memory = memory}) == published(14));
    CHECK_FAILS_WITH(queens::count(14, limits{.memory = 50'000}), "limits::memory");
}

TEST_CASE("a count stops at its work limit") {
    const constboard::work needed = work_to_count(17);
    CHECK(queens::count(17, limits{.work = needed}) == published(17));
    CHECK_FAILS_WITH(queens::count(17, limits{.work = needed / 20}), "limits::work");
    // In the middle of a shard's only part.
    CHECK_FAILS_WITH(queens::count(18, shard{5000, 100'000}, limits{.work = 1, .memory = 200'000}), "limits::work");
    CHECK_FAILS_WITH(queens::count(queens::puzzle{40}.without({0, 0}), shard{0, 100'000}, limits{.work = 1000}),
                     "limits::work");
}

// count.static.cpp and compile_fail/ hold the compiler to the same figures.
TEST_CASE("a plain count is charged by its size, in every form") {
    const auto [size, needed] = GENERATE(table<int, constboard::work>({{10, 1361}, {11, 6138}, {13, 160'955}}));
    CHECK(queens::count(size, limits{.work = needed}) == published(size));
    CHECK_FAILS_WITH(queens::count(size, limits{.work = needed - 1}), "limits::work");
    CHECK_FAILS_WITH(queens::count_fundamental(size, limits{.work = needed}), "limits::work");
    CHECK(queens::count_fundamental(size, limits{.work = needed + needed / 64}) == published_classes(size));
    CHECK(queens::count<10, limits{.work = 1361}, 0>() == 724);
    CHECK_FAILS_WITH((queens::count<10, limits{.work = 1360}, 0>()), "limits::work");
}

TEST_CASE("no count is charged more than the join would do") {
    const int size = GENERATE(range(8, 17));
    CHECK(inner::charge_for<inner::every_class>(size) <= work_to_count(size));
}

TEST_CASE("under a work limit, a puzzle's count stops where the compiler's search would") {
    constexpr auto problem = queens::puzzle{13}.without({3, 3});
    auto compilers = inner::fixed_count<inner::every_solution, problem, limits{}>::start();
    const constboard::work needed = constboard::advance(compilers);
    REQUIRE(inner::suits_join<constboard::dynamic>(problem, limits::by_default));
    CHECK(queens::count(problem) == compilers.total());
    CHECK(queens::count(problem, limits{.work = needed}) == compilers.total());
    CHECK_FAILS_WITH(queens::count(problem, limits{.work = needed - 5000}), "limits::work");
    // A search that no compiler would finish still goes to the join.
    CHECK(queens::count(queens::puzzle{16}.without({0, 0}), limits{.work = 400'000'000}) == 14772512 - 436228);
}

TEST_CASE("a crowded puzzle has the count that count.static.cpp expects") {
    oracle::columns given{0, 2, 4, 1, 7, 10, 14, 6};
    std::vector<oracle::columns> found;
    oracle::add_queens(given, 17, found);
    CHECK(found.size() == 1);
}

TEST_CASE("bad arguments to a count are named") {
    CHECK_FAILS_WITH(queens::count(29), "size = 29, limit = 28");
    CHECK_FAILS_WITH(queens::count_fundamental(100'000'000), "limit = 28");
    CHECK_FAILS_WITH(queens::count(29, shard{0, 2}), "limit = 28");
    CHECK_FAILS_WITH(queens::count(-1), "size = -1");
    CHECK_FAILS_WITH(queens::count(8, shard{2, 2}), "index = 2, of = 2");
    CHECK_FAILS_WITH(queens::count(8, shard{-1, 2}), "index = -1");
    CHECK_FAILS_WITH(queens::count(8, shard{0, 0}), "of = 0");
}
