// Semi-magic tours of the chessboard, four squares at a time. A quarte is four consecutive numbers, 4j + 1 to 4j + 4,
// that lie in one 4 x 4 quadrant, one in each of its rows and columns: a square, a diamond, or Beverley's zigzag.
//
// A line then holds one number from each of the eight quartes in its half of the board, and its sum splits in two:
//   - the 4j are the same for all four lines of that half, so the j of each half must add up to 60;
//   - the 1 to 4 must add up to 20. Colours make four of them odd, so four must be early (1, 2) and four late (3, 4).
// Either condition goes wrong long before the sum itself would, which makes the search small. It is not complete:
// some semi-magic tours are not made of quartes.
//
// The search is recursive. To pause, it returns all the way and leaves its path, which the next step follows down.
#pragma once

#include "../../search/solver.hpp"
#include "../checks/tour_check.hpp"

namespace constboard::knights::detail::magic {

template <class Tour>
class quarte_search : public solver<Tour> {
public:
    // A tour read backwards is semi-magic too, so a given finish can serve as the start.
    constexpr explicit quarte_search(const puzzle& problem)
        : solver<Tour>(Tour(problem)), problem_(problem), backwards_(is_anchored_at_finish(problem)) {
        for (int cell = 0; cell < area; ++cell) {
            list_quartes({}, 0, cell);
            first_from_[cell + 1] = quarte_count_;
        }
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        const square start = backwards_ ? problem_.last : problem_.first;
        used_ = 0;
        if (try_quartes(0, is_given(start) ? bit(cell_of(problem_, start)) : one_octant, {}, observe))
            this->give_up("no semi-magic tour made of quartes meets the other conditions");
        return used_;
    }

private:
    static constexpr int side = 8;
    static constexpr int area = side * side;
    static constexpr mask top_half = 0xFFFF'FFFF;
    static constexpr mask left_half = 0x0F0F'0F0F'0F0F'0F0F;
    // A free start need only be tried in one eighth of the board. This is the eighth that meets a tour soonest.
    static constexpr mask one_octant = 0x1030'70F0;

    // How many early numbers, or how many late ones, each line holds: four bits for each row, then for each column.
    // A board's counts start at 3, so that a fifth sets a top bit.
    using line_counts = std::uint64_t;
    static constexpr line_counts overfull = 0x8888'8888'8888'8888;

    struct quarte {
        mask cells;
        line_counts early;
        line_counts late;
        int path[4];
        mask onwards;  // where the next may start
    };

    struct board {
        mask cells = 0;
        line_counts early = 0x3333'3333'3333'3333;
        line_counts late = early;
        int top_lacks = 60;
        int left_lacks = 60;
    };

    constexpr void list_quartes(quarte so_far, int length, int cell) {
        const line_counts lines = bit(cell / side * 4) | bit(32 + cell % side * 4);
        if (((so_far.early | so_far.late) & lines) != 0) return;
        so_far.cells |= bit(cell);
        (length < 2 ? so_far.early : so_far.late) |= lines;
        so_far.path[length] = cell;
        so_far.onwards = leaps_from(cell, side, side);
        if (length == 3) quartes_[quarte_count_++] = so_far;
        const mask quadrant = (cell / side < 4 ? top_half : ~top_half) & (cell % side < 4 ? left_half : ~left_half);
        for (mask rest = so_far.onwards & quadrant; rest != 0; rest &= rest - 1)
            list_quartes(so_far, length + 1, lowest_index(rest));
    }

    // Whether the quartes after j can make up what a half lacks, in the cells that it has free.
    static constexpr bool can_balance(int lacks, mask free_cells, int j) {
        const int count = CONSTBOARD_DETAIL_BIT_COUNT(free_cells) / 4;
        const int spread = count * (count - 1) / 2;
        return lacks >= count * (j + 1) + spread && lacks <= count * (area / 4 - 1) - spread;
    }

    // Tries every way on from these starts of quarte j. False if it has paused, or found a tour.
    constexpr bool try_quartes(int j, mask starts, const board& now, auto observe) {
        if (j == area / 4) return !is_answer();
        if (++used_ > 1000) return false;
        for (const int resumed = laid_[j]; starts != 0; starts &= starts - 1) {
            const int start = CONSTBOARD_DETAIL_LOWEST_INDEX(starts);
            for (int k = greater(first_from_[start], resumed); k < first_from_[start + 1]; ++k, ++used_) {
                const quarte& laid = quartes_[k];
                const line_counts counts = (now.early + laid.early) | (now.late + laid.late);
                if (((now.cells & laid.cells) | (counts & overfull)) != 0) continue;
                const board next{now.cells | laid.cells, now.early + laid.early, now.late + laid.late,
                                 now.top_lacks - ((laid.cells & top_half) != 0 ? j : 0),
                                 now.left_lacks - ((laid.cells & left_half) != 0 ? j : 0)};
                if (!can_balance(next.top_lacks, top_half & ~next.cells, j)) continue;
                if (!can_balance(next.left_lacks, left_half & ~next.cells, j)) continue;
                laid_[j] = k;
                if (k != resumed) report(event_kind::placed, laid, observe);
                if (!try_quartes(j + 1, laid.onwards & ~next.cells, next, observe)) return false;
                report(event_kind::taken_back, laid, observe);
            }
        }
        laid_[j] = 0;
        return true;
    }

    static constexpr void report(event_kind kind, const quarte& laid, auto observe) {
        if constexpr (is_watching<decltype(observe)>) {
            for (int k = 0; k < 4; ++k) {
                const int cell = laid.path[kind == event_kind::placed ? k : 3 - k];
                observe(event{kind, {cell / side, cell % side}});
            }
        }
    }

    constexpr bool is_answer() {
        used_ += 30 * area;
        for (int k = 0; k < area; ++k)
            this->answer_.cells.items[backwards_ ? area - 1 - k : k] =
                static_cast<typename Tour::stored_type>(quartes_[laid_[k / 4]].path[k % 4]);
        if (knights::verify(problem_, this->answer_)) this->succeed();
        return this->done();
    }

    puzzle problem_;
    bool backwards_;
    quarte quartes_[256]{};
    int quarte_count_ = 1;
    int first_from_[area + 1]{1};  // where each cell's quartes begin
    int laid_[area / 4]{};
    work used_ = 0;
};

}  // namespace constboard::knights::detail::magic
