// A knight's tour, walked by hand. Only legal moves are accepted, so the position is always a sound path.
//
// Some dead ends can be seen on the board, and shown to the player. Past those it takes a search: the squares behind
// the knight are holes from now on, so the rest is a puzzle of its own.
#pragma once

#include "../knights.hpp"
#include "ruling.hpp"

namespace constboard::knights {

struct legal_move {
    square to;
    int onward = 0;  // the unvisited squares one move beyond it: the number that Warnsdorff's rule goes by

    friend constexpr bool operator==(legal_move, legal_move) = default;
};

class game : public detail::game_base<game, puzzle, tour<>> {
public:
    // With `.from()` the knight is on the board already. Otherwise the first move puts it on any square.
    constexpr explicit game(const puzzle& problem) : game_base(problem, problem.rows(), problem.cols()) {
        detail::require(!detail::asks_for_pattern(problem), "a game cannot ask for a symmetric or magic tour");
        if (const auto start = problem.start()) {
            detail::require(problem.contains(*start), "a game cannot start on a hole",
                            {{"row", start->row}, {"column", start->col}});
            toggle({*start, 0});
        }
    }

    [[nodiscard]] constexpr sequence<square> path() const { return detail::sequence_of(order_); }

    [[nodiscard]] constexpr std::optional<square> position() const {
        return order_.empty() ? std::optional<square>() : std::optional<square>(order_.back());
    }

    [[nodiscard]] constexpr bool is_visited(square at) const { return is_taken(at); }
    [[nodiscard]] constexpr bool is_solved() const { return squares_left() == 0 && knights::verify(problem_, path()); }

    // In row-major order.
    [[nodiscard]] constexpr sequence<legal_move> legal_moves() const {
        sequence<legal_move> moves;
        const auto consider = [&](square to) {
            if (judge(to)) moves.push_back({to, exits(to)});
        };
        if (order_.empty()) {
            for (int cell = 0; cell < rows_ * cols_; ++cell) consider({cell / cols_, cell % cols_});
        } else {
            for (const square to : detail::neighbours_of(problem_, order_.back())) consider(to);
        }
        return moves;
    }

    constexpr ruling move_to(square to) { return take_if_allowed(to); }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr bool is_visited(detail::coordinates pair) const {
        return is_taken(detail::square_at(pair));
    }
    constexpr ruling move_to(detail::coordinates pair) { return move_to(detail::square_at(pair)); }

private:
    friend game_base;

    constexpr bool is_knight() const { return problem_.short_leg() == 1 && problem_.long_leg() == 2; }
    constexpr int steps() const { return order_.count; }
    constexpr int squares_left() const { return problem_.length() - steps(); }

    constexpr int exits(square from) const {
        int count = 0;
        for (const square to : detail::neighbours_of(problem_, from)) count += taken_.contains(to) ? 0 : 1;
        return count;
    }

    constexpr ruling judge(square to) const {
        if (is_visited(to))
            return ruling(is_knight() ? "the knight has already been on that square"
                                      : "the piece has already been on that square");
        if (!problem_.contains(to)) return ruling("that square is a hole");
        if (!order_.empty() && !problem_.is_move(order_.back(), to))
            return ruling(is_knight() ? "that is not a knight's move" : "that is not a move of this piece");
        if (to == problem_.finish() && squares_left() > 1)
            return ruling("that square is the finish, and must come last");
        const int next = steps() + 1;
        for (int k = 0; k < problem_.clues.size; ++k) {
            const auto [step, at] = problem_.clues[k];
            if (at == to && step != next) return ruling("that square has another number");
            if (at != to && step == next) return ruling("the next number is on another square");
        }
        return {};
    }

    constexpr result<square> next_move(const tour<>& whole) const {
        if (squares_left() == 0) return detail::impossible("every square has been visited");
        return result<square>(whole[steps()]);
    }

    // The knight must be able to reach all unvisited squares, the numbered ones in time, and to leave all but the last.
    constexpr std::optional<dead_end> visible_dead_end() const {
        using detail::dead_end_at;
        if (const char* reason = detail::visible_infeasibility(problem_)) return dead_end{reason};
        if (order_.empty()) return std::nullopt;
        const square first = order_.front();
        const square head = order_.back();
        buffer<int> distances(rows_ * cols_);
        const sequence<square> reached = explore(distances);
        for (int k = 0; k < problem_.clues.size; ++k) {
            const auto [step, where] = problem_.clues[k];
            const int distance = distances.items[detail::cell_of(problem_, where)];
            if (step <= steps() ? order_.items[step - 1] != where : distance == 0 || steps() + distance > step)
                return dead_end_at("a numbered square cannot be reached in time", {where});
        }
        if (squares_left() == 0) {
            if (!problem_.is_closed() || (steps() > 2 && problem_.is_move(head, first))) return std::nullopt;
            return dead_end_at("no move leads from the end to the start", {head, first});
        }
        if (exits(head) == 0)
            return dead_end_at(is_knight() ? "the knight has no move left" : "the piece has no move left", {head});
        if (problem_.is_closed() && exits(first) == 0)
            return dead_end_at("every way back to the start is used up", {first});
        if (reached.count > squares_left()) return without_a_way_out(reached);
        const sequence<square> lost = detail::squares_where(rows_, cols_, [&](square at) {
            return problem_.contains(at) && !is_visited(at) && distances.items[detail::cell_of(problem_, at)] == 0;
        });
        return dead_end_at(
            lost.count > 1 ? "some squares can no longer be reached" : "a square can no longer be reached", lost);
    }

    // Goes breadth first over unvisited squares, from the knight's own. Where there is no way, the distance stays 0.
    constexpr sequence<square> explore(buffer<int>& distances) const {
        sequence<square> reached;
        reached.push_back(order_.back());
        for (std::size_t k = 0; k < reached.size(); ++k) {
            for (const square to : detail::neighbours_of(problem_, reached[k])) {
                int& distance = distances.items[detail::cell_of(problem_, to)];
                if (taken_.contains(to) || distance != 0) continue;
                distance = distances.items[detail::cell_of(problem_, reached[k])] + 1;
                reached.push_back(to);
            }
        }
        return reached;
    }

    // A square with one link left must come last, unless the tour is closed or ends elsewhere.
    constexpr std::optional<dead_end> without_a_way_out(const sequence<square>& reached) const {
        dead_end last{"two squares have no way out, and only one can come last"};
        for (const square where : reached) {
            const bool closes = problem_.is_closed() && steps() > 1 && problem_.is_move(where, order_.front());
            const int links = exits(where) + int{problem_.is_move(where, order_.back())} + int{closes};
            if (where == order_.back() || links > 1) continue;
            if (problem_.is_closed() || where != problem_.finish().value_or(where) ||
                (exits(where) == 0 && squares_left() > 1))
                return detail::dead_end_at("a square has a way in, but no way out", {where});
            last.squares.push_back(where);
            if (last.squares.size() == 2) return last;
        }
        return std::nullopt;
    }

    // From where the knight stands. A tour that must close goes on to its first square, which is then no hole.
    constexpr puzzle rest_of_puzzle() const {
        puzzle rest = problem_.from(order_.back());
        const int behind = steps() - 1;
        if (behind == 0) return rest;
        const bool returns = problem_.is_closed() && !problem_.finish();
        if (returns) rest = rest.to(order_.front());
        rest.must_close = false;
        for (int k = returns ? 1 : 0; k < behind; ++k) rest.holes.insert(order_.items[k], rows_, cols_);
        rest.clues = {};
        for (int k = 0; k < problem_.clues.size; ++k) {
            if (const auto [step, at] = problem_.clues[k]; step > behind) rest.clues.insert({step - behind, at});
        }
        return rest;
    }

    // The player never sees the puzzle that is left, so its reason for having no tour is not passed on.
    constexpr result<tour<>> search(limits bounds) const {
        const puzzle started = order_.empty() ? problem_ : problem_.from(order_.front());
        if (order_.empty() || detail::visible_infeasibility(started) != nullptr) return knights::solve(started, bounds);
        const result<tour<>> way_on = knights::solve(rest_of_puzzle(), bounds);
        if (way_on.status() == status::gave_up) return outcome_of(way_on);
        if (!way_on) {
            return detail::impossible(
                steps() == 1           ? "no tour starts on that square"
                : problem_.has_clues() ? "no way on visits all the other squares and keeps to the numbers"
                : problem_.is_closed() ? "no way on visits all the other squares and returns to the start"
                : problem_.finish()    ? "no way on visits all the other squares and ends at the finish"
                                       : "no way on visits all the other squares");
        }
        sequence<square> whole = path();
        for (int step = 1; step <= squares_left(); ++step) whole.push_back((*way_on)[step]);
        return result<tour<>>(tour<>(problem_, whole));
    }
};

}  // namespace constboard::knights
