// Tables of solutions, in lexicographic order. This header alone serves plain boards; queens.hpp adds the others.
//
// A plain board of 8 to 16 has a fast search of its own: start at tables/plain_table.hpp. Any other is enumerated.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "tables/packed_table.hpp"
#include "tables/plain_table.hpp"

namespace constboard::queens {
namespace detail {

template <class Selection, puzzle Problem, limits Bounds>
struct enumerated : fixed_list<Selection, Problem> {
    static constexpr limits bounds = Bounds;
    static constexpr std::uint64_t rows_at_least = solutions_at_least(Problem) / Selection::largest_class;

    static constexpr bool is_hopeless([[maybe_unused]] work cap) {
        if constexpr (Problem.is_plain()) {
            return rows_at_least > most_compiled_rows;
        } else {
            return search_of_any_puzzle<placement<Problem.size()>>::is_far_past(
                Problem, lesser(cap, Bounds.work), most_compiled_rows * Selection::largest_class);
        }
    }
};

template <class Selection, auto Puzzle, limits Bounds>
constexpr auto choose_table_question() {
    constexpr int size = as_puzzle<Puzzle>.size();
    if constexpr (suits_class_search(as_puzzle<Puzzle>)) {
        return plain_table_question<Selection, size, Bounds>{};
    } else if constexpr (as_puzzle<Puzzle>.is_plain() || can_search_any_puzzle<placement<size>>) {
        return table_question<enumerated<Selection, as_puzzle<Puzzle>, Bounds>>{};
    } else {
        return lacks_a_header<header_refusal<placement<size>>, placement<size>>{};
    }
}

template <class Selection, auto Puzzle, limits Bounds>
using listing = decltype(choose_table_question<Selection, Puzzle, Bounds>());

template <class Selection, class Placement>
constexpr sequence<Placement> list_plain(const puzzle& board, limits bounds) {
    if (suits_class_search(board)) return list_plain_board<Selection, Placement>(board, bounds);
    const plain_search<Placement> solutions(board);
    require_table_within(solutions_at_least(board) / Selection::largest_class, board.size(), bounds);
    return list_directly(Selection::select(solutions, board), bounds);
}

template <class Selection, class Placement>
constexpr sequence<Placement> list(const puzzle& problem, limits bounds) {
    if (problem.is_plain()) return list_plain<Selection, Placement>(problem, bounds);
    return list_directly(start_any_puzzle<Selection, Placement>(problem), bounds);
}

template <class Selection, class Placement>
constexpr auto stream_of(const puzzle& problem, limits bounds) {
    if constexpr (can_search_any_puzzle<Placement>) {
        auto answers = start_any_puzzle<Selection, Placement>(problem);
        return answer_stream<decltype(answers)>(std::move(answers), bounds);
    } else {
        return header_refusal<Placement>::value;
    }
}

}  // namespace detail

// Every solution.
template <class Answer = placement<>>
constexpr sequence<Answer> solutions(const puzzle& problem, limits bounds = {}) {
    return detail::list<detail::every_solution, Answer>(problem, bounds);
}

template <class Answer = placement<>>
constexpr sequence<Answer> solutions(detail::integer auto size, limits bounds = {}) {
    return detail::list_plain<detail::every_solution, Answer>(size, bounds);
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
template <class Answer = placement<>>
constexpr auto each_solution(const puzzle& problem, limits bounds = {}) {
    return detail::stream_of<detail::every_solution, Answer>(problem, bounds);
}

// The rows of `solutions_v`, at four bits a column.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr const auto& packed_solutions_v =
    detail::in_compiler<detail::packing_question<detail::listing<detail::every_solution, Puzzle, Bounds>>>;

// The least solution of each class, under the puzzle's turns and reflections.
template <class Answer = placement<>>
constexpr sequence<Answer> fundamentals(const puzzle& problem, limits bounds = {}) {
    return detail::list<detail::every_class, Answer>(problem, bounds);
}

template <class Answer = placement<>>
constexpr sequence<Answer> fundamentals(detail::integer auto size, limits bounds = {}) {
    return detail::list_plain<detail::every_class, Answer>(size, bounds);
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
template <class Answer = placement<>>
constexpr auto each_fundamental(const puzzle& problem, limits bounds = {}) {
    return detail::stream_of<detail::every_class, Answer>(problem, bounds);
}

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
