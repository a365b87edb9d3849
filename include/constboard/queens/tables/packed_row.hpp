// A solution of up to 16 queens in one word: a hexadecimal digit for each row's column, with row 0 leading. So the
// words sort as the solutions do, and a symmetry is a little arithmetic.
#pragma once

#include "../types/puzzle.hpp"

namespace constboard::queens::detail {

using packed_row = std::uint64_t;

inline constexpr int largest_packed_size = 16;

// Every queen in the last column. Subtract a solution from this to mirror it.
constexpr packed_row last_columns(int size) { return first_bits(4 * size) / 15 * static_cast<unsigned>(size - 1); }

// Upside down: the digits in reverse order.
constexpr packed_row flipped(packed_row row, int size) {
    row = (row & 0x0F0F'0F0F'0F0F'0F0F) << 4 | (row >> 4 & 0x0F0F'0F0F'0F0F'0F0F);
#ifdef __GNUC__
    return __builtin_bswap64(row) >> (64 - 4 * size);
#else
    row = (row & 0x00FF'00FF'00FF'00FF) << 8 | (row >> 8 & 0x00FF'00FF'00FF'00FF);
    row = (row & 0x0000'FFFF'0000'FFFF) << 16 | (row >> 16 & 0x0000'FFFF'0000'FFFF);
    return (row << 32 | row >> 32) >> (64 - 4 * size);
#endif
}

// Each queen's column and her height above the last row change places. A fold costs the evaluators far less than a
// loop. It goes through all 16 heights, so those past the board are first put where they change nothing.
// It masks before it shifts, which leaves GCC fewer integers to keep.
template <int... Height>
constexpr packed_row on_its_side(packed_row row, packed_row board, std::integer_sequence<int, Height...> /*all*/) {
    row |= 0xFEDC'BA98'7654'3210 & ~board;
    return ((packed_row{Height} << ((row & packed_row{15} << 4 * Height) >> 4 * Height << 2)) | ...) & board;
}

// A solution's images under turns and reflections come in mirror pairs, and the lesser of a pair stands for both. The
// greatest of those *leads* the class, except that one which begins in the centre column ranks as if in column 0.
// If the solution leads, this calls `visit(pairs, turned, half_turned, turned_back)`. No reflection leaves it
// unchanged, but a half turn may, or even a quarter turn: then the pairs are not 4, but 2 or 1.
constexpr void if_leads_class(packed_row solution, int size, auto visit) {
    const packed_row centre = static_cast<packed_row>(size / 2) << 4 * (size - 1);
    const packed_row last = last_columns(size);
    packed_row turned = on_its_side(solution, first_bits(4 * size), std::make_integer_sequence<int, 16>{});
    packed_row half_turned = flipped(solution, size);
    packed_row turned_back = flipped(turned, size);
    if (turned > last - turned) turned = last - turned;
    if (half_turned > last - half_turned) half_turned = last - half_turned;
    if (turned_back > last - turned_back) turned_back = last - turned_back;
    if (solution >= centre || turned % centre > solution) return;
    if (half_turned % centre > solution || turned_back % centre > solution) return;
    visit(turned == solution ? 1U : half_turned == solution ? 2U : 4U, turned, half_turned, turned_back);
}

template <class Placement>
constexpr Placement unpacked(packed_row row, Placement solution) {
    for (auto k = solution.size(); k-- != 0; row >>= 4)
        solution.columns.items[k] = static_cast<typename Placement::stored_type>(row & 15);
    return solution;
}

// wide_search.hpp defines this for some sizes, where the compiler can run it.
template <int Size>
struct wide_board;

template <int Size>
concept has_wide_search = requires { sizeof(wide_board<Size>); };

}  // namespace constboard::queens::detail
