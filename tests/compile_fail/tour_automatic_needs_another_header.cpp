// expect-first: add #include <constboard/knights.hpp>
// expect-errors: 1
#include <constboard/knights/solve.hpp>

using namespace constboard;
const auto found = knights::solve(8, knights::automatic{});
