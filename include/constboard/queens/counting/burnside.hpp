// The number of classes of solutions, from the number of solutions.
//
// By Burnside's lemma, the classes number the average, over the puzzle's symmetries, of the solutions that each leaves
// unchanged. On a board larger than 1 x 1 no reflection leaves one unchanged: a queen and its image would attack each
// other. So only the turns need a search, and it is a short one, since each queen placed brings its opposite with it.
#pragma once

#include "../methods/constraints.hpp"
#include "diagonals.hpp"

namespace constboard::queens::detail {

// Makes a counter of classes from a counter of solutions, under the standard rules. Once that is done, it backtracks
// through the top halves of the solutions that a half turn leaves unchanged, a queen to a step.
template <class Counter>
class class_counter {
public:
    constexpr class_counter(Counter solutions, const puzzle& problem)
        : solutions_(std::move(solutions)),
          last_(problem.size() - 1),
          half_(problem.size() / 2),
          mirrors_(detail::preserves(symmetry::mirror_left_right, problem) ? 2 : 1),
          has_quarter_turn_(detail::preserves(symmetry::quarter_turn, problem)),
          open_(open_squares<largest_counted_size>(problem)) {
        for (const symmetry how : all_symmetries) symmetries_ += detail::preserves(how, problem) ? 1U : 0U;
        if (half_ == 0) symmetries_ = 1;
        if (mirrors_ == 2) open_.items[0] &= first_bits(half_);
        // On an odd board a queen stands on the centre. Any other on a main diagonal would attack her opposite.
        const mask centre = problem.size() % 2 == 0 ? 0 : bit(half_);
        if (half_ != 0 && detail::preserves(symmetry::half_turn, problem) && (centre & ~open_.items[half_]) == 0)
            go_down(centre, bit(last_), bit(last_));
    }

    constexpr bool done() const { return row_ < 0 && solutions_.done(); }
    constexpr std::uint64_t total() const { return (solutions_.total() + unchanged_) / symmetries_; }

    constexpr work step() {
        if (!solutions_.done()) return solutions_.step();
        level& here = levels_[row_];
        if (here.untried == 0) {
            --row_;
            return 1;
        }
        here.col = lowest_index(here.untried);
        here.untried &= here.untried - 1;
        if (const int opposite = last_ - here.col; row_ + 1 != half_) {
            go_down(here.columns | bit(here.col) | bit(opposite),
                    here.falling | bit(last_ + here.col - row_) | bit(opposite + row_),
                    here.rising | bit(here.col + row_) | bit(last_ + opposite - row_));
        } else {  // a quarter turn goes both ways
            unchanged_ += mirrors_ * (has_quarter_turn_ && survives_quarter_turn() ? 3 : 1);
        }
        return 3;
    }

private:
    // The lines that the queens above a row and their opposites have taken, and the row's own queen.
    struct level {
        mask columns;
        mask falling;  // by col - row + last
        mask rising;   // by col + row
        mask untried;
        int col;
    };

    constexpr void go_down(mask columns, mask falling, mask rising) {
        ++row_;
        const mask attacked = columns | falling >> (last_ - row_) | rising >> row_;
        levels_[row_] = {columns, falling, rising, open_.items[row_] & ~attacked, 0};
    }

    constexpr bool survives_quarter_turn() const {
        for (int top = 0; top < half_; ++top) {
            const int image = levels_[top].col;
            if ((image < half_ ? levels_[image].col : last_ - levels_[last_ - image].col) != last_ - top) return false;
        }
        return true;
    }

    Counter solutions_;
    int last_;
    int half_;
    std::uint64_t mirrors_;  // 2 if only the left half of row 0 is searched
    bool has_quarter_turn_;
    deferred<buffer<mask, search_extent(largest_counted_size)>, Counter> open_;
    level levels_[largest_counted_size / 2]{};
    int row_ = -1;
    unsigned symmetries_ = 0;
    std::uint64_t unchanged_ = 0;  // by a turn, added up over the turns
};

}  // namespace constboard::queens::detail
