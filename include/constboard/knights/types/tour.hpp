// The answer: squares in visiting order. Each is kept as its cell, `row * cols + col`, in the smallest type that fits.
#pragma once

#include "../../graphs/normal_form.hpp"
#include "puzzle.hpp"

namespace constboard::knights {

// A tour as books print it: each square holds the step on which the knight is there.
// Numbers start at 1, and a square that is not visited has 0. Index it as `grid[square]` or `grid[row][col]`.
template <int Area = dynamic>
class number_grid {
    // <span> is dear.
    struct row_view {
        constexpr const int* begin() const { return first; }
        constexpr const int* end() const { return first + cols; }
        constexpr std::size_t size() const { return static_cast<std::size_t>(cols); }
        constexpr int operator[](detail::integer auto col) const { return first[col]; }

        const int* first;
        int cols;
    };

public:
    constexpr explicit number_grid(const auto& path) : rows_(path.rows()), cols_(path.cols()), numbers_(rows_ * cols_) {
        for (std::size_t k = 0; k < path.size(); ++k) numbers_.items[path.cells.items[k]] = static_cast<int>(k) + 1;
    }

    [[nodiscard]] constexpr int rows() const { return rows_; }
    [[nodiscard]] constexpr int cols() const { return cols_; }

    constexpr int operator[](square at) const& {
        detail::require_on_board(at, rows_, cols_);
        return numbers_.items[at.row * cols_ + at.col];
    }

    constexpr row_view operator[](detail::integer auto row) const& {
        detail::require_on_board({detail::saturated(row), 0}, rows_, cols_);
        return {&numbers_.items[static_cast<int>(row) * cols_], cols_};
    }

    // A copy, so that `for (int number : tour.numbering()[row])` does not outlive its range.
    constexpr auto operator[](detail::integer auto row) const&& { return detail::sequence_of((*this)[row]); }

private:
    int rows_;
    int cols_;
    buffer<int, Area> numbers_;
};

namespace detail {

template <class Range>
concept square_range = sized_range<Range> && std::convertible_to<element_of<Range>, square>;

// A `movement` as a type.
template <int ShortLeg, int LongLeg, wrap Edges>
struct leaper {
    static constexpr movement moves{ShortLeg, LongLeg, Edges};
};

using knight = leaper<1, 2, wrap::none>;

// The sides of a board and the moves on it: constants that take no room, or else members.
template <int Rows, int Cols, class Piece>
struct board : Piece {
    static_assert(Rows >= 1 && Cols >= 1, "constboard: give a tour two positive sides, or neither");

    constexpr board() = default;
    constexpr board(int rows, int cols, const movement& asked) {
        require(rows == Rows && cols == Cols, "the board is not the one in the tour's type",
                {{"rows", rows}, {"columns", cols}});
        require(asked == Piece::moves, "the piece or the wrapping is not the one in the tour's type");
    }
    static constexpr int rows() { return Rows; }
    static constexpr int cols() { return Cols; }
};

template <>
struct board<dynamic, dynamic, knight> {
    [[nodiscard]] constexpr int rows() const { return height; }
    [[nodiscard]] constexpr int cols() const { return width; }

    int height = 0;
    int width = 0;
    movement moves{};

    // Set by `parse_all`, for `verify`: two cells that a text gave one number, or one whose number is out of range.
    int misnumbered[2]{-1, -1};
};

}  // namespace detail

// Every square is on the board; whether they make a tour is for `verify` to say. A tour knows how its piece moves.
template <int Rows = dynamic, int Cols = dynamic, int Length = (Rows == dynamic ? dynamic : Rows * Cols),
          class Piece = detail::knight>
struct tour
    : detail::board<Rows, Cols, Piece>,
      detail::visiting_order<tour<Rows, Cols, Length, Piece>, square, Rows == dynamic ? dynamic : Rows * Cols, Length> {
    static constexpr int rows_extent = Rows;
    static constexpr int cols_extent = Cols;
    static constexpr int area_extent = Rows == dynamic ? dynamic : Rows * Cols;
    static constexpr bool may_be_variant = Rows == dynamic || !std::is_same_v<Piece, detail::knight>;
    using order = detail::visiting_order<tour, square, area_extent, Length>;
    using order::cells;
    using typename order::stored_type;
    using dynamic_type = tour<dynamic, dynamic, dynamic>;

    constexpr tour() = default;

    // Every step on cell 0, for a solver to fill in.
    constexpr explicit tour(const puzzle& problem)
        : detail::board<Rows, Cols, Piece>{problem.rows(), problem.cols(), problem.moves},
          order{buffer<stored_type, Length>(problem.length())} {}

    template <detail::square_range Range = std::initializer_list<square>>
    constexpr tour(int rows, int cols, const Range& squares, const detail::movement& how = Piece::moves)
        : detail::board<Rows, Cols, Piece>{puzzle(rows, cols).rows(), cols, how},
          order{buffer<stored_type, Length>(checked_length(std::size(squares)))} {
        int k = 0;
        for (const square at : squares) {
            if (!detail::is_on_board(at, rows, cols)) detail::require_on_board(at, rows, cols);
            cells.items[k++] = static_cast<stored_type>(at.row * cols + at.col);
        }
    }

    // With the sides, the piece and the wrapping of a puzzle.
    template <detail::square_range Range = std::initializer_list<square>>
    constexpr tour(const puzzle& problem, const Range& squares)
        : tour(problem.rows(), problem.cols(), squares, problem.moves) {}

    template <int R, int C, int L, class P>
    constexpr explicit(Rows != dynamic) tour(const tour<R, C, L, P>& other)
        : tour(other.rows(), other.cols(), other, other.moves) {}

    constexpr square operator[](detail::integer auto k) const {
        const auto cell = static_cast<int>(cells.items[k]);
        const int cols = this->cols();
        return {cell / cols, cell % cols};
    }

    // Whether one more move leads back to the start.
    [[nodiscard]] constexpr bool is_closed() const { return length() > 2 && is_move(this->back(), this->front()); }

    [[nodiscard]] constexpr bool is_move(square one, square other) const {
        return this->moves.links(one, other, this->rows(), this->cols());
    }

    // The same cycle in the same direction, begun on another square.
    [[nodiscard]] constexpr tour starting_at(square start) const {
        detail::require(is_closed(), "only a closed tour can be started on another square");
        detail::require_on_board(start, this->rows(), this->cols());
        const auto cell = static_cast<stored_type>(start.row * this->cols() + start.col);
        const int count = length();
        int offset = 0;
        while (offset < count && cells.items[offset] != cell) ++offset;
        detail::require(offset < count, "the tour does not visit that square",
                        {{"row", start.row}, {"column", start.col}});
        tour turned = *this;
        for (int k = 0; k < count; ++k) turned.cells.items[k] = cells.items[(k + offset) % count];
        return turned;
    }

    [[nodiscard]] constexpr tour starting_at(detail::coordinates pair) const {
        return starting_at(detail::square_at(pair));
    }

    [[nodiscard]] constexpr tour reversed() const {
        tour backwards = *this;
        for (int k = 0, from = length() - 1; from >= 0; ++k, --from) backwards.cells.items[k] = cells.items[from];
        return backwards;
    }

    [[nodiscard]] constexpr number_grid<area_extent> numbering() const { return number_grid<area_extent>(*this); }

    template <int R, int C, int L, class P>
    constexpr bool operator==(const tour<R, C, L, P>& other) const {
        return std::is_eq(*this <=> other);
    }

    template <int R, int C, int L, class P>
    constexpr std::strong_ordering operator<=>(const tour<R, C, L, P>& other) const {
        if (this->rows() != other.rows()) return this->rows() <=> other.rows();
        if (this->cols() != other.cols()) return this->cols() <=> other.cols();
        return detail::compare_elements(*this, other);
    }

private:
    constexpr int length() const { return static_cast<int>(cells.size()); }

    static constexpr int checked_length(detail::integer auto count) {
        detail::require(Length == dynamic || detail::saturated(count) == Length,
                        "the number of squares is not the one in the tour's type",
                        {{"squares", count}, {"length", Length}});
        return detail::saturated(count);
    }
};

namespace detail {

// A struct, because GCC 12 crashes on an alias that calls members of its argument.
template <puzzle Problem>
struct tour_type {
    using type = tour<Problem.rows(), Problem.cols(), Problem.length(),
                      leaper<Problem.short_leg(), Problem.long_leg(), Problem.wrapping()>>;
};

template <puzzle Problem>
using answer_for = typename tour_type<Problem>::type;

// The whole board of a tour, and nothing else.
constexpr puzzle board_of(const auto& path) {
    puzzle whole{path.rows(), path.cols()};
    whole.moves = path.moves;
    return whole;
}

// An end that is not given has no cell.
constexpr int cell_of(const puzzle& problem, square at) {
    return is_given(at) ? at.row * problem.width + at.col : no_vertex;
}

// How a puzzle's tours are written: graphs/normal_form.hpp has the rule.
constexpr tour_ends ends_of(const puzzle& problem) {
    int least = 0;
    while (least + 1 < problem.rows() * problem.cols() &&
           problem.holes.contains({least / problem.cols(), least % problem.cols()}))
        ++least;
    return {cell_of(problem, problem.first), cell_of(problem, problem.last), least, problem.is_closed()};
}

constexpr square anchor_of(const puzzle& problem) {
    const int cell = ends_of(problem).anchor();
    return {cell / problem.cols(), cell % problem.cols()};
}

constexpr bool is_anchored_at_finish(const puzzle& problem) { return ends_of(problem).is_anchored_at_finish(); }

// With sums or numbered squares, the same cycle begun elsewhere or walked backwards is another answer.
constexpr bool may_run_either_way(const puzzle& problem) {
    return !problem.is_semi_magic() && !problem.has_clues() && ends_of(problem).may_run_either_way();
}

}  // namespace detail
}  // namespace constboard::knights
