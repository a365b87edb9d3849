// Going through every solution of any puzzle. Lexicographic order means filling the rows from the top, and on a large
// board a bad queen in row 0 may not show until row 50. So before a queen is accepted, a search by fewest options has
// to find some solution that contains her and the queens above. No dead end is ever entered.
//
// The last solution found is a witness, whose own queens need no such search. The last few rows are left to plain
// backtracking, which is quicker there.
#pragma once

#include "backtracking.hpp"
#include "fewest_options.hpp"
#include "plain_search.hpp"

namespace constboard::queens::detail {

// Row by row, a region that has lost its last square goes unnoticed, so regions need lookahead for longer.
constexpr int rows_without_lookahead(bool has_regions) { return has_regions ? 6 : 12; }

template <class Placement>
class lexicographic_enumerator {
public:
    constexpr explicit lexicographic_enumerator(const puzzle& problem) : position_(problem) {}

    constexpr bool done() const { return chosen_ == 0 && (is_listing_ ? tail_.done() : probe_.done()); }
    constexpr bool found() const { return tail_.found(); }
    constexpr const Placement& answer() const { return tail_.answer(); }

    // A step that finds a solution is never the last of `tail_`, so `found()` is false by the time it is left.
    constexpr work step() {
        if (is_listing_) return tail_.done() ? move_on() : tail_.step();
        if (!is_witnessed_ && !probe_.found()) return probe_.done() ? move_on() : probe_.step();
        if (!is_witnessed_) witness_ = probe_.answer();
        if (needs_lookahead()) return choose(lowest_index(free_rows(position_)), 0);
        tail_ = row_by_row_search<Placement>(position_);
        is_listing_ = true;
        return work_to_open();
    }

private:
    constexpr bool needs_lookahead() const {
        return bit_count(free_rows(position_)) > rows_without_lookahead(position_.has_regions());
    }

    constexpr work work_to_open() const { return work_to_start(position_) / (position_.has_standard_rules() ? 4 : 2); }

    // Takes back the last queen that was chosen, and tries her further right.
    constexpr work move_on() {
        int row = position_.size() - 1;
        while (!has_bit(chosen_, row)) --row;
        const int col = lowest_index(position_.given.rows[row]);
        position_.given.rows[row] = 0;
        --position_.given.size;
        chosen_ ^= bit(row);
        return choose(row, first_bits(col + 1));
    }

    constexpr work choose(int row, mask tried) {
        const mask untried = open_squares<Placement::extent>(position_).items[row] & ~tried;
        if (untried == 0) return work_to_open();
        position_.given.insert({row, lowest_index(untried)}, position_.size(), position_.size());
        chosen_ |= bit(row);
        is_listing_ = false;
        is_witnessed_ = witness_[row] == lowest_index(untried);
        if (!is_witnessed_) probe_ = fewest_options_search<Placement>(position_);
        return work_to_open() + (is_witnessed_ ? 0 : work_to_start(position_));
    }

    puzzle position_;  // with the queens chosen so far as given ones
    mask chosen_ = 0;  // their rows
    fewest_options_search<Placement> probe_{position_};
    row_by_row_search<Placement> tail_{position_};
    Placement witness_;  // agrees with every queen that has been accepted
    bool is_witnessed_ = false;
    bool is_listing_ = !needs_lookahead();
};

// The searches stop at 64 x 64. A larger torus that has no solution is replaced by a board that has none either.
constexpr puzzle searchable(const auto& problem) {
    if (problem.size() <= mask_width) return problem;
    require(is_refuted_by_polya(problem), "solutions can be listed on boards of up to 64 x 64",
            {{"size", problem.size()}});
    return 2;
}

// This is quicker on a large constrained board.
template <class Placement>
constexpr auto start_any_order(const puzzle& problem) {
    return fewest_options_search<Placement>(searchable(problem));
}

// Probes the tree of fewest_options. Any search that meets every solution has a unit of work for each of its nodes.
template <int Size>
constexpr bool has_far_too_many(const puzzle& problem, work most_work, std::uint64_t most_solutions) {
    constexpr int rows_never_refused = 10;
    if (problem.size() > mask_width || bit_count(free_rows(problem)) <= rows_never_refused) return false;
    fewest_options_search<placement<Size>> tree(problem);
    const auto probe = [&tree](random_generator& random) { return tree.probe(random); };
    return !tree.done() && is_far_past(most_work, most_solutions, probe);
}

// What queens/solutions.hpp and queens/verify.hpp need for a puzzle that is not plain.
template <class Placement>
struct search_of_any_puzzle {
    // In lexicographic order. On a small board plain backtracking takes the same steps, and is less to compile.
    template <class Selection, bool MayHaveRegions>
    static constexpr auto start(const puzzle& problem) {
        constexpr bool is_small =
            Placement::extent != dynamic && Placement::extent <= rows_without_lookahead(MayHaveRegions);
        using in_order =
            std::conditional_t<is_small, row_by_row_search<Placement>, lexicographic_enumerator<Placement>>;
        return Selection::select(in_order(searchable(problem)), searchable(problem));
    }

    static constexpr bool is_far_past(const puzzle& problem, work most_work, std::uint64_t most_solutions) {
        return has_far_too_many<Placement::extent>(problem, most_work, most_solutions);
    }
};

}  // namespace constboard::queens::detail
