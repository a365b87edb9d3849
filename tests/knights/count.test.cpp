#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <constboard/knights.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace knights = constboard::knights;
using constboard::limits;
using constboard::shard;
using constboard::square;
using constboard::status;
using constboard::symmetry;
using constboard::wide_count;
using knights::puzzle;

namespace {

struct known_count {
    int rows;
    int cols;
    std::uint64_t tours;
};

// `count` leaves small boards to the link search, so the sweep is also called directly.
std::uint64_t swept(const puzzle& problem) {
    return constboard::run(knights::detail::sweep::counter<>(problem, limits::none)).total();
}

void check_both_counters(const puzzle& problem, std::ptrdiff_t expected) {
    CHECK(knights::count(problem) == static_cast<std::uint64_t>(expected));
    if (knights::detail::infeasibility_in_ends(problem) == nullptr) {
        CHECK(swept(problem) == static_cast<std::uint64_t>(expected));
    }
}

// Compares every kind of end with the oracle. Returns the number of paths.
std::ptrdiff_t check_with_oracle(const oracle::board& shape) {
    CAPTURE(shape.rows, shape.cols, shape.holes.size());
    puzzle board{shape.rows, shape.cols};
    for (const auto& [row, col] : shape.holes) board = board.without({row, col});
    const std::vector<oracle::path> paths = oracle::paths(shape);
    const auto paths_where = [&](auto condition) { return std::count_if(paths.begin(), paths.end(), condition); };
    check_both_counters(board, std::ssize(paths));
    check_both_counters(board.closed(), paths_where(oracle::is_cycle) / (2 * board.length()));

    for (std::size_t index = 0; index < paths.size(); index += paths.size() / 4 + 1) {
        const oracle::cell first = paths[index].front();
        const oracle::cell last = paths[index].back();
        const square from{first.first, first.second};
        const square to{last.first, last.second};
        CAPTURE(from.row, from.col, to.row, to.col);
        const auto between =
            paths_where([&](const auto& path) { return path.front() == first && path.back() == last; });
        check_both_counters(board.from(from), paths_where([&](const auto& path) { return path.front() == first; }));
        check_both_counters(board.to(to), paths_where([&](const auto& path) { return path.back() == last; }));
        check_both_counters(board.from(from).to(to), between);
        check_both_counters(board.from(from).to(to).closed(), knights::is_move(from, to) ? between : 0);
        check_both_counters(board.from(from).closed(), paths_where(oracle::is_cycle) / (2 * board.length()));
    }
    return std::ssize(paths);
}

std::string decimal(const wide_count& number) {
    std::ostringstream out;
    out << number;
    return out.str();
}

// Checks the sums without the library.
bool has_magic_sums(const knights::tour<>& path, bool with_diagonals) {
    std::vector<int> rows(static_cast<std::size_t>(path.rows()));
    std::vector<int> cols(static_cast<std::size_t>(path.cols()));
    int diagonal = 0;
    int antidiagonal = 0;
    int number = 0;
    for (const square at : path) {
        ++number;
        rows[static_cast<std::size_t>(at.row)] += number;
        cols[static_cast<std::size_t>(at.col)] += number;
        diagonal += at.row == at.col ? number : 0;
        antidiagonal += at.row + at.col == path.cols() - 1 ? number : 0;
    }
    return std::set(rows.begin(), rows.end()).size() == 1 && std::set(cols.begin(), cols.end()).size() == 1 &&
           (!with_diagonals || (diagonal == rows[0] && antidiagonal == rows[0]));
}

void check_magic(const puzzle& problem) {
    CAPTURE(problem.rows(), problem.cols());
    const auto found = knights::solve(problem);
    REQUIRE(found);
    CHECK(knights::verify(problem, *found));
    CHECK(oracle::is_tour({problem.rows(), problem.cols()}, oracle::path_of(*found)));
    CHECK(has_magic_sums(*found, problem.is_magic()));
}

// Steps the very counter that `count_v` slices. The function form must need just as much work, to the unit.
template <puzzle Problem, class Selection = knights::detail::every_solution>
void check_same_work() {
    CAPTURE(Problem);
    using fixed = knights::detail::fixed_count<Selection, Problem, limits{}>;
    const std::unique_ptr<decltype(fixed::start())> counter(new auto(fixed::start()));  // too large for some stacks
    constboard::work before_last_step = 0;
    for (constboard::work used = 0; !counter->done(); used += counter->step()) before_last_step = used;
    const auto counted = [](constboard::work limit) {
        return Selection::largest_class == 1 ? knights::count(Problem, {.work = limit})
                                             : knights::count_fundamental(Problem, {.work = limit});
    };
    CHECK(counted(before_last_step + 1) == counter->total());
    CHECK_FAILS_WITH(counted(before_last_step), "limits::work");
}

status status_of(const puzzle& problem, limits bounds = {}) { return knights::solve(problem, bounds).status(); }

}  // namespace

// OEIS A070030, A383661 and A175881.
TEST_CASE("closed tours have their published counts") {
    for (const auto [rows, cols, tours] : {known_count{3, 10, 16},
                                           {3, 12, 176},
                                           {3, 14, 1536},
                                           {3, 16, 15424},
                                           {3, 20, 1448416},
                                           {5, 6, 8},
                                           {5, 8, 44202},
                                           {5, 10, 13311268},
                                           {6, 6, 9862},
                                           {6, 7, 1067638},
                                           {6, 8, 55488142}}) {
        CAPTURE(rows, cols);
        CHECK(knights::count(puzzle{rows, cols}.closed()) == tours);
        CHECK(swept(puzzle{cols, rows}.closed()) == tours);
    }
}

// OEIS A118067, twice A079137, and A165134.
TEST_CASE("open tours have their published counts") {
    for (const auto [rows, cols, tours] : {known_count{3, 4, 16},
                                           {3, 5, 0},
                                           {3, 6, 0},
                                           {3, 7, 104},
                                           {3, 8, 792},
                                           {3, 9, 1120},
                                           {3, 10, 6096},
                                           {3, 11, 21344},
                                           {3, 12, 114496},
                                           {4, 5, 164},
                                           {4, 6, 1488},
                                           {4, 7, 12756},
                                           {4, 8, 62176},
                                           {4, 9, 379376},
                                           {4, 10, 2426224},
                                           {5, 5, 1728}}) {
        CAPTURE(rows, cols);
        CHECK(knights::count(puzzle{rows, cols}) == tours);
        CHECK(swept(puzzle{cols, rows}) == tours);
    }
    CHECK(knights::count(6) == 6637920);
}

// OEIS A175881, A193055 and A165134.
TEST_CASE("larger boards have their published counts", "[.heavy]") {
    CHECK(knights::count(puzzle{6, 9}.closed()) == 3374967940);
    CHECK(knights::count(puzzle{6, 10}.closed()) == 239187240144);
    CHECK(knights::count(puzzle{7, 8}.closed()) == 34524432316);
    CHECK(knights::count(7) == 165575218320);
    CHECK(knights::count(puzzle{8}.closed(), {.memory = 1'500'000'000}) == 13267364410532);
}

TEST_CASE("counts with holes and given ends agree with the oracle") {
    CHECK(check_with_oracle({4, 4, {{0, 0}, {0, 3}, {3, 0}, {3, 3}}}) == 96);
    CHECK(check_with_oracle({3, 3, {{1, 1}}}) == 16);
    CHECK(check_with_oracle({3, 7}) == 104);
    CHECK(check_with_oracle({5, 4}) == 164);

    constboard::random_generator random(1);
    int boards_with_tours = 0;
    for (int trial = 0; trial < 300; ++trial) {
        oracle::board shape{3 + random.below(3), 3 + random.below(4)};
        const bool is_mirrored = trial % 2 == 0;  // so that the sweep folds
        while (shape.holes.empty() || shape.rows * shape.cols - std::ssize(shape.holes) > 18) {
            const oracle::cell hole{random.below(shape.rows), random.below(shape.cols)};
            shape.holes.insert(hole);
            if (is_mirrored) shape.holes.emplace(shape.rows - 1 - hole.first, hole.second);
        }
        boards_with_tours += check_with_oracle(shape) != 0 ? 1 : 0;
    }
    CHECK(boards_with_tours >= 20);
}

TEST_CASE("the sweep and the link search agree where every slot is in use") {
    puzzle ring{8, 8};
    for (int cell = 0; cell < 64; ++cell) {
        const int from_centre = std::abs(cell / 8 * 2 - 7) + std::abs(cell % 8 * 2 - 7);
        if (from_centre == 2 || from_centre > 8) ring = ring.without({cell / 8, cell % 8});
    }
    for (const puzzle& problem : {ring.closed(), ring.from({0, 3}).to({0, 4}), ring.from({3, 0}).to({7, 3})}) {
        using counter = constboard::detail::unordered_tours<knights::detail::knight_graph<knights::tour<>>, false>;
        const auto by_links =
            constboard::run(counter(problem, knights::detail::visible_infeasibility(problem) == nullptr)).total();
        CHECK(by_links != 0);
        CHECK(swept(problem) == by_links);
    }
}

TEST_CASE("degenerate puzzles are counted") {
    CHECK(knights::count(1) == 1);
    CHECK(knights::count(puzzle{1}.closed()) == 0);
    CHECK(knights::count(puzzle{1}.without({0, 0})) == 0);
    CHECK(knights::count(puzzle{1}.magic()) == 1);
    CHECK(knights::count(puzzle{6}.without({0, 0}).from({0, 0})) == 0);
    CHECK(knights::count(puzzle{6}.from({0, 0}).to({0, 0})) == 0);
    CHECK(knights::count(puzzle{1001}.closed()) == 0);
    CHECK(knights::count(puzzle{4, 1'000'000}.closed()) == 0);
    CHECK(knights::count(puzzle{8}.magic()) == 0);
}

TEST_CASE("a board with holes may be wider than the sweep") {
    puzzle corner{9, 9};
    for (int cell = 0; cell < 81; ++cell) {
        if (cell / 9 >= 5 || cell % 9 >= 6) corner = corner.without({cell / 9, cell % 9});
    }
    CHECK(knights::count(corner.closed()) == 8);
}

// Jelliss, Knight's Tour Notes: on 6 x 6, 5 classes have quarter-turn symmetry and 17 only half-turn symmetry.
TEST_CASE("classes and symmetric tours are counted") {
    CHECK(knights::count_fundamental(5) == 112);
    CHECK(knights::count_fundamental(puzzle{6}.closed()) == 1245);
    CHECK(knights::count(puzzle{6}.closed().symmetric(symmetry::quarter_turn)) == 5 * 2);
    CHECK(knights::count(puzzle{6}.closed().symmetric(symmetry::half_turn)) == 5 * 2 + 17 * 4);
    CHECK(knights::count_fundamental(puzzle{6}.closed().symmetric(symmetry::half_turn)) == 5 + 17);
    CHECK(knights::count(puzzle{4, 6}.semi_magic()) == 0);
}

TEST_CASE("a count is exact or an error") {
    CHECK(knights::count(puzzle{3, 46}.closed()) > std::uint64_t{1} << 63);
    CHECK_FAILS_WITH(knights::count(puzzle(3, 48).closed()), "does not fit 64 bits");
    CHECK(knights::count(puzzle{3, 38}) > std::uint64_t{1} << 63);
    CHECK_FAILS_WITH(knights::count(puzzle(3, 39)), "does not fit 64 bits");
    CHECK_FAILS_WITH(knights::count(puzzle(8).semi_magic()), "too many");
    CHECK_FAILS_WITH(knights::count(puzzle(8).closed(), {.memory = 1'000'000}), "limits::memory");
    CHECK_FAILS_WITH(knights::count(puzzle(6, 8).closed(), {.memory = 1'000'000}), "limits::memory");
    CHECK_FAILS_WITH(knights::count(puzzle(10'000).closed().symmetric(symmetry::half_turn)), "limits::memory");
    CHECK_FAILS_WITH(knights::count(puzzle(6, 8).closed(), {.work = 1000}), "limits::work");
    CHECK_FAILS_WITH(knights::count(puzzle(8).semi_magic(), {.work = 1000}), "limits::work");
    CHECK_FAILS_WITH(knights::count(puzzle(10).closed()), "at most 8");
    CHECK_FAILS_WITH(knights::count(8), "limits::memory");
    CHECK_FAILS_WITH(knights::count_wide(puzzle(8, 9)), "limits::memory");
    CHECK_FAILS_WITH(knights::count(8, {.work = 1000}), "limits::work");
}

// OEIS A070030.
TEST_CASE("count_wide is exact past 64 bits") {
    CHECK(decimal(knights::count_wide(puzzle{3, 48}.closed())) == "98732348316474213376");
    CHECK(decimal(knights::count_wide(puzzle{100, 3}.closed())) == "4861943174181138724903568742746024250554974208");
    CHECK(knights::count_wide(5) == 1728);
    CHECK(knights::count_wide(puzzle{3, 4}.wrapped(knights::wrap::both).closed()) == 14934);

    // Each tour has one first square. These sweeps neither fold nor repeat their lists as the whole one does.
    const puzzle board{3, 45};
    wide_count by_start;
    for (int cell = 0; cell < 3 * 45; ++cell) by_start += knights::count_wide(board.from({cell % 3, cell / 3}));
    CHECK(by_start == knights::count_wide(board));
    CHECK_FALSE(by_start.narrow());
}

TEST_CASE("a wide_count reads, adds and prints") {
    const wide_count most_of_64 = UINT64_MAX;
    CHECK(decimal(0) == "0");
    CHECK(most_of_64.narrow() == UINT64_MAX);
    CHECK(decimal(most_of_64 + 1) == "18446744073709551616");
    CHECK(most_of_64 + 1 > most_of_64);
    const std::string nines(1233, '9');
    const wide_count large = wide_count::from_decimal(nines).value_or(0);
    CHECK(decimal(large) == nines);
    CHECK_FAILS_WITH(large + large, "4096 bits");
    for (const std::string& bad : {nines + "9", std::string("-1"), std::string()})
        CHECK_FALSE(wide_count::from_decimal(bad));
}

TEST_CASE("a long board is refused without being swept") {
    const limits brief{.work = 20'000'000, .memory = 20'000'000};
    const puzzle strip{3, 1'000'000};
    for (const puzzle& problem : {strip, strip.closed(), strip.from({0, 300'000}).to({1, 700'000}),
                                  strip.to({0, 999'999}), puzzle{4, 1'000'001}, puzzle{100'000, 5}.closed(),
                                  puzzle{100'002, 5}.closed(), puzzle{6, 100'000}.closed()}) {
        CAPTURE(problem.rows(), problem.cols(), problem.first.col, problem.last.col);
        CHECK_FAILS_WITH(knights::count(problem, brief), "does not fit 64 bits");
        CHECK_FAILS_WITH(knights::count_wide(problem, brief), "4096 bits");
    }
    CHECK_FAILS_WITH(knights::count(puzzle(6, 100).closed(), brief), "does not fit 64 bits");
    const puzzle between = puzzle{5, 100'000}.from({1, 71'477}).to({4, 9});
    CHECK_FAILS_WITH(knights::count(between, {.work = 100'000'000}), "does not fit 64 bits");
}

TEST_CASE("the bound that refuses a long board is below its count") {
    for (const puzzle& problem : {puzzle{3, 200}.closed(), puzzle{3, 101}, puzzle{4, 60}, puzzle{5, 40}.closed(),
                                  puzzle{3, 150}.from({0, 40}).to({1, 110}), puzzle{3, 61}.without({0, 30}).closed()}) {
        const wide_count tours = knights::count_wide(problem);
        for (const int wanted : {1, 64}) {
            CAPTURE(problem.rows(), problem.cols(), wanted);
            const auto bits =
                constboard::run(knights::detail::sweep::logarithm_bound<>(problem, limits::none, wanted)).total();
            wide_count bound;
            bound.add(std::uint64_t{1} << bits % 32, static_cast<int>(bits / 32));
            CHECK(bits >= 16);
            CHECK(bound <= tours);
        }
    }
}

TEST_CASE("shards add up to the count of tours") {
    for (const puzzle& problem :
         {puzzle{6, 7}.closed(), puzzle{5, 6}, puzzle{5, 7}.from({0, 0}), puzzle{3, 70}.closed(),
          puzzle{4, 9}.without({1, 4}), puzzle{3, 4}, puzzle{7}.closed()}) {
        CAPTURE(problem.rows(), problem.cols());
        wide_count sum;
        for (int index = 0; index < 3; ++index) sum += knights::count_wide(problem, shard{index, 3});
        CHECK(sum == knights::count_wide(problem));
    }
    // Scheme 1 may never change.
    CHECK(knights::count(puzzle{6, 7}.closed(), shard{1, 3}) == 282152);
    CHECK_FAILS_WITH(knights::count(5, shard{3, 2}), "index = 3");
}

TEST_CASE("leapers, wrapped boards and numbered squares are not swept as plain boards") {
    CHECK(knights::count(puzzle{6}.leaper(0, 1).closed(), shard{0, 2}) == 1072);  // OEIS A003763
    CHECK(knights::count_wide(puzzle{5, 6}.at(1, {0, 0})) == knights::count(puzzle{5, 6}.from({0, 0})));
    CHECK_FAILS_WITH(knights::detail::sweep::counter<>(puzzle{6}.leaper(0, 1), limits::none), "only the knight's move");
}

TEST_CASE("a sweep that outgrows its fixed extent says so") {
    using small_sweep = knights::detail::sweep::counter<4096>;
    // They are too large for a stack on Windows.
    const auto fitting = std::make_unique<small_sweep>(puzzle{3, 20}.closed(), limits::none);
    constboard::advance(*fitting);
    CHECK(fitting->total() == 1448416);
    const auto outgrown = std::make_unique<small_sweep>(puzzle{6, 8}.closed(), limits::none);
    CHECK(constboard::advance(*outgrown) > constboard::detail::default_compiler_work);
    CHECK_FAILS_WITH(outgrown->total(), "more states than can be held");
}

TEST_CASE("a work limit falls at one point in every form of a count") {
    check_same_work<puzzle{5, 8}.closed()>();
    check_same_work<puzzle{3, 44}.closed()>();
    check_same_work<puzzle{5, 7}.without({0, 0}).closed()>();
    check_same_work<puzzle{6}.closed()>();
    check_same_work<puzzle{4, 5}>();
    check_same_work<puzzle{5, 6}.closed()>();
    check_same_work<puzzle{4, 5}, knights::detail::every_class>();
    check_same_work<puzzle{4, 6}.semi_magic()>();
}

TEST_CASE("a memory limit falls at one point in every form of a count") {
    using compiled_sweep = knights::detail::sweep::counter<knights::detail::compiled_sweep_extent>;
    const puzzle problem = puzzle{4, 7}.from({0, 0});
    const auto fits = [&](std::uint64_t memory) {
        const auto counter = std::make_unique<compiled_sweep>(problem, memory);
        try {
            constboard::advance(*counter);
        } catch (const constboard::error&) {
            return false;
        }
        return counter->has_total();
    };
    std::uint64_t too_little = 0;
    for (std::uint64_t more = 1 << 16; more != 0; more /= 2) too_little += fits(too_little + more) ? 0 : more;
    CHECK(knights::count(problem, {.memory = too_little + 1}) == 1682);
    CHECK_FAILS_WITH(knights::count(problem, {.memory = too_little}), "limits::memory");
}

TEST_CASE("count<P>() waits for run time when the compiler cannot afford it") {
    CHECK(knights::count<puzzle{6, 7}.closed()>() == 1067638);
    CHECK(knights::count<puzzle{3, 20}.closed(), limits{}, 0>() == 1448416);
    CHECK(knights::count_fundamental<5, limits{}, 0>() == 112);
}

TEST_CASE("the chessboard has semi-magic tours with any start or finish") {
    const puzzle board = puzzle{8}.semi_magic();
    check_magic(board);
    check_magic(board.closed());
    check_magic(board.closed().symmetric(symmetry::half_turn));
    check_magic(board.to({2, 3}));
    check_magic(board.from({0, 0}).to({7, 2}));  // the ends of Beverley's tour
    for (int cell = 0; cell < 64; cell += 9) check_magic(board.from({cell / 8, cell % 8}));
}

TEST_CASE("the search by quartes reports each square once, though it pauses") {
    const puzzle board = puzzle{8}.semi_magic();
    std::vector<square> path;
    bool takes_back_the_last = true;
    const auto follow = [&](const constboard::event& seen) {
        if (seen.kind == constboard::event_kind::placed) return path.push_back(seen.at);
        takes_back_the_last = takes_back_the_last && path.back() == seen.at;
        path.pop_back();
    };
    knights::detail::magic::quarte_search<knights::tour<>> search(board);
    int steps = 0;
    for (; !search.done(); ++steps) search.step(follow);
    const knights::tour<> found = *search.take_result();
    CHECK(steps > 1);
    CHECK(takes_back_the_last);
    CHECK(path == std::vector(found.begin(), found.end()));
}

TEST_CASE("larger boards have semi-magic and magic tours") {
    check_magic(puzzle{16}.magic());
    check_magic(puzzle{10, 12}.semi_magic());
    check_magic(puzzle{12, 10}.semi_magic().closed());
    check_magic(puzzle{8, 16}.semi_magic());

    const auto found = knights::solve(puzzle{16}.magic());
    const auto turned = [](square at) { return transformed(at, symmetry::quarter_turn, 16, 16); };
    check_magic(puzzle{16}.magic().from(turned(found->front())).to(turned(found->back())));
}

TEST_CASE("the magic search reaches what the manual says", "[.heavy]") {
    for (int cell = 0; cell < 64; ++cell) check_magic(puzzle{8}.semi_magic().from({cell / 8, cell % 8}));
    for (int side = 12; side <= 48; side += 4) check_magic(puzzle{side}.magic());
    for (int side = 12; side <= 64; side += 4) check_magic(puzzle{side}.semi_magic());
}

TEST_CASE("a magic puzzle is impossible only by proof") {
    check_magic(puzzle{1}.magic());
    CHECK(status_of(puzzle{8, 9}.semi_magic()) == status::impossible);
    CHECK(status_of(puzzle{10, 14}.semi_magic()) == status::impossible);
    CHECK(status_of(puzzle{8}.semi_magic().from({0, 0}).to({1, 1})) == status::impossible);
    CHECK(status_of(puzzle{8}.semi_magic().from({3, 3}).to({0, 7})) == status::gave_up);
    CHECK(status_of(puzzle{100}.magic()) == status::gave_up);
    CHECK(status_of(puzzle{16}.magic(), {.work = 1000}) == status::gave_up);
    CHECK(knights::detail::infeasibility_of_magic(puzzle{7}.without({3, 3}).semi_magic()) == nullptr);
}
