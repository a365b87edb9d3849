// Semi-magic tours of the chessboard, four squares at a time. A quarte is four consecutive numbers, 4j + 1 to 4j + 4,
// that lie in one 4 x 4 quadrant, one in each of its rows and columns: a square, a diamond, or Beverley's zigzag.
//
// A line then holds one number from each of the eight quartes in its half of the board, and its sum splits in two:
//   - the 4j are the same for all four lines of that half, so the j of each half must add up to 60;
//   - the 1 to 4 must add up to 20. Colours make four of them odd, so four must be early (1, 2) and four late (3, 4).
// Either condition goes wrong long before the sum itself would, which makes the search small. It is not complete:
// some semi-magic tours are not made of quartes.
#pragma once

#include "../../search/solver.hpp"
#include "../checks/tour_check.hpp"
#include "../types/tour.hpp"

namespace constboard::knights::detail::magic {

// How many early numbers, or how many late ones, each line holds: four bits for each row, then for each column.
// The counts start at 3, so that a fifth sets a top bit.
using line_counts = std::uint64_t;
inline constexpr line_counts no_numbers = 0x3333'3333'3333'3333;
inline constexpr line_counts overfull = 0x8888'8888'8888'8888;

constexpr line_counts lines_through(square at) { return bit(4 * at.row) | bit(32 + 4 * at.col); }

struct quarte {
    mask cells;
    line_counts early;
    line_counts late;
    int path[4];
};

template <class Tour>
class quarte_search : public solver<Tour> {
public:
    // A tour read backwards is semi-magic too, so a given finish can serve as the start.
    constexpr explicit quarte_search(const puzzle& problem)
        : solver<Tour>(Tour(problem)), problem_(problem), backwards_(is_anchored_at_finish(problem)) {
        for (int cell = 0; cell < area; ++cell) leaps_[cell] = leaps_from(cell, side, side);
        for (int cell = 0; cell < area; ++cell) {
            list_quartes({}, 0, cell);
            first_from_[cell + 1] = quartes_.count;
        }
        const square start = backwards_ ? problem.last : problem.first;
        frames_[0].starts = start.row < 0 ? one_octant : bit(start.row * side + start.col);
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        work used = 0;
        for (; used < work_per_step && depth_ >= 0 && depth_ < quartes_in_tour; ++used) try_next(observe);
        if (depth_ < 0) this->give_up("no semi-magic tour made of quartes meets the other conditions");
        if (depth_ < quartes_in_tour) return used;
        for (int k = 0; k < area; ++k)
            this->answer_.cells.items[backwards_ ? area - 1 - k : k] =
                static_cast<typename Tour::stored_type>(cell_at(k));
        if (knights::verify(problem_, this->answer_)) {
            this->succeed();
        } else {
            take_back(observe);
        }
        return used + 30 * area;
    }

private:
    static constexpr int side = 8;
    static constexpr int area = side * side;
    static constexpr int quartes_in_tour = area / 4;
    static constexpr int index_sum_of_half = 60;
    static constexpr work work_per_step = 1000;
    static constexpr mask top_half = 0xFFFF'FFFF;
    static constexpr mask left_half = 0x0F0F'0F0F'0F0F'0F0F;
    // A free start need only be tried in one eighth of the board. This is the eighth that meets a tour soonest.
    static constexpr mask one_octant = 0x1030'70F0;

    // The board before one quarte is laid, and what is left to try for it.
    struct frame {
        mask cells = 0;
        line_counts early = no_numbers;
        line_counts late = no_numbers;
        int top_sum = 0;
        int left_sum = 0;
        mask starts = 0;
        int next = 0;
        int end = 0;
    };

    constexpr void list_quartes(quarte so_far, int length, int cell) {
        const square at{cell / side, cell % side};
        if (((so_far.early | so_far.late) & lines_through(at)) != 0) return;
        so_far.cells |= bit(cell);
        (length < 2 ? so_far.early : so_far.late) |= lines_through(at);
        so_far.path[length] = cell;
        if (length == 3) return quartes_.push_back(so_far);
        const mask quadrant = (at.row < 4 ? top_half : ~top_half) & (at.col < 4 ? left_half : ~left_half);
        for (mask rest = leaps_[cell] & quadrant; rest != 0; rest &= rest - 1) {
            list_quartes(so_far, length + 1, lowest_index(rest));
        }
    }

    // Whether the quartes that a half still lacks can bring its j up to 60, when those below `next` are laid.
    static constexpr bool can_balance(int sum, mask free_cells, int next) {
        const int lacking = bit_count(free_cells) / 4;
        const int spread = lacking * (lacking - 1) / 2;
        const int needed = index_sum_of_half - sum;
        return needed >= lacking * next + spread && needed <= lacking * (quartes_in_tour - 1) - spread;
    }

    template <class Observer>
    constexpr void try_next([[maybe_unused]] Observer observe) {
        frame& now = frames_[depth_];
        if (now.next == now.end) {
            if (now.starts == 0) return take_back(observe);
            const int start = lowest_index(now.starts);
            now.starts &= now.starts - 1;
            now.next = first_from_[start];
            now.end = first_from_[start + 1];
            if (now.next == now.end) return;
        }
        const quarte& laid = quartes_.items[now.next++];
        if (((now.cells & laid.cells) | (((now.early + laid.early) | (now.late + laid.late)) & overfull)) != 0) return;
        const mask cells = now.cells | laid.cells;
        const int top_sum = now.top_sum + ((laid.cells & top_half) != 0 ? depth_ : 0);
        const int left_sum = now.left_sum + ((laid.cells & left_half) != 0 ? depth_ : 0);
        if (!can_balance(top_sum, top_half & ~cells, depth_ + 1)) return;
        if (!can_balance(left_sum, left_half & ~cells, depth_ + 1)) return;
        const mask starts = leaps_[laid.path[3]] & ~cells;
        frames_[++depth_] = {cells, now.early + laid.early, now.late + laid.late, top_sum, left_sum, starts};
        if constexpr (is_watching<Observer>) {
            for (const int cell : laid.path) observe(event{event_kind::placed, {cell / side, cell % side}});
        }
    }

    template <class Observer>
    constexpr void take_back([[maybe_unused]] Observer observe) {
        --depth_;
        if constexpr (is_watching<Observer>) {
            for (int k = 4 * depth_ + 3; k >= greater(4 * depth_, 0); --k)
                observe(event{event_kind::taken_back, {cell_at(k) / side, cell_at(k) % side}});
        }
    }

    constexpr int cell_at(int step) const { return quartes_.items[frames_[step / 4].next - 1].path[step % 4]; }

    puzzle problem_;
    bool backwards_;
    mask leaps_[area]{};
    sequence<quarte, 256> quartes_;
    int first_from_[area + 1]{};  // where each cell's quartes begin
    frame frames_[quartes_in_tour + 1];
    int depth_ = 0;
};

}  // namespace constboard::knights::detail::magic
