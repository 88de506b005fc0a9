#pragma once

// The methods that shortest_path() tries in turn, cheapest first. Each is exact: it finds a
// shortest path, or proves that there is none (an empty path), or gives up (no value). All require
// a checked grid and two open ends. docs/fast-search.md says why each is right.

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk::search {

/// The moves needed to cover this many rows and columns if there were no walls.
inline int moves_without_walls(Rules rules, int rows, int cols) {
  return rules == Rules::kFour ? rows + cols : std::max(rows, cols);
}

inline int moves_without_walls(Rules rules, Cell from, Cell to) {
  return moves_without_walls(rules, std::abs(from.row - to.row), std::abs(from.col - to.col));
}

/// Tries the two paths that turn at most once.
std::optional<Path> direct_path(GridView grid, const Query& query);

/// For four moves, where few of them lead away from the goal: 64 cells of a row at a time.
std::optional<Path> sweep_rows(GridView grid, const Query& query);

/// For wide rings: 128 cells of a tile at a time.
std::optional<Path> flood_tiles(GridView grid, const Query& query);

/// For corridors and small grids: a cell at a time, from both ends. It never gives up.
Path meet_halfway(GridView grid, const Query& query);

/// All of the above in turn. Here an end may be a wall.
Path find_path(GridView grid, const Query& query);

}  // namespace ringwalk::search
