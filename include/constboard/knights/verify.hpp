// Checking tours and whole tables, in any shape that a solver may hold them. A tour is first made a list of squares.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "../search/table_check.hpp"
#include "solutions.hpp"

namespace constboard::knights {
namespace detail {

template <class Tour>
concept foreign_tour = !square_range<Tour> && (pair_range<Tour> || number_rows<Tour>);

// A lone 0 is the first step, unless the numbers run to the end from 1.
constexpr int first_number(const puzzle& problem, const auto& numbers) {
    int zeros = 0;
    for (int cell = 0; cell < numbers.count; ++cell) {
        if (numbers.items[cell] == problem.length()) return 1;
        if (numbers.items[cell] == 0 && problem.contains({cell / problem.cols(), cell % problem.cols()})) ++zeros;
    }
    return zeros == 1 ? 0 : 1;
}

// A hole may hold 0 or less.
template <class Numbers = sequence<int>>
constexpr verdict follow_numbers(const puzzle& problem, const auto& rows, auto& path) {
    const int cols = problem.cols();
    if (saturated(std::size(rows)) != problem.rows()) return {fault::grid_of_wrong_size, -1};
    Numbers numbers;
    for (const auto& cells : rows) {
        if (saturated(std::size(cells)) != cols) return {fault::grid_of_wrong_size, -1};
        for (const auto cell : cells) numbers.push_back(as_int(cell));
    }
    const int base = first_number(problem, numbers);
    while (path.count < problem.length()) path.push_back({-1, -1});
    for (int cell = 0; cell < numbers.count; ++cell) {
        const square at{cell / cols, cell % cols};
        const int number = numbers.items[cell];
        if (!problem.contains(at) && number <= 0) continue;
        if (number < base) return {fault::square_never_visited, -1, at};
        if (!problem.contains(at)) return {fault::square_is_a_hole, number - base, at};
        if (number - base >= path.count) return {fault::number_out_of_range, number - base, at};
        const square earlier = exchange_for(path.items[number - base], at);
        if (earlier.row >= 0) return {fault::number_stands_twice, number - base, earlier, at};
    }
    return {};
}

template <class Tour>
constexpr verdict find_path(const puzzle& problem, const Tour& written, auto& path) {
    if constexpr (square_range<Tour>) {
        for (const square at : written) path.push_back(at);
    } else if (holds_pairs(written)) {
        path = squares_of_pairs(written);
    } else if constexpr (number_rows<Tour>) {
        return follow_numbers(problem, written, path);
    }
    return {};
}

// What search/checking.hpp and search/table_check.hpp need to know of tours.
struct checker {
    using puzzle_type = puzzle;
    using answer_type = tour<>;
    using fault = detail::fault;

    template <square_range Squares>
    using check = tour_check<Squares>;

    static constexpr puzzle puzzle_from(const puzzle& problem) { return problem; }

    template <class Tour>
    static constexpr puzzle implied_puzzle(const Tour& written) {
        static_assert(
            requires { Tour::rows_extent; },
            "constboard: a list of squares does not say what its board is: write require_valid<puzzle, squares>");
        return written.empty() ? puzzle{} : board_of(written);
    }

    // A grid's own sides, or the smallest board that holds some pairs.
    template <foreign_tour Tour>
    static constexpr puzzle implied_puzzle(const Tour& written) {
        square corner;
        if (holds_pairs(written)) {
            for (const square at : squares_of_pairs(written))
                corner = {greater(corner.row, at.row), greater(corner.col, at.col)};
        } else if constexpr (number_rows<Tour>) {
            if (std::size(written) != 0)
                corner = {saturated(std::size(written)) - 1,
                          greater(saturated(std::size(*std::begin(written))) - 1, 0)};
        }
        const bool is_a_board = (corner.row + std::int64_t{1}) * (corner.col + std::int64_t{1}) <= puzzle::largest_area;
        return is_a_board ? puzzle(corner.row + 1, corner.col + 1) : puzzle();
    }

    // A template, so that the search is compiled only for those who use it.
    template <class Answer = answer_type>
    static constexpr auto answers(const puzzle& problem) {
        return start_enumerator<every_solution, Answer, true>(problem);
    }

    static constexpr std::uint64_t answers_at_least(const puzzle& problem) { return solutions_at_least(problem); }

    template <class Answer = answer_type>
    static constexpr Answer answer_of(const puzzle& problem, const auto& key) {
        Answer path(problem);
        int step = 0;
        for (const int cell : key) path.cells.items[step++] = static_cast<typename Answer::stored_type>(cell);
        return path;
    }

    // A cycle is one answer wherever it begins and whichever way it runs, so it is put in normal form.
    template <class Cells = sequence<int>, class Squares = sequence<square>>
    static constexpr Cells key(const puzzle& problem, const auto& written) {
        Squares path;
        static_cast<void>(find_path(problem, written, path));
        const bool is_cycle = may_run_either_way(problem);
        int first = 0;
        for (const square anchor = anchor_of(problem); is_cycle && path.items[first] != anchor;) ++first;
        Cells cells;
        while (cells.count != path.count) cells.push_back(cell_of(problem, path.items[first++ % path.count]));
        for (orientation turn(cells.count, is_cycle, is_cycle && is_given(problem.last)); !turn.done();)
            turn.step(cells.items);
        return cells;
    }
};

template <auto Puzzle, const auto& Table>
using completeness =
    completeness_check<checker, as_puzzle<Puzzle>, Table, fixed_list<every_solution, as_puzzle<Puzzle>, limits{}>>;

}  // namespace detail

// A numbered grid, or (row, column) pairs.
template <detail::foreign_tour Tour, class Squares = sequence<square>>
constexpr verdict verify(const puzzle& problem, const Tour& written) {
    Squares path;
    const verdict found = detail::find_path(problem, written, path);
    return found ? knights::verify(problem, path) : found;
}

constexpr verdict verify(const detail::foreign_tour auto& written) {
    return knights::verify(detail::checker::implied_puzzle(written), written);
}

// True, or a compile error that says what is wrong. It takes what `verify` takes. The answer may
// also be in a result or a std::optional, or come from a function.
template <detail::argument... Arguments>
inline constexpr auto require_valid =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

// The same by address, which keeps a large answer out of the error.
template <detail::argument... Arguments>
inline constexpr auto require_valid_at =
    detail::passed{}.operator decltype(detail::report<detail::validity_check<detail::checker, Arguments...>>())();

// Any range of what `verify` takes: each valid, none twice, none missing, in any order.
constexpr table_verdict<tour<>> verify_all(const puzzle& problem, auto&& tours) {
    return detail::verify_table<detail::checker>(problem, tours);
}

// The same for static_assert, with an error that names the row at fault or a tour that is missing.
template <auto Puzzle, const auto& Table>
inline constexpr auto require_complete =
    detail::passed{}.operator decltype(detail::report<detail::completeness<Puzzle, Table>>())();

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
