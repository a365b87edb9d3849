// One solution, by any method.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/choosing.hpp"
#include "methods/backtracking.hpp"
#include "methods/construction.hpp"
#include "methods/fewest_options.hpp"
#include "methods/genetic.hpp"
#include "methods/min_conflicts.hpp"

namespace constboard::queens {
// The method to use when you have no preference. It uses a formula where there is one, and otherwise fewest_options,
// which searches to the end. Only some boards of superqueens have no formula and are too large for that.
struct automatic : detail::first_applicable<puzzle, construction, fewest_options> {
    friend constexpr void print_to(auto& out, const automatic& /*self*/) { out.append_record("automatic"); }
};

namespace detail {

// GCC 12 crashes on an alias that calls `size()`, and nvcc does not wrap a default `Method` unless it is wrapped here.
template <auto Puzzle, argument Method, limits Bounds>
using solving = solve_with<placement<answer_length(as_puzzle<Puzzle>)>, automatic, as_puzzle<Puzzle>, Method, Bounds>;

}  // namespace detail

// What `solve` can be told to use. docs/architecture.md shows how to write one.
template <class Method>
concept method = detail::method_for<Method, puzzle, placement<>>;

// One solution, or why there is none.
template <method Method = automatic, class Answer = placement<>>
CONSTBOARD_DETAIL_INLINE constexpr result<Answer> solve(const puzzle& problem, const Method& how = {},
                                                        limits bounds = {}) {
    return detail::solve_directly<Answer>(problem, how, bounds);
}

template <method Method = automatic, class Answer = placement<>>
CONSTBOARD_DETAIL_INLINE constexpr result<Answer> solve(const puzzle& problem, limits bounds) {
    return detail::solve_directly<Answer>(problem, Method{}, bounds);
}

// The same from the compiler. The argument after the puzzle is a method, or else the limits.
template <auto Puzzle, detail::argument Method = automatic{}, limits Bounds = limits{}>
inline constexpr const auto& solve_v = detail::in_compiler<detail::solving<Puzzle, Method, Bounds>>;

// From the compiler if that is cheap, and otherwise on the first call.
template <auto Puzzle, detail::argument Method = automatic{}, limits Bounds = limits{},
          work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& solve() {
    return detail::compile_or_run<detail::solving<Puzzle, Method, Bounds>, Budget>();
}

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
