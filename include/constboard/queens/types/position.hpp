// A board as someone wrote it down: a size and any set of squares. A placement has one queen in each row by
// construction, and a wrong board need not.
#pragma once

#include <span>

#include "../../board/square_lists.hpp"
#include "../../support/result.hpp"
#include "../../support/sorting.hpp"
#include "../verify.hpp"

namespace constboard::queens {
namespace detail {

// What the writers take: a position, or any list of columns.
template <class Board>
concept board = column_range<Board> || requires(const Board& written) { written.is_placement(); };

// Columns seen as squares, with no copy. It is its own iterator.
template <column_range Columns>
struct squares_view {
    constexpr squares_view begin() const { return *this; }
    constexpr int end() const { return rows; }
    constexpr int size() const { return rows; }
    constexpr square operator*() const { return {row, saturated(*column)}; }
    constexpr bool operator==(int last) const { return row == last; }

    constexpr void operator++() {
        ++column;
        ++row;
    }

    iterator_of<Columns> column;
    int rows;
    int row = 0;
};

template <column_range Columns>
constexpr squares_view<Columns> squares_of(const Columns& columns) {
    return {std::begin(columns), saturated(std::size(columns))};
}

constexpr std::span<const square> squares_of(const auto& written) { return written.squares(); }

constexpr void write_queens(text_buffer& out, int size, const auto& squares, const puzzle& problem, grid_style style) {
    auto next = squares.begin();
    write_diagram(out, size, problem, style, [&](square at) {
        const bool is_queen = next != squares.end() && *next == at;
        if (is_queen) ++next;
        return is_queen;
    });
}

}  // namespace detail

// The queens are kept in row-major order, so equal sets are equal values.
template <int Size, int Count>
struct basic_position {
    constexpr basic_position() = default;

    template <detail::sized_range Squares = std::initializer_list<square>>
    constexpr basic_position(int size, const Squares& squares)
        : side(puzzle(size).size()), queens(detail::saturated(std::size(squares))) {
        detail::require(Size == dynamic || (size == Size && detail::saturated(std::size(squares)) == Count),
                        "the size or the number of queens is not the one in the position's type", {{"size", size}});
        int count = 0;
        bool in_order = true;
        for (const square at : squares) {
            if (!detail::is_on_board(at, size, size)) detail::require_on_board(at, size, size);
            in_order = in_order && (count == 0 || queens.items[count - 1].row < at.row);
            queens.items[count++] = at;
        }
        if (in_order) return;
        random_generator pivots(0);
        detail::sort(queens.items, 0, count, pivots);
        for (int k = 1; k < count; ++k)
            detail::require(queens.items[k - 1] != queens.items[k], "a position cannot have two queens on one square");
    }

    template <detail::column_range Columns>
        requires(Size == dynamic)
    constexpr explicit basic_position(const Columns& columns)
        : basic_position(detail::saturated(std::size(columns)), detail::squares_of(columns)) {}

    // The side of the board, whatever the number of queens.
    [[nodiscard]] constexpr int size() const { return side; }

    // A temporary gives a copy, which outlives it.
    [[nodiscard]] constexpr sequence<square> squares() const&& { return detail::sequence_of(squares()); }

    [[nodiscard]] constexpr std::span<const square> squares() const& {
        return {queens.items, static_cast<std::size_t>(queens.size())};
    }

    // Whether each row has exactly one queen.
    [[nodiscard]] constexpr bool is_placement() const {
        bool one_each = queens.size() == side;
        for (int row = 0; one_each && row < side; ++row) one_each = queens.items[row].row == row;
        return one_each;
    }

    [[nodiscard]] constexpr queens::placement<Size> placement() const {
        detail::require(is_placement(), "only a position with one queen in each row is a placement");
        queens::placement<Size> converted{puzzle(side)};
        for (int row = 0; row < side; ++row) {
            converted.columns.items[row] = static_cast<detail::number_below<Size>>(queens.items[row].col);
        }
        return converted;
    }

    template <int OtherSize, int OtherCount>
    constexpr bool operator==(const basic_position<OtherSize, OtherCount>& other) const {
        return side == other.side && std::is_eq(detail::compare_elements(squares(), other.squares()));
    }

    template <int OtherSize>
    constexpr bool operator==(const queens::placement<OtherSize>& other) const {
        return is_placement() && placement() == other;
    }

    friend constexpr void add_to(detail::hasher& hash, const basic_position& board) {
        hash.add(board.side).add_each(board.squares());
    }

    // Public only because a template argument's members must be.
    int side = 0;
    buffer<square, Count> queens;
    square stray{-1, -1};  // the first queen that a text put off the board, or on another
};

using position = basic_position<dynamic, dynamic>;

template <int Size, int Count>
constexpr void print_to(detail::text_buffer& out, const basic_position<Size, Count>& board) {
    if (board.is_placement()) return print_to(out, board.placement());
    if (board.size() > detail::largest_printed_diagram)
        return write_pair_list(out, board.squares(), board.size(), board.size());
    detail::write_queens(out, board.size(), board.squares(), {}, {});
}

// N queens of which no two share a row are a placement, and the rest is the check of a placement.
template <int Size, int Count>
constexpr verdict verify(const puzzle& problem, const basic_position<Size, Count>& board) {
    using detail::fault;
    if (detail::is_on_board(board.stray, board.side, board.side))
        return {fault::queens_share_a_square, board.stray.row, board.stray};
    if (board.stray != square{-1, -1}) return {fault::queen_off_the_board, board.stray.row, board.stray};
    const square* at = board.queens.items;
    const auto count = static_cast<int>(board.queens.size());
    for (int k = 1; k < count; ++k) {
        if (at[k - 1].row == at[k].row) return {fault::queens_share_a_row, at[k].row, at[k - 1], at[k]};
    }
    if (count != board.size()) return {fault::wrong_number_of_queens, -1};
    return queens::verify(problem, board.placement());
}

template <int Size, int Count>
constexpr verdict verify(const basic_position<Size, Count>& board) {
    return queens::verify(puzzle(board.size()), board);
}

}  // namespace constboard::queens

template <int Size, int Count>
struct constboard::detail::temporary<constboard::queens::basic_position<Size, Count>>
    : queens::basic_position<Size, Count> {
    [[nodiscard]] constexpr auto squares() const { return queens::basic_position<Size, Count>(*this).squares(); }
};
