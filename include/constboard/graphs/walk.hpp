// A graph for a walk. Closing a vertex strikes out the ports that lead to it, so those still open at any vertex can be
// read, and counted, at once.
#pragma once

#include "graph.hpp"

namespace constboard::detail {

template <class Graph>
class walk_graph : public Graph {
public:
    using typename Graph::port_set;

    constexpr walk_graph(const auto& asked, bool is_wanted) : Graph(asked, is_wanted), struck_(this->size) {}

    constexpr port_set open_ports(int vertex) const {
        return this->ports.items[vertex] & ~port_set{struck_.items[vertex]};
    }

    // Closes an open vertex, or opens a closed one.
    constexpr void toggle(int vertex) {
        const int row = this->row_of(vertex);
        for (port_set rest = this->ports.items[vertex]; rest != 0; rest &= rest - 1) {
            const arc way = this->arcs.items[row + lowest_index(rest)];
            struck_.items[vertex + way.stride] ^= static_cast<typename Graph::stored_set>(port_set{1} << way.back);
        }
    }

    // Those of some ports of a vertex that lead to where `cost` is least.
    constexpr port_set cheapest(int vertex, port_set among, auto cost) const {
        if ((among & (among - 1)) == 0) return among;
        port_set best = 0;
        std::int64_t lowest = INT64_MAX;
        for (const int row = this->row_of(vertex); among != 0; among &= among - 1) {
            const int port = lowest_index(among);
            const std::int64_t price = cost(vertex + this->arcs.items[row + port].stride);
            if (price <= lowest) best = (price == lowest ? best : 0) | port_set{1} << port;
            if (price < lowest) lowest = price;
        }
        return best;
    }

    // Warnsdorff's rule, with its ties left unbroken.
    constexpr port_set fewest_onward(int vertex) const {
        return cheapest(vertex, open_ports(vertex), [this](int to) { return bit_count(open_ports(to)); });
    }

private:
    buffer<typename Graph::stored_set, Graph::vertex_extent> struck_;
};

// For methods that build one path: where it is built from, and where it must get to. The puzzle may say. If not, a
// vertex with only one edge has to be an end, and if one colour has a vertex more than the other, it has both ends.
struct path_ends {
    int anchor = no_vertex;
    int goal = no_vertex;    // if any vertex will do
    bool backwards = false;  // whether the anchor is the tour's finish
};

// The first vertex from this one on, round the graph, whose colour lets it be an end, besides the `other` if any.
constexpr int next_end(const auto& graph, int vertex, int other = no_vertex) {
    for (int tried = 0; tried < graph.size; ++tried, vertex = (vertex + 1) % graph.size) {
        const int colour = graph.colour_of(vertex);
        const int taken = other != no_vertex && graph.colour_of(other) == colour ? 1 : 0;
        if (vertex != other && graph.ends_of_colour(colour) > taken && graph.contains(vertex)) return vertex;
    }
    return no_vertex;
}

// A whole lattice with a tour has no vertex with just one edge, and a cycle has no use for one.
constexpr bool may_have_leaves(const auto& graph) {
    return !graph.is_closed && !(graph.is_lattice && graph.length == graph.size);
}

// The forced ends, with an anchor in any case: the first vertex that will do from `first_try` on, or a cycle's least.
constexpr path_ends ends_from(const auto& graph, int first_try, bool has_lost_edges = false) {
    path_ends ends{.backwards = graph.is_anchored_at_finish()};
    const auto add = [&ends](int vertex) {
        if (ends.anchor == no_vertex) ends.anchor = vertex;
        if (ends.goal == no_vertex && vertex != ends.anchor) ends.goal = vertex;
    };
    add(graph.start);
    add(graph.finish);
    const bool looks_for_leaves = has_lost_edges || may_have_leaves(graph);
    for (int vertex = 0; looks_for_leaves && vertex < graph.size; ++vertex) {
        if (bit_count(graph.ports.items[vertex]) == 1) add(vertex);
    }
    if (ends.anchor == no_vertex) ends.anchor = next_end(graph, graph.is_closed ? 0 : first_try);
    return ends;
}

constexpr work work_to_choose_ends(const auto& graph) {
    return 10 + (may_have_leaves(graph) || graph.least != 0 ? static_cast<work>(graph.size) / 2 : 0);
}

}  // namespace constboard::detail
