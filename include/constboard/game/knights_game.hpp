// A knight's tour, walked by hand. Only legal moves are accepted, so the position is always a sound path.
//
// Some dead ends can be seen on the board, and shown to the player. Past those it takes a search: the squares behind
// the knight are holes from now on, so the rest is a puzzle of its own.
#pragma once

#include <optional>

#include "../knights.hpp"
#include "ruling.hpp"

namespace constboard::knights {

struct legal_move {
    square to;
    int onward = 0;  // the unvisited squares one move beyond it: the number that Warnsdorff's rule goes by

    friend constexpr bool operator==(legal_move, legal_move) = default;
};

class game : public detail::game_base<game, puzzle> {
public:
    // With `.from()` the knight is on the board already. Otherwise the first move puts it on any square.
    constexpr explicit game(const puzzle& problem) : game_base(problem, problem.rows(), problem.cols()) {
        detail::require(!detail::asks_for_pattern(problem), "a game cannot ask for a symmetric or magic tour");
        if (const auto start = problem.start()) {
            detail::require(problem.contains(*start), "a game cannot start on a hole",
                            {{"row", start->row}, {"column", start->col}});
            visit(*start);
        }
    }

    [[nodiscard]] constexpr sequence<square> path() const { return path_.to_sequence(); }

    [[nodiscard]] constexpr std::optional<square> position() const {
        return path_.size() == 0 ? std::optional<square>() : std::optional<square>(path_.back());
    }

    [[nodiscard]] constexpr bool is_visited(square at) const {
        detail::require_on_board(at, problem_.rows(), problem_.cols());
        return visited_.contains(at);
    }

    [[nodiscard]] constexpr bool is_solved() const { return squares_left() == 0 && knights::verify(problem_, path()); }

    // In row-major order.
    [[nodiscard]] constexpr sequence<legal_move> legal_moves() const {
        sequence<legal_move> moves;
        const auto consider = [&](square to) {
            if (judge(to)) moves.push_back({to, exits(to)});
        };
        if (path_.size() != 0) {
            for (const square to : detail::neighbours_of(problem_, path_.back())) consider(to);
        } else {
            const int cols = problem_.cols();
            for (int cell = 0; cell < problem_.rows() * cols; ++cell) consider({cell / cols, cell % cols});
        }
        return moves;
    }

    constexpr ruling move_to(square to) {
        const ruling decided = judge(to);
        if (decided) visit(to);
        return decided;
    }

    // Takes back the last move. False if there is none.
    constexpr bool undo() {
        if (path_.size() == (problem_.start() ? 1 : 0)) return false;
        visited_.rows[path_.back().row] ^= detail::bit(path_.back().col);
        --visited_.size;
        path_.pop_back();
        return true;
    }

    // A tour that begins with the path so far, or why there is none.
    [[nodiscard]] constexpr result<tour<>> completion(limits bounds = {}) const {
        bounds = detail::within_game_limits(bounds);
        if (const detail::obstruction seen = obstruction()) return detail::impossible(seen.reason);
        if (path_.size() > 1 || (path_.size() == 1 && problem_.has_holes())) return carry_on(bounds);
        if (path_.size() == 0) return knights::solve(problem_, bounds);
        const puzzle started = problem_.from(path_[0]);
        result<tour<>> whole = knights::solve(started, bounds);
        if (whole.status() != status::impossible || detail::visible_infeasibility(started) != nullptr) return whole;
        return detail::impossible("no tour starts on that square");
    }

    // A move after which the tour can still be completed.
    [[nodiscard]] constexpr result<square> hint(limits bounds = {}) const {
        const result<tour<>> whole = completion(bounds);
        if (!whole) return outcome_of(whole);
        if (squares_left() == 0) return detail::impossible("every square has been visited");
        return result<square>((*whole)[path_.size()]);
    }

    // Plays the completion, if one is found. Each square is a move of its own for `undo`.
    constexpr result<tour<>> finish(limits bounds = {}) {
        result<tour<>> whole = completion(bounds);
        while (whole && squares_left() != 0) visit((*whole)[path_.size()]);
        return whole;
    }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr bool is_visited(detail::coordinates pair) const {
        return is_visited(detail::square_at(pair));
    }
    constexpr ruling move_to(detail::coordinates pair) { return move_to(detail::square_at(pair)); }

private:
    friend game_base;

    constexpr bool is_knight() const { return problem_.short_leg() == 1 && problem_.long_leg() == 2; }
    constexpr int squares_left() const { return problem_.length() - path_.size(); }

    constexpr int exits(square from) const {
        int count = 0;
        for (const square to : detail::neighbours_of(problem_, from)) count += visited_.contains(to) ? 0 : 1;
        return count;
    }

    constexpr ruling judge(square to) const {
        if (is_visited(to))
            return ruling(is_knight() ? "the knight has already been on that square"
                                      : "the piece has already been on that square");
        if (!problem_.contains(to)) return ruling("that square is a hole");
        if (path_.size() != 0 && !problem_.is_move(path_.back(), to))
            return ruling(is_knight() ? "that is not a knight's move" : "that is not a move of this piece");
        if (to == problem_.finish() && squares_left() > 1)
            return ruling("that square is the finish, and must come last");
        const int next = path_.size() + 1;
        for (int k = 0; k < problem_.clues.size; ++k) {
            const auto [step, at] = problem_.clues[k];
            if (at == to && step != next) return ruling("that square has another number");
            if (at != to && step == next) return ruling("the next number is on another square");
        }
        return {};
    }

    constexpr void visit(square at) {
        path_.push_back(at);
        visited_.insert(at, problem_.rows(), problem_.cols());
    }

    // The knight must be able to reach all unvisited squares, the numbered ones in time, and to leave all but the last.
    constexpr detail::obstruction obstruction() const {
        using fault = detail::obstruction;
        if (const char* reason = detail::visible_infeasibility(problem_)) return {reason};
        if (path_.size() == 0) return {};
        const square first = path_[0];
        const square head = path_.back();
        buffer<int> distances(problem_.rows() * problem_.cols());
        const sequence<square> reached = explore(distances);
        for (int k = 0; k < problem_.clues.size; ++k) {
            const auto [step, where] = problem_.clues[k];
            const int distance = distances.items[detail::cell_of(problem_, where)];
            if (step <= path_.size() ? path_[step - 1] != where : distance == 0 || path_.size() + distance > step)
                return fault{"a numbered square cannot be reached in time"}.at(where);
        }
        if (squares_left() == 0) {
            if (!problem_.is_closed() || (path_.size() > 2 && problem_.is_move(head, first))) return {};
            return fault{"no move leads from the end to the start"}.at(head).at(first);
        }
        if (exits(head) == 0)
            return fault{is_knight() ? "the knight has no move left" : "the piece has no move left"}.at(head);
        if (problem_.is_closed() && exits(first) == 0) return fault{"every way back to the start is used up"}.at(first);
        return reached.count <= squares_left() ? out_of_reach(distances) : without_a_way_out(reached);
    }

    // Goes breadth first over unvisited squares, from the knight's own. Where there is no way, the distance stays 0.
    constexpr sequence<square> explore(buffer<int>& distances) const {
        sequence<square> reached;
        reached.push_back(path_.back());
        for (std::size_t k = 0; k < reached.size(); ++k) {
            for (const square to : detail::neighbours_of(problem_, reached[k])) {
                int& distance = distances.items[detail::cell_of(problem_, to)];
                if (visited_.contains(to) || distance != 0) continue;
                distance = distances.items[detail::cell_of(problem_, reached[k])] + 1;
                reached.push_back(to);
            }
        }
        return reached;
    }

    constexpr detail::obstruction out_of_reach(const buffer<int>& distances) const {
        detail::obstruction found;
        for (int cell = 0; cell < distances.size(); ++cell) {
            const square where{cell / problem_.cols(), cell % problem_.cols()};
            if (problem_.contains(where) && !visited_.contains(where) && distances.items[cell] == 0) found.at(where);
        }
        found.reason =
            found.squares.size() > 1 ? "some squares can no longer be reached" : "a square can no longer be reached";
        return found;
    }

    // A square with one link left must come last, unless the tour is closed or ends elsewhere.
    constexpr detail::obstruction without_a_way_out(const sequence<square>& reached) const {
        detail::obstruction last{"two squares have no way out, and only one can come last"};
        for (const square where : reached) {
            const bool closes = problem_.is_closed() && path_.size() > 1 && problem_.is_move(where, path_[0]);
            const int links = exits(where) + int{problem_.is_move(where, path_.back())} + int{closes};
            if (where == path_.back() || links > 1) continue;
            if (problem_.is_closed() || where != problem_.finish().value_or(where) ||
                (exits(where) == 0 && squares_left() > 1))
                return detail::obstruction{"a square has a way in, but no way out"}.at(where);
            if (last.at(where).squares.size() == 2) return last;
        }
        return {};
    }

    // From where the knight stands. A tour that must close goes on to its first square, which is then no hole.
    constexpr puzzle rest_of_puzzle() const {
        puzzle rest = problem_.from(path_.back());
        const int behind = path_.size() - 1;
        if (behind == 0) return rest;
        const bool returns = problem_.is_closed() && !problem_.finish();
        if (returns) rest = rest.to(path_[0]);
        rest.must_close = false;
        for (int k = returns ? 1 : 0; k < behind; ++k) rest.holes.insert(path_[k], rest.rows(), rest.cols());
        rest.clues = {};
        for (int k = 0; k < problem_.clues.size; ++k) {
            if (const auto [step, at] = problem_.clues[k]; step > behind) rest.clues.insert({step - behind, at});
        }
        return rest;
    }

    // The player never sees the puzzle that is left, so its reason for having no tour is not passed on.
    //
    // No one method suits every position. link_pruning decides any in the end, but may be slow on a large board;
    // loop_merging sees at once when a region is short of one colour; Euler's method is quick to find a way on. So the
    // three take turns, each time with a larger share of the work.
    constexpr result<tour<>> carry_on(limits bounds) const {
        constexpr work first_share = 4000;
        constexpr work growth = 4;
        constexpr work methods = 3;
        detail::leave_to_run_time();
        if (const char* reason = detail::visible_infeasibility(problem_.from(path_[0])))
            return detail::impossible(reason);
        const puzzle rest = rest_of_puzzle();
        result<tour<>> way_on;
        work share = first_share / growth;
        for (work left = bounds.work / methods; left != 0 && way_on.status() == status::gave_up; left -= share) {
            share = share > left / growth ? left : share * growth;
            const detail::or_else<link_pruning, detail::or_else<loop_merging, euler>> turns{
                {}, {{.seed = share}, {.seed = share}, share}, share};
            way_on = knights::solve(rest, turns, {methods * share, bounds.memory});
        }
        if (way_on.status() == status::gave_up)
            return detail::gave_up("the position was not decided within its work limit; limits::work raises it");
        if (!way_on) {
            return detail::impossible(
                problem_.has_clues()   ? "no way on visits all the other squares and keeps to the numbers"
                : problem_.is_closed() ? "no way on visits all the other squares and returns to the start"
                : problem_.finish()    ? "no way on visits all the other squares and ends at the finish"
                                       : "no way on visits all the other squares");
        }
        sequence<square> whole = path();
        for (int step = 1; step <= squares_left(); ++step) whole.push_back((*way_on)[step]);
        return result<tour<>>(tour<>(problem_, whole));
    }

    detail::move_list<square> path_;
    detail::square_set visited_;
};

}  // namespace constboard::knights
