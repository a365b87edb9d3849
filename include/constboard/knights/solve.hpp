// One tour. This header alone serves whole rectangles, by methods/divide_and_conquer.hpp. knights.hpp adds the methods
// for holes, numbered squares, patterns and other pieces.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/solving.hpp"
#include "methods/divide_and_conquer.hpp"
#include "types/printing.hpp"

namespace constboard::knights {

struct automatic;  // to name it, add #include <constboard/knights.hpp>

// What `solve` can be told to use. docs/architecture.md shows how to write one.
template <class Method>
concept method = std::same_as<Method, automatic> || detail::method_for<Method, puzzle, tour<>>;

namespace detail {

// What stands in for `automatic` until knights.hpp is included.
struct only_rectangles : divide_and_conquer {
    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        require(is_plain_rectangle(problem),
                "knights/solve.hpp alone serves whole rectangles; add #include <constboard/knights.hpp>");
        return divide_and_conquer::start<Tour>(problem);
    }
};

// The type of `default_method(in_this_file<T>{}, 0)` is `automatic` once methods/automatic.hpp has declared a better
// match. Unlike a concept, a call may change its answer further down the file.
template <class Dependent>
struct in_this_file {};

template <class Dependent>
only_rectangles default_method(in_this_file<Dependent>, long);

CONSTBOARD_DETAIL_REFUSAL(header_refusal,
                          "constboard: knights/solve.hpp alone serves whole rectangles. For any other puzzle, "
                          "add #include <constboard/knights.hpp>");

// The question behind `solve_v`. Everything above only lets this header stand alone.
template <auto Puzzle, auto Second, limits Third>
constexpr auto choose_solve_question() {
    using fallback = decltype(default_method(in_this_file<decltype(Puzzle)>{}, 0));
    using usual = std::conditional_t<is_plain_rectangle(as_puzzle<Puzzle>), divide_and_conquer, fallback>;
    if constexpr (std::same_as<decltype(method_among<usual, Second>()), argument<only_rectangles>>) {
        return lacks_a_header<header_refusal<usual>>{};
    } else {
        return solve_with<answer_for<as_puzzle<Puzzle>>, usual, as_puzzle<Puzzle>, Second, Third>{};
    }
}

template <auto Puzzle, auto Method, limits Bounds>
using solving = decltype(choose_solve_question<Puzzle, Method, Bounds>());

}  // namespace detail

// One tour, or why there is none. `Tour` is a template argument so that Clang compiles no search until it is called.
template <method Method = automatic, class Tour = tour<>>
constexpr result<Tour> solve(const puzzle& problem, const Method& how, limits bounds = {}) {
    return detail::solve_directly<Tour>(problem, how, bounds);
}

// `Default` is a template argument so that files with and without knights.hpp call different functions. The test for a
// rectangle is inline, so that the optimiser can drop the other methods (support/compiler.hpp).
template <method Method = automatic, class Default = decltype(default_method(detail::in_this_file<Method>{}, 0)),
          class Tour = tour<>>
CONSTBOARD_DETAIL_INLINE constexpr result<Tour> solve(const puzzle& problem, limits bounds = {}) {
    if constexpr (std::same_as<Method, automatic>) {
        if (!detail::is_plain_rectangle(problem)) return detail::solve_directly<Tour>(problem, Default{}, bounds);
        return detail::solve_directly<Tour>(problem, divide_and_conquer{}, bounds);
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
