// knights/solve.hpp by itself, and then with the rest in the same file.
#include <constboard/knights/solve.hpp>

namespace knights = constboard::knights;

constexpr knights::puzzle closed = knights::puzzle{8}.closed();
static_assert(knights::solve_v<closed>->is_closed() && knights::solve_v<closed>->data()[1] == 10);
static_assert(knights::solve(closed) == knights::solve<closed>());
static_assert(knights::solve_v<4>.status() == constboard::status::impossible);
static_assert(knights::solve(closed, {.work = 1}).status() == constboard::status::gave_up);

#include <optional>

static_assert(closed.from({1, 2}).start() == std::optional(constboard::square{1, 2}) && !closed.finish());

#include <constboard/knights.hpp>

static_assert(knights::solve(knights::puzzle{3}.without({1, 1}))->size() == 8);
static_assert(knights::solve_v<closed, knights::automatic{}> == knights::solve_v<closed>);
static_assert(knights::solve(closed, {}, {.work = 1}).status() == constboard::status::gave_up);
static_assert(knights::solve<knights::warnsdorff>(5) == knights::solve(5, knights::warnsdorff{}));
