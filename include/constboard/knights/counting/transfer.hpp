// The sweep goes in *passes* of two squares, which leave about half of the frontier as it is. States whose loose ends
// differ in that half cannot merge during the pass. So they are kept in buckets by those ends, and each bucket is a
// part of its own: any thread can take it, and its memory is free again as soon as it is done.
//
// For each square, a bucket's runs and choices are first sorted by the loose ends that they lead to. Then one such
// *target* at a time has its states spliced, merged and written.
#pragma once

#include "profiles.hpp"
#include "states.hpp"

namespace constboard::knights::detail::sweep {

struct planned_stage : stage {
    filter viable;  // after it
    int squares_left;
};

// Its stages, and where its states are to wait for the next pass.
struct pass {
    // If the rest of the puzzle is symmetric, a state and its mirror image have equally many completions, so only one
    // of the two is kept. It is chosen by the bucket's ends, to halve the buckets.
    constexpr const reflection* mirror_for(degree_profile profile) const {
        const degree_profile twin = folds ? mirror.of_profile(profile) : profile;
        const degree_profile compared = ((twin ^ profile) & digits) != 0 ? digits : ~degree_profile{0};
        return (twin & compared) < (profile & compared) ? &mirror : nullptr;
    }

    constexpr int bucket_of(degree_profile profile) const {
        return static_cast<int>((static_cast<mask>(profile & digits) * golden_ratio >> 32) * buckets >> 32);
    }

    int length = 0;
    planned_stage stages[2]{};
    unsigned buckets = 1;
    degree_profile digits = 0;  // the low bit of each slot that the next pass leaves alone
    bool folds = false;
    reflection mirror;
};

// Takes one bucket across a pass.
template <std::int64_t Extent>
class bucket_transfer {
public:
    // What it works on. Only `from` is its own: `lock(bucket)` is held to write to one of `to`.
    struct task {
        const pass& plan;
        const viable_profiles<Extent>& profiles;
        state_list<Extent>& from;
        state_list<Extent>* to;
    };

    constexpr bool done() const { return stage_ < 0; }
    constexpr bool has_room() const { return has_room_ && merger_.has_room; }

    // What it has written to buckets less what it has freed, and that plus what it holds.
    constexpr std::int64_t moved() const { return moved_; }
    constexpr std::int64_t bytes() const {
        return moved_ + between_.bytes + merger_.bytes() + most_transitions_ * std::int64_t{2 * sizeof(transition)};
    }

    constexpr void begin(const task& given) { begin_stage(0, given.from); }

    constexpr work step(const task& given, auto lock) {
        const state_list<Extent>& from = stage_ == 0 ? given.from : between_;
        const planned_stage& now = given.plan.stages[stage_];
        work used = 0;
        while (used < work_per_step && has_room_ && merger_.has_room) {
            if (next_run_ != 0) {
                used += add_transitions(from.runs[--next_run_], now, given.profiles);
            } else if (transition_ != none) {
                used += follow_tile(from, now);
            } else if (merger_.has_unwritten()) {
                used += stage_ + 1 < given.plan.length ? merger_.write(between_, nullptr) : write(given, lock);
            } else if (++target_ != targets_.count) {
                const target& next = targets_.items[target_];
                transition_ = next.transitions;
                loose_ends_ = static_cast<degree_profile>(target_numbers_.keys.items[target_]);
                merger_.open(pairing_count(loose_ends_, next.pairings), next.limbs);
                used += 6;
            } else {
                end_stage(given);
                return used + 1;
            }
        }
        return greater<work>(used, 1);
    }

private:
    static constexpr work work_per_step = lesser<work>(2000, slice_work / 4 + 1);
    static constexpr int none = 0;  // transitions and targets are numbered from 1

    // A run and a choice, in the list of those that lead to one target. Only one choice leads there from any tile.
    struct transition {
        word tile;
        int run;
        int choice;
        int next;
    };

    struct target {
        int transitions;
        int limbs;
        std::int64_t pairings;  // that arrive, with repeats
    };

    constexpr void begin_stage(int index, const state_list<Extent>& from) {
        stage_ = index;
        next_run_ = static_cast<int>(from.runs.size());
        target_ = transitions_.count = targets_.count = 0;
        transitions_.push_back({.tile = UINT32_MAX, .run = 0, .choice = 0, .next = none});
        targets_.push_back({});
        target_numbers_.restart(1 + lesser(next_run_, 1023));
    }

    constexpr void end_stage(const task& given) {
        most_transitions_ = greater<std::int64_t>(most_transitions_, transitions_.count);
        if (stage_ == 0) moved_ -= given.from.bytes;
        (stage_ == 0 ? given.from : between_) = {};
        if (stage_ + 1 < given.plan.length) return begin_stage(stage_ + 1, between_);
        stage_ = -1;
    }

    constexpr work add_transitions(const run_header& run, const planned_stage& now, const auto& profiles) {
        has_room_ = transitions_.count + stage::most_choices < (Extent == dynamic ? INT32_MAX / 4 : Extent);
        const int* const choices = now.first_choice + (run.profile >> (2 * now.own_slot) & 3);
        for (int choice = choices[0]; choice < choices[1] && has_room_; ++choice) {
            const degree_profile after = run.profile - now.choices[choice].had + now.choices[choice].added;
            const bool has_third_link = (after & after >> 1 & low_bit_of_each_slot) != 0;
            if (has_third_link || !profiles.allows(now.viable, after)) continue;
            // A profile without loose ends is a target of its own, since it may be the end of the tour.
            const degree_profile loose = after & low_bit_of_each_slot;
            const word number = target_numbers_.number_of(static_cast<mask>(loose != 0 ? loose : after));
            if (number == static_cast<word>(targets_.count)) targets_.push_back({none, 0, 0});
            target& reached = targets_.items[number];
            if (transitions_.items[reached.transitions].tile != run.tile) reached.pairings += run.size;
            if (run.limbs > reached.limbs) reached.limbs = run.limbs;
            transitions_.push_back({run.tile, next_run_, choice, reached.transitions});
            reached.transitions = transitions_.count - 1;
        }
        return choices[0] < choices[1] ? 1 + 2 * static_cast<work>(choices[1] - choices[0]) : 1;
    }

    // Takes all the transitions that come from the next tile.
    constexpr work follow_tile(const state_list<Extent>& from, const planned_stage& now) {
        const transition* const all = transitions_.items;
        const link_choice& links = now.choices[all[transition_].choice];
        const word tile = all[transition_].tile;
        const state_run first = from[all[transition_].run];
        // A pairing that none of these runs has must be left out, or every target would soon have all.
        const bool is_alone = first.limbs == 1 && all[all[transition_].next].tile != tile;
        word columns[widest_tile];
        if (!is_alone) mark_columns(from, columns, first.size);
        // The newcomer takes over the square's slot, so one link to it changes no pairing, just as no link does.
        pairing spliced[widest_tile];
        const bool splices = links.joined[0] != links.joined[1];
        if (splices) {
            // If no square needs another link, a loop is the whole tour.
            const bool may_close = now.squares_left <= slot_count && full_squares(loose_ends_) == now.squares_left;
            splice(links, first.profile, may_close ? 0 : no_pairing, first.ends, first.size, spliced);
        }
        merger_.find_columns(splices ? spliced : first.ends, is_alone ? first.ways : columns, first.size, columns);
        work used = 4 + static_cast<work>(splices ? 2 * first.size : first.size);
        for (; all[transition_].tile == tile && merger_.has_room; transition_ = all[transition_].next) {
            const state_run& run = is_alone ? first : from[all[transition_].run];
            used += merger_.add(run.profile - links.had + links.added, run, columns);
        }
        return used;
    }

    constexpr void mark_columns(const state_list<Extent>& from, word* marks, int size) const {
        const transition* const all = transitions_.items;
        for (int k = 0; k != size; ++k) marks[k] = 0;
        for (int next = transition_; all[next].tile == all[transition_].tile; next = all[next].next) {
            const state_run run = from[all[next].run];
            for (const word *ways = run.ways, *const last = ways + size * run.limbs; ways != last; ways += size) {
                for (int k = 0; k != size; ++k) marks[k] |= ways[k];
            }
        }
    }

    constexpr work write(const task& given, auto lock) {
        const pass& plan = given.plan;
        const reflection* const mirror = plan.mirror_for(loose_ends_);
        const int bucket =
            plan.buckets == 1 ? 0 : plan.bucket_of(mirror != nullptr ? mirror->of_profile(loose_ends_) : loose_ends_);
        [[maybe_unused]] const auto held = lock(bucket);
        moved_ -= given.to[bucket].bytes;
        const work used = merger_.write(given.to[bucket], mirror);
        moved_ += given.to[bucket].bytes;
        return used + (plan.folds && !plan.mirror.swaps_halves ? 2 * used : 2);
    }

    int stage_ = -1;
    bool has_room_ = true;
    state_list<Extent> between_;  // the two stages
    std::int64_t moved_ = 0;

    sequence<transition, Extent> transitions_;
    sequence<target, Extent> targets_;
    key_numbers<Extent> target_numbers_;
    std::int64_t most_transitions_ = 0;
    int next_run_ = 0;  // from the last, so that each list of transitions reads memory in order
    int target_ = none;
    degree_profile loose_ends_ = 0;  // of that target
    int transition_ = none;
    state_merger<Extent> merger_;
};

}  // namespace constboard::knights::detail::sweep
