// The method to use when you have no preference. It does no searching of its own: it gives each kind of puzzle to the
// method that is best at it.
#pragma once

#include "../magic/mirror_search.hpp"
#include "../magic/quartes.hpp"
#include "../solve.hpp"
#include "enumerators.hpp"
#include "loop_merging.hpp"

namespace constboard::knights::detail {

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

// A method, on the simpler puzzle, if that suits it.
template <class Method, bool Suits(const puzzle&)>
struct renumbered : Method {
    static constexpr bool takes(const puzzle& problem) { return Suits(without_idle_numbers(problem).simpler); }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        const renumbering changed = without_idle_numbers(problem);
        using solver_type = decltype(Method{}.template start<Tour>(problem));
        return shifted_solver<solver_type>{Method{}.template start<Tour>(changed.simpler), changed.shift};
    }
};

constexpr bool suits_loops(const puzzle& problem) {
    return beyond_simple_methods(problem) == nullptr && problem.has_plain_moves() && problem.length() > 256;
}

// Symmetric tours, numbered squares, other pieces, and small boards with holes.
constexpr bool suits_links(const puzzle& /*problem*/) { return true; }

// On a large board with many holes, link_pruning now and then loses its way where loop_merging does not. The complete
// search still has the last word.
using links_or_loops = or_else<brief_link_pruning, or_else<loop_merging, link_pruning>>;

// A whole board as large as a chessboard has too many tours to go through.
constexpr bool needs_magic_search(const puzzle& problem) {
    const bool is_whole = !problem.has_holes() && !problem.has_clues() && problem.has_plain_moves();
    return problem.is_semi_magic() && is_whole && problem.length() >= 64 &&
           infeasibility_by_theorem(problem) == nullptr;
}

constexpr bool suits_quartes(const puzzle& problem) { return has_sides(problem, 8, 8); }

template <template <class> class Search, bool Suits(const puzzle&)>
struct by_magic_search {
    static constexpr bool takes(const puzzle& problem) { return needs_magic_search(problem) && Suits(problem); }
    static constexpr work default_work(const puzzle& /*problem*/) { return 2'000'000'000; }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        return Search<Tour>(problem);
    }
};

// What a theorem refutes, and the magic puzzles that no search suits.
struct without_search {
    static constexpr bool takes(const puzzle& problem) {
        return needs_magic_search(problem) || infeasibility_by_theorem(problem) != nullptr;
    }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        if (const infeasibility reason = infeasibility_by_theorem(problem)) return settled<Tour>(impossible(reason));
        return settled<Tour>(gave_up("magic tours are sought on sides from 8 to 64, and symmetric ones only on 8 x 8"));
    }
};

// The other magic puzzles: go through the tours until one has the sums.
struct by_listing : link_pruning {
    static constexpr bool takes(const puzzle& problem) { return problem.is_semi_magic() && !is_refuted(problem); }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        return first_of(every_solution::among(tours_by_links<Tour>(problem), problem),
                        impossible("none of the tours has equal sums"));
    }
};

// This is `automatic`.
template <>
struct best_method_for<puzzle>
    : first_applicable<puzzle, by_magic_search<magic::quarte_search, suits_quartes>,
                       by_magic_search<magic::mirror_search, magic::suits_mirrors>, without_search,
                       renumbered<divide_and_conquer, is_plain_rectangle>, by_listing,
                       renumbered<links_or_loops, suits_loops>, renumbered<link_pruning, suits_links>> {
    using chooses_a_method = automatic;

    friend constexpr void print_to(auto& out, const automatic& /*self*/) { out.append_record("automatic"); }
};

std::true_type has_automatic(const void* /*tour*/);  // solve.hpp says why

}  // namespace constboard::knights::detail
