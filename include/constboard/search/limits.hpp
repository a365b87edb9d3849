// How much a question may cost. Work is counted, never timed, so a limit falls at the same point everywhere.
#pragma once

#include "../support/integers.hpp"

// The work that `f<P>()` may do in the compiler: about a second. 0 sends everything to run time.
#ifndef CONSTBOARD_COMPILE_TIME_BUDGET
#define CONSTBOARD_COMPILE_TIME_BUDGET 50000
#endif

// The most work in one constant expression. It fits the default limits of GCC and Clang; a stricter Clang gets less.
#ifndef CONSTBOARD_SLICE_WORK
#define CONSTBOARD_SLICE_WORK 25000
#endif

namespace constboard {

// A unit is about one node of a backtracking search: at most 30 of Clang's steps and 1,000 of GCC's operations.
using work = std::uint64_t;

struct limits {
    static constexpr std::uint64_t none = ~std::uint64_t{0};
    static constexpr std::uint64_t by_default = none - 1;  // whatever suits the question and the method

    constboard::work work = by_default;
    std::uint64_t memory = by_default;  // in bytes

    friend constexpr void print_to(auto& out, const limits& self) {
        out.append_record("limits", ".work", self.work, ".memory", self.memory);
    }
};

namespace detail {

#ifdef __clang__

// A constant expression only if Clang allows that many steps.
template <int Steps>
constexpr bool take_steps() {
#if __clang_major__ >= 19  // the same limit bounds an array that is written to, and that is found at once
    struct {
        char items[std::size_t{Steps}];
    } array{};
    array.items[0] = 1;
#else  // an empty statement is the quickest step: a million take a hundredth of a second
    // clang-format off
    for (int taken = 0; taken < Steps; taken += 100) {
        ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;; ;;;;;;;;;
    }
    // clang-format on
#endif
    return true;
}

// No macro tells the step limit, but to pass it inside a requirement is not an error. So it can be found by trial.
template <int Halvings = 0>
constexpr work largest_slice() {
    constexpr int steps = 1'000'000 >> Halvings;
    if constexpr (Halvings == 4 || requires { typename std::bool_constant<take_steps<steps>()>; }) {
        return Halvings == 0 ? limits::none : steps / 64;  // that leaves room for the step that ends a slice
    } else {
        return largest_slice<Halvings + 1>();
    }
}

#elif defined(_MSC_VER)
constexpr work largest_slice() { return 1000; }  // its manual gives a limit of 100,000 steps
#else
constexpr work largest_slice() { return limits::none; }  // a trial would take GCC seconds
#endif

inline constexpr work slice_work = lesser<work>(CONSTBOARD_SLICE_WORK, largest_slice());
inline constexpr work default_compiler_work = 20'000'000;  // for the `_v` forms: a few minutes
inline constexpr std::uint64_t default_table_memory = std::uint64_t{2} << 30;

constexpr std::uint64_t limit_or(std::uint64_t limit, std::uint64_t fallback) {
    return limit == limits::by_default ? fallback : limit;
}

}  // namespace detail
}  // namespace constboard
