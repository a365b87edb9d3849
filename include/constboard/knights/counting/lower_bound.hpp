// Proving quickly that a long board has too many tours for an integer.
//
// Dropping states only loses tours. So every few lines the sweep keeps just the states with the most ways, at least 2^b
// each, and counts on from 1: the product of those powers is a lower bound. When the states that are kept come round
// again (Brent's cycle detection), the lines in between can be repeated all along a plain board, and need not be swept.
//
// On a board five or more wide, one state is enough. On a narrower one the heaviest may have no completion.
#pragma once

#include "sweep.hpp"

namespace constboard::knights::detail::sweep {

// A search whose total is a number of bits: the count is at least 2 to that power. It is 0 if nothing is proved.
template <std::int64_t Extent = dynamic>
class logarithm_bound {
public:
    // The longer the board, the more tours it can spare, and the sooner states are dropped.
    constexpr logarithm_bound(const puzzle& problem, std::uint64_t memory, int wanted_bits)
        : sweep_(problem, memory),
          is_narrow_(shorter_side(problem) < 5),
          enough_bits_(is_narrow_ ? 32 : greater(4, lesser(32, 64 * wanted_bits / problem.length()))) {}

    constexpr bool done() const { return sweep_.done(); }
    constexpr std::uint64_t total() const {
        return sweep_.has_total() && sweep_.template total<wide_count>() != 0 ? bits_ : 0;
    }

    constexpr work step() {
        const work used = sweep_.step();
        const int width = sweep_.order().width;
        if (sweep_.is_between_passes() && sweep_.index() % (period * width) == 0) keep_heaviest(sweep_.index() / width);
        return used;
    }

private:
    struct state {
        degree_profile profile;
        pairing ends;

        constexpr std::strong_ordering operator<=>(const state&) const = default;
    };

    constexpr void each_state(auto visit) const {
        sweep_.each_run([&](const state_run& run) {
            for (int k = 0; k < run.size; ++k) {
                const mask high = run.limbs > 1 ? run.ways[run.size + k] : 0;
                visit(state{run.profile, run.ends[k]}, high << 32 | run.ways[k]);
            }
        });
    }

    constexpr void keep_heaviest(int line) {
        // Shortly before a given end, or that of the board, the states that are kept might well have no completion.
        const sweep_order<Extent>& order = sweep_.order();
        int last_line = order.line_count - (order.width > 5 ? 5 : 8);
        for (const square end : order.ends) {
            if (end.row >= line) last_line = lesser(last_line, end.row - 4);
        }
        mask most = 0;
        each_state([&](state /*met*/, mask ways) { most = greater(most, ways); });
        if (line > last_line || most >> enough_bits_ == 0) return;
        const mask least_ways = is_narrow_ ? most >> 12 : most;
        sequence<state> kept;
        each_state([&](state met, mask ways) {
            if (ways < least_ways || (!is_narrow_ && !kept.empty())) return;
            kept.reserve(kept.count + 1);
            insert_in_order(kept.items, kept.count, met);
        });
        for (mask rest = least_ways; rest > 1; rest /= 2) ++bits_;

        const bool is_at_mark = kept == mark_;
        const line_range plain = order.plain_lines_around(mark_line_);
        if (is_at_mark && line <= plain.end) {
            const int repeats = (lesser(plain.end, last_line) - line) / (line - mark_line_);
            bits_ += static_cast<std::uint64_t>(repeats) * (bits_ - mark_bits_);
            line += repeats * (line - mark_line_);
        }
        // The mark stays for longer each time, but moves on as soon as it is in another plain stretch.
        if (is_at_mark || line > plain.end || line - mark_line_ > lesser(mark_line_ - plain.first, 1024)) {
            mark_ = kept;
            mark_line_ = line;
            mark_bits_ = bits_;
        }
        sweep_.restart_at(line * order.width, 0);
        for (const state each : kept) sweep_.add_one_way_to(each.profile, each.ends);
    }

    counter<Extent> sweep_;
    bool is_narrow_;
    int enough_bits_;
    std::uint64_t bits_ = 0;

    sequence<state> mark_;  // what was kept at an earlier line
    int mark_line_ = 0;
    std::uint64_t mark_bits_ = 0;
};

// Refuses at once what would otherwise be refused after minutes.
template <class Total, std::int64_t Extent = dynamic>
constexpr void require_may_fit(const puzzle& problem, shard share, work limit, std::uint64_t memory) {
    // The open tours of the chessboard are known to need more than this, and a longer board begins in the same way.
    if (shorter_side(problem) == widest && problem == puzzle{problem.rows(), problem.cols()} && share.of == 1)
        require_memory(memory > 4'000'000'000 || limit < limits::by_default, memory);

    // Only a long board is worth the bound. A shorter one is counted about as quickly.
    const int bits = share.of == 1 && !std::is_class_v<Total> ? mask_width : wide_count::bits;
    if (problem.length() / shorter_side(problem) <= 20 || problem.length() < bits * 2 / 3) return;
    logarithm_bound<Extent> bound(problem, memory, bits);
    constboard::advance(bound, limit);
    const bool may_fit = bound.total() < static_cast<std::uint64_t>(bits);
    if (bits == mask_width) require_64_bits(may_fit);
    require(may_fit, "the number of tours does not fit the 4096 bits of a wide_count");
}

}  // namespace constboard::knights::detail::sweep
