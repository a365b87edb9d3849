// A puzzle as a graph to search, what can be proved of it without a search, and the method that searches it.
#pragma once

#include "../support/big_mask.hpp"
#include "puzzle.hpp"
#include "tours_by_edges.hpp"

namespace constboard::graphs {
namespace detail {

// By default it is on the heap, and a vertex may have any number of edges.
template <class Path, int Edges = dynamic, class Set = big_mask<dynamic>>
struct user_graph : graph<Path, Set, Path::extent, Edges> {
    using vertex_order = fewest_open;

    constexpr user_graph(const puzzle_view& problem, bool is_wanted)
        : user_graph::graph(is_wanted ? problem.size : 0, is_wanted ? 2 * std::ssize(problem.edges) + 1 : 0, false),
          fixed_(problem.is_fixed.empty() ? 0 : this->size) {
        static_cast<tour_ends&>(*this) = problem;
        this->length = this->size;
        if (!is_wanted) return;
        int* const degrees = this->rows.items;  // until they are summed
        for (const auto [a, b] : problem.edges) {
            ++degrees[a];
            ++degrees[b];
        }
        for (int vertex = 0, sum = 0; vertex < this->size; ++vertex) sum += exchange_for(degrees[vertex], sum);
        for (std::size_t k = 0; k < problem.edges.size(); ++k) {
            const auto [a, b] = problem.edges[k];
            this->connect(a, b);
            if (!problem.is_fixed.empty() && problem.is_fixed[k]) fixed_.items[a] |= Set{1} << this->port_to(a, b);
        }
        colour();
    }

    static constexpr bool is_filled() { return true; }
    static constexpr work fill() { return 1; }
    static constexpr bool contains(int /*vertex*/) { return true; }
    constexpr Path blank_answer() const { return Path(this->size); }
    constexpr std::int64_t most_edges() const { return this->arcs.size() / 2; }
    constexpr int colour_of(int vertex) const { return this->is_bipartite ? colours_.items[vertex] - 1 : 0; }
    constexpr Set fixed_ports(int vertex) const { return fixed_.size() != 0 ? fixed_.items[vertex] : 0; }

    // For articulation_points, while nothing is decided. Port 0 is the way out.
    constexpr Set uncut(int vertex) const { return this->ports.items[vertex] | (this->is_closed ? 0U : 1U); }
    constexpr bool must_end(int vertex) const {
        return !this->is_closed && (vertex == this->start || vertex == this->finish);
    }

    constexpr const char* infeasibility() const {
        depth_first<user_graph> walk(*this);
        articulation_points<user_graph> test;
        for (test.begin(*this, walk, true); test.is_running;) test.step(*this, walk);
        if (test.found == weakness::disconnected) return "the graph is disconnected";
        int ends_left[2] = {this->ends_of_colour(0), this->ends_of_colour(1)};
        for (int vertex = 0; vertex < this->size; ++vertex) {
            const bool is_leaf = bit_count(this->ports.items[vertex]) == 1;
            if (is_leaf && this->is_closed) return "a vertex has only one edge, so no cycle passes through it";
            if (is_leaf || vertex == this->start || vertex == this->finish) --ends_left[colour_of(vertex)];
        }
        if (ends_left[0] + ends_left[1] < 0)
            return "a vertex with only one edge must be an end, and the path would need more than two ends";
        if (test.found == weakness::cut_vertex)
            return this->is_closed
                       ? "the graph has a cut vertex, which a cycle would have to pass twice"
                       : "each side of a cut vertex must hold an end, and the path would need more than two ends";
        const bool can_alternate =
            ends_left[0] >= 0 && ends_left[1] >= 0 && !(this->is_bipartite && this->is_closed && this->surplus != 0);
        return can_alternate ? nullptr : "the graph is bipartite, and its two sides cannot alternate between such ends";
    }

private:
    // Breadth first from vertex 0, with colours 1 and 2.
    constexpr void colour() {
        buffer<int, Path::extent> queue(this->size);
        colours_.items[0] = 1;
        this->is_bipartite = true;
        int surplus = 0;
        for (int next = 0, reached = 1; next < reached; ++next) {
            const int vertex = queue.items[next];
            surplus += colours_.items[vertex] == 1 ? 1 : -1;
            for (int port = 1, degree = bit_count(this->ports.items[vertex]); port <= degree; ++port) {
                const int other = this->neighbour(vertex, port);
                if (colours_.items[other] == colours_.items[vertex]) this->is_bipartite = false;
                if (colours_.items[other] != 0) continue;
                colours_.items[other] = 3 - colours_.items[vertex];
                queue.items[reached++] = other;
            }
        }
        if (this->is_bipartite) this->surplus = surplus;
    }

    buffer<int, Path::extent> colours_{this->size};
    buffer<Set, Path::extent> fixed_;
};

constexpr int greatest_degree(const auto& problem) {
    buffer<int> degrees(problem.size());
    int most = 0;
    for (const auto [a, b] : problem.edges()) most = greater(most, greater(++degrees.items[a], ++degrees.items[b]));
    return most;
}

// A template argument, with the types that have just the room for it. A user's method passes it on unawares.
template <int Vertices, int Edges, int Degree>
struct measured_puzzle : puzzle<Edges> {
    using answer = path<Vertices>;
    using graph =
        user_graph<answer, Edges, std::conditional_t<(Degree < mask_width), mask, big_mask<Degree / mask_width>>>;
};

template <auto Puzzle>
inline constexpr measured_puzzle<Puzzle.size(), static_cast<int>(Puzzle.sorted.size()), greatest_degree(Puzzle)>
    measured{Puzzle};

// Why there is no tour, or null.
template <class Graph>
constexpr const char* infeasibility(const puzzle_view& problem) {
    if (problem.is_closed && problem.size < 3) return "a cycle needs three vertices";
    if (problem.has_both_ends() && problem.start == problem.finish && problem.size > 1)
        return "a path visits its start once, so it cannot finish there too";
    if (problem.has_both_ends() && problem.is_closed && !problem.has_edge(problem.start, problem.finish))
        return "a cycle must finish next to its start";
    if (saturated(problem.edges.size()) < problem.size - 1) return "the graph is disconnected";
    return Graph(problem, true).infeasibility();
}

}  // namespace detail

// The one method for a graph: the search over edges that is the knight's `link_pruning`. It is complete.
struct automatic {
    std::uint64_t seed = 0;  // other seeds give other paths

    template <class Path, class Graph = detail::user_graph<Path>>
    [[nodiscard]] constexpr auto start(const detail::puzzle_view& problem) const {
        const char* reason = detail::infeasibility<Graph>(problem);
        const auto if_none =
            detail::impossible(reason != nullptr ? reason : "every choice of edges leads to a dead end");
        return detail::first_of<detail::unordered_tours<Graph>>(if_none, problem, reason == nullptr, seed,
                                                                /*may_restart=*/true);
    }

    template <class Path, class Measured>
        requires std::same_as<Path, typename Measured::answer>
    [[nodiscard]] constexpr auto start(const Measured& problem) const {
        return start<Path, typename Measured::graph>(detail::puzzle_view(problem));
    }

    static constexpr work default_work(const detail::puzzle_view& problem) {
        return 1'000'000'000 + 1000 * problem.edges.size();
    }
    static constexpr std::uint64_t memory(const detail::puzzle_view& problem) {
        return 256 * detail::lesser<std::uint64_t>(static_cast<unsigned>(problem.size), problem.edges.size() + 1) +
               32 * problem.edges.size();
    }

    friend constexpr void print_to(auto& out, const automatic& self) {
        out.append_record("automatic", ".seed", self.seed);
    }
};

}  // namespace constboard::graphs
