// Min-conflicts: put all N queens on the board, then repair it. The queens are placed greedily, each to a safe square
// if a few tries find one. That leaves only a handful of conflicts however large the board, so the whole search takes
// linear time. When the repairs stop making progress it restarts.
//
// It proves nothing: on a puzzle without a solution it runs out of work, and gives up.
#pragma once

#include "../../support/random.hpp"
#include "conflicts.hpp"

namespace constboard::queens {

enum class repair : std::uint8_t {
    swap,  // an attacked queen trades columns with another
    move,  // the classic step: the most attacked queen goes to the least attacked square of her row
};

constexpr void print_to(auto& out, repair value) { out.append_name(value, "swap move"); }

namespace detail {

// Every row has a column at all times, but its queen counts only once she has been placed.
template <class Placement>
class min_conflicts_search : public solver<Placement> {
public:
    constexpr min_conflicts_search(const puzzle& problem, std::uint64_t seed, repair how)
        : solver<Placement>(Placement(problem)), rules_(problem), random_(seed), how_(how) {
        if (problem.is_toroidal() || problem.has_regions())
            this->give_up("min_conflicts cannot honour a torus or regions");
        if (const char* reason = infeasibility(problem)) this->refute(reason);
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        work used = 1;
        for (; now_.cleared < size_ && used < work_per_step; used += 2) clear(now_.cleared++, observe);
        for (; now_.placed < rules_.free_queens && used < work_per_step; ++now_.placed)
            used += place_greedily(now_.placed, observe);
        if (used < work_per_step) used = repair_some(used, observe);
        return rules_.problem.leaps ? 2 * used : used;  // for `penalty`
    }

private:
    // How far the search has come since it last began.
    struct attempt {
        int cleared = 0;  // rows
        int placed = 0;   // of the queens that may move
        std::int64_t fewest_conflicts = INT64_MAX;
        int rounds = 0;  // of repairs, since there were that few
        int next = 0;    // of the queens or squares that a round goes through
        int last_moved = -1;
    };

    static constexpr work work_per_step = 1024;
    static constexpr int most_tries = 128;

    // Leaves only a given queen standing.
    constexpr void clear(int row, auto observe) {
        const int col = rules_.first_column(row);
        if (has_restarted_) lines_.remove(row, column_of(row));
        this->answer_.columns.items[row] = static_cast<typename Placement::stored_type>(col);
        if (!rules_.is_given(row)) return;
        lines_.add(row, col);
        tell(observe, event_kind::placed, {row, col});
    }

    // A shuffle: each queen takes her column from one of the rows that are still waiting, which gets hers. She
    // tries consecutive rows from a random one, since they tend to be in the cache together.
    constexpr work place_greedily(int queen, auto observe) {
        const int free_queens = rules_.free_queens;
        const int row = rules_.row_of(queen);
        int candidate = queen + random_.below(free_queens - queen);
        work used = 4;
        for (int tries = lesser(most_tries, free_queens - queen); tries != 0; --tries, used += 2) {
            const int col = column_of(rules_.row_of(candidate));
            if (lines_.on_diagonals_through(row, col) + penalty(row, col) == 0) break;
            if (++candidate == free_queens) candidate = queen;
        }
        const int donor = rules_.row_of(candidate);
        const int col = column_of(donor);
        this->answer_.columns.items[donor] = this->answer_.columns.items[row];
        put(row, col);
        tell(observe, event_kind::placed, {row, col});
        return used;
    }

    constexpr work repair_some(work used, auto observe) {
        const int most_rounds = how_ == repair::swap ? 8 : 128;
        while (used < work_per_step && conflicts() != 0) {
            if (conflicts() < now_.fewest_conflicts) {
                now_.fewest_conflicts = conflicts();
                now_.rounds = 0;
            } else if (now_.rounds > most_rounds) {
                tell(observe, event_kind::restarted);
                now_ = {};
                penalties_ = 0;
                has_restarted_ = true;
                return used;
            }
            used += how_ == repair::swap ? try_swaps(observe) : work_on_move(observe);
        }
        if (conflicts() == 0) this->succeed();
        return used;
    }

    // Sosic and Gu's step: an attacked queen trades columns with another, chosen at random, if that lowers the
    // conflicts. A round visits every queen, from the bottom, where the greedy start went wrong.
    constexpr work try_swaps(auto observe) {
        const int free_queens = rules_.free_queens;
        const int row = rules_.row_of(free_queens - 1 - now_.next);
        if (++now_.next == free_queens) end_round();
        work used = 2;
        if (conflicts_of(row) == 0) return used;

        const std::int64_t before = conflicts();
        const int tries = lesser(free_queens, most_tries);
        for (int tried = 0; tried < 2 * tries; ++tried) {
            const int partner = rules_.row_of(random_.below(free_queens));
            used += 8;
            if (partner == row) continue;
            swap_columns(row, partner);
            // When no trade has helped, one that does no harm may leave the local minimum.
            if (conflicts() < before || (conflicts() == before && tried >= tries)) {
                tell(observe, event_kind::moved, {row, column_of(row)}, {row, column_of(partner)});
                tell(observe, event_kind::moved, {partner, column_of(partner)}, {partner, column_of(row)});
                break;
            }
            swap_columns(row, partner);
        }
        return used;
    }

    // Minton's step: a round looks at every queen for the most attacked, and then along her row for the least attacked
    // square. She may not move twice running, nor stay, or the search would stand still at the first local minimum.
    constexpr work work_on_move(auto observe) {
        if (now_.next < rules_.free_queens) {
            const int row = rules_.row_of(now_.next++);
            const int attackers = conflicts_of(row);
            if (attackers != 0) worst_row_.offer(row, row == now_.last_moved ? 0 : attackers, random_);
            return 2;
        }
        const int row = worst_row_.winner;
        const int from = column_of(row);
        if (const int col = now_.next++ - rules_.free_queens; col < size_) {
            if (col != from) best_column_.offer(col, -conflicts_on(row, col), random_);
            return 2;
        }
        move(row, best_column_.winner);
        if (column_of(row) != from) tell(observe, event_kind::moved, {row, column_of(row)}, {row, from});
        now_.last_moved = row;
        worst_row_ = best_column_ = {};
        end_round();
        return 4;
    }

    constexpr void end_round() {
        ++now_.rounds;
        now_.next = 0;
    }

    constexpr std::int64_t conflicts() const { return lines_.pairs + penalties_; }
    constexpr int column_of(int row) const { return static_cast<int>(this->answer_.columns.items[row]); }

    // The conflicts that a queen would have on an empty square, and those of a queen that is standing.
    constexpr int conflicts_on(int row, int col) const {
        return lines_.columns.items[col] + lines_.on_diagonals_through(row, col) + penalty(row, col);
    }
    constexpr int conflicts_of(int row) const { return conflicts_on(row, column_of(row)) - 3; }

    constexpr void put(int row, int col) {
        this->answer_.columns.items[row] = static_cast<typename Placement::stored_type>(col);
        lines_.add(row, col);
        if (has_penalties_) penalties_ += penalty(row, col);
    }

    constexpr void move(int row, int col) {
        lines_.remove(row, column_of(row));
        if (has_penalties_) penalties_ -= penalty(row, column_of(row));
        put(row, col);
    }

    constexpr void swap_columns(int row, int other_row) {
        const int col = column_of(row);
        move(row, column_of(other_row));
        move(other_row, col);
    }

    // The conflicts that lie on no line: a blocked square, and each superqueen who has been placed a knight's move
    // away. Only that move spans an area of 2.
    constexpr int penalty(int row, int col) const {
        if (!has_penalties_) return 0;
        int found = rules_.problem.blocked.size != 0 && has_bit(rules_.problem.blocked.rows[row], col) ? 1 : 0;
        for (int other = row < 2 ? 0 : row - 2; rules_.problem.leaps && other <= row + 2 && other < size_; ++other) {
            const int area = (row - other) * (col - static_cast<int>(this->answer_.columns.items[other]));
            if ((area == 2 || area == -2) &&
                (other < row || now_.placed == rules_.free_queens || rules_.is_given(other)))
                ++found;
        }
        return found;
    }

    local_constraints rules_;
    int size_ = rules_.problem.size();
    bool has_penalties_ = rules_.problem.has_superqueens() || rules_.problem.blocked.size != 0;
    line_counts<Placement::extent, std::uint8_t> lines_{size_};
    int penalties_ = 0;
    random_generator random_;
    repair how_;
    bool has_restarted_ = false;
    attempt now_;
    random_argmax<int> worst_row_;
    random_argmax<int> best_column_;
};

}  // namespace detail

// Places all queens, then moves them to reduce attacks. The quickest search for a large board, but not complete.
struct min_conflicts {
    std::uint64_t seed = 0;
    repair step = repair::swap;

    template <class Placement>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        detail::leave_to_run_time();
        return detail::min_conflicts_search<Placement>(problem, seed, step);
    }

    // Many times what a plain board needs, yet little on a tiny one, so that the compiler can give up on N = 3.
    static constexpr work default_work(const puzzle& problem) {
        const auto size = static_cast<work>(problem.size());
        const work capped = detail::lesser<work>(size, 12);
        return (400 * capped * capped * capped * capped + 10'000 * (size + 1)) * (problem.has_superqueens() ? 2 : 1);
    }

    // Four bytes for a queen, and one for each of her five lines.
    static constexpr std::uint64_t memory(const puzzle& problem) {
        return 9 * static_cast<std::uint64_t>(problem.size());
    }

    friend constexpr void print_to(auto& out, const min_conflicts& self) {
        out.append_record("min_conflicts", ".seed", self.seed, ".step", self.step);
    }
};

}  // namespace constboard::queens
