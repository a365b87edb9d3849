// Conquering: a path through one small block, from a given square to one of the squares where it may end.
//
// It is a depth-first search that tries the square with the fewest exits first, and then the one farthest from the end.
// Being allowed to end on a square counts as an exit, so every square needs one besides its way in. A neighbour of
// the knight that is down to one exit must therefore come next, and two such are a dead end.
//
// That usually goes straight through. When it does not, the mistake was made early, so the search begins again with its
// ties shaken, on an allowance that is now and then doubled: 1, 2, 1, 4, 1, 2, 1, 8, ...
#pragma once

#include "division.hpp"

namespace constboard::knights::detail::blocks {

inline constexpr int largest_block = 11 * 11;

// Up to 3 x 13, some pairs of ends have no path and no theorem to say so. A larger block is soon abandoned.
inline constexpr int largest_exhausted_block = 3 * 13;

// Joining. A corner has only two moves, so a path through a block nearly always has the link from a corner to the
// square `a` below. Replace that link with a detour, which goes from the corner to `x`, through every square of the
// rectangle beyond, and from `y` back to `a`:
//
//     . . c | . .
//     . . . | . .
//     . a . | x .
//     . . . | y .
//
// `x` and `y` lie side by side, so they have opposite colours, as the ends of a path through an even area must.
struct hook {
    int after = -1;  // the detour follows this step of the block's path; -1 if there is no place for it
    side edge = right;
    square from;
    square to;

    friend constexpr bool operator<(const hook& a, const hook& b) { return a.after < b.after; }
};

// The answer to a request. Across a large board the same few come up again and again, and are then only copied.
struct solved_block {
    request wanted;
    hook hooks[side_count]{};  // one for each detour, in the order in which the path meets them
    int hook_count = 0;
    int length = 0;
    int path[largest_block]{};  // in cells of the board, from the block's first square
};

// Its own `path` is in cells of the block.
class block_search : public solved_block {
public:
    constexpr bool done() const { return depth_ == 0 || found_; }
    constexpr bool found() const { return found_; }

    // Once it is found.
    constexpr solved_block solution(int board_cols) const {
        solved_block solved = *this;
        for (int k = 0; k < length; ++k) solved.path[k] += path[k] / wanted.cols * (board_cols - wanted.cols);
        return solved;
    }

    constexpr work begin(const request& asked, int seed) {
        wanted = asked;
        length = asked.area().strand_length();
        random_ = random_generator(static_cast<std::uint64_t>(seed));
        runs_ = 0;
        found_ = false;
        survey();
        return work_per_survey * static_cast<work>(area()) + begin_run(seed != 0);
    }

    constexpr work step() {
        work used = 0;
        for (; used < step_work && depth_ != 0; used += work_per_move) {
            if (depth_ == length) return used + judge();
            if (next_ == once_visited) {
                retreat();
            } else if (visits_left_-- > 0) {
                visit(next_ % per_tie);
            } else if (runs_ < most_runs || area() <= largest_exhausted_block) {
                return used + begin_run(true);
            } else {
                depth_ = 0;
            }
        }
        return used;
    }

private:
    static constexpr work work_per_survey = 4;
    static constexpr work work_per_move = 3;
    static constexpr int most_runs = 64;
    static constexpr int visits_per_square = 3;

    // A square's rank is one number, so that comparing is cheap: its exits, then its tie-break, then the cell itself.
    // The knight prefers the least.
    static constexpr int per_tie = 1 << 7;
    static constexpr int per_exit = 1 << 17;
    static constexpr int urgent = 2 * per_exit;  // a square of lesser rank must come next
    static constexpr int once_visited = 16 * per_exit;

    // In a tie-break, distance from the end counts in sixteenths, and shaking is worth up to 8 squares of it.
    static constexpr int per_distance = 16;
    static constexpr int shaking = 8 * per_distance;
    static constexpr int farthest = 32;

    constexpr int area() const { return wanted.rows * wanted.cols; }
    constexpr int cell_of(square at) const { return at.row * wanted.cols + at.col; }

    constexpr void survey() {
        const rectangle block = wanted.area();
        const bool has_two_strands = block.has_two_strands();
        const int last_colour = (colour_of(wanted.from) + length - 1) % 2;
        for (int move = 0; move < move_count; ++move) strides_[move] = stride_of(move, block.cols);
        for (int cell = 0; cell < block.rows * block.cols; ++cell) {
            const square at{cell / block.cols, cell % block.cols};
            moves_[cell] = moves_within(at, block.rows, block.cols);
            may_end_[cell] = (at.row + at.col) % 2 == last_colour && may_end_on(at);
            for (mask rest = has_two_strands ? moves_[cell] : 0; rest != 0; rest &= rest - 1) {
                const int move = lowest_index(rest);
                if (block.strand_of(after_move(at, move)) != block.strand_of(at)) moves_[cell] ^= bit(move);
            }
            if (has_two_strands && block.strand_of(at) != block.strand_of(wanted.from)) may_end_[cell] = false;
        }
    }

    constexpr bool may_end_on(square at) const {
        switch (wanted.ends) {
            case ending::at_square: return at == wanted.to;
            case ending::next_to_start: return is_move(at, wanted.from);
            case ending::at_side:
                return at == wanted.area().beside(wanted.exit, wanted.exit < below ? at.row : at.col, 0);
            default: return true;
        }
    }

    // Roughly where the path should end.
    constexpr square goal() const {
        const rectangle block = wanted.area();
        switch (wanted.ends) {
            case ending::at_square: return wanted.to;
            case ending::next_to_start: return wanted.from;
            case ending::at_side: return block.beside(wanted.exit, block.length_of(wanted.exit) / 2, 0);
            default: return {block.rows / 2, block.cols / 2};
        }
    }

    constexpr work begin_run(bool shaken) {
        const square end = goal();
        const int cells = area();
        ends_left_ = 0;
        for (int cell = 0; cell < cells; ++cell) {
            const int distance =
                distance_between(cell / wanted.cols, end.row) + distance_between(cell % wanted.cols, end.col);
            const int tie = (farthest - distance) * per_distance + (shaken ? random_.below(shaking) : 0);
            const int way_out = may_end_[cell] ? 1 : 0;
            rank_[cell] = (bit_count(moves_[cell]) + way_out) * per_exit + tie * per_tie + cell;
            ends_left_ += way_out;
        }
        ++runs_;
        visits_left_ = (visits_per_square * length) << lowest_index(static_cast<mask>(runs_));
        depth_ = 0;
        visit(cell_of(wanted.from));
        // Two corners cannot both be linked to the finish. The search would find that out last of all.
        if (wanted.ends == ending::at_square && corners_linked_to(end, wanted.rows, wanted.cols, wanted.from) > 1)
            next_ = once_visited;
        return 2 * static_cast<work>(cells);
    }

    constexpr void visit(int cell) {
        path[depth_++] = cell;
        rank_[cell] += once_visited;
        if (may_end_[cell]) --ends_left_;
        int least = once_visited;
        int urgency = 0;  // 1 for each neighbour with one exit left, 2 for each with none
        for (mask rest = moves_[cell]; rest != 0; rest &= rest - 1) {
            const int rank = rank_[cell + strides_[CONSTBOARD_DETAIL_LOWEST_INDEX(rest)]] -= per_exit;
            if (rank < least) least = rank;
            if (rank < urgent) urgency += 2 - rank / per_exit;
        }
        next_ = urgency > 1 || ends_left_ == 0 ? once_visited : least;
    }

    // The ranks are then as they were before the visit, so the next choice is the least rank after this one.
    constexpr void retreat() {
        const int cell = path[--depth_];
        const int tried = rank_[cell] -= once_visited;
        if (may_end_[cell]) ++ends_left_;
        for (mask rest = moves_[cell]; rest != 0; rest &= rest - 1)
            rank_[cell + strides_[lowest_index(rest)]] += per_exit;
        next_ = once_visited;
        if (depth_ == 0 || tried < urgent) return;
        for (mask rest = moves_[path[depth_ - 1]]; rest != 0; rest &= rest - 1) {
            const int rank = rank_[path[depth_ - 1] + strides_[lowest_index(rest)]];
            if (rank > tried && rank < next_) next_ = rank;
        }
    }

    // At one of a side's two corners, if the path has the link for it.
    constexpr hook hook_at_corner(side edge, bool far_corner) const {
        const int span = wanted.area().length_of(edge);
        const auto at = [&](int along, int depth) {
            return wanted.area().beside(edge, far_corner ? span - 1 - along : along, depth);
        };
        const int corner = cell_of(at(0, 0));
        const int partner = cell_of(at(2, 1));
        const square past_partner = at(span == 3 ? 1 : 3, -1);  // a side of 3 has room only on the other hand
        const int links = wanted.ends == ending::next_to_start ? length : length - 1;
        for (int step = 0; step < links; ++step) {
            const int next = path[(step + 1) % length];
            if (path[step] == corner && next == partner) return {step, edge, at(2, -1), past_partner};
            if (path[step] == partner && next == corner) return {step, edge, past_partner, at(2, -1)};
        }
        return {};
    }

    // A side has no hook only if there is an end of the path in each of its corners.
    constexpr work judge() {
        found_ = may_end_[path[length - 1]];
        hook_count = 0;
        for (const side edge : all_sides) {
            if (!found_ || !has_bit(wanted.detours, edge)) continue;
            hook detour = hook_at_corner(edge, false);
            if (detour.after < 0) detour = hook_at_corner(edge, true);
            found_ = detour.after >= 0;
            insert_in_order(hooks, hook_count, detour);
        }
        if (!found_) retreat();
        return 1 + static_cast<work>(length * bit_count(wanted.detours));
    }

    int strides_[move_count]{};
    mask moves_[largest_block]{};
    bool may_end_[largest_block]{};
    int rank_[largest_block]{};

    random_generator random_;
    bool found_ = false;
    int runs_ = 0;
    int visits_left_ = 0;
    int ends_left_ = 0;
    int depth_ = 0;
    int next_ = 0;  // the rank of the square to visit next, or `once_visited` if there is none
};

}  // namespace constboard::knights::detail::blocks
