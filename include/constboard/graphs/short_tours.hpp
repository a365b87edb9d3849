// Graphs of up to 64 vertices, where a set of vertices is one word: every tour in lexicographic order, and an estimate
// of how many there are. A node of this search costs the compiler a thirtieth of a node of the search over edges, which
// more than pays for pruning less.
//
// It has one rule. A vertex next to the head of the path that has at most one other way in or out cannot be passed
// through later. So the path goes there now, or it is where the tour ends.
#pragma once

#include "../search/estimate.hpp"
#include "graph.hpp"

namespace constboard::detail {

// A vertex that the walk passes by, and that has at most one other edge left, can only be where the tour ends.
constexpr mask finishes_leaving(mask stranded, mask finishes) {
    return stranded == 0 ? finishes : (stranded & (stranded - 1)) == 0 ? stranded & finishes : 0;
}

struct adjacency_matrix {
    template <class Graph>
    // NOLINTNEXTLINE(performance-unnecessary-value-param): filling changes some graphs
    constexpr explicit adjacency_matrix(Graph graph) : is_cycle(graph.may_run_either_way()) {
        while (!graph.is_filled()) graph.fill();
        for (int vertex = 0; vertex < graph.size; ++vertex) {
            if (!graph.contains(vertex)) continue;
            vertices |= bit(vertex);
            if (graph.colour_of(vertex) == 0) first_colour |= bit(vertex);
            for (typename Graph::port_set rest = graph.ports.items[vertex]; rest != 0; rest &= rest - 1) {
                next_to[vertex] |= bit(graph.neighbour(vertex, lowest_index(rest)));
            }
        }
        ends_match = graph.surplus != 0;
        starts = vertices & (!ends_match ? ~mask{0} : graph.surplus > 0 ? first_colour : ~first_colour);
        if (is_cycle || graph.start != no_vertex) starts &= bit(graph.anchor());
        last_vertices = graph.finish != no_vertex && !is_cycle ? bit(graph.finish) : vertices;
    }

    // Where a tour that begins with these two may end. A cycle goes first to the lesser of its two neighbours.
    constexpr mask finishes_after(int start, int second) const {
        if (is_cycle) return next_to[start] & ~first_bits(second + 1);
        return last_vertices & (has_bit(first_colour, start) == ends_match ? first_colour : ~first_colour);
    }

    bool is_cycle;
    bool ends_match = false;  // in colour
    mask vertices = 0;
    mask first_colour = 0;
    mask starts = 0;
    mask last_vertices = 0;
    mask next_to[mask_width]{};
};

inline constexpr int longest_short_tour = 36;

// An enumerator for a puzzle of three vertices or more that is not refuted. Without `Lists` it only counts.
template <class Tour, bool Lists = true>
class short_tours : adjacency_matrix {
public:
    constexpr explicit short_tours(const auto& graph, mask allowed_starts = ~mask{0})
        : adjacency_matrix(graph),
          path_(graph.blank_answer()),
          length_(graph.length),
          shift_(graph.is_closed && graph.is_anchored_at_finish() ? length_ - 1 : 0) {
        starts &= allowed_starts;
    }

    constexpr bool done() const { return depth_ < 2 && starts == 0; }
    constexpr bool found() const { return found_; }
    constexpr const Tour& answer() const { return path_; }
    constexpr std::uint64_t total() const { return total_; }

    // As in search/backtracking.hpp, the recursion notes its frames as it pauses, and the deepest is taken up first.
    constexpr work step() {
        found_ = false;
        if (depth_ < 2) return begin_next_pair();
        int nodes_left = nodes_per_step;
        for (int depth = depth_; depth >= 2; --depth) {
            const frame from = frames_[depth];
            if (from.untried != 0) nodes_left = extend(from.untried, from.unvisited, from.finishes, nodes_left);
            if (nodes_left <= 0) return work_for(nodes_per_step + nodes_left) + (found_ ? work_per_tour : 0);
        }
        depth_ = 0;
        return work_for(nodes_per_step - nodes_left);
    }

private:
    // Before the vertex of one step is chosen.
    struct frame {
        mask untried;
        mask unvisited;
        mask finishes;
    };

    static constexpr int nodes_per_step = 1024;
    static constexpr work work_per_tour = 8;

    static constexpr work work_for(int nodes) { return 1 + static_cast<work>(nodes) / 2; }

    constexpr work begin_next_pair() {
        const int start = lowest_index(starts);
        if (seconds_ == 0) seconds_ = next_to[start];
        const int second = lowest_index(seconds_);
        seconds_ &= seconds_ - 1;
        if (seconds_ == 0) starts &= starts - 1;
        write(0, start);
        write(1, second);
        const mask unvisited = vertices ^ bit(start) ^ bit(second);
        frames_[depth_ = 2] = {next_to[second] & unvisited, unvisited, finishes_after(start, second)};
        return 2;
    }

    // Tries some of the ways on. Returns the nodes that the step has left: negated, if it has paused.
    constexpr int extend(mask untried, mask unvisited, mask finishes, int nodes_left) {
        if (nodes_left == 0 || (finishes & unvisited) == 0) return stop(untried, unvisited, finishes, nodes_left);
        mask stranded = 0;
        if ((untried & (untried - 1)) != 0) {
            for (mask rest = untried; rest != 0; rest &= rest - 1)
                if (const mask exits = next_to[CONSTBOARD_DETAIL_LOWEST_INDEX(rest)] & unvisited;
                    (exits & (exits - 1)) == 0) {
                    if (exits == 0) return nodes_left;
                    stranded |= rest & (0 - rest);
                }
            if ((stranded & ~finishes) != 0) untried = stranded & ~finishes;
        }
        do {
            const mask to = untried & (0 - untried);
            const mask ends = (stranded & ~to) != 0 ? finishes_leaving(stranded & ~to, finishes) : finishes;
            if (const mask onward = next_to[CONSTBOARD_DETAIL_LOWEST_INDEX(to)] & unvisited;
                onward != 0 || (unvisited == to && (ends & to) != 0))
                nodes_left = extend(onward, unvisited ^ to, ends, nodes_left - 1);
            if (nodes_left <= 0) {
                // The stranded vertices that have been tried are left behind by every move that is still to try.
                const int depth = length_ - bit_count(unvisited);
                frames_[depth] = {untried ^ to, unvisited, finishes_leaving(stranded & ~(untried ^ to), finishes)};
                write(depth, lowest_index(to));
                break;
            }
        } while ((untried &= untried - 1) != 0);
        return nodes_left;
    }

    // At a tour, at the end of a step, or where no vertex is left to finish on.
    constexpr int stop(mask untried, mask unvisited, mask finishes, int nodes_left) {
        total_ += unvisited == 0 ? 1 : 0;
        found_ = Lists && unvisited == 0;
        if (!found_ && nodes_left != 0) return nodes_left;
        frames_[depth_ = length_ - bit_count(unvisited)] = {untried, unvisited, finishes};
        return -nodes_left;
    }

    constexpr void write(int depth, int vertex) {
        if constexpr (Lists)
            path_.cells.items[(depth + shift_) % length_] = static_cast<typename Tour::stored_type>(vertex);
    }

    Tour path_;
    int length_;
    int shift_;         // a cycle that is anchored at its finish is written from the next vertex
    mask seconds_ = 0;  // that are yet to follow the least of the starts
    int depth_ = 0;
    bool found_ = false;
    std::uint64_t total_ = 0;
    frame frames_[longest_short_tour + 1]{};
};

// One probe for the number of tours. A walk that chose evenly would nearly always get stuck. So it leans towards
// Warnsdorff's rule, and its weight grows by the inverse of each move's chance, which is importance sampling.
constexpr probe_result walk_at_random(const adjacency_matrix& graph, random_generator& random) {
    const int start = any_of(graph.starts, random);
    int head = any_of(graph.next_to[start], random);
    mask unvisited = graph.vertices ^ bit(start) ^ bit(head);
    mask finishes = graph.finishes_after(start, head);
    double weight = bit_count(graph.starts) * bit_count(graph.next_to[start]);
    work cost = 4;
    for (; (finishes & unvisited) != 0; cost += 2) {
        int odds = 0;
        int chosen_odds = 0;
        mask stranded = 0;
        for (mask rest = graph.next_to[head] & unvisited; rest != 0; rest &= rest - 1, ++cost) {
            const int to = lowest_index(rest);
            if (unvisited != bit(to) && (finishes & unvisited) == bit(to)) continue;
            const int exits = bit_count(graph.next_to[to] & unvisited);
            const int its_odds = exits == 1 && !has_bit(finishes, to) ? 1 << 20 : 256 >> lesser(exits, 8);
            if (exits < 2) stranded |= bit(to);
            odds += its_odds;
            if (random.below(odds) >= its_odds) continue;
            head = to;
            chosen_odds = its_odds;
        }
        if (odds == 0) break;
        weight *= static_cast<double>(odds) / chosen_odds;
        unvisited ^= bit(head);
        finishes = finishes_leaving(stranded & unvisited, finishes);
    }
    return {.answers = unvisited == 0 && has_bit(finishes, head) ? weight : 0, .cost = cost};
}

// There is time for only a few walks, so they get a wider margin.
constexpr bool has_far_more_tours(const std::same_as<adjacency_matrix> auto& graph, std::uint64_t most) {
    return is_far_past(limits::none, 3 * greater<std::uint64_t>(most, 1000),
                       [&graph](random_generator& random) { return walk_at_random(graph, random); });
}

}  // namespace constboard::detail
