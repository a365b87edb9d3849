// `count` in its three forms. A counter is a search with `total()`. A count is exact or an error, never partial.
#pragma once

#include "../support/error.hpp"
#include "forms.hpp"

namespace constboard::detail {

// Nothing else would end a hopeless count that meets each answer.
inline constexpr work default_search_work = 4'000'000'000;

constexpr void require_complete_count(bool is_complete, limits bounds) {
    require(is_complete, "the count reached limits::work before it was complete", {{"limit", bounds.work}});
}

constexpr std::uint64_t total_of(const auto& stopped, limits bounds) {
    require_complete_count(stopped.done(), bounds);
    return stopped.total();
}

constexpr std::uint64_t count_directly(search auto running, limits bounds) {
    constboard::advance(running, limit_or(bounds.work, limits::none));
    return total_of(running, bounds);
}

// Counts by meeting every answer. Each may stand for several.
template <enumerator Enumerator>
class tally {
public:
    constexpr explicit tally(Enumerator answers, unsigned weight = 1) : answers_(std::move(answers)), weight_(weight) {}

    constexpr bool done() const { return answers_.done(); }
    constexpr std::uint64_t total() const { return total_; }

    constexpr work step() {
        const work used = answers_.step();
        if (answers_.found()) total_ += weight_;
        return used;
    }

private:
    Enumerator answers_;
    unsigned weight_;
    std::uint64_t total_ = 0;
};

CONSTBOARD_DETAIL_REFUSAL(count_refusal,
                          "constboard: too much work for the compiler. Use the form that may wait for run time, as in "
                          "count<20>() for count_v<20>, or pass a larger limits{.work = ...}. If an error stands above "
                          "this one, that is the cause");

// The question of a count (forms.hpp). The puzzle's `Count` has `bounds`, `is_hopeless`, `at_run_time`, and `start()`
// for a counter with fixed storage.
template <class Count>
struct count_question : Count {
    using refusal = count_refusal<Count>;

    static constexpr auto first_slice() {
        return before_start(Count::start(), limit_or(Count::bounds.work, limits::none));
    }

    template <work Cap>
    static constexpr std::uint64_t compiled() {
        return total_of(finished<count_question, Cap>, Count::bounds);
    }
};

}  // namespace constboard::detail
