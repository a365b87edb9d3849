// The games of queens, knight and numbered tours: each reads its settings, and makes its puzzle.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "game.hpp"
#include "rules.hpp"

namespace playground {

inline scene play_queens(request& asked) {
    const int size = asked.menu({"size", "Size", "moves"}, 4, 16, 8);
    const queens::puzzle problem = queens_rules(asked, "moves")(size);
    const std::string count = std::to_string(size);
    return play(asked, queens::game(problem), asked.squares("moves", size_of(problem)),
                {"Place " + count + " queens so that none attacks another. Dots are safe. Click a queen to remove it.",
                 "Solved! All " + count + " queens stand in peace."});
}

inline scene play_knight(request& asked) {
    const board_size board{asked.menu({"rows", "Rows", "moves holes"}, 3, 12, 6),
                           asked.menu({"cols", "Columns", "moves holes"}, 3, 12, 6)};
    knights::puzzle problem = knights_rules(asked, "moves")({board.rows, board.cols});
    if (asked.checkbox({"closed", "Closed tour"})) problem = problem.closed();
    std::vector<square> holes = asked.squares("holes", board);
    std::vector<square> moves = asked.squares("moves", board);
    const std::size_t made = moves.size();
    for (const square at : asked.squares("dig", board)) {
        flip(holes, at);
        moves.erase(std::find(moves.begin(), moves.end(), at), moves.end());
    }
    for (const square at : holes) problem = problem.without(at);
    asked.keep("holes", board.names_of(holes, "."));
    scene shown = play(asked, knights::game(problem), moves,
                       {"Visit every square once. A ringed number counts the moves onward: the fewest is usually best.",
                        problem.is_closed() ? "Solved! A closed tour." : "Solved! Every square, once each."});
    if (const auto lost = static_cast<int>(made - moves.size()); lost != 0)
        shown.add("warning",
                  "That hole is on the path, so it took back " + counted(lost, "move") + ". Undo restores the game.");
    return shown;
}

inline scene play_numbered(request& asked) {
    const int size = asked.menu({"size", "Size", "moves"}, 5, 7, 5);
    const knights::puzzle board = knights_rules(asked, "moves")(size);
    const unsigned seed = asked.seed("moves", true, asked.action == "another");
    const auto& made =
        made_once(std::pair(board, seed), [&] { return knights::make_puzzle(board, seed, {.work = 1'000'000'000}); });
    const std::vector<square> moves = asked.squares("moves", size_of(board));
    if (!made) {
        asked.squares("click", size_of(board));
        scene shown = no_puzzle(size_of(board), made);
        shown.call_the_knight(name_of_piece(board));
        return shown;
    }
    const bool has_start =
        std::ranges::any_of(size_of(board).squares(), [&](square at) { return made->step_at(at) == 1; });
    const std::string start = has_start ? "Start on 1." : "The start is yours to find.";
    return play(asked, knights::game(*made), moves,
                {"Find the one tour that reaches each gold square at its number. " + start,
                 "Solved! That is the only answer.", true});
}

}  // namespace playground
