// A puzzle as the graph that the methods search. Its vertices are the cells and its ports the moves. Edges and holes
// are looked at once, here. After that a move is an addition. `move_graph` shows users the same graph.
#pragma once

#include "../../graphs/graph.hpp"
#include "../checks/tour_check.hpp"
#include "../theorems/infeasibility.hpp"

namespace constboard::knights {
namespace detail {

// A bit for each knight's move that stays on the puzzle's squares.
constexpr mask moves_from(const puzzle& problem, square at) {
    mask moves = moves_within(at, problem.height, problem.width);
    for (mask rest = problem.has_holes() ? moves : 0; rest != 0; rest &= rest - 1) {
        if (problem.holes.contains(after_move(at, lowest_index(rest)))) moves ^= bit(lowest_index(rest));
    }
    return moves;
}

// For any piece: in order, and each once.
constexpr sequence<square, move_count> neighbours_of(const puzzle& problem, square at) {
    sequence<square, move_count> around;
    for (int move = 0; move < move_count && problem.contains(at); ++move) {
        const square to = problem.moves.after(at, move, problem.height, problem.width);
        if (to != at && problem.contains(to)) insert_in_order(around.items, around.count, to);
    }
    return around;
}

// Squares near the corners have the fewest moves, so work inwards from all four, and finish in the middle where there
// is most freedom. It is an order for graphs/tours_by_edges.hpp.
struct corners_first {
    constexpr int next(const auto& tour, work& /*used*/) {
        const int rows = tour.problem.height;
        const int cols = tour.columns;
        for (const int row : {front.row, rows - 1 - front.row}) {
            for (const int col : {front.col, cols - 1 - front.col}) {
                if (tour.states.items[row * cols + col].needs != 0) return row * cols + col;
            }
        }
        // Down a diagonal of the top left quarter, then to the top of the next one.
        const int diagonal = front.row + front.col + 1;
        const int top = lesser(diagonal, (cols - 1) / 2);
        front = front.col > 0 && front.row < (rows - 1) / 2 ? square{front.row + 1, front.col - 1}
                                                            : square{diagonal - top, top};
        return no_vertex;
    }

    square front;  // stands for its mirror images too
};

template <class Tour, int Area = Tour::area_extent>
struct knight_graph
    : graph<Tour, std::uint8_t, Area, extent_from(Area, std::int64_t{Area} * move_count / 2), !Tour::may_be_variant> {
    using vertex_order = corners_first;
    static constexpr int clue_extent = Area <= mask_width * mask_width ? Area : 0;

    // A puzzle that is not wanted will not be searched, so its graph is empty and the heap is spared.
    constexpr knight_graph(const puzzle& asked, bool is_wanted)
        : knight_graph::graph(
              is_wanted ? asked.rows() * asked.cols() : 0,
              std::int64_t{move_count} * (is_wanted && !asked.has_plain_moves() ? asked.rows() * asked.cols() : 1),
              asked.has_plain_moves()),
          problem(asked) {
        static_cast<tour_ends&>(*this) = ends_of(asked);
        this->length = is_wanted ? asked.length() : 0;
        this->columns = asked.cols();
        this->is_bipartite = has_colours(asked);
        if (this->is_bipartite) this->surplus = colour_surplus(asked);
        this->clue_count = is_wanted && asked.length() > 1 ? asked.clues.size : 0;
        // Each numbering of a cycle is an answer, so it is sought as a path, and `accepts` sees to any symmetry.
        this->ends_must_meet = asked.has_clues() && exchange_for(this->is_closed, false);
        this->is_symmetric = asked.required_symmetry() != symmetry::identity && !this->ends_must_meet;
        if (!this->is_lattice) return;
        for (int move = 0; move < move_count; ++move)
            this->arcs.items[move] = {stride_of(move, asked.cols()), move_count - 1 - move};
        this->bandwidth = 2 * asked.cols() + 2;
    }

    constexpr bool is_filled() const { return filled_ == this->size; }

    constexpr work fill() {
        if constexpr (Tour::may_be_variant) {
            if (!this->is_lattice) return connect_next();
        }
        constexpr work work_at_edge = 10;
        const int cols = this->columns;
        const int inner_rows = problem.has_holes() ? 0 : problem.rows() - 2;
        work used = 1;
        for (const int area = this->size; filled_ < area && used < step_work; ++filled_) {
            const square at{filled_ / cols, filled_ % cols};
            const bool is_inner = at.row >= 2 && at.row < inner_rows && at.col >= 2 && at.col < cols - 2;
            const mask moves = is_inner ? 0xFF : problem.contains(at) ? moves_from(problem, at) : 0;
            this->ports.items[filled_] = static_cast<std::uint8_t>(moves);
            used += is_inner ? 1 : work_at_edge;
        }
        return used;
    }

    constexpr Tour blank_answer() const {
        if (this->size == 0) return {};
        return Tour(problem);
    }

    // Those that lead to greater cells.
    constexpr mask later_ports(int cell) const {
        mask later = this->ports.items[cell] & (this->is_lattice ? 0xF0U : 0xFFU);
        while (!this->is_lattice && later != 0 && this->neighbour(cell, lowest_index(later)) < cell) later &= later - 1;
        return later;
    }

    constexpr std::int64_t most_edges() const { return std::int64_t{this->size} * move_count / 2; }
    constexpr bool contains(int cell) const { return problem.contains(this->square_of(cell)); }

    constexpr int colour_of(int cell) const {
        return this->is_bipartite ? (cell / this->columns + cell % this->columns) % 2 : 0;
    }

    constexpr bool are_adjacent(int one, int other) const {
        if (this->is_lattice) return is_move(this->square_of(one), this->square_of(other));
        return problem.moves.links(this->square_of(one), this->square_of(other), problem.height, problem.width);
    }

    constexpr void for_each_clue(auto visit) const {
        for (int k = 0; k < this->clue_count; ++k)
            visit(cell_of(problem, problem.clues[k].at), problem.clues[k].step - 1);
    }

    constexpr bool accepts(const Tour& path, work& used) const {
        if (!problem.has_clues()) return true;
        used += (asks_for_pattern(problem) ? 60 : 12) * static_cast<work>(lesser(this->length, 64));
        return static_cast<bool>(knights::verify(problem, path));
    }

    constexpr int image_of(int cell) const {
        return cell_of(problem, image_on(problem, this->square_of(cell), problem.turn));
    }

    constexpr int distance_hint(int one, int other) const {
        const int cols = this->columns;
        return distance_between(one / cols, other / cols) + distance_between(one % cols, other % cols);
    }

    constexpr bool may_start_at(int cell) const {
        return visible_infeasibility(problem.from(this->square_of(cell))) == nullptr;
    }
    constexpr bool may_have_cycle() const { return infeasibility_of_rectangle(problem.closed()) == nullptr; }

    puzzle problem;

private:
    constexpr work connect_next() {
        const int cell = filled_++;
        this->rows.items[cell] = cell * move_count;
        for (const square to : neighbours_of(problem, this->square_of(cell))) {
            if (cell_of(problem, to) < cell) this->connect(cell_of(problem, to), cell);
        }
        return 50;
    }

    int filled_ = 0;
};

constexpr std::uint64_t bytes_for(const puzzle& problem, std::uint64_t bytes_per_cell) {
    if (!problem.has_plain_moves()) bytes_per_cell += sizeof(int) + move_count * sizeof(arc);
    return bytes_per_cell * static_cast<std::uint64_t>(problem.rows() * problem.cols());
}

// The most that the search over edges and its tour need.
constexpr std::uint64_t memory_to_search_links(const puzzle& problem) {
    return bytes_for(problem, 132 + (problem.has_clues() ? static_cast<unsigned>(problem.length()) / 8 + 13 : 0));
}

// Why the methods that only find a way round must give up, or null.
constexpr const char* beyond_simple_methods(const puzzle& problem) {
    if (asks_for_pattern(problem)) return "this method cannot make a tour symmetric or magic";
    return problem.has_clues() ? "this method cannot visit a square at a given step" : nullptr;
}

// For those methods: how a puzzle ends if that is known without a search, and otherwise `solved`.
constexpr outcome precheck(const puzzle& problem) {
    if (const char* reason = infeasibility_of_rectangle(problem)) return impossible(reason);
    if (const char* reason = visible_infeasibility(problem)) return impossible(reason);
    if (const char* reason = beyond_simple_methods(problem)) return gave_up(reason);
    return {status::solved};
}

}  // namespace detail

// The board as a graph: its squares, and a link between any two that are a move apart. Holes have no links.
// Nothing is tabulated, so the graph of a huge board costs no more than its puzzle.
class move_graph {
public:
    constexpr explicit move_graph(const puzzle& problem) : problem_(problem) {}

    [[nodiscard]] constexpr int rows() const { return problem_.rows(); }
    [[nodiscard]] constexpr int cols() const { return problem_.cols(); }
    [[nodiscard]] constexpr bool contains(square at) const { return problem_.contains(at); }
    [[nodiscard]] constexpr bool has_link(square a, square b) const { return problem_.is_move(a, b); }

    // The number of squares one move away.
    [[nodiscard]] constexpr int degree(square at) const { return static_cast<int>(neighbours(at).size()); }

    // Those squares, in row-major order.
    [[nodiscard]] constexpr sequence<square, detail::move_count> neighbours(square at) const {
        detail::require_on_board(at, rows(), cols());
        return detail::neighbours_of(problem_, at);
    }

    [[nodiscard]] constexpr bool contains(detail::coordinates pair) const { return problem_.contains(pair); }
    [[nodiscard]] constexpr int degree(detail::coordinates pair) const { return degree(detail::square_at(pair)); }
    [[nodiscard]] constexpr auto neighbours(detail::coordinates pair) const {
        return neighbours(detail::square_at(pair));
    }

    [[nodiscard]] constexpr int square_count() const { return problem_.length(); }

    [[nodiscard]] constexpr int link_count() const {
        // On a whole board, every link is one of the two diagonals of a rectangle of six squares.
        if (!problem_.has_holes() && problem_.has_plain_moves())
            return 2 * ((rows() - 1) * detail::greater(cols() - 2, 0) + detail::greater(rows() - 2, 0) * (cols() - 1));
        std::int64_t link_ends = 0;
        for (int cell = 0; cell < rows() * cols(); ++cell) link_ends += degree({cell / cols(), cell % cols()});
        return static_cast<int>(link_ends / 2);
    }

private:
    puzzle problem_;
};

}  // namespace constboard::knights
