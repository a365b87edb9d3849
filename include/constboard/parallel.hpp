// Counting queens or tours on several threads, with progress and cancellation. Link with the platform's threads.
//
// A count that was cut short has no value: `count` reports an error, and `try_count` gives up.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "knights/count.hpp"
#include "parallel/shared_sweep.hpp"
#include "queens.hpp"

namespace constboard::queens {

// How many solutions, in all or in one shard.
inline result<std::uint64_t> try_count(const puzzle& problem, shard share, const parallel& how, limits bounds = {}) {
    detail::thread_team team(how, bounds.work);
    if (problem.is_plain() || (share == shard{} && detail::suits_join<dynamic>(problem, bounds.memory, team.threads)))
        return team.count(detail::join_board<>(problem, bounds.memory, team.threads), share);
    return team.count(detail::search_board<detail::every_solution>{detail::searchable(problem)}, share);
}

inline result<std::uint64_t> try_count(const puzzle& problem, const parallel& how, limits bounds = {}) {
    return try_count(problem, shard{}, how, bounds);
}

// How many classes of them.
inline result<std::uint64_t> try_count_fundamental(const puzzle& problem, const parallel& how, limits bounds = {}) {
    detail::thread_team team(how, bounds.work);
    if (!detail::suits_join<dynamic>(problem, bounds.memory, team.threads))
        return team.count(detail::search_board<detail::every_class>{detail::searchable(problem)});
    const result<std::uint64_t> solutions = try_count(problem, how, bounds);
    if (!solutions) return solutions;
    // A thousandth of the work is left, so it has one thread and no limit.
    detail::class_counter classes(detail::known_total{*solutions}, problem);
    while (!classes.done() && !how.stop_requested()) classes.step();
    if (!classes.done()) return detail::count_cancelled;
    return result<std::uint64_t>(classes.total());
}

// The same three, as plain numbers.
inline std::uint64_t count(const puzzle& problem, shard share, const parallel& how, limits bounds = {}) {
    return detail::whole(try_count(problem, share, how, bounds));
}

inline std::uint64_t count(const puzzle& problem, const parallel& how, limits bounds = {}) {
    return detail::whole(try_count(problem, how, bounds));
}

inline std::uint64_t count_fundamental(const puzzle& problem, const parallel& how, limits bounds = {}) {
    return detail::whole(try_count_fundamental(problem, how, bounds));
}

}  // namespace constboard::queens

namespace constboard::knights {
namespace detail {

// A parameter of this kind is deduced, so that a `{}` in its place means the limits.
template <class How>
concept threads = std::same_as<How, parallel>;

// A sweep shares out each pass, and the search for magic tours its parts. Any other search is one part, which can still
// be cancelled.
template <class Selection, class Total>
result<Total> count_on_threads(const puzzle& problem, shard share, const parallel& how, limits bounds) {
    require_shard(share);
    const bool is_swept = counter_for<Selection>(problem) == count_by::sweep;
    thread_team team(how, is_swept ? bounds.work : limits_of_search(problem, share, bounds).work);
    if (is_swept) {
        const std::uint64_t memory = memory_for_count(bounds);
        // A saved sweep may be past the stages that need the most memory.
        if (how.resume_from == nullptr) sweep::require_may_fit<Total>(problem, share, bounds.work, memory);
        return sweep::shared_sweep<Total>(problem, share, memory, team);
    }
    const auto add_up = [&](const auto& parts, auto counter_of) {
        return result<Total>(team.sum(parts, [&](auto stop, auto use) {
            use([&](const auto& part) { return subtotal_of(counter_of(part), stop); });
        }));
    };
    if (is_listed_by_sums(problem)) {
        require_searchable(problem, bounds, share);
        return add_up(magic_tours<tour<>>(problem, Selection::least_only, share).parts(),
                      [&](const auto& part) { return tally(Selection::among(part, problem)); });
    }
    return with_search<Selection, tour<>>(problem, share, bounds, [&](auto counter) {
        return add_up(numbered_parts{.count = 1}, [&](int /*part*/) { return std::move(counter); });
    });
}

}  // namespace detail

// How many tours, in all or in one shard.
result<std::uint64_t> try_count(const puzzle& problem, shard share, const detail::threads auto& how,
                                limits bounds = {}) {
    return detail::count_on_threads<detail::every_solution, std::uint64_t>(problem, share, how, bounds);
}

result<std::uint64_t> try_count(const puzzle& problem, const detail::threads auto& how, limits bounds = {}) {
    return knights::try_count(problem, shard{}, how, bounds);
}

std::uint64_t count(const puzzle& problem, shard share, const detail::threads auto& how, limits bounds = {}) {
    return detail::whole(knights::try_count(problem, share, how, bounds));
}

std::uint64_t count(const puzzle& problem, const detail::threads auto& how, limits bounds = {}) {
    return knights::count(problem, shard{}, how, bounds);
}

// The same where the count may pass 64 bits.
result<wide_count> try_count_wide(const puzzle& problem, shard share, const detail::threads auto& how,
                                  limits bounds = {}) {
    return detail::count_on_threads<detail::every_solution, wide_count>(problem, share, how, bounds);
}

result<wide_count> try_count_wide(const puzzle& problem, const detail::threads auto& how, limits bounds = {}) {
    return knights::try_count_wide(problem, shard{}, how, bounds);
}

wide_count count_wide(const puzzle& problem, shard share, const detail::threads auto& how, limits bounds = {}) {
    return detail::whole(knights::try_count_wide(problem, share, how, bounds));
}

wide_count count_wide(const puzzle& problem, const detail::threads auto& how, limits bounds = {}) {
    return knights::count_wide(problem, shard{}, how, bounds);
}

// How many classes of tours.
result<std::uint64_t> try_count_fundamental(const puzzle& problem, shard share, const detail::threads auto& how,
                                            limits bounds = {}) {
    return detail::count_on_threads<detail::every_class, std::uint64_t>(problem, share, how, bounds);
}

result<std::uint64_t> try_count_fundamental(const puzzle& problem, const detail::threads auto& how,
                                            limits bounds = {}) {
    return knights::try_count_fundamental(problem, shard{}, how, bounds);
}

std::uint64_t count_fundamental(const puzzle& problem, shard share, const detail::threads auto& how,
                                limits bounds = {}) {
    return detail::whole(knights::try_count_fundamental(problem, share, how, bounds));
}

std::uint64_t count_fundamental(const puzzle& problem, const detail::threads auto& how, limits bounds = {}) {
    return knights::count_fundamental(problem, shard{}, how, bounds);
}

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
