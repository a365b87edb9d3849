// The rows of one board, and the rectangle that they make.
#pragma once

#include "scanner.hpp"

namespace constboard::detail::parsing {

enum class layout : std::uint8_t { grid, columns, pairs, names, fen };

// A board without its lists. One with a flaw has been understood, and is wrong in a way that its squares do not show.
struct board_facts {
    constexpr square sides() const { return {rows, cols}; }

    constexpr void add_flaw(parse_error found, auto... places) {
        if (!flaw) (culprits.push_back(places), ...);
        flaw.note(found);
    }

    int rows = 0;
    int cols = 0;
    layout form = layout::columns;
    int base = 1;
    bool shows_base = false;  // it could not count from the other
    claims stated{};
    offset at = 0;
    parse_error flaw{};
    sequence<square, 2> culprits{};  // of the flaw
    int misfits = 0;                 // numbers that are taken or out of range
};

struct parsed_board : board_facts {
    sequence<square> squares{};  // queens in row-major order, or the steps of a tour
    sequence<int> numbers{};     // written on those, if they do not simply count
    sequence<square> blocked{};  // or holes
};

// What the rows of a board add up to so far. All but `height` leave out faint rows.
struct summary {
    int height = 0;
    int filled = 0;
    row first{};
    int lines = 0;
    int numbers = 0;
    int names = 0;
    int least = INT_MAX;
    int most = -1;
    bool is_drawn = false;
    int searches = 0;  // through all its cells; they are capped, to keep reading linear

    constexpr void add(const row& next) {
        ++height;
        if (next.is_faint) return;
        if (filled++ == 0) first = next;
        lines += filled == 1 || next.before != divider::none ? 1 : 0;
        numbers += next.numbers;
        names += next.names;
        least = next.least < least ? next.least : least;
        most = next.most > most ? next.most : most;
        // The first row may be labels, and a short one may be a pair.
        is_drawn = is_drawn || (filled <= 2 && next.is_drawn && (next.count > 3 || next.numbers < next.count));
    }
};

// What is known of a board before it is read.
struct context {
    purpose wanted = purpose::solution;
    named_notation style{};
    claims stated{};           // with the caller's size, if there is one
    square likely{};           // its sides: those stated, or those of the board before
    int bases[3]{-1, -1, -1};  // of earlier boards, by layout
    bool follows_caption = false;

    // The boards of one text count from one base. -1 if it is not yet known.
    constexpr int base_of(layout form) const {
        return stated.base >= 0 && form != layout::grid ? stated.base : bases[static_cast<int>(form)];
    }

    // The layout that the caller's notation has, if it has only one.
    constexpr layout layout_or(layout evident, layout of_list) const {
        const layout by_notation[] = {layout::grid, layout::grid, of_list, layout::names, layout::fen};
        return style.is_named && style.value < notation::csv ? by_notation[static_cast<int>(style.value)] : evident;
    }
};

struct board_rows : summary, context {
    const token* cells;
    const row* rows;
    const cursor& text;

    constexpr const row* begin() const { return rows; }
    constexpr const row* end() const { return rows + height; }
    constexpr const token& first_cell() const { return cells[filled == 0 ? rows[0].first : first.first]; }
    constexpr tokens operator[](const row& line) const { return {cells + line.first, line.count}; }
    constexpr tokens all() const { return {cells + rows->first, end()[-1].first + end()[-1].count - rows->first}; }
};

constexpr tokens trimmed(tokens cells) {
    while (cells.count != 0 && cells.items[cells.count - 1].is_mark(blank)) --cells.count;
    while (cells.count != 0 && cells.items[0].is_mark(blank)) cells = {cells.items + 1, cells.count - 1};
    return cells;
}

// Numbers that go up from 0 or 1, or letters from a. Just 0 and 1 could be cells.
constexpr bool are_labels(int length, auto cell_at) {
    const token lowest = cell_at(0);
    const bool is_numbered = lowest.what == kind::number && (lowest.value == 1 || (lowest.value == 0 && length > 2));
    bool counts = is_numbered || lowest.is_mark('a') || lowest.is_mark('A');
    for (int index = 1; counts && index < length; ++index)
        counts = cell_at(index).what == lowest.what && cell_at(index).value == lowest.value + index;
    return counts;
}

constexpr bool are_labels(tokens cells) {
    cells = trimmed(cells);
    return cells.count > 1 && are_labels(cells.count, [&](int col) { return cells.items[col]; });
}

// Off come ruled lines, blank margins and labels. Any of these can also be real: "- - -" may be an empty row, and 1 2 3
// down the side may be steps of a tour. So as few come off as will make the grid fit its notation.
class grid {
public:
    // `keeps(cells)` is asked about each faint row that is as long as the others.
    constexpr grid(const board_rows& source, auto keeps) {
        int usual = -1;
        for (const row& next : source) usual = next.is_faint ? usual : next.count;
        for (const row& next : source) {
            if (!next.is_faint || ((usual < 0 || next.count == usual) && keeps(source[next])))
                rows_.push_back(source[next]);
        }
    }

    constexpr int height() const { return rows_.count; }
    constexpr int width() const { return height() == 0 ? 0 : rows_.items[0].count; }
    constexpr offset at() const { return height() == 0 ? 0 : rows_.items[0].items[0].at; }

    // Gives `visit(cell, square)` each cell, until it returns false. That cell is then not understood.
    constexpr parse_error read(auto visit) const {
        // The odd one out among the first three rows is blamed.
        const int usual = height() > 2 && rows_.items[1].count == rows_.items[2].count ? rows_.items[1].count : width();
        for (const tokens cells : rows_) {
            if (cells.count != usual) return {rows_differ_in_length, cells.items[0].at, cells.count, usual};
        }
        for (int line = 0; line < height(); ++line) {
            const token* cells = rows_.items[line].items;
            for (int col = 0; col < usual; ++col)
                if (!visit(cells[col], square{line, col})) return {cell_not_understood, cells[col].at};
        }
        return {};
    }

    // The blank columns that a spreadsheet leaves beside a board.
    constexpr grid& trim() {
        int from = INT_MAX;
        int to = 0;
        for (const tokens cells : rows_) {
            const tokens filled = trimmed(cells);
            if (filled.count == 0) continue;
            from = lesser(from, static_cast<int>(filled.begin() - cells.begin()));
            to = greater(to, static_cast<int>(filled.end() - cells.begin()));
        }
        for (tokens& cells : rows_) {
            if (cells.count > from) cells = {cells.items + from, lesser(cells.count, to) - from};
        }
        return *this;
    }

    // Takes off as few labels as will make `fits` true. If none will, takes off all, and returns false.
    constexpr bool strip_labels(auto fits) {
        if (fits(*this)) return true;
        const grid whole = *this;
        for (const unsigned sides : {left, top, left | top, right, left | right, left | right | top, left | bottom,
                                     all_sides - right, all_sides}) {
            if (strip(sides) == sides && fits(*this)) return true;
            *this = whole;
        }
        strip(all_sides - bottom);
        return false;
    }

    static constexpr unsigned left = 1, top = 2, right = 4, bottom = 8, all_sides = 15;

    // Returns those of the sides that had labels.
    constexpr unsigned strip(unsigned sides) {
        for (const unsigned side : {top, bottom}) {
            const int line = side == top ? 0 : height() - 1;
            if (height() < 2 || !are_labels(rows_.items[line])) sides &= ~side;
            if ((sides & side) != 0) rows_.erase(line, 1);
        }
        for (const unsigned side : {left, right}) {
            const auto down = [&](int line) {
                const tokens cells = rows_.items[line];
                return cells.count < 2 ? token{} : cells.items[side == left ? 0 : cells.count - 1];
            };
            const auto up = [&](int line) { return down(height() - 1 - line); };
            if (height() == 0 || !(are_labels(height(), down) || are_labels(height(), up))) sides &= ~side;
            if ((sides & side) == 0) continue;
            for (tokens& cells : rows_) cells = {cells.items + (side == left ? 1 : 0), cells.count - 1};
        }
        return sides;
    }

private:
    sequence<tokens> rows_;
};

// For `grid`: a faint row is an empty one if its mark is # or is found in the other rows.
constexpr auto is_drawn_like(const board_rows& source) {
    mask used = bit('#');
    for (const row& next : source) {
        for (const token& cell : next.is_faint ? tokens{} : source[next])
            used |= cell.what == kind::mark && cell.value < 0x60 ? bit(cell.value % 64) : 0;
    }
    return [used, &source](tokens cells) { return source.filled == 0 || has_bit(used, cells.items[0].value % 64); };
}

// 0 and 1 are marks here, and Q1, Q2 and so on are queens. Anything else is 0.
constexpr int mark_of(const token& cell) {
    if (cell.what == kind::mark) return cell.value;
    if (cell.what == kind::name && cell.second == 'q' - 'a') return 'Q';
    return cell.what == kind::number && (cell.value == 0 || cell.value == 1) ? '0' + cell.value : 0;
}

}  // namespace constboard::detail::parsing
