// A base for solvers that cover the graph with cycles, and perhaps one path, and then merge them into a tour. Every
// vertex wants two edges, except that the ends of the path want one.
#pragma once

#include "../support/random.hpp"
#include "two_factor.hpp"
#include "walk.hpp"

namespace constboard::detail {

// Joining cycles. Where edges a-b and c-d of two different cycles are opposite sides of a quadrilateral, exchanging
// them for the other two sides, a-c and b-d, makes one cycle of the two. It joins a cycle to a path as well.
//
// A union-find forest tells which component a vertex is in. An exchange can make new quadrilaterals, so the graph is
// gone over again until one component is left or a pass finds nothing.
template <class Graph>
class cycle_merger {
public:
    constexpr explicit cycle_merger(int size) : forest_(size) {}

    // Starts on a complete 2-factor. Without `may_merge` it only counts the components.
    constexpr void begin(int length, bool may_merge) {
        may_merge_ = may_merge;
        components_ = length;
        components_before_ = 0;
        largest_ = no_vertex;
        is_done_ = false;
    }

    constexpr bool done() const { return is_done_; }
    constexpr bool is_one_tour() const { return components_ == 1; }
    constexpr bool is_in_largest(int vertex) { return root_of(vertex) == largest_; }

    constexpr work step(const Graph& graph, two_factor<Graph>& factor, auto observe) {
        work used = 1;
        const auto visit = [&](int vertex) { return visit_edges(graph, factor, vertex, observe); };
        if (!pass_.run(graph.size, used, visit)) return used;
        is_done_ = !may_merge_ || components_ == 1 || components_ == components_before_;
        components_before_ = components_;
        return used;
    }

private:
    using port_set = typename Graph::port_set;

    // The first pass only traces the components. It meets each edge from its greater end, so it can plant the forest
    // as it goes. Later passes meet each from its lesser end.
    constexpr work visit_edges(const Graph& graph, two_factor<Graph>& factor, int a, auto observe) {
        const bool is_tracing = components_before_ == 0;
        if (is_tracing) forest_.items[a] = -1;
        work used = 2;
        for (port_set rest = factor.ports.items[a]; rest != 0 && components_ > 1; rest &= rest - 1) {
            const int b = graph.neighbour(a, lowest_index(rest));
            if ((b < a) != is_tracing) continue;
            if (is_tracing) unite(a, b);
            used += is_tracing ? 3 : exchange(graph, factor, a, lowest_index(rest), observe);
        }
        return used;
    }

    // On a lattice the quadrilateral is a parallelogram, so d lies beyond the same port of c as b does of a.
    constexpr work exchange(const Graph& graph, two_factor<Graph>& factor, int a, int to_b, auto observe) {
        const int row = graph.row_of(a);
        const int b = a + graph.arcs.items[row + to_b].stride;
        const port_set ways_to_d = graph.is_lattice ? port_set{1} << to_b : ~port_set{0};
        work used = 2;
        for (port_set sides = graph.ports.items[a] ^ factor.ports.items[a]; sides != 0; sides &= sides - 1, ++used) {
            const int c = a + graph.arcs.items[row + lowest_index(sides)].stride;
            for (port_set rest = factor.ports.items[c] & ways_to_d; rest != 0; rest &= rest - 1, used += 2) {
                const int to_d = lowest_index(rest);
                const int b_to_d = graph.is_lattice ? lowest_index(sides) : graph.port_to(b, graph.neighbour(c, to_d));
                if (b_to_d == no_port) continue;
                if (!unite(a, c)) break;
                factor.toggle(graph, a, to_b, observe);
                factor.toggle(graph, c, to_d, observe);
                factor.toggle(graph, a, lowest_index(sides), observe);
                factor.toggle(graph, b, b_to_d, observe);
                return used + 12;
            }
        }
        return used;
    }

    constexpr int root_of(int vertex) {
        int root = vertex;
        while (forest_.items[root] >= 0) root = forest_.items[root];
        if (root != vertex) forest_.items[vertex] = root;
        return root;
    }

    // False if they were in one component already.
    constexpr bool unite(int one, int other) {
        const int first = root_of(one);
        const int second = root_of(other);
        if (first == second) return false;
        const int larger = forest_.items[first] <= forest_.items[second] ? first : second;
        const int smaller = first + second - larger;
        forest_.items[larger] += forest_.items[smaller];
        if (largest_ == no_vertex || forest_.items[larger] < forest_.items[largest_]) largest_ = larger;
        forest_.items[smaller] = larger;
        --components_;
        return true;
    }

    buffer<int, Graph::vertex_extent> forest_;  // a vertex's parent, or at a root, minus the size of its component
    vertex_loop pass_;
    bool is_done_ = true;
    bool may_merge_ = true;
    int components_ = 0;
    int components_before_ = 0;  // this pass; 0 during the first
    int largest_ = no_vertex;
};

template <class Graph>
struct graph_with_ends : Graph {
    using Graph::Graph;

    // For an augmenting path (two_factor.hpp). A shortage is negative if the vertex has too many edges.
    constexpr typename Graph::port_set changeable(int vertex) const { return this->ports.items[vertex]; }
    constexpr int shortage(int vertex, const typename Graph::port_set& used) const {
        if (this->ports.items[vertex] == 0) return 0;
        const bool is_end = vertex == ends.goal || (vertex == ends.anchor && ends.goal != no_vertex);
        return (is_end ? 1 : 2) - bit_count(used);
    }

    path_ends ends;
};

template <class Graph>
class cycle_cover : public solver<typename Graph::answer_type> {
public:
    // Unless `known` is `solved`, it ends so without a search.
    constexpr cycle_cover(const auto& problem, const outcome& known, std::uint64_t seed)
        : graph_(problem, known.state == status::solved), factor_(graph_.size), merger_(graph_.size), random_(seed) {
        this->answer_ = graph_.blank_answer();
        if (known.state != status::solved) this->finish(known);
    }

    // Chooses between a cycle and a path, and the path's ends. A cycle serves for an open tour too, so where there may
    // be one, every other attempt looks for it.
    constexpr work choose_ends(int attempt) {
        const int first_try = attempt == 0 ? 0 : random_.below(graph_.size);
        path_ends& ends = graph_.ends = ends_from(graph_, first_try);
        if (ends.goal != no_vertex || graph_.is_closed || graph_.length == 1) return work_to_choose_ends(graph_);
        if (graph_.surplus != 0 || attempt % 2 == 1 || !graph_.may_have_cycle())
            ends.goal = next_end(graph_, first_try == 0 ? 0 : random_.below(graph_.size), ends.anchor);
        return 2 * work_to_choose_ends(graph_);
    }

    // Once the cycles are one.
    constexpr work write_tour() {
        const auto [anchor, goal, backwards] = graph_.ends;
        if (!reader_.is_begun()) reader_.begin(graph_, this->answer_, backwards && goal != no_vertex ? goal : anchor);
        const auto onward = [this](int head) { return reader_.next_port(factor_.ports.items[head]); };
        work used = 2;
        if (reader_.follow(graph_, this->answer_, used, onward)) this->succeed();
        return used;
    }

    graph_with_ends<Graph> graph_;
    two_factor<Graph> factor_;
    cycle_merger<Graph> merger_;
    path_reader<Graph> reader_;
    random_generator random_;
};

}  // namespace constboard::detail
