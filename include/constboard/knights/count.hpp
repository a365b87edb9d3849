// How many tours, and how many classes of them, in the three forms. Each directed path counts, or on a closed puzzle
// each undirected cycle, or on a magic puzzle each numbering. The counter is chosen from the puzzle alone,
// so a limit falls alike in all three forms.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/counting.hpp"
#include "counting/lower_bound.hpp"
#include "methods/enumerators.hpp"
#include "methods/tours_by_symmetry.hpp"

namespace constboard::knights {
namespace detail {

enum class count_by : std::uint8_t {
    theorem,   // there are none
    sweep,     // without meeting any
    symmetry,  // meeting one of each class
    paths,     // walking each one
    links,     // meeting each set of links
    listing,   // writing each one down, to look at its sums or its images
};

template <class Selection>
constexpr count_by counter_for(const puzzle& problem) {
    if (is_refuted(problem)) return count_by::theorem;
    if (is_toured_by_symmetry(problem)) return count_by::symmetry;
    if (Selection::least_only || problem.is_semi_magic()) return count_by::listing;
    if (!problem.has_plain_moves() && has_short_tours(problem)) return count_by::paths;
    if (beyond_simple_methods(problem) != nullptr || !problem.has_plain_moves()) return count_by::links;
    // Holes can leave a wide board few tours. Without them it has too many, and the sweep refuses it.
    if (shorter_side(problem) > sweep::widest && problem.has_holes()) return count_by::links;
    // A small board has fewer tours than a sweep has states.
    const bool has_no_free_end = problem.is_closed() || has_both_ends(problem);
    const int most_for_search = shorter_side(problem) >= 5 && has_no_free_end ? 36 : 25;
    if (problem.length() > most_for_search) return count_by::sweep;
    return has_short_tours(problem) && !problem.has_holes() ? count_by::paths : count_by::links;
}

// The default is less where the address space is small.
constexpr std::uint64_t memory_for_count(limits bounds) {
    return limit_or(bounds.memory, lesser<std::uint64_t>(4'000'000'000, PTRDIFF_MAX));
}

// A search has a default limit on its work, but for that of magic tours on a shard, which is meant to take long, or on
// a plain board, which is refused if it is hopeless.
constexpr limits limits_of_search(const puzzle& problem, shard share, limits bounds) {
    const bool is_unlimited = is_listed_by_sums(problem) && (share.of != 1 || problem.has_plain_moves());
    return {.work = limit_or(bounds.work, is_unlimited ? limits::none : default_search_work)};
}

constexpr void require_searchable(const puzzle& problem, limits bounds, shard share = {}) {
    require_few_tours_to_sift(problem, bounds, share);
    sweep::require_memory(memory_to_search_links(problem) <= memory_for_count(bounds), memory_for_count(bounds));
}

// The counters that meet tours without listing them.
template <count_by How, class Selection, class Tour>
constexpr auto start_counter([[maybe_unused]] const puzzle& problem) {
    if constexpr (How == count_by::symmetry) {
        return tours_by_symmetry<Tour, false>(Selection::least_only);
    } else if constexpr (How == count_by::paths) {
        return short_tours<Tour, false>(knight_graph<Tour>(problem, true));
    } else {
        return unordered_tours<knight_graph<Tour>, false>(problem, true);
    }
}

// Calls `use` with the counter of a puzzle that is not swept. Only magic tours have parts; others are all in shard 0.
template <class Selection, class Tour>
constexpr auto with_search(const puzzle& problem, shard share, limits bounds, auto use) {
    const count_by how = counter_for<Selection>(problem);
    if (how != count_by::theorem) require_searchable(problem, bounds, share);
    if (how == count_by::theorem || (share.index != 0 && !is_listed_by_sums(problem))) return use(known_total{0});
    if (how == count_by::symmetry) return use(start_counter<count_by::symmetry, Selection, Tour>(problem));
    if constexpr (!Selection::least_only) {
        if (how == count_by::paths) return use(start_counter<count_by::paths, Selection, Tour>(problem));
        if (how == count_by::links) return use(start_counter<count_by::links, Selection, Tour>(problem));
    }
    return use(tally(start_enumerator<Selection, Tour>(problem, share)));
}

// The function form. `Total` is std::uint64_t or wide_count.
template <class Selection, class Tour, class Total = std::uint64_t>
constexpr Total count_share(const puzzle& problem, shard share, limits bounds) {
    require_shard(share);
    if constexpr (!Selection::least_only) {
        if (counter_for<Selection>(problem) == count_by::sweep) {
            sweep::require_may_fit<Total, Tour::extent>(problem, share, bounds.work, memory_for_count(bounds));
            sweep::counter<Tour::extent> running(problem, memory_for_count(bounds), share);
            constboard::advance(running, limit_or(bounds.work, limits::none));
            require_complete_count(running.done(), bounds);
            return running.template total<Total>();
        }
    }
    return with_search<Selection, Tour>(problem, share, bounds, [&](auto counter) {
        return count_directly(std::move(counter), limits_of_search(problem, share, bounds));
    });
}

// The most profiles, and the most pairings of one stage, that a sweep in the compiler can hold. Some of its arrays are
// twice as long, and Clang allows no array with more elements than its limit has steps.
inline constexpr std::int64_t compiled_sweep_extent = largest_slice() < 3000 ? 1 << 15 : 1 << 16;

// Whether a sweep would take the compiler minutes and gigabytes, by its length alone.
constexpr bool is_too_long_to_compile(const puzzle& problem) {
    const int lines = problem.length() / shorter_side(problem);
    if (shorter_side(problem) != 5) return shorter_side(problem) > 5 || lines > 64;
    if (has_both_ends(problem)) return lines > 12;
    return lines > (problem.is_closed() ? 8 : is_given(problem.first) || is_given(problem.last) ? 12 : 6);
}

// The template forms (search/counting.hpp). Only the chosen counter is compiled.
template <class Selection, puzzle Problem, limits Bounds>
struct fixed_count {
    static constexpr limits bounds = Bounds;
    static constexpr count_by how = counter_for<Selection>(Problem);

    static constexpr bool is_hopeless(work cap) {
        if constexpr (how != count_by::sweep) {
            return (how != count_by::theorem && Problem.length() >= compiled_sweep_extent) ||
                   has_far_more_tours<Problem>(lesser(cap, Bounds.work) / least_work_per_tour);
        } else if constexpr (!Problem.has_holes()) {
            return is_too_long_to_compile(Problem);
        } else if constexpr (sweep::sweep_order{sweep::upright(Problem)}.conceivable_profiles() > 1e7) {
            // That is three times as many as have been seen to fit. But with few tours, few of them can be completed.
            return has_far_more_tours<Problem>(1000);
        } else {
            return false;
        }
    }

    static constexpr auto start() {
        if constexpr (how == count_by::theorem) {
            return known_total{0};
        } else if constexpr (how == count_by::sweep) {
            return sweep::counter<extent_from(Problem.length(), compiled_sweep_extent)>(Problem,
                                                                                        memory_for_count(Bounds));
        } else if constexpr (require_searchable(Problem, Bounds); how == count_by::listing) {
            return tally(fixed_enumerator<Selection, Problem, Bounds>::start());
        } else {
            return start_counter<how, Selection, answer_for<Problem>>(Problem);
        }
    }

    static std::uint64_t at_run_time() { return count_share<Selection, tour<>>(Problem, {}, Bounds); }
};

template <class Selection, auto Puzzle, limits Bounds>
using counting = count_question<fixed_count<Selection, as_puzzle<Puzzle>, Bounds>>;

}  // namespace detail

// How many tours: as a function, from the compiler, or from whichever is the cheaper.
template <class Tour = tour<>>
constexpr std::uint64_t count(const puzzle& problem, limits bounds = {}) {
    return detail::count_share<detail::every_solution, Tour>(problem, {}, bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto count_v = detail::in_compiler<detail::counting<detail::every_solution, Puzzle, Bounds>>;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count() {
    return detail::compile_or_run<detail::counting<detail::every_solution, Puzzle, Bounds>, Budget>();
}

// How many classes of them, under the puzzle's turns and reflections.
template <class Tour = tour<>>
constexpr std::uint64_t count_fundamental(const puzzle& problem, limits bounds = {}) {
    return detail::count_share<detail::every_class, Tour>(problem, {}, bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto count_fundamental_v = detail::in_compiler<detail::counting<detail::every_class, Puzzle, Bounds>>;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count_fundamental() {
    return detail::compile_or_run<detail::counting<detail::every_class, Puzzle, Bounds>, Budget>();
}

// One share of the count, to which alone the limits apply. `Shard` is deduced so that a `{}` there means the limits.
template <class Tour = tour<>, std::same_as<shard> Shard>
constexpr std::uint64_t count(const puzzle& problem, Shard share, limits bounds = {}) {
    return detail::count_share<detail::every_solution, Tour>(problem, share, bounds);
}

template <class Tour = tour<>, std::same_as<shard> Shard>
constexpr std::uint64_t count_fundamental(const puzzle& problem, Shard share, limits bounds = {}) {
    return detail::count_share<detail::every_class, Tour>(problem, share, bounds);
}

// The count where it may pass 64 bits.
template <class Tour = tour<>, std::same_as<shard> Shard>
constexpr wide_count count_wide(const puzzle& problem, Shard share, limits bounds = {}) {
    return detail::count_share<detail::every_solution, Tour, wide_count>(problem, share, bounds);
}

template <class Tour = tour<>>
constexpr wide_count count_wide(const puzzle& problem, limits bounds = {}) {
    return knights::count_wide<Tour>(problem, shard{}, bounds);
}

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
