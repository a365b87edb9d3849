// A first pass, from the last square backwards, over profiles alone. For each stage it finds the profiles from which
// every square to come can still get its two links. There are far fewer profiles than pairings, so this is cheap, and
// the sweep proper drops the states of all the others.
//
// A choice adds a constant to a profile. So a sorted list gives a sorted list for each choice, and merging those gives
// the sorted list of the stage before. What is kept of each list is a Bloom filter: a state that it lets through by
// mistake cannot be completed, so it costs a little time and changes no count. Along a plain board the lists soon
// repeat, and are then made only once. The first stages get none: they have fewer states than it would have profiles.
//
// Shards are cut here too. Every tour has one profile in the middle of the board, and a shard allows only its share.
#pragma once

#include "../../search/shards.hpp"
#include "paged_vector.hpp"
#include "sweep_order.hpp"

namespace constboard::knights::detail::sweep {

// Where a stage's filter is. With no words, it allows anything.
struct filter {
    std::int64_t first = 0;
    std::int64_t words = 0;
    bool is_middle = false;
};

template <std::int64_t Extent>
class viable_profiles {
public:
    constexpr viable_profiles(const sweep_order<Extent>& order, shard share)
        : index_(order.stage_count),
          share_(share),
          middle_(share.of == 1 ? -1 : order.line_count / 2 * order.width),
          middle_line_(order.line_count / 2 % 2 == 0 ? 0x00FF'00FF : 0xFF00'FF00) {
        if (middle_ >= 0) mirror_ = order.reflection_before(middle_);
        lists_[newer_].push_back(order.last_profile);
        begin_list(order);
    }

    constexpr std::int64_t bytes() const {
        return 8 * (bits_.size() + 3 * filters_.size() + lists_[0].count + lists_[1].count + period_ago_.count);
    }

    // For one more step. Every filter has a word, so there is room for those too.
    constexpr bool has_room() const {
        return Extent == dynamic || greater<std::int64_t>(lists_[newer_].count, bits_.size()) + most_per_step <= Extent;
    }

    constexpr filter before(int index, const sweep_order<Extent>& order) const {
        if (index < index_ || index == order.stage_count) return {};
        const int line = index / order.width;
        int skipped = 0;  // lines, from this one's period on
        for (const line_range lines : repeats_)
            skipped += greater(lines.end - greater(line, lines.first) + period - 1, 0) / period * period;
        return filters_[order.stage_count - 1 - index - skipped * order.width];
    }

    constexpr bool allows(const filter& of_stage, degree_profile profile) const {
        if (of_stage.words == 0) return true;
        const probe at = probe_for(of_stage, profile);
        return (bits_[at.word] & at.bits) == at.bits && (!of_stage.is_middle || is_in_share(profile));
    }

    constexpr work step(const sweep_order<Extent>& order) {
        const filter making = filters_[filters_.size() - 1];
        int looks = 0;
        for (; bits_.size() != making.first + making.words && looks < most_per_step; ++looks) bits_.push(0);
        const degree_profile* const later = lists_[1 - newer_].items;
        const int end = lists_[1 - newer_].count;
        merge_position at = position_;  // the evaluators reach a local variable sooner than a member
        const degree_profile unreachable = at.from.unreachable;
        for (degree_profile newest = at.newest; looks < most_per_step;) {
            degree_profile least = exhausted;
            for (int choice = 0, choices = at.from.choice_count; choice != choices; ++choice) {
                degree_profile head = at.heads[choice];
                // Taking away a link that is not there leaves a 3, which no slot can hold.
                for (; head <= newest && looks < most_per_step; ++looks) {
                    if (const int next = at.next[choice]++; next == end) {
                        head = at.heads[choice] = exhausted;
                    } else if (const degree_profile rest = later[next] - at.from.choices[choice].added;
                               (rest & (unreachable | (rest >> 1 & low_bit_of_each_slot))) == 0) {
                        head = at.heads[choice] = rest + at.from.choices[choice].had;
                    }
                }
                if (head < least) least = head;
            }
            if (least == exhausted) return static_cast<work>(looks) + end_list(order);
            if (least <= newest) break;  // the step has ended part way
            newest = at.newest = least;
            if (making.is_middle && !is_in_share(least)) continue;
            lists_[newer_].push_back(least);
            const probe its = probe_for(making, least);
            bits_[its.word] |= its.bits;
        }
        position_ = at;
        return static_cast<work>(looks);
    }

    bool done = false;
    bool is_impossible = false;

private:
    using list = sequence<degree_profile, Extent>;

    static constexpr int most_per_step = 512;
    static constexpr degree_profile exhausted = INT64_MAX;

    // A profile's three bits, all in one word of the filter.
    struct probe {
        std::int64_t word;
        mask bits;
    };

    static constexpr probe probe_for(const filter& in, degree_profile profile) {
        mask hash = static_cast<mask>(profile) * golden_ratio;
        hash = (hash ^ hash >> 32) * golden_ratio;
        return {in.first + static_cast<std::int64_t>((hash >> 32) * static_cast<mask>(in.words) >> 32),
                mask{1} << (hash >> 26 & 63) | mask{1} << (hash >> 20 & 63) | mask{1} << (hash >> 14 & 63)};
    }

    // Of the merge that makes a stage's list.
    struct merge_position {
        stage from;
        degree_profile heads[stage::most_choices];  // the least profile of each choice that is not yet listed
        int next[stage::most_choices];
        degree_profile newest;
    };

    // This is `shard::scheme` 1. It looks at one line only, whose digits were settled longest ago, so that the stages
    // before shrink too. A profile and its mirror image go to one shard, so that the sweep may still fold.
    constexpr bool is_in_share(degree_profile profile) const {
        const auto key = static_cast<mask>(lesser(profile & middle_line_, mirror_.of_profile(profile) & middle_line_));
        return static_cast<std::int64_t>(key * golden_ratio >> 32) % share_.of == share_.index;
    }

    constexpr void begin_list(const sweep_order<Extent>& order) {
        position_ = {order.stage_at(--index_), {}, {}, no_profile};
        for (int choice = 0; choice < position_.from.choice_count; ++choice) position_.heads[choice] = no_profile;
        filters_.push({bits_.size(), 1 + lists_[newer_].count / 3, index_ == middle_});
        newer_ = 1 - newer_;
        lists_[newer_] = {};
    }

    constexpr work end_list(const sweep_order<Extent>& order) {
        const work used = index_ % (period * order.width) == 0 ? skip_repeats(order) : 0;
        const std::int64_t size = lists_[newer_].count;
        const int state_bits = index_ * 3 / 4 + (order.last_profile != 0 ? 6 : 0);  // a guess; a path has far more
        const bool is_early = index_ < 32 && (middle_ < 0 || index_ <= middle_) && size >> state_bits != 0;
        is_impossible = size == 0;
        done = index_ == 0 || is_impossible || is_early;
        if (done) {
            for (list* spent : {&lists_[0], &lists_[1], &period_ago_}) *spent = {};
        } else {
            begin_list(order);
        }
        return used + work_per_stage;
    }

    constexpr work skip_repeats(const sweep_order<Extent>& order) {
        const int line = index_ / order.width;
        line_range plain = order.plain_lines_around(line);
        if (middle_ >= index_) plain.end = lesser(plain.end, middle_ / order.width);
        if (middle_ < index_) plain.first = greater(plain.first, middle_ / order.width + 1);
        const int lines = (line - plain.first) / period * period;
        if (lines <= 0) return 0;

        if (line + period <= plain.end && lists_[newer_] == period_ago_) {
            repeats_.push_back({line - lines, line});
            index_ -= lines * order.width;
        }
        period_ago_ = lists_[newer_];
        return static_cast<work>(period_ago_.count) / 4;
    }

    int index_;  // the stage whose list is being made, or was the last
    list lists_[2];
    int newer_ = 0;
    list period_ago_;

    paged_vector<filter, Extent> filters_;
    paged_vector<mask, Extent> bits_;
    // Whole periods that use the filters of the period after them. Two given ends and the middle make four stretches.
    sequence<line_range, 4> repeats_;

    shard share_;
    int middle_;                  // the stage at which shards are cut, or -1
    degree_profile middle_line_;  // its digits
    reflection mirror_;

    merge_position position_{};
};

}  // namespace constboard::knights::detail::sweep
