#pragma once

#include <span>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"
#include "search/corners.h"

namespace ringwalk::search {

/// The path through `cells`, less those that it need not visit. Requires that
/// direct_path() can join each to the next.
Path join_waypoints(GridView grid, Rules rules, const Corners& corners,
                    std::span<const Cell> cells);

}  // namespace ringwalk::search
