// The question: an undirected graph, and what is asked of a path through all of it. Each call returns a changed copy.
#pragma once

#include <optional>
#include <span>

#include "../board/foreign.hpp"
#include "../board/printing.hpp"
#include "../support/result.hpp"
#include "../support/sorting.hpp"
#include "normal_form.hpp"

namespace constboard::graphs {

using constboard::operator<<;

struct edge {
    int one;
    int other;

    friend constexpr bool operator==(edge, edge) = default;
    friend constexpr bool operator<(edge a, edge b) { return a.one != b.one ? a.one < b.one : a.other < b.other; }
    friend constexpr void add_to(constboard::detail::hasher& hash, edge self) { hash.add(self.one).add(self.other); }
    friend constexpr void print_to(auto& out, edge self) { out.append('(', self.one, ", ", self.other, ')'); }
};

namespace detail {

using namespace constboard::detail;

// A puzzle of any extent, for as long as a call lasts.
struct puzzle_view : tour_ends {
    template <class Puzzle>
        requires requires(const Puzzle& problem) { problem.edges(); }
    constexpr puzzle_view(const Puzzle& problem)
        : tour_ends(problem.ends),
          size(problem.size()),
          edges(problem.edges()),
          is_fixed(problem.fixed.items, problem.fixed_count != 0 ? edges.size() : 0) {}

    // The edge's place in `edges`, or -1.
    constexpr int index_of_edge(int a, int b) const {
        const edge wanted{lesser(a, b), greater(a, b)};
        std::size_t low = 0;
        for (std::size_t count = edges.size(); count > 1; count -= count / 2) {
            if (!(wanted < edges[low + count / 2])) low += count / 2;
        }
        return !edges.empty() && edges[low] == wanted ? static_cast<int>(low) : -1;
    }

    constexpr bool has_edge(int a, int b) const { return index_of_edge(a, b) >= 0; }

    friend constexpr int answer_length(const puzzle_view& problem) { return problem.size; }

    int size;
    std::span<const edge> edges;
    std::span<const bool> is_fixed;  // for each edge; empty if none is
};

}  // namespace detail

// `Edges` is deduced. It is fixed if the edges come in an array, and the puzzle can then be a template argument.
template <int Edges = dynamic>
struct puzzle {
    static constexpr int largest_size = 1 << 28;  // of vertices, and of edges

    constexpr puzzle() = default;

    // Vertices count from 0. An edge is any pair of integers, in either order. Repeats and loops are dropped.
    constexpr puzzle(detail::integer auto size, const detail::sized_range auto& pairs)
        : vertices(detail::saturated(size)) {
        detail::require(vertices >= 1 && vertices <= largest_size, "a graph must have from 1 to 2^28 vertices",
                        {{"vertices", size}});
        detail::require(detail::saturated(std::size(pairs)) <= largest_size, "a graph can have at most 2^28 edges");
        sorted = buffer<edge, Edges>(detail::saturated(std::size(pairs)));
        fixed = buffer<bool, Edges>(sorted.size());
        int count = 0;
        for (const auto& [a, b] : pairs) {
            // GCC 12 gives sparsely written arrays one mangled name, which would merge puzzles: write every flag.
            fixed.items[count] = false;
            sorted.items[count++] = {detail::lesser(checked(a), checked(b)), detail::greater(checked(a), checked(b))};
        }
        random_generator pivots;
        detail::sort(sorted.items, 0, count, pivots);
        for (int k = 0; k < count; ++k) {
            const edge next = detail::exchange_for(sorted.items[k], {});
            if (next.one != next.other && (distinct == 0 || next != sorted.items[distinct - 1]))
                sorted.items[distinct++] = next;
        }
    }

    template <detail::integer Size, std::size_t Count>
    constexpr puzzle(Size size, const int (&pairs)[Count][2]) : puzzle(size, std::span<const int[2]>(pairs)) {}

    [[nodiscard]] constexpr puzzle from(detail::integer auto vertex) const {
        return with({checked(vertex), ends.finish, 0, ends.is_closed});
    }
    [[nodiscard]] constexpr puzzle to(detail::integer auto vertex) const {
        return with({ends.start, checked(vertex), 0, ends.is_closed});
    }
    [[nodiscard]] constexpr puzzle closed() const { return with({ends.start, ends.finish, 0, true}); }

    // Every answer must use these edges of the graph, in either direction.
    [[nodiscard]] constexpr puzzle through(const detail::sized_range auto& pairs) const {
        puzzle copy = *this;
        for (const auto& [a, b] : pairs) {
            const int index = detail::puzzle_view(*this).index_of_edge(checked(a), checked(b));
            detail::require(index >= 0, "a fixed edge must be an edge of the graph", {{"one", a}, {"other", b}});
            if (!detail::exchange_for(copy.fixed.items[index], true)) ++copy.fixed_count;
        }
        return copy;
    }
    [[nodiscard]] constexpr puzzle through(detail::integer auto a, detail::integer auto b) const {
        return through(std::array{edge{checked(a), checked(b)}});
    }

    [[nodiscard]] constexpr int size() const { return vertices; }
    [[nodiscard]] constexpr std::optional<int> start() const { return if_set(ends.start); }
    [[nodiscard]] constexpr std::optional<int> finish() const { return if_set(ends.finish); }
    [[nodiscard]] constexpr bool is_closed() const { return ends.is_closed; }
    [[nodiscard]] constexpr bool has_edge(int a, int b) const { return detail::puzzle_view(*this).has_edge(a, b); }
    [[nodiscard]] constexpr int fixed_edge_count() const { return fixed_count; }
    [[nodiscard]] constexpr bool is_fixed(int a, int b) const {
        return fixed_count != 0 && has_edge(a, b) && fixed.items[detail::puzzle_view(*this).index_of_edge(a, b)];
    }

    // In order, each with its lesser vertex first. A temporary puzzle gives a copy.
    [[nodiscard]] constexpr std::span<const edge> edges() const& {
        return {sorted.items, static_cast<std::size_t>(distinct)};
    }
    [[nodiscard]] constexpr sequence<edge> edges() const&& { return detail::sequence_of(edges()); }

    template <int Other>
    constexpr bool operator==(const puzzle<Other>& other) const {
        bool is_same = vertices == other.vertices && distinct == other.distinct && start() == other.start() &&
                       finish() == other.finish() && is_closed() == other.is_closed();
        for (int k = 0; is_same && k < distinct; ++k)
            is_same = sorted.items[k] == other.sorted.items[k] && fixed.items[k] == other.fixed.items[k];
        return is_same;
    }

    friend constexpr int answer_length(const puzzle& problem) { return problem.size(); }
    friend constexpr void add_to(detail::hasher& hash, const puzzle& self) {
        hash.add(self.vertices).add(self.ends.start).add(self.ends.finish).add(self.fixed_count).add_each(self.edges());
    }

    // Public only because a template argument's members must be.
    int vertices = 1;
    int distinct = 0;
    int fixed_count = 0;
    detail::tour_ends ends;
    buffer<edge, Edges> sorted;
    buffer<bool, Edges> fixed;

private:
    constexpr int checked(detail::integer auto vertex) const {
        const int number = detail::saturated(vertex);
        if (number < 0 || number >= vertices)
            detail::fail("the vertex is not in the graph; vertices count from 0",
                         {{"vertex", vertex}, {"vertices", vertices}});
        return number;
    }

    constexpr puzzle with(const detail::tour_ends& asked) const {
        puzzle copy = *this;
        copy.ends = asked;
        return copy;
    }

    static constexpr std::optional<int> if_set(int vertex) { return vertex < 0 ? std::nullopt : std::optional(vertex); }
};

// The guides repeat the constraints, or Clang 14 prefers the constructors.
template <detail::integer Size, detail::sized_range Range>
puzzle(Size, const Range&) -> puzzle<detail::extent_of<Range>()>;

template <detail::integer Size, std::size_t Count>
puzzle(Size, const int (&)[Count][2]) -> puzzle<static_cast<int>(Count)>;

// The answer: the vertices in visiting order. Whether they make a tour is for `verify` to say.
template <int Length = dynamic>
struct path : detail::visiting_order<path<Length>, int, Length, Length> {
    using order = detail::visiting_order<path, int, Length, Length>;
    using typename order::stored_type;
    using dynamic_type = path<dynamic>;

    constexpr path() = default;

    // Every step on vertex 0, for a solver to fill in.
    constexpr explicit path(int length) : order{buffer<stored_type, Length>(length)} {}

    template <detail::sized_range Vertices>
        requires detail::integer<detail::element_of<Vertices>>
    constexpr explicit path(const Vertices& vertices) : path(detail::saturated(std::size(vertices))) {
        detail::require(this->size() == std::size(vertices), "the number of vertices is not the one in the path's type",
                        {{"vertices", std::size(vertices)}});
        int k = 0;
        for (const auto vertex : vertices) {
            const int number = detail::saturated(vertex);
            detail::require(number >= 0 && (Length == dynamic || number < Length), "the vertex is not in the graph",
                            {{"vertex", vertex}});
            this->cells.items[k++] = static_cast<stored_type>(number);
        }
    }

    template <int Other>
        requires(Length == dynamic)
    constexpr path(const path<Other>& other) : path(std::span(other.data(), other.size())) {}

    constexpr int operator[](detail::integer auto step) const { return static_cast<int>(this->cells.items[step]); }

    template <int Other>
    constexpr bool operator==(const path<Other>& other) const {
        return std::is_eq(*this <=> other);
    }

    template <int Other>
    constexpr std::strong_ordering operator<=>(const path<Other>& other) const {
        return detail::compare_elements(*this, other);
    }
};

// A path prints as a list, and a graph as the edge list that `parse_puzzle` reads.
template <int Length>
constexpr void print_to(detail::text_buffer& out, const path<Length>& vertices) {
    write_list(out, vertices);
}

template <int Edges>
constexpr void print_to(detail::text_buffer& out, const puzzle<Edges>& problem) {
    if (problem.is_closed()) out.append("# closed\n");
    if (const auto start = problem.start()) out.append("# start ", *start, '\n');
    if (const auto finish = problem.finish()) out.append("# finish ", *finish, '\n');
    out.append(problem.size());
    for (const auto [one, other] : problem.edges())
        out.append(problem.is_fixed(one, other) ? "\nfixed " : "\n", one, ' ', other);
}

}  // namespace constboard::graphs

template <std::convertible_to<constboard::graphs::detail::puzzle_view> Puzzle>
struct constboard::detail::temporary<Puzzle> : Puzzle {
    [[nodiscard]] constexpr auto edges() const { return Puzzle(*this).edges(); }
};
