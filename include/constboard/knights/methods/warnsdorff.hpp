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
// This is the move of a set, which is not empty, that comes first in one.
constexpr int first_in_order(mask moves, int order) {
    constexpr int move_of_digit[] = {0, 1, 3, 5, 7, 6, 4, 2, 0};
    int place = 10'000'000;
    while (!has_bit(moves, move_of_digit[order / place % 10])) place /= 10;
    return move_of_digit[order / place % 10];
}

// A stretch of the walk with one order. Rows and columns count from 1, as published. The last leg has no end.
struct leg {
    int order = 12345678;
    int until_row = 0;
    int until_col = 0;
};

// The tie-break of Douglas Squirrel and Paul Cull (1996), for n x n from the top left corner. Ties go to the earliest
// move in an order of preference, and the order changes as the knight reaches certain squares. The orders and the
// squares are theirs, and depend only on n modulo 8 (or 16): the knight then sweeps every board of a class alike.
constexpr leg squirrel_cull_leg(int n, int index) {
    // clang-format off
    const leg legs[8][6] = {
        {{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51867342, n - 8, 1}, {51342678, 7, n - 3}, {21435678}},
        {{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51324678, n - 6, (n + 9) / 2}, {32481765}},
        {{34261578, 6, 1}, {87642135, 3, 1}, {54132678, n - 15, 4}, {52431678, 10, n - 2}, {85647123, 5, (n - 6) / 2},
         {15746823}},
        {{34625718, n - 1, n - 2}, {42681357, n - 6, n}, {86512347, 2, 5}, {51867342, n - 10, 3},
         {61825437, (n + 1) / 2, n - 2}, {71642538}},
        {{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51867342, n - 8, 1}, {51342678, 10, n - 5},
         {86753421, 13, (n + 2) / 2}, {78563421}},
        {{34261578, n - 1, n - 2}, {87642135, 2, 2}, {51324678, n - 2, (n - n % 16) / 2}, {15234678}},
        {{34261578, 6, 1}, {87642135, 3, 1}, {54132678, n - 10, 1}, {52431678, 10, n - 2}, {85647123, 3, (n + 8) / 2},
         {12453678}},
        {{34625718, n - 1, n - 2}, {42681357, n - 6, n}, {86512347, 2, 5}, {51867342, n - 6, 3},
         {61825437, (n + 1) / 2, n - 2}, {61357284}}};
    // clang-format on
    return legs[n % 8][index];
}

template <class Tour>
class greedy_walk : public solver<Tour> {
public:
    constexpr greedy_walk(const puzzle& problem, const outcome& known, tie_break ties)
        : board_(problem, known.state == status::solved), ties_(ties) {
        this->answer_ = board_.blank_answer();
        if (known.state != status::solved) this->finish(known);
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!board_.is_filled()) return board_.fill();
        if (knight_ == no_vertex) return set_out(observe);
        work used = 0;
        for (; used < step_work && !this->done(); used += looks_deeper() ? 32U : 12U) move_on(observe);
        return used;
    }

private:
    constexpr bool looks_deeper() const { return ties_ == tie_break::pohl || ties_ == tie_break::pohl_sum; }

    constexpr work set_out(auto observe) {
        ends_ = ends_from(board_, 0);
        if (mask ways = board_.ports.items[ends_.anchor]; board_.is_closed && ends_.goal == no_vertex && ways != 0) {
            while (!ends_.backwards && bit_count(ways) > 1) ways &= ways - 1;
            ends_.goal = board_.neighbour(ends_.anchor, lowest_index(ways));
        }
        if (ends_.goal != no_vertex) board_.toggle(ends_.goal);
        visit(ends_.anchor, observe);
        return work_to_choose_ends(board_);
    }

    constexpr void move_on(auto observe) {
        if (left_ == 0) {
            this->succeed();
        } else if (const mask tied = board_.fewest_onward(knight_); tied != 0) {
            visit(board_.neighbour(knight_, break_tie(tied)), observe);
        } else if (left_ == 1 && ends_.goal != no_vertex && board_.are_adjacent(knight_, ends_.goal)) {
            visit(ends_.goal, observe);
        } else {
            this->give_up("Warnsdorff's rule led the knight into a dead end");
        }
    }

    constexpr int break_tie(mask tied) const {
        if (ties_ == tie_break::far_from_centre) {
            tied = board_.cheapest(knight_, tied, [this](int to) { return -from_centre(to); });
        } else if (looks_deeper()) {
            tied = board_.cheapest(knight_, tied, [this](int to) { return moves_after(to); });
        }
        return bit_count(tied) == 1 ? lowest_index(tied) : first_in_order(tied, leg_.order);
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
        if (ties_ == tie_break::squirrel_cull &&
            board_.square_of(cell) == square{leg_.until_row - 1, leg_.until_col - 1})
            leg_ = squirrel_cull_leg(board_.problem.height, ++legs_done_);
        if constexpr (is_watching<decltype(observe)>) observe(event{event_kind::placed, board_.square_of(cell)});
    }

    walk_graph<knight_graph<Tour>> board_;
    tie_break ties_;
    leg leg_ = ties_ == tie_break::squirrel_cull ? squirrel_cull_leg(board_.problem.height, 0) : leg{};
    int legs_done_ = 0;
    path_ends ends_;
    int left_ = board_.length;
    int knight_ = no_vertex;
};

}  // namespace detail

struct warnsdorff {
    tie_break ties = tie_break::far_from_centre;

    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        detail::require(ties <= tie_break::pohl_sum, "warnsdorff::ties must be one of the values of tie_break");
        return detail::greedy_walk<Tour>(problem, detail::precheck(problem), ties);
    }

    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 6); }

    friend constexpr void print_to(auto& out, const warnsdorff& self) {
        out.append_record("warnsdorff", ".ties", self.ties);
    }
};

}  // namespace constboard::knights
