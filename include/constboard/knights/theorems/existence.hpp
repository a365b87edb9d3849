// Which rectangles have a tour, and from where, without any search.
//
// For closed tours this is Schwenk's theorem. It and its open counterpart come down to three arguments (colours, boards
// too narrow to turn in, boards four wide) and a few small boards that have been searched to the end.
//
// While at most one end is given, these reasons are all there are: if none applies, a tour exists, and
// divide_and_conquer builds it. Two given ends have further exceptions on boards of up to 39 squares, which its
// search settles.
#pragma once

#include "../types/puzzle.hpp"

namespace constboard::knights::detail {

// The sentence that says why there is no tour, or null.
using infeasibility = const char*;

constexpr bool has_sides(const puzzle& board, int one, int other) {
    return (board.rows() == one && board.cols() == other) || (board.rows() == other && board.cols() == one);
}

// The same square on the board turned so that it is no taller than it is wide.
constexpr square laid_flat(const puzzle& board, square at) {
    return board.rows() <= board.cols() ? at : square{at.col, at.row};
}

// Across a side of 4, a move from either outer line lands on an inner line, and there are as many of each. So a tour
// that does not begin and end on outer lines alternates outer and inner all the way, as it alternates colours, and
// visits outer squares of one colour only.
constexpr bool is_on_inner_line(const puzzle& board, square at) {
    return board.rows() == 4 ? at.row == 1 || at.row == 2 : board.cols() == 4 && (at.col == 1 || at.col == 2);
}

constexpr infeasibility infeasibility_of_board(const puzzle& board) {
    if (shorter_side(board) <= 2 && board.length() > 1)
        return "on a board with a side of 1 or 2 the knight cannot reach every square";
    if (board.is_closed()) {
        if (board.length() % 2 == 1) return "a closed tour alternates colours, so it needs an even number of squares";
        if (board.rows() == 4 || board.cols() == 4)
            return "a board with a side of 4 has no closed tour (Schwenk's theorem)";
        if (has_sides(board, 3, 6) || has_sides(board, 3, 8))
            return "3 x 6 and 3 x 8 have no closed tour (Schwenk's theorem)";
    }
    if (has_sides(board, 3, 3)) return "on 3 x 3 the knight cannot reach the centre";
    if (has_sides(board, 3, 5) || has_sides(board, 3, 6) || has_sides(board, 4, 4))
        return "3 x 5, 3 x 6 and 4 x 4 have no tour";
    return nullptr;
}

// A tour can be walked backwards, so what holds for its start holds for its finish.
constexpr infeasibility infeasibility_of_end(const puzzle& board, square end) {
    if (!is_given(end)) return nullptr;
    if (board.length() % 2 == 1 && colour_of(end) != 0)
        return "on a board of odd area a tour starts and ends on the colour of the corners";
    if (is_on_inner_line(board, end)) return "across a side of 4, a tour starts and ends on the two outer lines";
    const square lying = laid_flat(board, end);
    if (has_sides(board, 3, 7) && lying == square{1, 3}) return "no tour of 3 x 7 starts or ends in the centre";
    if (has_sides(board, 3, 8) && (lying == square{1, 2} || lying == square{1, 5}))
        return "no tour of 3 x 8 starts or ends on the third or sixth square of the middle line";
    return nullptr;
}

// A corner has two moves, and uses both unless it is an end. Only across a side of 3 or 5 do two share a square.
constexpr int corners_linked_to(square at, int rows, int cols, square end = {-1, -1}) {
    const square corners[] = {{0, 0}, {0, cols - 1}, {rows - 1, 0}, {rows - 1, cols - 1}};
    int count = 0;
    for (const square corner : corners) count += is_move(corner, at) && corner != end ? 1 : 0;
    return count;
}

// On a board three wide, four squares at each end link only to the two corners there and to three gates: the outer
// squares of the third line and the middle of the fourth. They use up four of the gates' six links, and if two gates
// are ends there are no more than four. (The middle of the third line has other moves, but the corners fill it.)
constexpr bool are_gates_of_one_end(const puzzle& board, square start, square finish) {
    const auto is_gate = [&](square at, int line_at_end) {
        const square lying = laid_flat(board, at);
        return shorter_side(board) == 3 && distance_between(lying.col, line_at_end) == (lying.row == 1 ? 3 : 2);
    };
    const auto both_at = [&](int line) { return is_gate(start, line) && is_gate(finish, line); };
    return both_at(0) || both_at(board.length() / 3 - 1);
}

constexpr infeasibility infeasibility_of_ends(const puzzle& board, square start, square finish) {
    if (board.length() == 1 || !has_both_ends(board)) return nullptr;
    if (start == finish) return "a tour cannot end on the square where it starts";
    if (board.length() % 2 == 0 && colour_of(start) == colour_of(finish))
        return "on a board of even area a tour starts and ends on opposite colours";
    if (board.is_closed() && !is_move(finish, start)) return "a closed tour ends one move away from its start";
    if (corners_linked_to(start, board.rows(), board.cols(), finish) >= 2 ||
        corners_linked_to(finish, board.rows(), board.cols(), start) >= 2)
        return "two corners must both be linked to one of the ends, which has only one link";
    if (are_gates_of_one_end(board, start, finish))
        return "these ends cut one end of a board three wide off from the rest";
    return nullptr;
}

constexpr int common_divisor(int one, int other) { return other == 0 ? one : common_divisor(other, one % other); }

// Knuth, "Leaper graphs" (1994): whether an {r, s}-leaper can get from any square to any other.
constexpr infeasibility infeasibility_of_leaper(const puzzle& board) {
    const int sum = board.short_leg() + board.long_leg();
    if (board.length() == 1) return nullptr;
    if (sum % 2 == 0) return "this piece never changes colour, so it cannot reach every square";
    if (common_divisor(board.short_leg(), board.long_leg()) != 1)
        return "the lengths of the leap have a common factor, so the piece cannot reach every square";
    if (shorter_side(board) >= sum && greater(board.rows(), board.cols()) >= 2 * board.long_leg()) return nullptr;
    return "the board is too small for this piece to reach every square (Knuth's theorem)";
}

// The theorems are about whole rectangles, so they say nothing of a board that has holes or wraps.
constexpr infeasibility infeasibility_of_rectangle(const puzzle& problem) {
    if (problem.has_holes() || problem.wrapping() != wrap::none) return nullptr;
    if (!problem.has_plain_moves()) return infeasibility_of_leaper(problem);
    if (const infeasibility reason = infeasibility_of_board(problem)) return reason;
    if (const infeasibility reason = infeasibility_of_end(problem, problem.first)) return reason;
    if (const infeasibility reason = infeasibility_of_end(problem, problem.last)) return reason;
    return infeasibility_of_ends(problem, problem.first, problem.last);
}

// Odd and even numbers lie on opposite colours. So of two neighbouring lines of odd length, one holds one odd number
// more than the other, and their sums differ. A hole spoils that argument, and the published results too.
constexpr infeasibility infeasibility_of_magic(const puzzle& problem) {
    if (!problem.is_semi_magic()) return nullptr;
    if (problem.is_magic() && problem.rows() != problem.cols()) return "only a square board has diagonals to be magic";
    if (problem.has_holes() || !problem.has_plain_moves() || problem.length() == 1) return nullptr;
    if (problem.rows() % 2 == 1 || problem.cols() % 2 == 1)
        return "no board with an odd side has a semi-magic tour: lines of odd length have odd and even sums in turn";
    if (problem.rows() % 4 == 2 && problem.cols() % 4 == 2)
        return "no board with sides 4m + 2 and 4n + 2 has a semi-magic tour (Jelliss, 2003)";
    if (problem.is_magic() && problem.rows() == 8)
        return "no tour of 8 x 8 is fully magic (the complete search of Meyrignac and Stertenbrink, 2003)";
    return nullptr;
}

}  // namespace constboard::knights::detail
