// Warnsdorff's rule (1823): always move to the square with the fewest onward moves. The squares that are hardest to
// reach are visited while they still can be, and the easy ones are left for last. The knight never steps back, so the
// time is linear, and a dead end proves nothing.
//
// A required last square is kept closed until the end. A closed tour keeps the greatest neighbour of its start for
// that, and so comes out written towards the lesser one.
#pragma once

#include "../../graphs/walk.hpp"
#include "../types/knight_graph.hpp"

namespace constboard::knights {

// How to choose among squares with equally few onward moves. What is still tied after that goes as with `first`.
enum class tie_break : std::uint8_t {
    first,            // the first move clockwise, from two up and one right
    pohl,             // after Pohl, the rule again, one move deeper: the square with the most hemmed-in neighbour
    squirrel_cull,    // an order that changes along the way, made for square boards from {0, 0}
    far_from_centre,  // the square farthest from the centre of the board
    pohl_sum,         // as in Pohl's paper (1967): the square whose neighbours have the fewest moves in all
};

constexpr void print_to(auto& out, tie_break value) {
    out.append_name(value, "first pohl squirrel_cull far_from_centre pohl_sum");
}

namespace detail {

// An order is a number whose digits are moves, counted from 1 clockwise, starting with two up and one right.
inline constexpr int clockwise_order = 12345678;

// The move of a set, which is not empty, that comes first in an order.
constexpr int first_in_order(mask moves, int order) {
    constexpr int move_of_digit[] = {0, 1, 3, 5, 7, 6, 4, 2, 0};
    int place = 10'000'000;
    while (!has_bit(moves, move_of_digit[order / place % 10])) place /= 10;
    return move_of_digit[order / place % 10];
}

// The tie-break of Douglas Squirrel and Paul Cull (1996), for n x n from the top left corner. Ties go to the earliest
// move in an order of preference, and the order changes as the knight reaches certain squares. The orders and the
// squares are theirs, and depend only on n modulo 8 (or 16): the knight then sweeps every board of a class alike.
struct squirrel_cull_orders {
    // Rows and columns count from 1, as published. The last leg has no end.
    struct leg {
        int order = 0;
        int until_row = 0;
        int until_col = 0;
    };

    constexpr void arrive(square at) {
        if (legs[now].until_row == at.row + 1 && legs[now].until_col == at.col + 1) ++now;
    }

    leg legs[6];
    int now = 0;
};

// clang-format off
constexpr squirrel_cull_orders orders_for(int n) {
    switch (n % 8) {
        case 0: return {{{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51867342, n - 8, 1}, {51342678, 7, n - 3},
                         {21435678}}};
        case 1: return {{{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51324678, n - 6, (n + 9) / 2}, {32481765}}};
        case 2: return {{{34261578, 6, 1}, {87642135, 3, 1}, {54132678, n - 15, 4}, {52431678, 10, n - 2},
                         {85647123, 5, (n - 6) / 2}, {15746823}}};
        case 3: return {{{34625718, n - 1, n - 2}, {42681357, n - 6, n}, {86512347, 2, 5}, {51867342, n - 10, 3},
                         {61825437, (n + 1) / 2, n - 2}, {71642538}}};
        case 4: return {{{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51867342, n - 8, 1}, {51342678, 10, n - 5},
                         {86753421, 13, (n + 2) / 2}, {78563421}}};
        case 5: return {{{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51324678, n - 2, (n - n % 16) / 2},
                         {15234678}}};
        case 6: return {{{34261578, 6, 1}, {87642135, 3, 1}, {54132678, n - 10, 1}, {52431678, 10, n - 2},
                         {85647123, 3, (n + 8) / 2}, {12453678}}};
        default: return {{{34625718, n - 1, n - 2}, {42681357, n - 6, n}, {86512347, 2, 5}, {51867342, n - 6, 3},
                          {61825437, (n + 1) / 2, n - 2}, {61357284}}};
    }
}
// clang-format on

template <class Tour>
class greedy_walk : public solver<Tour> {
public:
    constexpr greedy_walk(const puzzle& problem, tie_break ties)
        : solver<Tour>(Tour(problem)), board_(problem, true), ties_(ties) {
        require(ties <= tie_break::pohl_sum, "warnsdorff::ties must be one of the values of tie_break");
        if (const char* reason = beyond_simple_methods(problem)) this->give_up(reason);
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!board_.is_filled()) return board_.fill();
        if (knight_ == no_vertex) return set_out(observe);
        const work work_per_move = ties_ == tie_break::pohl || ties_ == tie_break::pohl_sum ? 32 : 12;
        work used = 0;
        for (; used < step_work && !this->done(); used += work_per_move) move_on(observe);
        return used;
    }

private:
    static constexpr const char* dead_end = "Warnsdorff's rule led the knight into a dead end";

    constexpr work set_out(auto observe) {
        ends_ = ends_from(board_, 0);
        const auto [anchor, goal, backwards] = ends_;
        if (anchor == no_vertex || !board_.contains(anchor) || (goal != no_vertex && !board_.contains(goal))) {
            this->give_up("the knight has no square to start from, or none to finish on");
            return work_to_choose_ends(board_);
        }
        if (mask ways_home = board_.ports.items[anchor]; board_.is_closed && goal == no_vertex && ways_home != 0) {
            while (!backwards && bit_count(ways_home) > 1) ways_home &= ways_home - 1;
            ends_.goal = board_.neighbour(anchor, lowest_index(ways_home));
        }
        if (ends_.goal != no_vertex) board_.toggle(ends_.goal);
        visit(anchor, observe);
        return work_to_choose_ends(board_);
    }

    constexpr void move_on(auto observe) {
        if (left_ == 0) return has_right_ends() ? this->succeed() : this->give_up(dead_end);
        if (const mask tied = board_.fewest_onward(knight_); tied != 0) {
            return visit(board_.neighbour(knight_, break_tie(tied)), observe);
        }
        const bool can_finish = left_ == 1 && ends_.goal != no_vertex && board_.are_adjacent(knight_, ends_.goal);
        return can_finish ? visit(ends_.goal, observe) : this->give_up(dead_end);
    }

    constexpr int break_tie(mask tied) const {
        switch (ties_) {
            case tie_break::first: break;
            case tie_break::pohl:
            case tie_break::pohl_sum:
                tied = board_.cheapest(knight_, tied, [this](int to) { return moves_after(to); });
                break;
            case tie_break::squirrel_cull: return first_in_order(tied, orders_.legs[orders_.now].order);
            case tie_break::far_from_centre:
                tied = board_.cheapest(knight_, tied, [this](int to) { return -from_centre(to); });
                break;
        }
        return first_in_order(tied, clockwise_order);
    }

    // Doubled, and squared.
    constexpr std::int64_t from_centre(int cell) const {
        const std::int64_t down = 2 * (cell / board_.columns) + 1 - board_.problem.height;
        const std::int64_t across = 2 * (cell % board_.columns) + 1 - board_.columns;
        return down * down + across * across;
    }

    constexpr int moves_after(int cell) const {
        int least = move_count;
        int sum = 0;
        for (mask rest = board_.open_ports(cell); rest != 0; rest &= rest - 1) {
            const int moves = bit_count(board_.open_ports(board_.neighbour(cell, lowest_index(rest))));
            least = lesser(least, moves);
            sum += moves;
        }
        return ties_ == tie_break::pohl ? least : sum;
    }

    constexpr void visit(int cell, [[maybe_unused]] auto observe) {
        const int place = ends_.backwards ? left_ - 1 : board_.length - left_;
        this->answer_.cells.items[place] = static_cast<typename Tour::stored_type>(cell);
        --left_;
        knight_ = cell;
        board_.toggle(cell);
        if (ties_ == tie_break::squirrel_cull) orders_.arrive(board_.square_of(cell));
        if constexpr (is_watching<decltype(observe)>) observe(event{event_kind::placed, board_.square_of(cell)});
    }

    constexpr bool has_right_ends() const {
        const puzzle& problem = board_.problem;
        if (is_given(problem.last) && problem.last != this->answer_.back()) return false;
        return !problem.is_closed() || this->answer_.is_closed();
    }

    walk_graph<knight_graph<Tour>> board_;
    squirrel_cull_orders orders_ = orders_for(board_.problem.height);
    tie_break ties_;
    path_ends ends_;
    int left_ = board_.length;
    int knight_ = no_vertex;
};

}  // namespace detail

struct warnsdorff {
    tie_break ties = tie_break::far_from_centre;

    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        return detail::greedy_walk<Tour>(problem, ties);
    }

    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 6); }

    friend constexpr void print_to(auto& out, const warnsdorff& self) {
        out.append_record("warnsdorff", ".ties", self.ties);
    }
};

}  // namespace constboard::knights
