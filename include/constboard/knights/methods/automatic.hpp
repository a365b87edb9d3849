// The method to use when you have no preference. It does no searching of its own: it gives each kind of puzzle to the
// method that is best at it.
#pragma once

#include "../magic/search.hpp"
#include "../solve.hpp"
#include "enumerators.hpp"
#include "link_pruning.hpp"
#include "loop_merging.hpp"

namespace constboard::knights {
namespace detail {

// A numbered square costs no search if it only names an end, or only says where a cycle begins. The puzzle is then
// `simpler`, with ends in place of its numbers, and the tour of that one must be put off by `shift` steps.
struct renumbering {
    puzzle simpler;
    int shift = 0;
};

constexpr renumbering without_idle_numbers(const puzzle& problem) {
    if (!problem.has_clues() || problem.is_semi_magic() || infeasibility_in_clues(problem) != nullptr) return {problem};
    const int length = problem.length();
    // On a cycle the first numbered square may become the start, or else the finish.
    for (const int before : {problem.clues[0].step - 1, problem.clues[0].step}) {
        renumbering tried{problem, problem.is_closed() ? before % length : 0};
        tried.simpler.clues = {};
        tried.simpler.first = tried.simpler.last = {-1, -1};
        const auto is_end = [&](clue given) {
            const int place = (given.step - 1 - tried.shift + length) % length;
            square& end = place == 0 ? tried.simpler.first : tried.simpler.last;
            if (!is_given(end)) end = given.at;
            return !is_given(given.at) || (end == given.at && (place == 0 || place == length - 1));
        };
        bool are_ends = is_end({1, problem.first}) && is_end({length, problem.last});
        for (int k = 0; k < problem.clues.size; ++k) are_ends = are_ends && is_end(problem.clues[k]);
        if (are_ends) return tried;
    }
    return {problem};
}

template <class Solver>
struct shifted_solver : Solver {
    constexpr auto take_result() {
        auto found = Solver::take_result();
        if (found && shift != 0)
            found = decltype(found)(found->starting_at((*found)[saturated(found->size()) - shift]));
        return found;
    }

    int shift;
};

// The method, on the simpler puzzle.
template <class Method>
struct renumbered {
    static constexpr bool takes(const puzzle& problem) { return Method::takes(without_idle_numbers(problem).simpler); }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        const renumbering changed = without_idle_numbers(problem);
        using solver_type = decltype(Method{}.template start<Tour>(problem));
        return shifted_solver<solver_type>{Method{}.template start<Tour>(changed.simpler), changed.shift};
    }

    static constexpr work default_work(const puzzle& problem) { return work_limit(problem, Method{}); }
    static constexpr std::uint64_t memory(const puzzle& problem) {
        return memory_needed(without_idle_numbers(problem).simpler, Method{});
    }
};

// Plain rectangles, and whatever the existence theorems refuse.
struct by_blocks : divide_and_conquer {
    static constexpr bool takes(const puzzle& problem) {
        return is_plain_rectangle(problem) || infeasibility_of_rectangle(problem) != nullptr;
    }
};

// The magic puzzles that have no search of their own: go through the tours until one has the sums.
struct by_listing : link_pruning {
    static constexpr bool takes(const puzzle& problem) { return problem.is_semi_magic(); }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        const char* reason = visible_infeasibility(problem);
        return first_of(every_solution::among(tours_by_links<Tour>(problem), problem),
                        impossible(reason != nullptr ? reason : "none of the tours has equal sums"));
    }
};

// Enough for link_pruning to go straight through, or to meet a contradiction close at hand.
struct brief_link_pruning : link_pruning {
    static constexpr work default_work(const puzzle& problem) { return 400 * static_cast<work>(problem.length()); }
};

// On a large board with many holes, link_pruning now and then loses its way where loop_merging does not. The complete
// search still has the last word.
struct by_links_or_loops : or_else<brief_link_pruning, or_else<loop_merging, link_pruning>> {
    static constexpr bool takes(const puzzle& problem) {
        return beyond_simple_methods(problem) == nullptr && problem.has_plain_moves() && problem.length() > 256;
    }
};

// Symmetric tours, numbered squares, other pieces, and small boards with holes.
struct by_links : link_pruning {
    static constexpr bool takes(const puzzle& /*problem*/) { return true; }
};

using best_method = first_applicable<puzzle, magic_search, renumbered<by_blocks>, by_listing,
                                     renumbered<by_links_or_loops>, renumbered<by_links>>;

template <class Dependent>
automatic default_method(in_this_file<Dependent>, int);

}  // namespace detail

struct automatic : detail::best_method {
    using chooses_a_method = automatic;

    friend constexpr void print_to(auto& out, const automatic& /*self*/) { out.append_record("automatic"); }
};

}  // namespace constboard::knights
