// Tours as text: reading what people type, and writing what `parse` reads back as the same value. Parsing reads, it
// does not judge: a false move parses, and `verify` rejects it.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "../text/parsing/knights.hpp"
#include "../text/parsing/values.hpp"
#include "verify.hpp"

namespace constboard::knights {
namespace detail {

using grammar = parsing::knights_grammar;

constexpr owned_text written(const auto& path, const puzzle* problem, notation style, text_sink sink = nullptr) {
    require(style != notation::fen, "FEN cannot hold a tour: it has no place for the order of the squares");
    require(!path.empty(), "an empty tour cannot be written");
    owned_text out;
    out.drain_into(sink);
    if (style == notation::json) {
        out.append(R"({"rows": )", path.rows(), R"(, "cols": )", path.cols(), R"(, "closed": )",
                   path.is_closed() ? "true" : "false");
        if (path.moves != movement{}) write_moves(out.append(R"(, "rules": ")"), path.moves).append('"');
        write_json_squares(out, path);
        return out;
    }
    write_heading(out, path.moves);
    if (style == notation::list) {
        write_pair_list(out, path, path.rows(), path.cols());
    } else if (style == notation::algebraic) {
        write_names(out, path, path.rows(), path.cols());
    } else {
        write_numbers(out, path, problem, grid_style_of(style));
    }
    return out;
}

}  // namespace detail

using constboard::describe;

// The one tour of a text. `expected` is an `expectation`, or a `notation` alone.
template <class Expected = expectation>
constexpr result<tour<>> parse(std::string_view text, Expected expected = {}) {
    return detail::parsing::read<detail::grammar, tour<>>(text, expected);
}

// Every tour of a text.
template <class Expected = expectation>
constexpr result<sequence<tour<>>> parse_all(std::string_view text, Expected expected = {}) {
    return detail::parsing::read<detail::grammar, sequence<tour<>>>(text, expected);
}

// The board that a written tour is on: its sides, its rules, and the holes that its grid marks with #.
template <class Puzzle = puzzle>
constexpr result<Puzzle> parse_board(std::string_view text) {
    return detail::parsing::read<detail::grammar, Puzzle>(text, expectation{});
}

// A diagram in which # is a hole, N the start, F the finish, and a number a step.
template <class Puzzle = puzzle>
constexpr result<Puzzle> parse_puzzle(std::string_view text) {
    return detail::parsing::read<detail::grammar, Puzzle>(text, expectation{}, detail::parsing::purpose::puzzle);
}

// What `parse` reads, as a constant with its size in its type, or a compile error that says where the text is wrong.
template <fixed_text Text, expectation Expected = detail::parsing::nothing_expected<decltype(Text)>,
          class Read = detail::parsing::boards_in<detail::grammar, Text, Expected, false>>
inline constexpr auto parse_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

// A std::array of tours of one size.
template <fixed_text Text, expectation Expected = detail::parsing::nothing_expected<decltype(Text)>,
          class Read = detail::parsing::boards_in<detail::grammar, Text, Expected, true>>
inline constexpr auto parse_all_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

template <fixed_text Text, class Puzzle = puzzle, class Read = detail::parsing::puzzle_in<parse_puzzle<Puzzle>, Text>>
inline constexpr auto parse_puzzle_v = Read::value(detail::passed{}.operator decltype(detail::report<Read>())());

// A verdict, with the squares by name.
template <int Rows, int Cols, int Length, class Piece>
constexpr owned_text describe(const verdict& found, const tour<Rows, Cols, Length, Piece>& path) {
    return detail::described(found, path.rows(), path.cols());
}

// A grid shows the squares that are not visited as holes. No text ends with a newline.
template <int Rows, int Cols, int Length, class Piece>
constexpr owned_text to_text(const tour<Rows, Cols, Length, Piece>& path, notation style = notation::ascii) {
    return detail::written(path, nullptr, style);
}

// The same, but a grid tells the puzzle's holes, `#`, from squares that are left out, `.`.
template <int Rows, int Cols, int Length, class Piece>
constexpr owned_text to_text(const puzzle& problem, const tour<Rows, Cols, Length, Piece>& path,
                             notation style = notation::ascii, text_sink sink = nullptr) {
    return detail::written(path, &problem, style, sink);
}

// The diagram that `parse_puzzle` reads, or JSON: the rules, the holes, the ends and the numbered squares.
constexpr owned_text to_text(const puzzle& problem, notation style = notation::ascii) {
    for (int k = 0; k < problem.clues.size; ++k) {
        const auto [step, at] = problem.clues[k];
        detail::require(problem.contains(at) && problem.step_at(at) == step,
                        "no diagram has a number on a hole, or two on a square");
    }
    return detail::diagram_of(problem, style, problem.cols(), R"("rows": )", problem.rows(), R"(, "cols": )",
                              problem.cols());
}

// `to_text` as a `fixed_text`.
template <detail::argument Tour, notation Style = notation::ascii>
inline constexpr auto to_text_v = text_v<[] { return knights::to_text(Tour.get(), Style); }>;

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
