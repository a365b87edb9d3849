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
    constexpr bool operator==(const uint128&) const = default;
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
    constexpr explicit tours_by_symmetry(bool least_only) : least_only_(least_only) {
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
            path_ = paused_[--waiting_];
            extend(path_.head, path_.unvisited);
        }
        return used_;
    }

private:
    using stored_type = typename Tour::stored_type;

    static constexpr int side = 6;
    static constexpr int area = side * side;
    static constexpr int second = side + 2;    // c5, one of the corner's two neighbours
    static constexpr int last = 2 * side + 1;  // b4, the other
    static constexpr mask all_but_last = ~bit(last);
    static constexpr int room = Lists ? 1 << 14 : 0;
    static constexpr uint128 ones = uint128{0111111'111111'111111} << 54 | uint128{0111111'111111'111111};

    struct path {
        int after[area];  // each cell
        int head;         // with `unvisited`, only while it is paused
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
        path_.after[0] = second;
        path_.after[second] = third_;
        if (third_ != 0) pause(third_, first_bits(area) ^ bit(0) ^ bit(second) ^ bit(third_));
        return 40;
    }

    // The order of the tours does not matter, so each call that is still to be made can wait on a stack.
    constexpr void pause(int head, mask unvisited) {
        path_.head = head;
        path_.unvisited = unvisited;
        paused_[waiting_++] = path_;
    }

    // A square next to the head with just one other way in or out must come next.
    constexpr void extend(int head, mask unvisited) {
        if (used_ >= step_work) return pause(head, unvisited);
        used_ += 6;
        for (mask ways = 0; (ways = next_to_[head] & unvisited & all_but_last) != 0; unvisited ^= ways) {
            if ((ways & (ways - 1)) != 0) {
                mask stranded = 0;
                for (mask rest = ways; rest != 0; rest &= rest - 1)
                    if (CONSTBOARD_DETAIL_BIT_COUNT(next_to_[CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] & unvisited) < 2)
                        stranded |= rest & (0 - rest);
                if ((stranded & (stranded - 1)) != 0) return;
                if (stranded != 0) ways = stranded;
                for (; (ways & (ways - 1)) != 0; ways &= ways - 1)
                    extend(path_.after[head] = CONSTBOARD_DETAIL_LOWEST_INDEX(ways), unvisited ^ (ways & (0 - ways)));
            }
            head = path_.after[head] = CONSTBOARD_DETAIL_LOWEST_INDEX(ways);
        }
        if ((unvisited & all_but_last) != 0 || !has_bit(next_to_[head], last)) return;
        path_.after[head] = last;
        file_images();
    }

    constexpr void file_images() {
        used_ += 30;
        int step_at[area]{};
        uint128 forwards{};
        uint128 backwards{};
        for (int step = 0, cell = 0; step < area; cell = path_.after[cell]) {
            const mask move = move_by_[area + path_.after[cell] - cell];
            forwards = forwards << 3 | uint128{move};
            backwards = backwards | uint128{move ^ 7} << 3 * step;
            step_at[cell] = step++;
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

    // Quicksort, just far enough that the next tour is the least of a few.
    constexpr work list_next() {
        constexpr int few = 10;
        work used = 8;
        for (; unsorted_[depth_] - listed_ > few && used < step_work; ++depth_) {
            used += 2 + static_cast<work>(unsorted_[depth_] - listed_) / 8;
            unsorted_[depth_ + 1] = detail::partition(tours_.items, listed_, unsorted_[depth_], random_);
        }
        const int end = unsorted_[depth_];
        found_ = end - listed_ <= few;
        if (!found_) return used;
        int least = listed_;
        for (int k = least + 1; k != end; ++k)
            if (tours_.items[k] < tours_.items[least]) least = k;
        write(exchange_for(tours_.items[least], tours_.items[listed_]));
        if (++listed_ == end) --depth_;
        return used;
    }

    // From the end backwards, since the first moves are those of the tour before. Two a turn halve the loop's own cost.
    constexpr void write(uint128 moves) {
        uint128 before = exchange_for(written_, moves);
        for (int step = area, cell = 0; moves != before; moves = moves >> 6, before = before >> 6) {
            const auto two = static_cast<mask>(moves & uint128{077});
            answer_.cells.items[--step] = static_cast<stored_type>(cell -= strides_[two & 7]);
            answer_.cells.items[--step] = static_cast<stored_type>(cell -= strides_[two >> 3]);
        }
    }

    mask next_to_[area]{};
    int strides_[move_count]{};
    mask move_by_[2 * area]{};  // its stride, plus the area

    int third_ = area;  // the cell after c5 in this orbit's tours, and 0 after the last
    path path_{};
    path paused_[128]{};
    int waiting_ = 0;
    work used_ = 0;

    buffer<uint128, extent_from(Tour::extent, room)> tours_{room};
    int total_ = 0;
    int listed_ = 0;
    uint128 written_{};
    int unsorted_[64]{};  // where each stretch that is yet to be sorted ends, the nearest last
    int depth_ = 0;
    random_generator random_;
    Tour answer_{puzzle{side}};
    bool least_only_;
    bool found_ = false;
};

}  // namespace constboard::knights::detail
