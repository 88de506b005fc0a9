#pragma once

#include <cstdint>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"

namespace ringwalk {

enum class Pattern : std::uint8_t {
  /// Each cell is a wall by chance.
  kRandom,
  /// With four moves there is exactly one way between any two open cells.
  kMaze,
  /// The same maze, with some more walls opened.
  kLoops,
  /// A floor plan in which every room can be reached.
  kRooms,
  kCaves,
  /// One corridor from a corner to the middle. The seed chooses which way it winds.
  kSpiral,
};

struct Recipe {
  Pattern pattern = Pattern::kRandom;
  int rows = 0;
  int cols = 0;
  std::uint32_t seed = 0;
  /// The chance of a wall in percent, from 0 to 100. Only kRandom uses it.
  int density = 30;
  /// Opens the fewest walls that give a path with four moves, and so under every rule set.
  bool ensure_path = false;
};

struct Generated {
  Grid grid;
  /// Both ends are open cells.
  Cell start;
  Cell goal;
};

/// A recipe gives the same grid on every platform and in every release, for links hold only the
/// recipe. To change a pattern, add a new one.
Result<Generated> generate(const Recipe& recipe);

}  // namespace ringwalk
