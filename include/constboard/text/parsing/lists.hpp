// Lists of squares, by name or as pairs of numbers.
#pragma once

#include "grid.hpp"

namespace constboard::detail::parsing {

struct listed_square : square {
    offset at = 0;
    const token* step = nullptr;
};

// Makes the board's squares of numbered ones: `for_each(place)` calls `place(number, square)` for each. The numbers
// must count up from the base, in any order. One that is taken or out of range is a flaw, and fills a gap.
constexpr void put_in_order(int count, int base, parsed_board& board, auto for_each) {
    buffer<bool> is_taken(count);
    sequence<listed_square> misfits;
    board.squares.reserve(count);
    board.squares.count = count;
    const auto is_step = [&](int number) { return number >= base && number - base < count; };
    for_each([&](const token& step, square at) {
        if (!is_step(step.value) || is_taken.items[step.value - base]) return misfits.push_back({at, step.at, &step});
        is_taken.items[step.value - base] = true;
        board.squares.items[step.value - base] = at;
    });
    board.misfits = misfits.count;
    for (int k = 0; k < count && board.misfits != 0; ++k) board.numbers.push_back(k + base);
    int free = 0;
    for (const listed_square& misfit : misfits) {
        while (is_taken.items[free]) ++free;
        const int number = board.numbers.items[free] = misfit.step->value;
        if (is_step(number) && !board.flaw) board.culprits.push_back(board.squares.items[number - base]);
        board.add_flaw({is_step(number) ? number_stands_twice : number_missing, misfit.at, number, free + base},
                       misfit);
        board.squares.items[free++] = misfit;
    }
}

// "Qa8, Qe7" or "1. Na5 2. Nc4". Rows are counted from the bottom, as the height is not yet known.
constexpr parse_error read_names(const board_rows& source, bool is_queens, sequence<listed_square>& list) {
    const char* pieces = is_queens ? "qd" : "nsk";
    // In "qa8 qe7" and "QA8 QE7", case does not show that q is the piece. That no name lacks it does.
    bool all_have_piece = source.stated.sides.col <= 26;
    int next_move = -1;
    list.reserve(source.names);
    for (const token& cell : source.all()) {
        const char* text = source.text.window + (cell.at - source.text.begin);
        const bool has_piece = is_mark_among((cell.what == kind::mark ? cell.value : text[0]) | 0x20, pieces);
        if (cell.what == kind::name) {
            if (text[0] <= 'Z' && text[1] >= 'a' && !has_piece) return {cell_not_understood, cell.at};
            all_have_piece = all_have_piece && has_piece && cell.second >= 26 && cell.second < 26 * 27;
            list.items[list.count++] = {{cell.value - 1, cell.second}, cell.at};
        } else if (cell.what == kind::number) {
            if (next_move < 0) next_move = lesser(greater(cell.value, 0), 1);
            if (cell.value != next_move++) return {numbers_out_of_order, cell.at, cell.value, next_move - 1};
        } else if (!has_piece && !is_mark_among(mark_of(cell), cell.gap == kind::none ? " -_*#~." : " -_*#~")) {
            return {cell_not_understood, cell.at};  // it is no bullet, ruled line or full stop
        }
    }
    for (int index = 0; all_have_piece && index < list.count; ++index) list.items[index].col %= 26;
    return {};
}

// Each row has its step, if it has three numbers, then its row and its column. Keys may give another order.
constexpr parse_error read_pairs(const board_rows& source, sequence<listed_square>& list) {
    const int width = trimmed(source[source.first]).count == 3 ? 3 : 2;
    list.reserve(source.height);
    for (const row& line : source) {
        if (line.is_faint) continue;
        const tokens cells = line.count == line.numbers ? source[line] : trimmed(source[line]);
        if (cells.count != width) return {rows_differ_in_length, cells.items[0].at, cells.count, width};
        const token* fields[3]{width == 3 ? cells.items : nullptr, cells.items + width - 2, cells.items + width - 1};
        for (const token* cell = cells.items; cell != cells.items + width; ++cell) {
            if (cell->what > kind::index) return {cell_not_understood, cell->at};
            const int field = static_cast<int>(cell->key) - static_cast<int>(keyword::step);
            for (int other = 3 - width; field >= 3 - width && other < 3; ++other) {
                if (fields[other] == cell) std::swap(fields[other], fields[field]);
            }
        }
        list.items[list.count++] = {{fields[1]->value, fields[2]->value}, cells.items[0].at, fields[0]};
    }
    return {};
}

// The first row and column. Pairs count from 0 if one holds a 0; variables may do so while their values count from 1.
constexpr square origin_of(const sequence<listed_square>& list, const board_rows& source, parsed_board& board) {
    square least{INT_MAX, INT_MAX};
    for (const listed_square& next : list) {
        if (next.row >= 0 && next.row < least.row) least.row = next.row;
        if (next.col >= 0 && next.col < least.col) least.col = next.col;
    }
    const bool is_indexed = source.first_cell().what == kind::index;
    const int known = is_indexed ? source.stated.base : source.base_of(layout::pairs);
    board.shows_base = least.row == least.col && !is_indexed;
    board.base = known >= 0 ? known : is_indexed ? least.col : lesser(least.row, least.col);
    return {known < 0 && is_indexed ? least.row : board.base, board.base};
}

// A list is on the smallest board that holds it, unless a size is stated.
constexpr parse_error read_squares(const board_rows& source, bool is_queens, sequence<listed_square>& list,
                                   parsed_board& board) {
    const bool is_named = board.form == layout::names;
    if (const auto error = is_named ? read_names(source, is_queens, list) : read_pairs(source, list)) return error;
    const square origin = is_named ? square{} : origin_of(list, source, board);
    if (origin.row > 1 || origin.col > 1) return {counted_from_0_or_1, source.first_cell().at};
    square sides;
    int first_step = 1;
    for (const listed_square& next : list) {
        if (next.row >= most_text_symbols || next.col >= most_text_symbols) return {board_too_large, next.at};
        sides = {greater(sides.row, next.row - origin.row + 1), greater(sides.col, next.col - origin.col + 1)};
        if (next.step != nullptr && next.step->value == 0) first_step = 0;
    }
    if (source.stated.has_size()) sides = source.stated.sides;
    board.rows = is_queens ? greater(sides.row, sides.col) : sides.row;
    board.cols = is_queens ? board.rows : sides.col;
    board.squares.reserve(list.count);
    for (int k = 0, count = exchange_for(list.count, 0); k < count; ++k) {
        listed_square& next = list.items[k];
        next.row = is_named ? board.rows - 1 - next.row : next.row - origin.row;
        next.col -= origin.col;
        if (!is_on_board(next, board.rows, board.cols)) {
            board.add_flaw({square_off_the_board, next.at}, next);
            continue;
        }
        board.squares.items[board.squares.count++] = list.items[list.count++] = next;
    }
    const auto for_each = [&](auto place) {
        for (const listed_square& next : list) place(*next.step, next);
    };
    if (!list.empty() && list.items[0].step != nullptr) put_in_order(list.count, first_step, board, for_each);
    return {};
}

}  // namespace constboard::detail::parsing
