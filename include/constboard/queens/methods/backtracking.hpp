// Backtracking: put a queen on the first safe square of each row in turn, and when a row has none, move the last queen
// on. It meets every solution, in lexicographic order.
//
// Three masks say which squares of a row are attacked: down a column, and along each diagonal. The diagonal masks shift
// by one column from row to row. It is the textbook's recursion, which the evaluators run far faster than a stack.
// To pause, each call notes where it was as it returns; the next step takes up those frames from the deepest.
//
// Other rules do not fit three masks, so each row has an attack_map, and all that it attacks goes in the first.
#pragma once

#include "../types/placement.hpp"
#include "constraints.hpp"

namespace constboard::queens {
namespace detail {

template <class Placement>
class row_by_row_search {
public:
    // Done from the start on a board that is too wide for a mask: `outcome_if_none` tells that from a proof.
    constexpr explicit row_by_row_search(const puzzle& problem) : problem_(problem) {
        if (size_ > mask_width) return;
        open_ = open_squares<Placement::extent>(problem);
        answer_ = Placement(problem);
        row_ = 0;
    }

    constexpr bool done() const { return row_ < 0; }
    constexpr bool found() const { return found_; }
    constexpr const Placement& answer() const { return answer_; }

    constexpr work step(unobserved /*nobody*/ = {}) { return is_standard_ ? resume<true>() : resume<false>(); }
    constexpr work step(auto observe) { return is_standard_ ? resume<true>(observe) : resume<false>(observe); }

private:
    // What the queens above leave of one row.
    struct frame {
        mask tried;
        mask columns;
        mask rightward;
        mask leftward;
    };

    static constexpr std::int64_t depth = search_extent(Placement::extent);

    // The observer is a pack of one or none, since even an empty argument costs the evaluators something at each node.
    template <bool Standard>
    constexpr work resume(auto... observe) {
        constexpr int nodes_per_step = Standard ? 256 : 64;
        if (exchange_for(found_, false)) {  // the row below the board has nothing to try
            (report(size_, 0, observe), ...);
            --row_;
        }
        int nodes_left = nodes_per_step;
        for (int row = row_; row >= 0; --row) {
            const frame from = frames_.items[row];
            const mask open = exchange_for(open_.items[row], open_.items[row] & ~from.tried);
            nodes_left = place<Standard>(row, from.columns, from.rightward, from.leftward, nodes_left, observe...);
            open_.items[row] = open;
            if (nodes_left <= 0) break;
        }
        if (nodes_left > 0) row_ = -1;
        const int used = nodes_per_step - distance_between(nodes_left, 0) + (found_ ? size_ / 2 : 0) + 1;
        return static_cast<work>(used) * (Standard ? 1 : 1 + work_per_row(problem_, size_));
    }

    // Returns the nodes that the step has left: negated, if it has paused.
    template <bool Standard>
    constexpr int place(int row, mask columns, mask rightward, mask leftward, int nodes_left, auto... observe) {
        if (!nodes_left || row == size_) return pause(row, {0, columns, rightward, leftward}, nodes_left);
        for (mask free = open_.items[row] & ~(columns | rightward | leftward); free; free &= free - 1) {
            const mask queen = free & (0 - free);
            if constexpr (sizeof...(observe) != 0) report(row, queen, observe...);
            if constexpr (Standard)
                nodes_left = place<true>(row + 1, columns | queen, (rightward | queen) << 1, (leftward | queen) >> 1,
                                         nodes_left - 1, observe...);
            else
                nodes_left = place<false>(row + 1, attacked_below(row, queen), 0, 0, nodes_left - 1, observe...);
            if (nodes_left <= 0) {
                frames_.items[row] = {queen | (queen - 1), columns, rightward, leftward};
                write(row, queen);
                return nodes_left;
            }
        }
        if constexpr (sizeof...(observe) != 0) report(row, 0, observe...);
        return nodes_left;
    }

    constexpr mask attacked_below(int row, mask queen) {
        if (row + 1 == size_) return 0;
        attack_map& below = attacked_.items[row + 1] = attacked_.items[row];
        below.add(problem_, row, lowest_index(queen));
        return ~below.safe_among(problem_, row + 1, open_.items[row + 1]);
    }

    constexpr int pause(int row, const frame& here, int nodes_left) {
        found_ = row == size_;
        frames_.items[row_ = row] = here;
        return -nodes_left;
    }

    constexpr void write(int row, mask queen) {
        answer_.columns.items[row] = static_cast<typename Placement::stored_type>(lowest_index(queen));
    }

    // The masks skip attacked squares all at once. A learner wants to see each one refused.
    constexpr void report(int row, mask queen, auto observe) {
        const int chosen = queen == 0 ? size_ : lowest_index(queen);
        for (int col = first_unseen_column_; row < size_ && col < chosen; ++col)
            observe(event{event_kind::rejected, {row, col}, attacker_of({row, col})});
        if (queen != 0) {
            write(row, queen);
            observe(event{event_kind::placed, {row, chosen}});
            first_unseen_column_ = 0;
        } else if (row > 0) {
            observe(event{event_kind::taken_back, {row - 1, answer_[row - 1]}});
            first_unseen_column_ = answer_[row - 1] + 1;
        }
    }

    // The standard rule is spelled out, so that a step fits one expression.
    constexpr square attacker_of(square at) const {
        for (int row = 0; row < at.row; ++row) {
            const int across = at.col - static_cast<int>(answer_.columns.items[row]);
            if (is_standard_ ? across == 0 || across == at.row - row || across == row - at.row
                             : attack_between(problem_, {row, answer_[row]}, at) != fault::none)
                return {row, answer_[row]};
        }
        return at;
    }

    puzzle problem_;
    int size_ = problem_.size();
    bool is_standard_ = problem_.has_standard_rules();
    int row_ = -1;
    int first_unseen_column_ = 0;
    bool found_ = false;
    buffer<mask, depth> open_;
    buffer<frame, depth> frames_{lesser(size_, mask_width) + 1};
    buffer<attack_map, depth> attacked_{is_standard_ ? 0 : frames_.size()};
    Placement answer_;
};

}  // namespace detail

// Row by row, leftmost first, so it finds the least solution. Complete, on boards of up to 64 x 64.
struct backtracking {
    template <class Placement>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        const auto if_none = detail::outcome_if_none(problem, "backtracking takes boards of up to 64 x 64");
        return detail::first_of<detail::row_by_row_search<Placement>>(if_none, problem);
    }

    static constexpr work default_work(const puzzle& /*problem*/) { return 1'000'000'000; }

    friend constexpr void print_to(auto& out, const backtracking& /*self*/) { out.append_record("backtracking"); }
};

}  // namespace constboard::queens
