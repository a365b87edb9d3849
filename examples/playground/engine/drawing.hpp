// Putting a puzzle and its pieces in a scene, with any faults marked.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include <constboard/svg.hpp>

#include "scene.hpp"

namespace playground {

using squares_view = std::span<const square>;

struct leaper {
    const char* name;
    int short_leg;
    int long_leg;
};

inline constexpr std::array<leaper, 5> leapers{
    {{"knight", 1, 2}, {"zebra", 2, 3}, {"giraffe", 1, 4}, {"camel", 1, 3}, {"wazir", 0, 1}}};

inline const char* name_of_piece(const knights::puzzle& problem) {
    for (const auto& [name, short_leg, long_leg] : leapers) {
        if (short_leg == problem.short_leg() && long_leg == problem.long_leg()) return name;
    }
    return "leaper";
}

// A pasted puzzle may have more regions than there are colours. Their borders still tell them apart.
inline queens::named_colour colour_of(int region) {
    return queens::region_colours[static_cast<std::size_t>(region) % std::size(queens::region_colours)];
}

// Returns the number of pairs that attack each other.
inline int show(scene& shown, const queens::puzzle& problem, squares_view placed) {
    for (const square at : shown.board.squares()) {
        if (problem.is_blocked(at)) shown.mark(at, "hole", "blocked");
        if (!problem.has_regions()) continue;
        const int region = problem.region_of(at);
        shown.mark(at, "region", std::string(colour_of(region).name));
        shown.at(at).colour = colour_of(region).code;
        if (at.row != 0 && problem.region_of({at.row - 1, at.col}) != region) shown.mark(at, "top-edge");
        if (at.col != 0 && problem.region_of({at.row, at.col - 1}) != region) shown.mark(at, "left-edge");
    }
    constexpr int most_lines = 200;
    int pairs = 0;
    for (const square at : placed) {
        shown.put(at, "queen");
        bool is_attacked = false;
        for (const square other : placed) {
            if (!problem.attacks(at, other)) continue;
            is_attacked = true;
            if (at < other && ++pairs <= most_lines) shown.draw(at, other, "attack");
        }
        if (is_attacked) shown.mark(at, "fault", "attacked");
    }
    return pairs;
}

// A move across a joined edge is two lines: one leaves the board, and one comes in on the other side.
inline void draw_move(scene& shown, const knights::puzzle& problem, square from, square to, const char* css_class,
                      std::string_view colour = "") {
    const knights::puzzle flat =
        knights::puzzle{problem.rows(), problem.cols()}.leaper(problem.short_leg(), problem.long_leg());
    if (!problem.is_move(from, to) || flat.is_move(from, to)) return shown.draw(from, to, css_class, colour);
    const bool joins_rows = problem.wrapping() != knights::wrap::cols;
    const bool joins_cols = problem.wrapping() != knights::wrap::rows;
    const auto lands = [](int miss, int side, bool is_joined) { return (is_joined ? miss % side : miss) == 0; };
    const int one = problem.short_leg();
    const int other = problem.long_leg();
    for (const square legs : {square{one, other}, {other, one}}) {
        for (const square sign : {square{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
            const square beyond{from.row + sign.row * legs.row, from.col + sign.col * legs.col};
            if (!lands(beyond.row - to.row, problem.rows(), joins_rows)) continue;
            if (!lands(beyond.col - to.col, problem.cols(), joins_cols)) continue;
            shown.draw(from, beyond, css_class, colour);
            return shown.draw({to.row + from.row - beyond.row, to.col + from.col - beyond.col}, to, css_class, colour);
        }
    }
}

// The steps are numbered from 1, unless they have numbers of their own.
inline void show(scene& shown, const knights::puzzle& problem, squares_view path, std::span<const int> numbers = {}) {
    shown.call_the_knight(name_of_piece(problem));
    for (const square at : shown.board.squares()) {
        if (!problem.contains(at)) shown.mark(at, "hole", "hole");
        if (const int step = problem.step_at(at); step != 0) {
            shown.at(at).text = std::to_string(step);
            shown.mark(at, "given", "given number " + std::to_string(step));
        }
    }
    const int length = std::max(problem.length(), static_cast<int>(path.size()));
    const auto shade_of = [length](std::size_t k) { return knights::step_colour(static_cast<int>(k), length); };
    for (std::size_t k = 0; k < path.size(); ++k) {
        const std::string number = numbers.empty() ? std::to_string(k + 1) : std::to_string(numbers[k]);
        if (shown.at(path[k]).marks.find("visited") != std::string::npos) shown.mark(path[k], "fault", "visited again");
        shown.at(path[k]).text = number;
        shown.at(path[k]).colour = shade_of(k);
        shown.mark(path[k], "visited", "step " + number);
        if (k == 0) continue;
        const bool is_move = problem.is_move(path[k - 1], path[k]);
        draw_move(shown, problem, path[k - 1], path[k], is_move ? "link" : "wrong", shade_of(k));
        if (!is_move) shown.mark(path[k], "fault", "reached by a wrong move");
    }
    if (!path.empty() && numbers.empty()) shown.put(path.back(), "knight");
    if (problem.is_closed() && knights::verify(problem, path))
        draw_move(shown, problem, path.back(), path.front(), "closing", shade_of(path.size() - 1));
}

}  // namespace playground
