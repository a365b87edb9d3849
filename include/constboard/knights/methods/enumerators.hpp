// Every solution, or one of each class, as searches. A class is the images of a solution under the symmetries that
// preserve the puzzle. Keeping only the least of each needs no memory of the others.
#pragma once

#include "../../graphs/short_tours.hpp"
#include "../../search/choosing.hpp"
#include "../magic/magic_tours.hpp"
#include "link_pruning.hpp"

namespace constboard::knights::detail {

// Each numbering of a magic cycle is a solution of its own. So a magic puzzle is searched as an open one, and
// `verify` picks out the paths that have the sums, and that close if they should.
constexpr puzzle without_magic(puzzle problem) {
    if (problem.is_semi_magic() && problem.is_closed()) problem.turn = symmetry::identity;
    if (problem.is_semi_magic()) problem.must_close = false;
    problem.magic_lines = problem.magic_diagonals = false;
    return problem;
}

constexpr infeasibility infeasibility_by_theorem(const puzzle& problem) {
    const infeasibility reason = infeasibility_of_magic(problem);
    return reason != nullptr ? reason : infeasibility_of_rectangle(problem);
}

constexpr infeasibility known_infeasibility(const puzzle& problem) {
    const infeasibility reason = infeasibility_by_theorem(problem);
    return reason != nullptr ? reason : visible_infeasibility(problem);
}

constexpr bool is_refuted(const puzzle& problem) { return known_infeasibility(problem) != nullptr; }

// Which tours are wanted: those that have the puzzle's sums, and perhaps only the least of each class.
template <bool LeastOnly>
struct selection {
    static constexpr bool least_only = LeastOnly;
    static constexpr unsigned largest_class = LeastOnly ? 2 * all_symmetries.size() : 1;

    static constexpr auto among(auto tours, const puzzle& asked) {
        return filtered(std::move(tours), selection{asked});
    }

    constexpr work cost() const { return used; }

    constexpr bool operator()(const auto& path) {
        used = problem.magic_lines ? 80 * path.size() : 1;
        if (problem.magic_lines && !knights::verify(problem, path)) return false;
        if constexpr (LeastOnly) {
            used += 2 * path.size();
            for (int index = 1; index < symmetries.size(); ++index) {
                used += 6 + path.size() / 8;
                if (symmetries.image(path, index).precedes(reading{}, path)) return false;
            }
        }
        return true;
    }

    puzzle problem;
    puzzle_symmetries symmetries{problem};
    work used = 0;
};

using every_solution = selection<false>;
using every_class = selection<true>;

// By the search over links, which takes any puzzle.
template <class Tour, bool InOrder = true>
constexpr auto tours_by_links(const puzzle& problem) {
    using search = std::conditional_t<InOrder, ordered_tours<knight_graph<Tour>>, unordered_tours<knight_graph<Tour>>>;
    return search(without_magic(problem), !is_refuted(problem));
}

constexpr bool fits_a_word(const puzzle& problem) {
    return problem.rows() * problem.cols() <= mask_width && !problem.has_clues() &&
           problem.required_symmetry() == symmetry::identity;
}

// The puzzles on which short_tours does less work than the search over links. Holes and fixed ends make dead ends that
// only that one sees in time, unless the board is too small for them to matter.
constexpr bool has_short_tours(const puzzle& problem) {
    const bool has_an_end = is_given(problem.first) || is_given(problem.last);
    const bool is_tight = problem.is_closed() ? has_both_ends(problem) || shorter_side(problem) < 6 : has_an_end;
    const int longest = problem.has_holes() || !problem.has_plain_moves() ? 20 : is_tight ? 28 : longest_short_tour;
    return fits_a_word(problem) && problem.length() > 2 && problem.length() <= longest;
}

constexpr bool is_listed_by_sums(const puzzle& problem) { return suits_magic_tours(problem) && !is_refuted(problem); }

enum class list_by : std::uint8_t { sums, paths, links };

// The choice depends on the puzzle alone, so a limit falls alike in all three forms.
constexpr list_by lister_for(const puzzle& problem) {
    if (is_listed_by_sums(problem)) return list_by::sums;
    return has_short_tours(without_magic(problem)) && !is_refuted(problem) ? list_by::paths : list_by::links;
}

// It meets every tour that is selected, and perhaps others.
template <list_by How, class Selection, class Tour, bool InOrder>
constexpr auto start_lister(const puzzle& problem, [[maybe_unused]] shard share = {}) {
    if constexpr (How == list_by::sums) {
        return magic_tours<Tour>(problem, Selection::least_only, share);
    } else if constexpr (How == list_by::paths) {
        const mask starts = Selection::least_only ? puzzle_symmetries(problem).least_starts(problem) : ~mask{0};
        return short_tours<Tour>(knight_graph<Tour>(without_magic(problem), true), starts);
    } else {
        return tours_by_links<Tour, InOrder>(problem);
    }
}

template <class Selection, class Tour, bool InOrder = true>
constexpr auto start_enumerator(const puzzle& problem, shard share = {}) {
    using any = one_of<magic_tours<Tour>, short_tours<Tour>, decltype(tours_by_links<Tour, InOrder>(problem))>;
    const auto among = [&](any tours) { return Selection::among(std::move(tours), problem); };
    const list_by how = lister_for(problem);
    if (how == list_by::sums) return among(start_lister<list_by::sums, Selection, Tour, InOrder>(problem, share));
    if (how == list_by::paths) return among(start_lister<list_by::paths, Selection, Tour, InOrder>(problem));
    return among(start_lister<list_by::links, Selection, Tour, InOrder>(problem));
}

// What follows lets a hopeless request be refused before it is begun, and decides no answer. This bound is below the
// counts of the smallest boards that each case covers: 6 x 6 with free ends, and closed 5 x 10.
constexpr std::uint64_t solutions_at_least(const puzzle& problem) {
    if (!is_plain_rectangle(problem) || has_both_ends(problem)) return 0;
    if (shorter_side(problem) < 5 || is_refuted(problem)) return 0;
    if (problem.length() >= 49) return 10'000'000;
    return problem.length() >= 36 && problem == puzzle{problem.rows(), problem.cols()} ? 5'000'000 : 0;
}

// Meeting a tour takes more work than this.
inline constexpr work least_work_per_tour = 10;

// Enough for link_pruning to go straight through, or to meet a contradiction close at hand.
struct brief_link_pruning : link_pruning {
    static constexpr work default_work(const puzzle& problem) { return 400 * static_cast<work>(problem.length()); }
};

// By that bound, or else by an estimate, which never says so of a puzzle in which it has not met a tour.
template <puzzle Problem>
constexpr bool has_far_more_tours(std::uint64_t most) {
    if (solutions_at_least(Problem) > most) return true;
    constexpr puzzle searched = without_magic(Problem);
    constexpr int few_for_knight = Problem.is_closed() && is_plain_rectangle(Problem) ? 36 : 25;
    if constexpr (Problem.length() <= (Problem.has_plain_moves() ? few_for_knight : 12) || Problem.has_clues() ||
                  (!Problem.has_plain_moves() && !fits_a_word(searched)) || is_refuted(Problem)) {
        return false;
    } else if constexpr (fits_a_word(searched)) {
        return constboard::detail::has_far_more_tours(
            adjacency_matrix(knight_graph<answer_for<Problem>>(searched, true)), most);
    } else if constexpr (Problem.length() > mask_width * mask_width) {
        return searched.required_symmetry() == symmetry::identity;
    } else {
        // Random walks fail on a large board, so the one probe is the way to the first tour. Not every guess on it
        // doubles the tours, but after the first few, every second one does.
        using probe = solve_question<answer_for<Problem>, searched, brief_link_pruning{}, limits{}>;
        const auto& tours = finished<probe>.answers();
        const int doublings = greater(tours.guesses() - 16, 0) / 2;
        return tours.found() && (doublings >= 64 || bit(doublings) > most);
    }
}

// Magic tours are so rare that no memory limit would end a hopeless search. A shard may be as small as one likes.
constexpr void require_few_tours_to_sift(const puzzle& problem, limits bounds, shard share = {}) {
    const int most_squares = has_two_halves(problem) ? 80 : 48;
    if (!problem.is_semi_magic() || bounds.work != limits::by_default || is_refuted(problem)) return;
    require(problem.length() <= most_squares || (share.of != 1 && suits_magic_tours(problem)),
            "magic tours are listed and counted by trying every tour that might have the sums, and this board has too "
            "many; solve finds one, a shard searches a share, and limits::work allows more",
            {{"squares", problem.length()}, {"limit", most_squares}});
}

// limits::memory is meant for tables, so the search itself is held to it only on boards larger than any with holes.
constexpr void require_listable(const puzzle& problem, limits bounds, shard share = {}) {
    const std::uint64_t allowed = limit_or(bounds.memory, default_table_memory);
    require(problem.length() <= mask_width * mask_width || memory_to_search_links(problem) <= allowed ||
                is_refuted(problem),
            "going through the tours of this board needs more than limits::memory",
            {{"bytes", memory_to_search_links(problem)}, {"limit", allowed}});
    require_few_tours_to_sift(problem, bounds, share);
}

// The search of `start_enumerator`, for the template forms. It has fixed storage, and the others are not compiled.
template <class Selection, puzzle Problem, limits Bounds, bool InOrder = true>
struct fixed_enumerator {
    static constexpr limits bounds = Bounds;

    static constexpr auto start() {
        require_listable(Problem, Bounds);
        constexpr list_by how = lister_for(Problem);
        return Selection::among(start_lister<how, Selection, answer_for<Problem>, InOrder>(Problem), Problem);
    }
};

}  // namespace constboard::knights::detail
