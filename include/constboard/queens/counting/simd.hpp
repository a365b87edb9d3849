// The kernel of pairs.hpp again, in the vector types that GCC and Clang have built in.
//
// SSE2, NEON and WebAssembly SIMD are there whenever the program is compiled for them. AVX2 and AVX-512 are called only
// after asking the processor, so a program needs no -march flag to be fast and still runs anywhere. They use builtins,
// because <immintrin.h> takes longer to include than the whole library. Define CONSTBOARD_NO_SIMD to leave vectors out.
#pragma once

#include "pairs.hpp"

#if defined(__GNUC__) && !defined(__CUDACC__) && !defined(CONSTBOARD_NO_SIMD) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define CONSTBOARD_DETAIL_VECTORS 1
#if defined(__x86_64__) && !defined(_WIN32)  // there GCC does not align the stack for wider vectors
#define CONSTBOARD_DETAIL_AVX2 gnu::target("avx2,bmi2,popcnt")
#define CONSTBOARD_DETAIL_AVX512 gnu::target("avx512f,avx512dq,bmi2,popcnt")
#endif
#endif

namespace constboard::queens::detail {

#ifdef CONSTBOARD_DETAIL_VECTORS
// The loops for any width. `Isa` has a vector type `word`, and `count_fits` needs no more. The other two need
// `zeros(word)`, the set of lanes that are 0, and `compress(word, lanes, out)`, which writes those lanes first and
// counts them. Each loop is inlined, and so compiled for its caller's instruction set. That is why vectors are passed
// by reference, which is the same in every set.
template <class Isa>
class vector_loops {
    using word = typename Isa::word;
    static constexpr std::size_t lanes = bundle<word>::lanes;

public:
    CONSTBOARD_DETAIL_INLINE static std::size_t join_bands(band_run uppers, band_run lowers, diagonal_set kept,
                                                           diagonal_set* out) {
        diagonal_set* place = out;
        const diagonal_set* const last = lowers.items + lowers.size - lowers.size % lanes;
        const mask in_last = first_bits(static_cast<int>(lowers.size % lanes));  // the other lanes are past the run
        for (std::size_t upper = 0; upper != uppers.size; ++upper) {
            const diagonal_set above = uppers.items[upper];
            word below;
            for (const diagonal_set* next = lowers.items; next != last; next += lanes) {
                __builtin_memcpy(&below, next, sizeof below);
                place += Isa::compress((below | above) & kept, Isa::zeros(below & above), place);
            }
            __builtin_memcpy(&below, last, sizeof below);
            place += Isa::compress((below | above) & kept, Isa::zeros(below & above) & in_last, place);
        }
        return static_cast<std::size_t>(place - out);
    }

    CONSTBOARD_DETAIL_INLINE static std::size_t partition(halves list, diagonal_set diagonal, diagonal_set* scratch) {
        diagonal_set* clear = list.items;
        diagonal_set* attacking = scratch;
        const diagonal_set* next = list.items;
        for (const diagonal_set* const last = next + list.size - list.size % lanes; next != last; next += lanes) {
            word some;
            __builtin_memcpy(&some, next, sizeof some);
            const mask chosen = Isa::zeros(some & diagonal);
            clear += Isa::compress(some, chosen, clear);
            attacking += Isa::compress(some, chosen ^ first_bits(lanes), attacking);
        }
        for (; next != list.items + list.size; ++next) *((*next & diagonal) == 0 ? clear : attacking)++ = *next;
        __builtin_memcpy(clear, scratch, static_cast<std::size_t>(attacking - scratch) * sizeof(diagonal_set));
        return static_cast<std::size_t>(clear - list.items);
    }

    CONSTBOARD_DETAIL_INLINE static std::uint64_t count_fits(halves tops, halves bottoms, int shared) {
        std::uint64_t fits = 0;
        for (std::size_t first = 0; first < tops.size; first += bundle<word>::capacity) {
            const bundle<word> some(tops.items + first, tops.size - first, shared);
            fits += std::uint64_t{bundle<word>::capacity} * bottoms.size;
            fits -= shared > 42   ? clashes<diagonal_groups>(some, 6, bottoms)
                    : shared > 36 ? clashes<7>(some, 6, bottoms)
                    : shared > 30 ? clashes<6>(some, 6, bottoms)
                                  : clashes<6>(some, group_width(shared), bottoms);
        }
        return fits;
    }

private:
    // Few instruction sets count the bits of a vector. So eight vectors at a time are added up, bit by bit, into three
    // binary digits, and only what is carried out of those is counted (the method of Harley and Seal).
    template <int Groups>
    CONSTBOARD_DETAIL_INLINE static std::uint64_t clashes(const bundle<word>& tops, int width, halves bottoms) {
        std::uint64_t count = 0;
        word digits[3]{};
        word carry;
        std::size_t next = 0;
        for (; next + 8 <= bottoms.size; next += 8) {
            add<Groups, 3>(tops, width, bottoms.items + next, digits, carry);
            count += 8 * bits_in(carry);
        }
        for (; next != bottoms.size; ++next) {
            add<Groups, 0>(tops, width, bottoms.items + next, digits, carry);
            count += bits_in(carry);
        }
        return count + bits_in(digits[0]) + 2 * bits_in(digits[1]) + 4 * bits_in(digits[2]);
    }

    // Adds the clashes of 2 ^ Digits bottoms to that many digits.
    template <int Groups, int Digits>
    CONSTBOARD_DETAIL_INLINE static void add(const bundle<word>& tops, int width, const diagonal_set* bottoms,
                                             word* digits, word& carry) {
        if constexpr (Digits == 0) {
            carry = word{};
#pragma GCC unroll 9
            for (int group = 0; group != Groups; ++group) {
                // clashing[group][*bottoms >> width * group & first_bits(width)], but scaled to bytes by one rotation
                const int turn = (width * group - lowest_index(sizeof(word))) & 63;
                const mask offset = (*bottoms >> turn | *bottoms << (-turn & 63)) & first_bits(width) * sizeof(word);
                carry |= *reinterpret_cast<const word*>(reinterpret_cast<const char*>(tops.clashing[group]) + offset);
            }
        } else {
            word first;
            word second;
            add<Groups, Digits - 1>(tops, width, bottoms, digits, first);
            add<Groups, Digits - 1>(tops, width, bottoms + (1 << Digits) / 2, digits, second);
            carry = (first & second) | ((first ^ second) & digits[Digits - 1]);
            digits[Digits - 1] ^= first ^ second;
        }
    }

    CONSTBOARD_DETAIL_INLINE static std::uint64_t bits_in(const word& bits) {
        std::uint64_t count = 0;
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane != lanes; ++lane) count += static_cast<unsigned>(bit_count(bits[lane]));
        return count;
    }
};

// With two lanes, only counting gains from vectors.
struct simd128 {
    using word [[gnu::vector_size(16)]] = std::uint64_t;
};
#endif

#ifdef CONSTBOARD_DETAIL_AVX2
struct avx2 {
    static constexpr const char* name = "AVX2";
    using word [[gnu::vector_size(32)]] = std::uint64_t;
    using ints [[gnu::vector_size(32)]] = int;
    using doubles [[gnu::vector_size(32)]] = double;

    template <auto Loop, class Result, class... Arguments>
    [[CONSTBOARD_DETAIL_AVX2]] static Result compiled(Arguments... arguments) {
        return Loop(arguments...);
    }

    [[CONSTBOARD_DETAIL_AVX2]] static unsigned zeros(const word& some) {
        return static_cast<unsigned>(__builtin_ia32_movmskpd256(doubles(some == 0)));
    }

    [[CONSTBOARD_DETAIL_AVX2]] static std::size_t compress(const word& some, mask lanes, diagonal_set* out) {
        // For each set of lanes, the shuffle that brings them to the front. A lane is two ints.
        // clang-format off
        alignas(32) static constexpr ints to_front[16] = {
            {},           {0, 1},             {2, 3},             {0, 1, 2, 3},
            {4, 5},       {0, 1, 4, 5},       {2, 3, 4, 5},       {0, 1, 2, 3, 4, 5},
            {6, 7},       {0, 1, 6, 7},       {2, 3, 6, 7},       {0, 1, 2, 3, 6, 7},
            {4, 5, 6, 7}, {0, 1, 4, 5, 6, 7}, {2, 3, 4, 5, 6, 7}, {0, 1, 2, 3, 4, 5, 6, 7}};
        // clang-format on
        const ints packed = __builtin_ia32_permvarsi256(ints(some), to_front[lanes]);
        __builtin_memcpy(out, &packed, sizeof packed);
        return static_cast<unsigned>(__builtin_popcountll(lanes));
    }
};

struct avx512 {
    static constexpr const char* name = "AVX-512";
    using word [[gnu::vector_size(64)]] = std::uint64_t;
    using longs [[gnu::vector_size(64)]] = long long;

    template <auto Loop, class Result, class... Arguments>
    [[CONSTBOARD_DETAIL_AVX512]] static Result compiled(Arguments... arguments) {
        return Loop(arguments...);
    }

    [[CONSTBOARD_DETAIL_AVX512]] static unsigned zeros(const word& some) {
        constexpr int is_equal = 0;
        return __builtin_ia32_cmpq512_mask(longs(some), longs{}, is_equal, 255);
    }

    [[CONSTBOARD_DETAIL_AVX512]] static std::size_t compress(const word& some, mask lanes, diagonal_set* out) {
        const longs packed =
            __builtin_ia32_compressdi512_mask(longs(some), longs(some), static_cast<std::uint8_t>(lanes));
        __builtin_memcpy(out, &packed, sizeof packed);
        return static_cast<unsigned>(__builtin_popcountll(lanes));
    }
};

template <class Isa>
inline constexpr kernel wide_kernel{
    Isa::name, bundle<typename Isa::word>::capacity, Isa::template compiled<vector_loops<Isa>::join_bands>,
    Isa::template compiled<vector_loops<Isa>::partition>, Isa::template compiled<vector_loops<Isa>::count_fits>};
#endif

// Visits the kernels that can run here, from the narrowest to the widest. A count takes the last.
template <class Visit>
constexpr void for_each_kernel(Visit visit) {
    visit(integer_kernel<deferred<widest_integer, Visit>>);
    if (std::is_constant_evaluated()) return;
#ifdef CONSTBOARD_DETAIL_VECTORS
    visit(kernel{"128-bit vectors", 128, join_bands, partition, vector_loops<deferred<simd128, Visit>>::count_fits});
#endif
#ifdef CONSTBOARD_DETAIL_AVX2
    __builtin_cpu_init();  // a count may run in a static initialiser, before the C runtime has asked
    if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) return;
    if (__builtin_cpu_supports("avx2")) visit(wide_kernel<deferred<avx2, Visit>>);
    if (__builtin_cpu_supports("avx512dq")) visit(wide_kernel<deferred<avx512, Visit>>);
#endif
}

}  // namespace constboard::queens::detail
