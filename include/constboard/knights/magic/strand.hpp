// The strand of a mirrored tour (mirrors.hpp): a path from one detour to the other through every free cell of the
// quarter, which evens out the columns and, if asked, the diagonals. It is found by backtracking in Warnsdorff's order.
// Many brief attempts do better than one long one, which would spend its time under an early mistake.
#pragma once

#include "../../support/random.hpp"
#include "mirrors.hpp"

namespace constboard::knights::detail::magic {

template <std::int64_t Quarter>
class strand_search {
public:
    constexpr strand_search(const mirrored_board& mirrored, bool with_diagonals)
        : board_(mirrored), with_diagonals_(with_diagonals), cells_(mirrored.quarter()), steps_(mirrored.quarter()) {}

    constexpr bool found() const { return found_; }
    constexpr bool done() const { return found_ || number_ < first_number_ || moves_left_ == 0; }

    // Calls `put(square, number)` for the strand that was found, and its three images.
    constexpr void number(auto put) const {
        const int half = 2 * board_.quarter();
        for (int step = first_number_ + 1; step < goal_number_; ++step) {
            const square at = steps_.items[step].at;
            put(at, step);
            put(board_.upside_down(at), half + 1 - step);
            put(board_.upside_down(board_.sideways(at)), half + step);
            put(board_.sideways(at), 2 * half + 1 - step);
        }
    }

    // Starts afresh, between two detours that share no cell. The search is done at once if parity forbids a strand.
    constexpr void begin(const detour& half_detour, const detour& quarter_detour) {
        const int quarter = board_.quarter();
        number_ = first_number_ = half_detour.reach;
        goal_number_ = quarter + 1 - quarter_detour.reach;
        steps_.items[number_] = {board_.upside_down(half_detour.path[0]), 0};
        goal_ = quarter_detour.path[0];
        moves_left_ = 50 * moves_per_attempt_;

        for (int index = 0; index < quarter; ++index) cells_.items[index] = {true, 0};
        for (int col = 0; col < board_.cols / 2; ++col) columns_[col] = {};
        diagonal_ = {};
        const auto put = [&](square at, int number) {
            const int excess = 2 * number - (4 * quarter + 1);
            if (board_.side_of(at) > 0) columns_[at.col].excess += excess;
            if (at.row == at.col) diagonal_.excess += excess;
            cells_.items[board_.cell_of(at)].is_free = false;
        };
        half_detour.number(board_, put);
        quarter_detour.number(board_, put);
        diagonal_.excess /= 2;
        for (int col = 0; col < board_.cols / 2; ++col) columns_[col].excess /= 4 * quarter;

        for (int index = 0; index < quarter; ++index) {
            if (!cells_.items[index].is_free) continue;
            const square at = board_.square_of(index);
            count_exits_to(at, 1);
            ++columns_[at.col].free_cells;
            if (at.row == at.col) ++diagonal_.free_cells;
        }
        count_exits_to(goal_, 1);
        if (!parities_agree()) --number_;
    }

    constexpr work step() {
        work used = 0;
        do {
            advance();
            used += 16;
        } while (--moves_left_ % moves_per_attempt_ != 0 && used < 2000 && !done());
        if (moves_left_ % moves_per_attempt_ != 0 || done()) return used;
        while (number_ != first_number_) step_back();  // for another attempt, which will break its ties differently
        steps_.items[number_].tried = 0;
        return used + 5 * static_cast<work>(board_.quarter());
    }

private:
    struct cell_state {
        bool is_free;
        int exits;  // to free cells and to the goal
    };

    struct footprint {
        square at;
        unsigned tried;
    };

    struct line_state {
        int excess;  // over its share. A column's is in units of 2q: a visit takes one, a visit to its mirror adds one
        int free_cells;
    };

    // Every visit changes a column's excess by one. A visit to a diagonal changes its excess by 1 modulo 4 if the odd
    // numbers lie on the main diagonal, and by 3 if not.
    constexpr bool parities_agree() const {
        for (int col = 0; col < board_.cols / 2; ++col) {
            if ((columns_[col].excess + columns_[col].free_cells) % 2 != 0) return false;
        }
        const int change = (colour_of(goal_) + goal_number_) % 2 == 1 ? 1 : 3;
        return !with_diagonals_ || (diagonal_.excess + change * diagonal_.free_cells) % 4 == 0;
    }

    // Takes the best move not yet tried from the strand's end, or else steps back.
    constexpr void advance() {
        footprint& last = steps_.items[number_];
        const bool is_full = number_ + 1 == goal_number_;
        found_ = is_full && is_move(last.at, goal_);
        if (found_) return;
        const int move = is_full ? move_count : best_move(last);
        if (move == move_count) return step_back();
        last.tried |= 1U << move;
        const square to = after_move(last.at, move);
        steps_.items[++number_] = {to, 0};
        record(to, 1);
        if (!can_finish()) step_back();
    }

    constexpr int best_move(const footprint& last) {
        int best = move_count;
        int least_cost = INT_MAX;
        int dead_ends = 0;
        for (int move = 0; move < move_count; ++move) {
            const square to = after_move(last.at, move);
            if (!board_.contains(to) || !cells_.items[board_.cell_of(to)].is_free) continue;
            // A cell with one exit must be entered now or never.
            const bool is_forced = cells_.items[board_.cell_of(to)].exits < 2;
            const bool is_open = (last.tried >> move & 1) == 0 && can_even_out(to);
            if (is_forced && (!is_open || ++dead_ends > 1)) return move_count;
            const int cost = !is_open ? INT_MAX : is_forced ? INT_MIN : cost_of(to);
            if (cost < least_cost) {
                best = move;
                least_cost = cost;
            }
        }
        return best;
    }

    constexpr bool can_even_out(square to) const {
        const line_state& line = columns_[board_.folded_col(to)];
        return distance_between(line.excess, board_.side_of(to)) < line.free_cells;
    }

    // Few exits matter most. Then come outer columns, which are the hardest to even out since they lie farthest from
    // their mirror columns, and then moves that lessen an excess.
    constexpr int cost_of(square to) {
        const int col = board_.folded_col(to);
        const bool lessens_excess = columns_[col].excess * board_.side_of(to) > 0;
        return 16 * cells_.items[board_.cell_of(to)].exits + 6 * col - (lessens_excess ? 6 : 0) + noise_.below(16);
    }

    constexpr bool can_finish() const {
        if (cells_.items[board_.cell_of(goal_)].exits == 0 && number_ + 1 != goal_number_) return false;
        const int most_change = diagonal_.free_cells * (diagonal_weight() - diagonal_.free_cells - 1);
        return !with_diagonals_ || distance_between(diagonal_.excess, 0) <= most_change;
    }

    // How far below their share a step and its half-turn image are. The other two images are as far above.
    constexpr int diagonal_weight() const { return 2 * board_.quarter() + 1 - 2 * number_; }

    constexpr void step_back() {
        if (number_ != first_number_) record(steps_.items[number_].at, -1);
        --number_;
    }

    constexpr void record(square at, int sign) {
        cells_.items[board_.cell_of(at)].is_free = sign < 0;
        count_exits_to(at, -sign);
        line_state& line = columns_[board_.folded_col(at)];
        line.excess -= sign * board_.side_of(at);
        line.free_cells -= sign;
        if (board_.folded_row(at) != board_.folded_col(at)) return;
        diagonal_.excess += (at.row == at.col ? -sign : sign) * diagonal_weight();
        diagonal_.free_cells -= sign;
    }

    constexpr void count_exits_to(square at, int change) {
        for (int move = 0; move < move_count; ++move) {
            const square from = after_move(at, move);
            if (board_.contains(from)) cells_.items[board_.cell_of(from)].exits += change;
        }
    }

    mirrored_board board_;
    bool with_diagonals_;
    buffer<cell_state, Quarter> cells_;
    buffer<footprint, Quarter> steps_;
    line_state columns_[mirrored_board::longest_side / 2]{};
    line_state diagonal_{};

    int number_ = 0;
    int first_number_ = 0;
    int goal_number_ = 0;
    square goal_;
    bool found_ = false;
    random_generator noise_;
    // On the smallest boards one attempt is then enough to try every strand, and is not repeated.
    int moves_per_attempt_ = greater(8 * board_.quarter(), 4000);
    int moves_left_ = 0;
};

}  // namespace constboard::knights::detail::magic
