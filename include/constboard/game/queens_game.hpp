// N queens, placed by hand. Only safe moves are accepted, so the position is always a puzzle with some queens given,
// and to ask whether it can be completed is to solve that puzzle.
#pragma once

#include <optional>

#include "../queens.hpp"
#include "ruling.hpp"

namespace constboard::queens {

class game : public detail::game_base<game, puzzle> {
public:
    // The puzzle's given queens are on the board from the start, and stay there.
    constexpr explicit game(const puzzle& problem) : game_base(problem, problem.size(), problem.size()) {
        for (int row = 0; row < side(); ++row) {
            for (detail::mask rest = problem.given.rows[row]; rest != 0; rest &= rest - 1)
                queens_.push_back({row, detail::lowest_index(rest)});
        }
    }

    // The queens on the board, in the order in which they came.
    [[nodiscard]] constexpr sequence<square> placed() const { return queens_.to_sequence(); }

    [[nodiscard]] constexpr bool has_queen(square at) const { return index_of(at) != queens_.size(); }
    [[nodiscard]] constexpr bool is_safe(square at) const { return static_cast<bool>(judge(at)); }

    [[nodiscard]] constexpr bool is_solved() const {
        return queens_.size() == side() && detail::infeasibility(problem_) == nullptr;
    }

    // The earliest queen that attacks a square.
    [[nodiscard]] constexpr std::optional<square> attacker_of(square at) const {
        detail::require_on_board(at, side(), side());
        for (int k = 0; k < queens_.size(); ++k) {
            if (detail::attack_between(problem_, queens_[k], at) != detail::fault::none) return queens_[k];
        }
        return std::nullopt;
    }

    // Where a queen may be placed, in row-major order.
    [[nodiscard]] constexpr sequence<square> safe_squares() const {
        detail::attack_map attacked;
        detail::mask taken_rows = 0;
        for (const auto [row, col] : placed()) {
            attacked.add(problem_, row, col);
            taken_rows |= detail::bit(row);
        }
        sequence<square> safe;
        for (int row = 0; row < side(); ++row) {
            if (detail::has_bit(taken_rows, row)) continue;
            detail::mask open = detail::first_bits(side()) & ~(problem_.blocked.rows[row] | attacked.in_row(row));
            for (; open != 0; open &= open - 1) {
                const square at{row, detail::lowest_index(open)};
                if (problem_.has_standard_rules() || is_safe(at)) safe.push_back(at);
            }
        }
        return safe;
    }

    constexpr ruling place(square at) {
        const ruling decided = judge(at);
        if (decided) play(at);
        return decided;
    }

    constexpr ruling remove(square at) {
        if (!has_queen(at)) return ruling("there is no queen on that square");
        if (problem_.is_given(at)) return ruling("a given queen cannot be removed");
        play(at);
        return {};
    }

    // Takes back the last placing or removal. False if there is none.
    constexpr bool undo() {
        if (history_.size() == 0) return false;
        toggle(history_.back());
        history_.pop_back();
        return true;
    }

    // A solution with every queen that is on the board, or why there is none.
    [[nodiscard]] constexpr result<placement<>> completion(limits bounds = {}) const {
        if (const detail::obstruction seen = obstruction()) return detail::impossible(seen.reason);
        puzzle position = problem_;
        for (int k = 0; k < queens_.size(); ++k) position.given.insert(queens_[k], side(), side());
        result<placement<>> whole = queens::solve(position, detail::within_game_limits(bounds));
        if (whole.status() != status::impossible || position == problem_) return whole;
        return detail::impossible("every empty row has a safe square, but no choice of them fits all the other queens");
    }

    // A square in the first empty row after which the position can still be completed.
    [[nodiscard]] constexpr result<square> hint(limits bounds = {}) const {
        const result<placement<>> whole = completion(bounds);
        if (!whole) return outcome_of(whole);
        for (int row = 0; row < side(); ++row) {
            if (const square at{row, (*whole)[row]}; !has_queen(at)) return result<square>(at);
        }
        return detail::impossible("every queen has been placed");
    }

    // Plays the completion, if one is found. Each queen is a move of its own for `undo`.
    constexpr result<placement<>> finish(limits bounds = {}) {
        result<placement<>> whole = completion(bounds);
        for (int row = 0; whole && row < side(); ++row) place({row, (*whole)[row]});
        return whole;
    }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr bool has_queen(detail::coordinates pair) const {
        return has_queen(detail::square_at(pair));
    }
    [[nodiscard]] constexpr bool is_safe(detail::coordinates pair) const { return is_safe(detail::square_at(pair)); }
    [[nodiscard]] constexpr auto attacker_of(detail::coordinates pair) const {
        return attacker_of(detail::square_at(pair));
    }
    constexpr ruling place(detail::coordinates pair) { return place(detail::square_at(pair)); }
    constexpr ruling remove(detail::coordinates pair) { return remove(detail::square_at(pair)); }

private:
    friend game_base;

    struct change {
        square at;
        int index = 0;  // in the order of placing, so that undoing a removal restores that too
    };

    constexpr int side() const { return problem_.size(); }

    constexpr int index_of(square at) const {
        detail::require_on_board(at, side(), side());
        int index = 0;
        while (index < queens_.size() && queens_[index] != at) ++index;
        return index;
    }

    // A row, column or region that has neither a queen nor room for one.
    constexpr detail::obstruction obstruction() const {
        if (const char* reason = detail::infeasibility(problem_)) return {reason};
        constexpr const char* reasons[] = {"an empty row has no safe square", "an empty column has no safe square",
                                           "an empty region has no safe square"};
        sequence<square> usable = safe_squares();
        for (int k = 0; k < queens_.size(); ++k) usable.push_back(queens_[k]);
        for (int kind = 0; kind < (problem_.has_regions() ? 3 : 2); ++kind) {
            const auto line_of = [&](square at) {
                return kind == 0 ? at.row : kind == 1 ? at.col : problem_.region_of(at);
            };
            detail::mask lacking = detail::first_bits(side());
            for (const square at : usable) lacking &= ~detail::bit(line_of(at));
            if (lacking == 0) continue;
            detail::obstruction found{reasons[kind]};
            for (int cell = 0; cell < side() * side(); ++cell) {
                const square at{cell / side(), cell % side()};
                if (line_of(at) == detail::lowest_index(lacking)) found.at(at);
            }
            return found;
        }
        return {};
    }

    constexpr ruling judge(square at) const {
        if (has_queen(at)) return ruling("a queen already stands on that square");
        if (problem_.is_blocked(at)) return ruling("that square is blocked");
        const std::optional<square> attacker = attacker_of(at);
        if (!attacker) return {};
        return ruling(refusal_for(detail::attack_between(problem_, *attacker, at)), attacker);
    }

    static constexpr const char* refusal_for(detail::fault attack) {
        switch (attack) {
            case detail::fault::queens_share_a_row: return "a queen attacks that square along its row";
            case detail::fault::queens_share_a_column: return "a queen attacks that square along its column";
            case detail::fault::queens_share_a_wrapped_diagonal:
                return "a queen attacks that square along a diagonal that wraps";
            case detail::fault::queens_a_knights_move_apart: return "a queen attacks that square by a knight's move";
            case detail::fault::queens_share_a_region: return "that square's region already has a queen";
            case detail::fault::queens_touch: return "a queen touches that square";
            default: return "a queen attacks that square along a diagonal";
        }
    }

    constexpr void play(square at) {
        history_.push_back({at, index_of(at)});
        toggle(history_.back());
    }

    constexpr void toggle(change of) { has_queen(of.at) ? queens_.erase(of.index) : queens_.insert(of.index, of.at); }

    detail::move_list<square> queens_;
    detail::move_list<change> history_;
};

}  // namespace constboard::queens
