// Pictures of boards, tours and graphs, as SVG text. All of it is constexpr.
#pragma once

#include <algorithm>

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "graphs.hpp"
#include "knights.hpp"
#include "queens.hpp"
#include "queens/types/position.hpp"
#include "svg/canvas.hpp"

// A board of queens, with a red line for each attack.
// A queen sees only as far as the next one, so each row, column, diagonal and region remembers the last queen met on
// it. That finds every attack in one pass, and draws only a few lines a queen. A line that a queen could not slide
// along is dashed.
namespace constboard::queens {

// A colour as a player would call it, and as CSS writes it.
struct named_colour {
    std::string_view name;
    std::string_view code;
};

// The colours of the first twelve regions, for a game that is to match its pictures.
inline constexpr named_colour region_colours[] = {{"red", "#f59f96"},   {"blue", "#a9d4f5"},   {"yellow", "#f7e68f"},
                                                  {"green", "#a8e0a0"}, {"purple", "#cfb0f0"}, {"orange", "#fbc07a"},
                                                  {"grey", "#dcdcdc"},  {"teal", "#7fd6cc"},   {"pink", "#fac0e4"},
                                                  {"brown", "#c2a888"}, {"indigo", "#92a0ec"}, {"olive", "#bfca62"}};

namespace detail {

// A shape, not a character, so that it does not depend on the reader's fonts.
inline constexpr std::string_view queen_shape =
    "<defs><g id='queen'><path d='M11 28 7 13l7.5 8L15 9l5 11 5-11 .5 12L33 13l-4 15zM10.5 30h19v4h-19z'/>"
    "<circle cx='7' cy='12' r='2.3'/><circle cx='15' cy='8' r='2.3'/><circle cx='25' cy='8' r='2.3'/>"
    "<circle cx='33' cy='12' r='2.3'/></g></defs>\n";

// Regions past the named colours get hues that are about a golden angle apart.
constexpr void draw_regions(canvas& picture, const puzzle& problem) {
    const int size = problem.size();
    const auto trace_where = [&](std::string_view shape, auto is_wanted) {
        for (const square at : squares_where(size, size, is_wanted))
            picture.add('M', at.col * canvas::unit, ' ', at.row * canvas::unit, shape);
    };
    for (int region = 0; region < size; ++region) {
        picture.add("<path class='region' stroke='", colour::hole, "' stroke-width='.5' fill='");
        if (region < std::ssize(region_colours)) {
            picture.add(region_colours[region].code, "' d='");
        } else {
            picture.add("hsl(", region * 139 % 360, ",60%,", 62 + region % 3 * 12, "%)' d='");
        }
        trace_where(canvas::tile,
                    [&](square at) { return problem.region_of(at) == region && !problem.is_blocked(at); });
        picture.end_path();
    }
    const auto differ = [&](square one, square other) { return problem.region_of(one) != problem.region_of(other); };
    picture.begin_path("border", colour::ink, 3);
    picture.add("M0 0H", size * canvas::unit, 'V', size * canvas::unit, "H0z");
    trace_where("h40", [&](square at) { return at.row != 0 && differ(at, {at.row - 1, at.col}); });
    trace_where("v40", [&](square at) { return at.col != 0 && differ(at, {at.row, at.col - 1}); });
    picture.end_path();
}

// Returns, for each queen, whether it is attacked.
constexpr buffer<bool> draw_attacks(canvas& picture, const position& board, const puzzle& problem) {
    const int size = board.size();
    const auto count = static_cast<int>(board.squares().size());
    const square* queens = board.squares().data();
    buffer<bool> attacked(count);
    const auto draw = [&](int one, int other) {
        const bool slides = attacks(queens[one], queens[other]);
        picture.line(queens[one], queens[other], "attack", colour::alarm, greater(3, picture.units_for(2)), !slides);
        attacked.items[one] = attacked.items[other] = true;
    };
    const int diagonals = problem.is_toroidal() ? size : 2 * size;
    buffer<int> last_on_line(6 * size);  // a queen's index, plus one
    for (int index = 0; index < count; ++index) {
        const auto [row, col] = queens[index];
        const int rising = problem.has_regions() ? problem.region_of({row, col}) : (row + col) % diagonals;
        for (const int line : {row, size + col, 2 * size + rising, 4 * size + (size + row - col) % diagonals}) {
            const int other = exchange_for(last_on_line.items[line], index + 1) - 1;
            if (other >= 0 && (line < 4 * size || !problem.has_regions())) draw(other, index);
        }
        if (problem.has_standard_rules()) continue;
        for (const square leap : {square{1, -2}, {1, -1}, {1, 1}, {1, 2}, {2, -1}, {2, 1}}) {
            square at{row + leap.row, col + leap.col};
            if (problem.is_toroidal()) at = {at.row % size, (at.col + 2 * size) % size};
            const square* found = std::lower_bound(queens, queens + count, at);
            if (found == queens + count || *found != at) continue;
            const fault attack = attack_between(problem, queens[index], at);
            if (attack == fault::queens_touch || attack == fault::queens_a_knights_move_apart)
                draw(index, static_cast<int>(found - queens));
        }
    }
    return attacked;
}

constexpr void draw_queens(canvas& picture, const position& board, const puzzle& problem) {
    const buffer<bool> attacked = draw_attacks(picture, board, problem);
    picture.add(queen_shape);
    int index = 0;
    for (const square at : board.squares()) {
        const bool is_wrong = attacked.items[index++] || problem.is_blocked(at);
        const std::string_view paint = is_wrong ? colour::alarm : problem.is_given(at) ? colour::accent : colour::ink;
        picture.add("<use href='#queen' x='", at.col * canvas::unit, "' y='", at.row * canvas::unit, "' fill='", paint,
                    "'/>\n");
    }
}

}  // namespace detail

// A placement, a position or any range of columns, by the puzzle's rules: with its regions and blocked squares, and its
// given queens in blue.
template <detail::board Board>
constexpr owned_text to_svg(const puzzle& problem, const Board& board, const svg_options& options = {}) {
    detail::require(problem.size() == detail::saturated(board.size()), "the puzzle and the board are not of one size",
                    {{"puzzle", problem.size()}, {"board", board.size()}});
    detail::canvas picture(problem.size(), problem.size(), options, problem.blocked);
    if (problem.has_regions()) detail::draw_regions(picture, problem);
    detail::draw_queens(picture, position(problem.size(), detail::squares_of(board)), problem);
    return picture.finish();
}

// The same, by the plain rules.
template <detail::board Board>
constexpr owned_text to_svg(const Board& board, const svg_options& options = {}) {
    return queens::to_svg(puzzle(board.size()), board, options);
}

// The puzzle alone.
constexpr owned_text to_svg(const puzzle& problem, const svg_options& options = {}) {
    const int size = problem.size();
    return queens::to_svg(problem, position(size, detail::squares_in(problem.given, size, size)), options);
}

}  // namespace constboard::queens

// A tour as a path, and the graph of all the moves of a board.
// A path changes colour as it goes. On a large board, where no numbers fit, that is what shows its order.
namespace constboard::knights {

// The colour of a step, counted from 0, in a tour of that length: a CSS code, for a game that is to match its pictures.
constexpr std::string_view step_colour(int step, int length) {
    constexpr const char* shades[] = {"#1a7f4b", "#0f7d68", "#0b7885", "#136d9c", "#1d5fa8", "#3d51ad",
                                      "#5a44a8", "#74399c", "#8b308a", "#9c2f6f", "#a63a4e", "#a8501f"};
    detail::require(step >= 0 && step < length, "the step is not in the tour", {{"step", step}, {"length", length}});
    return shades[std::int64_t{step} * std::ssize(shades) / length];
}

namespace detail {

// Goes on from one square to the next. A move over joined edges leaves the board on one side and enters on the other.
constexpr void draw_move(canvas& picture, const auto& board, square from, square to) {
    const int rows = board.rows();
    const int cols = board.cols();
    const movement flat{lesser(board.moves.short_leg, canvas::largest_side),
                        lesser(board.moves.long_leg, canvas::largest_side)};
    const bool may_wrap = board.moves.edges != wrap::none && !flat.links(from, to, rows, cols);
    for (int move = 0; may_wrap && move < move_count; ++move) {
        if (board.moves.after(from, move, rows, cols) != to) continue;
        picture.line_to(flat.after(from, move, rows, cols));
        picture.move_to(flat.after(to, move_count - 1 - move, rows, cols));
        break;
    }
    picture.line_to(to);
}

// One SVG path for each shade, or several, since some XML parsers limit the length of an attribute.
constexpr void draw_path(canvas& picture, const auto& path, auto shade_of) {
    constexpr int most_steps = 10'000;
    const int width = picture.is_labelled() ? 2 : greater(3, picture.units_for(3) / 2);
    const int length = saturated(path.size());
    for (int step = 1; step < length;) {
        const std::string_view shade = shade_of(step);
        picture.begin_path("tour", shade, width);
        picture.move_to(path[step - 1]);
        const int end = lesser(length, step + most_steps);
        for (; step < end && shade_of(step) == shade; ++step) draw_move(picture, path, path[step - 1], path[step]);
        picture.end_path();
    }
    if (path.is_closed()) {
        picture.begin_path("closing", shade_of(length - 1), width, true);
        picture.move_to(path.back());
        draw_move(picture, path, path.back(), path.front());
        picture.end_path();
    }
    for (int step = 1; step < length; ++step) {
        if (path.is_move(path[step - 1], path[step])) continue;
        picture.line(path[step - 1], path[step], "wrong", colour::alarm, 2 * width + 1);
    }
}

// A path that is not finished has the colours that its steps will keep.
constexpr owned_text drawn(const auto& path, const puzzle& problem, const svg_options& options) {
    canvas picture(path.rows(), path.cols(), options, problem.holes);
    for (int k = 0; k < problem.clues.size; ++k) picture.disc(problem.clues[k].at, 15, colour::ink);
    const int length = saturated(path.size());
    const auto shade_of = [whole = greater(length, problem.length())](int step) { return step_colour(step, whole); };
    picture.within_board([&] { draw_path(picture, path, shade_of); });
    if (picture.is_labelled()) {
        for (int step = 0; step < length; ++step) picture.badge(path[step], step + 1, shade_of(step));
    } else if (length != 0) {
        const int radius = greater(7, picture.units_for(5));
        picture.disc(path.back(), radius, shade_of(length - 1));
        picture.disc(path.front(), radius, colour::start);
    }
    return picture.finish();
}

// One SVG path for each row. A link is drawn from the earlier of its squares.
constexpr void draw_links(canvas& picture, const puzzle& problem) {
    for (int row = 0; row < problem.rows(); ++row) {
        picture.begin_path("moves", colour::accent, 1);
        for (square from{row, 0}; from.col < problem.cols(); ++from.col) {
            for (const square to : neighbours_of(problem, from)) {
                if (to < from) continue;
                picture.move_to(from);
                draw_move(picture, problem, from, to);
            }
        }
        picture.end_path();
    }
}

}  // namespace detail

// From green to brown, with the closing move dashed, and any step that is not a move in red.
template <int Rows, int Cols, int Length, class Piece>
constexpr owned_text to_svg(const tour<Rows, Cols, Length, Piece>& path, const svg_options& options = {}) {
    return detail::drawn(path, {}, options);
}

// The same, with the puzzle's holes, and a ring round its numbered squares.
template <int Rows, int Cols, int Length, class Piece>
constexpr owned_text to_svg(const puzzle& problem, const tour<Rows, Cols, Length, Piece>& path,
                            const svg_options& options = {}) {
    detail::require(problem.rows() == path.rows() && problem.cols() == path.cols(),
                    "the puzzle and the tour are not on one board", {{"rows", path.rows()}, {"columns", path.cols()}});
    return detail::drawn(path, problem, options);
}

// The puzzle alone: its holes, its ends and its numbered squares.
template <std::same_as<puzzle> Puzzle>
constexpr owned_text to_svg(const Puzzle& problem, const svg_options& options = {}) {
    detail::canvas picture(problem.rows(), problem.cols(), options, problem.holes);
    if (const auto start = problem.start()) picture.badge(*start, 1, detail::colour::start);
    if (const auto finish = problem.finish()) picture.badge(*finish, problem.length(), detail::colour::ink);
    for (int k = 0; k < problem.clues.size; ++k)
        picture.badge(problem.clues[k].at, problem.clues[k].step, detail::colour::ink);
    return picture.finish();
}

// Every move of the board, and on each square the number of moves from it.
constexpr owned_text move_graph_svg(const puzzle& problem, const svg_options& options = {}) {
    detail::canvas picture(problem.rows(), problem.cols(), options, problem.holes);
    picture.within_board([&] { detail::draw_links(picture, problem); });
    for (int cell = 0; picture.is_labelled() && cell < problem.rows() * problem.cols(); ++cell) {
        const square at{cell / problem.cols(), cell % problem.cols()};
        if (problem.contains(at))
            picture.badge(at, detail::saturated(detail::neighbours_of(problem, at).size()), detail::colour::ink);
    }
    return picture.finish();
}

}  // namespace constboard::knights

// A graph has no geometry, so its vertices stand on a circle. Given a path they stand in its order, and it is the rim.
namespace constboard::graphs {
namespace detail {

// Clockwise from the top. The series is that of cos + i sin, since <cmath> is not constexpr.
constexpr canvas::point on_circle(int place, int places, int middle, int radius) {
    const double angle = 6.283185307179586 * place / places;
    double cos_and_sin[2]{};
    double term = radius;
    for (int power = 0; power < 32; term *= angle / ++power) cos_and_sin[power % 2] += power % 4 < 2 ? term : -term;
    return {middle + static_cast<int>(cos_and_sin[1] * 0.999999), middle - static_cast<int>(cos_and_sin[0] * 0.999999)};
}

}  // namespace detail

// The graph, with a path through it. Its vertices are numbered as they were in the text, if it was read from one.
template <std::convertible_to<detail::puzzle_view> Puzzle, detail::vertex_range Vertices>
constexpr owned_text to_svg(const Puzzle& graph, const Vertices& steps, const svg_options& options = {}) {
    using namespace detail;
    const puzzle_view& problem = graph;
    int first_vertex = 0;
    if constexpr (requires { graph.first_vertex; }) first_vertex = graph.first_vertex;

    // The vertices that the path leaves out come after it.
    buffer<int> places(problem.size);  // plus one
    int placed = 0;
    const auto place = [&](int vertex) {
        require(vertex >= 0 && vertex < problem.size, "the vertex is not in the graph", {{"vertex", vertex}});
        if (places.items[vertex] == 0) places.items[vertex] = ++placed;
    };
    for (const auto step : steps) place(saturated(step));
    for (int vertex = 0; vertex < problem.size; ++vertex) place(vertex);
    const int side = lesser(greater(problem.size / 4 + 2, 6), 125);  // in squares
    canvas picture(side, side, options);
    const int middle = side * canvas::unit / 2;
    const auto at = [&](int vertex) { return on_circle(places.items[vertex] - 1, problem.size, middle, middle - 14); };

    const int thin = picture.units_for(1);
    const int thick = 3 * thin;
    for (const auto [one, other] : problem.edges) picture.line(at(one), at(other), "edge", colour::edge, thin);
    const int first = std::size(steps) == 0 ? -1 : saturated(*std::begin(steps));
    int last = -1;
    for (const auto step : steps) {
        const int from = exchange_for(last, saturated(step));
        if (from < 0) continue;
        const bool is_edge = problem.has_edge(from, last);
        picture.line(at(from), at(last), is_edge ? "tour" : "wrong", is_edge ? colour::accent : colour::alarm, thick);
    }
    if (std::size(steps) > 2 && problem.has_edge(last, first))
        picture.line(at(last), at(first), "closing", colour::accent, thick, true);
    for (int vertex = 0; vertex < problem.size; ++vertex) {
        const std::string_view paint = vertex == first ? colour::start : colour::ink;
        if (picture.is_labelled()) {
            picture.badge(at(vertex), vertex + first_vertex, paint);
        } else {
            picture.disc(at(vertex), 2 * thin, paint);
        }
    }
    return picture.finish();
}

// The graph alone.
template <std::convertible_to<detail::puzzle_view> Puzzle>
constexpr owned_text to_svg(const Puzzle& problem, const svg_options& options = {}) {
    return graphs::to_svg(problem, std::initializer_list<int>{}, options);
}

}  // namespace constboard::graphs
CONSTBOARD_END_INCLUDES
