#pragma once

#include <cstdint>
#include <vector>

#include "ringwalk/grid.h"

namespace ringwalk {

/// What a reader's solution is asked to solve, always from corner to corner.
enum class ProblemId : std::uint8_t {
  /// LeetCode 1091: eight moves, and as many rows as columns.
  kEightOnSquares,
  kFourOnRectangles,
};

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

/// The grids that a solution is tried on: the same on every platform.
Trials make_trials(ProblemId problem);

}  // namespace ringwalk
