#pragma once

#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"
#include "search/corners.h"

namespace ringwalk::search {

/// The path through `waypoints`, less those that it need not visit. Requires that
/// direct_path() can join each to the next.
Path join_waypoints(GridView grid, Rules rules, const Corners& corners,
                    std::vector<Cell> waypoints);

}  // namespace ringwalk::search
