// The rule of the game: two squares one way and one the other. Other leapers have other lengths.
#pragma once

#include "../../board/square.hpp"

namespace constboard::knights {

// Which opposite edges of the board adjoin. With `cols`, the last column is next to the first.
enum class wrap : std::uint8_t { none, rows, cols, both };

constexpr void print_to(auto& out, wrap value) { out.append_name(value, "none rows cols both"); }

namespace detail {
using namespace constboard::detail;

// In row-major order of the square reached, so move 7 - m undoes move m.
inline constexpr int move_count = 8;
inline constexpr int move_down[move_count] = {-2, -2, -1, -1, 1, 1, 2, 2};
inline constexpr int move_right[move_count] = {-1, 1, -2, 2, -2, 2, -1, 1};

constexpr square after_move(square from, int move) { return {from.row + move_down[move], from.col + move_right[move]}; }

// The moves that stay on a whole rectangle, a bit for each. Every table of neighbours is made from this.
constexpr mask moves_within(square at, int rows, int cols) {
    const mask up = at.row >= 2 ? 0xFF : at.row == 1 ? 0xFC : 0xF0;
    const mask down = at.row < rows - 2 ? 0xFF : at.row == rows - 2 ? 0x3F : 0x0F;
    const mask left = at.col >= 2 ? 0xFF : at.col == 1 ? 0xEB : 0xAA;
    const mask right = at.col < cols - 2 ? 0xFF : at.col == cols - 2 ? 0xD7 : 0x55;
    return up & down & left & right;
}

// A cell is a square as one number, `row * cols + col`. A move adds this much to it.
constexpr int stride_of(int move, int cols) { return move_down[move] * cols + move_right[move]; }

// The cells one move away, on a rectangle of up to 64.
constexpr mask leaps_from(int cell, int rows, int cols) {
    mask cells = 0;
    for (mask rest = moves_within({cell / cols, cell % cols}, rows, cols); rest != 0; rest &= rest - 1)
        cells |= bit(cell + stride_of(lowest_index(rest), cols));
    return cells;
}

// 0 for the colour of {0, 0}. Every knight's move changes it.
constexpr int colour_of(square at) { return (at.row + at.col) % 2; }

// How a piece moves on a board of some size.
struct movement {
    constexpr bool wraps_rows() const { return edges == wrap::rows || edges == wrap::both; }
    constexpr bool wraps_cols() const { return edges == wrap::cols || edges == wrap::both; }

    // Two moves may lead to one square, and on a wrapped board a move may lead nowhere new.
    constexpr square after(square from, int move, int rows, int cols) const {
        const auto go = [this](int at, int knights_leg, int size, bool wraps) {
            const int to = at + (knights_leg % 2 != 0 ? knights_leg * short_leg : knights_leg / 2 * long_leg);
            return wraps ? (to % size + size) % size : to;
        };
        return {go(from.row, move_down[move], rows, wraps_rows()), go(from.col, move_right[move], cols, wraps_cols())};
    }

    // For two squares of the board.
    constexpr bool links(square a, square b, int rows, int cols) const {
        const auto spans = [](int gap, int leg, int size, bool wraps) {
            return wraps ? (gap - leg) % size == 0 || (gap + leg) % size == 0 : gap == leg || gap == -leg;
        };
        const auto leaps = [&](int down, int across) {
            return spans(a.row - b.row, down, rows, wraps_rows()) && spans(a.col - b.col, across, cols, wraps_cols());
        };
        return a != b && (leaps(short_leg, long_leg) || leaps(long_leg, short_leg));
    }

    // Whether every move changes the colour.
    constexpr bool alternates(int rows, int cols) const {
        return (short_leg + long_leg) % 2 == 1 && (!wraps_rows() || rows % 2 == 0) && (!wraps_cols() || cols % 2 == 0);
    }

    // On the board with its rows and columns swapped.
    constexpr movement transposed() const {
        return {short_leg, long_leg, edges == wrap::rows ? wrap::cols : edges == wrap::cols ? wrap::rows : edges};
    }

    friend constexpr bool operator==(const movement&, const movement&) = default;

    int short_leg = 1;
    int long_leg = 2;
    wrap edges = wrap::none;
};

}  // namespace detail

constexpr bool is_move(square from, square to) {
    const auto down = detail::distance_between<long long>(from.row, to.row);
    const auto across = detail::distance_between<long long>(from.col, to.col);
    return (down == 1 && across == 2) || (down == 2 && across == 1);
}

}  // namespace constboard::knights
