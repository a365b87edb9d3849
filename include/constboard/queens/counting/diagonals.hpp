// One word for all the diagonals that a half of the board attacks.
//
// Cut the board across the middle. If the two halves use different columns, they can clash only on a diagonal, and
// only on one that crosses the cut: a *shared* diagonal. So a half needs no more description than a set of those.
//
// A diagonal is named by its direction and its offset from the main diagonal of that direction. Its bit is chosen so
// that three things come free:
//   - The shared diagonals are the low bits, the longest first. Those are the likeliest to clash.
//   - The falling and the rising diagonal of one offset are neighbours. Turning a half upside down swaps them, so a
//     bottom half can be listed as if it were a top half.
//   - Above them is room for the other diagonals of the *band*, the few rows nearest the cut (see halves.hpp).
#pragma once

#include "../types/puzzle.hpp"

namespace constboard::queens::detail {

using column_set = std::uint32_t;
using diagonal_set = std::uint64_t;

// `Type`, but not until the template that names it is used: including a header should not compile what it offers.
template <class Type, class Dependent>
using deferred = std::conditional_t<sizeof(Dependent) != 0, Type, void>;

// A list of halves, or of bands, in storage that it does not own.
template <class Set>
struct list_of {
    Set* items;
    std::size_t size;
};
using halves = list_of<diagonal_set>;
using band_run = list_of<const diagonal_set>;

// A vector that starts at the end of a list reaches this far past it, so every list has that much room to spare.
inline constexpr std::uint32_t vector_overhang = 8;

// The largest plain board that is counted: the count of the next is not expected to fit 64 bits.
inline constexpr int largest_counted_size = 28;

// The same diagonals on the board turned upside down.
constexpr diagonal_set upside_down(diagonal_set diagonals) {
    constexpr diagonal_set falling = 0x5555'5555'5555'5555;
    return (diagonals & falling) << 1 | (diagonals >> 1 & falling);
}

// The diagonals that cross the cut, or touch the middle row, are at most this far from the main ones.
constexpr int widest_shared_offset(int size) { return (size - 1) / 2; }
constexpr int shared_diagonals(int size) { return 2 * (2 * widest_shared_offset(size) + 1); }

// Whether the outer rows of a half are worth a table of their own.
constexpr bool suits_outer_band(int size, int band_rows) {
    const int outer_rows = size / 2 - band_rows;
    return outer_rows >= 2 + size % 2 && outer_rows <= band_rows;
}

struct diagonal_map {
    int size;
    int half_rows;   // on an odd board the middle row, number half_rows, belongs to neither half
    int outer_rows;  // the rows of a half that lie above its band
    bool has_outer_band;
    column_set all_columns;
    diagonal_set shared;
    column_set middles;  // the squares of the middle row that a part's `weight` is for: by default, the centre
    diagonal_set through[largest_counted_size / 2][largest_counted_size]{};  // by row and column
    column_set open[largest_counted_size / 2]{};  // the squares of each row that may have a queen

    constexpr diagonal_map(int board_size, int band_rows)
        : size{board_size},
          half_rows{size / 2},
          outer_rows{half_rows - band_rows},
          has_outer_band{suits_outer_band(size, band_rows)},
          all_columns{(column_set{1} << size) - 1},
          shared{first_bits(shared_diagonals(size))},
          middles{static_cast<column_set>(size % 2) << half_rows} {
        for (int row = 0; row < size - half_rows; ++row) {
            open[row] = all_columns;
            for (int col = 0; col < size; ++col)
                through[row][col] = falling(col - row) | upside_down(falling(col + row - (size - 1)));
        }
        for (int distance = first_marked; is_odd() && distance <= marked_rows(); ++distance)
            through[half_rows - distance][half_rows] |= mark(distance);
    }

    constexpr bool is_odd() const { return size % 2 != 0; }
    constexpr int band_rows() const { return half_rows - outer_rows; }

    // Odd boards: clashes with each band whose queen in the centre column is over `distance` rows from the middle.
    constexpr diagonal_set centre_beyond(int distance) const {
        diagonal_set marks = 0;
        for (int beyond = marked_rows(); beyond > distance; --beyond) marks |= mark(beyond);
        return marks;
    }

private:
    // A band's squares in the centre column carry a mark each in the top bits, as if on a diagonal of their own.
    constexpr int marked_rows() const { return has_outer_band ? half_rows : band_rows(); }
    static constexpr int first_marked = 3;  // nearer squares are never barred (see join.hpp)
    static constexpr diagonal_set mark(int distance) { return bit(mask_width - 1 + first_marked - distance); }

    // The shared offsets rank 0, 1, -1, 2, -2, ... Past them, a top half meets one sign only in each direction.
    constexpr diagonal_set falling(int offset) const {
        const int distance = offset < 0 ? -offset : offset;
        if (distance >= size - outer_rows) return 0;  // leaves the board above the band
        const int widest = widest_shared_offset(size);
        const int rank = distance > widest ? distance + widest : 2 * distance - (offset > 0 ? 1 : 0);
        return bit(2 * rank);
    }
};

}  // namespace constboard::queens::detail
