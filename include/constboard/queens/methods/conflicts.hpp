// Conflicts: pairs of queens that share a column or a diagonal, whatever stands between them. With a count of the
// queens on each line, a newcomer's conflicts are the sum of three numbers, so no pair need be looked at.
// `min_conflicts` and `genetic` both work by lowering that count.
#pragma once

#include "../types/placement.hpp"
#include "constraints.hpp"

namespace constboard::queens {
namespace detail {

// A narrow `Count` keeps a large board in the cache. If it wraps, `pairs` comes out too low, but never 0: the second
// queen on a line has added 1, and taking a queen away subtracts just what the last one to arrive added.
template <int Size, class Count>
struct line_counts {
    // A queen that stands on the square is counted on each of her lines.
    constexpr int on_diagonals_through(int row, int col) const {
        return rightward.items[size + col - row] + leftward.items[row + col];
    }

    constexpr void add(int row, int col) {
        pairs += columns.items[col]++ + rightward.items[size + col - row]++ + leftward.items[row + col]++;
    }

    constexpr void remove(int row, int col) {
        pairs -= --columns.items[col] + --rightward.items[size + col - row] + --leftward.items[row + col];
    }

    int size;
    std::int64_t pairs = 0;
    buffer<Count, Size> columns{size};
    buffer<Count, extent_from(Size, 2 * Size)> rightward{2 * size};
    buffer<Count, extent_from(Size, 2 * Size)> leftward{2 * size};
};

// A puzzle as the two heuristics see it. Given queens stand still, and the others start as a permutation of the
// columns that are left. A queen may cross a blocked square, but standing there counts as a conflict.
struct local_constraints {
    // Given queens that cannot stand are left out, since then there is nothing to search.
    constexpr explicit local_constraints(const std::same_as<puzzle> auto& asked) : problem(asked) {
        mask spare = ~mask{0};
        for (int row = 0; has_givens && row < problem.size(); ++row) spare ^= problem.given.rows[row];
        for (int row = 0; has_givens && row < problem.size(); ++row) {
            first_columns[row] = lowest_index(is_given(row) ? problem.given.rows[row] : spare);
            spare &= ~bit(first_columns[row]);
            if (!is_given(row)) free_rows[free_queens++] = row;
        }
    }

    // The queens that may move are numbered from 0.
    constexpr int row_of(int index) const { return has_givens ? free_rows[index] : index; }
    constexpr bool is_given(int row) const { return has_givens && problem.given.rows[row] != 0; }
    constexpr int first_column(int row) const { return has_givens ? first_columns[row] : row; }

    puzzle problem;
    bool has_givens = problem.given.size != 0 && infeasibility(problem) == nullptr;
    int free_queens = has_givens ? 0 : problem.size();
    int free_rows[mask_width]{};
    int first_columns[mask_width]{};
};

}  // namespace detail

// The number of attacking pairs in any sized range of columns; its size is N.
template <detail::column_range Range = std::initializer_list<int>, class Placement = placement<>>
constexpr std::int64_t conflicts(const Range& columns) {
    detail::leave_to_run_time();
    const int size = puzzle(std::size(columns)).size();
    const Placement board(columns);  // which refuses a column that is off the board
    detail::line_counts<Placement::extent, int> lines{size};
    for (int row = 0; row < size; ++row) lines.add(row, board[row]);
    return lines.pairs;
}

}  // namespace constboard::queens
