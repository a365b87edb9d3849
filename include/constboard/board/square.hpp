// Squares, and sets of them.
#pragma once

#include <compare>

#include "../support/hash.hpp"
#include "../support/sequence.hpp"

namespace constboard {

// Counted from 0, with row 0 at the top: a8 is {0, 0} on a chessboard. Squares sort in row-major order.
struct square {
    int row = 0;
    int col = 0;

    friend constexpr bool operator==(square, square) = default;
    friend constexpr std::strong_ordering operator<=>(square, square) = default;
    friend constexpr void add_to(auto& hash, square at) { hash.add(at.row).add(at.col); }
};

namespace detail {

// `{size - 1, 2}` is no square, since it narrows. A function takes it by having a second overload, for `coordinates`.
struct coordinate {
    constexpr coordinate(integer auto number) : value(saturated(number)) {}
    int value;
};

using coordinates = std::initializer_list<coordinate>;

constexpr square square_at(coordinates pair) {
    require(pair.size() <= 2, "a square is a row and a column");
    return {pair.size() > 0 ? pair.begin()[0].value : 0, pair.size() > 1 ? pair.begin()[1].value : 0};
}

constexpr bool is_on_board(square at, int rows, int cols) {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
}

constexpr void require_on_board(square at, int rows, int cols) {
    require(is_on_board(at, rows, cols), "the square is off the board",
            {{"row", at.row}, {"column", at.col}, {"rows", rows}, {"columns", cols}});
}

// The squares of a board that pass a test, in row-major order.
template <class List = sequence<square>>
constexpr List squares_where(int rows, int cols, auto is_wanted) {
    List wanted;
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (const square at{cell / cols, cell % cols}; is_wanted(at)) wanted.push_back(at);
    }
    return wanted;
}

// Squares of a board of up to 64 x 64, as one mask a row. It can be part of a template argument.
struct square_set {
    // GCC 12 gives sparsely written arrays one mangled name, which would merge different puzzles: write every row.
    CONSTBOARD_DETAIL_INLINE constexpr square_set() {
        for (int row = 0; row != mask_width; ++row) rows[row] = 0;
    }

    constexpr void insert(square at, int board_rows, int board_cols) {
        require_on_board(at, board_rows, board_cols);
        require(board_rows <= mask_width && board_cols <= mask_width,
                "given queens, blocked squares and holes need a board of at most 64 x 64",
                {{"rows", board_rows}, {"columns", board_cols}});
        if (!contains(at)) ++size;
        rows[at.row] |= bit(at.col);
    }

    constexpr bool contains(square at) const {
        return size != 0 && is_on_board(at, mask_width, mask_width) && has_bit(rows[at.row], at.col);
    }

    friend constexpr bool operator==(const square_set&, const square_set&) = default;

    int size = 0;
    mask rows[mask_width]{};
};

}  // namespace detail
}  // namespace constboard
