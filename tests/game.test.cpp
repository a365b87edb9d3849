// Both games, against the oracle's lists of every answer.
#include <algorithm>
#include <vector>

#include <constboard/game.hpp>

#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace queens = constboard::queens;
namespace knights = constboard::knights;
using constboard::limits;
using constboard::prospect;
using constboard::random_generator;
using constboard::square;
using constboard::status;

namespace {

template <class List>
auto pick(const List& list, random_generator& random) {
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
}

std::vector<square> as_vector(const auto& squares) { return {squares.begin(), squares.end()}; }

constexpr prospect if_any(bool exists) { return exists ? prospect::possible : prospect::impossible; }

knights::game walked(const knights::puzzle& problem, const std::vector<square>& path) {
    knights::game board{problem};
    for (const square to : path) REQUIRE(board.move_to(to));
    return board;
}

}  // namespace

TEST_CASE("a refused queen changes nothing, and the ruling names the attacker") {
    queens::game board{queens::puzzle{8}.with({2, 2}).without({7, 0})};
    REQUIRE(board.place({0, 5}));
    CHECK(board.place({2, 6}).attacker() == square{2, 2});
    CHECK(board.place({2, 6}).reason() == "a queen attacks that square along its row");
    CHECK(board.place({6, 5}).reason() == "a queen attacks that square along its column");
    CHECK(board.place({1, 6}).attacker() == square{0, 5});
    CHECK(board.place({7, 0}).reason() == "that square is blocked");
    CHECK_FALSE(board.place({0, 5}));
    CHECK_FALSE(board.remove({2, 2}));
    CHECK_FALSE(board.remove({4, 4}));
    CHECK(as_vector(board.placed()) == std::vector<square>{{2, 2}, {0, 5}});
    CHECK(board.undo());
    CHECK_FALSE(board.undo());
    CHECK_FAILS_WITH(board.place({8, 0}), "off the board");
    CHECK_FAILS_WITH(queens::game{65}, "at most 64 x 64");

    const queens::game doomed{queens::puzzle{2}.with({0, 0}).with({1, 1})};
    CHECK((!doomed.is_solved() && doomed.outlook() == prospect::impossible));
}

TEST_CASE("a long game of queens agrees with the oracle, and can be undone to its start") {
    const auto answers = oracle::queens(7, {}, {{3, 3}});
    queens::game board{queens::puzzle{7}.without({3, 3})};
    random_generator random(1);
    std::vector<std::vector<square>> past;
    for (int turn = 0; turn < 600; ++turn) {
        const auto placed = as_vector(board.placed());
        const auto safe = as_vector(board.safe_squares());
        for (int cell = 0; cell < 49; ++cell) {
            const square at{cell / 7, cell % 7};
            REQUIRE(board.is_safe(at) == (std::count(safe.begin(), safe.end(), at) == 1));
        }
        const auto fits = [&](const oracle::columns& answer) {
            return std::all_of(placed.begin(), placed.end(),
                               [&](square at) { return answer[static_cast<std::size_t>(at.row)] == at.col; });
        };
        REQUIRE(board.outlook() == if_any(std::any_of(answers.begin(), answers.end(), fits)));
        past.push_back(placed);
        const bool adds = placed.empty() || (!safe.empty() && random.below(2) == 0);
        REQUIRE((adds ? board.place(pick(safe, random)) : board.remove(pick(placed, random))));
    }
    for (; board.undo(); past.pop_back()) REQUIRE(as_vector(board.placed()) == past.back());
    CHECK(past.empty());
}

TEST_CASE("hints and finish solve a game of queens") {
    queens::game board{20};
    board.place({9, 9});
    while (const auto next = board.hint()) REQUIRE(board.place(*next));
    CHECK(board.is_solved());

    queens::game large{64};
    large.place({30, 31});
    CHECK(large.outlook(limits{.work = 10}) == prospect::unknown);
    CHECK(queens::verify(queens::puzzle{64}.with({30, 31}), *large.finish()));
    CHECK(large.is_solved());
    CHECK(queens::game{3}.hint().status() == status::impossible);
}

TEST_CASE("the knight makes only legal moves") {
    knights::game board{knights::puzzle{5}.without({3, 3}).to({2, 0})};
    CHECK(board.legal_moves().size() == 23);
    CHECK_FALSE(board.position());
    REQUIRE(board.move_to({0, 0}));
    CHECK(board.move_to({1, 1}).reason() == "that is not a knight's move");
    REQUIRE(board.move_to({1, 2}));
    CHECK(board.move_to({0, 0}).reason() == "the knight has already been on that square");
    CHECK(board.move_to({3, 3}).reason() == "that square is a hole");
    CHECK(board.move_to({2, 0}).reason() == "that square is the finish, and must come last");
    const auto moves = board.legal_moves();
    CHECK(std::vector(moves.begin(), moves.end()) ==
          std::vector<knights::legal_move>{{{0, 4}, 1}, {{2, 4}, 3}, {{3, 1}, 3}});
    CHECK((board.undo() && board.undo() && !board.undo() && !board.is_visited({0, 0})));

    CHECK_FALSE(knights::game{knights::puzzle{5}.from({0, 0})}.undo());
    CHECK_FAILS_WITH(board.move_to({0, -1}), "off the board");
    CHECK_FAILS_WITH(knights::game{knights::puzzle(3, 65)}, "at most 64 x 64");
    CHECK_FAILS_WITH(knights::game{knights::puzzle{8}.magic()}, "symmetric or magic");
    CHECK_FAILS_WITH(knights::game{knights::puzzle{8}.without({0, 0}).from({0, 0})}, "start on a hole");
}

TEST_CASE("the knight's outlook agrees with the oracle") {
    const auto paths = oracle::paths({4, 4, {{0, 0}, {0, 3}, {3, 0}, {3, 3}}});
    const auto cross = knights::puzzle{4}.without({0, 0}).without({0, 3}).without({3, 0}).without({3, 3});
    random_generator random(2);
    for (const knights::puzzle& problem : {cross, cross.closed(), cross.to({1, 1}), cross.closed().to({0, 1}),
                                           cross.at(4, {1, 1}), cross.closed().at(2, {0, 1}).at(9, {2, 2})}) {
        for (int round = 0; round < 60; ++round) {
            knights::game board{problem};
            int mistakes = 0;
            do {
                const auto begun = oracle::path_of(board.path());
                const auto fits = [&](const oracle::path& whole) {
                    const square last{whole.back().first, whole.back().second};
                    for (std::size_t k = 0; k < whole.size(); ++k) {
                        const int step = problem.step_at({whole[k].first, whole[k].second});
                        if (step != 0 && step != static_cast<int>(k) + 1) return false;
                    }
                    return std::equal(begun.begin(), begun.end(), whole.begin()) &&
                           last == problem.finish().value_or(last) && (!problem.is_closed() || oracle::is_cycle(whole));
                };
                const bool exists = std::any_of(paths.begin(), paths.end(), fits);
                REQUIRE(board.outlook() == if_any(exists));
                mistakes += exists ? 0 : 1;
                const bool is_hopeless = mistakes > static_cast<int>(begun.size());
                REQUIRE(board.diagnose().value_or(constboard::dead_end{}).moves_back == (is_hopeless ? 0 : mistakes));
                REQUIRE(board.is_solved() == (exists && begun.size() == 12));
            } while (!board.legal_moves().empty() && board.move_to(pick(board.legal_moves(), random).to));
        }
    }
}

TEST_CASE("a knight's dead end is told of the player's own board") {
    const auto expect = [](const knights::game& board, std::string_view reason, const std::vector<square>& squares) {
        const auto found = board.diagnose().value_or(constboard::dead_end{});
        CHECK((found.reason == reason && board.hint().reason() == reason));
        CHECK(as_vector(found.squares) == squares);
    };
    const auto closed = knights::puzzle{6}.closed();
    expect(walked(closed, {{1, 0}, {2, 2}, {4, 3}, {3, 1}}), "a square has a way in, but no way out", {{5, 5}});
    expect(walked(closed, {{4, 0}, {2, 1}, {1, 3}}), "a square has a way in, but no way out", {{0, 0}});
    expect(walked(closed, {{0, 0}, {1, 2}, {3, 3}, {2, 1}}), "every way back to the start is used up", {{0, 0}});
    expect(walked(8, {{5, 6}, {4, 4}, {6, 5}, {5, 3}}), "a square can no longer be reached", {{7, 7}});
    expect(walked(8, {{5, 6}, {4, 4}, {6, 5}, {7, 7}}), "the knight has no move left", {{7, 7}});
    expect(walked(knights::puzzle{3}.leaper(0, 1), {{0, 1}, {1, 1}, {1, 0}, {0, 0}}), "the piece has no move left",
           {{0, 0}});
    expect(walked(8, {{1, 2}, {3, 3}, {2, 5}, {4, 4}, {5, 6}, {3, 5}}),
           "two squares have no way out, and only one can come last", {{0, 0}, {7, 7}});
    expect(walked(knights::puzzle{8}.at(3, {7, 7}), {{0, 0}}), "a numbered square cannot be reached in time", {{7, 7}});
    expect(walked(knights::puzzle{5}.closed(), {{0, 0}, {1, 2}}),
           "colours alternate, so a closed tour needs equally many of each", {});
}

TEST_CASE("a dead end of queens shows its row, column or region, and the moves to take back") {
    const auto diagnosis = [](const queens::puzzle& problem, const std::vector<square>& moves) {
        queens::game board{problem};
        for (const square at : moves) REQUIRE(board.place(at));
        return board.diagnose().value_or(constboard::dead_end{"none"});
    };
    const auto row = diagnosis(4, {{0, 0}, {1, 2}});
    CHECK((row.reason == "an empty row has no safe square" && row.moves_back == 2));
    CHECK(as_vector(row.squares) == std::vector<square>{{2, 0}, {2, 1}, {2, 2}, {2, 3}});
    queens::puzzle walled{8};
    for (int below = 1; below < 8; ++below) walled = walled.without({below, 7});
    CHECK(diagnosis(walled, {{0, 0}}).reason == "an empty column has no safe square");

    const auto hidden = diagnosis(8, {{0, 0}, {1, 2}});
    CHECK((hidden.squares.empty() && hidden.moves_back == 1 && hidden.outlook_then == prospect::possible));
    CHECK(diagnosis(8, {{0, 0}}).reason == "none");
    const auto hopeless = diagnosis(3, {{0, 0}});
    CHECK((hopeless.moves_back == 0 && hopeless.reason == queens::solve(3).reason()));

    const queens::region_puzzle regions{1, 0, 1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 2, 3, 3, 3};
    CHECK(as_vector(diagnosis(regions, {{0, 3}}).squares) == std::vector<square>{{0, 1}});
}

TEST_CASE("the knight keeps to numbered squares, and hints find the one tour") {
    knights::game board{knights::puzzle{5}.at(2, {1, 2}).at(5, {4, 4})};
    CHECK(board.move_to({4, 4}).reason() == "that square has another number");
    REQUIRE(board.move_to({0, 0}));
    CHECK(board.move_to({2, 1}).reason() == "the next number is on another square");
    CHECK(board.legal_moves().size() == 1);
    CHECK(knights::game{knights::puzzle{5}.from({0, 0}).at(1, {4, 4})}.outlook() == prospect::impossible);

    const knights::puzzle made = *knights::make_puzzle(knights::puzzle{6}.closed(), 1);
    knights::game guided{made};
    while (const auto next = guided.hint()) REQUIRE(guided.move_to(*next));
    CHECK((guided.is_solved() && knights::verify(made, guided.path())));
}

TEST_CASE("there and back is not a closed tour") {
    const auto two_squares = knights::puzzle{2, 3}.without({0, 1}).without({0, 2}).without({1, 0}).without({1, 1});
    CHECK(knights::game{two_squares.from({0, 0})}.outlook() == prospect::possible);
    CHECK(knights::game{two_squares.from({0, 0}).closed()}.outlook() == prospect::impossible);
}

TEST_CASE("hints and finish complete a tour") {
    knights::game board{knights::puzzle{7}.without({3, 3}).closed()};
    while (const auto next = board.hint()) REQUIRE(board.move_to(*next));
    CHECK(board.is_solved());

    knights::game large{knights::puzzle{64}.closed().from({30, 30})};
    large.move_to({32, 31});
    CHECK(large.outlook(limits{.work = 10}) == prospect::unknown);
    CHECK((*large.finish())[1] == square{32, 31});
    CHECK(large.is_solved());
    while (large.undo()) CHECK_FALSE(large.is_solved());
    CHECK(large.position() == square{30, 30});
}

TEST_CASE("finish plays nothing unless it has a completion") {
    queens::game full{queens::puzzle{2}.with({0, 0}).with({1, 1})};
    CHECK((full.finish().status() == status::impossible && !full.is_solved() && !full.undo()));
    queens::game empty{0};
    CHECK((empty.finish() && empty.is_solved() && !empty.undo()));

    knights::game cut_in_two = walked(knights::puzzle{2, 3}.leaper(0, 1).closed(), {{0, 1}, {1, 1}});
    CHECK((cut_in_two.finish().status() == status::impossible && cut_in_two.path().size() == 2));
    knights::game hurried = walked(20, {{9, 9}, {10, 11}});
    CHECK((hurried.finish(limits{.work = 10}).status() == status::gave_up && hurried.path().size() == 2));
}
