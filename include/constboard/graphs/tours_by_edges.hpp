// Every tour, by the search over edges. edge_search.hpp draws the consequences of a guess and takes it back, and
// lookahead_search.hpp looks for dead ends that no single vertex shows. What is left is to choose each guess: so that a
// tour comes soon (`unordered_tours`), or so that all come in lexicographic order (`ordered_tours`).
#pragma once

#include "../support/random.hpp"
#include "lookahead_search.hpp"

namespace constboard::detail {

// An order's `next` gives a vertex that needs an edge, or `no_vertex` if it has only moved on a little. This one takes
// the vertex with the fewest open edges, among the first few that are undecided.
struct fewest_open {
    constexpr int next(const auto& tour, work& used) const {
        constexpr int most_compared = 256;
        const auto* const states = tour.states.items;
        int best = no_vertex;
        int fewest = tour.size + 1;
        int vertex = 0;
        // A vertex that is still undecided has more open edges than it needs, so at least two.
        for (const int size = tour.size;
             vertex < size && fewest > 2 && (best == no_vertex || vertex < best + most_compared); ++vertex) {
            const int needs = states[vertex].needs;
            if (needs == 0 || needs + 1 >= fewest || bit_count(states[vertex].open) >= fewest) continue;
            best = vertex;
            fewest = bit_count(states[vertex].open);
        }
        used += static_cast<work>(vertex) / 5;
        return best;
    }
};

// Vertices at which a guess has lately failed come first, and then `Order` decides. If the cause of a failure lies many
// guesses back, the search then fails again at once at each level until it has undone the cause, instead of trying
// every combination of the innocent guesses between. This is conflict ordering (Gay, Hartert, Lecoutre and Schaus).
template <class Graph, class Order = typename Graph::vertex_order>
class conflict_ordering {
public:
    constexpr explicit conflict_ordering(const Graph& graph) : earlier_(graph.length + 2) {}

    constexpr int next(const partial_tour<Graph>& tour, work& used) {
        earlier_.items[tour.missing] = order_;
        used += static_cast<work>(count_) / 8;
        for (int index = 0; index < count_; ++index) {
            if (tour.states.items[conflicts_[index]].needs != 0) return conflicts_[index];
        }
        return order_.next(tour, used);
    }

    constexpr void restart() { order_ = {}; }

    // The tour is back where it was before a guess at this vertex.
    constexpr work note_failure(const partial_tour<Graph>& tour, int vertex) {
        order_ = earlier_.items[tour.missing];
        int index = 0;
        while (index < count_ && conflicts_[index] != vertex) ++index;
        if (index == count_ && count_ < most_conflicts) ++count_;
        for (index = lesser(index, most_conflicts - 1); index > 0; --index) conflicts_[index] = conflicts_[index - 1];
        conflicts_[0] = vertex;
        return 6 + static_cast<work>(count_) / 4;
    }

private:
    static constexpr int most_conflicts = 32;

    Order order_{};
    buffer<Order, extent_from(Graph::vertex_extent, Graph::vertex_extent + 2)> earlier_;  // by the edges then missing
    int conflicts_[most_conflicts]{};                                                     // the latest first
    int count_ = 0;
};

// An enumerator that looks ahead from the first, to reach one tour soon. Without `Lists` it only counts. One set of
// edges is an open tour and its reverse too, so it is read from each end that may be the start.
//
// A seed other than 0 makes it guess at random. Restarts would meet a tour twice, so they are only for finding one.
template <class Graph, bool Lists = true>
class unordered_tours {
public:
    constexpr unordered_tours(const auto& problem, bool is_wanted, std::uint64_t seed = 0, bool may_restart = false)
        : tour_(problem, is_wanted, Lists ? 0 : patience_of_lists),
          noise_(seed != 0 ? 4 : 0),
          failures_allowed_(may_restart ? 32 : 0),
          random_(seed) {}

    constexpr bool done() const { return tour_.phase == search_phase::exhausted; }
    constexpr bool found() const { return found_; }
    constexpr const auto& answer() const { return path_; }
    constexpr std::uint64_t total() const { return total_; }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        found_ = false;
        if (!tour_.is_busy())
            return tour_.phase != search_phase::complete ? guess() : reader_.is_begun() ? read() : find_start();
        const work used = tour_.step(observe) + 1;
        if (!Lists || tour_.failure == no_vertex) return used;
        ++failures_;
        return used + order_.note_failure(tour_, tour_.failure);
    }

    // The guesses on the way to the edges as they stand.
    constexpr int guesses() const {
        int count = 0;
        for (int k = 0; k < tour_.changes; ++k) count += tour_.trail.items[k].made == decision::guessed ? 1 : 0;
        return count;
    }

private:
    constexpr work guess() {
        work used = 3;
        if (failures_allowed_ != 0 && failures_ > failures_allowed_) return restart();
        // Free ends put off most deductions, so later tries begin by guessing them.
        if (has_restarted_ && !tour_.is_closed && tour_.states.items[tour_.outside].needs != 0) {
            const int end = random_.below(tour_.size);
            if (has_bit(tour_.states.items[end].open, Graph::way_out)) tour_.guess(end, Graph::way_out);
            if (tour_.is_busy()) return used;
        }
        const int vertex = Lists ? order_.next(tour_, used) : fewest_open{}.next(tour_, used);
        if (vertex == no_vertex) return used;
        tour_.guess(vertex, Lists ? best_port(vertex) : lowest_index(tour_.states.items[vertex].open));
        return Lists ? used + 6 : used;
    }

    // An early mistake can take very long to undo, and another try seldom makes the same one. Each try may fail more
    // often than the last, so the search is still complete.
    constexpr work restart() {
        tour_.restart();
        order_.restart();
        failures_allowed_ += failures_allowed_ / 8;
        failures_ = 1;  // this one
        has_restarted_ = true;
        noise_ = greater(noise_, 1);
        return 4;
    }

    // A suggested edge if there is one, and of those, the one to the vertex with the least to spare.
    constexpr int best_port(int vertex) {
        const auto suggested = tour_.states.items[vertex].open & tour_.factor.used_at(vertex);
        int best = Graph::way_out;
        if (noise_ != 0 && tour_.changeable(vertex) != 0 && random_.below(8) < noise_)
            return any_of(tour_.changeable(vertex), random_);
        int least_spare = tour_.size;
        for (auto rest = suggested != 0 ? suggested : tour_.changeable(vertex); rest != 0; rest &= rest - 1) {
            const auto& there = tour_.states.items[tour_.neighbour(vertex, lowest_index(rest))];
            const int spare = bit_count(there.open) - there.needs;
            if (spare < least_spare) best = lowest_index(rest);
            least_spare = lesser(least_spare, spare);
        }
        return best;
    }

    constexpr work find_start() {
        const bool has_one_start = tour_.is_closed || tour_.start != no_vertex || tour_.length == 1;
        const bool reads = Lists || tour_.clue_count != 0;
        if (!reads) total_ += has_one_start || tour_.finish != no_vertex ? 1U : 2U;
        if (!reads || candidate_ == tour_.size) {
            candidate_ = 0;
            tour_.look_for_another();
        } else if (has_one_start) {
            candidate_ = tour_.size;
            reader_.begin(tour_, path_, tour_.anchor());
        } else if (const int end = candidate_++;
                   end != tour_.finish && has_bit(tour_.states.items[end].taken, Graph::way_out)) {
            reader_.begin(tour_, path_, end);
        }
        return 2;
    }

    constexpr work read() {
        work used = 2;
        found_ = reader_.follow(tour_, path_, used, [&](int head) {
            return reader_.next_port(tour_.states.items[head].taken & tour_.ports.items[head]);
        });
        if (!found_) return used;
        reader_ = {};
        found_ = tour_.accepts(path_, used);
        if (found_) ++total_;
        return used;
    }

    lookahead_search<Graph> tour_;
    conflict_ordering<Graph> order_{tour_};
    path_reader<Graph> reader_;
    typename Graph::answer_type path_ = tour_.blank_answer();
    int candidate_ = 0;  // for the start
    bool found_ = false;
    int noise_;                       // the guesses in eight that are made at random
    std::uint64_t failures_allowed_;  // before a restart; 0 for any number
    std::uint64_t failures_ = 0;
    bool has_restarted_ = false;
    random_generator random_;
    std::uint64_t total_ = 0;
};

// Follow the taken edges from the start, and guess the least edge where they run out: all tours that go that way come
// before all that do not. The pruning removes no tour, so it keeps the order.
//
// An open puzzle without a given start is searched once from each vertex.
template <class Graph>
class ordered_tours {
public:
    constexpr ordered_tours(const auto& problem, bool is_wanted) : tour_(problem, is_wanted, patience_of_lists) {}

    constexpr bool done() const { return next_start_ == tour_.size && needs_start(); }
    constexpr bool found() const { return found_; }
    constexpr const auto& answer() const { return path_; }

    constexpr work step() {
        found_ = false;
        if (needs_start()) return try_next_start();
        if (!tour_.is_busy()) return extend();
        const work used = tour_.step(unobserved{}) + 1;
        if (tour_.failure == no_vertex) return used;
        return used + reader_.go_back_to(tour_, path_, tour_.failure);
    }

private:
    constexpr bool has_start() const { return tour_.is_closed || tour_.start != no_vertex; }
    constexpr bool needs_start() const { return tour_.phase == search_phase::exhausted || !has_start(); }

    constexpr work try_next_start() {
        if (const int start = next_start_++;
            (start != tour_.finish || tour_.length == 1) && tour_.may_start_at(start)) {
            tour_.start = start;
            tour_.restart();
            reader_ = {};
        }
        return 50 + static_cast<work>(lesser(tour_.size, 2000));
    }

    constexpr work extend() {
        if (!reader_.is_begun()) reader_.begin(tour_, path_, tour_.anchor());
        int port = no_port;
        const auto least_if_taken = [&](int head) {
            port = reader_.next_port(tour_.uncut(head) & tour_.ports.items[head]);
            return has_bit(tour_.states.items[head].taken, port) ? port : no_port;
        };
        work used = 3;
        if (!reader_.follow(tour_, path_, used, least_if_taken)) return used;
        if (tour_.phase == search_phase::complete) {
            found_ = tour_.accepts(path_, used);
            tour_.look_for_another();
        } else {
            tour_.guess(reader_.head(), port);
        }
        return used;
    }

    lookahead_search<Graph> tour_;
    path_reader<Graph> reader_;
    typename Graph::answer_type path_ = tour_.blank_answer();
    int next_start_ = has_start() ? tour_.size : 0;
    bool found_ = false;
};

}  // namespace constboard::detail
