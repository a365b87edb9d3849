// Checking a list of vertices. This shares no logic with the solvers, so it can vouch for them.
#pragma once

#include "../board/verdict.hpp"
#include "../search/search.hpp"
#include "puzzle.hpp"

namespace constboard::graphs {
namespace detail {

template <class Range>
concept vertex_range = sized_range<Range> && integer<element_of<Range>>;

enum class fault : std::uint8_t {
    none,
    wrong_number_of_vertices,
    vertex_not_in_the_graph,
    vertex_visited_twice,
    wrong_first_vertex,
    wrong_last_vertex,
    not_an_edge,
    not_a_cycle,
    fixed_edge_not_used,
};

constexpr wording wording_of(fault found) {
    const auto say = [](const char* sentence, const char* between = "") { return wording{sentence, between, 0, true}; };
    switch (found) {
        case fault::none: break;
        case fault::wrong_number_of_vertices: return say("the path does not have as many vertices as the graph");
        case fault::vertex_not_in_the_graph: return say("a vertex is not in the graph");
        case fault::vertex_visited_twice: return say("a vertex is visited twice");
        case fault::wrong_first_vertex: return say("the path does not start where the puzzle says", " instead of ");
        case fault::wrong_last_vertex: return say("the path does not finish where the puzzle says", " instead of ");
        case fault::not_an_edge: return say("a step is not along an edge", " to ");
        case fault::not_a_cycle: return say("the path is not a cycle: no edge leads from its end to its start", " to ");
        case fault::fixed_edge_not_used: return say("the path does not use an edge that the puzzle fixes", " and ");
    }
    return {};
}

// A verdict names vertex v as the square {v, 0}.
template <vertex_range Range>
class path_check {
public:
    // The puzzle and the vertices must outlive the check.
    constexpr path_check(const puzzle_view& problem, const Range& vertices)
        : problem_(problem),
          next_(std::begin(vertices)),
          numbers_(saturated(std::size(vertices)) == problem.size ? problem.size : 0) {
        if (saturated(std::size(vertices)) != problem.size) verdict_ = {fault::wrong_number_of_vertices, -1};
    }

    constexpr bool done() const { return !verdict_ || (step_ == problem_.size && edges_left_ == 0); }
    constexpr verdict conclusion() const { return verdict_; }

    constexpr work step() {
        if (step_ == problem_.size) return check_fixed_edge(--edges_left_);
        const int vertex = saturated(*next_);
        if (step_ == 0) first_ = vertex;
        verdict_ = check(vertex);
        last_ = vertex;
        ++next_;
        ++step_;
        return 20;
    }

private:
    constexpr verdict check(int vertex) {
        const square at{vertex, 0};
        if (vertex < 0 || vertex >= problem_.size) return {fault::vertex_not_in_the_graph, step_, at};
        if (exchange_for(numbers_.items[vertex], step_ + 1) != 0) return {fault::vertex_visited_twice, step_, at};
        if (step_ != 0 && !problem_.has_edge(last_, vertex)) return {fault::not_an_edge, step_, square{last_, 0}, at};
        if (step_ == 0 && problem_.start != no_vertex && problem_.start != vertex)
            return {fault::wrong_first_vertex, 0, at, square{problem_.start, 0}};
        if (step_ + 1 != problem_.size) return {};
        if (problem_.finish != no_vertex && problem_.finish != vertex)
            return {fault::wrong_last_vertex, step_, at, square{problem_.finish, 0}};
        if (problem_.is_closed && (step_ < 2 || !problem_.has_edge(vertex, first_)))
            return {fault::not_a_cycle, step_, at, square{first_, 0}};
        return {};
    }

    constexpr work check_fixed_edge(std::size_t index) {
        const auto [one, other] = problem_.edges[index];
        const int gap = distance_between(numbers_.items[one], numbers_.items[other]);
        const bool is_used = gap == 1 || (problem_.is_closed && gap == problem_.size - 1);
        if (problem_.is_fixed[index] && !is_used)
            verdict_ = {fault::fixed_edge_not_used, -1, square{one, 0}, square{other, 0}};
        return 2;
    }

    puzzle_view problem_;
    iterator_of<Range> next_;
    buffer<int, extent_of<Range>()> numbers_;  // of each vertex along the path, from 1
    verdict verdict_;
    std::size_t edges_left_ = problem_.is_fixed.size();
    int step_ = 0;
    int first_ = 0;
    int last_ = 0;
};

struct checker {
    using fault = detail::fault;

    template <vertex_range Vertices>
    using check = path_check<Vertices>;

    static constexpr auto puzzle_from(const auto& problem) { return problem; }

    template <class Path>
    static constexpr auto implied_puzzle(const Path& /*path*/) {
        static_assert(sizeof(Path) == 0,
                      "constboard: a path does not say what its graph is: write require_valid<puzzle, path>");
        return puzzle<0>{};
    }
};

}  // namespace detail

// Any sized range of integers.
template <detail::vertex_range Range = std::initializer_list<int>>
constexpr verdict verify(const detail::puzzle_view& problem, const Range& vertices) {
    return constboard::run(detail::path_check<Range>(problem, vertices)).conclusion();
}

}  // namespace constboard::graphs
