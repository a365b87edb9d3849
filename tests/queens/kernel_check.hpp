// Checks one kernel of the count. It needs no test framework, so that it can also run under an emulator.
#pragma once

#include <cstddef>
#include <cstdint>

#include <constboard/queens.hpp>

namespace kernel_check {

namespace inner = constboard::queens::detail;

inline std::uint64_t count_with(const inner::kernel& loops, int size, constboard::shard share = {},
                                std::uint64_t memory = constboard::limits::by_default) {
    const auto add_up = [share, size](auto count_part) {
        return constboard::run(inner::part_sum(inner::dealt(inner::part_cursor(size), share), count_part)).total();
    };
    return inner::join_board<>(size, memory).with_part_counter([](auto /*cost*/) { return false; }, add_up, loops);
}

// Joins random halves of a board, with the kernel and pair by pair. The lists end in the middle of a bundle.
inline bool joins_like_two_loops(const inner::kernel& loops, int size) {
    constexpr std::size_t top_count = 1301;
    constexpr std::size_t bottom_count = 1203;
    const int shared = inner::shared_diagonals(size);
    constboard::random_generator random(1);
    constboard::buffer<std::uint64_t> all(top_count + bottom_count + inner::vector_overhang);
    for (std::size_t i = 0; i != top_count + bottom_count; ++i) {
        const std::uint64_t dense = random.next();
        all.items[i] = (dense & random.next()) >> (64 - shared);
    }
    const inner::halves tops{all.items, top_count};
    const inner::halves bottoms{all.items + top_count, bottom_count};
    std::uint64_t fits = 0;
    for (std::size_t bottom = 0; bottom != bottom_count; ++bottom) {
        const std::uint64_t turned = inner::upside_down(bottoms.items[bottom]);
        for (std::size_t top = 0; top != top_count; ++top) fits += (tops.items[top] & turned) == 0 ? 1U : 0U;
    }
    const constboard::buffer<std::uint64_t> scratch(2 * top_count);
    return fits != 0 && inner::count_pairs(tops, bottoms, shared, loops, {scratch.items, 2 * top_count}) == fits;
}

// What the kernel gets wrong, or null.
inline const char* fault_of(const inner::kernel& loops) {
    for (int size = 0; size <= inner::largest_counted_size; ++size) {
        if (!joins_like_two_loops(loops, size)) return "random halves";
    }
    if (count_with(loops, 8) != 92 || count_with(loops, 13) != 73712) return "a small board";
    if (count_with(loops, 14) != 365596) return "a board with two bands";
    if (count_with(loops, 13, {}, 110'000) != 73712) return "short batches";
    // These are what the first release found.
    if (count_with(loops, 17, {.index = 500, .of = 1000}) != 106304) return "a shard of an odd board";
    if (count_with(loops, 18, {.index = 9000, .of = 100'000}) != 12512) return "a shard of an even board";
    return nullptr;
}

}  // namespace kernel_check
