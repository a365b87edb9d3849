// A tour chosen by a seed, in the first of three ways that suits the puzzle:
//
//   few tours          go through them all, and keep the k-th with chance 1/k (reservoir sampling);
//   a narrow board     choose each square with chance in proportion to the tours that go on from it, which a sweep
//                      counts;
//   anything else      search with random choices. This alone is not uniform.
#pragma once

#include "../count.hpp"
#include "automatic.hpp"
#include "euler.hpp"

namespace constboard::knights {
namespace detail {

inline constexpr work work_to_sample_by_listing = 4'000'000;
inline constexpr work work_to_sample_by_counting = 40'000'000;

// This and `sample_by_counting` give up where they would take too long.
template <class Tour>
constexpr result<Tour> sample_by_listing(const puzzle& problem, random_generator& random, limits bounds) {
    if (solutions_at_least(problem) != 0 || problem.length() > 256) return {};
    auto tours = every_solution::among(tours_by_links<Tour, false>(problem), problem);
    result<Tour> kept = impossible("a complete search found none");
    std::uint64_t met = 0;
    for (work used = 0; !tours.done(); used += tours.step()) {
        if (used >= lesser(work_to_sample_by_listing, bounds.work)) return {};
        if (tours.found() && random.below64(++met) == 0) kept = result<Tour>(tours.answer());
    }
    return kept;
}

// One tour for each index below the count, which on a cycle counts both directions. The squares behind the knight are
// holes from now on, so what is left is a puzzle too.
template <class Tour>
constexpr Tour unrank(const puzzle& problem, std::uint64_t index) {
    const square anchor = anchor_of(problem);
    const bool is_cycle = may_run_either_way(problem);
    // The first of the puzzles for the squares next to `before`, or for all squares, that holds the index.
    const auto first_with_index = [&](square before, auto puzzle_for) {
        for (int cell = 0;; ++cell) {
            const square at{cell / problem.cols(), cell % problem.cols()};
            const bool is_next = !is_given(before) || is_move(before, at);
            const std::uint64_t tours = is_next ? knights::count<Tour>(puzzle_for(at)) : 0;
            if (index < tours) return puzzle_for(at);
            index -= tours;
        }
    };
    puzzle rest = problem;
    rest.must_close = false;
    if (is_cycle) rest = first_with_index(anchor, [&](square at) { return rest.from(anchor).to(at); });
    if (!is_given(rest.first)) rest = first_with_index({-1, -1}, [&](square at) { return rest.from(at); });
    Tour path(problem);
    for (auto* cell = &path.cells.items[0];; ++cell) {
        *cell = static_cast<typename Tour::stored_type>(cell_of(problem, rest.first));
        if (rest.length() == 1) break;
        rest = first_with_index(rest.first, [&](square at) { return rest.without(rest.first).from(at); });
    }
    for (orientation turn(problem.length(), is_cycle, is_cycle && is_given(problem.last)); !turn.done();)
        turn.step(path.cells.items);
    return path;
}

template <class Tour>
constexpr result<Tour> sample_by_counting(const puzzle& problem, random_generator& random, limits bounds) {
    const bool is_narrow = shorter_side(problem) <= 6 && problem.rows() * problem.cols() <= mask_width;
    if (!is_narrow || counter_for<every_solution>(problem) != count_by::sweep) return {};
    sweep::counter<Tour::extent> counter(problem, limits::none);
    constboard::advance(counter, lesser(work_to_sample_by_counting, bounds.work));
    if (!counter.done()) return {};
    if (counter.total() == 0) return result<Tour>(impossible("a complete count found none"));
    return result<Tour>(unrank<Tour>(problem, random.below64(counter.total() * (may_run_either_way(problem) ? 2 : 1))));
}

}  // namespace detail

// The same arguments always give the same tour.
template <class Tour = tour<>>
constexpr result<Tour> random_solution(const puzzle& problem, std::uint64_t seed, limits bounds = {}) {
    detail::leave_to_run_time();
    if (const char* reason = detail::known_infeasibility(problem)) return detail::impossible(reason);
    random_generator random(seed);
    result<Tour> chosen = detail::sample_by_listing<Tour>(problem, random, bounds);
    if (chosen.status() == status::gave_up) chosen = detail::sample_by_counting<Tour>(problem, random, bounds);
    if (chosen.status() != status::gave_up) return chosen;
    if (problem.is_semi_magic()) return detail::solve_directly<Tour>(problem, automatic{}, bounds);
    if (problem.length() > detail::mask_width * detail::mask_width && problem.has_plain_moves()) {
        auto merged = detail::solve_directly<Tour>(problem, loop_merging{.seed = random.next() | 1}, bounds);
        if (merged.status() != status::gave_up) return merged;
    }
    const detail::or_else<euler, link_pruning> searches{{.seed = random.next(), .attempts = 10},
                                                        {.seed = random.next() | 1}};
    return detail::solve_directly<Tour>(problem, searches, bounds);
}

}  // namespace constboard::knights
