// For those who set puzzles: making a numbered tour, and proving that a puzzle has exactly one answer.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "../search/uniqueness.hpp"
#include "methods/enumerators.hpp"
#include "types/printing.hpp"

namespace constboard::knights {
namespace detail {

// Find a tour at random. While the puzzle has some other tour, number a square on which
// the two differ. Then take away, in random order, each number that the others make needless. Fewer numbers only allow
// more tours, so one that was needed once is needed in the end.
template <class Tour>
class puzzle_maker : public solver<puzzle> {
public:
    constexpr puzzle_maker(const puzzle& problem, std::uint64_t seed)
        : solver<puzzle>(problem), given_(problem), random_(seed), tours_(problem, false) {
        if (const char* reason = known_infeasibility(problem)) {
            refute(reason);
        } else if (problem.length() > clue_list::capacity || !bitboard::can_take(problem) || problem.is_semi_magic()) {
            give_up("puzzles are made on boards of up to 64 x 64 with at most 256 squares, and not of magic tours");
        } else {
            tours_ = {problem, true, random_.next() | 1};
        }
    }

    constexpr work step() {
        if (!tours_.done() && (!tours_.found() || (has_tour_ && tours_.answer() == tour_))) return tours_.step() + 1;
        if (!has_tour_ && tours_.done()) {
            refute("the board has no tour");
        } else if (!has_tour_) {
            tour_ = tours_.answer();
            has_tour_ = true;
        } else if (is_adding_ && !tours_.done()) {
            add_clue();
        } else {
            // The clue at `needed_` has just been left out.
            if (!is_adding_ && !tours_.done()) ++needed_;
            if (!is_adding_ && tours_.done()) steps_[needed_] = steps_[--count_];
            is_adding_ = false;
            if (needed_ != count_)
                steps_[needed_] = exchange_for(steps_[needed_ + random_.below(count_ - needed_)], steps_[needed_]);
        }
        if (done()) return 1;
        answer_ = given_;
        for (int k = 0; k < count_; ++k) {
            if (is_adding_ || k != needed_) answer_.clues.insert({steps_[k] + 1, tour_[steps_[k]]});
        }
        if (!is_adding_ && needed_ == count_) succeed();
        tours_ = {answer_, !done()};
        return 200 + static_cast<work>(count_ * count_ / 4 + 4 * given_.length());
    }

private:
    constexpr void add_clue() {
        int step = random_.below(given_.length());
        while (tours_.answer()[step] == tour_[step]) step = (step + 1) % given_.length();
        steps_[count_++] = step;
    }

    puzzle given_;
    random_generator random_;
    unordered_tours<knight_graph<Tour>> tours_;
    Tour tour_;
    bool has_tour_ = false;
    bool is_adding_ = true;
    int steps_[clue_list::capacity]{};  // that are numbered, from 0. The first `needed_` will stay
    int count_ = 0;
    int needed_ = 0;
};

// A method, whose answer is a puzzle.
struct by_removing_clues {
    std::uint64_t seed;

    template <class Answer, class Tour = tour<>>
    constexpr auto start(const puzzle& problem) const {
        return puzzle_maker<Tour>(problem, seed);
    }

    template <class Answer, auto Problem, auto Self>
    static constexpr auto start_fixed() {
        return puzzle_maker<answer_for<Problem>>(Problem, Self.seed);
    }

    static constexpr work default_work(const puzzle& /*problem*/) { return 20'000'000'000; }
};

template <auto Puzzle, std::uint64_t Seed, limits Bounds>
using making = solve_question<puzzle, as_puzzle<Puzzle>, by_removing_clues{Seed}, Bounds>;

// Any two tours settle the matter, so they need not come in order.
template <auto Puzzle, limits Bounds>
using any_order = fixed_enumerator<every_solution, as_puzzle<Puzzle>, Bounds, false>;

template <auto Puzzle, limits Bounds>
using uniqueness = uniqueness_question<any_order<Puzzle, Bounds>>;

}  // namespace detail

// The puzzle with numbered squares added: it has one tour, and none of them can be spared.
template <class Method = detail::by_removing_clues>
constexpr result<puzzle> make_puzzle(const puzzle& problem, std::uint64_t seed, limits bounds = {}) {
    return detail::solve_directly<puzzle>(problem, Method{seed}, bounds);
}

template <auto Puzzle, std::uint64_t Seed, limits Bounds = limits{}>
inline constexpr const auto& make_puzzle_v = detail::in_compiler<detail::making<Puzzle, Seed, Bounds>>;

template <auto Puzzle, std::uint64_t Seed, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& make_puzzle() {
    return detail::compile_or_run<detail::making<Puzzle, Seed, Bounds>, Budget>();
}

// Whether the puzzle has exactly one tour, as `count` counts them, in the three forms.
template <class Answer = tour<>>
constexpr bool is_unique(const puzzle& problem, limits bounds = {}) {
    detail::require_listable(problem, bounds);
    return detail::has_one_answer(detail::start_enumerator<detail::every_solution, Answer, false>(problem), bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr bool is_unique_v = detail::in_compiler<detail::uniqueness<Puzzle, Bounds>> == 1;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr bool is_unique() {
    return detail::compile_or_run<detail::uniqueness<Puzzle, Bounds>, Budget>() == 1;
}

// True, or a compile error that says "no answer" or shows where two answers first differ.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto require_unique =
    detail::passed{}.operator decltype(detail::report<detail::uniqueness_check<detail::any_order<Puzzle, Bounds>>>())();

}  // namespace constboard::knights
CONSTBOARD_END_INCLUDES
