// Counts the pairs of a top and a bottom half that share no diagonal.
//
// Divide and conquer. The tops that attack a diagonal need only meet the bottoms that do not. So partition both lists
// on the diagonal that rules out the most pairs, as quicksort would on a pivot, until the tops fit in one *bundle*.
//
// A bundle is transposed: one word for each diagonal, with a bit for each top that attacks it. The tops that clash with
// a bottom are then the OR of the words of its diagonals. To make that OR short, the diagonals are cut into groups of
// up to six, and the OR of every subset of a group is tabulated (the method of the Four Russians).
//
// A *kernel* is the three innermost loops. Those here run on any processor, and in a constant expression.
#pragma once

#include "diagonals.hpp"

namespace constboard::queens::detail {

inline constexpr int diagonal_groups = shared_diagonals(largest_counted_size) / 6;

// On a small board, smaller tables save more than fewer look-ups would.
constexpr int group_width(int shared) { return lesser((shared + 5) / 6, 6); }

// `Word` is an integer or a vector, of 64-bit lanes. All is inlined, and so compiled for the caller's instruction set.
template <class Word>
class alignas(sizeof(Word)) bundle {
public:
    static constexpr std::size_t lanes = sizeof(Word) / 8;
    static constexpr std::size_t capacity = 64 * lanes;

    // Takes as many of the tops as fit, and fills in only what `shared` diagonals can look up.
    CONSTBOARD_DETAIL_INLINE constexpr bundle(const diagonal_set* tops, std::size_t count, int shared) {
        const int width = group_width(shared);
        count = lesser(count, capacity);
        for (auto& table : clashing_) table[0] = Word{};
        alignas(sizeof(Word)) Word words[64]{};
        if constexpr (is_vector) {
            __builtin_memcpy(words, tops, count * sizeof(diagonal_set));
        } else {
            for (std::size_t i = 0; i != count; ++i) words[i % 64] |= Word{tops[i]} << (i & 64);
        }
        transpose(words, shared);
        // Each diagonal doubles its group's table: the subsets with it are the subsets without it, and its own tops.
        for (int group = 0, diagonal = 0; diagonal != shared; ++group) {
            for (int member = 1; member != 1 << width && diagonal != shared; member *= 2, ++diagonal) {
                const Word own = words[diagonal ^ 1];  // its neighbour, since bottom halves are listed upside down
                for (int without = 0; without != member; ++without)
                    clashing_[group][member + without] = clashing_[group][without] | own;
            }
        }
    }

    // How many pairs of a top and a bottom clash. Few instruction sets count the bits of a vector. So eight words at a
    // time are added up, bit by bit, into three binary digits, and only what is carried out of those is counted (the
    // method of Harley and Seal).
    template <int Groups>
    CONSTBOARD_DETAIL_INLINE constexpr std::uint64_t clashes(halves bottoms, int width) const {
        const std::make_integer_sequence<int, Groups> groups{};
        std::uint64_t count = 0;
        Word digits[3]{};
        Word carry{};
        std::size_t next = 0;
        for (; next + 8 <= bottoms.size; next += 8) {
            add<3>(bottoms.items + next, width, groups, digits, carry);
            count += 8 * bits_in(carry);
        }
        for (; next != bottoms.size; ++next) {
            add<0>(bottoms.items + next, width, groups, digits, carry);
            count += bits_in(carry);
        }
        return count + bits_in(digits[0]) + 2 * bits_in(digits[1]) + 4 * bits_in(digits[2]);
    }

private:
    static constexpr bool is_vector = requires(Word& vector) { vector[0]; };

    // Transposes the 64 x 64 bits of each lane, by swapping ever smaller squares across the diagonal.
    // Only the first `used` words of the result are needed.
    template <int Side = 32>
    CONSTBOARD_DETAIL_INLINE static constexpr void transpose(Word (&words)[64], int used) {
        const Word low = ~Word{} / (bit(Side) + 1);  // `Side` ones, `Side` zeros, and so on
        for (int first = 0; first < used; first += 2 * Side) {
            for (int i = first; i != first + Side; ++i) {
                const Word difference = (words[i] >> Side ^ words[i + Side]) & low;
                words[i] ^= difference << Side;
                words[i + Side] ^= difference;
            }
        }
        if constexpr (Side != 1) transpose<Side / 2>(words, used);
    }

    // Adds the clashes of 2 ^ Digits bottoms to that many digits.
    template <int Digits, int... Group>
    CONSTBOARD_DETAIL_INLINE constexpr void add(const diagonal_set* bottoms, int width,
                                                std::integer_sequence<int, Group...> groups, Word* digits,
                                                Word& carry) const {
        if constexpr (Digits != 0) {
            Word first{};
            add<Digits - 1>(bottoms, width, groups, digits, first);
            add<Digits - 1>(bottoms + (1 << Digits) / 2, width, groups, digits, carry);
            const Word odd = first ^ carry;
            carry = (first & carry) | (odd & digits[Digits - 1]);
            digits[Digits - 1] ^= odd;
        } else if (std::is_constant_evaluated()) {
            carry = (... | clashing_[Group][*bottoms >> width * Group & ((1U << width) - 1)]);
        } else {
            carry = (... | look_up(Group, *bottoms, width));
        }
    }

    // The same entry of a group's table, with its index scaled to bytes by one rotation.
    CONSTBOARD_DETAIL_INLINE const Word& look_up(int group, diagonal_set bottom, int width) const {
        const int turn = (width * group - lowest_index(sizeof(Word))) & 63;
        const mask offset = (bottom >> turn | bottom << (-turn & 63)) & first_bits(width) * sizeof(Word);
        return *reinterpret_cast<const Word*>(reinterpret_cast<const char*>(clashing_[group]) + offset);
    }

    template <std::size_t Lane = 0>
    CONSTBOARD_DETAIL_INLINE static constexpr std::uint64_t bits_in(const Word& bits) {
        if constexpr (Lane == lanes) {
            return 0;
        } else if constexpr (is_vector) {
            return static_cast<unsigned>(bit_count(bits[Lane])) + bits_in<Lane + 1>(bits);
        } else {
            return static_cast<unsigned>(bit_count(static_cast<mask>(bits >> 64 * Lane))) + bits_in<Lane + 1>(bits);
        }
    }

    Word clashing_[diagonal_groups][64];  // by group, and by a bottom half's diagonals within it
};

// Writes the union of each pair of an upper and a lower band that share no diagonal, less the diagonals that are not
// `kept`, and says how many there are. It does not branch, since a processor would guess wrong too often.
constexpr std::size_t join_bands(band_run uppers, band_run lowers, diagonal_set kept, diagonal_set* out) {
    std::size_t size = 0;
    for (std::size_t upper = 0; upper != uppers.size; ++upper) {
        const diagonal_set above = uppers.items[upper];
        for (std::size_t lower = 0; lower != lowers.size; ++lower) {
            const diagonal_set below = lowers.items[lower];
            out[size] = (above | below) & kept;
            size += (above & below) == 0 ? 1 : 0;
        }
    }
    return size;
}

// Moves the halves that keep off a diagonal to the front, and says how many there are (Lomuto's partition).
constexpr std::size_t partition(halves list, diagonal_set diagonal, diagonal_set* /*scratch*/) {
    std::size_t front = 0;
    for (std::size_t i = 0; i != list.size; ++i) {
        const diagonal_set half = list.items[i];
        list.items[i] = list.items[front];
        list.items[front] = half;
        front += (half & diagonal) == 0 ? 1 : 0;
    }
    return front;
}

// The number of pairs of a top and a bottom that have none of the `shared` diagonals in common.
template <class Word>
CONSTBOARD_DETAIL_INLINE constexpr std::uint64_t count_fits(halves tops, halves bottoms, int shared) {
    std::uint64_t fits = std::uint64_t{tops.size} * bottoms.size;
    for (std::size_t first = 0; first < tops.size; first += bundle<Word>::capacity) {
        const bundle<Word> some(tops.items + first, tops.size - first, shared);
        fits -= shared > 42   ? some.template clashes<diagonal_groups>(bottoms, 6)
                : shared > 36 ? some.template clashes<7>(bottoms, 6)
                : shared > 30 ? some.template clashes<6>(bottoms, 6)
                              : some.template clashes<6>(bottoms, group_width(shared));
    }
    return fits;
}

struct kernel {
    const char* name;
    std::size_t bundle_capacity;
    decltype(&detail::join_bands) join_bands;
    decltype(&detail::partition) partition;
    std::uint64_t (*count_fits)(halves tops, halves bottoms, int shared);
};

// Which of the 32 longest diagonals, to judge from a sample, parts the most bundles of tops from the most bottoms.
// It is 0 if none parts any.
constexpr diagonal_set best_pivot(halves tops, halves bottoms, std::size_t bundle_capacity) {
    const auto samples = lesser<std::size_t>(16 + bottoms.size / 128, lesser<std::size_t>(tops.size, 255));
    const std::size_t top_stride = tops.size / samples;
    const std::size_t bottom_stride = bottoms.size / samples;
    std::uint64_t tallies[8]{};  // a byte for each bit of a top and a bottom side by side
    for (std::size_t i = 0; i != samples; ++i) {
        const mask both = tops.items[i * top_stride] << 32 | (bottoms.items[i * bottom_stride] & first_bits(32));
        for (int shift = 0; shift != 8; ++shift) tallies[shift] += both >> shift & 0x0101'0101'0101'0101;
    }
    const auto tally = [&](unsigned index) { return tallies[index % 8] >> index / 8 * 8 & 255; };
    std::uint64_t best = 0;  // a number of pairs, and in the low bits the diagonal that rules them out
    for (unsigned index = 0; index != 32; ++index) {
        const std::uint64_t in_whole_bundles = (tally(32 + index) * top_stride + samples) & (0 - bundle_capacity);
        best = greater(best, in_whole_bundles * tally(index ^ 1) * 32 + index);
    }
    return best < 32 ? 0 : bit(static_cast<int>(best % 32));
}

// Each level of the recursion keeps a copy of the bottoms that are left. Together they seldom need more than this.
inline constexpr std::uint32_t scratch_batches = 2;

// Reorders the tops. Where `scratch` runs out it stops dividing, and the compiler, whose lists are short, has none.
constexpr std::uint64_t count_pairs(halves tops, halves bottoms, int shared, const kernel& loops, halves scratch) {
    std::uint64_t fits = 0;
    while (greater(tops.size, bottoms.size) + vector_overhang <= scratch.size) {
        if (tops.size <= loops.bundle_capacity || bottoms.size < 512) break;
        const diagonal_set pivot = best_pivot(tops, bottoms, loops.bundle_capacity);
        if (pivot == 0) break;
        // Only whole bundles are split off. Any top may stay behind, to meet all the bottoms.
        std::size_t attacking = tops.size - loops.partition(tops, pivot, scratch.items);
        if (attacking != tops.size) attacking -= attacking % loops.bundle_capacity;
        if (attacking == 0) break;
        tops.size -= attacking;
        // The bottoms that keep off the pivot are those that would fit under a band with only that diagonal.
        const diagonal_set barred = upside_down(pivot);
        const std::size_t clear = loops.join_bands({&barred, 1}, {bottoms.items, bottoms.size}, ~barred, scratch.items);
        fits += count_pairs({tops.items + tops.size, attacking}, {scratch.items, clear}, shared, loops,
                            {scratch.items + clear, scratch.size - clear});
    }
    return fits + loops.count_fits(tops, bottoms, shared);
}

}  // namespace constboard::queens::detail
