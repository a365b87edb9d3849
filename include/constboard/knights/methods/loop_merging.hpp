// Loop merging: cover the board with small loops, then merge neighbouring loops until one is left.
//
// The sixteen squares of a 4 x 4 block fall into four loops of four, the old "squares and diamonds". What the blocks
// leave over, along two edges, round holes and at the ends of a path, is linked up by augmenting paths
// (graphs/two_factor.hpp). If some loops then cannot be merged (graphs/cycle_cover.hpp), they are broken up, linked in
// another way, and tried again.
#pragma once

#include "../../graphs/cycle_cover.hpp"
#include "../types/knight_graph.hpp"

namespace constboard::knights {
namespace detail {

template <class Graph>
class cover_and_merge : public cycle_cover<Graph> {
    using cover = cycle_cover<Graph>;
    using cover::factor_, cover::graph_, cover::merger_, cover::random_;

public:
    constexpr cover_and_merge(const puzzle& problem, std::uint64_t seed, int rounds)
        : cover(problem, precheck(problem), seed), path_(graph_.size), rounds_(rounds), is_seeded_(seed != 0) {}

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!graph_.is_filled()) return graph_.fill();
        if (path_.is_running()) return augment(observe);
        switch (stage_) {
            case stage::starting: return start_round(observe);
            case stage::tiling: return before_covering([&](int cell) { return tile(cell, observe); });
            case stage::breaking: return before_covering([&](int cell) { return break_up(cell, observe); });
            case stage::covering: return find_shortage();
            case stage::merging: break;
        }
        if (!merger_.done()) return merger_.step(graph_, factor_, observe);
        if (merger_.is_one_tour()) return this->write_tour();
        return next_round((round_ + 1) % rounds_per_choice_of_ends == 0 ? stage::starting : stage::breaking);
    }

private:
    enum class stage : std::uint8_t { starting, tiling, breaking, covering, merging };

    static constexpr int rounds_per_choice_of_ends = 8;

    constexpr bool is_short(int cell) const { return graph_.shortage(cell, factor_.ports.items[cell]) > 0; }

    constexpr void unlink(int cell, auto observe) {
        while (factor_.ports.items[cell] != 0)
            factor_.toggle(graph_, cell, lowest_index(factor_.ports.items[cell]), observe);
    }

    // The links are kept from one choice of ends to the next, but for those of the new ends, which may be too many.
    constexpr work start_round(auto observe) {
        const work used = this->choose_ends(choices_++);
        unlink(graph_.ends.anchor, observe);
        if (graph_.ends.goal != no_vertex) unlink(graph_.ends.goal, observe);
        stage_ = round_ == 0 && graph_.is_lattice ? stage::tiling : stage::covering;
        return used;
    }

    constexpr work before_covering(auto visit) {
        work used = 1;
        if (cells_.run(graph_.size, used, visit)) stage_ = stage::covering;
        return used;
    }

    // A loop has a square in each quarter of its block, each in a row and a column of its own: one move flips the lower
    // bit of the row and the upper of the column, and the other the reverse. A seed leaves gaps, to vary the tour.
    constexpr work tile(int cell, auto observe) {
        if (is_seeded_ && random_.below(2) == 0) return 2;
        const square at = graph_.square_of(cell);
        const mask down_one = at.row % 2 != 0 ? 0 : at.col % 4 < 2 ? 0x20 : 0x10;
        const mask down_two = at.row % 4 >= 2 ? 0 : at.col % 2 == 0 ? 0x80 : 0x40;
        for (mask rest = (down_one | down_two) & graph_.ports.items[cell]; rest != 0; rest &= rest - 1) {
            const int move = lowest_index(rest);
            if (is_short(cell) && is_short(graph_.neighbour(cell, move))) factor_.toggle(graph_, cell, move, observe);
        }
        return 5;
    }

    // A neighbour loses its links too, or there would often be no choice but to make the same loop again.
    constexpr work break_up(int cell, auto observe) {
        const mask moves = graph_.ports.items[cell];
        if (moves == 0 || merger_.is_in_largest(cell)) return 1;
        unlink(cell, observe);
        unlink(graph_.neighbour(cell, any_of(moves, random_)), observe);
        return 10;
    }

    constexpr work find_shortage() {
        work used = 2;
        for (int& cell = cells_.next; cell < graph_.size; ++cell) {
            if (is_short(cell)) path_.begin(cell, random_.below(move_count));
            if (path_.is_running() || ++used >= step_work) return used;
        }
        cells_ = {};
        merger_.begin(graph_.length, true);
        stage_ = stage::merging;
        return used;
    }

    constexpr work augment(auto observe) {
        const work used = path_.step(graph_, factor_, observe);
        if (path_.is_running() || !path_.has_failed()) return used;
        if (!graph_.is_bipartite || (!graph_.is_closed && !graph_.has_both_ends()))
            return used + next_round(stage::starting);
        this->refute("no set of moves gives every square a way in and a way out");
        return used;
    }

    constexpr work next_round(stage first) {
        stage_ = first;
        cells_ = {};
        if (++round_ == rounds_)
            this->give_up("some loops could not be merged; loop_merging::rounds allows more tries");
        return 1;
    }

    augmenting_path<Graph> path_;
    vertex_loop cells_;
    stage stage_ = stage::starting;
    int rounds_;
    bool is_seeded_;
    int round_ = 0;
    int choices_ = 0;
};

}  // namespace detail

struct loop_merging {
    std::uint64_t seed = 0;
    int rounds = 1000;  // of covering and merging

    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        detail::require(rounds >= 1, "loop_merging::rounds must be at least 1", {{"rounds", rounds}});
        return detail::cover_and_merge<detail::knight_graph<Tour>>(problem, seed, rounds);
    }

    static constexpr work default_work(const puzzle& problem) {
        return 20'000'000 + 1000 * static_cast<work>(problem.length());
    }
    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 15); }

    friend constexpr void print_to(auto& out, const loop_merging& self) {
        out.append_record("loop_merging", ".seed", self.seed, ".rounds", self.rounds);
    }
};

}  // namespace constboard::knights
