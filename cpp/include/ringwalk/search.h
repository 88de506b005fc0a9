#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"

namespace ringwalk {

/// Some shortest path, the same for the same input. Empty if there is none.
Result<Path> shortest_path(GridView grid, const Query& query);

/// For each cell, the length of a shortest path to it: 1 at the start, -1 where there is none.
Result<std::vector<std::int32_t>> distances(GridView grid, Rules rules, Cell start);

/// For each cell, 1 if some shortest path passes through it and 0 if none does.
Result<std::vector<std::uint8_t>> cells_on_shortest_paths(GridView grid, const Query& query);

struct Reached {
  CellIndex cell = 0;
  std::int32_t distance = 0;
};

using DistanceVisitor = std::function<void(std::span<const Reached>)>;

/// The same distances in batches, nearest first, for a caller that keeps them somewhere else.
/// Returns how many cells were reached.
Result<int> visit_distances(GridView grid, Rules rules, Cell start, const DistanceVisitor& visit);

}  // namespace ringwalk
