// Tables of tours, in lexicographic order, in the three forms.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/streams.hpp"
#include "methods/enumerators.hpp"
#include "methods/tours_by_symmetry.hpp"
#include "types/printing.hpp"

namespace constboard::knights {
namespace detail {

// A lazy list. A shard is a share of the magic tours.
template <class Selection, class Tour>
constexpr auto stream_of(const puzzle& problem, limits bounds, shard share = {}) {
    require_shard(share);
    require(share.of == 1 || suits_magic_tours(problem),
            "only the magic tours of up to 128 squares are listed in shards");
    require_listable(problem, bounds, share);
    return answer_stream(start_enumerator<Selection, Tour>(problem, share), bounds);
}

template <class Selection, puzzle Problem, limits Bounds>
struct fixed_list {
    static constexpr limits bounds = Bounds;
    static constexpr std::uint64_t rows_at_least = solutions_at_least(Problem) / Selection::largest_class;

    static constexpr bool is_hopeless(work cap) {
        // A magic table keeps next to none of the tours that it meets.
        const std::uint64_t most_tours =
            Problem.is_semi_magic() ? limits::none : most_compiled_rows * Selection::largest_class;
        return has_far_more_tours<Problem>(lesser(most_tours, lesser(cap, Bounds.work) / least_work_per_tour));
    }

    static constexpr auto start() {
        if constexpr (is_toured_by_symmetry(Problem)) {
            return tours_by_symmetry<answer_for<Problem>>(Selection::least_only);
        } else {
            return fixed_enumerator<Selection, Problem, Bounds>::start();
        }
    }
};

template <class Selection, auto Puzzle, limits Bounds>
using listing = table_question<fixed_list<Selection, as_puzzle<Puzzle>, Bounds>>;

template <class Selection, class Tour>
constexpr sequence<Tour> list(const puzzle& problem, limits bounds) {
    require_table_within(solutions_at_least(problem) / Selection::largest_class, problem.length(), bounds);
    require_listable(problem, bounds);
    if (is_toured_by_symmetry(problem)) return list_directly(tours_by_symmetry<Tour>(Selection::least_only), bounds);
    return list_directly(start_enumerator<Selection, Tour>(problem), bounds);
}

}  // namespace detail

// Every tour.
template <class Answer = tour<>>
constexpr sequence<Answer> solutions(const puzzle& problem, limits bounds = {}) {
    return detail::list<detail::every_solution, Answer>(problem, bounds);
}

// The same from the compiler, as a std::array.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr const auto& solutions_v = detail::in_compiler<detail::listing<detail::every_solution, Puzzle, Bounds>>;

// As a std::span: from the compiler if that is cheap, and otherwise on the first call.
template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr auto solutions() {
    return detail::compile_or_run_table<detail::listing<detail::every_solution, Puzzle, Bounds>, Budget>();
}

// The same list, found as it is read.
template <class Answer = tour<>>
constexpr auto each_solution(const puzzle& problem, limits bounds = {}) {
    return detail::stream_of<detail::every_solution, Answer>(problem, bounds);
}

// The least tour of each class, under the puzzle's turns and reflections.
template <class Answer = tour<>>
constexpr sequence<Answer> fundamentals(const puzzle& problem, limits bounds = {}) {
    return detail::list<detail::every_class, Answer>(problem, bounds);
}

// The same from the compiler, as a std::array.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr const auto& fundamentals_v = detail::in_compiler<detail::listing<detail::every_class, Puzzle, Bounds>>;

// As a std::span: from the compiler if that is cheap, and otherwise on the first call.
template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr auto fundamentals() {
    return detail::compile_or_run_table<detail::listing<detail::every_class, Puzzle, Bounds>, Budget>();
}

// The same list, found as it is read.
template <class Answer = tour<>>
constexpr auto each_fundamental(const puzzle& problem, limits bounds = {}) {
    return detail::stream_of<detail::every_class, Answer>(problem, bounds);
}

// The magic tours that `count` and `count_fundamental` count in one shard.
template <class Tour = tour<>, std::same_as<shard> Shard>
constexpr auto each_solution(const puzzle& problem, Shard share, limits bounds = {}) {
    return detail::stream_of<detail::every_solution, Tour>(problem, bounds, share);
}

template <class Tour = tour<>, std::same_as<shard> Shard>
constexpr auto each_fundamental(const puzzle& problem, Shard share, limits bounds = {}) {
    return detail::stream_of<detail::every_class, Tour>(problem, bounds, share);
}

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
