// Numbered vertices. Each vertex has the set of steps at which a tour could still be there, as bits, and two rules
// shrink those sets until nothing changes:
//
//   a vertex can have step s only if two different neighbours, among them any that it is joined to, can have s - 1
//   and s + 1;
//   every step belongs to exactly one vertex.
//
// An edge is cut if its ends cannot have consecutive steps, and taken if they must. The sets are not undone: when a
// guess is taken back they are worked out again.
#pragma once

#include "edge_search.hpp"

namespace constboard::detail {

template <class Graph>
class step_filter {
public:
    constexpr explicit step_filter(const Graph& graph)
        : words_(graph.clue_count == 0 ? 0 : (graph.length + mask_width - 1) / mask_width),
          steps_(std::int64_t{graph.size} * words_),
          is_stale_(words_ == 0 ? 0 : graph.size) {}

    constexpr bool is_settled(const partial_tour<Graph>& tour) const {
        return words_ == 0 || (is_settled_ && seen_ == tour.changes);
    }

    constexpr void rewind() {
        seen_ = -1;
        pass_ = {};
    }

    constexpr work step(edge_search<Graph>& tour) {
        work used = 2;
        if (seen_ < 0) {
            if (pass_.run(tour.size, used, [&](int vertex) { return allow_all(tour, vertex); })) used += begin(tour);
            return used;
        }
        is_settled_ = false;
        for (; seen_ < tour.changes && used < step_work; used += 2) {
            const auto& change = tour.trail.items[seen_++];
            is_stale_.items[change.vertex] = has_changed_ = true;
            if (change.port != Graph::way_out) is_stale_.items[tour.neighbour(change.vertex, change.port)] = true;
        }
        for (int& vertex = pass_.next; used < step_work && tour.phase != search_phase::retreating; ++vertex) {
            if (vertex == tour.size) return used + end_round(tour);
            if (tour.uncut(vertex) != 0) used += visit(tour, vertex);
        }
        return used;
    }

private:
    using port_set = typename Graph::port_set;
    static constexpr std::int64_t word_extent = extent_from(Graph::clue_extent, (Graph::clue_extent + 63) / mask_width);
    static constexpr int not_fixed = -2;  // next to no step

    // Of 64 steps: those that some vertex may have, that several may have, and that one must have.
    struct tally {
        mask once;
        mask twice;
        mask fixed;
    };

    static constexpr mask all_steps(const Graph& graph, int word) {
        return first_bits(lesser(graph.length - word * mask_width, mask_width));
    }
    static constexpr mask only_step(int step, int word) {
        return step / mask_width == word ? bit(step % mask_width) : 0;
    }

    constexpr work allow_all(const partial_tour<Graph>& tour, int vertex) {
        const bool is_present = tour.uncut(vertex) != 0;
        for (int word = 0; word < words_; ++word)
            steps_.items[vertex * words_ + word] = is_present ? all_steps(tour, word) : 0;
        fixed_step_.items[vertex] = not_fixed;
        is_stale_.items[vertex] = true;
        return 1 + static_cast<work>(words_);
    }

    constexpr work begin(const partial_tour<Graph>& tour) {
        for (int word = 0; word < words_; ++word) {
            last_.items[word] = {0, ~mask{0}, 0};
            now_.items[word] = {};
        }
        const auto fix = [&](int vertex, int step) {
            for (int word = 0; word < words_; ++word) steps_.items[vertex * words_ + word] &= only_step(step, word);
            fixed_step_.items[vertex] = step;
            last_.items[step / mask_width].fixed |= bit(step % mask_width);
        };
        tour.for_each_clue(fix);
        if (tour.start != no_vertex) fix(tour.start, 0);
        if (tour.finish != no_vertex) fix(tour.finish, tour.length - 1);
        seen_ = tour.changes;
        is_settled_ = false;
        return static_cast<work>((2 + tour.clue_count) * (2 + words_) / 2);
    }

    // The first or last step, if it is in this word and the vertex may be that end of the tour.
    constexpr mask as_end(const Graph& graph, int vertex, int step, int word) const {
        const mask end = only_step(step, word);
        if (end == 0 || !graph.ends_must_meet) return end;
        const int far_step = graph.length - 1 - step;
        for (port_set rest = graph.ports.items[vertex]; rest != 0; rest &= rest - 1) {
            const int other = graph.neighbour(vertex, lowest_index(rest));
            if (has_bit(steps_.items[other * words_ + far_step / mask_width], far_step % mask_width)) return end;
        }
        return 0;
    }

    // The first rule, for one word. `useful` gains the open edges that could serve some step.
    constexpr mask supported(const partial_tour<Graph>& tour, int vertex, int word, port_set& useful) const {
        const auto& here = tour.states.items[vertex];
        const mask own = steps_.items[vertex * words_ + word];
        mask follows = 0;
        mask precedes = 0;
        mask both = 0;
        // The taken edges come first, and a pair must include them.
        for (port_set rest = here.taken, later = here.open; (rest | later) != 0; rest &= rest - 1) {
            if (rest == 0) rest = exchange_for(later, 0);
            const int port = lowest_index(rest);
            const bool is_way_out = port == Graph::way_out;
            const int at = (is_way_out ? vertex : tour.neighbour(vertex, port)) * words_ + word;
            const mask after = steps_.items[at] << 1 | (word == 0 ? 0 : steps_.items[at - 1] >> 63);
            const mask before = steps_.items[at] >> 1 | (word + 1 == words_ ? 0 : steps_.items[at + 1] << 63);
            const mask up = is_way_out ? as_end(tour, vertex, 0, word) : after;
            const mask down = is_way_out ? as_end(tour, vertex, tour.length - 1, word) : before;
            const bool is_second = here.needs != 2 && !has_bit(here.taken, port);
            const mask paired = (follows & down) | (precedes & up);
            both |= paired;
            if ((own & (is_second ? paired : up | down)) != 0) useful |= port_set{1} << port;
            if (is_second) continue;
            follows |= up;
            precedes |= down;
        }
        return own & both;
    }

    constexpr work visit(edge_search<Graph>& tour, int vertex) {
        const bool was_stale = exchange_for(is_stale_.items[vertex], false) ||
                               (tour.ends_must_meet && has_bit(tour.uncut(vertex), Graph::way_out));
        const bool was_fixed = fixed_step_.items[vertex] != not_fixed;
        bool has_own_step = false;
        for (int word = 0; word < words_ && !has_own_step; ++word)
            has_own_step = (steps_.items[vertex * words_ + word] & ~last_.items[word].twice) != 0;
        port_set useful = 0;
        int step = 0;
        int choices = 0;
        for (int word = 0; word < words_; ++word) {
            const tally& last = last_.items[word];
            mask& own = steps_.items[vertex * words_ + word];
            mask kept = was_stale ? supported(tour, vertex, word, useful) : own;
            if (!was_fixed) kept &= ~last.fixed & (has_own_step ? ~last.twice : ~mask{0});
            if (kept != own) is_stale_.items[vertex] = has_changed_ = true;
            if (kept != 0) step = word * mask_width + lowest_index(kept);
            own = kept;
            choices += bit_count(kept);
            now_.items[word].twice |= now_.items[word].once & kept;
            now_.items[word].once |= kept;
        }
        fixed_step_.items[vertex] = choices == 1 ? step : not_fixed;
        mask& fixed = now_.items[step / mask_width].fixed;
        const bool is_dead_end = choices == 0 || (choices == 1 && has_bit(fixed, step % mask_width));
        if (choices == 1) fixed |= bit(step % mask_width);
        if (is_stale_.items[vertex]) {
            for (port_set rest = tour.uncut(vertex) & tour.ports.items[vertex]; rest != 0; rest &= rest - 1)
                is_stale_.items[tour.neighbour(vertex, lowest_index(rest))] = true;
        }
        if (was_stale && !is_dead_end) decide_edges(tour, vertex, useful);
        if (is_dead_end) tour.reject();
        return 4 +
               static_cast<work>(words_) * (was_stale ? 6 + 4 * static_cast<work>(bit_count(tour.uncut(vertex))) : 3);
    }

    constexpr void decide_edges(edge_search<Graph>& tour, int vertex, const port_set& useful) const {
        for (port_set rest = tour.states.items[vertex].open & ~useful; rest != 0; rest &= rest - 1)
            tour.impose(vertex, lowest_index(rest), decision::cut);
        const int step = fixed_step_.items[vertex];
        for (port_set rest = step != not_fixed ? tour.changeable(vertex) : 0; rest != 0; rest &= rest - 1) {
            const int other = tour.neighbour(vertex, lowest_index(rest));
            if (distance_between(step, fixed_step_.items[other]) == 1) return tour.impose(vertex, lowest_index(rest));
        }
    }

    constexpr work end_round(edge_search<Graph>& tour) {
        is_settled_ = !exchange_for(has_changed_, false);
        for (int word = 0; word < words_; ++word) {
            tally& last = last_.items[word];
            tally& now = now_.items[word];
            if (now.once != all_steps(tour, word)) tour.reject();
            if (now.twice != last.twice || now.fixed != last.fixed) is_settled_ = false;
            last = exchange_for(now, {});
        }
        pass_ = {};
        return 3 * static_cast<work>(words_);
    }

    int words_;
    int seen_ = -1;  // changes on the trail; -1 until the sets have been begun
    bool is_settled_ = false;
    bool has_changed_ = false;  // in this round
    vertex_loop pass_;
    buffer<mask, extent_from(Graph::clue_extent, Graph::clue_extent* word_extent)> steps_;
    buffer<bool, Graph::clue_extent> is_stale_;                     // whether the first rule must be applied again
    buffer<int, Graph::clue_extent> fixed_step_{is_stale_.size()};  // of a vertex that has only one left
    buffer<tally, word_extent> last_{words_};  // what the last round saw is still true, since sets only shrink
    buffer<tally, word_extent> now_{words_};
};

}  // namespace constboard::detail
