#include <utility>

#include "ringwalk/search.h"
#include "ringwalk/tiny.h"
#include "search/methods.h"

namespace ringwalk {
namespace {

/// On a grid with a shorter side, most bits of a word or tile would be border.
constexpr int kLeastSideForBits = 32;

Path search_tiny(GridView grid, const Query& query) {
  TinyGrid tiny{grid.cols};
  for (int row = 0; row < grid.rows; ++row) {
    for (int col = 0; col < grid.cols; ++col) {
      const std::uint64_t is_open = grid.is_wall({row, col}) ? 0 : 1;
      tiny.open |= is_open << (kTinySide * row + col);
    }
  }
  TinyPath cells;
  return {cells.begin(), cells.begin() + tiny_shortest_path(tiny, query, cells)};
}

}  // namespace

Path search::find_path(GridView grid, const Query& query) {
  if (grid.is_wall(query.start) || grid.is_wall(query.goal)) {
    return {};
  }
  if (std::max(grid.rows, grid.cols) <= kTinySide) {
    return search_tiny(grid, query);
  }
  std::optional<Path> path = direct_path(grid, query);
  if (std::min(grid.rows, grid.cols) >= kLeastSideForBits) {
    if (!path && query.rules == Rules::kFour) {
      path = sweep_rows(grid, query);
    }
    if (!path) {
      path = flood_tiles(grid, query);
    }
  }
  return path ? std::move(*path) : meet_halfway(grid, query);
}

Result<Path> shortest_path(GridView grid, const Query& query) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  return search::find_path(grid, query);
}

}  // namespace ringwalk
