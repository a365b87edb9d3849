// Small tools for integers and bit masks, here so that the public headers need neither <algorithm> nor <limits>.
// Every header reaches this one, so none repeats the standard headers below, nor <cstddef> for its types.
#pragma once

#include <climits>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "compiler.hpp"

namespace constboard::detail {

template <class T>
concept integer = std::integral<T> && !std::same_as<std::remove_cv_t<T>, bool>;

// As std::is_signed_v, which instantiates five classes for each type.
template <class T>
concept has_sign = T(-1) < T(1);

template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T distance_between(T a, T b) {
    return a < b ? b - a : a - b;
}

// As std::exchange, which takes a millisecond to compile for each type.
template <class T>
constexpr T exchange_for(T& variable, std::type_identity_t<T> value) {
    T old = static_cast<T&&>(variable);
    variable = static_cast<T&&>(value);
    return old;
}

// The nearest int, so that a huge value stays out of range where a cast would wrap it back in.
template <integer T>
constexpr int saturated(T value) {
    if constexpr (has_sign<T>) {
        return value < INT_MIN ? INT_MIN : value > INT_MAX ? INT_MAX : static_cast<int>(value);
    } else {
        return value > unsigned{INT_MAX} ? INT_MAX : static_cast<int>(value);
    }
}

// The smallest type for the numbers below Count, or 32 bits if Count is negative: not known.
template <std::int64_t Count>
using number_below = std::conditional_t<(Count < 0 || Count > 0x10000), std::uint32_t,
                                        std::conditional_t<(Count > 0x100), std::uint16_t, std::uint8_t>>;

// A set of up to 64 things, most often the squares of one row.
using mask = std::uint64_t;
inline constexpr int mask_width = 64;

constexpr mask bit(int index) { return mask{1} << index; }
constexpr mask first_bits(int count) { return count == mask_width ? ~mask{0} : bit(count) - 1; }
constexpr bool has_bit(mask bits, int index) { return ((bits >> index) & 1) != 0; }

constexpr std::uint32_t reversed_bits(std::uint32_t bits) {
    bits = (bits & 0x5555'5555) << 1 | (bits >> 1 & 0x5555'5555);
    bits = (bits & 0x3333'3333) << 2 | (bits >> 2 & 0x3333'3333);
    bits = (bits & 0x0F0F'0F0F) << 4 | (bits >> 4 & 0x0F0F'0F0F);
    bits = (bits & 0x00FF'00FF) << 8 | (bits >> 8 & 0x00FF'00FF);
    return bits << 16 | bits >> 16;
}

// The evaluators charge by the operation, not by the bit, so the widest integer is the cheapest.
#ifdef __SIZEOF_INT128__
using widest_integer = __uint128_t;
#else
using widest_integer = std::uint64_t;
#endif

constexpr int lowest_index(mask bits) { return CONSTBOARD_DETAIL_LOWEST_INDEX(bits); }
constexpr int bit_count(mask bits) { return CONSTBOARD_DETAIL_BIT_COUNT(bits); }

}  // namespace constboard::detail
