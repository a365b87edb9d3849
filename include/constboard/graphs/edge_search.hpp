// The search over edges, all but the choice of what to guess. A tour is a set of edges: every vertex has two, and they
// form one cycle. An open tour is a cycle too, through one more vertex, the outside, to which each end has an edge, its
// way out. Three rules follow:
//
//   a vertex that has two edges loses its others;
//   a vertex with just enough edges left takes them;
//   a vertex with too few is a dead end: go back to the latest guess, and cut that edge instead.
//
// A guessed edge is either in a tour or not, so every tour is met exactly once. On a symmetric puzzle, whatever
// happens to an edge happens to its image too.
#pragma once

#include "graph.hpp"

namespace constboard::detail {

enum class decision : std::uint8_t { cut, forced, guessed };

// Each edge is open, taken or cut. The taken ones form segments of path, and each end of one knows the far end, so
// the edge that would close a short cycle is known at once. Every change goes on a trail, from which it can be undone.
template <class Graph>
struct partial_tour : Graph {
    using Graph::way_out;
    using typename Graph::port_set, typename Graph::stored_port;

    struct vertex_state {
        port_set open;
        port_set taken;
        int needs;    // how many more edges
        int far_end;  // of its segment, while it is an end; itself while it has no edge
        int colour;
    };

    struct change {
        int vertex;
        stored_port port;
        decision made;
    };

    // No vertex has edges until the search lays them out.
    constexpr partial_tour(const auto& asked, bool is_wanted)
        : Graph(asked, is_wanted),
          outside(this->size),
          missing(this->length == 1 ? 0 : this->length + (this->is_closed ? 0 : 1)),
          states(outside + 1),
          trail(this->most_edges() + outside) {
        if (this->is_closed) return;
        states.items[outside] = {0, 0, 2, outside, 0};
        for (const int colour : {0, 1}) ends_left[colour] = this->ends_of_colour(colour);
    }

    constexpr port_set uncut(int vertex) const { return states.items[vertex].open | states.items[vertex].taken; }

    constexpr bool must_end(int vertex) const { return has_bit(states.items[vertex].taken, way_out); }

    // For an augmenting path (two_factor.hpp).
    constexpr port_set changeable(int vertex) const { return states.items[vertex].open & ~(port_set{1} << way_out); }
    constexpr int shortage(int vertex, const port_set& used) const {
        return 2 - bit_count(used | states.items[vertex].taken);
    }

    constexpr void cut(int vertex, int port) {
        const arc way = port == way_out ? arc{outside - vertex, way_out} : this->arc_at(vertex, port);
        states.items[vertex].open ^= port_set{1} << port;
        states.items[vertex + way.stride].open ^= port_set{1} << way.back;
        trail.items[changes++] = {vertex, static_cast<stored_port>(port), decision::cut};
    }

    // Takes an open edge. Returns false, and changes nothing, if no tour could have it.
    constexpr bool take(int vertex, int port, decision why) {
        const arc way = port == way_out ? arc{outside - vertex, way_out} : this->arc_at(vertex, port);
        vertex_state& here = states.items[vertex];
        vertex_state& there = states.items[vertex + way.stride];
        if (here.needs == 0 || there.needs == 0 || (here.far_end == vertex + way.stride && missing > 1)) return false;
        if (port == way_out && ends_left[here.colour] == 0) return false;
        trail.items[changes++] = {vertex, static_cast<stored_port>(port), why};
        toggle(here, port, there, way.back, -1);
        join(here.far_end, there.far_end);
        return true;
    }

    constexpr const change& undo() {
        const change& last = trail.items[--changes];
        const auto [vertex, port, made] = last;
        const arc way = port == way_out ? arc{outside - vertex, way_out} : this->arc_at(vertex, port);
        vertex_state& here = states.items[vertex];
        vertex_state& there = states.items[vertex + way.stride];
        if (made == decision::cut) {
            here.open ^= port_set{1} << port;
            there.open ^= port_set{1} << way.back;
            return last;
        }
        // A vertex that the edge put inside a segment still remembers the far end that it had.
        const int end_behind_here = here.needs == 0 ? here.far_end : vertex;
        const int end_behind_there = there.needs == 0 ? there.far_end : vertex + way.stride;
        states.items[end_behind_here].far_end = vertex;
        states.items[end_behind_there].far_end = vertex + way.stride;
        toggle(here, port, there, way.back, +1);
        return last;
    }

    int outside;  // the vertex after the last. Its `open` and `taken` mean nothing
    int missing;  // edges that the tour still needs
    int changes = 0;
    int ends_left[2]{};  // of each colour
    buffer<vertex_state, extent_from(Graph::vertex_extent, Graph::vertex_extent + 1)> states;
    buffer<change, extent_from(Graph::edge_extent, Graph::edge_extent + Graph::vertex_extent)> trail;

private:
    // Between open and taken, either way.
    constexpr void toggle(vertex_state& here, int port, vertex_state& there, int back_port, int change_in_need) {
        const port_set forth = port_set{1} << port;
        const port_set back = port_set{1} << back_port;
        here.open ^= forth;
        here.taken ^= forth;
        here.needs += change_in_need;
        there.open ^= back;
        there.taken ^= back;
        there.needs += change_in_need;
        missing += change_in_need;
        if (port == way_out) ends_left[here.colour] += change_in_need;
    }

    // Makes two vertices the ends of one segment. An edge between them is cut, unless it would complete the tour.
    constexpr void join(int end, int other_end) {
        states.items[end].far_end = other_end;
        states.items[other_end].far_end = end;
        if (missing <= 1) return;
        const int low = end < other_end ? end : other_end;
        const int high = end + other_end - low;
        if (high == outside) {
            if (has_bit(states.items[low].open, way_out)) cut(low, way_out);
        } else if (high - low <= this->bandwidth) {
            if (const int port = this->port_to(low, high, changeable(low)); port != no_port) cut(low, port);
        }
    }
};

enum class search_phase : std::uint8_t {
    laying,  // this and the next two call for `step`
    deducing,
    retreating,
    undecided,  // calls for `guess`, `impose` or `reject`
    complete,   // the taken edges are a tour; `reject` goes on to the next
    exhausted,
};

// The trail serves as the queue of changes yet to be followed up.
template <class Graph>
class edge_search : public partial_tour<Graph> {
public:
    using Graph::way_out;
    using partial_tour<Graph>::partial_tour, partial_tour<Graph>::states;
    using partial_tour<Graph>::cut, partial_tour<Graph>::take;

    constexpr void guess(int vertex, int port) {
        phase = search_phase::deducing;
        has_guessed_ = true;
        if (!take(vertex, port, decision::guessed)) cut(vertex, port);
    }

    // Takes or cuts an edge that may have been decided already.
    constexpr void impose(int vertex, int port, decision wanted = decision::forced) {
        const auto& here = states.items[vertex];
        if (phase == search_phase::undecided) phase = search_phase::deducing;
        if (!has_bit(here.open, port)) {
            if (has_bit(here.taken, port) == (wanted == decision::cut)) reject();
        } else if (wanted == decision::cut) {
            cut(vertex, port);
        } else if (!take(vertex, port, decision::forced)) {
            reject();
        }
    }

    constexpr void reject() { phase = search_phase::retreating; }

    // The graph of a puzzle that is not wanted is empty, and its search is exhausted at once.
    search_phase phase = this->size != 0 ? search_phase::laying : search_phase::exhausted;
    int failure = no_vertex;  // the vertex of the guess that the last step took back, if any

protected:
    constexpr work step(auto observe) {
        if (phase == search_phase::deducing) return deduce(observe);
        return phase == search_phase::retreating ? retreat(observe) : lay_out();
    }

    bool has_guessed_ = false;
    bool is_restarting_ = false;  // the retreat takes back every guess and all that was learnt from it

private:
    static constexpr work work_to_follow_up = 2;
    static constexpr work work_to_mirror = 4;

    constexpr work lay_out() {
        if (!this->is_filled()) return this->fill();
        work used = 8;
        for (int& vertex = unchecked_; vertex < this->outside && used < step_work; ++vertex, used += 3) {
            if (this->missing == 0 || (this->ports.items[vertex] == 0 && !this->contains(vertex))) continue;
            const int colour = this->colour_of(vertex);
            const auto way_outside = typename Graph::port_set{this->ends_left[colour] > 0 ? 1U : 0U} << way_out;
            states.items[vertex] = {this->ports.items[vertex] | way_outside, 0, 2, vertex, colour};
        }
        if (unchecked_ == this->outside) begin();
        return used;
    }

    constexpr void begin() {
        phase = search_phase::deducing;
        followed_ = 0;
        unchecked_ = this->outside;
        if (this->missing == 0) return;
        if (!this->is_closed) {
            if (this->start != no_vertex) impose(this->start, way_out);
            if (this->finish != no_vertex) impose(this->finish, way_out);
        } else if (this->has_both_ends()) {
            impose(this->start, this->port_to(this->start, this->finish));
        }
    }

    constexpr work deduce([[maybe_unused]] auto observe) {
        const work each = work_to_follow_up + (this->is_symmetric ? work_to_mirror : 0);
        work used = 0;
        for (; phase == search_phase::deducing && used < step_work; used += each) {
            if (followed_ < this->changes) {
                const auto& next = this->trail.items[followed_++];
                if constexpr (is_watching<decltype(observe)>) report_edge(event_kind::linked, next, observe);
                if (this->is_symmetric) repeat_on_image(next.vertex, next.port, next.made);
                apply_rules(next.vertex);
                if (next.port != way_out) {
                    apply_rules(this->neighbour(next.vertex, next.port));
                } else if (next.made != decision::cut) {
                    unchecked_ = this->outside;  // the other vertices may have lost their way out
                }
            } else if (unchecked_ > 0) {
                check(--unchecked_);
            } else {
                phase = this->missing == 0 ? search_phase::complete : search_phase::undecided;
            }
        }
        return used;
    }

    constexpr void check(int vertex) {
        for (auto rest = this->fixed_ports(vertex); rest != 0; rest &= rest - 1) impose(vertex, lowest_index(rest));
        const auto& here = states.items[vertex];
        if (has_bit(here.open, way_out) && this->ends_left[here.colour] == 0) return cut(vertex, way_out);
        apply_rules(vertex);
    }

    // Taking one edge is enough: that change will bring the vertex back here.
    constexpr void apply_rules(int vertex) {
        const auto& here = states.items[vertex];
        if (here.needs == 0) {
            while (here.open != 0) cut(vertex, lowest_index(here.open));
        } else if (const int spare = bit_count(here.open) - here.needs; spare <= 0) {
            if (spare < 0 || !take(vertex, lowest_index(here.open), decision::forced)) reject();
        }
    }

    constexpr void repeat_on_image(int vertex, int port, decision made) {
        const int image = this->image_of(vertex);
        const int its_port =
            port == way_out ? port : this->port_to(image, this->image_of(this->neighbour(vertex, port)));
        if (its_port != no_port) return impose(image, its_port, made);
        if (made != decision::cut) reject();
    }

    constexpr work retreat([[maybe_unused]] auto observe) {
        work used = 1;
        for (; this->changes > 0; ++used) {
            if (used == step_work) return used;
            const auto& undone = this->undo();
            if constexpr (is_watching<decltype(observe)>) {
                if (this->changes < followed_) report_edge(event_kind::unlinked, undone, observe);
            }
            if (undone.made != decision::guessed || is_restarting_) continue;
            failure = undone.vertex;
            followed_ = this->changes;
            unchecked_ = 0;
            phase = search_phase::deducing;
            cut(undone.vertex, undone.port);
            return used + 1;
        }
        phase = search_phase::exhausted;
        if (exchange_for(is_restarting_, false)) begin();
        return used;
    }

    constexpr void report_edge(event_kind kind, const auto& edge, auto observe) const {
        if (edge.made == decision::cut || edge.port == way_out) return;
        this->report(observe, kind, edge.vertex, this->neighbour(edge.vertex, edge.port));
    }

    int followed_ = 0;   // changes whose consequences have been drawn
    int unchecked_ = 0;  // the vertices below this one must be looked at again
};

}  // namespace constboard::detail
