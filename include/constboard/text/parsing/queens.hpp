// The notations of queens: where one board ends, which notation it is in, and how each is read.
#pragma once

#include "../../queens/types/position.hpp"
#include "lists.hpp"

namespace constboard::detail::parsing {

// Where empty squares are drawn, a blank is a margin.
constexpr bool is_square_of_marks(const grid& rows) {
    int blanks = 0;
    int drawn = 0;
    return rows.height() == rows.width() && !rows.read([&](const token& cell, square) {
        const int mark = mark_of(cell);
        blanks += mark == blank ? 1 : 0;
        drawn += mark == '.' || mark == '0' ? 1 : 0;
        return mark != 0 && (blanks < rows.width() || drawn < rows.width());
    });
}

constexpr grid square_in(const board_rows& source) {
    grid rows(source, [](tokens) { return false; });
    if (is_square_of_marks(rows) && rows.height() != 0) return rows;
    const grid with_faint(source, is_drawn_like(source));
    for (grid tried : {rows, with_faint, grid(rows).trim(), grid(with_faint).trim()}) {
        if (tried.height() != 0 && tried.strip_labels(is_square_of_marks)) return tried;
    }
    rows.strip_labels(is_square_of_marks);
    return rows;
}

// Which mark is the queens, and which is an empty square although it is not a usual one.
struct legend {
    constexpr legend(const grid& rows, bool is_answer) {
        constexpr int most_kinds = 8;
        int marks[most_kinds]{'.'};
        int counts[most_kinds]{};
        rows.read([&](const token& cell, square) {
            if (cell.is_mark('.')) return ++counts[0] != 0;
            int index = 1;
            while (index < most_kinds - 1 && counts[index] != 0 && marks[index] != mark_of(cell)) ++index;
            marks[index] = mark_of(cell);
            return ++counts[index] != 0;
        });
        // A proper queen comes first, then 1, then the rarest mark. A puzzle's other marks might mean blocked.
        const bool may_guess = is_answer && rows.height() >= 4;
        for (int index = 1, rarest = INT_MAX, commonest = 0; index < most_kinds && counts[index] != 0; ++index) {
            const int mark = marks[index];
            const int rank = is_mark_among(mark, "QqD") ? -2 : mark == '1' ? -1 : counts[index];
            if (may_guess && counts[index] > counts[commonest]) commonest = index;
            empty = marks[commonest];
            if (rank >= rarest || (rank > 0 && (!may_guess || is_mark_among(mark, " -_0")))) continue;
            rarest = rank;
            queen = rank == -2 ? 'Q' : mark;
        }
        if (is_answer) usual = queen == 'Q' || queen == '1' ? " -_0+%oOXx*" : " -_0+%";
    }

    int queen = 'Q';
    int empty = '.';
    const char* usual = " -_0";
};

constexpr parse_error read_diagram(const board_rows& source, parsed_board& board) {
    const grid rows = square_in(source);
    const legend marks(rows, source.wanted != purpose::puzzle);
    const parse_error error = rows.read([&](const token& cell, square place) {
        const int mark = mark_of(cell);
        if (mark == '.') return true;
        const bool is_queen = mark == marks.queen || is_mark_among(mark, "QqD");
        if (is_queen || mark == '#') (is_queen ? board.squares : board.blocked).push_back(place);
        return mark != 0 && (is_queen || mark == '#' || mark == marks.empty || is_mark_among(mark, marks.usual));
    });
    board.rows = board.cols = rows.height();
    if (error || rows.height() == rows.width()) return error;
    if (rows.height() > 3 && rows.width() >= 2 * rows.height()) return {side_by_side, rows.at()};
    return {board_not_square, rows.at(), rows.height(), rows.width()};
}

// Forsyth-Edwards notation: ranks from the top, parted by slashes, in which a number is that many empty squares.
// Here a board may have any size, and # is a blocked square.
constexpr parse_error read_fen(cursor in, parsed_board& board) {
    do {
        const offset start = in.at;
        int col = 0;
        while (is_digit(in.peek()) || is_among(in.peek(), "Qq#")) {
            const char letter = in.peek();
            if (!is_digit(letter)) (letter == '#' ? board.blocked : board.squares).push_back({board.rows, col});
            col = saturated(offset{col} + (is_digit(letter) ? in.take_number() : int{in.take(letter)}));
            if (greater(col, board.squares.count + board.blocked.count) > most_text_symbols)
                return {board_too_large, start};
        }
        if (is_letter(in.peek())) return {cell_not_understood, in.at};
        if (board.rows++ == 0) board.cols = col;
        if (col != board.cols) return {rows_differ_in_length, start, col, board.cols};
    } while (in.take('/') || in.take("\\/"));
    return {board.rows == board.cols ? no_error : board_not_square, in.begin, board.rows, board.cols};
}

// The base that the numbers just after a list show, by a 0 or an N. -1 if they do not.
constexpr int base_after(const board_rows& source) {
    lexer ahead(source.text.within(source.all().end()[-1].at, source.text.end));
    for (int left = 8 * source.numbers + 64; left > 0 && ahead.in.at < ahead.in.end; --left) {
        const token next = ahead.next();
        if (next.what == kind::number && (next.value == 0 || next.value == source.numbers)) return int{next.value > 0};
    }
    return -1;
}

// A solution has a queen in the first column and one in the last, so it holds either 0 or N. A list that is too short
// for its board has fewer rows than columns.
constexpr parse_error read_columns(const board_rows& source, parsed_board& board) {
    const bool is_bound = source.stated.has_size() || !source.follows_caption || source.most > source.numbers;
    board.rows = source.numbers;
    board.cols = greater(board.rows, is_bound ? source.likely.row : 0);
    const bool has_zero = source.least == 0 || (source.least < 0 && source.most < board.cols);
    board.base = source.base_of(layout::columns);
    if (board.base < 0 && has_zero == (source.most >= board.cols)) board.base = base_after(source);
    const bool is_unclear = board.base < 0 && source.least > 0 && source.most < board.rows && board.rows == board.cols;
    if (board.base < 0) board.base = has_zero ? 0 : 1;
    board.shows_base = source.least == board.base && source.most == board.cols - 1 + board.base;
    board.squares.reserve(board.rows);
    int queen = 0;
    for (const row& line : source) {
        for (const token& cell : line.is_faint ? tokens{} : trimmed(source[line])) {
            if (cell.what != kind::number) return {cell_not_understood, cell.at};
            const square at{queen++, cell.value - board.base};
            if (at.col >= 0 && at.col < board.cols) {
                board.squares.items[board.squares.count++] = at;
            } else {
                board.add_flaw({column_off_the_board, cell.at, cell.value, board.cols - 1 + board.base}, at);
            }
        }
    }
    return {is_unclear ? counted_from_0_or_1 : no_error, source.first_cell().at};
}

// A SAT solver's model: a variable for each square in row-major order, negated if it is empty, and perhaps a closing 0.
constexpr parse_error read_literals(const board_rows& source, parsed_board& board) {
    const int count = greater(source.most, -source.least);
    while (offset{board.rows} * board.rows < count) board.cols = ++board.rows;
    int variable = 0;
    const offset area = offset{board.rows} * board.rows;
    for (const row& line : source) {
        for (const token& cell : line.is_faint ? tokens{} : source[line]) {
            const int due = ++variable > area ? 0 : variable;
            if (cell.what != kind::number) return {cell_not_understood, cell.at};
            if (cell.value != due && cell.value != -due) return {numbers_out_of_order, cell.at, cell.value, due};
            if (cell.value > 0) board.squares.push_back({(variable - 1) / board.rows, (variable - 1) % board.rows});
        }
    }
    return {variable < area ? board_not_square : no_error, source.first_cell().at, 1, variable};
}

constexpr parse_error read_listed_queens(const board_rows& source, parsed_board& board) {
    sequence<listed_square> list;
    if (const parse_error error = read_squares(source, true, list, board)) return error;
    int ordered = 1;
    while (ordered < list.count && board.squares.items[ordered - 1].row < board.squares.items[ordered].row) ++ordered;
    if (ordered >= list.count) return {};
    random_generator pivots(0);
    sort(list.items, 0, list.count, pivots);
    board.squares.clear();
    for (const listed_square& next : list) {
        if (board.squares.empty() || next != board.squares.back())
            board.squares.push_back(next);
        else
            board.add_flaw({square_named_twice, greater(next.at, (&next)[-1].at)}, next);
    }
    return {};
}

struct queens_grammar {
    using answer = queens::position;
    using puzzle = queens::puzzle;
    static constexpr bool is_square = true;

    static constexpr bool are_literals(const board_rows& source) {
        const token* first = &source.first_cell();
        return source.least < -1 && (first->value == 1 || first->value == -1) && source.first.count > 1 &&
               (first[1].value == 2 || first[1].value == -2);
    }

    // A diagram ends when it is square. Labels and margins may make its first row a little longer than its side.
    static constexpr bool diagram_ends_before(const row& next, const board_rows& source) {
        const int width = source.first.count;
        const bool is_wrong_list = source.filled == 1 && source.numbers == width && source.most > 1;
        if (is_wrong_list && !next.is_drawn && next.names + next.numbers > 3) return true;
        if (source.filled + 4 < width || (next.depth == 0 && are_labels(source[next]))) return false;
        if (source.filled > width) return true;
        // Without those there is no need to look at it.
        const bool is_plain = source.most <= 1 && trimmed(source[source.first]).count == width &&
                              !is_mark_among(source.first_cell().value, "aA");
        if (source.filled < 4 || is_plain) return source.filled == width && width > 3;
        const grid rows = square_in(source);
        return is_square_of_marks(rows) && rows.height() + 1 >= source.filled;
    }

    // A list ends with its bracket, or with a line if it is full or the next row would not fit.
    static constexpr bool list_ends_before(const row& next, const board_rows& source) {
        const bool has_columns = source.names == 0 && greater(source.first.numbers, next.numbers - next.names) > 3;
        const int entries = source.names != 0 ? source.names : has_columns ? source.numbers : source.filled;
        const int more = next.names != 0 ? next.names : has_columns ? next.numbers : 1;
        if (entries < 4 && more < 4) return false;
        if (source.first.depth != 0 && source.filled == 1) return true;
        if (next.before <= (has_columns || source.lines == 1 ? divider::none : divider::line)) return false;
        if (source.stated.has_size()) return entries + more > source.stated.sides.row;
        const bool is_full = has_columns && source.least <= 1 && source.most - offset{source.least} < entries;
        const bool is_next_full = more >= entries && next.least <= 1 && next.most - offset{next.least} + 1 == more;
        const offset span = greater(source.most, next.most) + offset{1} - lesser(source.least, next.least);
        const offset side = source.likely.row > 3 && !source.follows_caption ? source.likely.row : span;
        return is_full || is_next_full || entries + more > side;
    }

    // Whether the next row begins another board.
    static constexpr bool ends_before(const row& next, const board_rows& source, int& /*searches*/) {
        if (source.cells[next.first].what == kind::fen || source.first_cell().what == kind::fen) return true;
        if (source.is_drawn) return diagram_ends_before(next, source);
        if (next.is_drawn && next.count > 3) {
            const bool may_be_labels = source.filled == 1 && source.first.depth == 0 && next.before <= divider::line;
            return !may_be_labels || !are_labels(source[source.first]);
        }
        return are_literals(source) ? source.cells[next.first - 1].value == 0 : list_ends_before(next, source);
    }

    static constexpr parse_error read(const board_rows& source, parsed_board& board) {
        const token& first = source.first_cell();
        const int width = source.first.numbers;
        // One row of numbers is a list, unless it is long enough to be a whole diagram, which is then refused.
        const bool is_one_list = source.filled == 1 && width == source.first.count && (source.most != 1 || width < 16);
        // Short rows in which no number stands twice are one list that was wrapped.
        const bool is_wrapped = source.first.depth == 0 && first.what == kind::number && first.key == keyword::none &&
                                source.stated.base < 0 && source.most - offset{source.least} + 1 == source.numbers;
        const bool is_lone_pair = width == 2 && (source.first.depth > 1 || first.key != keyword::none);
        const bool are_pairs = (width == 2 || width == 3) && (source.filled > 1 ? !is_wrapped : is_lone_pair);
        const layout numbers = are_pairs ? layout::pairs : layout::columns;
        layout evident = source.names != 0 ? layout::names : numbers;
        if (source.filled == 0 || (source.is_drawn && !is_one_list)) evident = layout::grid;
        board.form = source.layout_or(first.what == kind::fen ? layout::fen : evident, numbers);
        if (board.form == layout::grid) return read_diagram(source, board);
        if (board.form == layout::fen && (first.what != kind::fen || source.first.count > 1))
            return {cell_not_understood, (&first)[greater(source.first.count - 1, 0)].at};
        if (board.form == layout::fen) return read_fen(first.spelling(source.text), board);
        // A puzzle's few queens do not show how large its board is.
        if (source.wanted == purpose::puzzle && !source.stated.has_size()) return {puzzle_needs_a_diagram, first.at};
        if (board.form != layout::names && are_literals(source)) return read_literals(source, board);
        return board.form == layout::columns ? read_columns(source, board) : read_listed_queens(source, board);
    }

    // Whether a flawed board can be left for `verify`: it must lack a queen, so that no copy of its squares is valid.
    static constexpr bool hold(const parsed_board& board, bool is_among_others) {
        const bool has_stray = board.flaw.is(square_off_the_board) || board.flaw.is(square_named_twice);
        return board.squares.count < board.rows && (board.form == layout::columns || (is_among_others && has_stray));
    }

    template <class Position = answer>
    static constexpr Position answer_of(const board_facts& board, std::span<const square> squares) {
        Position made(board.rows, squares);
        if (board.culprits.count != 0) made.stray = board.culprits.items[0];
        return made;
    }

    template <int Rows, int Cols, int Length, claims Stated>
    static queens::basic_position<Rows, Length> fixed_answer();

    static constexpr void add_demands(const claims& stated, puzzle& problem) {
        problem.wraps = problem.wraps || (stated.has(keyword::toroidal) && !problem.has_regions());
        problem.leaps = problem.leaps || (stated.has(keyword::superqueens) && !problem.has_regions());
    }

    // Of an answer, only its size and rules.
    static constexpr parse_error puzzle_of(const parsed_board& board, purpose wanted, puzzle& problem) {
        problem = board.rows;
        add_demands(board.stated, problem);
        if (wanted != purpose::puzzle || board.squares.count + board.blocked.count == 0) return {};
        if (board.rows > mask_width) return {puzzle_too_large, board.at};
        for (const square at : board.squares) problem.given.insert(at, board.rows, board.rows);
        for (const square at : board.blocked) problem.blocked.insert(at, board.rows, board.rows);
        return {};
    }
};

}  // namespace constboard::detail::parsing
