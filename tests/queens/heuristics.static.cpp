#include <array>

#include <constboard/queens.hpp>

namespace queens = constboard::queens;
using constboard::limits;
using constboard::status;
using queens::genetic;
using queens::min_conflicts;

static_assert(queens::conflicts({0, 2, 3, 3}) == 3);
static_assert(queens::conflicts(std::array{1, 3, 0, 2}) == 0);
static_assert(queens::conflicts(queens::placement<5>{0, 1, 2, 3, 4}) == 10);
static_assert(queens::conflicts(std::array<int, 0>{}) == 0);

template <auto Puzzle, auto Method>
constexpr bool solves = static_cast<bool>(queens::verify(Puzzle, *queens::solve_v<Puzzle, Method>));

constexpr min_conflicts classic{.step = queens::repair::move};
constexpr auto constrained = queens::puzzle{9}.with({4, 1}).without({0, 0}).without({8, 8});

static_assert(solves<200, min_conflicts{}>);
static_assert(solves<200, classic>);
static_assert(solves<8, genetic{}>);
static_assert(solves<constrained, min_conflicts{.seed = 1}> && solves<constrained, classic>);
static_assert(solves<constrained, genetic{.seed = 3, .population = 20, .elites = 2}>);
static_assert(solves<0, min_conflicts{}> && solves<1, classic> && solves<0, genetic{}> && solves<1, genetic{}>);

// Running out proves nothing, but given queens that clash do.
static_assert(queens::solve_v<2, min_conflicts{}>.status() == status::gave_up);
static_assert(queens::solve_v<3, genetic{.generations = 3}>.status() == status::gave_up);
static_assert(queens::solve_v<50, min_conflicts{}, limits{.work = 10}>.status() == status::gave_up);
static_assert(queens::solve_v<1001, genetic{}>.status() == status::gave_up);

constexpr auto clashing = queens::puzzle{8}.with({0, 0}).with({5, 5});
static_assert(queens::solve_v<clashing, min_conflicts{}>.reason() == "the given queens attack each other");
static_assert(queens::solve_v<clashing, genetic{}>.status() == status::impossible);

// Fixed and heap storage take the same steps.
static_assert(queens::solve_v<30, min_conflicts{.seed = 5}> == queens::solve(30, min_conflicts{.seed = 5}));
static_assert(queens::solve_v<5, genetic{.seed = 5}> == queens::solve(5, genetic{.seed = 5}));

// A superqueen's conflicts cost more to count, and a slice of such steps must still fit.
constexpr auto leaping = queens::puzzle{20}.superqueens().with({9, 4}).without({1, 1});
static_assert(solves<leaping, min_conflicts{}>);
static_assert(queens::solve_v<leaping, classic, limits{.work = 3000}> ==
              queens::solve(leaping, classic, {.work = 3000}));
