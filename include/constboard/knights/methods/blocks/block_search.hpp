// Conquering: a path through one small block, from a given square to one of the squares where it may end.
//
// It is a depth-first search that tries the square with the fewest exits first, and then the one farthest from the end.
// Being allowed to end on a square counts as an exit, so every square needs one besides its way in. A neighbour of
// the knight that is down to one exit must therefore come next, and two such are a dead end.
//
// That usually goes straight through. When it does not, the mistake was made early, so the search begins again with its
// ties shaken, on an allowance that is now and then doubled: 1, 2, 1, 4, 1, 2, 1, 8, ...
#pragma once

#include "../../../graphs/normal_form.hpp"
#include "division.hpp"

namespace constboard::knights::detail::blocks {

inline constexpr int largest_block = 11 * 11;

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
    int offsets[largest_block]{};  // in cells of the board, from the block's first square
};

class block_search {
public:
    enum class state : std::uint8_t { idle, searching, found, exhausted, abandoned };

    constexpr state progress() const { return state_; }
    constexpr int length() const { return length_; }

    // Once it is found.
    constexpr solved_block solution(int board_cols) const {
        solved_block found{wanted_, {hooks_[0], hooks_[1], hooks_[2], hooks_[3]}, hook_count_, length_};
        const int cols = wanted_.cols;
        for (int k = 0; k < length_; ++k) found.offsets[k] = path_[k] / cols * board_cols + path_[k] % cols;
        return found;
    }

    // Unless it is to go `to_the_end`, the search abandons a block that takes too many runs.
    constexpr work begin(const request& wanted, int seed, bool to_the_end) {
        wanted_ = wanted;
        length_ = wanted.area().strand_length();
        random_ = random_generator(static_cast<std::uint64_t>(seed));
        runs_ = 0;
        to_the_end_ = to_the_end;
        state_ = state::searching;
        for (int cell = 0; cell < area(); ++cell) survey(cell);
        depth_ = 0;  // so that without a run the first step finds the search exhausted
        return work_per_survey * static_cast<work>(area()) + (is_finish_overbooked() ? 0 : begin_run(seed != 0));
    }

    constexpr work step() {
        work used = 0;
        for (; used < step_work && state_ == state::searching; used += work_per_move) {
            if (depth_ == length_) return used + judge();
            if (depth_ == 0) {
                state_ = state::exhausted;
            } else if (choices_left_[depth_ - 1] == 0) {
                retreat();
            } else if (visits_left_-- > 0) {
                visit(next_choice());
            } else if (to_the_end_ || runs_ < most_runs) {
                return used + begin_run(true);
            } else {
                state_ = state::abandoned;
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
    static constexpr int once_visited = 16 * per_exit;

    // In a tie-break, distance from the end counts in sixteenths, and shaking is worth up to 8 squares of it.
    static constexpr int per_distance = 16;
    static constexpr int shaking = 8 * per_distance;
    static constexpr int farthest = 32;

    constexpr int area() const { return wanted_.rows * wanted_.cols; }
    constexpr int cell_of(square at) const { return at.row * wanted_.cols + at.col; }

    constexpr void survey(int cell) {
        const int rows = wanted_.rows;
        const int cols = wanted_.cols;
        const rectangle block = wanted_.area();
        const square at{cell / cols, cell % cols};
        const bool has_two_strands = length_ != rows * cols;
        std::uint8_t count = 0;
        for (mask rest = moves_within(at, rows, cols); rest != 0; rest &= rest - 1) {
            const int move = lowest_index(rest);
            if (has_two_strands && block.strand_of(after_move(at, move)) != block.strand_of(at)) continue;
            neighbours_[cell][count++] = static_cast<std::uint8_t>(cell + stride_of(move, cols));
        }
        neighbour_count_[cell] = count;
        may_end_[cell] = may_end_on(at) && (!has_two_strands || block.strand_of(at) == block.strand_of(wanted_.from));
    }

    constexpr bool may_end_on(square at) const {
        if ((at.row + at.col) % 2 != (wanted_.from.row + wanted_.from.col + length_ - 1) % 2) return false;
        switch (wanted_.ends) {
            case ending::at_square: return at == wanted_.to;
            case ending::next_to_start: return is_move(at, wanted_.from);
            case ending::at_side:
                return at == wanted_.area().beside(wanted_.exit, wanted_.exit < below ? at.row : at.col, 0);
            default: return true;
        }
    }

    // A square with two moves needs both unless it is an end, and the finish can take only one. The search would find
    // that out last of all.
    constexpr bool is_finish_overbooked() const {
        if (wanted_.ends != ending::at_square) return false;
        const int finish = cell_of(wanted_.to);
        int claims = 0;
        for (int k = 0; k < neighbour_count_[finish]; ++k) {
            const int cell = neighbours_[finish][k];
            claims += neighbour_count_[cell] == 2 && cell != cell_of(wanted_.from) ? 1 : 0;
        }
        return claims > 1;
    }

    // Roughly where the path should end.
    constexpr square goal() const {
        const rectangle block = wanted_.area();
        switch (wanted_.ends) {
            case ending::at_square: return wanted_.to;
            case ending::next_to_start: return wanted_.from;
            case ending::at_side: return block.beside(wanted_.exit, block.length_of(wanted_.exit) / 2, 0);
            default: return {block.rows / 2, block.cols / 2};
        }
    }

    constexpr work begin_run(bool shaken) {
        const square end = goal();
        const int cells = area();
        ends_left_ = 0;
        for (int cell = 0; cell < cells; ++cell) {
            const int distance =
                distance_between(cell / wanted_.cols, end.row) + distance_between(cell % wanted_.cols, end.col);
            const int tie = (farthest - distance) * per_distance + (shaken ? random_.below(shaking) : 0);
            const int way_out = may_end_[cell] ? 1 : 0;
            rank_[cell] = (neighbour_count_[cell] + way_out) * per_exit + tie * per_tie + cell;
            ends_left_ += way_out;
        }
        ++runs_;
        visits_left_ = (visits_per_square * length_) << lowest_index(static_cast<mask>(runs_));
        depth_ = 0;
        visit(cell_of(wanted_.from));
        return 2 * static_cast<work>(cells);
    }

    constexpr void visit(int cell) {
        rank_[cell] += once_visited;
        if (may_end_[cell]) --ends_left_;
        int choices = 0;
        int urgency = 0;  // 1 for each neighbour with one exit left, 2 for each with none
        for (int k = 0; k < neighbour_count_[cell]; ++k) {
            const int rank = rank_[neighbours_[cell][k]] -= per_exit;
            choices += rank < once_visited ? 1 : 0;
            urgency += rank < 2 * per_exit ? 2 - rank / per_exit : 0;
        }
        const bool is_dead_end = urgency > 1 || ends_left_ == 0;
        choices_left_[depth_] = static_cast<std::uint8_t>(is_dead_end ? 0 : urgency == 1 ? 1 : choices);
        last_tried_[depth_] = -1;
        path_[depth_++] = static_cast<std::uint8_t>(cell);
    }

    constexpr void retreat() {
        const int cell = path_[--depth_];
        rank_[cell] -= once_visited;
        if (may_end_[cell]) ++ends_left_;
        for (int k = 0; k < neighbour_count_[cell]; ++k) rank_[neighbours_[cell][k]] += per_exit;
    }

    // The neighbour of least rank after the one tried last.
    constexpr int next_choice() {
        const int depth = depth_ - 1;
        const int cell = path_[depth];
        int best = once_visited;
        for (int k = 0; k < neighbour_count_[cell]; ++k) {
            const int rank = rank_[neighbours_[cell][k]];
            best = rank > last_tried_[depth] && rank < best ? rank : best;
        }
        last_tried_[depth] = best;
        --choices_left_[depth];
        return best % per_tie;
    }

    // The hook at one of a side's two corners, if the path has the link for it.
    constexpr hook hook_at_corner(side edge, bool far_corner) const {
        const int span = wanted_.area().length_of(edge);
        const auto at = [&](int along, int depth) {
            return wanted_.area().beside(edge, far_corner ? span - 1 - along : along, depth);
        };
        const int corner = cell_of(at(0, 0));
        const int partner = cell_of(at(2, 1));
        const square past_corner = at(2, -1);
        const square past_partner = at(span == 3 ? 1 : 3, -1);  // a side of 3 has room only on the other hand

        const int links = wanted_.ends == ending::next_to_start ? length_ : length_ - 1;
        for (int step = 0; step < links; ++step) {
            const int here = path_[step];
            const int next = path_[(step + 1) % length_];
            if (here == corner && next == partner) return {step, edge, past_corner, past_partner};
            if (here == partner && next == corner) return {step, edge, past_partner, past_corner};
        }
        return {};
    }

    // False if some side has no hook, which takes an end of the path in each of its corners.
    constexpr bool find_hooks() {
        hook_count_ = 0;
        for (const side edge : all_sides) {
            if (!has_bit(wanted_.detours, edge)) continue;
            hook found = hook_at_corner(edge, false);
            if (found.after < 0) found = hook_at_corner(edge, true);
            if (found.after < 0) return false;
            insert_in_order(hooks_, hook_count_, found);
        }
        return true;
    }

    constexpr work judge() {
        if (may_end_[path_[length_ - 1]] && find_hooks()) {
            state_ = state::found;
        } else {
            retreat();
        }
        return 1 + static_cast<work>(length_ * bit_count(wanted_.detours));
    }

    request wanted_;
    int length_ = 0;
    std::uint8_t neighbours_[largest_block][move_count]{};
    std::uint8_t neighbour_count_[largest_block]{};
    bool may_end_[largest_block]{};

    state state_ = state::idle;
    random_generator random_;
    bool to_the_end_ = false;
    int runs_ = 0;
    int visits_left_ = 0;
    int ends_left_ = 0;
    int rank_[largest_block]{};

    hook hooks_[side_count]{};
    int hook_count_ = 0;
    int depth_ = 0;
    std::uint8_t path_[largest_block]{};  // by step, as are the next two
    std::uint8_t choices_left_[largest_block]{};
    int last_tried_[largest_block]{};
};

}  // namespace constboard::knights::detail::blocks
