#pragma once

#include <cstdint>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk {

inline constexpr int kLargestTrialSide = 100;

struct Trial {
  Grid grid;
  /// The right answer.
  int length = -1;
};

struct Trials {
  /// From the fewest cells to the most.
  std::vector<Trial> list;
  /// Every grid of the problem with at most this many cells is in the list, fewest walls first.
  int complete_up_to = 0;
};

/// The grids that a solution is tried on, from corner to corner: the same on every platform. They
/// are squares for eight moves, as in LeetCode 1091, and any rectangles for four.
Trials make_trials(Rules rules);

}  // namespace ringwalk
