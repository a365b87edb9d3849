// Proofs that a puzzle has no tour which come from looking over its squares, so they hold with or without
// holes. Each function gives the reason, or null if it sees none. Unlike the theorems of existence.hpp, which know
// only whole rectangles, they are not all there is: null does not mean that there is a tour.
#pragma once

#include "../types/tour.hpp"
#include "existence.hpp"

namespace constboard::knights::detail {

// How many more squares have the colour of {0, 0} than the other, on a board of any size.
constexpr int colour_surplus(const puzzle& problem) {
    int surplus = problem.rows() * problem.cols() % 2;
    for (int row = 0; problem.has_holes() && row < problem.rows(); ++row) {
        const mask first_colour = mask{0x5555555555555555} << (row % 2);
        surplus +=
            bit_count(problem.holes.rows[row] & ~first_colour) - bit_count(problem.holes.rows[row] & first_colour);
    }
    return surplus;
}

// Proofs that no tour has a symmetry. A turn that maps a tour onto itself either carries every square the same distance
// along it, which the colours may forbid, or reverses it, which needs squares or links that the turn leaves in place.

// How many links a half turn only reverses, up to two. They lie across the centre, or across a wrapped edge.
constexpr int central_links(const puzzle& problem) {
    square first{-1, -1};  // a link is known by its lesser square
    const int rows = problem.rows();
    const int cols = problem.cols();
    for (int trial = 0; trial < (problem.wrapping() == wrap::none ? 1 : 4) * move_count; ++trial) {
        // The square and its image add up to the far corner, and differ by a move.
        const square leap = problem.moves.after({0, 0}, trial % move_count, rows, cols);
        const square at{(rows - 1 - leap.row + trial / move_count % 2 * rows) / 2,
                        (cols - 1 - leap.col + trial / move_count / 2 * cols) / 2};
        const square image = transformed(at, symmetry::half_turn, rows, cols);
        if (at == first || image < at || !problem.is_move(at, image)) continue;
        if (is_given(first)) return 2;
        first = at;
    }
    return is_given(first) ? 1 : 0;
}

// A path can only be reversed. So the turn is a half turn, about the middle square or link.
constexpr infeasibility infeasibility_in_turning_a_path(const puzzle& problem) {
    if (problem.required_symmetry() == symmetry::quarter_turn)
        return "only a closed tour can have quarter-turn symmetry";
    if (problem.length() % 2 == 0 && central_links(problem) == 0)
        return "an open symmetric tour needs a square or a link at the centre of the board; a closed one does not";
    if (has_both_ends(problem) && image_on(problem, problem.first, symmetry::half_turn) != problem.last)
        return "the ends of an open symmetric tour must be opposite each other";
    return nullptr;
}

// Each square would go a half or a quarter of the way round, and that is an odd number of moves just if the turn
// changes colours. A half turn may instead reverse the cycle, about two links, or about a link and the central square.
constexpr infeasibility infeasibility_in_turning_a_cycle(const puzzle& problem) {
    const int turns = problem.required_symmetry() == symmetry::quarter_turn ? 4 : 2;
    const bool swaps_colours = colour_of(image_on(problem, {0, 0}, problem.required_symmetry())) != 0;
    if (turns == 2 && central_links(problem) >= (problem.length() % 2 == 0 ? 2 : 1)) return nullptr;
    if (problem.length() % turns != 0)
        return turns == 4 ? "a quarter turn needs a number of squares that divides by four"
                          : "a half turn would have to reverse this tour, and the board has no link across its centre";
    if (!has_colours(problem) || swaps_colours == (problem.length() / turns % 2 == 1)) return nullptr;
    return swaps_colours ? "the turn swaps the colours of this board, but carries a square an even number of moves"
                         : "the turn keeps the colours of this board, but carries a square an odd number of moves";
}

constexpr infeasibility infeasibility_in_symmetry(const puzzle& problem) {
    const symmetry turn = problem.required_symmetry();
    if (turn == symmetry::identity) return nullptr;
    if (swaps_sides(turn) && problem.rows() != problem.cols()) return "a quarter turn needs a square board";
    if (problem.length() == 1) return nullptr;  // no links, so nothing to turn
    if (!preserves(turn, problem.holes, problem.rows(), problem.cols())) return "the holes do not have the symmetry";
    return problem.is_closed() ? infeasibility_in_turning_a_cycle(problem) : infeasibility_in_turning_a_path(problem);
}

constexpr infeasibility infeasibility_in_ends(const puzzle& problem) {
    const square start = problem.first;
    const square finish = problem.last;
    if (problem.length() == 0) return "the board has no squares";
    if (problem.is_closed() && problem.length() < 3) return "a closed tour needs three squares";
    if (problem.holes.contains(start)) return "the start is a hole";
    if (problem.holes.contains(finish)) return "the finish is a hole";
    if (!has_both_ends(problem)) return nullptr;
    if (start == finish && problem.length() > 1) return "a tour visits its start once, so it cannot finish there too";
    if (problem.is_closed() && !problem.is_move(finish, start))
        return "a closed tour must finish a knight's move from its start";
    return nullptr;
}

constexpr infeasibility infeasibility_in_clues(const puzzle& problem) {
    square_set numbered;
    for (int k = 0; k < problem.clues.size; ++k) {
        const auto [step, at] = problem.clues[k];
        if (!problem.contains(at)) return "a numbered square is a hole";
        if (step > problem.length()) return "a square is numbered past the end of the tour";
        if (k != 0 && problem.clues[k - 1].step == step) return "two squares have the same number";
        if (numbered.contains(at)) return "a square has two numbers";
        numbered.insert(at, problem.rows(), problem.cols());
    }
    return nullptr;
}

// If every move changes colour.
constexpr infeasibility infeasibility_in_colours(const puzzle& problem) {
    if (!has_colours(problem)) return nullptr;
    const int surplus = colour_surplus(problem);
    if (problem.is_closed() && surplus != 0) return "colours alternate, so a closed tour needs equally many of each";
    if (distance_between(surplus, 0) > 1)
        return "colours alternate, but one has at least two squares more than the other";
    int ends_left[2] = {1 + surplus, 1 - surplus};  // of each colour
    if (is_given(problem.first)) --ends_left[colour_of(problem.first)];
    if (is_given(problem.last)) --ends_left[colour_of(problem.last)];
    if (ends_left[0] >= 0 && ends_left[1] >= 0) return nullptr;
    return surplus == 0 ? "colours alternate, so on an even number of squares the ends must differ in colour"
                        : "colours alternate, so on an odd number of squares both ends must have the commoner colour";
}

// A board flooded from one square. A row is one mask, so a move is a shift, and a whole row of pieces makes it at once.
// That is cheap enough for the constructor of a search, which graphs/articulation_points.hpp is not. Each square
// spreads just once, so the flood also tells which have a second move.
struct bitboard {
    static constexpr bool can_take(const puzzle& board) { return greater(board.rows(), board.cols()) <= mask_width; }

    constexpr explicit bitboard(const puzzle& problem) {
        const int rows = problem.rows();
        const int cols = problem.cols();
        square leaps[move_count];
        for (int move = 0; move < move_count; ++move) leaps[move] = problem.moves.after({0, 0}, move, rows, cols);
        for (int row = 0; row < rows; ++row) dry[row] = first_bits(cols) & ~problem.holes.rows[row];
        const bool wraps_rows = problem.moves.wraps_rows();
        const bool wraps_cols = problem.moves.wraps_cols();
        const square source = anchor_of(problem);
        for (mask rising = bit(source.row), seed = bit(source.col); rising != 0; seed = 0) {
            const int row = lowest_index(rising);
            const mask pieces = (once[row] | seed) & dry[row];
            rising ^= bit(row);
            dry[row] ^= pieces;
            for (const auto [down, right] : leaps) {
                const int to = wraps_rows ? (row + down) % rows : row + down;
                if (to < 0 || to >= rows || right <= -cols || right >= cols) continue;
                const mask wrapped = wraps_cols && right != 0 ? pieces >> (cols - right) : 0;
                const mask landed = right < 0 ? pieces >> -right : pieces << right | wrapped;
                twice[to] |= once[to] & landed;
                once[to] |= landed;
                if ((landed & dry[to]) != 0) rising |= bit(to);
            }
        }
    }

    mask dry[mask_width]{};   // the squares that have not spread
    mask once[mask_width]{};  // the squares that a move has reached, and those that two have
    mask twice[mask_width]{};
};

// A square with one move can only be an end of the tour.
constexpr infeasibility infeasibility_in_moves(const puzzle& problem) {
    constexpr const char* disconnected =
        "the board is disconnected: the knight cannot reach some squares from the others";
    if (!bitboard::can_take(problem))
        return problem.has_plain_moves() && shorter_side(problem) <= 2 ? disconnected : nullptr;
    const bitboard board(problem);
    bool has_leaf = false;
    int ends = 0;
    for (int row = 0; row < problem.rows(); ++row) {
        if (board.dry[row] != 0) return disconnected;
        const mask leaves = first_bits(problem.cols()) & ~problem.holes.rows[row] & ~board.twice[row];
        const auto if_in_row = [row](square end) { return end.row == row ? bit(end.col) : 0; };
        has_leaf = has_leaf || leaves != 0;
        ends += bit_count(leaves | if_in_row(problem.first) | if_in_row(problem.last));
    }
    if (has_leaf && problem.is_closed()) return "a square has only one move, so no closed tour passes through it";
    if (ends > 2) return "a square with only one move must be an end, and the tour would need more than two ends";
    return nullptr;
}

// Across a side of 4, the outer lines link only to the inner ones. So the tour can pass from the outer squares of one
// colour to those of the other only by a link between two inner squares, and those must have a link to spare.
constexpr infeasibility infeasibility_in_four_lines(const puzzle& problem) {
    if (shorter_side(problem) != 4 || !problem.has_plain_moves() || !bitboard::can_take(problem)) return nullptr;
    int inner_links = problem.is_closed() ? 0
                                          : 1 - int{is_on_inner_line(problem, problem.first)} -
                                                int{is_on_inner_line(problem, problem.last)};
    bool is_outer_colour[2]{};
    for (int cell = 0; cell < problem.rows() * problem.cols(); ++cell) {
        const square at{cell / problem.cols(), cell % problem.cols()};
        if (!problem.contains(at)) continue;
        inner_links += is_on_inner_line(problem, at) ? 1 : -1;
        if (!is_on_inner_line(problem, at)) is_outer_colour[colour_of(at)] = true;
    }
    if (inner_links > 0 || !is_outer_colour[0] || !is_outer_colour[1]) return nullptr;
    return "across a side of 4 the tour would alternate outer and inner lines, and so miss one colour of the outer "
           "ones";
}

constexpr infeasibility visible_infeasibility(const puzzle& problem) {
    if (const infeasibility reason = infeasibility_in_ends(problem)) return reason;
    if (const infeasibility reason = infeasibility_in_clues(problem)) return reason;
    if (const infeasibility reason = infeasibility_in_colours(problem)) return reason;
    if (const infeasibility reason = infeasibility_in_moves(problem)) return reason;
    if (const infeasibility reason = infeasibility_in_four_lines(problem)) return reason;
    return infeasibility_in_symmetry(problem);
}

}  // namespace constboard::knights::detail
