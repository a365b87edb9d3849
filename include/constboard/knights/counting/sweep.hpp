// Counting tours without meeting any: the transfer-matrix method. The sweep finishes one square at a time, in every
// possible way, and merges the partial tours that look alike from the frontier, keeping only how many there are. Every
// set of links that gives each square two is made exactly once. Those that close no loop early are the tours.
//
//   frontier.hpp      what a state is                  states.hpp     storing states, and adding them up
//   sweep_order.hpp   the choices at a square          transfer.hpp   taking them across two squares: a pass
//   profiles.hpp      which states can be completed    this file      one pass after another
//
// Work and bytes are reckoned alike for any extent, so a limit falls at one point in the compiler and at run time.
#pragma once

#include "../../support/wide_count.hpp"
#include "transfer.hpp"

namespace constboard::knights::detail::sweep {

constexpr void require_64_bits(bool fits) {
    require(fits, "the number of tours does not fit 64 bits; count_wide takes up to 4096");
}

constexpr void require_memory(bool fits, std::uint64_t allowed) {
    require(fits, "counting these tours needs more than limits::memory allows", {{"bytes allowed", allowed}});
}

constexpr void require_room(bool fits) {
    require(fits, "counting these tours needs more states than can be held; in the compiler, use count<P>() instead");
}

// For a puzzle of three squares or more that is neither symmetric nor magic, and has no `infeasibility_in_ends`.
template <std::int64_t Extent = dynamic>
class counter {
public:
    constexpr counter(const puzzle& problem, std::uint64_t memory, shard share = {})
        : order_{upright(problem)}, profiles_(order_, share), memory_(memory) {}

    constexpr bool done() const { return phase_ > phase::in_pass; }
    constexpr bool has_total() const { return phase_ == phase::counted; }

    // `Total` is std::uint64_t or wide_count.
    template <class Total = std::uint64_t>
    constexpr Total total() const {
        require_room(has_total());
        const puzzle& board = order_.board;
        const mask directions = board.is_closed() || is_given(board.first) || is_given(board.last) ? 1 : 2;
        wide_count tours;
        each_run([&](const state_run& run) {
            for (int limb = 0; run.profile == order_.last_profile && limb < run.limbs; ++limb)
                tours.add(directions * run.ways[limb * run.size], limb);
        });
        if constexpr (std::is_class_v<Total>) {
            return tours;
        } else {
            require_64_bits(tours <= UINT64_MAX);
            return tours.narrow<Total>().value_or(0);
        }
    }

    constexpr work step() {
        if (phase_ == phase::between_passes) return begin_pass();
        if (phase_ == phase::screening && profiles_.has_room()) return screen_profiles();
        if (phase_ == phase::in_pass && transfer_.has_room()) return go_on_with_pass();
        phase_ = phase::out_of_room;
        return Extent == dynamic ? 1 : limits::none / 2;  // so much that `count<P>()` leaves the question to run time
    }

    // Between passes, the states and the index of the next stage are all that there is to a sweep.
    constexpr bool is_between_passes() const { return phase_ == phase::between_passes; }
    constexpr int index() const { return index_; }
    constexpr const sweep_order<Extent>& order() const { return order_; }

    constexpr void each_run(auto visit) const {
        for (int bucket = 0; bucket < lists_[newer_].size(); ++bucket) {
            const state_list<Extent>& list = lists_[newer_].items[bucket];
            for (int k = 0; k < list.runs.size(); ++k) visit(list[k]);
        }
    }

    // Drops every state, and moves on to a stage, whose lists the caller then fills with about so many limbs.
    constexpr void restart_at(int index, std::int64_t limbs) {
        if (!order_.board.has_holes()) squares_left_ = order_.stage_count - (index_ = index);
        while (index_ < index) squares_left_ -= order_.is_hole(index_++) ? 0 : 1;
        make_destination(limbs);
    }

    constexpr auto& list_for(degree_profile profile) { return lists_[newer_].items[plan_.bucket_of(profile)]; }

    constexpr void add_one_way_to(degree_profile profile, pairing ends) {
        *list_for(profile).add_tile(1) = ends;
        *list_for(profile).add_run(profile, 1, 1) = 1;
    }

    // A pass has a part for each bucket.
    constexpr int part_count() const { return static_cast<int>(lists_[1 - newer_].size()); }

    constexpr work begin_pass() {
        std::int64_t limbs = 0;
        bytes_ = profiles_.bytes() - transfer_.moved();
        for (int bucket = 0; bucket < lists_[newer_].size(); ++bucket) {
            limbs += lists_[newer_].items[bucket].ways.size();
            bytes_ += lists_[newer_].items[bucket].bytes;
        }
        plan_.length = pass_length();
        for (int k = 0; k < plan_.length; ++k, ++index_) {
            if (!order_.is_hole(index_)) --squares_left_;
            plan_.stages[k] = {order_.stage_at(index_), profiles_.before(index_ + 1, order_), squares_left_};
        }
        newer_ = 1 - newer_;
        make_destination(limbs);
        bucket_ = 0;
        phase_ = phase::in_pass;
        return work_per_stage * static_cast<work>(plan_.length);
    }

    constexpr typename bucket_transfer<Extent>::task task_for(int bucket) {
        return {plan_, profiles_, lists_[1 - newer_].items[bucket], lists_[newer_].items};
    }

    // For so many bytes more than the pass began with.
    constexpr void require_memory_for(std::int64_t more) const {
        require_memory(static_cast<std::uint64_t>(greater<std::int64_t>(bytes_ + more, 0)) <= memory_, memory_);
    }

    constexpr void end_pass() { phase_ = index_ == order_.stage_count ? phase::counted : phase::between_passes; }

private:
    enum class phase : std::uint8_t { screening, between_passes, in_pass, counted, out_of_room };
    using buckets = buffer<state_list<Extent>, extent_from(Extent, 1)>;

    constexpr work screen_profiles() {
        require_memory_for(profiles_.bytes());
        const work used = profiles_.step(order_);
        if (!profiles_.done) return used;
        make_destination(0);
        phase_ = profiles_.is_impossible ? phase::counted : phase::between_passes;
        if (!done()) add_one_way_to(0, 0);
        return used;
    }

    constexpr work go_on_with_pass() {
        if (transfer_.done()) transfer_.begin(task_for(bucket_));
        const work used = transfer_.step(task_for(bucket_), [](int /*bucket*/) { return 0; });
        require_memory_for(transfer_.bytes());
        if (transfer_.done() && ++bucket_ == part_count()) end_pass();
        return used;
    }

    constexpr int pass_length() const { return lesser(2, order_.width - index_ % order_.width); }

    constexpr void make_destination(std::int64_t limbs) {
        // What a compiled sweep can hold is one bucket at run time too, even with gaps at the ends of its pages.
        const bool is_small = Extent != dynamic || limbs <= 3 << 16;
        plan_.buckets = is_small ? 1 : static_cast<unsigned>(lesser<std::int64_t>(limbs >> 14, 1024));
        plan_.folds = order_.can_fold_before(index_);
        if (plan_.folds) plan_.mirror = order_.reflection_before(index_);
        if (plan_.folds || !is_small) plan_.digits = order_.untouched(index_, index_ + pass_length());
        lists_[newer_] = buckets(plan_.buckets);
    }

    sweep_order<Extent> order_;
    viable_profiles<Extent> profiles_;
    std::uint64_t memory_;
    std::int64_t bytes_ = 0;  // when the pass began
    int squares_left_ = order_.board.length();
    phase phase_ = phase::screening;

    int index_ = 0;
    pass plan_;
    buckets lists_[2];
    int newer_ = 0;
    int bucket_ = 0;  // of the older lists
    bucket_transfer<Extent> transfer_;
};

}  // namespace constboard::knights::detail::sweep
