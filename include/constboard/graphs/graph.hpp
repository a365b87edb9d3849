// The one graph type. A tour is a Hamiltonian path or cycle in it, and nothing in this folder knows about knights.
//
// The edges at a vertex are numbered by port, in the order of the vertices that they lead to. So a set of them is a
// mask, and its lowest bit leads to the least neighbour. A port's arc holds the distance to that neighbour, not the
// neighbour itself. On a lattice, such as a knight's board, all vertices then share one row of arcs, and the graph
// takes a byte a vertex.
//
// A puzzle derives its own type from this one, as knights/types/knight_graph.hpp does, and adds:
//   blank_answer(), vertex_order  where a tour is written, and where to guess (tours_by_edges.hpp)
//   is_filled(), fill()           building the graph a step at a time, since it may be too much for one slice
//   contains(v), colour_of(v)     whether a tour must visit v; its side if the graph is bipartite, and otherwise 0
// It may also hide the defaults below. The methods that walk or merge cycles need `are_adjacent(v, w)` too, which holds
// whatever has been removed since, a rough `distance_hint(v, w)`, and `may_have_cycle()`.
#pragma once

#include "../search/solver.hpp"
#include "normal_form.hpp"

namespace constboard::detail {

struct arc {
    int stride;  // from a vertex to its neighbour
    int back;    // the port by which the neighbour leads back
};

inline constexpr int no_port = -1;

// A tour is written in an `Answer`, whose `cells` are the vertices. A `Set` stores ports: a byte if there are at most
// eight, and otherwise a mask of any width.
template <class Answer, class Set, int Vertices, std::int64_t Edges, bool IsAlwaysLattice = false>
struct graph : tour_ends {
    using answer_type = Answer;
    using stored_set = Set;
    using port_set = std::conditional_t<sizeof(Set) == 1, mask, Set>;
    using stored_port = std::conditional_t<sizeof(Set) == 1, std::uint8_t, int>;
    static constexpr int way_out = sizeof(Set) == 1 ? 8 : 0;  // a port that no edge uses
    static constexpr int vertex_extent = Vertices;
    static constexpr std::int64_t edge_extent = Edges;

    constexpr graph(int vertex_count, std::int64_t arc_count, bool is_a_lattice)
        : size(vertex_count), is_lattice(is_a_lattice), ports(size), rows(is_lattice ? 0 : size), arcs(arc_count) {}

    // Where a vertex's arcs begin. Loops index from there, since pointer arithmetic is slow in GCC's evaluator.
    constexpr int row_of(int vertex) const { return IsAlwaysLattice || is_lattice ? 0 : rows.items[vertex]; }

    constexpr arc arc_at(int vertex, int port) const {
        return arcs.items[IsAlwaysLattice || is_lattice ? port : rows.items[vertex] + port];
    }

    constexpr int neighbour(int vertex, int port) const {
        return vertex + arcs.items[IsAlwaysLattice || is_lattice ? port : rows.items[vertex] + port].stride;
    }

    // The way out leads to one more vertex, after the last: the outside (edge_search.hpp).
    constexpr int across(int vertex, int port) const { return port == way_out ? size : neighbour(vertex, port); }

    // The one of some ports that leads to a given vertex, or `no_port`.
    constexpr int port_to(int vertex, int other, port_set among) const {
        for (const int row = row_of(vertex); among != 0; among &= among - 1) {
            if (const int port = lowest_index(among); vertex + arcs.items[row + port].stride == other) return port;
        }
        return no_port;
    }
    constexpr int port_to(int vertex, int other) const { return port_to(vertex, other, ports.items[vertex]); }

    // Not on a lattice. Each vertex must be given its neighbours in order, and have its row by then.
    constexpr void connect(int vertex, int other) {
        constexpr int first_port = way_out == 0 ? 1 : 0;
        const int port = first_port + bit_count(ports.items[vertex]);
        const int back = first_port + bit_count(ports.items[other]);
        arcs.items[rows.items[vertex] + port] = {other - vertex, back};
        arcs.items[rows.items[other] + back] = {vertex - other, port};
        ports.items[vertex] ^= static_cast<stored_set>(port_set{1} << port);
        ports.items[other] ^= static_cast<stored_set>(port_set{1} << back);
    }

    // Takes away all the edges of a vertex.
    constexpr void isolate(int vertex) {
        for (port_set rest = exchange_for(ports.items[vertex], stored_set{}); rest != 0; rest &= rest - 1) {
            const arc way = arc_at(vertex, lowest_index(rest));
            ports.items[vertex + way.stride] ^= static_cast<stored_set>(port_set{1} << way.back);
        }
    }

    // Events name squares, so the vertices are thought of as lying in rows.
    constexpr square square_of(int vertex) const { return {vertex / columns, vertex % columns}; }

    constexpr void report([[maybe_unused]] auto observe, [[maybe_unused]] event_kind kind, [[maybe_unused]] int vertex,
                          [[maybe_unused]] int other = 0) const {
        if constexpr (is_watching<decltype(observe)>) observe(event{kind, square_of(vertex), square_of(other)});
    }

    // How many of an open tour's ends have this colour. The colours alternate, so the surplus decides.
    constexpr int ends_of_colour(int colour) const { return colour == 0 ? 1 + surplus : 1 - surplus; }

    // Defaults: no edge, symmetry or numbered vertex that a tour must have, and no known obstacle.
    static constexpr mask fixed_ports(int /*vertex*/) { return 0; }
    static constexpr int image_of(int vertex) { return vertex; }
    static constexpr bool may_start_at(int /*vertex*/) { return true; }
    static constexpr bool accepts(const auto& /*tour*/, work& /*used*/) { return true; }
    static constexpr void for_each_clue(auto /*visit*/) {}  // with each vertex, and how many edges come before it
    static constexpr int clue_extent = 0;

    int size;        // of the numbering, which may have gaps
    int length = 0;  // of a tour
    int columns = 1;
    int bandwidth = size;  // no stride is longer
    int surplus = 1;       // of colour 0 over colour 1. Without colours it is 1, which gives both ends colour 0
    int clue_count = 0;
    bool ends_must_meet = false;  // of an open tour that stands for a numbered cycle
    bool is_bipartite = false;
    bool is_symmetric = false;
    bool is_lattice;
    buffer<stored_set, Vertices> ports;
    buffer<int, IsAlwaysLattice ? 0 : Vertices> rows;  // where each vertex's arcs begin
    buffer<arc, IsAlwaysLattice ? 8 : extent_from(Edges, 2 * Edges + 1)> arcs;
};

// A loop over the vertices that can pause.
struct vertex_loop {
    // `visit(vertex)` returns its work. True if the loop has ended, and will begin again.
    constexpr bool run(int size, work& used, auto visit) {
        while (next < size && used < step_work) used += visit(next++);
        if (next < size) return false;
        next = 0;
        return true;
    }

    int next = 0;
};

// Reads a tour off its edges, as far as they are decided, in the way that normal_form.hpp lays down.
template <class Graph>
class path_reader {
public:
    using port_set = typename Graph::port_set;

    constexpr bool is_begun() const { return head_ != no_vertex; }
    constexpr int head() const { return head_; }

    // If a cycle has both ends, the edge between them comes last.
    constexpr void begin(const Graph& graph, auto& path, int first) {
        const bool has_last_edge = graph.is_closed && graph.has_both_ends();
        step_ = 0;
        shift_ = graph.is_anchored_at_finish() && first == graph.finish ? graph.length - 1 : 0;
        came_by_ = last_port_ = has_last_edge ? graph.port_to(graph.start, graph.finish) : no_port;
        path.cells.items[shift_] = static_cast<stored_type>(head_ = first);
    }

    // To a vertex that it has passed.
    constexpr work go_back_to(const Graph& graph, const auto& path, int vertex) {
        const auto at = [&](int step) { return static_cast<int>(path.cells.items[(step + shift_) % graph.length]); };
        const int before = step_;
        while (at(step_) != vertex) --step_;
        head_ = vertex;
        came_by_ = step_ == 0 ? last_port_ : graph.port_to(vertex, at(step_ - 1));
        return 2 + static_cast<work>(before - step_) / 2;
    }

    // The least of some ports of the head that does not lead back.
    constexpr int next_port(const port_set& among) const {
        return lowest_index(came_by_ == no_port ? among : among & ~(port_set{1} << came_by_));
    }

    // Goes on while `onward(head)` gives a port. Returns false if it has only paused, to keep the step short.
    constexpr bool follow(const Graph& graph, auto& path, work& used, auto onward) {
        for (const int length = graph.length; step_ + 1 != length; used += 2) {
            if (used >= step_work) return false;
            const int port = onward(head_);
            if (port == no_port) break;
            const arc way = graph.arc_at(head_, port);
            came_by_ = way.back;
            path.cells.items[(++step_ + shift_) % length] = static_cast<stored_type>(head_ += way.stride);
        }
        return true;
    }

private:
    using stored_type = typename Graph::answer_type::stored_type;

    int head_ = no_vertex;
    int step_ = 0;
    int shift_ = 0;
    int came_by_ = no_port;
    int last_port_ = no_port;
};

}  // namespace constboard::detail
