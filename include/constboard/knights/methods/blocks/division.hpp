// Dividing. A subboard is a rectangle to be toured from a given square. Cut out a small block round that square, and at
// most four rectangles remain, each lying against one side of the block:
//
//     +------+-------+-------+
//     |      | above |       |
//     |      +-------+       |
//     | left | block | right |
//     |      +-------+       |
//     |      | below |       |
//     +------+-------+-------+
//
// If one of them holds the subboard's last square, the path leaves the block for good on that side. The others are
// detours, which the path enters and comes back from. All four have an even area, so the colours always work out.
#pragma once

#include "../../theorems/existence.hpp"
#include "../../types/tour.hpp"

namespace constboard::knights::detail::blocks {

// The sides index arrays, and what lies beyond them is dealt with in the reverse of this order.
enum side : int { right, left, below, above };
inline constexpr side all_sides[] = {right, left, below, above};
inline constexpr int side_count = 4;

// A rectangle within the board, and the squares along its sides.
struct rectangle {
    int top = 0;
    int left = 0;
    int rows = 0;
    int cols = 0;

    constexpr bool empty() const { return rows == 0 || cols == 0; }
    constexpr bool contains(square at) const {
        return at.row >= top && at.row < top + rows && at.col >= left && at.col < left + cols;
    }

    // Between the board's coordinates and those that count from this rectangle's first square.
    constexpr square to_local(square at) const { return {at.row - top, at.col - left}; }
    constexpr square to_board(square at) const { return {at.row + top, at.col + left}; }

    constexpr int length_of(side edge) const { return edge < below ? rows : cols; }

    // In local coordinates, the square `along` a side and `depth` in from it. A depth of -1 is just outside.
    constexpr square beside(side edge, int along, int depth) const {
        if (edge < below) return {along, edge == right ? cols - 1 - depth : depth};
        return {edge == below ? rows - 1 - depth : depth, along};
    }

    // A tour of a board four wide falls into two strands: the outer squares of one colour with the inner squares of the
    // other, and then the rest. Only a move between the inner lines changes strand, and a tour makes just one.
    // Up to 4 x 6 it is simpler to search the whole, so that counts as a single strand, like any other rectangle.
    constexpr bool has_two_strands() const { return (rows == 4 && cols > 6) || (cols == 4 && rows > 6); }
    constexpr int strand_length() const { return has_two_strands() ? rows * cols / 2 : rows * cols; }
    constexpr int strand_of(square at) const {
        if (!has_two_strands()) return 0;
        const int line = rows == 4 ? at.row : at.col;
        return line == 0 || line == 3 ? colour_of(at) : 1 - colour_of(at);
    }
};

// Only a block ends `at_side`.
enum class ending : std::uint8_t { anywhere, at_square, next_to_start, at_side };

struct subboard {
    rectangle area;
    square from;
    ending ends = ending::at_square;
    square to;           // if it ends at a square
    int first_step = 0;  // where its squares go in the tour
};

// All that a block's path depends on, in the block's own coordinates. A whole board makes only a few different ones.
struct request {
    int rows = 0;
    int cols = 0;
    square from;
    square to;
    ending ends = ending::at_square;
    side exit = right;
    mask detours = 0;  // a bit for each side

    constexpr rectangle area() const { return {0, 0, rows, cols}; }

    friend constexpr bool operator==(const request&, const request&) = default;
};

struct division {
    rectangle block;
    rectangle beyond[side_count];
    request wanted;
};

// The choices that are made once for a whole board: how large the blocks are, and which subboards to begin with.
//
// Blocks with both sides from 6 to 11 have a path between any two squares that the colours allow, so on a board at
// least 6 wide the first plan always works. Narrower blocks have exceptions. They are made longer to have fewer, and
// if one is met all the same, the next plan cuts the board in other places.
struct plan {
    static constexpr int count = 12;

    // A puzzle with only a finish is toured from there, and turned round afterwards.
    constexpr explicit plan(const puzzle& problem)
        : board_{{0, 0, problem.rows(), problem.cols()},
                 anchor_of(problem),
                 has_both_ends(problem) ? ending::at_square
                 : problem.is_closed()  ? ending::next_to_start
                                        : ending::anywhere,
                 problem.last} {}

    // Puts the first subboards on a stack, and returns how many. On a board four wide each strand is one, and the first
    // ends on an inner line, a move away from the second.
    constexpr int begin(subboard* stack) const {
        const auto [area, from, ends, to, first_step] = board_;
        stack[0] = board_;
        if (!area.has_two_strands()) return 1;
        const int length = greater(area.rows, area.cols);
        const int crossing = ((area.rows == 4 ? from.col : from.row) + number) % length;
        const bool goes_on = crossing + 2 < length && (crossing < 2 || number / length % 2 == 0);
        stack[0] = {area, inner_square(crossing + (goes_on ? 2 : -2), false), ends, to, area.strand_length()};
        stack[1] = {area, from, ending::at_square, inner_square(crossing, true), first_step};
        return 2;
    }

    constexpr division divide(const subboard& whole) const {
        const auto [top, left_edge, rows, cols] = whole.area;
        const auto [upper, lower] = cuts_round(whole.from.row, top, rows);
        const auto [near_side, far_side] = cuts_round(whole.from.col, left_edge, cols);
        const rectangle block{top + upper, left_edge + near_side, lower - upper, far_side - near_side};

        division split{block,
                       {{top, left_edge + far_side, rows, cols - far_side},
                        {top, left_edge, rows, near_side},
                        {top + lower, block.left, rows - lower, block.cols},
                        {top, block.left, upper, block.cols}},
                       {block.rows, block.cols, block.to_local(whole.from), {}, whole.ends}};

        for (const side edge : all_sides) {
            if (whole.ends == ending::at_square && split.beyond[edge].contains(whole.to)) {
                split.wanted.ends = ending::at_side;
                split.wanted.exit = edge;
            } else if (!split.beyond[edge].empty()) {
                split.wanted.detours |= bit(edge);
            }
        }
        if (split.wanted.ends == ending::at_square) split.wanted.to = block.to_local(whole.to);
        return split;
    }

    // The square on which a path that leaves a block at `exit` enters the rest. Two corners would both need the
    // square between them, so that one will not do. There is always another.
    constexpr square entry(square exit, const rectangle& rest, square finish) const {
        for (int move = number;; ++move) {
            const square at = after_move(exit, move % move_count);
            if (!rest.contains(at) || at == finish || rest.strand_of(at) != rest.strand_of(exit)) continue;
            if (corners_linked_to(rest.to_local(at), rest.rows, rest.cols) < 2) return at;
        }
    }

    int number = 0;

private:
    struct cuts {
        int before;
        int after;
    };

    // Where to cut round line `at` of a subboard that begins on line `first` of the board. What is left on either hand
    // is even, and is nothing or at least the spacing: a shorter end is taken in too.
    constexpr cuts cuts_round(int at, int first, int lines) const {
        const int span = spacing_ + lines % 2;
        const int offset = first == 0 ? 2 * number % spacing_ : 0;  // any other subboard begins at a cut
        const int latest = lesser(at - first, lines - span);
        const int cut = offset + greater(latest - offset, 0) / spacing_ * spacing_;
        return {cut < spacing_ ? 0 : cut, lines - (cut + span) < spacing_ ? lines : cut + span};
    }

    constexpr square inner_square(int along, bool of_first_strand) const {
        const rectangle& area = board_.area;
        const side edge = area.rows == 4 ? above : left;
        const bool nearer_is_first = area.strand_of(area.beside(edge, along, 1)) == area.strand_of(board_.from);
        return area.beside(edge, along, nearer_is_first == of_first_strand ? 1 : 2);
    }

    subboard board_;
    int width_ = lesser(board_.area.rows, board_.area.cols);
    // Of the cuts. 3 x 10 is the shortest of its width with a closed tour. No block passes 11 x 11, 5 x 21 or 3 x 27.
    int spacing_ = width_ >= 6 ? 6 : width_ == 3 ? 10 : 8;
};

}  // namespace constboard::knights::detail::blocks
