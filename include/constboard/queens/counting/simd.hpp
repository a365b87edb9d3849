// The kernels, in the vector types that GCC and Clang have built in.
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

#ifdef CONSTBOARD_DETAIL_AVX2
// The first two loops of pairs.hpp, for any width. `Isa` has a vector type `word`; `zeros(word)`, the set of lanes that
// are 0; and `compress(word, lanes, out)`, which writes those lanes first and counts them. Each loop is inlined, and so
// compiled for its caller's instruction set. That is why vectors are passed by reference, the same in every set.
template <class Isa, std::size_t Lanes = bundle<typename Isa::word>::lanes>
CONSTBOARD_DETAIL_INLINE inline std::size_t wide_join(band_run uppers, band_run lowers, diagonal_set kept,
                                                      diagonal_set* out) {
    diagonal_set* place = out;
    const diagonal_set* const last = lowers.items + lowers.size - lowers.size % Lanes;
    const mask in_last = first_bits(static_cast<int>(lowers.size % Lanes));  // the other lanes are past the run
    for (std::size_t upper = 0; upper != uppers.size; ++upper) {
        const diagonal_set above = uppers.items[upper];
        typename Isa::word below;
        for (const diagonal_set* next = lowers.items; next != last; next += Lanes) {
            __builtin_memcpy(&below, next, sizeof below);
            place += Isa::compress((below | above) & kept, Isa::zeros(below & above), place);
        }
        __builtin_memcpy(&below, last, sizeof below);
        place += Isa::compress((below | above) & kept, Isa::zeros(below & above) & in_last, place);
    }
    return static_cast<std::size_t>(place - out);
}

template <class Isa, std::size_t Lanes = bundle<typename Isa::word>::lanes>
CONSTBOARD_DETAIL_INLINE inline std::size_t wide_partition(halves list, diagonal_set diagonal, diagonal_set* scratch) {
    diagonal_set* clear = list.items;
    diagonal_set* attacking = scratch;
    const diagonal_set* next = list.items;
    for (const diagonal_set* const last = next + list.size - list.size % Lanes; next != last; next += Lanes) {
        typename Isa::word some;
        __builtin_memcpy(&some, next, sizeof some);
        const mask chosen = Isa::zeros(some & diagonal);
        clear += Isa::compress(some, chosen, clear);
        attacking += Isa::compress(some, chosen ^ first_bits(Lanes), attacking);
    }
    for (; next != list.items + list.size; ++next) *((*next & diagonal) == 0 ? clear : attacking)++ = *next;
    __builtin_memcpy(clear, scratch, static_cast<std::size_t>(attacking - scratch) * sizeof(diagonal_set));
    return static_cast<std::size_t>(clear - list.items);
}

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

template <class Isa, class Word = typename Isa::word>
inline constexpr kernel wide_kernel{Isa::name, bundle<Word>::capacity, Isa::template compiled<wide_join<Isa>>,
                                    Isa::template compiled<wide_partition<Isa>>,
                                    Isa::template compiled<count_fits<Word>>};
#endif

// Visits the kernels that can run here, from the narrowest to the widest. A count takes the last.
template <class Visit>
constexpr void for_each_kernel(Visit visit) {
    using integers = deferred<widest_integer, Visit>;
    visit(kernel{"integers", bundle<integers>::capacity, join_bands, partition, count_fits<integers>});
    if (std::is_constant_evaluated()) return;
#ifdef CONSTBOARD_DETAIL_VECTORS
    using two_lanes [[gnu::vector_size(16)]] = std::uint64_t;  // with so few, only counting gains from vectors
    visit(kernel{"128-bit vectors", 128, join_bands, partition, count_fits<deferred<two_lanes, Visit>>});
#endif
#ifdef CONSTBOARD_DETAIL_AVX2
    __builtin_cpu_init();  // a count may run in a static initialiser, before the C runtime has asked
    if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) return;
    if (__builtin_cpu_supports("avx2")) visit(wide_kernel<deferred<avx2, Visit>>);
    if (__builtin_cpu_supports("avx512dq")) visit(wide_kernel<deferred<avx512, Visit>>);
#endif
}

}  // namespace constboard::queens::detail
