#pragma once

// For a request whose goals cannot be reached. Nearness to a goal is counted in moves, as if there
// were no walls.

#include <optional>
#include <vector>

#include "ringwalk/search.h"

namespace ringwalk::search {

/// The cells one move from any goal, if every goal is a wall. Otherwise none.
std::vector<Cell> cells_beside_walled_goals(GridView grid, const Request& request);

/// The reachable cell that is nearest a goal. Among equals it is the one with the shortest path,
/// and then the first. No value if there is no goal or no cell can be reached.
std::optional<Cell> closest_reachable_cell(GridView grid, const Request& request);

}  // namespace ringwalk::search
