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

// Every row has a column at all times, but its queen counts only between `put` and `lift`.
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
        if (stage_ == stage::clearing) return clear(observe);
        return stage_ == stage::placing ? place_greedily(observe) : repair_some(observe);
    }

private:
    enum class stage : std::uint8_t { clearing, placing, repairing };

    // How far the repairs have come since the greedy start.
    struct progress {
        std::int64_t fewest_conflicts = 0;
        int rounds = 0;  // since there were that few
        int last_moved = -1;
        random_argmax<int> queen{};
        random_argmax<int> column{};
    };

    static constexpr work work_per_step = 1024;
    static constexpr int most_tries = 128;

    // Leaves only the given queens standing.
    constexpr work clear(auto observe) {
        work used = 1;
        for (; next_ < size_ && used < work_per_step; ++next_, used += 2) {
            const int col = rules_.first_column(next_);
            if (repairs_.rounds != 0) lift(next_);  // on a restart
            this->answer_.columns.items[next_] = static_cast<typename Placement::stored_type>(col);
            if (!rules_.is_given(next_)) continue;
            put(next_, col);
            tell(observe, event_kind::placed, {next_, col});
        }
        if (next_ == size_) enter(stage::placing);
        return used;
    }

    // A shuffle: each queen takes her column from one of the rows that are still waiting, which gets hers. She
    // tries consecutive rows from a random one, since they tend to be in the cache together.
    constexpr work place_greedily(auto observe) {
        const int free_queens = rules_.free_queens;
        work used = 1;
        for (; next_ < free_queens && used < work_per_step; ++next_) {
            const int row = rules_.row_of(next_);
            const int waiting = free_queens - next_;
            int candidate = next_ + random_.below(waiting);
            for (int tries = lesser(most_tries, waiting); tries != 0; --tries, used += 2) {
                const int col = column_of(rules_.row_of(candidate));
                if (lines_.on_diagonals_through(row, col) + penalty(row, col) == 0) break;
                if (++candidate == free_queens) candidate = next_;
            }
            const int donor = rules_.row_of(candidate);
            const int col = column_of(donor);
            this->answer_.columns.items[donor] = this->answer_.columns.items[row];
            put(row, col);
            tell(observe, event_kind::placed, {row, col});
            used += 4;
        }
        if (next_ == free_queens) {
            enter(stage::repairing);
            repairs_ = {conflicts()};
        }
        return used;
    }

    constexpr work repair_some(auto observe) {
        const int most_rounds = how_ == repair::swap ? 8 : 128;
        work used = 1;
        while (used < work_per_step && conflicts() != 0 && repairs_.rounds <= most_rounds) {
            used += how_ == repair::swap ? try_swaps(observe) : work_on_move(observe);
            if (conflicts() < repairs_.fewest_conflicts) repairs_ = {conflicts(), 0, repairs_.last_moved};
        }
        if (conflicts() == 0) {
            this->succeed();
        } else if (repairs_.rounds > most_rounds) {
            tell(observe, event_kind::restarted);
            enter(stage::clearing);
        }
        return used;
    }

    // Sosic and Gu's step: an attacked queen trades columns with another, chosen at random, if that lowers the
    // conflicts. A round visits every queen, from the bottom, where the greedy start went wrong.
    constexpr work try_swaps(auto observe) {
        const int free_queens = rules_.free_queens;
        const int row = rules_.row_of(free_queens - 1 - next_);
        if (++next_ == free_queens) end_round();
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
        if (next_ < rules_.free_queens) {
            const int row = rules_.row_of(next_++);
            const int attackers = conflicts_of(row);
            if (attackers != 0) repairs_.queen.offer(row, row == repairs_.last_moved ? 0 : attackers, random_);
            return 2;
        }
        const int row = repairs_.queen.winner;
        const int from = column_of(row);
        const int col = next_++ - rules_.free_queens;
        if (col < size_) {
            if (col != from) repairs_.column.offer(col, -conflicts_on(row, col), random_);
            return 2;
        }
        lift(row);
        put(row, repairs_.column.winner);
        if (column_of(row) != from) tell(observe, event_kind::moved, {row, column_of(row)}, {row, from});
        repairs_ = {repairs_.fewest_conflicts, repairs_.rounds, row};
        end_round();
        return 4;
    }

    constexpr void enter(stage next) {
        stage_ = next;
        next_ = 0;
    }

    constexpr void end_round() {
        ++repairs_.rounds;
        next_ = 0;
    }

    constexpr std::int64_t conflicts() const { return lines_.pairs() + penalties_; }
    constexpr int column_of(int row) const { return static_cast<int>(this->answer_.columns.items[row]); }

    // The conflicts that a queen would have on an empty square, and those of a queen that is standing.
    constexpr int conflicts_on(int row, int col) const {
        return lines_.in_column(col) + lines_.on_diagonals_through(row, col) + penalty(row, col);
    }
    constexpr int conflicts_of(int row) const { return conflicts_on(row, column_of(row)) - 3; }

    constexpr void put(int row, int col) {
        this->answer_.columns.items[row] = static_cast<typename Placement::stored_type>(col);
        lines_.add(row, col);
        if (has_penalties_) stand(row, true);
    }

    constexpr void lift(int row) {
        lines_.remove(row, column_of(row));
        if (has_penalties_) stand(row, false);
    }

    constexpr void swap_columns(int row, int other_row) {
        const int col = column_of(row);
        lift(row);
        lift(other_row);
        put(row, column_of(other_row));
        put(other_row, col);
    }

    // The conflicts that lie on no line: a blocked square, and superqueens a knight's move away.
    constexpr int penalty(int row, int col) const {
        if (!has_penalties_) return 0;
        int found = rules_.penalty(row, col);
        for (int other = greater(row - 2, 0); leaps_ && other < lesser(row + 3, size_); ++other) {
            const int down = distance_between(row, other);
            if (down != 0 && is_standing_.items[other] && distance_between(col, column_of(other)) == 3 - down) ++found;
        }
        return found;
    }

    constexpr void stand(int row, bool is_standing) {
        penalties_ += (is_standing ? 1 : -1) * penalty(row, column_of(row));
        if (leaps_) is_standing_.items[row] = is_standing;
    }

    local_constraints rules_;
    int size_ = rules_.problem.size();
    bool leaps_ = rules_.problem.has_superqueens();
    bool has_penalties_ = leaps_ || rules_.problem.blocked.size != 0;
    line_counts<Placement::extent, std::uint8_t> lines_{size_};
    buffer<bool, Placement::extent> is_standing_{leaps_ ? size_ : 0};
    int penalties_ = 0;
    random_generator random_;
    repair how_;
    stage stage_ = stage::clearing;
    int next_ = 0;  // of the rows, queens or squares that this stage goes through
    progress repairs_;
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
        return 400 * capped * capped * capped * capped + 10'000 * (size + 1);
    }

    // Four bytes for a queen, and one for each of her five lines. A superqueen needs one more.
    static constexpr std::uint64_t memory(const puzzle& problem) {
        return (problem.has_superqueens() ? 10 : 9) * static_cast<std::uint64_t>(problem.size());
    }

    friend constexpr void print_to(auto& out, const min_conflicts& self) {
        out.append_record("min_conflicts", ".seed", self.seed, ".step", self.step);
    }
};

}  // namespace constboard::queens
