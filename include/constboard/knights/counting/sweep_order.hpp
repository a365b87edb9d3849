// The order in which a sweep finishes the squares, and the choices that it has at each.
//
// The board is swept along its length, one line at a time. A knight reaches two lines ahead, so the frontier is two
// lines' worth of squares. Taking a line's squares in plain order would add one more, and triple the profiles. So the
// even places go upwards and the odd ones downwards, in turn: 0 7 2 5 4 3 6 1. Each square then brings just one
// newcomer to the frontier, two lines on and one place aside, and hands it its own slot. And if the width is even, the
// frontier is its own mirror image after every second square.
#pragma once

#include "../types/knight_graph.hpp"
#include "frontier.hpp"

namespace constboard::knights::detail::sweep {

// A *stage* finishes one square, and this is all that it can do. A hole has one choice: nothing.
struct stage {
    static constexpr int most_choices = 16;  // none, one or two of four moves forward and the link outside

    int own_slot = 0;
    degree_profile unreachable = 0;  // links that the later squares cannot have had yet
    int choice_count = 0;
    link_choice choices[most_choices]{};
    int first_choice[5]{};  // for a square with 0, 1 or 2 links, the choices begin here and end at the next
};

// The lines from `first` up to `end`.
struct line_range {
    int first;
    int end;
};

inline constexpr int widest = slot_count / 2;
inline constexpr int period = 4;  // the lines after which the slots are used in the same way again
inline constexpr work work_per_stage = 120;

// The same puzzle, transposed if need be so that the lines are its rows.
constexpr puzzle upright(const puzzle& problem) {
    require(problem.has_plain_moves() && !problem.has_clues() && !asks_for_pattern(problem),
            "a sweep knows only the knight's move, holes and ends");
    require(shorter_side(problem) <= widest, "counting the tours of a whole board needs a side of at most 8",
            {{"rows", problem.rows()}, {"columns", problem.cols()}});
    if (problem.cols() <= problem.rows()) return problem;
    puzzle turned{problem.cols(), problem.rows()};
    turned.must_close = problem.must_close;
    turned.first = {problem.first.col, problem.first.row};
    turned.last = {problem.last.col, problem.last.row};
    for (int row = 0; row < problem.rows(); ++row) {
        for (mask rest = problem.holes.rows[row]; rest != 0; rest &= rest - 1)
            turned.holes.insert({lowest_index(rest), row}, turned.rows(), turned.cols());
    }
    return turned;
}

// A template only so that it is compiled when it is used.
template <std::int64_t Extent = dynamic>
struct sweep_order {
    constexpr explicit sweep_order(const puzzle& upright_board) : board(upright_board) {}

    constexpr bool is_hole(int index) const { return board.holes.contains(square_at(index)); }

    constexpr stage stage_at(int index) const {
        const square here = square_at(index);
        if (board.holes.contains(here)) return {.own_slot = slot_of(here), .choice_count = 1, .first_choice = {0, 1}};
        stage plan{.own_slot = slot_of(here)};
        int later[5]{};
        int count = 0;
        for (mask rest = moves_from(board, here) & forwards; rest != 0; rest &= rest - 1) {
            const square there = after_move(here, lowest_index(rest));
            const int earlier = neighbours_before(there, index);
            later[count] = slot_of(there);
            plan.unreachable |= links_at(later[count++], earlier == 0 ? 3 : earlier == 1 ? 2 : 0);
        }
        const bool is_given_end = is_path && (here == board.first || here == board.last);
        if (is_given_end || (is_path && !has_both_ends(board))) later[count++] = outside;

        const int most_had = bit_count(moves_from(board, here) & ~forwards);
        const auto offer = [&](int links, int one, int two) {
            if (2 - links > most_had || (is_given_end && two != outside)) return;
            const degree_profile added = links_at(one, links == 2 ? 1 : 0) + links_at(two, links >= 1 ? 1 : 0);
            plan.choices[plan.choice_count++] = {links_at(plan.own_slot, 2 - links), added, links, {one, two}};
        };
        for (int one = 0; one < count; ++one) {
            for (int two = one + 1; two < count; ++two) offer(2, later[one], later[two]);
        }
        plan.first_choice[1] = plan.choice_count;
        for (int one = 0; one < count; ++one) offer(1, plan.own_slot, later[one]);
        plan.first_choice[2] = plan.choice_count;
        offer(0, 0, 0);
        plan.first_choice[3] = plan.choice_count;
        return plan;
    }

    // The low bit of each slot that these stages leave as it is.
    constexpr degree_profile untouched(int first, int end) const {
        degree_profile touched = links_at(outside, 3);
        for (int index = first; index < end; ++index) {
            const square here = square_at(index);
            touched |= links_at(slot_of(here), 3);
            for (mask rest = moves_within(here, INT_MAX, width) & forwards; rest != 0; rest &= rest - 1)
                touched |= links_at(slot_of(after_move(here, lowest_index(rest))), 3);
        }
        return ~touched & low_bit_of_each_slot;
    }

    // The profiles that the frontier's squares could have, each taken alone, added up over the first lines' ends and
    // scaled to the whole sweep. Those that a sweep meets are a fairly steady share of these.
    constexpr double conceivable_profiles() const {
        const int sampled = lesser(line_count, 64);
        double total = 0;
        for (int line = 1; line < sampled; ++line) {
            double profiles = is_path ? 3 : 1;
            for (int k = 0; k < 2 * width; ++k) {
                const square at{line + k / width, k % width};
                if (!board.contains(at)) continue;
                const int earlier = neighbours_before(at, line * width);
                const int later = bit_count(moves_from(board, at)) - earlier + (is_path ? 1 : 0);
                profiles *= greater(lesser(earlier, 2) - greater(2 - later, 0) + 1, 0);
            }
            total += profiles;
        }
        return total * stage_count / sampled;
    }

    // The lines about this one whose stages are all alike: no hole, no given end, and not near an end of the board.
    constexpr line_range plain_lines_around(int line) const {
        line_range plain{2, board.has_holes() ? 0 : line_count - 2};
        for (const square end : ends) {
            if (end.row < line) plain.first = greater(plain.first, end.row + 1);
            if (end.row >= line) plain.end = lesser(plain.end, end.row);
        }
        return plain;
    }

    // Whether what is left of the puzzle is its own mirror image.
    constexpr bool can_fold_before(int index) const {
        if (index % (width % 2 == 0 ? 2 : width) != 0) return false;
        for (const square end : ends) {
            if (is_path && is_given(end) && index_of(end) >= index && 2 * end.col + 1 != width) return false;
        }
        return preserves(symmetry::mirror_left_right, board.holes, line_count, width);
    }

    constexpr reflection reflection_before(int index) const {
        reflection mirror{.swaps_halves = width % 2 == 0};
        for (int line = index / width; !mirror.swaps_halves && line < index / width + 2; ++line) {
            for (int at = 0; at < width; ++at) mirror.image[slot_of({line, at})] = slot_of({line, width - 1 - at});
        }
        return mirror;
    }

    puzzle board;
    square ends[2] = {board.first, board.last};
    int width = board.cols();
    int line_count = board.rows();
    int stage_count = line_count * width;
    // A closed tour with both ends given is a path between them. With one end given it is just a cycle.
    bool is_path = !board.is_closed() || has_both_ends(board);
    degree_profile last_profile = links_at(outside, is_path ? 2 : 0);

private:
    static constexpr mask forwards = 0xF0;  // the moves to later lines

    constexpr int slot_of(square at) const {
        const int half = (width + 1) / 2;
        const int col = at.col ^ (at.row / 2 % 2);
        return at.row % 2 * (widest / 2) + (col < half ? col : widest + 2 * half - 1 - col);
    }

    // The column that has a given turn, and equally the turn of a given column.
    constexpr int shuffled(int k) const { return k % 2 == 0 ? k : width / 2 * 2 - k; }
    constexpr square square_at(int index) const { return {index / width, shuffled(index % width)}; }
    constexpr int index_of(square at) const { return at.row * width + shuffled(at.col); }

    constexpr int neighbours_before(square at, int index) const {
        int count = 0;
        for (mask rest = moves_from(board, at) & ~forwards; rest != 0; rest &= rest - 1)
            count += index_of(after_move(at, lowest_index(rest))) < index ? 1 : 0;
        return count;
    }
};

}  // namespace constboard::knights::detail::sweep
