// What the text of both pieces shares: the notations, what a caller expects, the names of squares, and sentences.
#pragma once

#include <optional>

#include "../board/verdict.hpp"
#include "../support/result.hpp"
#include "parsing/cursor.hpp"

namespace constboard {

// The readers refuse a text of more bytes than this, and a board of more cells.
inline constexpr std::size_t largest_text = std::size_t{1} << 26;
inline constexpr int most_text_symbols = 1 << 23;

enum class notation : std::uint8_t {
    ascii,      // a diagram of queens, or the numbered grid of a tour
    unicode,    // the same in a frame, with ranks and files
    list,       // the columns of the queens, or the (row, column) pairs of a tour
    algebraic,  // a8 e7 h6
    fen,        // queens only
    csv,
    json,
};

constexpr void print_to(auto& out, notation value) {
    out.append_name(value, "ascii unicode list algebraic fen csv json");
}

// Indexed by notation.
inline constexpr std::array<std::string_view, 7> notation_names{"ascii", "unicode", "list", "algebraic",
                                                                "fen",   "csv",     "json"};

constexpr std::optional<notation> notation_named(std::string_view name) {
    for (std::size_t i = 0; i < notation_names.size(); ++i) {
        if (notation_names[i] == name) return static_cast<notation>(i);
    }
    return std::nullopt;
}

namespace detail {

// A std::optional<notation> that can be part of a template argument.
struct named_notation {
    constexpr named_notation(std::optional<notation> style = {}) : value(style.value_or(notation{})), is_named(style) {}
    constexpr named_notation(notation style) : value(style), is_named(true) {}
    constexpr bool is(notation style) const { return is_named && value == style; }

    notation value;
    bool is_named;
};

// One number for a square board, or rows and columns. -1 is for none.
struct sides {
    constexpr sides() = default;
    constexpr sides(integer auto side) : sides(side, side) {}
    constexpr sides(integer auto height, integer auto width) : rows(saturated(height)), cols(saturated(width)) {
        require(rows >= 0 && cols >= 0, "a side cannot be negative", {{"rows", height}, {"columns", width}});
    }

    int rows = -1;
    int cols = -1;
};

constexpr owned_text described(const auto&... arguments) {
    owned_text out;
    print_to(static_cast<text_buffer&>(out), arguments...);
    return out;
}

// The last members of an answer's object.
constexpr void write_json_squares(text_buffer& out, const auto& squares) {
    const char* separator = "[";
    out.append(R"(, "from": 0, "squares": [)");
    for (const square at : squares) out.append(exchange_for(separator, ", ["), at.row, ", ", at.col, ']');
    out.append("]}");
}

constexpr grid_style grid_style_of(notation style) {
    if (style == notation::unicode) return grid_style::framed;
    return style == notation::csv ? grid_style::csv : grid_style::plain;
}

// A puzzle's diagram. In JSON it follows the members in `size`: its comments are the rules, and each row is a string.
constexpr owned_text diagram_of(const auto& problem, notation style, int cols, const auto&... size) {
    require(style <= notation::unicode || style == notation::json, "a puzzle is written as ascii, unicode or json");
    owned_text diagram = described(problem, grid_style_of(style));
    if (style != notation::json) return diagram;
    parsing::cursor in = parsing::cursor_on(diagram);
    owned_text out = owned_text("{").append(size...);
    for (const char* before = R"(, "rules": ")"; in.peek(2) >= 'a' && in.take("# "); in.take('\n'))
        out.append(exchange_for(before, ", "), in.take_line().rest());
    if (in.at != 0) out.append('"');
    out.append(R"(, "board": [")", in.take_line().rest());
    // Strings of one cell each would be one row.
    while (in.take('\n')) out.append(cols == 1 ? "\\n" : R"(", ")", in.take_line().rest());
    return out.append("\"]}");
}

}  // namespace detail

// What a caller knows of a text: `{.size = 8, .boards = 92}`, or `{.size = {5, 6}}`. The text must agree, and its
// prose cannot overrule it.
struct expectation {
    detail::named_notation notation{};
    detail::sides size{};
    std::int64_t boards = -1;  // any number but 0
};

// A result as a sentence, with the place and the numbers that `reason()` leaves out.
template <class T>
constexpr owned_text describe(const result<T>& ended) {
    return detail::described(outcome_of(ended));
}

// What `verify` or `verify_all` found. Squares are written as (row, column): a verdict does not know its board.
template <std::derived_from<verdict> Verdict>
constexpr owned_text describe(const Verdict& found) {
    return detail::described(found);
}

// "a8" for {0, 0} on a board of 8 rows.
constexpr owned_text square_name(square at, int rows) {
    detail::require_on_board(at, rows, INT_MAX);
    owned_text name;
    detail::write_name(name, at, rows);
    return name;
}

// The square that "a8" or "A8" names, if it is a name and the square is on the board.
constexpr std::optional<square> square_named(std::string_view name, int rows, int cols) {
    detail::parsing::cursor in = detail::parsing::cursor_on(name);
    const int col = detail::parsing::column_named(in.take_letters());
    const int rank = in.take_number();
    if (in.at != in.end || rank < 1 || rank > rows || col < 0 || col >= cols) return std::nullopt;
    return square{rows - rank, col};
}

}  // namespace constboard
