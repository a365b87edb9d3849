// A mask of any width, with just the operations that a set of ports needs. It is a two's complement integer, so all the
// words past those that are stored are the same. With a dynamic extent, only a set that passes 64 bits uses the heap.
#pragma once

#include "buffer.hpp"

namespace constboard::detail {

// `Extent` is the number of words after the first.
template <std::int64_t Extent>
class big_mask {
public:
    constexpr big_mask(mask low = 0) : low_(low) {}

    friend constexpr big_mask operator&(const big_mask& a, const big_mask& b) {
        return zip(a, b, [](mask x, mask y) { return x & y; });
    }
    friend constexpr big_mask operator|(const big_mask& a, const big_mask& b) {
        return zip(a, b, [](mask x, mask y) { return x | y; });
    }
    friend constexpr big_mask operator^(const big_mask& a, const big_mask& b) {
        return zip(a, b, [](mask x, mask y) { return x ^ y; });
    }
    friend constexpr big_mask operator~(const big_mask& a) {
        return zip(a, a, [](mask x, mask /*same*/) { return ~x; });
    }
    constexpr void operator&=(const big_mask& other) { *this = *this & other; }
    constexpr void operator|=(const big_mask& other) { *this = *this | other; }
    constexpr void operator^=(const big_mask& other) { *this = *this ^ other; }

    friend constexpr big_mask operator-(const big_mask& a, mask borrow) {
        return zip(a, a, [&borrow](mask x, mask /*same*/) { return x - std::exchange(borrow, x < borrow ? 1U : 0U); });
    }

    // Only for 0 and 1.
    friend constexpr big_mask operator<<(const big_mask& a, int index) {
        if (index < mask_width) return a.low_ << index;
        big_mask shifted;
        shifted.high_ = buffer<mask, Extent>(index / mask_width);
        shifted.high_.items[index / mask_width - 1] = a.low_ << index % mask_width;
        return shifted;
    }

    friend constexpr bool operator==(const big_mask& a, mask low) {
        bool same = a.low_ == low && a.beyond_ == 0;
        for (int k = 0; same && k < a.high_.size(); ++k) same = a.high_.items[k] == 0;
        return same;
    }

    friend constexpr bool has_bit(const big_mask& a, int index) {
        return (a.word(index / mask_width) >> index % mask_width & 1) != 0;
    }

    friend constexpr int lowest_index(const big_mask& a) {
        int k = 0;
        while (a.word(k) == 0) ++k;
        return k * mask_width + CONSTBOARD_DETAIL_LOWEST_INDEX(a.word(k));
    }

    friend constexpr int bit_count(const big_mask& a) {
        int count = CONSTBOARD_DETAIL_BIT_COUNT(a.low_);
        for (int k = 0; k < a.high_.size(); ++k) count += CONSTBOARD_DETAIL_BIT_COUNT(a.high_.items[k]);
        return count;
    }

private:
    constexpr mask word(std::int64_t k) const {
        return k == 0 ? low_ : k <= high_.size() ? high_.items[k - 1] : beyond_;
    }

    // From the lowest word up.
    static constexpr big_mask zip(const big_mask& a, const big_mask& b, auto combine) {
        big_mask zipped(combine(a.low_, b.low_));
        if (const std::int64_t size = greater(a.high_.size(), b.high_.size()); size != 0) {
            zipped.high_ = buffer<mask, Extent>(size);
            for (std::int64_t k = 1; k <= size; ++k) zipped.high_.items[k - 1] = combine(a.word(k), b.word(k));
        }
        zipped.beyond_ = combine(a.beyond_, b.beyond_);
        return zipped;
    }

    mask low_;
    mask beyond_ = 0;
    buffer<mask, Extent> high_;
};

}  // namespace constboard::detail
