// One tour. This header alone serves whole rectangles, by methods/divide_and_conquer.hpp. knights.hpp adds the methods
// for holes, numbered squares, patterns and other pieces.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/solving.hpp"
#include "methods/divide_and_conquer.hpp"
#include "types/printing.hpp"

namespace constboard::knights {
namespace detail {

// `automatic`, which methods/automatic.hpp specialises. Nothing here may use it unless it is asked for.
template <class Puzzle>
struct best_method_for : divide_and_conquer {
    constexpr best_method_for() {
        static_assert(sizeof(Puzzle) == 0, "constboard: for automatic, add #include <constboard/knights.hpp>");
    }
};

// That header also declares a better match. Unlike a concept, a call may change its answer further down the file.
std::false_type has_automatic(...);

CONSTBOARD_DETAIL_REFUSAL(header_refusal,
                          "constboard: knights/solve.hpp alone serves whole rectangles. For any other puzzle, "
                          "add #include <constboard/knights.hpp>");

// The question behind `solve_v`. Everything above only lets this header stand alone.
template <auto Puzzle, auto Second, limits Third>
constexpr auto choose_solve_question() {
    using answer = answer_for<as_puzzle<Puzzle>>;
    constexpr bool is_plain = is_plain_rectangle(as_puzzle<Puzzle>);
    constexpr bool has_method = !std::same_as<std::remove_const_t<decltype(Second)>, argument<limits>>;
    if constexpr (is_plain || has_method || decltype(has_automatic(std::declval<answer*>()))::value) {
        using usual = std::conditional_t<is_plain, divide_and_conquer, best_method_for<puzzle>>;
        return solve_with<answer, usual, as_puzzle<Puzzle>, Second, Third>{};
    } else {
        return lacks_a_header<header_refusal<answer>>{};
    }
}

// `Method` is an `argument` again, since nvcc does not wrap the default of a function template.
template <auto Puzzle, argument Method, limits Bounds>
using solving = decltype(choose_solve_question<Puzzle, Method, Bounds>());

}  // namespace detail

// The method to use when you have no preference. It comes with knights.hpp.
using automatic = detail::best_method_for<puzzle>;

// What `solve` can be told to use. docs/architecture.md shows how to write one.
template <class Method>
concept method = std::same_as<Method, automatic> || detail::method_for<Method, puzzle, tour<>>;

// One tour, or why there is none. `Tour` is a template argument so that Clang compiles no search until it is called.
template <method Method = automatic, class Tour = tour<>>
constexpr result<Tour> solve(const puzzle& problem, const Method& how, limits bounds) {
    return detail::solve_directly<Tour>(problem, how, bounds);
}

// Here `Method` has no default, or `solve(problem, {.work = 1000})` would try to make an `automatic`.
template <method Method, class Tour = tour<>>
constexpr result<Tour> solve(const puzzle& problem, const Method& how) {
    return detail::solve_directly<Tour>(problem, how, {});
}

// `HasAutomatic` is a template argument so that files with and without knights.hpp call different functions. The test
// for a rectangle is inline, so that the optimiser can drop the other methods (support/compiler.hpp).
template <method Method = automatic, class Tour = tour<>,
          class HasAutomatic = decltype(has_automatic(std::declval<Tour*>()))>
CONSTBOARD_DETAIL_INLINE constexpr result<Tour> solve(const puzzle& problem, limits bounds = {}) {
    if constexpr (std::same_as<Method, automatic>) {
        if (detail::is_plain_rectangle(problem))
            return detail::solve_directly<Tour>(problem, divide_and_conquer{}, bounds);
    }
    if constexpr (std::same_as<Method, automatic> && !HasAutomatic::value) {
        detail::fail("knights/solve.hpp alone serves whole rectangles; add #include <constboard/knights.hpp>");
    } else {
        return detail::solve_directly<Tour>(problem, Method{}, bounds);
    }
}

// The same from the compiler. The argument after the puzzle is a method, or else the limits.
template <auto Puzzle, detail::argument Method = limits{}, limits Bounds = limits{}>
inline constexpr const auto& solve_v = detail::in_compiler<detail::solving<Puzzle, Method, Bounds>>;

// From the compiler if that is cheap, and otherwise on the first call.
template <auto Puzzle, detail::argument Method = limits{}, limits Bounds = limits{},
          work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& solve() {
    return detail::compile_or_run<detail::solving<Puzzle, Method, Bounds>, Budget>();
}

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
