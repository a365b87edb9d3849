// Knight's tours: solve, list, count and verify, in the compiler or at run time.
#pragma once

#include "support/compiler.hpp"

CONSTBOARD_BEGIN_INCLUDES
#include "support/report.hpp"  // first, so that few lines of includes stand above its errors

#include "knights/count.hpp"
#include "knights/levels.hpp"
#include "knights/methods/automatic.hpp"
#include "knights/methods/backtracking.hpp"
#include "knights/methods/divide_and_conquer.hpp"
#include "knights/methods/euler.hpp"
#include "knights/methods/link_pruning.hpp"
#include "knights/methods/loop_merging.hpp"
#include "knights/methods/neural_network.hpp"
#include "knights/methods/random_solution.hpp"
#include "knights/methods/warnsdorff.hpp"
#include "knights/solutions.hpp"
#include "knights/solve.hpp"
#include "knights/verify.hpp"
#include "search/index_of.hpp"
#include "search/retrying.hpp"
CONSTBOARD_END_INCLUDES
