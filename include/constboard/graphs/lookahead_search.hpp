// The search over edges, looking ahead for dead ends that no single vertex shows. It asks for a guess only when three
// checks have passed, and the art is in how seldom they run.
//
// None runs while the search has patience left: where tours are dense, failing is cheaper than looking ahead. After
// that a 2-factor is always kept up, since it is cheap to mend. The filter by strong components and the search for
// articulation points go over the whole graph, so they wait for several failures; but once they find trouble, they run
// after every retreat until it is gone. A graph that is not bipartite gets only the last of the three.
// Numbered vertices, if there are any, are followed up before all else.
#pragma once

#include "articulation_points.hpp"
#include "step_filter.hpp"
#include "two_factor_filter.hpp"

namespace constboard::detail {

template <class Graph>
class lookahead_search : public edge_search<Graph> {
public:
    using edge_search<Graph>::phase;

    // `patience` is how many guesses may fail, for each vertex, before it looks ahead. Each tour restores it.
    constexpr lookahead_search(const auto& asked, bool is_wanted, int patience)
        : edge_search<Graph>(asked, is_wanted), full_patience_(patience * this->length) {}

    // While it is busy it calls for `step`. Otherwise it is exhausted, or complete, or calls for `guess`.
    constexpr bool is_busy() const {
        if (phase != search_phase::undecided) return phase < search_phase::undecided;
        const bool is_check_due =
            patience_ == 0 && (failures_until_check_ == 0 || (this->is_bipartite && !factor.fits(*this)));
        return is_check_due || !steps_.is_settled(*this);
    }

    constexpr void look_for_another() {
        this->reject();
        patience_ = full_patience_;
    }

    // Searches for the tours from one vertex, either first of all or when another search is exhausted.
    constexpr void begin_from(int vertex) {
        this->start = vertex;
        if (phase == search_phase::exhausted) this->begin();
        forget();
    }

    constexpr void restart() {
        this->reject();
        this->is_restarting_ = true;
        forget();
    }

    // The search stands still while a check is running.
    constexpr work step(auto observe) {
        has_backtracked = false;
        if (filter_.is_running()) return filter() + 2;
        if (cut_vertices_.is_running) return find_cut_vertex() + 2;
        if (phase == search_phase::undecided) return look_ahead() + 2;
        const bool was_retreating = phase == search_phase::retreating;
        const work used = edge_search<Graph>::step(observe) + 1;
        if (!was_retreating || phase != search_phase::deducing) return used;
        has_backtracked = true;
        if (patience_ > 0) --patience_;
        if (failures_until_check_ > 0) --failures_until_check_;
        // The tour is back where it was before the guess, but for the cut of that edge.
        factor.rewind(greater(this->changes - 1, 0));
        steps_.rewind();
        return used;
    }

    two_factor_filter<Graph> factor{*this};
    bool has_backtracked = false;  // in the last step

private:
    constexpr void forget() {
        factor.rewind(0);
        steps_.rewind();
        failures_until_check_ = 0;
        patience_ = full_patience_;
    }

    // Until the first guess it is worth counting the ends that cut vertices call for.
    constexpr work look_ahead() {
        if (!steps_.is_settled(*this)) return steps_.step(*this);
        if (!this->is_bipartite) return cut_vertices_.begin(*this, walk_, !this->has_guessed_);
        if (!factor.is_hopeless()) return factor.fits(*this) ? filter_.begin(walk_) : factor.mend(*this);
        this->reject();
        return 1;
    }

    // If the filter has cut anything, the search follows that up, and the checks begin again.
    constexpr work filter() {
        const work used = filter_.step(*this, factor, walk_);
        if (filter_.is_running() || phase != search_phase::undecided) return used;
        return used + cut_vertices_.begin(*this, walk_, !this->has_guessed_);
    }

    constexpr work find_cut_vertex() {
        const work used = cut_vertices_.step(*this, walk_);
        if (cut_vertices_.is_running) return used;
        if (cut_vertices_.found == weakness::none) {
            failures_until_check_ = 1 + this->size / 8;
        } else {
            this->reject();
        }
        return used;
    }

    depth_first<Graph> walk_{*this};
    scc_filter<Graph> filter_{*this};
    step_filter<Graph> steps_{*this};
    articulation_points<Graph> cut_vertices_;
    int full_patience_;
    int patience_ = full_patience_;
    int failures_until_check_ = 0;
};

// The patience of searches that go through every tour.
inline constexpr int patience_of_lists = 2;

}  // namespace constboard::detail
