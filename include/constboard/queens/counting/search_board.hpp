// A board ready to be counted part by part, by meeting its solutions one at a time.
//
// A part is a *prefix*: the same puzzle with up to three more queens given, on its first free rows.
#pragma once

#include "../../search/counting.hpp"
#include "../../search/shards.hpp"
#include "../methods/enumerators.hpp"

namespace constboard::queens::detail {

// Row by row is the quicker way to meet every solution, until boards are so wide that it can lose itself in dead ends.
constexpr bool counts_row_by_row(const puzzle& problem) { return problem.size() <= 16 && !problem.has_regions(); }

// Sliding a solution sideways round an empty torus gives another. So one in N has a queen in the corner.
template <class Selection>
constexpr bool counts_from_corner(const puzzle& problem) {
    return Selection::has_images && problem.is_toroidal() && !problem.is_constrained() && problem.size() != 0;
}

template <class Selection>
constexpr puzzle with_corner_given(const puzzle& problem) {
    return counts_from_corner<Selection>(problem) ? problem.with({0, 0}) : problem;
}

// A counter of the solutions of `prefix` that `Selection` selects under the symmetries of `whole`.
template <class Selection, class Placement, bool RowByRow>
constexpr auto start_tally(const puzzle& prefix, const puzzle& whole) {
    using answers = std::conditional_t<RowByRow, row_by_row_search<Placement>, fewest_options_search<Placement>>;
    return tally(Selection::select(answers(with_corner_given<Selection>(prefix)), whole),
                 counts_from_corner<Selection>(whole) ? static_cast<unsigned>(whole.size()) : 1);
}

template <class Selection, class Placement, class Use>
constexpr auto with_tally(const puzzle& prefix, const puzzle& whole, Use use) {
    if (counts_row_by_row(whole)) return use(start_tally<Selection, Placement, true>(prefix, whole));
    return use(start_tally<Selection, Placement, false>(prefix, whole));
}

// Counts through the columns of a prefix's queens like an odometer, passing over choices that cannot stand.
template <class Selection>
class prefix_cursor {
public:
    constexpr explicit prefix_cursor(const puzzle& problem) : problem_(with_corner_given<Selection>(problem)) {
        advance();
    }

    constexpr bool done() const { return done_; }
    constexpr const puzzle& current() const { return current_; }

    constexpr void advance() {
        const int size = problem_.size();
        const mask free = free_rows(problem_);
        do {
            current_ = problem_;
            int digits = next_choice_++;
            mask rows = free;
            for (int queens = 0; queens < 3 && rows != 0; ++queens, rows &= rows - 1, digits /= size)
                current_.given.insert({lowest_index(rows), digits % size}, size, size);
            done_ = digits != 0;
        } while (!done_ && infeasibility(current_) != nullptr);
    }

private:
    puzzle problem_;
    puzzle current_;
    int next_choice_ = 0;
    bool done_ = false;
};

template <class Selection, class Placement = placement<>>
struct search_board {
    constexpr auto parts() const { return prefix_cursor<Selection>(problem); }

    constexpr auto with_part_counter(auto stop, auto use) const {
        return use([this, stop](const puzzle& prefix) {
            return with_tally<Selection, Placement>(
                prefix, problem, [stop](auto counter) { return subtotal_of(std::move(counter), stop); });
        });
    }

    puzzle problem;
};

}  // namespace constboard::queens::detail
