// What a sweep remembers. Once some squares have been given their links, the tour so far is a set of fragments, and
// every loose end lies on the frontier: the squares to come that are one move from a finished square. How the fragments
// can be completed depends on two things only, each of which fits a word:
//
//   the profile   how many links each frontier square has: 0, 1 or 2
//   the pairing   for each loose end, where the other end of its fragment is
//
// A frontier square is known by its slot. An open tour is treated as a cycle through one more place, `outside`, whose
// two links mark the first and last squares.
#pragma once

#include "../types/moves.hpp"

namespace constboard::knights::detail::sweep {

inline constexpr int slot_count = 16;
inline constexpr int outside = slot_count;

// Two bits a slot, then two for `outside`.
using degree_profile = std::int64_t;
inline constexpr degree_profile no_profile = -1;
inline constexpr degree_profile low_bit_of_each_slot = 0x1'5555'5555;

constexpr degree_profile links_at(int slot, int links) { return degree_profile{links} << (2 * slot); }
constexpr int full_squares(degree_profile profile) { return bit_count(static_cast<mask>(profile) & 0xAAAA'AAAA); }

// Four bits a slot: its own number xor that of its other end. They are 0 where there is no loose end, and at the one
// loose end, if there is one, whose fragment ends outside.
using pairing = std::uint64_t;
inline constexpr pairing no_pairing = bit(60);  // slot 15 names a slot that does not name it back. Nor is it a profile

// Fibonacci hashing: the top bits of the product depend on all the bits of a profile or a pairing.
inline constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;

// The ways to pair off the loose ends, 1 x 3 x 5 x ..., or `most` if that is less.
constexpr std::int64_t pairing_count(degree_profile profile, std::int64_t most) {
    std::int64_t count = 1;
    for (int k = bit_count(static_cast<mask>(profile & low_bit_of_each_slot)) - 1; k > 1; k -= 2) count *= k;
    return count < most ? count : most;
}

// A way to bring a square up to two links, by linking it to later squares.
struct link_choice {
    degree_profile had;    // the square's own links beforehand
    degree_profile added;  // the new ones, counted at their far ends
    int count;
    int joined[2];  // the places that it joins: with one new link, the first is the square itself
};

// Joins two places through the square being finished, and pairs the far ends of the longer fragment. Each place is a
// loose end or a square without links, which is its own far end, so one formula serves. The second may be `outside`.
// A fragment that closes into a loop gives `closed`.
constexpr void splice(const link_choice& links, degree_profile profile, pairing closed, const pairing* from, int size,
                      pairing* to) {
    const auto others = static_cast<mask>(profile - links.had);
    const auto one = static_cast<mask>(links.joined[0]);
    const auto two = static_cast<mask>(links.joined[1] % slot_count);
    const bool goes_outside = links.joined[1] == outside;
    // 15 for a loose end, to read its slot with, and 0 for any other place.
    const mask loose_one = links.count == 1 || (others >> 2 * one & 1) != 0 ? 15 : 0;
    const mask loose_two = !goes_outside && (others >> 2 * two & 1) != 0 ? 15 : 0;
    const pairing kept = ~(loose_one << 4 * one | loose_two << 4 * two);
    const mask loop = (loose_one & loose_two) != 0 ? two : slot_count;  // the far end of `one` that would close it
    for (int k = 0; k != size; ++k) {  // it has no branch, so compilers do several pairings at once
        const mask left = one ^ (from[k] >> 4 * one & loose_one);
        const mask right = two ^ (from[k] >> 4 * two & loose_two);
        const pairing joined = (from[k] & kept) ^ (one ^ right) << 4 * left ^ (two ^ left) << 4 * right;
        to[k] = left == loop ? closed : joined;
    }

    // Where the longer fragment ends outside, that formula is wrong.
    const bool has_end_outside = (others >> 2 * outside & 1) != 0;
    if (!has_end_outside && !goes_outside) return;
    mask loose_ends = links.count == 1 ? mask{1} << 4 * one : 0;
    for (mask rest = goes_outside ? others & 0x5555'5555 : 0; rest != 0; rest &= rest - 1)
        loose_ends |= bit(2 * lowest_index(rest));
    for (int k = 0; k != size; ++k) {
        const pairing ends = from[k];
        const mask left = one ^ (ends >> 4 * one & loose_one);
        const mask right = two ^ (ends >> 4 * two & loose_two);
        if (has_end_outside && goes_outside) {  // the second link outside, whose far end is that of the first
            const mask unpaired = loose_ends & ~(ends | ends >> 1 | ends >> 2 | ends >> 3);
            const auto other = static_cast<mask>(lowest_index(unpaired | bit(63))) / 4;
            to[k] = left == other ? closed : (ends & kept) ^ (one ^ other) << 4 * left ^ (left ^ other) << 4 * other;
        } else if (goes_outside || (loose_one != 0 && left == one) || (loose_two != 0 && right == two)) {
            to[k] = ends & kept & ~(mask{15} << 4 * left | (goes_outside ? 0 : mask{15} << 4 * right));
        }
    }
}

// The frontier seen in a mirror laid along the sweep. On a board of even width, the image of slot s is s xor 8.
struct reflection {
    constexpr degree_profile of_profile(degree_profile profile) const {
        degree_profile seen = profile & links_at(outside, 3);
        if (swaps_halves) return seen | (profile & 0xFFFF) << 16 | (profile >> 16 & 0xFFFF);
        for (mask rest = static_cast<mask>(profile) & UINT32_MAX; rest != 0; rest &= rest - 1) {
            const int index = CONSTBOARD_DETAIL_LOWEST_INDEX(rest);
            seen |= degree_profile{1} << (2 * image[index / 2] + index % 2);
        }
        return seen;
    }

    constexpr pairing of_pairing(pairing ends) const {
        if (swaps_halves) return ends << 32 | ends >> 32;
        pairing seen = 0;
        while (ends != 0) {
            const int one = lowest_index(ends) / 4;
            const int two = one ^ static_cast<int>(ends >> (4 * one) & 15);
            seen |= static_cast<pairing>(image[one] ^ image[two]) * (bit(4 * image[one]) | bit(4 * image[two]));
            ends &= ~(15 * (bit(4 * one) | bit(4 * two)));
        }
        return seen;
    }

    bool swaps_halves = true;
    int image[slot_count]{};
};

}  // namespace constboard::knights::detail::sweep
