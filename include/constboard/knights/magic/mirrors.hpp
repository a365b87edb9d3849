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
    constexpr int side_of(square at) const { return 2 * at.col < cols ? 1 : -1; }
    constexpr int cell_of(square at) const { return folded_row(at) * (cols / 2) + folded_col(at); }
    constexpr square square_of(int cell) const { return {cell / (cols / 2), cell % (cols / 2)}; }

    int rows;
    int cols;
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

    // A half detour's image puts the greatest numbers opposite the squares after the joint, and the least opposite
    // those before it. They offset each other if every line has as many squares of the one kind as of the other.
    constexpr bool is_even_in(auto line_of) const {
        int surplus[mirrored_board::longest_side]{};
        for (int k = 0; k < reach; ++k) ++surplus[line_of(path[k])];
        for (int k = reach; k < 2 * reach; ++k) {
            if (--surplus[line_of(path[k])] < 0) return false;
        }
        return true;
    }

    joint where;
    int reach;  // squares on each side of the joint
    square path[2 * most_reach];
};

// Meets every detour of one joint and reach that begins in the top left quarter. It is written for the quarter joint:
// the half joint is the same problem on the transposed board. It pauses as the search of quartes.hpp does.
template <std::int64_t Quarter>
class detour_search {
public:
    constexpr detour_search(const mirrored_board& mirrored, joint where, int reach)
        : sought{where, reach, {}},
          board_(where == joint::quarter ? mirrored : mirrored_board{mirrored.cols, mirrored.rows}),
          visits_(mirrored.quarter()) {}

    constexpr bool done() const { return start_ == board_.quarter(); }
    constexpr bool found() const { return found_; }

    constexpr detour answer() const {
        detour met = sought;
        for (square& at : met.path) at = met.where == joint::quarter ? at : square{at.col, at.row};
        return met;
    }

    constexpr work step() {
        used_ = 2;
        if (visit(board_.square_of(start_), 0, sought.reach, 0)) ++start_;
        return used_;
    }

    detour sought;

private:
    // The image keeps the rows right by itself. A column is right if the distances from the joint cancel, counted
    // as positive on the left and negative in the mirror column. If it is wrong and none of its cells awaits a second
    // visit, it is spoilt: only a further cell can mend it.
    struct column {
        constexpr int spoilt() const { return awaited == 0 && imbalance != 0 ? 1 : 0; }

        int awaited;
        int imbalance;
    };

    // Each cell of the quarter is visited once above the middle and once below it, and the first cell last.
    CONSTBOARD_DETAIL_INLINE constexpr bool visit(square at, int depth, int cells_left, int spoilt) {
        const int half = 2 * at.row < board_.rows ? 1 : 2;
        int& seen = visits_.items[board_.cell_of(at)];
        if ((seen & half) != 0 || (seen == 0 && cells_left == 0)) return true;
        if (seen != 0 && board_.cell_of(at) == start_ && depth + 1 < 2 * sought.reach) return true;
        if (seen == 0) --cells_left;
        column& line = columns_[board_.folded_col(at)];
        const column before = line;
        line.awaited += seen == 0 ? 1 : -1;
        line.imbalance += board_.side_of(at) * (2 * (depth - sought.reach) + 1);
        spoilt += line.spoilt() - before.spoilt();
        sought.path[depth] = at;
        seen ^= half;
        const bool is_exhausted = spoilt > cells_left || try_moves(depth + 1, cells_left, spoilt);
        seen ^= half;
        line = before;
        return is_exhausted;
    }

    // False if it has paused. It does so at each detour, and passes that one when it comes back.
    constexpr bool try_moves(int depth, int cells_left, int spoilt) {
        if (depth == 2 * sought.reach) return exchange_for(found_, !found_);
        used_ += 16;
        if (used_ > 2500) return false;
        const square goal = board_.upside_down(sought.path[0]);
        const int moves_left = 2 * sought.reach - 1 - depth;
        for (int move = exchange_for(paused_at_[depth], 0); move < move_count; ++move) {
            const square to = after_move(sought.path[depth - 1], move);
            const int down = distance_between(to.row, goal.row);
            const int across = distance_between(to.col, goal.col);
            if (down > 2 * moves_left || across > 2 * moves_left || down + across > 3 * moves_left) continue;
            if (!board_.contains(to) || visit(to, depth, cells_left, spoilt)) continue;
            paused_at_[depth] = move;
            return false;
        }
        return true;
    }

    mirrored_board board_;
    int start_ = 0;
    bool found_ = false;
    work used_ = 0;
    int paused_at_[2 * detour::most_reach]{};
    buffer<int, Quarter> visits_;
    column columns_[mirrored_board::longest_side / 2]{};
};

}  // namespace constboard::knights::detail::magic
