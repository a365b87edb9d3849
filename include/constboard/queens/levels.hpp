// Levels for a game: making puzzles with one answer, proving that of your own, grading them and explaining them.
#pragma once

#include "../support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "../search/solving.hpp"
#include "../search/uniqueness.hpp"
#include "levels/region_generator.hpp"
#include "methods/enumerators.hpp"

namespace constboard::queens {
namespace detail {

// Making a puzzle with one solution and no given queen to spare.
// Start from a random solution with every queen given, and try to take each away in turn. She may go if no solution has
// her row's queen elsewhere. One that must stay now can never go later, since fewer givens allow only more solutions.
template <class Made, int Extent, class Seed>
class puzzle_generator : public solver<Made> {
public:
    constexpr puzzle_generator(const puzzle& board, Seed seed)
        : solver<Made>(board), random_(seed), search_(board, random_.next()) {}

    constexpr work step() {
        if (!search_.done() && !search_.found()) return search_.step();
        const int size = answer_.size();
        if (on_trial_.row >= 0) {
            if (search_.found()) answer_.given.insert(on_trial_, size, size);
        } else if (search_.found()) {
            untried_ = free_rows(answer_);
            for (int row = 0; row < size; ++row) answer_.given.insert({row, search_.answer()[row]}, size, size);
        } else {
            this->finish(search_.if_none("make_puzzle takes boards of up to 64 x 64"));
            return 1;
        }
        if (untried_ != 0) return try_next();
        this->succeed();
        return 1;
    }

private:
    constexpr work try_next() {
        const int row = any_of(untried_, random_);
        untried_ ^= bit(row);
        on_trial_ = {row, lowest_index(exchange_for(answer_.given.rows[row], 0))};
        --answer_.given.size;
        search_ = fewest_options_search<placement<Extent>>(answer_.without(on_trial_));
        return 1 + work_to_start(answer_);
    }

    using solver<Made>::answer_;
    random_generator random_;
    fewest_options_search<placement<Extent>> search_;
    mask untried_ = 0;
    square on_trial_{-1, -1};
};

// A generator as a method, which gives it the three forms of `solve`.
template <template <class, int, class> class Generator, class Seed = std::uint64_t>
struct generating {
    Seed seed{};

    template <class Answer>
    constexpr auto start(const puzzle& board) const {
        return Generator<Answer, dynamic, Seed>(board, seed);
    }

    template <class Answer, puzzle Board, auto Self>
    static constexpr auto start_fixed() {
        return Generator<Answer, lesser(Board.size(), mask_width), Seed>(Board, Self.seed);
    }

    static constexpr work default_work(const puzzle& /*board*/) { return 500'000'000; }
};

template <auto Board, std::uint64_t Seed, limits Bounds>
using making_givens = solve_question<puzzle, as_puzzle<Board>, generating<puzzle_generator>{Seed}, Bounds>;

// The argument after the seed is a difficulty, or else the limits.
template <class Third>
constexpr auto region_method(std::uint64_t seed, [[maybe_unused]] Third third) {
    if constexpr (std::same_as<Third, difficulty>) {
        return generating<region_generator, graded_seed>{{seed, third}};
    } else {
        static_assert(std::same_as<Third, limits>, "constboard: expected a difficulty or limits after the seed");
        return generating<region_generator>{seed};
    }
}

template <auto Size, std::uint64_t Seed, auto Third, limits Bounds = limits{}>
using making_regions =
    solve_question<region_puzzle, as_puzzle<Size>, region_method(Seed, Third), limits_among(Third, Bounds)>;

// Any two solutions settle whether there is one, so they need not come in order.
template <puzzle Problem, limits Bounds>
struct any_order {
    static constexpr limits bounds = Bounds;
    static constexpr auto start() { return start_any_order<placement<lesser(Problem.size(), mask_width)>>(Problem); }
};

template <auto Puzzle, limits Bounds>
using counting_to_two = uniqueness_question<any_order<as_puzzle<Puzzle>, Bounds>>;

template <auto Puzzle, limits Bounds>
using uniqueness = uniqueness_check<any_order<as_puzzle<Puzzle>, Bounds>>;

// A grade is like a count: exact, or an error.
template <puzzle Problem, limits Bounds>
struct grade_of {
    static constexpr limits bounds = Bounds;
    static constexpr bool is_hopeless(work /*cap*/) { return false; }
    static constexpr auto start() { return deduction_search<lesser(Problem.size(), mask_width)>(Problem); }
    static std::uint64_t at_run_time() { return count_directly(start(), Bounds); }
};

template <auto Puzzle, limits Bounds>
using grading = count_question<grade_of<as_puzzle<Puzzle>, Bounds>>;

}  // namespace detail

// A puzzle with one answer and no given queen to spare, in the three forms. `board` is a size, or a puzzle whose rules,
// blocked squares and given queens are kept.
template <class Made = puzzle>
constexpr result<Made> make_puzzle(const puzzle& board, std::uint64_t seed, limits bounds = {}) {
    return detail::solve_directly<Made>(board, detail::generating<detail::puzzle_generator>{seed}, bounds);
}

template <auto Board, std::uint64_t Seed, limits Bounds = limits{}>
inline constexpr const auto& make_puzzle_v = detail::in_compiler<detail::making_givens<Board, Seed, Bounds>>;

template <auto Board, std::uint64_t Seed, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& make_puzzle() {
    return detail::compile_or_run<detail::making_givens<Board, Seed, Bounds>, Budget>();
}

// A region puzzle with one answer, in the three forms. Its regions are connected, and at most one is a single square.
// With a difficulty it has exactly that grade, and at most a quarter of its regions have fewer than four squares.
template <detail::integer Size, class Made = region_puzzle>
constexpr result<Made> make_region_puzzle(Size size, std::uint64_t seed, limits bounds = {}) {
    return detail::solve_directly<Made>(puzzle(size), detail::generating<detail::region_generator>{seed}, bounds);
}

// `Grade` is deduced so that `{}` means no limits, and not `easy`.
template <detail::integer Size, std::same_as<difficulty> Grade, class Made = region_puzzle>
constexpr result<Made> make_region_puzzle(Size size, std::uint64_t seed, Grade grade, limits bounds = {}) {
    return detail::solve_directly<Made>(puzzle(size), detail::region_method(seed, grade), bounds);
}

template <detail::integer auto Size, std::uint64_t Seed, auto GradeOrBounds = limits{}, limits Bounds = limits{}>
inline constexpr const auto& make_region_puzzle_v =
    detail::in_compiler<detail::making_regions<Size, Seed, GradeOrBounds, Bounds>>;

template <detail::integer auto Size, std::uint64_t Seed, limits Bounds = limits{},
          work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& make_region_puzzle() {
    return detail::compile_or_run<detail::making_regions<Size, Seed, Bounds>, Budget>();
}

template <detail::integer auto Size, std::uint64_t Seed, difficulty Grade, limits Bounds = limits{},
          work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr const auto& make_region_puzzle() {
    return detail::compile_or_run<detail::making_regions<Size, Seed, Grade, Bounds>, Budget>();
}

// Whether the puzzle has exactly one answer, in the three forms.
template <class Answer = placement<>>
constexpr bool is_unique(const puzzle& problem, limits bounds = {}) {
    return detail::has_one_answer(detail::start_any_order<Answer>(problem), bounds);
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr bool is_unique_v = detail::in_compiler<detail::counting_to_two<Puzzle, Bounds>> == 1;

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr bool is_unique() {
    return detail::compile_or_run<detail::counting_to_two<Puzzle, Bounds>, Budget>() == 1;
}

// True, or a compile error that says "no answer" or shows where two answers first differ.
template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto require_unique =
    detail::passed{}.operator decltype(detail::report<detail::uniqueness<Puzzle, Bounds>>())();

// The grade of the hardest step, in the three forms. Any but `beyond` proves that there is exactly one answer.
template <int Size = detail::mask_width>
constexpr difficulty difficulty_of(const puzzle& problem, limits bounds = {}) {
    return static_cast<difficulty>(detail::count_directly(detail::deduction_search<Size>(problem), bounds));
}

template <auto Puzzle, limits Bounds = limits{}>
inline constexpr auto difficulty_of_v = static_cast<difficulty>(detail::in_compiler<detail::grading<Puzzle, Bounds>>);

template <auto Puzzle, limits Bounds = limits{}, work Budget = CONSTBOARD_COMPILE_TIME_BUDGET>
constexpr difficulty difficulty_of() {
    return static_cast<difficulty>(detail::compile_or_run<detail::grading<Puzzle, Bounds>, Budget>());
}

// The easiest step from here. Given queens and blocked squares are a player's queens and crosses, taken on trust.
template <class Step = deduction, int Size = detail::mask_width>
constexpr result<Step> next_deduction(const puzzle& problem) {
    detail::leave_to_run_time();
    detail::deduction_search<Size, Step> steps(problem);
    while (!steps.done() && !steps.found()) steps.step();
    return steps.found() ? result<Step>(steps.answer()) : steps.take_result();
}

// The steps by which a person solves it, as far as the rules go.
template <class List = sequence<deduction>, int Size = detail::mask_width>
constexpr List deductions(const puzzle& problem) {
    detail::leave_to_run_time();
    List listed;
    for (detail::deduction_search<Size> steps(problem); !steps.done();) {
        steps.step();
        if (steps.found()) listed.push_back(steps.answer());
    }
    return listed;
}

}  // namespace constboard::queens
CONSTBOARD_END_INCLUDES
