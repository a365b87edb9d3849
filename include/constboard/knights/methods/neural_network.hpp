// Takefuji and Lee's network (1992). Each move on the board is a neuron, and a neuron that fires is a link. In turn,
// each neuron adds to its potential the number of links that its two squares lack, which is negative if they have too
// many. It starts firing above an upper threshold and stops below a lower one.
//
// So the network is at rest when every square has the links it wants. That is a set of loops, and on a small board
// often just one. If it is not, or the network does not come to rest, it is restarted from new random outputs.
#pragma once

#include "../../graphs/cycle_cover.hpp"
#include "../types/knight_graph.hpp"

namespace constboard::knights {
namespace detail {

template <class Graph, class Settings>
class hysteresis_network : public cycle_cover<Graph> {
    using cover = cycle_cover<Graph>;
    using cover::factor_, cover::graph_, cover::merger_;

public:
    constexpr hysteresis_network(const puzzle& problem, const Settings& how)
        : cover(problem, precheck(problem), how.seed), how_(how), potentials_(graph_.most_edges()) {}

    template <class Observer = unobserved>
    constexpr work step(Observer observe = {}) {
        if (!graph_.is_filled()) return graph_.fill();
        if (stage_ == stage::starting) return start_attempt(observe);
        if (stage_ != stage::merging) return run_epoch(observe);
        if (!merger_.done()) return merger_.step(graph_, factor_, observe);
        if (merger_.is_one_tour()) return this->write_tour();
        return start_attempt(observe);
    }

private:
    enum class stage : std::uint8_t { starting, seeding, settling, merging };

    static constexpr int upper_threshold = 3;
    static constexpr int lower_threshold = 0;

    constexpr work start_attempt([[maybe_unused]] auto observe) {
        if (attempt_ == how_.attempts) {
            this->give_up("the network never settled on a single tour; neural_network::attempts allows more restarts");
            return 1;
        }
        factor_ = two_factor<Graph>(graph_.size);
        if (attempt_ != 0) graph_.report(observe, event_kind::restarted, 0);
        epoch_ = 0;
        is_still_ = false;
        stage_ = stage::seeding;
        return static_cast<work>(graph_.size) + this->choose_ends(attempt_++);
    }

    constexpr work run_epoch(auto observe) {
        work used = 1;
        if (cells_.run(graph_.size, used, [&](int cell) { return update(cell, observe); })) end_epoch(observe);
        return used;
    }

    // Each link is met from its lesser square, so after this the square's links stay as they are for the epoch.
    constexpr work update(int cell, auto observe) {
        work used = 1;
        int lacks = graph_.shortage(cell, factor_.ports.items[cell]);
        for (mask rest = graph_.later_ports(cell); rest != 0; rest &= rest - 1, used += 2) {
            const int other = graph_.neighbour(cell, lowest_index(rest));
            const bool fired = has_bit(factor_.ports.items[cell], lowest_index(rest));
            if (next_output(fired, lacks + graph_.shortage(other, factor_.ports.items[other])) == fired) continue;
            factor_.toggle(graph_, cell, lowest_index(rest), observe);
            lacks += fired ? 1 : -1;
            used += 2;
        }
        faults_ += distance_between(lacks, 0);
        return used;
    }

    constexpr bool next_output(bool fired, int input) {
        int& potential = potentials_.items[neuron_++];
        potential = stage_ == stage::seeding ? 0 : potential + input;
        if (stage_ == stage::seeding) return this->random_.below(2) == 0;
        if (input != 0) is_still_ = false;
        return fired ? potential >= lower_threshold : potential > upper_threshold;
    }

    // The network can be still with faults left, where each square that lacks a link is among squares with too many.
    constexpr void end_epoch([[maybe_unused]] auto observe) {
        if constexpr (is_watching<decltype(observe)>)
            observe(event{event_kind::generation, {}, {}, epoch_, faults_, faults_, 1});
        neuron_ = 0;
        stage_ = stage::settling;
        if (exchange_for(faults_, 0) == 0) {
            merger_.begin(graph_.length, how_.merge_cycles);
            stage_ = stage::merging;
        } else if (exchange_for(is_still_, true) || epoch_++ == how_.epochs) {
            stage_ = stage::starting;
        }
    }

    Settings how_;
    buffer<int, Graph::edge_extent> potentials_;
    vertex_loop cells_;
    stage stage_ = stage::starting;
    bool is_still_ = false;  // whether no potential has changed in this epoch
    int neuron_ = 0;
    int faults_ = 0;  // the links that squares lack or have too many, so far in this epoch
    int attempt_ = 0;
    int epoch_ = 0;
};

}  // namespace detail

struct neural_network {
    std::uint64_t seed = 0;
    bool merge_cycles = true;  // merge the loops that the network settles on, before resorting to a restart
    int epochs = 1000;         // how often each neuron is updated before a restart
    int attempts = 1000;

    template <class Tour>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        // More epochs could overflow a potential.
        detail::require(epochs >= 1 && epochs <= 100'000'000, "neural_network::epochs must be from 1 to 10^8",
                        {{"epochs", epochs}});
        detail::require(attempts >= 1, "neural_network::attempts must be at least 1", {{"attempts", attempts}});
        return detail::hysteresis_network<detail::knight_graph<Tour>, neural_network>(problem, *this);
    }

    // On a huge board it would take gigabytes only to give up.
    static constexpr work default_work(const puzzle& problem) {
        return problem.length() > 20'000'000 && detail::precheck(problem).state == status::solved ? 0 : 1'000'000'000;
    }
    static constexpr std::uint64_t memory(const puzzle& problem) { return detail::bytes_for(problem, 26); }

    friend constexpr void print_to(auto& out, const neural_network& self) {
        out.append_record("neural_network", ".seed", self.seed, ".merge_cycles", self.merge_cycles, ".epochs",
                          self.epochs, ".attempts", self.attempts);
    }
};

}  // namespace constboard::knights
