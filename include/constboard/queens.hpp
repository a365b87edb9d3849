// N queens: solve, list, count, verify and make puzzles, in the compiler or at run time.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "queens/count.hpp"
#include "queens/levels.hpp"
#include "queens/solutions.hpp"
#include "queens/solve.hpp"
#include "queens/verify.hpp"
#include "search/index_of.hpp"
#include "search/retrying.hpp"
#include "search/streams.hpp"
CONSTBOARD_END_INCLUDES
