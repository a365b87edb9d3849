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
#include "two_factor.hpp"

namespace constboard::detail {

// Every tour is a 2-factor, so where the uncut edges of a bipartite graph hold none the search may turn back, though
// the shortage may lie across half the graph. And where there is one, its edges are good guesses.
//
// Taking a guess back only allows more, so the 2-factor is never undone. An open tour's is one edge short.
template <class Graph>
class two_factor_filter {
public:
    using port_set = typename Graph::port_set;

    constexpr explicit two_factor_filter(const Graph& graph)
        : unlisted_(graph.size),
          missing_(graph.length - (graph.is_closed ? 0 : 1)),
          spare_ends_(graph.is_closed ? 0 : graph.ends_of_colour(0)) {}

    constexpr port_set used_at(int vertex) const { return factor_.ports.items[vertex]; }
    constexpr bool fits(const partial_tour<Graph>& tour) const { return seen_ == tour.changes && missing_ <= 0; }
    constexpr bool is_hopeless() const { return shortfall_ > spare_ends_; }

    // The trail has been undone, and only this many of its changes are as they were.
    constexpr void rewind(int changes) {
        seen_ = lesser(seen_, changes);
        stranded_ = shortfall_ = 0;
    }

    // A little work towards `fits` or `is_hopeless`.
    constexpr work mend(const partial_tour<Graph>& tour) {
        work used = 0;
        // The least vertex is served first, and by its least neighbours first, which leaves few long paths to find.
        for (; unlisted_ > 0 && used < step_work; used += 2) list_if_short(tour, --unlisted_);
        while (seen_ < tour.changes && used < step_work) used += catch_up(tour);
        if (used != 0) return used;
        if (!path_.is_running()) return begin_path(tour);
        used = path_.step(tour, factor_);
        if (path_.is_running()) return used;
        if (path_.has_failed()) {
            strand();
        } else {
            --missing_;
        }
        return used;
    }

private:
    // Paths start on one colour only, since they end on the other.
    constexpr void list_if_short(const partial_tour<Graph>& tour, int vertex) {
        if (tour.states.items[vertex].colour != 0 || is_listed_.items[vertex] || tour.uncut(vertex) == 0) return;
        is_listed_.items[vertex] = true;
        short_.items[short_count_++] = vertex;
    }

    constexpr void drop(const partial_tour<Graph>& tour, int vertex, int port) {
        factor_.toggle(tour, vertex, port);
        ++missing_;
        list_if_short(tour, vertex);
        list_if_short(tour, tour.neighbour(vertex, port));
    }

    constexpr void shed_excess(const partial_tour<Graph>& tour, int vertex) {
        while (tour.shortage(vertex, used_at(vertex)) < 0)
            drop(tour, vertex, lowest_index(used_at(vertex) & ~tour.states.items[vertex].taken));
    }

    constexpr work catch_up(const partial_tour<Graph>& tour) {
        const auto& change = tour.trail.items[seen_++];
        const bool is_used = has_bit(factor_.ports.items[change.vertex], change.port);
        stranded_ = shortfall_ = 0;
        if (change.made == decision::cut) {
            if (is_used) drop(tour, change.vertex, change.port);
            return is_used ? 5 : 2;
        }
        if (is_used) return 2;
        if (change.port != Graph::way_out) {
            factor_.toggle(tour, change.vertex, change.port);
            --missing_;
            shed_excess(tour, tour.neighbour(change.vertex, change.port));
        }
        shed_excess(tour, change.vertex);
        return 12;
    }

    // The list begins with the vertices from which there is no path. Mending others will not give them one.
    constexpr work begin_path(const partial_tour<Graph>& tour) {
        const int vertex = short_.items[short_count_ - 1];
        if (bit_count(used_at(vertex)) == 2) {
            is_listed_.items[vertex] = false;
            --short_count_;
        } else if (tour.shortage(vertex, used_at(vertex)) == 0) {
            strand();
        } else {
            path_.begin(vertex);
        }
        return 3;
    }

    constexpr void strand() {
        shortfall_ += 2 - bit_count(used_at(short_.items[short_count_ - 1]));
        std::swap(short_.items[stranded_++], short_.items[short_count_ - 1]);
    }

    int unlisted_;  // vertices: at first, all
    int missing_;
    int spare_ends_;
    int seen_ = 0;
    int short_count_ = 0;
    int stranded_ = 0;
    int shortfall_ = 0;  // the edges that the stranded vertices lack
    two_factor<Graph> factor_{unlisted_};
    augmenting_path<Graph> path_{unlisted_};
    buffer<bool, Graph::vertex_extent> is_listed_{unlisted_};
    buffer<int, Graph::vertex_extent> short_{unlisted_};
};

// Cuts the edges of a bipartite graph that are in no 2-factor at all, and so in no tour: Régin's filter for matchings.
//
// Point each unused edge from the first colour to the second, and each used one back. Two 2-factors differ by cycles of
// these arrows, so an unused edge can come into use only if its ends lie in one strongly connected component.
// The outside takes part too: a vertex that is short of an edge counts as using its way out.
template <class Graph>
class scc_filter {
public:
    constexpr explicit scc_filter(const Graph& graph) : unplaced_(graph.length + 1) {}

    constexpr bool is_running() const { return pass_ != pass::finished; }

    // The 2-factor must fit, and nothing else may change the tour while the filter is running.
    constexpr work begin(depth_first<Graph>& walk) {
        pass_ = pass::from_outside;
        unplaced_.items[unplaced_count_++] = walk.outside;
        return walk.restart();
    }

    constexpr work step(edge_search<Graph>& tour, const two_factor_filter<Graph>& factor, depth_first<Graph>& walk) {
        const auto used_at = [&](int vertex) {
            const port_set used = factor.used_at(vertex);
            return tour.shortage(vertex, used) > 0 ? used | port_set{1} << Graph::way_out : used;
        };
        // A vertex that is short of two edges uses its way out, and could use it still.
        const auto arrows = [&](int vertex, direction way) {
            const auto& here = tour.states.items[vertex];
            if (here.colour == way) return here.open & ~factor.used_at(vertex);
            return used_at(vertex) & (here.open | port_set{1} << Graph::way_out);
        };
        work used = 0;
        for (; is_running() && used < step_work; used += 4) {
            int entered = no_vertex;
            if (walk.depth != 0 && walk.current().untried != 0) {
                entered = walk.try_port(tour);
            } else if (walk.depth != 0) {
                const auto& left = walk.leave();
                if (left.lowest == walk.numbers.items[left.vertex]) used += close_component(left.vertex, walk);
            } else if (next_ == walk.outside) {
                if (pass_ == pass::from_outside) used += close_component(walk.outside, walk);
                pass_ = static_cast<pass>(static_cast<int>(pass_) + 1);
                next_ = 0;
            } else if (const int vertex = next_++; tour.states.items[vertex].open == 0) {
                continue;
            } else if (pass_ == pass::cutting) {
                used += cut_between_components(tour, walk, vertex, tour.states.items[vertex].open & ~used_at(vertex));
            } else if (walk.numbers.items[vertex] == 0 &&
                       (pass_ == pass::from_anywhere || has_bit(arrows(vertex, in), Graph::way_out))) {
                entered = vertex;
            }
            if (entered == no_vertex) continue;
            walk.enter(entered, arrows(entered, out));
            unplaced_.items[unplaced_count_++] = entered;
            used += 2;
        }
        return used;
    }

private:
    using port_set = typename Graph::port_set;
    enum class pass : std::uint8_t { from_outside, from_anywhere, cutting, finished };
    enum direction : std::uint8_t { out, in };

    // Its vertices share a new number, so high that later edges into it lower nothing.
    constexpr work close_component(int root, depth_first<Graph>& walk) {
        const int before = unplaced_count_;
        do {
            walk.numbers.items[unplaced_.items[--unplaced_count_]] = INT_MAX - root;
        } while (unplaced_.items[unplaced_count_] != root);
        return 1 + static_cast<work>(before - unplaced_count_) / 4;
    }

    constexpr work cut_between_components(edge_search<Graph>& tour, const depth_first<Graph>& walk, int vertex,
                                          const port_set& unused) {
        for (port_set rest = unused; rest != 0; rest &= rest - 1) {
            const int port = lowest_index(rest);
            if (walk.numbers.items[tour.across(vertex, port)] != walk.numbers.items[vertex])
                tour.impose(vertex, port, decision::cut);
        }
        return static_cast<work>(bit_count(unused));
    }

    pass pass_ = pass::finished;
    int next_ = 0;
    int unplaced_count_ = 0;
    buffer<int, extent_from(Graph::vertex_extent, Graph::vertex_extent + 1)> unplaced_;  // met, but in no component
};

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

    // Takes back every guess, and begins again from `start`, which the caller may have changed.
    constexpr void restart() {
        this->is_restarting_ = phase != search_phase::laying;
        if (this->is_restarting_) this->reject();
        factor.rewind(0);
        steps_.rewind();
        failures_until_check_ = 0;
        patience_ = full_patience_;
    }

    // The search stands still while a check is running.
    constexpr work step(auto observe) {
        this->failure = no_vertex;
        if (filter_.is_running()) return filter() + 2;
        if (cut_vertices_.is_running) return find_cut_vertex() + 2;
        if (phase == search_phase::undecided) return look_ahead() + 2;
        const work used = edge_search<Graph>::step(observe) + 1;
        if (this->failure == no_vertex) return used;
        if (patience_ > 0) --patience_;
        if (failures_until_check_ > 0) --failures_until_check_;
        // The tour is back where it was before the guess, but for the cut of that edge.
        factor.rewind(greater(this->changes - 1, 0));
        steps_.rewind();
        return used;
    }

    two_factor_filter<Graph> factor{*this};

private:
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
