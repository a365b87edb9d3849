// `automatic` decides every plain rectangle. A tour is checked by `verify`. A refusal is checked on small boards
// against an exhaustive search, and on large ones against the published theorems, both written out here.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include <constboard/knights.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace {

namespace knights = constboard::knights;
using constboard::square;
using constboard::status;
using knights::puzzle;

std::vector<square> squares_of(const puzzle& board) {
    std::vector<square> all;
    for (int row = 0; row < board.rows(); ++row) {
        for (int col = 0; col < board.cols(); ++col) all.push_back({row, col});
    }
    return all;
}

// Silent unless it fails, since the sweeps make millions of these.
bool is_decided(const puzzle& problem, bool has_tour) {
    const auto found = knights::solve(problem);
    if (has_tour ? found && knights::verify(problem, *found) : found.status() == status::impossible) return true;
    const square from = problem.start().value_or(square{-1, -1});
    const square to = problem.finish().value_or(square{-1, -1});
    UNSCOPED_INFO(problem.rows() << " x " << problem.cols() << (problem.is_closed() ? " closed" : "") << " from "
                                 << from.row << ',' << from.col << " to " << to.row << ',' << to.col << ": "
                                 << found.reason());
    return false;
}

bool has_closed_tour(const puzzle& board) {
    const int m = std::min(board.rows(), board.cols());
    const int n = std::max(board.rows(), board.cols());
    return m * n % 2 == 0 && m != 1 && m != 2 && m != 4 && (m != 3 || n > 8);
}

bool has_tour_from(const puzzle& board, square at) {
    const int m = std::min(board.rows(), board.cols());
    const int n = std::max(board.rows(), board.cols());
    if (board.rows() > board.cols()) std::swap(at.row, at.col);
    if (m <= 2) return n == 1;
    if (m * n % 2 == 1 && (at.row + at.col) % 2 == 1) return false;
    if (m == 4) return n > 4 && at.row % 3 == 0;
    if (m > 4 || n > 8) return true;
    if (n == 4) return at.col % 3 == 0;
    if (n == 7) return at != square{1, 3};
    return n == 8 && at != square{1, 2} && at != square{1, 5};
}

bool colours_allow(const puzzle& board, square from, square to) {
    const int first = (from.row + from.col) % 2;
    const int last = (to.row + to.col) % 2;
    return board.length() % 2 == 0 ? first != last : first == 0 && last == 0 && from != to;
}

bool is_decided_from(const puzzle& board, square at) {
    return is_decided(board.from(at), has_tour_from(board, at)) &&
           is_decided(board.from(at).closed(), has_closed_tour(board));
}

void sweep_starts(int largest_side) {
    for (int rows = 1; rows <= largest_side; ++rows) {
        for (int cols = 1; cols <= largest_side; ++cols) {
            const puzzle board{rows, cols};
            const auto all = squares_of(board);
            REQUIRE(is_decided(board, has_tour_from(board, {0, 0})));
            REQUIRE(is_decided(board.closed(), has_closed_tour(board)));
            REQUIRE(std::all_of(all.begin(), all.end(), [&](square at) { return is_decided_from(board, at); }));
        }
    }
}

template <class HasTour>
void sweep_pairs(const puzzle& board, HasTour has_tour) {
    const auto all = squares_of(board);
    for (const square from : all) {
        const auto is_right = [&](square to) { return is_decided(board.from(from).to(to), has_tour(from, to)); };
        REQUIRE(std::all_of(all.begin(), all.end(), is_right));
    }
}

void sweep_pairs_by_colour(const puzzle& board) {
    sweep_pairs(board, [&](square from, square to) { return colours_allow(board, from, to); });
}

// Walks every path on a board of up to 63 squares. It turns back only when two squares could each be nothing but last.
class all_ends {
public:
    explicit all_ends(const puzzle& board) : squares_(squares_of(board)), moves_(squares_.size()) {
        for (std::size_t a = 0; a < squares_.size(); ++a) {
            for (std::size_t b = 0; b < squares_.size(); ++b) {
                if (oracle::is_leap({squares_[a].row, squares_[a].col}, {squares_[b].row, squares_[b].col})) {
                    moves_[a] |= only(b);
                }
            }
        }
        for (std::size_t a = 0; a < squares_.size(); ++a) walk(a, a, only(squares_.size()) - 1 - only(a));
    }

    bool operator()(square from, square to) const { return pairs_.contains({from, to}); }

private:
    static std::uint64_t only(std::size_t index) { return std::uint64_t{1} << index; }
    static std::size_t first_of(std::uint64_t set) { return static_cast<std::size_t>(std::countr_zero(set)); }

    void walk(std::size_t start, std::size_t at, std::uint64_t unvisited) {
        if (unvisited == 0) pairs_.insert({squares_[start], squares_[at]});
        int must_be_last = 0;
        for (std::uint64_t rest = unvisited; rest != 0; rest &= rest - 1) {
            const std::uint64_t ways = moves_[first_of(rest)] & (unvisited | only(at));
            if (ways == 0 || ((ways & (ways - 1)) == 0 && ++must_be_last == 2)) return;
        }
        for (std::uint64_t next = moves_[at] & unvisited; next != 0; next &= next - 1) {
            walk(start, first_of(next), unvisited - only(first_of(next)));
        }
    }

    std::vector<square> squares_;
    std::vector<std::uint64_t> moves_;
    std::set<std::pair<square, square>> pairs_;
};

void compare_with_exhaustive_search(int rows, int cols) {
    const all_ends exists(puzzle{rows, cols});
    sweep_pairs(puzzle{rows, cols}, [&](square from, square to) { return exists(from, to); });
    sweep_pairs(puzzle{cols, rows},
                [&](square from, square to) { return exists({from.col, from.row}, {to.col, to.row}); });
    sweep_pairs(puzzle{rows, cols}.closed(),
                [&](square from, square to) { return exists(from, to) && knights::is_move(from, to); });
}

void compare_boards_up_to(int area) {
    for (int rows = 1; rows * rows <= area; ++rows) {
        for (int cols = rows; rows * cols <= area; ++cols) compare_with_exhaustive_search(rows, cols);
    }
}

// The first lines of a long board. Whatever the rest of a tour does, it gives each of their squares two links, or one
// if it is an end, and those links close no loop. An imagined link between the ends makes a path that joins them one
// too.
class first_lines {
public:
    first_lines(int width, square from, square to) : width_(width) {
        for (int cell = 0; cell < outside + 2; ++cell) far_end_[cell] = cell;
        link(from.col < lines + 2 ? from.col * width + from.row : outside,
             to.col < lines + 2 ? to.col * width + to.row : outside + 1);
    }

    // Tries every choice of links for this square and the later ones.
    [[nodiscard]] bool can_be_linked(int cell = 0, int least_other = 0) const {
        if (cell == lines * width_) return true;
        if (links_[cell] == 2) return can_be_linked(cell + 1, cell + 2);
        for (int other = least_other; other < (lines + 2) * width_; ++other) {
            if (!oracle::is_leap({cell % width_, cell / width_}, {other % width_, other / width_})) continue;
            if (links_[other] == 2 || far_end_[cell] == other) continue;
            first_lines next = *this;
            next.link(cell, other);
            if (next.can_be_linked(cell, other + 1)) return true;
        }
        return false;
    }

private:
    static constexpr int lines = 4;
    static constexpr int outside = 5 * (lines + 2);

    void link(int one, int other) {
        ++links_[one];
        ++links_[other];
        const int first = far_end_[one];
        const int last = far_end_[other];
        far_end_[first] = last;
        far_end_[last] = first;
    }

    int width_;
    int links_[outside + 2]{};
    int far_end_[outside + 2]{};
};

// On a board at least 14 long. Each "no" is a proof, and each "yes" is borne out by a tour that `verify` accepts.
bool has_path_along(const puzzle& board, square from, square to) {
    if (!colours_allow(board, from, to) || !has_tour_from(board, from) || !has_tour_from(board, to)) return false;
    if (board.rows() > board.cols())
        return has_path_along({board.cols(), board.rows()}, {from.col, from.row}, {to.col, to.row});
    const auto mirrored = [&](square at) { return square{at.row, board.cols() - 1 - at.col}; };
    return board.rows() >= 6 || (first_lines(board.rows(), from, to).can_be_linked() &&
                                 first_lines(board.rows(), mirrored(from), mirrored(to)).can_be_linked());
}

void sweep_narrow_boards(int greatest_length) {
    for (int width = 3; width <= 5; ++width) {
        for (int length = 14; length <= greatest_length; ++length) {
            const puzzle board{width, length};
            sweep_pairs(board, [&](square from, square to) { return has_path_along(board, from, to); });
        }
    }
}

// Half the pairs are close together, where they get in each other's way.
void sample_pairs(int samples, int least_width, int greatest_width, int greatest_length) {
    constboard::random_generator random(1);
    while (samples > 0) {
        const int width = least_width + random.below(greatest_width - least_width + 1);
        const int length = 14 + random.below(greatest_length - 13);
        const puzzle board = samples % 2 == 0 ? puzzle{width, length} : puzzle{length, width};
        const square from{random.below(board.rows()), random.below(board.cols())};
        const square to = samples % 4 < 2 ? square{random.below(board.rows()), random.below(board.cols())}
                                          : square{from.row + random.below(9) - 4, from.col + random.below(9) - 4};
        if (!board.contains(to) || !colours_allow(board, from, to)) continue;
        if (!is_decided(board.from(from).to(to), has_path_along(board, from, to))) FAIL();
        --samples;
    }
    SUCCEED();
}

namespace blocks = knights::detail::blocks;

bool is_found(const blocks::request& wanted) {
    blocks::block_search search;
    search.begin(wanted, 0);
    return constboard::run(search).found();
}

// With a detour on every side. Asking for fewer only lets the same search stop sooner.
void find_every_block_from(const puzzle& block, square from) {
    constexpr std::uint64_t every_side = 0b1111;
    const auto request = [&](blocks::ending ends, square to = {}, blocks::side exit = blocks::right) {
        const std::uint64_t taken = ends == blocks::ending::at_side ? constboard::detail::bit(exit) : 0;
        return blocks::request{block.rows(), block.cols(), from, to, ends, exit, every_side - taken};
    };
    REQUIRE(is_found(request(blocks::ending::anywhere)));
    if (block.length() % 2 == 0) REQUIRE(is_found(request(blocks::ending::next_to_start)));
    for (const blocks::side exit : blocks::all_sides) REQUIRE(is_found(request(blocks::ending::at_side, {}, exit)));
    for (const square to : squares_of(block)) {
        if (colours_allow(block, from, to)) REQUIRE(is_found(request(blocks::ending::at_square, to)));
    }
}

// Keeps the links that a search has reported.
struct link_recorder {
    std::multiset<std::pair<square, square>>* links;

    void operator()(const constboard::event& seen) const {
        if (seen.kind == constboard::event_kind::restarted) links->clear();
        if (seen.kind == constboard::event_kind::linked) links->insert(std::minmax(seen.at, seen.other));
    }
};

}  // namespace

TEST_CASE("every start on every board up to 14 x 14 is decided") { sweep_starts(14); }

TEST_CASE("every start on every board up to 30 x 30 is decided", "[.heavy]") { sweep_starts(30); }

TEST_CASE("every start on narrow boards up to 100 long is decided", "[.heavy]") {
    for (int width = 3; width <= 5; ++width) {
        for (int length = 31; length <= 100; ++length) {
            for (const puzzle& board : {puzzle{width, length}, puzzle{length, width}}) {
                for (const square at : squares_of(board)) REQUIRE(is_decided_from(board, at));
            }
        }
    }
}

TEST_CASE("long thin boards and large odd ones are decided") {
    for (const puzzle& board :
         {puzzle{3, 10001}, puzzle{10002, 3}, puzzle{4, 5000}, puzzle{5001, 4}, puzzle{5, 4000}}) {
        for (const square at : {square{0, 0}, square{1, 2}, square{board.rows() / 2, board.cols() / 2},
                                square{board.rows() - 1, board.cols() / 3}}) {
            CHECK(is_decided_from(board, at));
        }
    }
    CHECK(is_decided_from(puzzle{1001, 1001}, {500, 500}));
    CHECK(is_decided_from(puzzle{1001, 1001}, {500, 501}));
}

TEST_CASE("a finish alone is as good as a start alone") {
    for (const puzzle& board : {puzzle{3, 8}, puzzle{3, 22}, puzzle{17, 4}, puzzle{7, 7}, puzzle{12, 13}}) {
        for (const square at : squares_of(board)) {
            CHECK(is_decided(board.to(at), has_tour_from(board, at)));
            CHECK(is_decided(board.to(at).closed(), has_closed_tour(board)));
        }
    }
}

TEST_CASE("a cycle is written from its start towards the lesser neighbour") {
    for (const puzzle& board : {puzzle{3, 20}.closed(), puzzle{16, 5}.closed(), puzzle{12, 12}.closed()}) {
        const auto plain = *knights::solve(board);
        CHECK((plain[0] == square{0, 0} && plain[1] == square{1, 2}));
        for (const square at : squares_of(board)) {
            const auto forwards = *knights::solve(board.from(at));
            const auto backwards = *knights::solve(board.to(at));
            CHECK(forwards[1] < forwards.back());
            CHECK(backwards.front() < backwards[backwards.size() - 2]);
        }
    }
}

TEST_CASE("every pair of ends on boards of up to 25 squares has the exact answer") { compare_boards_up_to(25); }

TEST_CASE("every pair of ends on boards of up to 36 squares, and on 3 x 13, has the exact answer", "[.heavy]") {
    compare_boards_up_to(36);
    compare_with_exhaustive_search(3, 13);
}

TEST_CASE("colours decide every pair of ends on square boards of side 6 to 10") {
    for (int side = 6; side <= 10; ++side) sweep_pairs_by_colour(puzzle{side});
}

TEST_CASE("colours decide every pair of ends on all boards from 6 x 6 to 14 x 14", "[.heavy]") {
    for (int rows = 6; rows <= 14; ++rows) {
        for (int cols = 6; cols <= 14; ++cols) sweep_pairs_by_colour(puzzle{rows, cols});
    }
}

// These are all the blocks that a board at least 6 wide can ask for, so this covers every such board.
TEST_CASE("every block from 6 x 6 to 11 x 11 is found at the first attempt", "[.heavy]") {
    for (int rows = 6; rows <= 11; ++rows) {
        for (int cols = 6; cols <= 11; ++cols) {
            const puzzle block{rows, cols};
            for (const square from : squares_of(block)) {
                if (has_tour_from(block, from)) find_every_block_from(block, from);
            }
        }
    }
}

TEST_CASE("every pair of ends on narrow boards 14 long is decided") { sweep_narrow_boards(14); }

TEST_CASE("every pair of ends on narrow boards from 14 to 44 long is decided", "[.heavy]") { sweep_narrow_boards(44); }

TEST_CASE("large boards are toured from corner to corner, and between ends side by side") {
    CHECK(is_decided(puzzle{200}.from({0, 0}).to({199, 0}), true));
    CHECK(is_decided(puzzle{200}.from({199, 199}).to({199, 0}), true));
    CHECK(is_decided(puzzle{200}.from({0, 0}).to({199, 199}), false));
    CHECK(is_decided(puzzle{199}.from({0, 0}).to({198, 198}), true));
    CHECK(is_decided(puzzle{200}.from({0, 0}).to({0, 1}), true));
    CHECK(is_decided(puzzle{200}.from({101, 95}).to({101, 96}), true));
}

TEST_CASE("sampled pairs of ends are decided") {
    sample_pairs(60, 6, 200, 200);
    sample_pairs(600, 3, 5, 100);
}

TEST_CASE("many sampled pairs of ends are decided", "[.heavy]") {
    sample_pairs(20'000, 6, 200, 200);
    sample_pairs(200'000, 3, 5, 200);
}

TEST_CASE("work grows no faster than the area") {
    const auto work_for = [](int rows, int cols) {
        auto running = knights::divide_and_conquer{}.start<knights::tour<>>(puzzle{rows, cols}.from({0, cols / 2}));
        return constboard::advance(running);
    };
    CHECK(work_for(800, 800) < 16 * work_for(200, 200));
    CHECK(work_for(3, 80'000) < 16 * work_for(3, 5'000));
    CHECK(work_for(4, 80'000) < 16 * work_for(4, 5'000));
}

TEST_CASE("the links that divide_and_conquer reports are those of its tour") {
    for (const puzzle& problem : {puzzle{20, 21}.closed().from({9, 9}), puzzle{4, 30}.from({3, 11}),
                                  puzzle{19}.from({0, 0}).to({18, 18}), puzzle{5, 30}.from({0, 0}).to({2, 9})}) {
        std::multiset<std::pair<square, square>> reported;
        auto running = knights::divide_and_conquer{}.start<knights::tour<>>(problem);
        while (!running.done()) running.step(link_recorder{&reported});
        const auto found = *running.take_result();
        CHECK(found == *knights::solve(problem));

        std::multiset<std::pair<square, square>> used;
        for (std::size_t k = problem.is_closed() ? 0 : 1; k < found.size(); ++k) {
            const square at = found[k];
            const square before = k == 0 ? found.back() : found[k - 1];
            used.insert(std::minmax(at, before));
        }
        CHECK(reported == used);
    }
}

TEST_CASE("the three forms give the same tour, and limits hold") {
    constexpr puzzle problem = puzzle{13, 18}.from({6, 7}).to({12, 0});
    CHECK(knights::solve(problem) == knights::solve_v<problem>);
    CHECK(knights::solve(problem) == knights::solve<problem>());
    CHECK(knights::solve(puzzle{100}, constboard::limits{.work = 100}).status() == status::gave_up);
    CHECK(knights::solve(puzzle{100}, constboard::limits{.memory = 100}).status() == status::gave_up);
}

TEST_CASE("other puzzles go to a method that can decide them") {
    CHECK(is_decided(puzzle{64}.without({20, 20}).without({40, 41}).closed(), true));
    CHECK(is_decided(puzzle{40}.without({20, 20}).from({0, 1}).to({39, 0}), true));
    CHECK(is_decided(puzzle{10}.closed().symmetric(constboard::symmetry::half_turn), true));
    CHECK(is_decided(puzzle{8}.semi_magic(), true));
    CHECK(is_decided(puzzle{4, 6}.semi_magic(), false));
}

TEST_CASE("a number that only names an end, or only turns a cycle, costs no search") {
    const puzzle cycle = puzzle{30}.closed();
    const puzzle holed = puzzle{40}.without({9, 9}).without({20, 21});
    for (const puzzle& problem :
         {cycle.at(400, {25, 4}), cycle.at(400, {25, 4}).at(401, {23, 5}), cycle.at(900, {3, 3}),
          cycle.from({1, 2}).at(900, {3, 3}), puzzle{40}.at(1, {39, 0}).at(1600, {0, 0}), holed.at(1, {39, 0}),
          holed.closed().at(77, {5, 5})}) {
        const auto found = knights::solve(problem, constboard::limits{.work = 500'000});
        CHECK((found && knights::verify(problem, *found)));
    }
    CHECK(is_decided(cycle.at(400, {25, 4}).at(401, {25, 5}), false));

    // Against the search that follows numbers.
    constboard::random_generator random(4);
    for (int trial = 0; trial < 400; ++trial) {
        puzzle problem = trial % 2 == 0 ? puzzle{5, 6} : puzzle{5, 6}.closed();
        const auto anywhere = [&] { return square{random.below(5), random.below(6)}; };
        if (random.below(4) == 0) problem = problem.from(anywhere());
        if (random.below(4) == 0) problem = problem.to(anywhere());
        for (int clues = 1 + random.below(2); clues > 0; --clues) {
            const int step = 1 + (28 + random.below(4)) % 30;
            problem = problem.at(step, anywhere());
        }
        REQUIRE(is_decided(problem, static_cast<bool>(knights::solve(problem, knights::link_pruning{}))));
    }
}

TEST_CASE("a large board riddled with holes is toured") {
    constboard::random_generator random(11);
    puzzle board{32};
    for (int holes = 0; holes < 204;) {
        const square at{2 + random.below(28), 2 + random.below(28)};
        if ((at.row + at.col) % 2 != holes % 2 || !board.contains(at)) continue;
        board = board.without(at);
        ++holes;
    }
    CHECK(is_decided(board, true));
}

TEST_CASE("a second method runs only if the first gives up") {
    using in_turn = knights::detail::or_else<knights::loop_merging, knights::link_pruning>;
    const puzzle plain = puzzle{6}.closed();
    const puzzle symmetric = plain.symmetric(constboard::symmetry::half_turn);
    CHECK(knights::solve(plain, in_turn{}) == knights::solve(plain, knights::loop_merging{}));
    CHECK(knights::solve(symmetric, knights::loop_merging{}).status() == status::gave_up);
    CHECK(knights::solve(symmetric, in_turn{}) == knights::solve(symmetric, knights::link_pruning{}));
}
