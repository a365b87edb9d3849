// A count as a sum of independent parts. The same parts are steps in the compiler, tasks on threads and shards on a
// cluster, so there is one counting algorithm and several ways to share it out.
//
// A *cursor* goes through the parts in a fixed order, with `done()`, `current()` and `advance()`.
// A *part counter* is a function from a part to its `subtotal`. In a long part it asks `stop(cost)` from time to time.
#pragma once

#include "../support/error.hpp"
#include "search.hpp"

namespace constboard {

// One of `of` shares of a count, numbered from 0. The shares add up to the count, and are the same on every machine.
struct shard {
    // Shards may be added only if they were cut by the same scheme. A release that cuts otherwise changes this number.
    static constexpr int scheme = 1;

    std::int64_t index = 0;
    std::int64_t of = 1;

    friend constexpr bool operator==(const shard&, const shard&) = default;

    friend constexpr void print_to(auto& out, const shard& self) {
        out.append_record("shard", ".index", self.index, ".of", self.of);
    }
};

namespace detail {

constexpr void require_shard(shard share) {
    require(share.index >= 0 && share.index < share.of, "a shard's index must be from 0 to one less than `of`",
            {{"index", share.index}, {"of", share.of}});
}

struct subtotal {
    std::uint64_t solutions = 0;
    work cost = 0;
    bool complete = true;  // false if the part counter was told to stop
};

// A counter that has nothing left to do.
struct known_total {
    constexpr bool done() const { return true; }
    constexpr std::uint64_t total() const { return value; }
    constexpr work step() { return 1; }

    std::uint64_t value;
};

// Runs the counter of one part until it is done or told to stop.
constexpr subtotal subtotal_of(search auto counter, auto stop) {
    work cost = 1;
    do {
        cost += constboard::advance(counter, slice_work);
    } while (!counter.done() && !stop(cost));
    return {counter.total(), cost, counter.done()};
}

// A cursor over parts that are just numbers.
struct numbered_parts {
    constexpr bool done() const { return next == count; }
    constexpr int current() const { return next; }
    constexpr void advance() { ++next; }

    int next = 0;
    int count = 0;
};

// A cursor over one shard. Parts are dealt out like cards, since neighbours cost about the same.
template <class Cursor>
class dealt {
public:
    constexpr dealt(Cursor all, shard share) : all_(std::move(all)), hands_(share.of) {
        require_shard(share);
        skip(share.index);
    }

    constexpr bool done() const { return all_.done(); }
    constexpr auto current() const { return all_.current(); }
    constexpr void advance() { skip(hands_); }

private:
    constexpr void skip(std::int64_t parts) {
        for (; parts > 0 && !all_.done(); --parts) all_.advance();
    }

    Cursor all_;
    std::int64_t hands_;
};

// The counter that takes one part a step.
template <class Cursor, class PartCounter>
class part_sum {
public:
    constexpr part_sum(Cursor parts, PartCounter count_part)
        : parts_(std::move(parts)), count_part_(std::move(count_part)) {}

    constexpr bool done() const { return parts_.done(); }
    constexpr std::uint64_t total() const { return total_; }

    constexpr work step() {
        const subtotal part = count_part_(parts_.current());
        if (part.complete) {
            total_ += part.solutions;
            parts_.advance();
        }
        return part.cost;
    }

private:
    Cursor parts_;
    PartCounter count_part_;
    std::uint64_t total_ = 0;
};

}  // namespace detail
}  // namespace constboard
