// A 2-factor is a set of edges that gives every vertex two. It is a tour, except that it may fall into several cycles,
// and it is far easier to find.
//
// A vertex that is short of an edge takes one. If its new neighbour had enough, the neighbour drops one, and the vertex
// at the far end of that is now short. This stops at a vertex that wanted an edge anyway. That is an augmenting
// path, and a breadth-first search finds the shortest, so a repair stays near the damage. In a bipartite graph the
// search misses none, so its failure is a proof.
#pragma once

#include "graph.hpp"

namespace constboard::detail {

// The edges chosen so far.
template <class Graph>
struct two_factor {
    using stored_set = typename Graph::stored_set;

    constexpr explicit two_factor(int size) : ports(size) {}

    // Adds an edge, or drops it.
    template <class Observer = unobserved>
    constexpr void toggle(const Graph& graph, int vertex, int port, [[maybe_unused]] Observer observe = {}) {
        const arc way = graph.arc_at(vertex, port);
        ports.items[vertex] ^= static_cast<stored_set>(typename Graph::port_set{1} << port);
        ports.items[vertex + way.stride] ^= static_cast<stored_set>(typename Graph::port_set{1} << way.back);
        if constexpr (is_watching<Observer>) {
            const event_kind kind = has_bit(ports.items[vertex], port) ? event_kind::linked : event_kind::unlinked;
            graph.report(observe, kind, vertex, vertex + way.stride);
        }
    }

    buffer<stored_set, Graph::vertex_extent> ports;
};

template <class Graph>
class augmenting_path {
public:
    constexpr explicit augmenting_path(int size) : queue_(size), ways_back_(size) {}

    // Ports are tried in the order of `port ^ shuffle`.
    constexpr void begin(int source, int shuffle = 0) {
        shuffle_ = shuffle;
        next_ = 0;
        reached_ = 1;
        end_ = no_vertex;
        queue_.items[0] = source;
        ways_back_.items[source] = 1;
    }

    constexpr bool is_running() const { return reached_ != 0; }
    constexpr bool has_failed() const { return end_ == no_vertex; }

    // It searches, swaps the edges along the path, and clears its marks.
    // `graph` also says which of a vertex's edges are `changeable`, and what its `shortage` is.
    template <class Observer = unobserved>
    constexpr work step(const auto& graph, two_factor<Graph>& factor, Observer observe = {}) {
        work used = 1;
        while (used < step_work && end_ == no_vertex && next_ < reached_) used += search(graph, factor);
        for (; used < step_work && end_ != no_vertex && end_ != queue_.items[0]; used += 2) {
            const int back = ways_back_.items[end_] - 1;
            factor.toggle(graph, end_, back, observe);
            end_ = graph.neighbour(end_, back);
        }
        if (used >= step_work) return used;
        const int count = lesser(reached_, static_cast<int>(step_work));
        for (int left = count; left != 0; --left) ways_back_.items[queue_.items[--reached_]] = 0;
        return used + 1 + static_cast<work>(count) / 4;
    }

private:
    // A vertex gains an edge if it is the source or was reached by dropping one, and otherwise it drops one.
    constexpr work search(const auto& graph, const two_factor<Graph>& factor) {
        using port_set = typename Graph::port_set;
        const int vertex = queue_.items[next_++];
        const port_set used = factor.ports.items[vertex];
        const bool gains = next_ == 1 || has_bit(used, ways_back_.items[vertex] - 1);
        const int row = graph.row_of(vertex);
        work cost = 2;
        int turn = 0;
        for (port_set rest = graph.changeable(vertex) & (gains ? ~used : used); rest != 0 && end_ == no_vertex;
             ++cost) {
            while (shuffle_ != 0 && !has_bit(rest, turn ^ shuffle_)) ++turn;
            const int port = shuffle_ == 0 ? lowest_index(rest) : turn ^ shuffle_;
            rest ^= port_set{1} << port;
            const int next = vertex + graph.arcs.items[row + port].stride;
            if (ways_back_.items[next] != 0) continue;
            ways_back_.items[next] = static_cast<typename Graph::stored_port>(graph.arcs.items[row + port].back + 1);
            queue_.items[reached_++] = next;
            if (gains && graph.shortage(next, factor.ports.items[next]) > 0) end_ = next;
        }
        return cost;
    }

    buffer<int, Graph::vertex_extent> queue_;
    buffer<typename Graph::stored_port, Graph::vertex_extent> ways_back_;  // plus one; 0 until a vertex is reached
    int shuffle_ = 0;
    int end_ = no_vertex;  // of the part of the path whose edges are yet to be swapped
    int next_ = 0;
    int reached_ = 0;
};

}  // namespace constboard::detail
