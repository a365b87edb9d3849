// Numbered grids and diagrams of puzzles, which `operator<<` and `to_text` share.
#pragma once

#include "../../board/square_lists.hpp"
#include "../../support/bit_set.hpp"
#include "tour.hpp"

namespace constboard::knights {
namespace detail {

// The rules that a grid cannot show, as the reader understands them: "leaper 2 3 wrapped cols".
constexpr auto& write_moves(auto& out, const movement& moves) {
    constexpr const char* edges[] = {"", "wrapped rows", "wrapped cols", "wrapped both"};
    if (moves.short_leg != 1 || moves.long_leg != 2)
        out.append("leaper ", moves.short_leg, ' ', moves.long_leg, moves.edges == wrap::none ? "" : " ");
    return out.append(edges[static_cast<int>(moves.edges)]);
}

constexpr void write_heading(auto& out, const movement& moves) {
    if (moves != movement{}) write_moves(out.append("# "), moves).append('\n');
}

// A puzzle's demands, and an end whose square has to show something else.
constexpr void write_demands(auto& out, const puzzle& problem) {
    if (problem.is_closed()) out.append("# closed\n");
    if (problem.required_symmetry() == symmetry::half_turn) out.append("# half_turn\n");
    if (problem.required_symmetry() == symmetry::quarter_turn) out.append("# quarter_turn\n");
    if (problem.is_semi_magic()) out.append(problem.is_magic() ? "# magic\n" : "# semi_magic\n");
    for (const bool is_start : {true, false}) {
        const square at = is_start ? problem.first : problem.last;
        const bool is_shown = problem.contains(at) && problem.step_at(at) == 0 && (is_start || at != problem.first);
        if (!is_given(at) || is_shown) continue;
        write_name(out.append(is_start ? "# start " : "# finish "), at, problem.rows());
        out.append('\n');
    }
    // Numbers all along one side could be labels.
    const auto is_numbered = [&](square first, square stride) {
        while (problem.step_at(first) != 0) first = {first.row + stride.row, first.col + stride.col};
        return !is_on_board(first, problem.rows(), problem.cols());
    };
    if (is_numbered({}, {0, 1}) || is_numbered({}, {1, 0}) || is_numbered({problem.rows() - 1, 0}, {0, 1}) ||
        is_numbered({0, problem.cols() - 1}, {1, 0}))
        out.append("# size ", problem.rows(), 'x', problem.cols(), '\n');
}

template <class Tour, class CellSet = bit_set<dynamic>, class Numbers = buffer<int>>
constexpr void write_numbers(auto& out, const Tour& path, const puzzle* problem, grid_style style) {
    const int length = saturated(path.size());
    const int cols = path.cols();
    CellSet visited(path.rows() * cols);
    for (int step = 0; step < length; ++step) {
        // A grid has room for only one visit to a square.
        if (!visited.insert(static_cast<int>(path.cells.items[step]))) return write_names(out, path, path.rows(), cols);
    }
    // A huge board is numbered a stretch at a time, so that printing a tour needs little more memory than finding it.
    const int stretch = lesser(path.rows() * cols, greater(path.rows() * cols / 8 + 1, 1 << 20));
    Numbers numbers(stretch);
    const auto number_stretch = [&](int first) {
        for (int place = 0; first != 0 && place < stretch; ++place) numbers.items[place] = 0;
        for (int step = 0; step < length; ++step) {
            const int place = static_cast<int>(path.cells.items[step]) - first;
            if (place >= 0 && place < stretch) numbers.items[place] = step + 1;
        }
    };
    // A single row or column of numbers could be any list.
    if ((path.rows() == 1) != (path.cols() == 1)) out.append(path.rows(), 'x', path.cols(), ":\n");
    const grid_shape shape{path.rows(), path.cols(), digit_count(length)};
    write_grid(out, shape, style, [&](square at) -> grid_cell {
        const int cell = at.row * cols + at.col;
        if (cell % stretch == 0) number_stretch(cell);
        if (const int number = numbers.items[cell % stretch]; number != 0) return {"", number};
        return {problem != nullptr && problem->contains(at) ? "." : "#"};
    });
}

}  // namespace detail

template <int Rows, int Cols, int Length, class Piece>
constexpr void print_to(auto& out, const tour<Rows, Cols, Length, Piece>& path) {
    detail::write_heading(out, path.moves);
    if (!path.empty()) detail::write_numbers(out, path, nullptr, {});
}

template <int Area>
constexpr void print_to(auto& out, const number_grid<Area>& numbers) {
    detail::write_grid(out, {numbers.rows(), numbers.cols(), detail::digit_count(numbers.rows() * numbers.cols())}, {},
                       [&](square at) { return detail::grid_cell{"", numbers[at]}; });
}

constexpr void print_to(auto& out, const std::same_as<puzzle> auto& problem, detail::grid_style style = {}) {
    const bool is_unicode = style == detail::grid_style::framed;
    detail::write_heading(out, problem.moves);
    detail::write_demands(out, problem);
    const int width = problem.has_clues() ? detail::digit_count(problem.clues[problem.clues.size - 1].step) : 1;
    detail::write_grid(out, {problem.rows(), problem.cols(), width}, style, [&](square at) -> detail::grid_cell {
        if (!problem.contains(at)) return {"#"};
        if (const int step = problem.step_at(at); step != 0) return {"", step};
        if (problem.first == at) return {is_unicode ? "\u265e" : "N"};
        return {problem.last == at ? "F" : is_unicode ? "\u00b7" : "."};
    });
}

}  // namespace constboard::knights
