#pragma once

#include <cstdint>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"
#include "ringwalk/run.h"

// The searches that the lesson compares with BFS. Both can take exponential time, so each has a
// budget: the most times that it may visit a cell. A budget below 1 allows no visit.
namespace ringwalk {

/// In a trace: the walk leaves its last cell and returns to the one before.
inline constexpr CellIndex kStepBack = -1;

struct WalkOptions {
  int budget = 0;
  /// `trace` and `paths` cover this many visits, from the first.
  int recorded_visits = 0;
  /// Steps only towards the goal, so that every path found is a shortest one.
  bool shortest_only = false;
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

struct OperationCounts {
  /// Entries made. Each counts as a visit.
  int queued = 0;
  /// For each cell, how many of the entries are its own.
  std::vector<std::int32_t> times_queued;
  int pops = 0;
  /// Neighbours looked at, whether they were inside the grid or not.
  std::int64_t checks = 0;
  int largest_queue = 0;
  /// -1 if there is no path, or if the budget ran out first.
  int length = -1;
  /// False if the budget ran out first: the counts are then those so far.
  bool complete = true;
};

/// Counts what a breadth-first search does. Takes up to 8 bytes for each entry that it makes.
Result<OperationCounts> count_operations(GridView grid, const Query& query, Marking marking,
                                         int budget);

}  // namespace ringwalk
