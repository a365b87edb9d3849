// What `automatic` does with a semi-magic or magic puzzle: cite a theorem, or else run the search that suits the board.
#pragma once

#include "../../search/choosing.hpp"
#include "../theorems/existence.hpp"
#include "mirror_search.hpp"
#include "quartes.hpp"

namespace constboard::knights::detail {
namespace magic {

constexpr bool suits_quartes(const puzzle& problem) { return has_sides(problem, 8, 8); }

template <template <class> class Search, bool Suits(const puzzle&)>
struct by {
    static constexpr bool takes(const puzzle& problem) {
        return infeasibility_of_magic(problem) == nullptr && Suits(problem);
    }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        return Search<Tour>(problem);
    }
};

struct without_search {
    static constexpr bool takes(const puzzle& /*problem*/) { return true; }

    template <class Tour>
    constexpr auto start(const puzzle& problem) const {
        if (const infeasibility reason = infeasibility_of_magic(problem)) return settled<Tour>(impossible(reason));
        return settled<Tour>(gave_up("magic tours are sought on sides from 8 to 64, and symmetric ones only on 8 x 8"));
    }
};

}  // namespace magic

// A method, for the puzzles that `takes` accepts.
struct magic_search : first_applicable<puzzle, magic::by<magic::quarte_search, magic::suits_quartes>,
                                       magic::by<magic::mirror_search, magic::suits_mirrors>, magic::without_search> {
    using chooses_a_method = magic_search;

    // Other methods take a puzzle that has no tour at all, or anything but a whole board as large as a chessboard.
    static constexpr bool takes(const puzzle& problem) {
        if (!problem.is_semi_magic()) return false;
        const bool is_whole = !problem.has_holes() && !problem.has_clues() && problem.has_plain_moves();
        return infeasibility_of_magic(problem) != nullptr ||
               (is_whole && problem.length() >= 64 && infeasibility_of_rectangle(problem) == nullptr);
    }

    static constexpr work default_work(const puzzle& /*problem*/) { return 2'000'000'000; }
};

}  // namespace constboard::knights::detail
