#pragma once

#include <cstdint>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/run.h"

namespace ringwalk {

/// A cell of the grid of a MultiSearch is any sum of kWall and these.
inline constexpr std::uint8_t kStart = 2;
inline constexpr std::uint8_t kGoal = 4;

/// How a search with four moves, from any number of starts to any number of goals, treats walls.
struct MultiSearch {
  /// How many walls a path may go through. A state is a cell and how many of them it has used:
  /// used * cells + the cell's index.
  int removals = 0;
  /// Marks a cell as visited whatever has been used, which can miss the best path.
  bool marks_cells = false;
  /// Any wall may be entered, and a distance counts the walls entered in place of the moves.
  bool counts_walls = false;
  /// kQueue or kDeque. Only a deque finds the least distance when walls are counted.
  Frontier frontier = Frontier::kQueue;
};

/// Searches from all the starts, taken in row-major order, until a goal is popped or the frontier
/// is empty. As in any run, a start's distance is 1. The run always has distances, and with
/// Detail::kFull its parents, pop order and path. A side may be longer than kMaxSide.
Result<Run> record_multi_search(GridView grid, const MultiSearch& search, Detail detail);

}  // namespace ringwalk
