// N queens, placed by hand. Only safe moves are accepted, so the position is always a puzzle with some queens given,
// and to ask whether it can be completed is to solve that puzzle.
#pragma once

#include "../queens.hpp"
#include "ruling.hpp"

namespace constboard::queens {

class game : public detail::game_base<game, puzzle, placement<>> {
public:
    // The puzzle's given queens are on the board from the start, and stay there.
    constexpr explicit game(const puzzle& problem) : game_base(problem, problem.size(), problem.size()) {
        for (const square at : detail::squares_where(rows_, cols_, [&](square any) { return problem.is_given(any); }))
            toggle({at, order_.count});
    }

    // The queens on the board, in the order in which they came.
    [[nodiscard]] constexpr sequence<square> placed() const { return detail::sequence_of(order_); }

    [[nodiscard]] constexpr bool has_queen(square at) const { return is_taken(at); }
    [[nodiscard]] constexpr bool is_safe(square at) const { return static_cast<bool>(judge(at)); }

    [[nodiscard]] constexpr bool is_solved() const {
        return taken_.size == rows_ && detail::infeasibility(problem_) == nullptr;
    }

    // The earliest queen that attacks a square.
    [[nodiscard]] constexpr std::optional<square> attacker_of(square at) const {
        detail::require_on_board(at, rows_, cols_);
        for (const square queen : order_) {
            if (detail::attack_between(problem_, queen, at) != detail::fault::none) return queen;
        }
        return std::nullopt;
    }

    // Where a queen may be placed, in row-major order.
    [[nodiscard]] constexpr sequence<square> safe_squares() const {
        detail::attack_map attacked;
        for (const auto [row, col] : order_) attacked.add(problem_, row, col);
        return detail::squares_where(rows_, cols_, [&](square at) {
            const bool is_out = taken_.rows[at.row] != 0 || detail::has_bit(attacked.in_row(at.row), at.col);
            return !is_out && (problem_.has_standard_rules() ? !problem_.is_blocked(at) : is_safe(at));
        });
    }

    constexpr ruling place(square at) { return take_if_allowed(at); }

    constexpr ruling remove(square at) {
        if (!has_queen(at)) return ruling("there is no queen on that square");
        if (problem_.is_given(at)) return ruling("a given queen cannot be removed");
        play(at);
        return {};
    }

    // Those that take a square also take `{row, col}` of any integer types.
    [[nodiscard]] constexpr bool has_queen(detail::coordinates pair) const { return is_taken(detail::square_at(pair)); }
    [[nodiscard]] constexpr bool is_safe(detail::coordinates pair) const { return is_safe(detail::square_at(pair)); }
    [[nodiscard]] constexpr auto attacker_of(detail::coordinates pair) const {
        return attacker_of(detail::square_at(pair));
    }
    constexpr ruling place(detail::coordinates pair) { return place(detail::square_at(pair)); }
    constexpr ruling remove(detail::coordinates pair) { return remove(detail::square_at(pair)); }

private:
    friend game_base;

    // A row, column or region that has neither a queen nor room for one.
    constexpr std::optional<dead_end> visible_dead_end() const {
        if (const char* reason = detail::infeasibility(problem_)) return dead_end{reason};
        constexpr const char* reasons[] = {"an empty row has no safe square", "an empty column has no safe square",
                                           "an empty region has no safe square"};
        sequence<square> usable = safe_squares();
        for (const square queen : order_) usable.push_back(queen);
        for (int kind = 0; kind < (problem_.has_regions() ? 3 : 2); ++kind) {
            const auto unit_of = [&](square at) { return detail::unit_at(problem_, kind, at.row, at.col); };
            detail::mask lacking = detail::first_bits(rows_);
            for (const square at : usable) lacking &= ~detail::bit(unit_of(at));
            const auto is_in_first = [&](square at) { return unit_of(at) == detail::lowest_index(lacking); };
            if (lacking != 0)
                return detail::dead_end_at(reasons[kind], detail::squares_where(rows_, cols_, is_in_first));
        }
        return std::nullopt;
    }

    constexpr result<placement<>> search(limits bounds) const {
        puzzle position = problem_;
        position.given = taken_;
        result<placement<>> whole = queens::solve(position, bounds);
        if (whole.status() != status::impossible || position == problem_) return whole;
        return detail::impossible("every empty row has a safe square, but no choice of them fits all the other queens");
    }

    constexpr result<square> next_move(const placement<>& whole) const {
        for (int row = 0; row < rows_; ++row) {
            if (taken_.rows[row] == 0) return result<square>(square{row, whole[row]});
        }
        return detail::impossible("every queen has been placed");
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
};

}  // namespace constboard::queens
