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
// vertex with only one edge has to be an end, and if one colour has a vertex more than the other, both ends have that
// colour.
struct path_ends {
    int anchor = no_vertex;
    int goal = no_vertex;    // if any vertex will do
    bool backwards = false;  // whether the anchor is the tour's finish
};

inline constexpr int either_colour = -1;

// The first vertex of a colour from this one on, round the graph, other than `except`.
constexpr int next_vertex(const auto& graph, int vertex, int colour, int except = no_vertex) {
    for (int tried = 0; tried < graph.size; ++tried, vertex = (vertex + 1) % graph.size) {
        if (vertex != except && colour != 1 - graph.colour_of(vertex) && graph.contains(vertex)) return vertex;
    }
    return no_vertex;
}

constexpr path_ends forced_ends(const auto& graph, bool looks_for_leaves) {
    path_ends ends{.backwards = graph.is_anchored_at_finish()};
    const auto add = [&ends](int vertex) {
        if (ends.anchor == no_vertex) ends.anchor = vertex;
        if (ends.goal == no_vertex && vertex != ends.anchor) ends.goal = vertex;
    };
    add(graph.start);
    add(graph.finish);
    for (int vertex = 0; looks_for_leaves && vertex < graph.size; ++vertex) {
        if (bit_count(graph.ports.items[vertex]) == 1) add(vertex);
    }
    return ends;
}

// A whole lattice with a tour has no vertex with just one edge, and a cycle has no use for one.
constexpr bool may_have_leaves(const auto& graph) {
    return !graph.is_closed && !(graph.is_lattice && graph.length == graph.size);
}

// The forced ends, with an anchor in any case: the first vertex that will do from this one on, or a cycle's least.
constexpr path_ends ends_from(const auto& graph, int vertex) {
    path_ends ends = forced_ends(graph, may_have_leaves(graph));
    const int colour = graph.surplus == 0 ? either_colour : graph.surplus > 0 ? 0 : 1;
    if (ends.anchor == no_vertex) ends.anchor = next_vertex(graph, graph.is_closed ? 0 : vertex, colour);
    return ends;
}

constexpr work work_to_choose_ends(const auto& graph) {
    return 10 + (may_have_leaves(graph) || graph.least != 0 ? static_cast<work>(graph.size) / 2 : 0);
}

}  // namespace constboard::detail
