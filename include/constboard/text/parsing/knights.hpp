// The notations of tours. Names give themselves away. Numbers are a grid if each stands once, which the coordinates of
// a tour never do.
#pragma once

#include <span>

#include "../../knights/types/tour.hpp"
#include "lists.hpp"

namespace constboard::detail::parsing {

constexpr knights::detail::movement moves_of(const claims& stated) {
    const square legs = stated.legs.col > 0 ? stated.legs : square{1, 2};
    return {legs.row, legs.col, static_cast<knights::wrap>(greater(stated.wrap, 0))};
}

// Whether the last square is a move from the first.
constexpr bool closes(const parsed_board& board, const claims& stated, int length) {
    return length > 2 &&
           moves_of(stated).links(board.squares[0], board.squares.items[length - 1], board.rows, board.cols);
}

constexpr parse_error read_listed_tour(const board_rows& source, parsed_board& board) {
    sequence<listed_square> list;
    if (const parse_error error = read_squares(source, false, list, board); error || board.flaw) return error;
    // "a1-b3 b3-c5" names each square twice, and a closed tour may name its first square again at the end.
    square* named = board.squares.items;
    int& count = board.squares.count;
    bool is_from_to = count >= 4 && count % 2 == 0;
    for (int i = 2; is_from_to && i < count; i += 2) is_from_to = named[i] == named[i - 1] && named[i] != named[i + 1];
    if (is_from_to) count = count / 2 + 1;
    for (int i = 2; is_from_to && i < count; ++i) named[i] = named[2 * i - 1];
    if (count > 4 && named[count - 1] == named[0] && closes(board, source.stated, count - 1)) --count;
    return {};
}

// # is a hole. A square without a number may also be blank, a dot, a dash, a cross or -1.
constexpr parse_error read_numbers(const grid& rows, int base, parsed_board& board) {
    board = {{.rows = rows.height(), .cols = rows.width(), .form = layout::grid, .shows_base = true}};
    int count = 0;
    int ones = 0;
    const parse_error error = rows.read([&](const token& cell, square place) {
        if (cell.what == kind::number) {
            if (cell.value == 0) board.base = 0;
            count += cell.value >= 0 ? 1 : 0;
            ones += cell.value == 1 ? 1 : 0;
            return cell.value >= -1;
        }
        if (cell.is_mark('#')) board.blocked.push_back(place);
        return cell.what == kind::mark && is_mark_among(cell.value, "#. -_Xx*%");
    });
    if (error || count == 0) return error ? error : parse_error{no_board, rows.at()};
    if (base >= 0) board.base = base;
    put_in_order(count, board.base, board, [&](auto place) {
        rows.read([&](const token& cell, square at) {
            if (cell.what == kind::number && cell.value >= 0) place(cell, at);
            return true;
        });
    });
    const bool are_several = ones > 1 && board.rows > 2 && board.cols > 5 && board.misfits == count - count / ones;
    return {are_several ? side_by_side : no_error, rows.at()};
}

constexpr parse_error read_numbered_grid(const board_rows& source, parsed_board& board) {
    grid rows(source, [](tokens cells) {
        const kind gap = cells.count > 1 && cells.items[0].value != blank ? cells.items[1].gap : kind::none;
        return cells.items[0].value == '#' || (gap != kind::none && gap != kind::bar && gap != kind::colon);
    });
    // In a frame, a blank column is part of the board.
    if (source.first.count < 2 || source[source.first].items[1].gap != kind::bar) rows.trim();
    const int base = source.base_of(layout::grid);
    const auto fits = [&](const grid& tried) { return !read_numbers(tried, base, board) && !board.flaw; };
    return rows.strip_labels(fits) ? parse_error{} : read_numbers(rows, base, board);
}

// A diagram: # is a hole, N, S or K the start, F or E the finish, and a number a step of the tour.
constexpr parse_error read_tour_puzzle(const board_rows& source, parsed_board& board) {
    const auto is_mark = [](const token& cell, square) { return mark_of(cell) != 0 && mark_of(cell) != '1'; };
    grid rows(source, is_drawn_like(source));
    if (rows.read([](const token& cell, square) { return !cell.is_mark('.'); })) rows.trim();
    const auto fits = [&](const grid& tried) {
        const claims& stated = source.stated;
        return stated.has_size() ? square{tried.height(), tried.width()} == stated.sides : !tried.read(is_mark);
    };
    if (!rows.strip_labels(fits) && rows.height() > 1) rows.strip(grid::all_sides);
    board = {{rows.height(), rows.width(), layout::grid}};
    const parse_error error = rows.read([&](const token& cell, square place) {
        if (cell.what == kind::number && cell.value > 0) {
            board.squares.push_back(place);
            board.numbers.push_back(cell.value);
            if (cell.value > offset{board.rows} * board.cols)
                board.add_flaw({step_past_the_end, cell.at, cell.value, board.rows * board.cols});
            return true;
        }
        const int mark = mark_of(cell);
        if (mark == '#') board.blocked.push_back(place);
        if (!is_mark_among(mark, "NSKFE")) return is_mark_among(mark, "#. -_0?");
        square& end = mark == 'F' || mark == 'E' ? board.stated.finish : board.stated.start;
        if (exchange_for(end, {board.rows - place.row, place.col}).row >= 0)
            board.add_flaw({second_start_or_finish, cell.at});
        return true;
    });
    return error ? error : board.flaw;
}

struct knights_grammar {
    using answer = knights::tour<>;
    using puzzle = knights::puzzle;
    static constexpr bool is_square = false;

    // Whether a square of the next row has been visited. Its first and last may come twice in one tour.
    static constexpr bool revisits(const row& next, const board_rows& source) {
        const bool is_named = next.names != 0;
        if (is_named ? next.names != next.count : next.count < 2 || next.count > 3) return false;
        const auto square_at = [&](const token* at) { return square{at->value, is_named ? at->second : at[1].value}; };
        const token* cells = source.cells + next.first;
        const square visited = square_at(cells + (is_named ? next.count / 2 : next.count - 2));
        const token* earlier = source.all().items + (is_named ? 0 : next.count - 2);
        while (earlier < cells && square_at(earlier) != visited) earlier += is_named ? 1 : next.count;
        return earlier < cells;
    }

    // Whether the rows' first cells, and the next one's, count up or down by one.
    static constexpr bool continues_labels(const row& next, const board_rows& source) {
        const offset stride = source.cells[next.first].value < source.first_cell().value ? -1 : 1;
        offset label = source.first_cell().value - stride;
        for (const row& line : source) {
            label += line.is_faint ? 0 : stride;
            if (!line.is_faint && source.cells[line.first].value != label) return false;
        }
        return source.cells[next.first].value == label + stride;
    }

    // A grid has ended if it has all its numbers but a flaw or two, and the next row has none that is new.
    static constexpr bool grid_ends_before(const row& next, const board_rows& source, int& searches) {
        const bool is_apart = next.before == divider::blank_line;
        const int count = source.numbers;
        const int width = source.first.count;
        const bool has_all_rows = source.filled == (source.likely.row != 0 ? source.likely.row : width);
        // However wrong it is, blank lines part a grid from others, unless they also part its rows.
        const bool is_paragraph = is_apart && source.filled > 1 && source.end()[-1].before != divider::blank_line;
        const bool is_whole = has_all_rows || (source.likely.row != 0 && source.first.before == divider::blank_line);
        if (is_paragraph && is_whole && next.count > 2 && !are_labels(source[next]))
            return !continues_labels(next, source);
        const bool is_full = width > 2 && source.filled > 2 && count > offset{source.filled} * width / 2;
        const bool is_sparse_row = next.count == width && next.depth == 0 && next.numbers < 3;
        if (!is_full || count < source.first.most || (!is_apart && (count < next.most || is_sparse_row))) return false;
        // A flaw may hide the largest number, so a small grid is always tried, and a large one where it may well end.
        const bool is_likely = source.most <= count || has_all_rows;
        if ((count > 400 && (!is_likely || ++searches > 64)) || continues_labels(next, source)) return false;
        parsed_board board{};
        if (read_numbered_grid(source, board)) return false;
        const int tolerated = next.numbers < 3 || count < next.most ? 0 : board.rows == source.likely.row ? count : 2;
        return board.misfits <= tolerated && (is_apart || next.depth != 0 || !are_labels(source[next]));
    }

    // Whether the next row begins another tour: its numbers or its squares have been used.
    static constexpr bool ends_before(const row& next, const board_rows& source, int& searches) {
        if ((source.names != 0) != (next.names != 0)) return next.numbers > 2 || source.numbers > 8;
        if (source.names == 0 && grid_ends_before(next, source, searches)) return true;
        if (source.first.depth != 0 && source.first.names > 7) return true;
        const bool is_apart = next.before == divider::blank_line || (next.before == divider::line && source.lines == 1);
        return greater(source.names, source.filled) > 7 && is_apart && next.numbers < 4 && ++searches <= 64 &&
               revisits(next, source);
    }

    static constexpr parse_error read(const board_rows& source, parsed_board& board) {
        if (source.wanted == purpose::puzzle) return read_tour_puzzle(source, board);
        const parse_error error = read_tour(source, board);
        if (!error && source.stated.has(keyword::closed) && !closes(board, source.stated, board.squares.count))
            board.add_flaw({not_closed_as_stated, source.first_cell().at});
        return error;
    }

    static constexpr parse_error read_tour(const board_rows& source, parsed_board& board) {
        const token& first = source.first_cell();
        const int width = trimmed(source[source.first]).count;
        const bool is_narrow = (width == 2 || (width == 3 && source.filled > 1)) && source.numbers >= 2 * source.filled;
        // A pair has two numbers for each square, so the largest is far below their count.
        const bool is_low =
            width == 2 && source.stated.sides.col != 1 && source.first.numbers == 2 && source.most < source.numbers - 1;
        const bool are_pairs = is_narrow && (is_low || source.stated.base >= 0 || first.key != keyword::none);
        const layout numbers = are_pairs ? layout::pairs : layout::grid;
        board.form = source.layout_or(source.names != 0 ? layout::names : numbers, layout::pairs);
        if (board.form == layout::fen) return {cell_not_understood, first.at};
        if (board.form != layout::grid) return read_listed_tour(source, board);
        parse_error error = read_numbered_grid(source, board);
        if (source.style.is_named) return error;
        if (parsed_board listed{{.form = layout::pairs}};
            (error || board.flaw) && is_narrow && !read_listed_tour(source, listed) && !listed.flaw) {
            board = std::move(listed);
            return {};
        }
        if ((board.rows == 1) != (board.cols == 1) && board.sides() != source.stated.sides)
            error.note({flat_list, first.at});
        return error;
    }

    // Whether a flawed board can be left for `verify`. It then stays on its last square, so that no copy is a tour.
    static constexpr bool hold(parsed_board& board, bool is_among_others) {
        const bool is_misnumbered = board.flaw.is(number_stands_twice) || board.flaw.is(number_missing);
        if (is_misnumbered) board.squares.push_back(board.squares.back());
        return is_misnumbered && is_among_others;
    }

    template <class Tour = answer>
    static constexpr Tour answer_of(const board_facts& board, std::span<const square> squares) {
        Tour made(greater(board.rows, 1), greater(board.cols, 1), squares, moves_of(board.stated));
        if constexpr (std::is_same_v<Tour, answer>) {
            const bool has_cells = board.misfits != 0 && is_on_board(board.culprits.items[0], board.rows, board.cols);
            for (int k = 0; has_cells && k < board.culprits.count; ++k)
                made.misnumbered[k] = board.culprits.items[k].row * board.cols + board.culprits.items[k].col;
        }
        return made;
    }

    template <int Rows, int Cols, int Length, claims Stated>
    static constexpr auto fixed_answer() {
        constexpr auto how = moves_of(Stated);
        return knights::tour<Rows, Cols, Length, knights::detail::leaper<how.short_leg, how.long_leg, how.edges>>();
    }

    static constexpr void add_demands(const claims& stated, puzzle& problem) {
        if (stated.has(keyword::half_turn)) problem = problem.symmetric(symmetry::half_turn);
        if (stated.has(keyword::quarter_turn)) problem = problem.symmetric(symmetry::quarter_turn);
        if (stated.has(keyword::semi_magic)) problem = problem.semi_magic();
        if (stated.has(keyword::magic)) problem = problem.magic();
    }

    // Of an answer, only its board and rules.
    static constexpr parse_error puzzle_of(const parsed_board& board, purpose wanted, puzzle& problem) {
        const int clues = wanted == purpose::puzzle ? board.squares.count : 0;
        const bool is_large = greater(board.rows, board.cols) > mask_width;
        if ((is_large && board.blocked.count + clues != 0) || clues > knights::detail::clue_list::capacity)
            return {puzzle_too_large, board.at};
        problem = {greater(board.rows, 1), greater(board.cols, 1)};
        problem.moves = moves_of(board.stated);
        add_demands(board.stated, problem);
        for (const square at : board.blocked) problem.holes.insert(at, board.rows, board.cols);
        if (wanted != purpose::puzzle) return {};
        problem.must_close = board.stated.has(keyword::closed);
        for (int k = 0; k < clues; ++k) problem.clues.insert({board.numbers.items[k], board.squares.items[k]});
        for (const bool is_start : {true, false}) {
            const square name = is_start ? board.stated.start : board.stated.finish;
            const square at{board.rows - name.row, name.col};
            if (name.col >= 0 && !is_on_board(at, board.rows, board.cols)) return {square_off_the_board, board.at};
            if (name.col >= 0) problem = is_start ? problem.from(at) : problem.to(at);
        }
        return {};
    }
};

}  // namespace constboard::detail::parsing
