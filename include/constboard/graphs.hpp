// Hamiltonian paths and cycles of any graph: solve, list, count and verify, in the compiler or at run time. Each
// directed path is an answer, or on a closed puzzle each undirected cycle. Lists are in lexicographic order.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "graphs/short_tours.hpp"
#include "graphs/user_graph.hpp"
#include "graphs/verify.hpp"
#include "search/checking.hpp"
#include "search/index_of.hpp"
#include "search/solving.hpp"
#include "search/streams.hpp"
#include "search/uniqueness.hpp"

namespace constboard::graphs {
namespace detail {

// A search over edges, which has nothing to do if the puzzle is refuted.
template <class Graph, class Search = ordered_tours<Graph>>
constexpr Search start_search(const puzzle_view& problem) {
    return {problem, infeasibility<Graph>(problem) == nullptr};
}

// On so few vertices, walking every path is quicker than deciding edges.
template <class Graph>
constexpr bool is_counted_by_walking(const puzzle_view& problem) {
    return problem.size > 2 && problem.size <= 20 && problem.is_fixed.empty() &&
           infeasibility<Graph>(problem) == nullptr;
}

template <class Path, class Graph = user_graph<Path>>
constexpr std::uint64_t count_whole(const puzzle_view& problem, limits bounds) {
    const limits ending{.work = limit_or(bounds.work, default_search_work)};
    if (is_counted_by_walking<Graph>(problem))
        return count_directly(short_tours<Path, false>(Graph(problem, true)), ending);
    return count_directly(start_search<Graph, unordered_tours<Graph, false>>(problem), ending);
}

// Every path of a puzzle that is a template argument. Only a table needs them `InOrder`.
template <auto Puzzle, limits Bounds, bool InOrder = false, class Graph = typename decltype(measured<Puzzle>)::graph>
struct fixed_list {
    static constexpr limits bounds = Bounds;

    // Meeting a path takes at least a unit of work.
    static constexpr bool is_hopeless(work cap) {
        if (Puzzle.fixed_edge_count() != 0 || Puzzle.size() < 8 || Puzzle.size() > mask_width) return false;
        const work most = lesser(InOrder ? lesser<work>(cap, most_compiled_rows) : cap, Bounds.work);
        return infeasibility<Graph>(Puzzle) == nullptr &&
               has_far_more_tours(adjacency_matrix(Graph(Puzzle, true)), most);
    }

    static constexpr auto start() {
        return start_search<Graph, std::conditional_t<InOrder, ordered_tours<Graph>, unordered_tours<Graph>>>(Puzzle);
    }
};

template <auto Puzzle, limits Bounds, class Graph = typename decltype(measured<Puzzle>)::graph>
struct fixed_count : fixed_list<Puzzle, Bounds> {
    static constexpr auto start() {
        if constexpr (is_counted_by_walking<Graph>(Puzzle)) {
            return short_tours<typename Graph::answer_type, false>(Graph(Puzzle, true));
        } else {
            return start_search<Graph, unordered_tours<Graph, false>>(Puzzle);
        }
    }
    static std::uint64_t at_run_time() { return count_whole<path<>>(Puzzle, Bounds); }
};

template <auto Puzzle, limits Bounds>
using listing = table_question<fixed_list<Puzzle, Bounds, true>>;

template <auto Puzzle, limits Bounds>
using counting = count_question<fixed_count<Puzzle, Bounds>>;

template <auto Puzzle, auto Method, limits Bounds>
using solving = solve_with<typename decltype(measured<Puzzle>)::answer, automatic, measured<Puzzle>, Method, Bounds>;

}  // namespace detail

// What `solve` can be told to use. docs/architecture.md shows how to write one.
template <class Method>
concept method = detail::method_for<Method, detail::puzzle_view, path<>>;

// One path, or why there is none.
template <method Method = automatic>
constexpr result<path<>> solve(const detail::puzzle_view& problem, const Method& how = {}, limits bounds = {}) {
    return detail::solve_directly<path<>>(problem, how, bounds);
}

template <method Method = automatic>
constexpr result<path<>> solve(const detail::puzzle_view& problem, limits bounds) {
    return detail::solve_directly<path<>>(problem, Method{}, bounds);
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

// Every path.
template <class Answer = path<>>
constexpr sequence<Answer> solutions(const detail::puzzle_view& problem, limits bounds = {}) {
    return detail::list_directly(detail::start_search<detail::user_graph<Answer>>(problem), bounds);
}

// The same from the compiler, as a std::array.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr const auto& solutions_v = detail::in_compiler<detail::listing<Puzzle, Bounds>>;

// As a std::span: from the compiler if that is cheap, and otherwise on the first call.
template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr auto solutions() {
    return detail::compile_or_run_table<detail::listing<Puzzle, Bounds>, Budget>();
}

// The same list, found as it is read.
template <class Answer = path<>>
constexpr auto each_solution(const detail::puzzle_view& problem, limits bounds = {}) {
    return detail::answer_stream(detail::start_search<detail::user_graph<Answer>>(problem), bounds);
}

// How many paths, in the three forms.
template <class Answer = path<>>
constexpr std::uint64_t count(const detail::puzzle_view& problem, limits bounds = {}) {
    return detail::count_whole<Answer>(problem, bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto count_v = detail::in_compiler<detail::counting<Puzzle, Bounds>>;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count() {
    return detail::compile_or_run<detail::counting<Puzzle, Bounds>, Budget>();
}

// Whether the puzzle has exactly one answer, in the three forms.
template <class Answer = path<>, class Graph = detail::user_graph<Answer>>
constexpr bool is_unique(const detail::puzzle_view& problem, limits bounds = {}) {
    return detail::has_one_answer(detail::start_search<Graph, detail::unordered_tours<Graph>>(problem), bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr bool is_unique_v =
    detail::in_compiler<detail::uniqueness_question<detail::fixed_list<Puzzle, Bounds>>> == 1;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr bool is_unique() {
    return detail::compile_or_run<detail::uniqueness_question<detail::fixed_list<Puzzle, Bounds>>, Budget>() == 1;
}

// True, or a compile error that says "no answer" or shows where two answers first differ.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto require_unique = detail::passed{}.operator decltype(
    detail::report<detail::uniqueness_check<detail::fixed_list<Puzzle, Bounds>>>())();

// True, or a compile error that says what is wrong. It takes a puzzle and a list of vertices. The answer may
// also be in a result or a std::optional, or come from a function.
template <detail::argument... Arguments>
inline constexpr auto require_valid =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

// The same by address, which keeps a large answer out of the error.
template <detail::argument... Arguments>
inline constexpr auto require_valid_at =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

}  // namespace constboard::graphs
CONSTBOARD_END_INCLUDES
