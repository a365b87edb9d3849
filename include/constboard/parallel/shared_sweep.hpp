// A sweep of tours on several threads. Its passes must come one after another, but each is a sum of parts as any other
// count is: the parts are its buckets (knights/counting/transfer.hpp), and what they yield goes to the next pass.
//
// Between passes a sweep is just its states, so it can be saved for another process to carry on. The stream is 32-bit
// words, the low byte first: the format, a hash of the puzzle and shard, the next stage and about the number of words
// of states; then each run's size, limbs, profile and states; then a size of 0 and a checksum. A state is its pairing
// and then its limbs, and any other number is two words.
#pragma once

#include <istream>
#include <iterator>
#include <ostream>

#include "../knights/counting/sweep.hpp"
#include "shared_sum.hpp"

namespace constboard::knights::detail::sweep {

// Changes whenever slots, stages or states come to mean something else.
inline constexpr word saved_format = 1;

// FNV-1a, a word at a time. Any one changed word changes it.
struct word_hash {
    void add(auto... words) { ((value = (value ^ static_cast<word>(words)) * 0x100'0000'01B3), ...); }

    std::uint64_t value = 0xCBF2'9CE4'8422'2325;
};

inline std::uint64_t fingerprint(const puzzle& problem, shard share) {
    word_hash hash;
    hash.add(problem.rows(), problem.cols(), problem.is_closed());
    hash.add(problem.first.row, problem.first.col, problem.last.row, problem.last.col);
    hash.add(share.index, share.index >> 32, share.of, share.of >> 32);
    for (int cell = 0; problem.has_holes() && cell < problem.rows() * problem.cols(); ++cell)
        hash.add(problem.contains({cell / problem.cols(), cell % problem.cols()}));
    return hash.value;
}

inline void save(const counter<>& paused, std::uint64_t identity, std::ostream& out) {
    word_hash checksum;
    std::ostreambuf_iterator<char> bytes(out);
    const auto put = [&](word next) {
        checksum.add(next);
        for (int shift = 0; shift < 32; shift += 8) *bytes++ = static_cast<char>(next >> shift);
    };
    const auto put_numbers = [&](auto... numbers) {
        ((put(static_cast<word>(numbers)), put(static_cast<word>(static_cast<std::uint64_t>(numbers) >> 32))), ...);
    };
    std::int64_t words = 0;
    paused.each_run([&](const state_run& run) { words += run.size * (2 + run.limbs); });
    put_numbers(saved_format, identity, paused.index(), words);
    paused.each_run([&](const state_run& run) {
        std::vector<int> reached;
        for (int k = 0; k < run.size; ++k) {
            word ways = 0;
            for (int limb = 0; limb < run.limbs; ++limb) ways |= run.ways[limb * run.size + k];
            if (ways != 0) reached.push_back(k);
        }
        if (!reached.empty()) put_numbers(reached.size(), run.limbs, run.profile);
        for (const int k : reached) {
            put_numbers(run.ends[k]);
            for (int limb = 0; limb < run.limbs; ++limb) put(run.ways[limb * run.size + k]);
        }
    });
    put_numbers(0);
    put_numbers(checksum.value);
    if (bytes.failed()) out.setstate(std::ios::badbit);
}

// For a sweep that has not yet made a pass.
inline void resume(counter<>& fresh, std::uint64_t identity, std::istream& in) {
    const auto require_sound = [](bool is_sound) { require(is_sound, "the saved states of the sweep are damaged"); };
    word_hash checksum;
    word words[longest_run];
    const auto read = [&](int count) {
        unsigned char bytes[longest_run][4];
        require_sound(static_cast<bool>(in.read(reinterpret_cast<char*>(bytes), 4 * count)));
        for (int k = 0; k < count; ++k) {
            words[k] = bytes[k][0] | word{bytes[k][1]} << 8 | word{bytes[k][2]} << 16 | word{bytes[k][3]} << 24;
            checksum.add(words[k]);
        }
    };
    const auto number_at = [&](int k) { return words[k] | std::uint64_t{words[k + 1]} << 32; };
    const auto number_up_to = [&]<class Number>(Number most) {
        read(2);
        require_sound(number_at(0) <= static_cast<std::uint64_t>(most));
        return static_cast<Number>(number_at(0));
    };
    require(number_up_to(UINT64_MAX) == saved_format,
            "the saved states of the sweep are damaged, or from another release");
    require(number_up_to(UINT64_MAX) == identity, "the saved states of the sweep are from another puzzle or shard");
    const int index = number_up_to(fresh.order().stage_count - 1);
    fresh.restart_at(index, number_up_to(INT64_MAX) / 3);
    while (const int size = number_up_to(longest_run)) {
        const int limbs = number_up_to(most_limbs);
        const degree_profile profile = number_up_to(3 * low_bit_of_each_slot);
        require_sound(limbs != 0 && size * (2 + limbs) <= longest_run);
        read(size * (2 + limbs));
        pairing* const ends = fresh.list_for(profile).add_tile(size);
        word* const ways = fresh.list_for(profile).add_run(profile, size, limbs);
        for (int k = 0; k < size; ++k) {
            ends[k] = number_at(k * (2 + limbs));
            for (int limb = 0; limb < limbs; ++limb) ways[limb * size + k] = words[k * (2 + limbs) + 2 + limb];
        }
    }
    const std::uint64_t expected = checksum.value;
    require_sound(number_up_to(UINT64_MAX) == expected);
}

// Makes the pass that has been begun. Each thread has a transfer of its own, and they share the limit on memory.
void share_pass(counter<>& running, thread_team& team, auto overall) {
    constexpr int lock_count = 256;
    std::mutex locks[lock_count];
    const auto lock = [&](int bucket) { return std::scoped_lock(locks[bucket % lock_count]); };
    std::atomic<std::int64_t> bytes = 0;
    const auto with_transfer = [&](auto stop, auto use) {
        bucket_transfer<dynamic> transfer;
        std::int64_t charged = 0;
        use([&](int bucket) {
            const auto given = running.task_for(bucket);
            work cost = 1;
            for (transfer.begin(given); !transfer.done() && !stop(cost);) {
                for (int k = 0; k < 16 && !transfer.done(); ++k) cost += transfer.step(given, lock);
                running.require_memory_for(bytes += transfer.bytes() - exchange_for(charged, transfer.bytes()));
                require_room(transfer.has_room());
            }
            return subtotal{0, cost, transfer.done()};
        });
    };
    if (team.sum(numbered_parts{.count = running.part_count()}, with_transfer, overall)) running.end_pass();
}

// A guess at what the stages before this one cost. Those near the ends of the board have few states, and the others
// get dearer as the numbers grow.
inline std::uint64_t cost_before(const sweep_order<>& order, int index) {
    const int margin = 5 * order.width / 2;
    const auto busy = static_cast<std::uint64_t>(greater(lesser(index, order.stage_count - margin) - margin, 0));
    return static_cast<std::uint64_t>(index) + busy * (200 + busy);
}

template <class Total>
result<Total> shared_sweep(const puzzle& problem, shard share, std::uint64_t memory, thread_team& team) {
    counter<> running(problem, memory, share);
    while (!running.done() && !running.is_between_passes() && !team.should_stop(1)) team.cost += running.step();
    const std::uint64_t identity = fingerprint(problem, share);
    if (running.is_between_passes() && team.how.resume_from != nullptr)
        resume(running, identity, *team.how.resume_from);
    const std::uint64_t total = cost_before(running.order(), running.order().stage_count);
    for (const int began_at = running.index(); running.is_between_passes() && !team.should_stop(1);) {
        if (running.index() != began_at && team.how.on_pause)
            team.how.on_pause([&](std::ostream& out) { save(running, identity, out); });
        const std::uint64_t done = cost_before(running.order(), running.index());
        running.begin_pass();
        const std::uint64_t cost = cost_before(running.order(), running.index()) - done;
        share_pass(running, team,
                   [&](progress now) { return progress{done + cost * now.done / (now.total + 1), total}; });
    }
    if (!running.done()) return team.why_stopped();
    const auto tours = running.total<Total>();
    team.report({total, total});
    return result<Total>(tours);
}

}  // namespace constboard::knights::detail::sweep
