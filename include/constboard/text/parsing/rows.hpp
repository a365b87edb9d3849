// From tokens to rows of cells. A row is a line, or an innermost bracket, or a string in a list. A field with nothing
// in it is a blank cell.
#pragma once

#include "token.hpp"

namespace constboard::detail::parsing {

// What stands between a row and the one before, from the weakest to the strongest.
enum class divider : std::uint8_t { none, line, blank_line, bracket, caption };

struct row {
    int first = 0;
    int count = 0;
    int depth = 0;  // of the bracket that it fills, if any
    divider before = divider::none;
    int numbers = 0;
    int names = 0;
    int least = INT_MAX;  // of its numbers and ranks
    int most = -1;
    bool is_drawn = false;  // it looks like a row of a diagram
    bool is_faint = false;  // it repeats one mark, so it may be an empty row or only a ruled line
};

// Completes a row that has its place.
constexpr void tally(row& made, const token* all_cells) {
    const tokens cells{all_cells + made.first, made.count};
    int blanks = 0;  // and zeros
    int marks = 0;
    int label = 0;  // a diagram's row has at most one number above 1
    bool is_list = cells.items[0].key != keyword::none;
    for (const token& cell : cells) {
        if (cell.what == kind::mark) {
            ++(cell.value == blank ? blanks : marks);
            continue;
        }
        if (cell.what == kind::fen) continue;
        ++(cell.what == kind::name ? made.names : made.numbers);
        made.least = cell.value < made.least ? cell.value : made.least;
        made.most = cell.value > made.most ? cell.value : made.most;
        blanks += cell.value == 0 ? 1 : 0;
        if (cell.value == 0 || cell.value == 1 || is_list) continue;
        is_list = label != 0 && label != cell.value;
        label = cell.value;
    }
    made.is_drawn = !is_list && (made.names == 0 ? marks > 0 || (blanks > 1 && cells.count > 2) : marks > 2);
    const int mark = cells.items[0].value;
    made.is_faint = marks + blanks == cells.count && made.numbers == 0 && is_mark_among(mark, " -_*#~");
    for (int col = 1; made.is_faint && col < cells.count; ++col)
        made.is_faint = cells.items[col].value == mark && (mark != '#' || cells.items[col].gap == kind::none);
}

// "0,1 1,3" and ".Q../...Q" are several rows: a second separator comes at regular intervals.
constexpr int period_of(tokens cells) {
    int period = 2;
    while (period < cells.count && cells.items[period].gap == cells.items[1].gap) ++period;
    if (period >= cells.count) return cells.count;
    bool is_regular = cells.count % period == 0;
    for (int col = 0; is_regular && col < cells.count; ++col) {
        is_regular = cells.items[col].what != kind::name &&
                     (col == 0 || (cells.items[col].gap == cells.items[1].gap) == (col % period != 0));
    }
    // Any other marks that spaces part are boards side by side.
    const token& last = cells.items[period - 1];
    const token& next = cells.items[period];
    const bool is_spaced = next.what == kind::mark && (next.gap == kind::space || next.gap == kind::tab);
    const bool is_one_board = cells.count / period == period && next.at == last.at + last.length + 1;
    return is_regular && (!is_spaced || is_one_board) ? period : cells.count;
}

// Takes out what only looks like cells, and returns how many are left. In a tour's grid, a dash is a square.
constexpr int tidied(token* cells, int count, bool is_boxed, bool is_bracketed, bool has_dashes) {
    // Every second cell may only join numbers: "2 - 4 - 1", Lisp's (1 . 2), or columns two tabs apart.
    const int joint = count > 2 && count % 2 == 1 && cells[1].what == kind::mark ? cells[1].value : 0;
    const bool is_joint = joint == blank ? cells[1].gap == kind::tab : joint == '-' && !has_dashes;
    bool is_joined = count == 3 ? joint == '.' && is_bracketed : is_joint;
    for (int col = 0; is_joined && col < count; ++col)
        is_joined =
            col % 2 == 0 ? cells[col].what == kind::number : cells[col].is_mark(joint) && cells[col].gap != kind::bar;
    // "7: 2 4 1 3" is numbered, and "1:3:0:2" is not.
    bool is_numbered = count > 3 && cells[0].what <= kind::index && cells[1].gap == kind::colon;
    for (int col = 2; is_numbered && col < count; ++col) is_numbered = cells[col].gap != kind::colon;
    if (!is_joined && !is_boxed && !is_numbered) return count;
    int kept = 0;
    for (int col = int{is_numbered}; col < count; col += is_joined ? 2 : 1) {
        // In a box of its own a cell may be shaded: |_Q_|###|#Q#|.
        const token cell = cells[col];
        const token before = is_boxed && kept != 0 && cell.gap == kind::none ? cells[kept - 1] : token{};
        if (before.is_mark('_') || (before.what == kind::mark && before.value != 'Q' && cell.is_mark('Q'))) {
            cells[kept - 1] = cell;
            cells[kept - 1].gap = kind::bar;
        } else if (before.what == kind::none || cell.what != kind::mark || cell.value == 'Q' ||
                   (cell.value != '_' && !before.is_mark('Q') && !before.is_mark(cell.value))) {
            cells[kept++] = cell;
        }
    }
    return kept;
}

template <std::int64_t Capacity>
class row_builder {
public:
    sequence<token, Capacity> cells;
    sequence<row, Capacity> rows;
    parse_error error;
    int depth = 0;            // of brackets
    bool has_dashes = false;  // as cells among numbers

    constexpr void add(const token& next) {
        if (next.what <= kind::fen) return add_cell(next);
        switch (next.what) {
            case kind::tab:
                if (depth == 0 && gap_ != kind::comma && bars_ == 0) delimit(next);
                return;
            case kind::comma:
            case kind::semicolon:
            case kind::bar: return delimit(next);
            case kind::colon:
            case kind::link:
                if (gap_ == kind::bar) field_ = field::shaded;  // as in |/Q/|
                if (gap_ != kind::bar && (bars_ < 2 || next.gap != kind::none)) gap_ = next.what;
                return;
            case kind::open: return open(next);
            case kind::close: return close(next);
            case kind::quote: return quote(next);
            case kind::newline: return end_line(next);
            case kind::rule: return;
            default:
                if (next.key < keyword::filler) return fail(not_part_of_a_board, next.at);
                key_ = next.key == keyword::filler ? keyword::none : next.key;
        }
    }

    constexpr void fail(const char* code, offset at) { error.note({code, at}); }
    constexpr void divide(divider between) { divider_ = greater(divider_, between); }

    // Passes on the cells since the last row, as one row or as several.
    constexpr void end_row(bool is_bracketed = false) {
        cells.count = first_ + tidied(cells.items + first_, cells.count - first_, exchange_for(bars_, 0) > 2,
                                      depth != 0 && open_[depth - 1].symbol == '(', has_dashes);
        const tokens all{cells.items + first_, cells.count - first_};
        for (const int width = period_of(all); first_ < cells.count; first_ += width, ++rows_made_) {
            if (first_ + all.count != cells.count && cells.items[first_].gap != kind::newline) divide(divider::line);
            rows.push_back({first_, width, is_bracketed && width == all.count ? depth : 0, divider_});
            tally(rows.back(), cells.items);
            divider_ = rows.back().is_faint ? divider::blank_line : divider::none;
        }
    }

    constexpr void finish() {
        if (depth != 0) return fail(unmatched_bracket, open_[depth - 1].at);
        end_row();
    }

    constexpr void end_row_with(divider between) {
        end_row();
        divide(between);
    }

    constexpr void add_missing_board(offset at) {
        if (at < 0) return;
        end_row_with(divider::bracket);
        add_cell({.what = kind::mark, .value = missing, .at = at});
        end_row_with(divider::bracket);
    }

    // Makes a cell of each digit of the last row.
    constexpr void split_digits(const cursor& text) {
        row& last = rows.back();
        if (cells.count != first_ || offset{last.count} * cells.back().length > most_text_symbols) return;
        for (int index = last.first; index < first_; ++index) {
            for (cursor in = cells.items[index].spelling(text); in.at < in.end; ++in.at)
                cells.push_back({.what = kind::number, .value = in.peek() - '0', .length = 1, .at = in.at});
        }
        cells.erase(last.first, last.count);
        first_ = cells.count;
        last = {last.first, first_ - last.first, last.depth, last.before};
        tally(last, cells.items);
    }

    // Forgets the first rows, once they have been read.
    constexpr void drop_rows(int count) {
        const int dropped = count == rows.count ? first_ : rows.items[count].first;
        rows.erase(0, count);
        cells.erase(0, dropped);
        for (int index = 0; index < rows.count; ++index) rows.items[index].first -= dropped;
        first_ -= dropped;
    }

private:
    struct bracket {
        int symbol = 0;
        offset at = 0;
        offset cells_before = 0;
        offset rows_before = 0;
    };

    constexpr void add_cell(const token& cell) {
        if (cells.count > most_text_symbols) return fail(board_too_large, cell.at);
        cells.push_back(cell);
        if (gap_ != kind::none) cells.items[cells.count - 1].gap = gap_;
        if (key_ != keyword::none) cells.back().key = exchange_for(key_, keyword::none);
        ++cells_made_;
        gap_ = kind::none;
        field_ = field::filled;
    }

    constexpr void add_blank(offset at) {
        add_cell({.what = kind::mark, .value = blank, .gap = kind::space, .at = at});
    }

    constexpr void delimit(const token& delimiter) {
        const bool is_bar = delimiter.what == kind::bar;
        const bool is_doubled = is_bar && gap_ == kind::bar && field_ != field::shaded && delimiter.gap == kind::none;
        const bool opens_line = field_ == field::none && (is_bar || depth != 0);
        if (field_ != field::filled && !opens_line && !is_doubled) add_blank(delimiter.at);
        bars_ += is_bar ? 1 : 0;
        field_ = field::empty;
        gap_ = delimiter.what;
    }

    constexpr void end_line(const token& end) {
        if (quoted_from_ >= 0 && end.length == 2) return end_row();  // an escaped one
        if (depth == 0 && field_ == field::empty && gap_ != kind::bar && cells.count != first_) add_blank(end.at);
        if (depth == 0) end_row_with(field_ == field::none ? divider::blank_line : divider::line);
        if (depth <= 1) gap_ = kind::newline;
        if (gap_ == kind::none) gap_ = kind::space;
        field_ = field::none;
        key_ = keyword::none;
        quoted_from_ = -1;
    }

    constexpr void quote(const token& mark) {
        const offset from = exchange_for(quoted_from_, quoted_from_ < 0 ? cells_made_ : -1);
        if (from < 0 || key_ != keyword::none) return;
        if (from == cells_made_) add_blank(mark.at);
        if (cells_made_ - from > 1 && depth != 0) end_row(true);
        if (cells_made_ - from > 3 && cells_made_ - from == cells.count - first_ - 1)
            cells.items[first_ + 1].gap = kind::colon;  // 7,"1,3,0,2"
    }

    constexpr void open(const token& opening) {
        if (depth == deepest_nesting) return fail(nested_too_deeply, opening.at);
        open_[depth++] = {opening.value, opening.at, cells_made_, rows_made_};
        if (cells.count == first_ + 1 && !is_after_box_) gap_ = kind::colon;  // "1 [1, 3, 0, 2]"
        if (gap_ == kind::none) gap_ = kind::space;
        field_ = opening.value == '[' && gap_ != kind::comma ? field::none : field::empty;
    }

    constexpr void close(const token& closing) {
        if (depth == 0 && closing.value == '(' && closing.gap == kind::none && field_ == field::filled &&
            gap_ == kind::none && cells.count != first_ && cells.back().what == kind::number) {
            gap_ = kind::colon;  // "1) a5"
            return;
        }
        if (depth == 0 || open_[depth - 1].symbol != closing.value) return fail(unmatched_bracket, closing.at);
        const bracket& opening = open_[depth - 1];
        if (cells_made_ == opening.cells_before && closing.at == opening.at + 2) add_blank(closing.at - 1);  // "[ ]"
        if (cells_made_ == opening.cells_before) add_missing_board(opening.at);
        // A bracket round one cell is only its box.
        is_after_box_ = cells_made_ - opening.cells_before == 1;
        if (!is_after_box_) end_row(true);
        if (rows_made_ - opening.rows_before > 1) divide(divider::bracket);
        --depth;
        field_ = field::filled;
    }

    // `none`: no delimiter has come yet, so there is no field to be blank.
    enum class field : std::uint8_t { none, empty, shaded, filled };

    bracket open_[deepest_nesting]{};
    int first_ = 0;  // the first cell of the row in hand
    int bars_ = 0;
    offset cells_made_ = 0;
    offset rows_made_ = 0;
    offset quoted_from_ = -1;
    field field_ = field::none;
    kind gap_ = kind::none;
    keyword key_ = keyword::none;
    divider divider_ = divider::caption;
    bool is_after_box_ = false;
};

}  // namespace constboard::detail::parsing
