// A tour that is its own mirror image, both ways, would be magic almost for free.
//
// Let the board have 4q squares. Walk a strand 1, 2, ..., q that visits one of every four mirrored squares, and number
// the three images of its step t like this:
//
//          t  |  4q+1-t
//     --------+--------
//     2q+1-t  |    2q+t
//
// Each pair in a row adds up to 4q + 1, so every row is magic. A pair in a column adds up to 2q + 1 or 6q + 1, so the
// columns are magic if the strand visits each as often as its mirror column. The diagonals mirror each other, so they
// ask for one equation more. The catch is that q and q + 1 would share a column, and 2q and 2q + 1 a row. Near these
// joints the tour must leave the scheme for a few moves; the rest is one short path (strand.hpp).
//
// Such a *detour* is a path from a square to its image in one mirror, with the joint in its middle. Together with its
// own image in the other mirror it fills whole sets of four squares, and it leaves every line with the sum that the
// scheme would have given it, so the rest of the tour cannot tell. The detour at q, q + 1 has that at 3q, 3q + 1 as its
// image. The detour at 2q, 2q + 1 has 4q, 1: the tour is closed.
#pragma once

#include "../../search/limits.hpp"
#include "../../support/buffer.hpp"
#include "../types/moves.hpp"

namespace constboard::knights::detail::magic {

// A board with even sides. Its quarter is the top left one, in which each cell stands for four mirrored squares.
struct mirrored_board {
    static constexpr int longest_side = 64;

    constexpr int quarter() const { return rows * cols / 4; }
    constexpr bool contains(square at) const { return is_on_board(at, rows, cols); }

    constexpr square upside_down(square at) const { return {rows - 1 - at.row, at.col}; }
    constexpr square sideways(square at) const { return {at.row, cols - 1 - at.col}; }

    constexpr int folded_row(square at) const { return 2 * at.row < rows ? at.row : rows - 1 - at.row; }
    constexpr int folded_col(square at) const { return 2 * at.col < cols ? at.col : cols - 1 - at.col; }
    constexpr int cell_of(square at) const { return folded_row(at) * (cols / 2) + folded_col(at); }
    constexpr square square_of(int cell) const { return {cell / (cols / 2), cell % (cols / 2)}; }

    int rows;
    int cols;
};

// How far the numbers placed so far are from magic: for each line, the sum of their doubled distances from the mean.
struct line_excess {
    constexpr void add(const mirrored_board& board, square at, int number) {
        const int excess = 2 * number - (4 * board.quarter() + 1);
        of_row[at.row] += excess;
        of_col[at.col] += excess;
        if (at.row == at.col) of_diagonal += excess;
        if (at.row == board.cols - 1 - at.col) of_antidiagonal += excess;
    }

    int of_row[mirrored_board::longest_side]{};
    int of_col[mirrored_board::longest_side]{};
    int of_diagonal = 0;
    int of_antidiagonal = 0;
};

enum class joint : std::uint8_t { quarter, half };

struct detour {
    static constexpr int least_reach = 5;  // no shorter path keeps the sums
    static constexpr int most_reach = 8;

    // Calls `put(square, number)` for the path and its image.
    constexpr void number(const mirrored_board& board, auto put) const {
        const int area = 4 * board.quarter();
        for (int k = 0; k < 2 * reach; ++k) {
            const int own = (where == joint::quarter ? area / 4 : area / 2) + 1 - reach + k;
            put(path[k], own);
            if (where == joint::quarter) put(board.sideways(path[k]), area + 1 - own);
            if (where == joint::half) put(board.upside_down(path[k]), area / 2 + 1 - own + (k < reach ? 0 : area));
        }
    }

    joint where;
    int reach;  // squares on each side of the joint
    square path[2 * most_reach];
};

// Meets every detour of one joint and reach that begins in the top left quarter.
template <std::int64_t Quarter>
class detour_search {
public:
    constexpr detour_search(const mirrored_board& mirrored, joint where, int reach)
        : board_(where == joint::quarter ? mirrored : mirrored_board{mirrored.cols, mirrored.rows}),
          where_(where),
          length_(2 * reach),
          visits_(mirrored.quarter()) {}

    constexpr bool done() const { return depth_ == 0 && next_start_ == board_.quarter(); }
    constexpr bool found() const { return depth_ == length_; }

    constexpr detour answer() const {
        detour met{where_, length_ / 2, {}};
        for (int k = 0; k < length_; ++k)
            met.path[k] = where_ == joint::quarter ? path_[k] : square{path_[k].col, path_[k].row};
        return met;
    }

    constexpr work step() {
        work used = 0;
        do {
            try_next();
            used += 2;
        } while (used < 1000 && !found() && !done());
        return used;
    }

private:
    // The search is written for the quarter joint. The half joint is the same problem on the transposed board.
    CONSTBOARD_DETAIL_INLINE constexpr void try_next() {
        if (depth_ == 0) return enter(board_.square_of(next_start_++));
        if (depth_ == length_ || moves_tried_[depth_ - 1] == move_count) return leave();
        const square to = after_move(path_[depth_ - 1], moves_tried_[depth_ - 1]++);
        if (!board_.contains(to) || !is_within_reach(to)) return;
        // Each cell of the quarter is visited once above the middle and once below it.
        const int seen = visits_.items[board_.cell_of(to)];
        if ((seen & half_of(to)) != 0 || (seen == 0 && 2 * cells_ == length_)) return;
        if (depth_ + 1 < length_ && board_.cell_of(to) == next_start_ - 1) return;
        enter(to);
        if (spoilt_columns_ > length_ / 2 - cells_) leave();
    }

    // Of the last square, which is the image of the first.
    constexpr bool is_within_reach(square at) const {
        const int moves = length_ - 1 - depth_;
        const int down = distance_between(at.row, board_.rows - 1 - path_[0].row);
        const int across = distance_between(at.col, path_[0].col);
        return down <= 2 * moves && across <= 2 * moves && down + across <= 3 * moves;
    }

    constexpr int half_of(square at) const { return 2 * at.row < board_.rows ? 1 : 2; }

    constexpr void enter(square at) {
        path_[depth_] = at;
        moves_tried_[depth_] = 0;
        record(at, 1);
        ++depth_;
    }

    constexpr void leave() { record(path_[--depth_], -1); }

    // The image keeps the rows right by itself. A column is right if the distances from the joint cancel, counted
    // as positive on the left and negative in the mirror column. If it is wrong and none of its cells awaits a second
    // visit, it is spoilt: only a further cell can mend it.
    constexpr void record(square at, int sign) {
        const int column = board_.folded_col(at);
        int& seen = visits_.items[board_.cell_of(at)];
        const bool is_first_visit = (seen & ~half_of(at)) == 0;
        spoilt_columns_ -= awaited_[column] == 0 && imbalance_[column] != 0 ? 1 : 0;
        seen ^= half_of(at);
        cells_ += is_first_visit ? sign : 0;
        awaited_[column] += is_first_visit ? sign : -sign;
        imbalance_[column] += (column == at.col ? sign : -sign) * (2 * depth_ + 1 - length_);
        spoilt_columns_ += awaited_[column] == 0 && imbalance_[column] != 0 ? 1 : 0;
    }

    mirrored_board board_;
    joint where_;
    int length_;
    int next_start_ = 0;

    int depth_ = 0;
    square path_[2 * detour::most_reach];
    int moves_tried_[2 * detour::most_reach]{};
    buffer<int, Quarter> visits_;
    int cells_ = 0;
    int awaited_[mirrored_board::longest_side / 2]{};
    int imbalance_[mirrored_board::longest_side / 2]{};
    int spoilt_columns_ = 0;
};

}  // namespace constboard::knights::detail::magic
