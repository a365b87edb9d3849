// Connectivity and cut vertices, also called articulation points. A tour passes each vertex once. So there is none if
// the graph falls apart, and if it would fall apart without some one vertex, then each side must hold an end of the
// tour. A cycle has no ends, and a path has two. Guessing would find that out only by trying everything on one side.
#pragma once

#include "graph.hpp"

namespace constboard::detail {

// A depth-first search that can pause. It numbers vertices as it meets them, and works out for each the lowest number
// that it, or anything met through it, has an edge to. Two of Tarjan's algorithms rest on that number.
template <class Graph>
struct depth_first {
    struct visit {
        int vertex;
        int lowest;
        typename Graph::port_set untried;
    };

    constexpr explicit depth_first(const Graph& graph)
        : outside(graph.size), numbers(outside + 1), path(graph.length) {}

    constexpr const visit& current() const { return path.items[depth - 1]; }

    // Forgets everything. The outside (edge_search.hpp) is numbered 1, and is never entered.
    constexpr work restart() {
        for (int vertex = 0; vertex < outside; ++vertex) numbers.items[vertex] = 0;
        numbers.items[outside] = met = 1;
        depth = 0;
        return 2 + static_cast<work>(outside + 1) / 8;
    }

    constexpr void enter(int vertex, const typename Graph::port_set& ports) {
        numbers.items[vertex] = ++met;
        path.items[depth++] = {vertex, met, ports};
    }

    // Tries the current vertex's next port. The caller enters the vertex that this returns, if any.
    constexpr int try_port(const auto& graph) {
        visit& here = path.items[depth - 1];
        const int next = graph.across(here.vertex, lowest_index(here.untried));
        here.untried &= here.untried - 1;
        if (numbers.items[next] == 0) return next;
        here.lowest = lesser(here.lowest, numbers.items[next]);
        return no_vertex;
    }

    constexpr const visit& leave() {
        const visit& left = path.items[--depth];
        if (depth > 0) path.items[depth - 1].lowest = lesser(current().lowest, left.lowest);
        return left;
    }

    int outside;
    int met = 0;
    int depth = 0;
    buffer<int, extent_from(Graph::vertex_extent, Graph::vertex_extent + 1)> numbers;  // 0 until a vertex is met
    buffer<visit, Graph::vertex_extent> path;
};

enum class weakness : std::uint8_t { none, cut_vertex, disconnected };

// A vertex cuts off a branch of the search if nothing in the branch has an edge to anything met before that vertex.
// `graph` says which ports are `uncut`, among them the way out where a tour may end, and where it `must_end`.
template <class Graph>
class articulation_points {
public:
    // The graph must not change while the test is running. Unless it `is_thorough`, it only asks whether each side has
    // room for an end, and stops at the first fault.
    constexpr work begin(const auto& graph, depth_first<Graph>& walk, bool is_thorough) {
        *this = {};
        is_running = true;
        is_thorough_ = is_thorough;
        root_ = graph.least;
        while (!graph.is_closed && root_ + 1 < graph.size && !has_bit(graph.uncut(root_), Graph::way_out)) ++root_;
        const work used = walk.restart();
        enter(graph, walk, root_);
        return used + static_cast<work>(root_) / 2;
    }

    constexpr work step(const auto& graph, depth_first<Graph>& walk) {
        work used = 0;
        for (; is_running && used < step_work; used += 3) {
            if (walk.current().untried == 0) {
                leave(graph, walk);
            } else if (const int next = walk.try_port(graph); next != no_vertex) {
                enter(graph, walk, next);
            }
        }
        return used;
    }

    bool is_running = false;
    weakness found = weakness::none;

private:
    constexpr void enter(const auto& graph, depth_first<Graph>& walk, int vertex) {
        const auto uncut = graph.uncut(vertex);
        walk.enter(vertex, uncut & graph.ports.items[vertex]);
        if (has_bit(uncut, Graph::way_out)) latest_way_out_ = walk.met;
        if (is_thorough_ && graph.must_end(vertex)) need_end(graph, walk, vertex);
    }

    constexpr void leave(const auto& graph, depth_first<Graph>& walk) {
        const auto& branch = walk.leave();
        const int number = walk.numbers.items[branch.vertex];
        if (walk.depth == 0) {
            if (walk.met <= graph.length) found = weakness::disconnected;
        } else if (branch.lowest >= walk.numbers.items[walk.current().vertex]) {
            // Nothing comes before the root, so its first branch is cut off only if it has a second.
            const bool is_first = number == walk.numbers.items[root_] + 1;
            if (latest_way_out_ < number && !(graph.is_closed && is_first)) found = weakness::cut_vertex;
            const bool lacks_end = is_thorough_ && !graph.is_closed && latest_end_ < number;
            if (lacks_end && (ends_ != 0 || !is_first)) need_end(graph, walk, branch.vertex);
        }
        is_running = walk.depth != 0 && (is_thorough_ || found == weakness::none);
    }

    // The root's own side is no branch, and would go uncounted. So the search begins again from the first end.
    constexpr void need_end(const auto& graph, depth_first<Graph>& walk, int vertex) {
        if (ends_++ == 0 && vertex != root_) {
            walk.restart();
            walk.enter(root_ = vertex, graph.uncut(vertex) & graph.ports.items[vertex]);
            latest_way_out_ = 0;
        }
        latest_end_ = walk.numbers.items[vertex];
        if (ends_ > 2) found = weakness::cut_vertex;
    }

    bool is_thorough_ = false;
    int root_ = 0;
    int ends_ = 0;        // that the tour is known to need
    int latest_end_ = 0;  // this and the next are numbers: a branch that is being left has all from its own on
    int latest_way_out_ = 0;
};

}  // namespace constboard::detail
