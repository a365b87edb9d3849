// The number of classes of solutions, from the number of solutions.
//
// By Burnside's lemma, the classes number the average, over the puzzle's symmetries, of the solutions that each leaves
// unchanged. On a board larger than 1 x 1 no reflection leaves one unchanged: a queen and its image would attack each
// other. So only the turns need a search, and it is a short one, since each queen placed brings its opposite with it.
#pragma once

#include "../../search/backtracking.hpp"
#include "../methods/constraints.hpp"
#include "diagonals.hpp"

namespace constboard::queens::detail {

// The top half of a solution that a half turn leaves unchanged, as a model. A choice is the next row's column.
struct half_turn_model {
    static constexpr int max_depth = largest_counted_size / 2;
    static constexpr work work_per_node = 2;

    constexpr bool complete() const { return 2 * row >= last; }
    constexpr mask choices() const { return columns & ~(barred[row] | falling >> (last - row) | rising >> row); }

    constexpr half_turn_model after(int col) const {
        half_turn_model next = *this;
        const int opposite = last - col;
        next.columns ^= mask{1} << col | mask{1} << opposite;
        next.falling |= mask{1} << (last + col - row) | mask{1} << (opposite + row);
        next.rising |= mask{1} << (col + row) | mask{1} << (last + opposite - row);
        next.column_in[next.row++] = static_cast<std::uint8_t>(col);
        return next;
    }

    constexpr bool survives_quarter_turn() const {
        for (int top = 0; top < row; ++top) {
            const int image = column_in[top];
            if ((image < row ? column_in[image] : last - column_in[last - image]) != last - top) return false;
        }
        return true;
    }

    int last = 0;
    mask columns = 0;  // the free ones
    mask falling = 0;  // by col - row + last
    mask rising = 0;   // by col + row
    column_set barred[max_depth]{};
    std::uint8_t column_in[max_depth]{};
    int row = 0;
};

// Makes a counter of classes from a counter of solutions, under the standard rules.
template <class Counter>
class class_counter {
public:
    constexpr class_counter(Counter solutions, const puzzle& problem)
        : solutions_(std::move(solutions)),
          mirrors_(detail::preserves(symmetry::mirror_left_right, problem) ? 2 : 1),
          has_quarter_turn_(detail::preserves(symmetry::quarter_turn, problem)),
          has_half_turn_(problem.size() > 1 && detail::preserves(symmetry::half_turn, problem)),
          half_turns_(root(problem)) {
        for (const symmetry how : all_symmetries) symmetries_ += detail::preserves(how, problem) ? 1U : 0U;
        if (problem.size() <= 1) symmetries_ = 1;
    }

    constexpr bool done() const { return solutions_.done() && (!has_half_turn_ || half_turns_.done()); }
    constexpr std::uint64_t total() const { return (solutions_.total() + unchanged_) / symmetries_; }

    constexpr work step() {
        if (!solutions_.done()) return solutions_.step();
        const work used = half_turns_.step();
        if (half_turns_.found())  // a quarter turn goes both ways
            unchanged_ += mirrors_ * (has_quarter_turn_ && half_turns_.answer().survives_quarter_turn() ? 3 : 1);
        return used;
    }

private:
    // A queen on a main diagonal would attack its opposite. On an odd board, one stands on the centre.
    constexpr half_turn_model root(const puzzle& problem) const {
        const int size = problem.size();
        const mask main_diagonal = bit(size) >> 1;
        const mask centre = size % 2 == 0 ? 0 : bit(size / 2);
        const auto open = open_squares<largest_counted_size>(problem);
        half_turn_model empty{size - 1, (centre & ~open.items[size / 2]) != 0 ? 0 : first_bits(size) ^ centre,
                              main_diagonal, main_diagonal};
        for (int row = 0; problem.is_constrained() && row < size / 2; ++row)
            empty.barred[row] = ~static_cast<column_set>(open.items[row]);
        if (mirrors_ == 2) empty.barred[0] |= ~column_set{0} << size / 2;
        return empty;
    }

    Counter solutions_;
    std::uint64_t mirrors_;  // 2 if only the left half of row 0 is searched
    bool has_quarter_turn_;
    bool has_half_turn_;
    backtracker<deferred<half_turn_model, Counter>> half_turns_;
    unsigned symmetries_ = 0;
    std::uint64_t unchanged_ = 0;  // by a turn, added up over the turns
};

}  // namespace constboard::queens::detail
