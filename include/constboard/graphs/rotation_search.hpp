// Rotation and extension: walk until stuck, then rotate the path until its head is next to a vertex that was missed,
// and walk on. When none is missed, the same rotations bring the head next to the start, to close the tour, or to the
// required finish. Euler did this by hand in 1759, and Pósa analysed it in 1976.
//
// If the head has an edge to an earlier vertex, the pivot, then all that follows the pivot can be walked backwards:
// a b PIVOT c d HEAD becomes a b PIVOT HEAD d c. That is a rotation. The vertices are the same, and c is the new head.
//
// Euler chose rotations by eye. Here each goes towards a target and away from where the head has already been, so it
// finds its way round holes. If that takes too long, the next attempt starts afresh.
#pragma once

#include "../support/random.hpp"
#include "walk.hpp"

namespace constboard::detail {

// The path lives in the solver's answer.
template <class Graph>
class rotation_search : public solver<typename Graph::answer_type> {
public:
    // Unless `known` is `solved`, it ends so without a search. `how` has the members of `knights::euler`.
    constexpr rotation_search(const auto& problem, const outcome& known, const auto& how)
        : graph_(problem, known.state == status::solved),
          random_(how.seed),
          attempts_(how.attempts),
          looks_ahead_(how.look_ahead) {
        this->answer_ = graph_.blank_answer();
        if (known.state != status::solved) this->finish(known);
    }

    // Takes over a sound path from the puzzle's start, before the first step. Its first `kept` vertices will stay.
    constexpr void adopt(const auto& vertices, int kept) {
        while (!graph_.is_filled()) graph_.fill();
        auto next = vertices.begin();
        for (kept_ = kept; size_ < kept; ++next) {
            if (size_ != 0) graph_.isolate(head());
            extend(*next, unobserved{});
        }
        graph_.start = head();
        set_ending(ends_from(graph_, 0, /*has_lost_edges=*/true).goal);
        for (; next != vertices.end() && graph_.ports.items[*next] != 0; ++next) extend(*next, unobserved{});
        is_starting_ = false;
    }

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!graph_.is_filled()) return graph_.fill();
        if (!tail_.done()) return tail_.step(this->answer_.cells.items, numbers_.items);
        if (!orientation_.done()) return orient();
        if (is_starting_) return start_attempt(observe);
        if (graph_.open_ports(head()) != 0) return walk(observe);
        if (size_ > ending_ || is_way_on(head())) return add_ending(observe);
        return scanned_ == graph_.size ? repair(observe) : scan_for_target();
    }

private:
    using port_set = typename Graph::port_set;
    using stored_type = typename Graph::answer_type::stored_type;

    static constexpr work work_per_move = 12;
    static constexpr work work_per_turn = 24;

    constexpr int at(int place) const { return static_cast<int>(this->answer_.cells.items[place]); }
    constexpr int head() const { return at(size_ - 1); }

    // The vertex that a path which lacks only its ending must come next to, if any.
    constexpr int home() const {
        if (ending_ != graph_.length) return at(size_);
        return graph_.is_closed ? at(0) : no_vertex;
    }

    constexpr bool is_way_on(int vertex) const {
        if (size_ != ending_) return graph_.open_ports(vertex) != 0;
        return home() == no_vertex || graph_.are_adjacent(vertex, home());
    }

    constexpr void extend(int vertex, auto observe) {
        graph_.report(observe, event_kind::placed, vertex);
        if (size_ != 0) graph_.report(observe, event_kind::linked, head(), vertex);
        this->answer_.cells.items[size_] = static_cast<stored_type>(vertex);
        numbers_.items[vertex] = ++size_;
        graph_.toggle(vertex);
    }

    constexpr void retract(auto observe) {
        const int vertex = at(--size_);
        numbers_.items[vertex] = 0;
        graph_.toggle(vertex);
        if (size_ != 0) graph_.report(observe, event_kind::unlinked, head(), vertex);
        graph_.report(observe, event_kind::taken_back, vertex);
    }

    // Takes the vertex that must come last out of the graph, and puts it in its place. If that leaves a neighbour with
    // one edge, the neighbour must come just before it, and so on. The path, already begun, has only the rest to cover.
    constexpr work set_ending(int vertex) {
        while (vertex != no_vertex) {
            const int last = exchange_for(vertex, no_vertex);
            this->answer_.cells.items[--ending_] = static_cast<stored_type>(last);
            for (port_set rest = graph_.ports.items[last]; rest != 0; rest &= rest - 1) {
                const int before = graph_.neighbour(last, lowest_index(rest));
                if (numbers_.items[before] == 0 && bit_count(graph_.ports.items[before]) == 2) vertex = before;
            }
            graph_.isolate(last);
        }
        return 4 * static_cast<work>(graph_.length - ending_);
    }

    constexpr work start_attempt(auto observe) {
        work used = 0;
        for (; size_ > kept_ && used < step_work; used += work_per_move) retract(observe);
        if (used != 0) return used;
        is_starting_ = false;
        scanned_ = 0;
        if (kept_ != 0) return 1;
        const path_ends ends = ends_from(graph_, attempt_ == 0 ? 0 : random_.below(graph_.size));
        kept_ = ends.goal == no_vertex ? 0 : 1;
        extend(ends.anchor, observe);
        return work_to_choose_ends(graph_) + set_ending(ends.goal);
    }

    constexpr work walk(auto observe) {
        // On a small graph Warnsdorff's rule can lead into one trap each time, so every other attempt does without.
        const bool looks_ahead = looks_ahead_ && attempt_ % 2 == 0;
        work used = work_per_move;
        for (; graph_.open_ports(head()) != 0 && used < step_work; used += work_per_move) {
            const auto choice = looks_ahead ? graph_.fewest_onward(head()) : graph_.open_ports(head());
            extend(graph_.neighbour(head(), any_of(choice, random_)), observe);
        }
        scanned_ = 0;
        return used;
    }

    // The target is the way home, or else the nearest missed vertex. No rotation changes the head's colour, so that
    // must have the other one.
    constexpr work scan_for_target() {
        if (scanned_ == 0) target_ = size_ == ending_ ? home() : no_vertex;
        turns_ = 0;
        const int from = head();
        const int end = lesser(graph_.size, scanned_ + static_cast<int>(step_work));
        work used = 1 + static_cast<work>(end - scanned_) / 2;
        for (int vertex = exchange_for(scanned_, end); vertex < end; ++vertex) {
            visits_.items[vertex] = 0;
            if (numbers_.items[vertex] != 0 || graph_.ports.items[vertex] == 0) continue;
            used += 2;
            if (graph_.is_bipartite && graph_.colour_of(vertex) == graph_.colour_of(from)) continue;
            if (target_ == no_vertex || graph_.distance_hint(from, vertex) < graph_.distance_hint(from, target_))
                target_ = vertex;
        }
        return used;
    }

    // The vertex to turn the path about, or `no_vertex` if there is none to try.
    constexpr int choose_pivot() {
        constexpr int cost_of_revisit = 4;
        constexpr int noise = 4;
        if (target_ == no_vertex || ++turns_ > patience_) return no_vertex;
        const int from = head();
        ++visits_.items[from];
        int best = no_vertex;
        int least = INT_MAX;
        for (port_set rest = graph_.ports.items[from]; rest != 0; rest &= rest - 1) {
            const int pivot = graph_.neighbour(from, lowest_index(rest));
            if (numbers_.items[pivot] == 0 || numbers_.items[pivot] == size_ - 1) continue;
            const int new_head = at(numbers_.items[pivot]);
            if (is_way_on(new_head)) return pivot;
            const int cost = graph_.distance_hint(new_head, target_) + cost_of_revisit * visits_.items[new_head] +
                             random_.below(noise);
            if (cost < least) best = pivot;
            least = lesser(least, cost);
        }
        return best;
    }

    constexpr work repair(auto observe) {
        if (const int pivot = choose_pivot(); pivot != no_vertex) {
            tail_ = {numbers_.items[pivot], size_ - 1};
            graph_.report(observe, event_kind::unlinked, pivot, at(tail_.low));
            graph_.report(observe, event_kind::linked, pivot, head());
        } else if (++attempt_ < attempts_) {
            is_starting_ = true;
        } else {
            this->give_up("Euler's repair failed in every attempt; euler::attempts allows more");
        }
        return work_per_turn;
    }

    constexpr work add_ending(auto observe) {
        if (size_ < graph_.length) {
            extend(at(size_), observe);
        } else if (graph_.is_closed && (size_ <= 2 || !graph_.are_adjacent(head(), at(0)))) {
            this->give_up("the square that must come last does not close the tour");
        } else {
            if (graph_.is_closed) graph_.report(observe, event_kind::linked, head(), at(0));
            orientation_ = {size_, kept_ <= 1 && graph_.may_run_either_way(), graph_.is_anchored_at_finish()};
            return orient();
        }
        return work_per_move;
    }

    constexpr work orient() {
        const work used = orientation_.step(this->answer_.cells.items);
        if (orientation_.done()) this->succeed();
        return used;
    }

    walk_graph<Graph> graph_;
    random_generator random_;
    int attempts_;
    bool looks_ahead_;
    bool is_starting_ = true;
    int attempt_ = 0;

    buffer<int, Graph::vertex_extent> numbers_{graph_.size};  // along the path from 1, and 0 off it
    int size_ = 0;
    int kept_ = 0;                // the vertices that no attempt takes back
    int ending_ = graph_.length;  // the place at which the ending begins
    reversal tail_;
    orientation orientation_{0, false, false};

    buffer<std::uint16_t, Graph::vertex_extent> visits_{graph_.size};  // of the head, on the way to this target
    int patience_ = 100 + graph_.length / 4 + 4 * (graph_.size / graph_.columns + graph_.columns);
    int target_ = no_vertex;
    int scanned_ = 0;  // vertices, in looking for the target
    int turns_ = 0;
};

}  // namespace constboard::detail
