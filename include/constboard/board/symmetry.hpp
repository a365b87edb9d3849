// The eight ways to lay a square board back on its outline. Four of them fit any rectangle.
#pragma once

#include <array>

#include "square.hpp"

namespace constboard {

enum class symmetry : std::uint8_t {
    identity,
    quarter_turn,  // clockwise
    half_turn,
    three_quarter_turn,
    mirror_left_right,
    mirror_top_bottom,
    transpose,  // about the diagonal through {0, 0}
    anti_transpose,
};

constexpr void print_to(auto& out, symmetry value) {
    out.append_name(value,
                    "identity quarter_turn half_turn three_quarter_turn mirror_left_right mirror_top_bottom transpose "
                    "anti_transpose");
}

inline constexpr std::array<symmetry, 8> all_symmetries{
    symmetry::identity,          symmetry::quarter_turn,      symmetry::half_turn, symmetry::three_quarter_turn,
    symmetry::mirror_left_right, symmetry::mirror_top_bottom, symmetry::transpose, symmetry::anti_transpose};

// Whether rows become columns.
constexpr bool swaps_sides(symmetry how) {
    return how == symmetry::quarter_turn || how == symmetry::three_quarter_turn || how == symmetry::transpose ||
           how == symmetry::anti_transpose;
}

// Where a square of a rows x cols board goes.
constexpr square transformed(square at, symmetry how, int rows, int cols) {
    const int from_bottom = rows - 1 - at.row;
    const int from_right = cols - 1 - at.col;
    switch (how) {
        case symmetry::identity: break;
        case symmetry::quarter_turn: return {at.col, from_bottom};
        case symmetry::half_turn: return {from_bottom, from_right};
        case symmetry::three_quarter_turn: return {from_right, at.row};
        case symmetry::mirror_left_right: return {at.row, from_right};
        case symmetry::mirror_top_bottom: return {from_bottom, at.col};
        case symmetry::transpose: return {at.col, at.row};
        case symmetry::anti_transpose: return {from_right, from_bottom};
    }
    return at;
}

namespace detail {

// Whether a symmetry maps the board onto itself and the set onto itself.
constexpr bool preserves(symmetry how, const std::same_as<square_set> auto& squares, int rows, int cols) {
    if (swaps_sides(how) && rows != cols) return false;
    for (int row = 0; squares.size != 0 && row < rows; ++row) {
        for (mask rest = squares.rows[row]; rest != 0; rest &= rest - 1) {
            if (!squares.contains(transformed({row, lowest_index(rest)}, how, rows, cols))) return false;
        }
    }
    return true;
}

}  // namespace detail
}  // namespace constboard
