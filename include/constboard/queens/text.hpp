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
using parsing::puzzle_in;

template <fixed_text Text, expectation Expected>
using one = parsing::boards_in<grammar, Text, Expected, false>;

template <fixed_text Text, expectation Expected>
using all = parsing::boards_in<grammar, Text, Expected, true>;

// Columns seen as squares, with no copy.
template <column_range Columns>
struct squares_view {
    struct iterator {
        constexpr square operator*() const { return {row, saturated(*at)}; }
        constexpr void operator++() { ++at, ++row; }
        constexpr bool operator==(int rows) const { return row == rows; }
        iterator_of<Columns> at;
        int row = 0;
    };

    constexpr iterator begin() const { return {std::begin(*columns)}; }
    constexpr int end() const { return saturated(std::size(*columns)); }

    const Columns* columns;
};

template <board Board>
constexpr auto squares_of(const Board& written) {
    if constexpr (column_range<Board>) {
        return squares_view<Board>{&written};
    } else {
        return written.squares();
    }
}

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

// Without a 0, columns might as well be counted from 1. With nothing but 0 and 1, they might be a diagram.
template <board Board>
constexpr bool is_evident_from_columns(const Board& board) {
    bool has_zero = std::size(board) == 0;
    bool has_more = std::size(board) <= 2;
    for (const square queen : squares_of(board)) {
        has_zero = has_zero || queen.col == 0;
        has_more = has_more || queen.col > 1;
    }
    if constexpr (!column_range<Board>) has_more = has_more && board.is_placement();
    return has_zero && has_more;
}

template <board Board>
constexpr decltype(auto) columns_in(const Board& board) {
    if constexpr (column_range<Board>) {
        return board;
    } else {
        return board.placement();
    }
}

constexpr owned_text written(const board auto& board, const puzzle& problem, notation style, text_sink sink = nullptr) {
    const int size = saturated(std::size(board));
    const auto squares = squares_of(board);
    for (const square at : squares) {
        if (!is_on_board(at, size, size)) require_on_board(at, size, size);
    }
    const bool by_columns = is_evident_from_columns(board);
    owned_text out;
    out.drain_into(sink);
    if (style == notation::json) {
        out.append(R"({"size": )", size, by_columns ? R"(, "columns": )" : R"(, "from": 0, "squares": )");
        by_columns ? write_list(out, columns_in(board)) : write_json_squares(out, squares);
        out.append('}');
    } else if (size == 0) {
        out.append("0x0: []");
    } else if (style == notation::list && by_columns) {
        write_list(out, columns_in(board));
    } else if (style == notation::list) {
        write_list(out.append(size, 'x', size, " from 0: "), squares);
    } else if (style == notation::algebraic) {
        write_names(out, squares, size, size);
    } else if (style == notation::fen) {
        write_fen(out, size, squares);
    } else if (style == notation::csv && by_columns) {
        for (const square queen : squares) out.append(queen.row == 0 ? "" : ",", queen.col);
    } else {
        write_queens(out, size, squares, problem, grid_style_of(style));
    }
    return out;
}

// A region is a number, or a string if its square is given or blocked.
constexpr owned_text regions_as_json(const puzzle& problem) {
    owned_text out;
    out.append(R"({"size": )", problem.size(), R"(, "regions": [[)");
    for (int cell = 0; cell < problem.size() * problem.size(); ++cell) {
        const square at{cell / problem.size(), cell % problem.size()};
        const char* note = problem.is_given(at) ? "*\"" : problem.is_blocked(at) ? "#\"" : "";
        out.append(cell == 0     ? ""
                   : at.col == 0 ? "], ["
                                 : ", ",
                   *note == '\0' ? "" : "\"", problem.region_of(at), note);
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
template <fixed_text Text, expectation Expected = detail::nothing_expected<decltype(Text)>>
inline constexpr auto parse_v =
    (void(detail::passed{}.operator decltype(detail::report<detail::one<Text, Expected>>())()),
     detail::one<Text, Expected>::value());

// A std::array of boards of one size.
template <fixed_text Text, expectation Expected = detail::nothing_expected<decltype(Text)>>
inline constexpr auto parse_all_v =
    (void(detail::passed{}.operator decltype(detail::report<detail::all<Text, Expected>>())()),
     detail::all<Text, Expected>::value());

template <fixed_text Text, class Puzzle = puzzle>
inline constexpr auto parse_puzzle_v =
    (void(detail::passed{}.operator decltype(detail::report<detail::puzzle_in<parse_puzzle<Puzzle>, Text>>())()),
     detail::puzzle_in<parse_puzzle<Puzzle>, Text>::value());

template <fixed_text Text, class Puzzle = region_puzzle>
inline constexpr auto parse_regions_v =
    (void(detail::passed{}.operator decltype(detail::report<detail::puzzle_in<parse_regions<Puzzle>, Text>>())()),
     detail::puzzle_in<parse_regions<Puzzle>, Text>::value());

// A verdict, with the squares by name.
constexpr owned_text describe(const verdict& found, const detail::board auto& board) {
    return detail::described(found, detail::saturated(std::size(board)), detail::saturated(std::size(board)));
}

// A placement, a position, or any range of columns. No text ends with a newline.
constexpr owned_text to_text(const detail::board auto& board, notation style = notation::ascii) {
    return detail::written(board, puzzle{}, style);
}

// The same, with the puzzle's blocked squares shown in a diagram.
constexpr owned_text to_text(const puzzle& problem, const detail::board auto& board, notation style = notation::ascii,
                             text_sink sink = nullptr) {
    return detail::written(board, problem, style, sink);
}

// The diagram that `parse_puzzle` reads, or JSON.
constexpr owned_text to_text(const puzzle& problem, notation style = notation::ascii) {
    detail::require(style <= notation::unicode || style == notation::json,
                    "a puzzle is written as ascii, unicode or json");
    for (int row = 0; row < detail::mask_width; ++row)
        detail::require((problem.given.rows[row] & problem.blocked.rows[row]) == 0,
                        "no diagram has a queen on a blocked square");
    if (style == notation::json && problem.has_regions()) return detail::regions_as_json(problem);
    owned_text diagram = detail::described(problem, detail::grid_style_of(style));
    if (style == notation::json)
        return detail::as_json(owned_text(R"({"size": )").append(problem.size()), diagram, problem.size());
    return problem.size() == 0 ? diagram.append("0x0: []") : diagram;
}

namespace detail {
template <auto Board, notation Style>
struct writer {
    constexpr owned_text operator()() const { return queens::to_text(Board.get(), Style); }
};
}  // namespace detail

// `to_text` as a `fixed_text`.
template <detail::argument Board, notation Style = notation::ascii>
inline constexpr auto to_text_v = detail::kept_text<detail::writer<Board, Style>>();

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
