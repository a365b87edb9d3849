// Queens as text: reading what people type, and writing what `parse` reads back as the same value. Parsing reads, it
// does not judge: attacking queens parse, and `verify` rejects them.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "../text/parsing/queens.hpp"
#include "../text/parsing/regions.hpp"
#include "../text/parsing/values.hpp"

namespace constboard::queens {
namespace detail {

using grammar = parsing::queens_grammar;

constexpr void write_fen(owned_text& out, int size, const auto& squares) {
    auto next = squares.begin();
    for (int row = 0; row < size; ++row) {
        if (row != 0) out.append('/');
        int col = 0;
        for (; next != squares.end() && (*next).row == row; ++next) {
            if ((*next).col > col) out.append((*next).col - col);
            out.append('Q');
            col = (*next).col + 1;
        }
        if (col < size) out.append(size - col);
    }
    out.append(" w - - 0 1");
}

constexpr owned_text& write_columns(owned_text& out, const auto& squares, const char* separator) {
    for (const square queen : squares) out.append(queen.row == 0 ? "" : separator, queen.col);
    return out;
}

// Without a 0, columns might as well be counted from 1. With nothing but 0 and 1, they might be a diagram.
constexpr bool is_evident_from_columns(int size, const auto& squares) {
    int rows = 0;
    bool has_zero = size == 0;
    bool has_more = size <= 2;
    for (const square queen : squares) {
        if (!is_on_board(queen, size, size)) require_on_board(queen, size, size);
        if (queen.row != rows++) return false;
        has_zero = has_zero || queen.col == 0;
        has_more = has_more || queen.col > 1;
    }
    return rows == size && has_zero && has_more;
}

// A region is a number, or a string if its square is given or blocked.
constexpr owned_text regions_as_json(const puzzle& problem) {
    owned_text out;
    out.append(R"({"size": )", problem.size(), R"(, "regions": [[)");
    for (int cell = 0; cell < problem.size() * problem.size(); ++cell) {
        const square at{cell / problem.size(), cell % problem.size()};
        const char* note = problem.is_given(at) ? "*\"" : problem.is_blocked(at) ? "#\"" : "";
        if (cell != 0) out.append(at.col == 0 ? "], [" : ", ");
        out.append(*note == '\0' ? "" : "\"", problem.region_of(at), note);
    }
    return out.append("]]}");
}

}  // namespace detail

using constboard::describe;

// The one board of a text. `expected` is an `expectation`, or a `notation` alone.
template <class Expected = expectation>
constexpr result<position> parse(std::string_view text, Expected expected = {}) {
    return detail::parsing::read<detail::grammar, position>(text, expected);
}

// Every board of a text.
template <class Expected = expectation>
constexpr result<sequence<position>> parse_all(std::string_view text, Expected expected = {}) {
    return detail::parsing::read<detail::grammar, sequence<position>>(text, expected);
}

// A grid of regions.
template <class Puzzle = region_puzzle>
constexpr result<Puzzle> parse_regions(std::string_view text) {
    return detail::parsing::read_whole<Puzzle>(
        text, [](auto in, Puzzle& problem) { return detail::parsing::region_reader().read(in, problem); });
}

// A diagram, in which the queens are given and # is a blocked square; or else a grid of regions.
template <class Puzzle = puzzle>
constexpr result<Puzzle> parse_puzzle(std::string_view text) {
    using namespace detail::parsing;
    return read_whole<Puzzle>(text, [](auto in, Puzzle& problem) {
        region_reader regions;
        region_puzzle level;
        const parse_error error = regions.read(in, level);
        if (!regions.has_met_regions()) return read_into<detail::grammar>(in, purpose::puzzle, {}, problem);
        problem = level;
        return error;
    });
}

// What those four read, as a constant with its size in its type, or a compile error that says where the text is wrong.
template <fixed_text Text, expectation Expected = detail::parsing::nothing_expected<decltype(Text)>,
          class Read = detail::parsing::boards_in<detail::grammar, Text, Expected, false>>
inline constexpr auto parse_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

// A std::array of boards of one size.
template <fixed_text Text, expectation Expected = detail::parsing::nothing_expected<decltype(Text)>,
          class Read = detail::parsing::boards_in<detail::grammar, Text, Expected, true>>
inline constexpr auto parse_all_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

template <fixed_text Text, class Puzzle = puzzle, class Read = detail::parsing::puzzle_in<parse_puzzle<Puzzle>, Text>>
inline constexpr auto parse_puzzle_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

template <fixed_text Text, class Puzzle = region_puzzle,
          class Read = detail::parsing::puzzle_in<parse_regions<Puzzle>, Text>>
inline constexpr auto parse_regions_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

// A verdict, with the squares by name.
constexpr owned_text describe(const verdict& found, const detail::board auto& board) {
    return detail::described(found, detail::saturated(std::size(board)), detail::saturated(std::size(board)));
}

// A placement, a position, or any range of columns. A diagram shows the blocked squares. No text ends with a newline.
constexpr owned_text to_text(const puzzle& problem, const detail::board auto& board, notation style = notation::ascii,
                             text_sink sink = nullptr) {
    const int size = detail::saturated(std::size(board));
    const auto squares = detail::squares_of(board);
    const bool by_columns = detail::is_evident_from_columns(size, squares);
    owned_text out;
    out.drain_into(sink);
    if (style == notation::json && by_columns) {
        detail::write_columns(out.append(R"({"size": )", size, R"(, "columns": [)"), squares, ", ").append("]}");
    } else if (style == notation::json) {
        detail::write_json_squares(out.append(R"({"size": )", size), squares);
    } else if (size == 0) {
        out.append("0x0: []");
    } else if (style == notation::list && by_columns) {
        detail::write_columns(out.append('['), squares, ", ").append(']');
    } else if (style == notation::list) {
        detail::write_list(out.append(size, 'x', size, " from 0: "), squares);
    } else if (style == notation::algebraic) {
        detail::write_names(out, squares, size, size);
    } else if (style == notation::fen) {
        detail::write_fen(out, size, squares);
    } else if (style == notation::csv && by_columns) {
        detail::write_columns(out, squares, ",");
    } else {
        detail::write_queens(out, size, squares, problem, detail::grid_style_of(style));
    }
    return out;
}

// The same, on a plain board.
constexpr owned_text to_text(const detail::board auto& board, notation style = notation::ascii) {
    return queens::to_text(puzzle{}, board, style);
}

// The diagram that `parse_puzzle` reads, or JSON.
constexpr owned_text to_text(const puzzle& problem, notation style = notation::ascii) {
    for (int row = 0; row < detail::mask_width; ++row)
        detail::require((problem.given.rows[row] & problem.blocked.rows[row]) == 0,
                        "no diagram has a queen on a blocked square");
    if (style == notation::json && problem.has_regions()) return detail::regions_as_json(problem);
    owned_text diagram = detail::diagram_of(problem, style, problem.size(), R"("size": )", problem.size());
    return problem.size() == 0 && style != notation::json ? diagram.append("0x0: []") : diagram;
}

// `to_text` as a `fixed_text`.
template <detail::argument Board, notation Style = notation::ascii>
inline constexpr auto to_text_v = text_v<[] { return queens::to_text(Board.get(), Style); }>;

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
