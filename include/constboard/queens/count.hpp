// How many solutions, and how many classes of them, in the three forms and by shards.
//
// The search is chosen from the puzzle, so that every form meets a limit at the same point:
//
//   a plain board of 8 to 12          one solution of each class (tables/class_search.hpp); in the compiler, up to 16
//   a larger plain board              joining its halves, without ever meeting a solution (counting/join.hpp)
//   given queens or blocked squares   the join too, if backtracking would be long
//   anything else                     backtracking (counting/search_board.hpp)
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "counting/burnside.hpp"
#include "counting/join.hpp"
#include "counting/search_board.hpp"
#include "tables/class_search.hpp"

namespace constboard::queens {
namespace detail {

// From here on a running program finds the join quicker.
inline constexpr int smallest_plain_join = 13;

// Up to N = 16 a plain count is charged beforehand, by its size. So it costs the same whatever does the work.
template <class Selection>
constexpr work charge_for(int size) {
    return class_search_work(size) + (Selection::has_images ? 0 : class_search_work(size) / 64);
}

// The limits that are then left for the search to keep.
template <class Selection>
constexpr limits after_charging(const puzzle& problem, limits bounds) {
    if (!suits_class_search(problem)) return bounds;
    require_complete_count(charge_for<Selection>(problem.size()) <= bounds.work, bounds);
    if (problem.size() >= smallest_plain_join) plan_memory(problem.size(), bounds.memory, 1);
    return {limits::none, bounds.memory};
}

// Only a running program can join a constrained puzzle, which shows only under a limit on work. So with one, a search
// of this length is left to backtracking in every form, and a longer one to the join.
constexpr work longest_search(limits bounds) { return bounds.work >= limits::by_default ? 0 : default_compiler_work; }

// A class is met once for each edge that ties with row 0, so those meetings share its eight images. Three cannot share
// them evenly, and the one in which the last row does not tie takes all. A symmetric class has fewer images, and is met
// as much less often. This is a template so that the search is compiled only where it is called.
constexpr subtotal count_by_classes(int size, integer auto part, int parts) {
    subtotal sum{.cost = 1};
    class_search(size, [&sum, last = static_cast<unsigned>(size - 1)](packed_row met) {
        const packed_row first = met >> 4 * last;
        const bool last_row_ties = (met & 15) == first || (met & 15) == last - first;
        const int sides = ((met >> 4 * first & 15) % last == 0) + ((met >> 4 * (last - first) & 15) % last == 0);
        const unsigned shares[2][3] = {{8, 4, 8}, {4, 0, 2}};
        sum.solutions += shares[last_row_ties][sides];
    }).run(part, parts);
    return sum;
}

// The counter that `Selection` asks for, from the parts of a count of all the solutions.
template <class Selection>
constexpr auto counter_of(auto parts, auto count_part, const puzzle& problem) {
    if constexpr (std::is_same_v<Selection, every_class>) {
        return class_counter(part_sum(parts, count_part), problem);
    } else {
        return part_sum(parts, count_part);
    }
}

// A compiler tries to evaluate `const auto n = count(16);`, and an optimiser even `n = count(16);`, for seconds before
// it gives up and leaves the call for run time. This makes both give up at once.
constexpr void refuse_long_evaluation(const puzzle& problem) {
    leave_to_run_time();
    require(!std::is_constant_evaluated() || !problem.is_plain() || countable_size(problem.size()) <= 12,
            "past N = 12, count(n) is too long for one constant expression: use count_v<N> or count<N>()");
}

// One shard of a board that has `parts()` and `with_part_counter`.
template <class Selection>
constexpr std::uint64_t count_shard(const auto& board, const puzzle& problem, shard share, limits bounds) {
    const auto stop = [bounds](work cost) { return cost >= bounds.work; };
    return board.with_part_counter(stop, [&](auto count_part) {
        return count_directly(counter_of<Selection>(dealt(board.parts(), share), count_part, problem), bounds);
    });
}

template <class Selection, class Placement>
constexpr std::uint64_t count_whole(const puzzle& problem, limits bounds) {
    refuse_long_evaluation(problem);
    bounds = after_charging<Selection>(problem, bounds);
    const auto run = [bounds](auto counter) { return count_directly(std::move(counter), bounds); };
    const bool is_small = problem.is_plain() && problem.size() < smallest_plain_join;
    if (is_small && suits_class_search(problem)) {
        const auto count_part = [&](auto part) { return count_by_classes(problem.size(), part, 1); };
        return run(counter_of<Selection>(numbered_parts{0, 1}, count_part, problem));
    }
    if (!is_small && suits_join<Placement::extent>(problem, bounds.memory, 1, longest_search(bounds)))
        return count_shard<Selection>(join_board<Placement>(problem, bounds.memory), problem, {}, bounds);
    const puzzle searched = searchable(problem);
    return with_tally<Selection, Placement>(searched, searched, run);
}

template <int Size>
struct count_parts {
    static constexpr subtotal part(integer auto index) {
        if constexpr (has_wide_search<Size>) {
            return {typename wide_board<Size>::search(Size).count(index, class_search_parts(Size)), 1};
        } else {
            return count_by_classes(Size, index, class_search_parts(Size));
        }
    }
};

// The same choice in the compiler, with counters of fixed storage.
template <class Selection, puzzle Problem, limits Bounds>
struct fixed_count {
    static constexpr int size = Problem.size();
    static constexpr limits bounds = after_charging<Selection>(Problem, Bounds);

    static constexpr bool is_hopeless(work cap) {
        if constexpr (Problem.is_plain()) {  // only wide integers bring N = 16 within a few minutes
            return (size > 15 && !has_wide_search<size>) || charge_for<Selection>(size) > cap;
        } else {
            const bool may_be_joined = Problem.has_standard_rules() && longest_search(Bounds) != 0;
            const work most = lesser(may_be_joined ? longest_search(Bounds) : cap, lesser(cap, Bounds.work));
            return has_far_too_many<size>(with_corner_given<Selection>(Problem), most, limits::none);
        }
    }

    static constexpr auto start() {
        if constexpr (!suits_class_search(Problem)) {
            return start_tally<Selection, placement<size>, counts_row_by_row(Problem)>(Problem, Problem);
        } else {
            const auto look_up = [](int index) {
                return *all_parts<count_parts<size>, class_search_parts(size)>[index];
            };
            return counter_of<Selection>(numbered_parts{0, class_search_parts(size)}, look_up, Problem);
        }
    }

    static std::uint64_t at_run_time() { return count_whole<Selection, placement<>>(Problem, Bounds); }
};

template <auto Puzzle>
constexpr puzzle countable_puzzle() {
    constexpr bool countable = as_puzzle<Puzzle>.size() <= largest_counted_size || !as_puzzle<Puzzle>.is_plain();
    static_assert(countable, "constboard: past N = 28 a count is not expected to fit 64 bits");
    return !countable ? puzzle{0} : searchable(as_puzzle<Puzzle>);
}

template <class Selection, auto Puzzle, limits Bounds>
using counting = count_question<fixed_count<Selection, countable_puzzle<Puzzle>(), Bounds>>;

}  // namespace detail

// How many solutions: as a function, from the compiler, or from whichever is the cheaper.
template <class Answer = placement<>>
constexpr std::uint64_t count(const puzzle& problem, limits bounds = {}) {
    return detail::count_whole<detail::every_solution, Answer>(problem, bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto count_v = detail::in_compiler<detail::counting<detail::every_solution, Puzzle, Bounds>>;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count() {
    return detail::compile_or_run<detail::counting<detail::every_solution, Puzzle, Bounds>, Budget>();
}

// How many classes of them, under the puzzle's turns and reflections.
template <class Answer = placement<>>
constexpr std::uint64_t count_fundamental(const puzzle& problem, limits bounds = {}) {
    return detail::count_whole<detail::every_class, Answer>(problem, bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto count_fundamental_v = detail::in_compiler<detail::counting<detail::every_class, Puzzle, Bounds>>;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr std::uint64_t count_fundamental() {
    return detail::compile_or_run<detail::counting<detail::every_class, Puzzle, Bounds>, Budget>();
}

// One share of the count. The limits apply to this share alone. Whatever counts the whole, the shards of a puzzle that
// is not plain are cut by prefixes: that is `shard::scheme` 1.
template <class Placement = placement<>>
constexpr std::uint64_t count(const puzzle& problem, shard share, limits bounds = {}) {
    detail::refuse_long_evaluation(problem);
    if (share == shard{}) return queens::count<Placement>(problem, bounds);
    using all = detail::every_solution;
    if (problem.is_plain())
        return detail::count_shard<all>(detail::join_board<Placement>(problem, bounds.memory), problem, share, bounds);
    const detail::search_board<all, Placement> board{detail::searchable(problem)};
    return detail::count_shard<all>(board, problem, share, bounds);
}

namespace detail {

// One row of a table that is never made. The solutions whose first queen stands in the left half of her row come before
// all the others, so counting those says which half holds the row that is wanted. Halve again until she has one square,
// and go on to the next queen.
constexpr puzzle without_columns(puzzle problem, int row, mask columns) {
    for (; columns != 0; columns &= columns - 1)
        problem.blocked.insert({row, lowest_index(columns)}, problem.size(), problem.size());
    return problem;
}

// The puzzle has `total` solutions, and `index` is less.
template <class Placement>
constexpr Placement unrank(puzzle problem, std::uint64_t index, std::uint64_t total, limits bounds) {
    const int size = problem.size();
    for (int row = 0; row < size && index != 0; ++row) {
        mask open = open_squares<Placement::extent>(problem).items[row];
        while (bit_count(open) > 1 && index != 0) {
            mask right = open;
            for (int passed = bit_count(open) / 2; passed != 0; --passed) right &= right - 1;
            const puzzle on_left = without_columns(problem, row, right);
            const bool is_mirror_half = problem.is_plain() && size % 2 == 0;
            const std::uint64_t before = is_mirror_half ? total / 2 : queens::count<Placement>(on_left, bounds);
            const bool goes_left = index < before;
            problem = goes_left ? on_left : without_columns(problem, row, open ^ right);
            open = goes_left ? open ^ right : right;
            if (!goes_left) index -= before;
        }
        if (bit_count(open) == 1) problem = problem.with({row, lowest_index(open)});
    }
    auto rest = start_any_puzzle<every_solution, Placement>(problem);
    while (!rest.found()) rest.step();
    return rest.answer();
}

}  // namespace detail

// Row `index` of `solutions(problem)`. The limits apply to each count that it makes.
template <class Placement = placement<>, detail::integer Index>
constexpr result<Placement> nth_solution(const puzzle& problem, Index index, limits bounds = {}) {
    detail::require(std::cmp_greater_equal(+index, 0), "a solution's index cannot be negative", {{"index", index}});
    const std::uint64_t total = queens::count<Placement>(problem, bounds);
    if (std::cmp_greater_equal(+index, total))
        return detail::impossible("the puzzle does not have that many solutions");
    return result<Placement>(detail::unrank<Placement>(problem, static_cast<std::uint64_t>(index), total, bounds));
}

// Each solution is equally likely, and a seed always gives the same one.
template <class Placement = placement<>>
constexpr result<Placement> random_solution(const puzzle& problem, std::uint64_t seed, limits bounds = {}) {
    const std::uint64_t total = queens::count<Placement>(problem, bounds);
    if (total == 0) return detail::impossible("the puzzle has no solution");
    return result<Placement>(detail::unrank<Placement>(problem, random_generator(seed).below64(total), total, bounds));
}

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
