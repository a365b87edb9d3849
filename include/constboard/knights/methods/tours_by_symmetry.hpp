// The closed tours of 6 x 6, by searching for one of each class and sorting their images. It is the one square board
// whose cycles are few enough for the compiler.
//
// A cycle can be read from any corner in either direction, and each reading, turned so that it begins a6 c5, is one of
// its eight images. Only the greatest of them is searched for. So once every tour with the greatest second move has
// been met, that move and its images leave the graph, and so on down. That is orbital branching.
//
// A tour is kept as a number, with an octal digit for each move. Moves are numbered in the order of the squares that
// they reach, so tours compare as their numbers do. A digit's high bit says "down", and its low bit "right".
#pragma once

#include "../types/tour.hpp"

namespace constboard::knights::detail {

// 128 bits to shift, mask and compare: the compiler's own integer where there is one, since the evaluators charge by
// the operation and not by the bit.
#ifdef __SIZEOF_INT128__
using uint128 = __uint128_t;
#else
struct uint128 {
    constexpr explicit operator mask() const { return low; }
    constexpr uint128 operator&(uint128 other) const { return {low & other.low, high & other.high}; }
    constexpr uint128 operator|(uint128 other) const { return {low | other.low, high | other.high}; }
    constexpr uint128 operator^(uint128 other) const { return {low ^ other.low, high ^ other.high}; }
    constexpr bool operator<(uint128 other) const { return high != other.high ? high < other.high : low < other.low; }

    constexpr uint128 operator<<(int bits) const {
        return bits >= 64 ? uint128{0, low << (bits - 64)}
                          : uint128{low << bits, high << bits | low >> 1 >> (63 - bits)};
    }
    constexpr uint128 operator>>(int bits) const {
        return bits >= 64 ? uint128{high >> (bits - 64)}
                          : uint128{low >> bits | high << 1 << (63 - bits), high >> bits};
    }

    mask low = 0;
    mask high = 0;
};
#endif

constexpr bool is_toured_by_symmetry(const puzzle& problem) { return problem == puzzle{6}.closed(); }

// An enumerator in lexicographic order, which does all its searching before its first answer. Without `Lists` it only
// counts. With `least_only` it takes one tour for each class.
template <class Tour, bool Lists = true>
class tours_by_symmetry {
public:
    constexpr tours_by_symmetry(const puzzle& problem, bool least_only) : answer_(problem), least_only_(least_only) {
        for (int cell = 0; cell < area; ++cell) next_to_[cell] = leaps_from(cell, side, side);
        for (int move = 0; move < move_count; ++move)
            move_by_[area + (strides_[move] = stride_of(move, side))] = static_cast<mask>(move);
    }

    constexpr bool done() const { return third_ == 0 && (!Lists || listed_ == total_); }
    constexpr bool found() const { return found_; }
    constexpr const Tour& answer() const { return answer_; }
    constexpr std::uint64_t total() const { return static_cast<std::uint64_t>(total_); }

    constexpr work step() {
        if (third_ == 0) return list_next();
        if (waiting_ == 0) return take_next_orbit();
        for (used_ = 0; waiting_ != 0 && used_ < step_work;) {
            const branch next = branches_[--waiting_];
            path_ = next.path;
            extend(next.step, next.head, next.unvisited);
        }
        return used_;
    }

private:
    static constexpr int side = 6;
    static constexpr int area = side * side;
    static constexpr int second = side + 2;    // c5, one of the corner's two neighbours
    static constexpr int last = 2 * side + 1;  // b4, the other
    static constexpr int room = Lists ? 1 << 14 : 0;
    static constexpr uint128 ones = uint128{0111111'111111'111111} << 54 | uint128{0111111'111111'111111};

    struct cycle {
        int cells[area + 1];
    };

    struct branch {
        cycle path;
        int step;
        int head;
        mask unvisited;
    };

    constexpr work take_next_orbit() {
        for (const symmetry how : all_symmetries) {
            if (third_ == area) break;
            const square one = transformed({second / side, second % side}, how, side, side);
            const square other = transformed({third_ / side, third_ % side}, how, side, side);
            next_to_[one.row * side + one.col] ^= bit(other.row * side + other.col);
            next_to_[other.row * side + other.col] ^= bit(one.row * side + one.col);
        }
        while (!has_bit(next_to_[second], third_)) --third_;
        path_.cells[1] = second;
        path_.cells[area - 1] = last;
        if (third_ != 0) branches_[waiting_++] = {path_, 2, third_, first_bits(area) ^ 1 ^ bit(second) ^ bit(third_)};
        return 40;
    }

    // A square next to the head with just one other way in or out must come next. The order of the tours does not
    // matter, so to pause, each call that is still to be made goes on a stack.
    constexpr void extend(int step, int head, mask unvisited) {
        if (used_ >= step_work) return void(branches_[waiting_++] = {path_, step, head, unvisited});
        for (used_ += 6;; unvisited ^= mask{1} << head) {
            path_.cells[step++] = head;
            mask ways = next_to_[head] & unvisited & ~(mask{1} << last);
            if (ways == 0) return step == area - 1 && has_bit(next_to_[head], last) ? file_images() : void();
            if ((ways & (ways - 1)) != 0) {
                mask stranded = 0;
                for (mask rest = ways; rest != 0; rest &= rest - 1)
                    if (const mask exits = next_to_[CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] & unvisited;
                        (exits & (exits - 1)) == 0)
                        stranded |= rest & (0 - rest);
                if ((stranded & (stranded - 1)) != 0) return;
                if (stranded != 0) ways = stranded;
                for (; (ways & (ways - 1)) != 0; ways &= ways - 1)
                    extend(step, CONSTBOARD_DETAIL_LOWEST_INDEX(ways), unvisited ^ (ways & (0 - ways)));
            }
            head = CONSTBOARD_DETAIL_LOWEST_INDEX(ways);
        }
    }

    constexpr void file_images() {
        used_ += 30;
        int step_at[area]{};
        uint128 forwards{};
        uint128 backwards{};
        for (int step = 0; step < area; ++step) {
            const mask move = move_by_[area + path_.cells[step + 1] - path_.cells[step]];
            forwards = forwards << 3 | uint128{move};
            backwards = backwards | uint128{move ^ 7} << 3 * step;
            step_at[path_.cells[step]] = step;
        }
        uint128 images[8]{};
        int count = 0;
        for (const int corner : {0, side - 1, area - side, area - 1}) {
            insert_in_order(images, count, read_from(corner, forwards, step_at[corner]));
            insert_in_order(images, count, read_from(corner, backwards, area - step_at[corner]));
            if (forwards < images[count - 1]) return;
        }
        if (least_only_) count = 1;
        for (int k = 0; Lists && k < count; ++k) tours_.items[total_ + k] = images[k];
        unsorted_[0] = total_ += count;
    }

    // Begins the moves at a corner's step, mirrors them to the top left, and transposes them unless they lead to c5.
    static constexpr uint128 read_from(int corner, uint128 moves, int step) {
        moves = (moves << 3 * step | moves >> 3 * (area - step)) & (ones | ones << 1 | ones << 2);
        if (corner % side != 0) moves = moves ^ ones;
        if (corner / side != 0) moves = moves ^ (ones << 1 | ones << 2);
        if (static_cast<mask>(moves >> 3 * (area - 1)) == 5) return moves;
        return (moves & ones) << 2 | ((moves ^ moves >> 1 ^ moves >> 2 ^ ones) & ones) << 1 | (moves >> 2 & ones);
    }

    // Quicksort, just far enough to know the next tour. Its first moves are those of the last, and are written already.
    constexpr work list_next() {
        work used = 8;
        for (; unsorted_[depth_] - listed_ > 1 && used < step_work; ++depth_) {
            used += 2 + static_cast<work>(unsorted_[depth_] - listed_) / 8;
            unsorted_[depth_ + 1] = detail::partition(tours_.items, listed_, unsorted_[depth_], random_);
        }
        found_ = unsorted_[depth_] - listed_ == 1;
        if (!found_) return used;
        --depth_;
        const uint128 moves = tours_.items[listed_];
        const uint128 changed = listed_++ == 0 ? moves : moves ^ tours_.items[listed_ - 2];
        int step = 0;
        while (static_cast<mask>(changed >> 3 * (area - 4 - step)) == 0) step += 4;
        // Four moves at a time, since GCC allocates each large number that it has not met before.
        for (int cell = static_cast<int>(answer_.cells.items[step]); step != area;) {
            const auto four =
                static_cast<mask>((moves & uint128{07777} << 3 * (area - 4 - step)) >> 3 * (area - 4 - step));
            for (int shift = 9; shift >= 0; shift -= 3) {
                answer_.cells.items[step++] = static_cast<typename Tour::stored_type>(cell);
                cell += strides_[four >> shift & 7];
            }
        }
        return used;
    }

    mask next_to_[area]{};
    int strides_[move_count]{};
    mask move_by_[2 * area]{};  // its stride, plus the area

    int third_ = area;  // the cell after c5 in this orbit's tours, and 0 after the last
    cycle path_{};
    branch branches_[128]{};
    int waiting_ = 0;
    work used_ = 0;

    buffer<uint128, extent_from(Tour::extent, room)> tours_{room};
    int total_ = 0;
    int listed_ = 0;
    int unsorted_[64]{};  // where each stretch that is yet to be sorted ends, the nearest last
    int depth_ = 0;
    random_generator random_;
    Tour answer_;
    bool least_only_;
    bool found_ = false;
};

}  // namespace constboard::knights::detail
