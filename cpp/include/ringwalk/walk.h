#pragma once

#include <cstdint>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"

namespace ringwalk {

/// In a trace: the walk leaves its last cell and returns to the one before.
inline constexpr CellIndex kStepBack = -1;

struct WalkOptions {
  /// The walk can take exponential time, so it makes at most this many visits: none, if below 1.
  int budget = 0;
  /// `trace` and `paths` cover this many visits, from the first.
  int recorded_visits = 0;
};

struct Walk {
  /// Each cell stepped on, or kStepBack.
  std::vector<CellIndex> trace;
  /// The cells of each path in the trace, one path after another.
  std::vector<CellIndex> paths;
  /// For each of those paths, its length.
  std::vector<std::int32_t> lengths;
  /// All paths found, recorded or not.
  int found = 0;
  int visits = 0;
  /// False if the budget ran out first: there may then be more paths.
  bool complete = true;
};

/// Depth-first search for every path from start to goal that uses no cell twice. Neighbours come
/// in the textbook's order.
Result<Walk> walk_every_path(GridView grid, const Query& query, const WalkOptions& options);

}  // namespace ringwalk
