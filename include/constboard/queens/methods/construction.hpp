// A solution with no search. Queens a knight's move apart form a staircase on which none attacks another. One staircase
// takes columns 1, 3, 5, ... and a second 0, 2, 4, ... The two share a diagonal only when N mod 6 is 2 or 3, and then
// moving a few queens between the ends of a staircase parts them.
//
// On a torus one staircase is enough, since it wraps: row r has its queen in column (first + step * r) mod N. Step 2 is
// Polya's solution, and step 3 keeps superqueens apart from N = 11. Take away a corner queen with her row and column,
// and what is left solves a flat board that is one smaller.
#pragma once

#include "../types/placement.hpp"
#include "constraints.hpp"

namespace constboard::queens {
namespace detail {

constexpr int staircase_column(int row, int size) {
    const int upper = size / 2;
    const int lower = size - upper;
    if (row < upper) return 2 * (size % 6 == 3 ? (row + 1) % upper : row) + 1;

    const int stair = row - upper;
    if (size % 6 == 3) return 2 * ((stair + 2) % lower);  // 4, 6, ..., 0, 2
    if (size % 6 != 2) return 2 * stair;
    if (stair < 2) return 2 - 2 * stair;  // 2, 0, 6, 8, ..., 4
    return stair == lower - 1 ? 4 : 2 * stair + 2;
}

struct progression {
    int modulus = 0;  // 0 if there is none
    int step = 0;
    int first = 0;
};

// A template, so that nothing is compiled until it is called.
constexpr progression progression_for(const auto& problem) {
    const int size = problem.size();
    const int modulus = size | 1;
    if (problem.has_standard_rules() || problem.has_regions() || is_refuted_by_polya(problem) || modulus % 3 == 0)
        return {};
    if (!problem.is_constrained() && !problem.has_superqueens()) return {modulus, 2, 0};
    if (!problem.is_constrained()) return modulus >= 11 ? progression{modulus, 3, 2} : progression{};

    // On a torus each step can be tried. A mask holds every first column that the rows so far allow.
    if (!problem.is_toroidal()) return {};
    const auto open = open_squares<mask_width>(problem);
    for (int step = 2; step < size; ++step) {
        mask firsts = open.items[0];
        for (int row = 1; row < size && firsts != 0; ++row) {
            const int col = step * row % size;
            firsts &= open.items[row] >> col | open.items[row] << (size - col);
            if (attack_between(problem, {0, 0}, {row, col}) != fault::none) firsts = 0;
        }
        if (firsts != 0) return {size, step, lowest_index(firsts)};
    }
    return {};
}

template <class Placement>
class construction_solver : public solver<Placement> {
public:
    constexpr explicit construction_solver(const std::same_as<puzzle> auto& problem)
        : size_(problem.size()), line_(progression_for(problem)) {
        if (!problem.is_plain() && line_.modulus == 0)
            this->give_up(problem.has_regions() ? "construction cannot honour regions"
                          : problem.is_constrained()
                              ? "construction cannot honour given queens or blocked squares"
                              : "construction has no formula for superqueens on a board of this size");
        if (size_ == 2 || size_ == 3) this->refute("a board of size 2 or 3 is too small to keep its queens apart");
        if (is_refuted_by_polya(problem)) this->refute(infeasibility(problem));
        if (!this->done()) this->answer_ = Placement(problem);
    }

    template <class Observer = unobserved>
    constexpr work step([[maybe_unused]] Observer observe = {}) {
        const int modulus = line_.modulus;
        const int end = lesser(size_, row_ + rows_per_step);
        const int first = exchange_for(row_, end);
        for (int row = first; row < end; ++row) {
            const int column = modulus == 0 ? staircase_column(row, size_) : (line_.first + line_.step * row) % modulus;
            this->answer_.columns.items[row] = static_cast<typename Placement::stored_type>(column);
            if constexpr (is_watching<Observer>) observe(event{event_kind::placed, {row, column}});
        }
        if (row_ == size_) this->succeed();
        return static_cast<work>(end - first) + 1;
    }

private:
    static constexpr int rows_per_step = 1024;

    int size_;
    progression line_;
    int row_ = 0;
};

}  // namespace detail

// A formula, in linear time. It gives up on most boards with given queens or blocked squares.
struct construction {
    template <class Placement>
    [[nodiscard]] constexpr auto start(const puzzle& problem) const {
        return detail::construction_solver<Placement>(problem);
    }

    // Whether it gives an answer or a proof, for `automatic`.
    static constexpr bool takes(const auto& problem) {
        using namespace detail;
        return problem.is_plain() || is_refuted_by_polya(problem) || progression_for(problem).modulus != 0;
    }

    friend constexpr void print_to(auto& out, const construction& /*self*/) { out.append_record("construction"); }
};

}  // namespace constboard::queens
