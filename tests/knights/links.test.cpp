// The search over links and all that stands on it, against plain backtracking and the oracle.
#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include <constboard/knights.hpp>
#include <constboard/trace.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/riddled.hpp"

namespace knights = constboard::knights;
using constboard::square;
using constboard::status;
using constboard::symmetry;
using knights::puzzle;
using tour = knights::tour<>;
using tours = std::vector<tour>;

namespace {

template <class Range>
tours collected(Range&& range) {
    tours all;
    for (const tour& path : range) all.push_back(path);
    return all;
}

tours by_backtracking(const puzzle& problem) {
    return collected(constboard::detail::answer_stream(knights::detail::move_by_move<tour>(problem), {}));
}

std::uint64_t by_counting_links(const puzzle& problem) {
    using counter = constboard::detail::unordered_tours<knights::detail::knight_graph<tour>, false>;
    return constboard::run(counter(problem, knights::detail::visible_infeasibility(problem) == nullptr)).total();
}

square any_square(const puzzle& problem, constboard::random_generator& random) {
    return {random.below(problem.rows()), random.below(problem.cols())};
}

puzzle keeping_only(int rows, int cols, const std::set<square>& kept) {
    puzzle problem{rows, cols};
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (!kept.contains({cell / cols, cell % cols})) problem = problem.without({cell / cols, cell % cols});
    }
    return problem;
}

// The squares of a random walk and of its images. Far more of these boards have tours than if holes fell at random.
puzzle small_puzzle(constboard::random_generator& random) {
    const symmetry turn = std::array{symmetry::identity, symmetry::identity, symmetry::half_turn,
                                     symmetry::quarter_turn}[static_cast<unsigned>(random.below(4))];
    const int rows = 3 + random.below(4);
    const int cols = turn == symmetry::quarter_turn ? rows : 2 + random.below(5);
    const knights::move_graph graph{puzzle{rows, cols}};
    const std::size_t size = 1 + static_cast<std::size_t>(random.below(20));
    std::set<square> kept;
    square at = any_square({rows, cols}, random);
    for (int step = 0; step < 60 && kept.size() < size; ++step) {
        for (square image = at; kept.insert(image).second;) image = transformed(image, turn, rows, cols);
        if (graph.degree(at) != 0) at = graph.neighbours(at)[static_cast<unsigned>(random.below(graph.degree(at)))];
    }
    puzzle problem = keeping_only(rows, cols, kept);
    const auto any_kept = [&] { return *std::next(kept.begin(), random.below(static_cast<int>(kept.size()))); };
    if (random.below(2) == 0) problem = problem.closed();
    if (random.below(3) == 0) problem = problem.from(random.below(9) == 0 ? any_square(problem, random) : any_kept());
    if (random.below(3) == 0) problem = problem.to(any_kept());
    if (turn != symmetry::identity && random.below(3) != 0) problem = problem.symmetric(turn);
    return random.below(30) == 0 ? problem.symmetric(symmetry::half_turn) : problem;
}

std::set<std::set<square>> links_of(const tour& path) {
    std::set<std::set<square>> links{{path.back(), path.front()}};
    for (std::size_t k = 1; k < path.size(); ++k) links.insert({path[k - 1], path[k]});
    return links;
}

// Two solutions are alike if one, turned and perhaps reversed, is the other, and the puzzle has survived that.
bool are_alike(const puzzle& problem, const tour& one, const tour& other) {
    const bool is_cycle = problem.is_closed() && !(problem.start() && problem.finish());
    const bool may_reverse = problem.start().has_value() == problem.finish().has_value();
    return std::any_of(constboard::all_symmetries.begin(), constboard::all_symmetries.end(), [&](symmetry how) {
        const tour image = knights::transformed(one, how);
        if (is_cycle) return image.rows() == other.rows() && links_of(image) == links_of(other);
        return image == other || (may_reverse && image.reversed() == other);
    });
}

tours least_of_each_class(const puzzle& problem, const tours& all) {
    tours least;
    for (const tour& path : all) {
        const auto is_alike = [&](const tour& earlier) { return are_alike(problem, earlier, path); };
        if (std::none_of(least.begin(), least.end(), is_alike)) least.push_back(path);
    }
    return least;
}

bool is_toured(const puzzle& problem) {
    const auto found = knights::solve(problem, knights::link_pruning{});
    return found && knights::verify(problem, *found);
}

// One unit of work allows no search.
bool is_refused_at_once(const puzzle& problem, std::string_view words) {
    const auto found = knights::solve(problem, knights::link_pruning{}, {.work = 1});
    UNSCOPED_INFO(std::string(found.reason()));
    return found.status() == status::impossible && found.reason().find(words) != std::string_view::npos;
}

}  // namespace

TEST_CASE("random puzzles of every kind get the answers of backtracking") {
    constboard::random_generator random(1);
    int solvable = 0;
    int symmetric = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        CAPTURE(trial);
        const puzzle problem = small_puzzle(random);
        const tours expected = by_backtracking(problem);
        REQUIRE(collected(knights::each_solution(problem)) == expected);
        REQUIRE(by_counting_links(problem) == expected.size());

        const auto found = knights::solve(problem, knights::link_pruning{});
        REQUIRE(found.status() == (expected.empty() ? status::impossible : status::solved));
        if (!found) continue;
        REQUIRE(std::binary_search(expected.begin(), expected.end(), *found));
        ++solvable;
        symmetric += problem.required_symmetry() == symmetry::identity ? 0 : 1;

        if (expected.size() > 60) continue;
        const tours classes = least_of_each_class(problem, expected);
        REQUIRE(collected(knights::fundamentals(problem)) == classes);
        const tour least = knights::canonical(problem, *found);
        REQUIRE(are_alike(problem, least, *found));
        REQUIRE(std::binary_search(classes.begin(), classes.end(), least));
    }
    CHECK(solvable > 250);
    CHECK(symmetric > 25);
}

TEST_CASE("the published counts") {
    CHECK(knights::solutions(5).size() == 1728);
    CHECK(knights::fundamentals(5).size() == 112);
    CHECK(knights::solutions(puzzle{6}.closed()).size() == 9862);
    CHECK(knights::fundamentals(puzzle{6}.closed()).size() == 1245);
    CHECK(knights::fundamentals(puzzle{6}.closed().from({2, 3})).size() == 1245);
    CHECK(knights::fundamentals(puzzle{6}.closed().symmetric(symmetry::quarter_turn)).size() == 5);
    CHECK(knights::fundamentals(puzzle{6}.closed().symmetric(symmetry::half_turn)).size() == 5 + 17);
    CHECK(by_counting_links(puzzle{6}.closed()) == 9862);
    CHECK(by_counting_links(5) == 1728);
}

TEST_CASE("whole rectangles get the oracle's paths, in its order") {
    for (const auto& [rows, cols] : {std::pair{1, 1}, {2, 3}, {3, 4}, {4, 4}, {3, 7}, {5, 4}}) {
        std::vector<oracle::path> listed;
        for (const tour& path : knights::each_solution({rows, cols})) listed.push_back(oracle::path_of(path));
        CHECK(listed == oracle::paths({rows, cols}));
    }
}

TEST_CASE("link_pruning agrees with the list about every pair of ends on 5 x 5 and 5 x 6") {
    for (const puzzle& board : {puzzle{5, 5}, puzzle{5, 6}}) {
        std::set<std::pair<square, square>> ends;
        for (const tour& path : knights::each_solution(board)) ends.emplace(path.front(), path.back());
        for (int pair = 0; pair < board.length() * board.length(); ++pair) {
            const auto square_of = [&](int cell) { return square{cell / board.cols(), cell % board.cols()}; };
            const square start = square_of(pair / board.length());
            const square finish = square_of(pair % board.length());
            const status expected = ends.contains({start, finish}) ? status::solved : status::impossible;
            REQUIRE(knights::solve(board.from(start).to(finish), knights::link_pruning{}).status() == expected);
        }
    }
}

TEST_CASE("the look-ahead loses no tour on tight boards") {
    constboard::random_generator random(2);
    int outcomes[2]{};
    for (int trial = 0; trial < 400; ++trial) {
        CAPTURE(trial);
        puzzle problem{4 + random.below(4), 7};
        while (problem.length() > 24 + trial % 8) {
            const square hole = any_square(problem, random);
            if ((hole.row + hole.col) % 2 != problem.length() % 2) problem = problem.without(hole);
        }
        if (trial % 4 == 0) problem = problem.closed();
        const bool has_tour = by_counting_links(problem) != 0;
        REQUIRE(is_toured(problem) == has_tour);
        ++outcomes[has_tour ? 1 : 0];
    }
    CHECK(outcomes[0] > 50);
    CHECK(outcomes[1] > 50);
}

TEST_CASE("link_pruning tours large boards") {
    constboard::random_generator random(3);
    CHECK(is_toured(support::riddled(puzzle{64}.closed(), 400, random)));
    CHECK(is_toured(support::riddled(puzzle{64}, 401, random)));
    CHECK(is_toured(support::riddled(puzzle{7, 64}, 30, random)));
    CHECK(is_toured(puzzle{100}.from({50, 50}).to({50, 51})));
    CHECK(is_toured(puzzle{3, 1000}.closed()));
    CHECK(is_toured(puzzle{4, 24}.from({0, 3})));
    CHECK(is_toured(puzzle{16, 4}.from({5, 0}).to({1, 3})));
    CHECK(is_toured(puzzle{50}.closed().symmetric(symmetry::quarter_turn)));
    CHECK(is_toured(puzzle{31, 40}.closed().symmetric(symmetry::half_turn)));
    CHECK(is_toured(puzzle{41}.symmetric(symmetry::half_turn)));
}

TEST_CASE("link_pruning sees that two halves meet at one square") {
    puzzle halves{20, 41};
    for (int cell = 0; cell < 20 * 3; ++cell) {
        if (const square wall{cell / 3, 19 + cell % 3}; wall != square{10, 20}) halves = halves.without(wall);
    }
    halves = halves.without({5, 5});
    const constboard::limits little{.work = 1'000'000};
    CHECK(knights::solve(halves.closed(), knights::link_pruning{}, little).status() == status::impossible);
    CHECK(knights::solve(halves.from({0, 0}).to({0, 1}), knights::link_pruning{}, little).status() ==
          status::impossible);
    CHECK(is_toured(halves));
    CHECK(knights::solutions(halves.closed(), {.work = 50'000'000}).empty());
}

TEST_CASE("the events of link_pruning add up to its tour, or to nothing") {
    for (const puzzle& problem : {puzzle{3, 10}.closed(), puzzle{3, 8}.closed(), puzzle{8}.closed()}) {
        std::set<std::set<square>> links;
        for (const constboard::event& seen : knights::trace(problem, knights::link_pruning{})) {
            const std::set<square> link{seen.at, seen.other};
            REQUIRE((seen.kind == constboard::event_kind::linked ? links.insert(link).second : links.erase(link) == 1));
        }
        const auto found = knights::solve(problem, knights::link_pruning{});
        CHECK((found ? links == links_of(*found) : links.empty()));
    }
}

TEST_CASE("obstacles are named without a search") {
    const puzzle board{64};
    CHECK(is_refused_at_once(puzzle{1}.without({0, 0}), "no squares"));
    CHECK(is_refused_at_once(puzzle{1, 2}.leaper(0, 1).wrapped(knights::wrap::both).closed(), "three squares"));
    CHECK(is_refused_at_once(board.without({5, 5}).from({5, 5}), "start is a hole"));
    CHECK(is_refused_at_once(board.without({5, 5}).to({5, 5}), "finish is a hole"));
    CHECK(is_refused_at_once(board.from({5, 5}).to({5, 5}), "visits its start once"));
    CHECK(is_refused_at_once(board.closed().from({0, 0}).to({0, 1}), "a knight's move from its start"));
    CHECK(is_refused_at_once(board.without({0, 0}).closed(), "equally many"));
    CHECK(is_refused_at_once(board.without({0, 0}).without({63, 63}), "two squares more"));
    CHECK(is_refused_at_once(board.without({0, 0}).from({2, 2}), "commoner colour"));
    CHECK(is_refused_at_once(board.from({0, 0}).to({2, 2}), "differ in colour"));
    CHECK(is_refused_at_once(board.without({1, 2}).without({9, 9}).closed(), "only one move"));
    CHECK(is_refused_at_once(board.without({1, 2}).without({1, 61}).from({9, 9}), "more than two ends"));
    CHECK(is_refused_at_once(puzzle{4, 64}.without({0, 9}).without({1, 9}).closed(), "side of 4"));
    CHECK(is_refused_at_once(puzzle{2, 1000}, "disconnected"));

    puzzle walled = board;
    for (int row = 0; row < 64; ++row) walled = walled.without({row, 30}).without({row, 31});
    CHECK(is_refused_at_once(walled, "disconnected"));

    CHECK(is_refused_at_once(puzzle{8}.closed().symmetric(symmetry::quarter_turn), "even number of moves"));
    CHECK(is_refused_at_once(puzzle{16384}.closed().symmetric(symmetry::quarter_turn), "even number of moves"));
    CHECK(is_refused_at_once(puzzle{6, 8}.closed().symmetric(symmetry::quarter_turn), "square board"));
    CHECK(is_refused_at_once(puzzle{7}.symmetric(symmetry::quarter_turn), "only a closed tour"));
    CHECK(is_refused_at_once(puzzle{8}.symmetric(symmetry::half_turn), "centre"));
    CHECK(is_refused_at_once(puzzle{7}.from({0, 0}).to({0, 6}).symmetric(symmetry::half_turn), "opposite"));
    CHECK(is_refused_at_once(board.without({0, 0}).symmetric(symmetry::half_turn), "holes"));
}

TEST_CASE("magic puzzles list numberings") {
    CHECK(knights::solutions(puzzle{1}.magic()).size() == 1);
    CHECK(knights::solutions(puzzle{8}.magic()).empty());
    const puzzle ring = puzzle{3}.without({1, 1}).semi_magic();
    for (const puzzle& problem :
         {ring, ring.closed(), ring.closed().from({0, 1}), ring.magic(), puzzle{4}.semi_magic()}) {
        CHECK(collected(knights::solutions(problem)) == by_backtracking(problem));
    }

    const puzzle chessboard = puzzle{8}.semi_magic();
    const tour magic = *knights::solve(chessboard);
    CHECK(knights::detail::every_solution{chessboard}(magic));
    CHECK(!knights::detail::every_solution{chessboard}(*knights::solve(8)));
    for (const symmetry how : constboard::all_symmetries) {
        const tour image = knights::transformed(magic, how).reversed();
        CHECK(knights::canonical(chessboard, image) == knights::canonical(chessboard, magic));
    }
    // Its middle row is short of a square, so reversing the numbers would spoil equal sums.
    CHECK(knights::detail::puzzle_symmetries(ring).size() == 8);
}

TEST_CASE("listing is lazy, and says when it cannot finish") {
    auto endless = knights::each_solution(20);
    auto next = endless.begin();
    const tour first = *next;
    CHECK(knights::verify(first));
    CHECK(first < *++next);

    constboard::random_generator random(4);
    const puzzle holed = support::riddled(20, 60, random);
    CHECK(knights::verify(holed, *knights::each_solution(holed, {.work = 50'000'000}).begin()));

    CHECK(knights::solve(20, knights::link_pruning{}, {.work = 100}).status() == status::gave_up);
    CHECK(knights::solve(20, knights::link_pruning{}, {.memory = 100}).status() == status::gave_up);
    CHECK(knights::solutions(puzzle{16383}.closed()).empty());
    CHECK_FAILS_WITH(knights::each_solution(16384), "limits::memory");
    CHECK_FAILS_WITH(knights::solutions(8), "limits::memory");
    CHECK_FAILS_WITH(knights::solutions(5, {.memory = 1000}), "limits::memory");
    CHECK_FAILS_WITH(knights::fundamentals(5, {.work = 1000}), "limits::work");
    CHECK_FAILS_WITH(knights::each_solution(puzzle{8}.semi_magic()), "trying every tour");
    CHECK_FAILS_WITH(knights::canonical(puzzle{20}.from({1, 1}), first), "solves the puzzle");
    CHECK_FAILS_WITH(knights::move_graph{8}.degree({8, 0}), "off the board");
}

TEST_CASE("a turned tour is a tour of the turned board") {
    const tour path = *knights::solve({3, 4}, knights::link_pruning{});
    for (const symmetry how : constboard::all_symmetries) {
        const tour image = knights::transformed(path, how);
        CHECK(knights::verify(swaps_sides(how) ? puzzle{4, 3} : puzzle{3, 4}, image));
        CHECK(image[5] == transformed(path[5], how, 3, 4));
    }
    CHECK_FAILS_WITH(knights::transformed(knights::tour<3, 4>(path), symmetry::transpose), "swaps the sides");
}

TEST_CASE("the larger published counts", "[.heavy]") {
    CHECK(by_counting_links(6) == 6'637'920);
    CHECK(by_counting_links(puzzle{8}.closed().symmetric(symmetry::half_turn)) == 4 * 608'233);
    CHECK(by_counting_links(puzzle{10}.closed().symmetric(symmetry::quarter_turn)) == 2 * 415'902);
}
