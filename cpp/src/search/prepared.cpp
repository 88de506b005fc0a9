#include "ringwalk/prepared.h"

#include <utility>

#include "search/corner_graph.h"
#include "search/methods.h"

namespace ringwalk {
namespace {

/// With more corners, as in noise and narrow mazes, the graph is slower than the grid itself.
constexpr std::size_t kCellsPerCorner = 8;
constexpr std::size_t kSpareCorners = 256;
/// This keeps preparing to a few seconds.
constexpr std::size_t kMostCorners = 1 << 19;

}  // namespace

PreparedGrid::PreparedGrid(GridView grid)
    : grid_{grid.rows, grid.cols, {grid.cells.begin(), grid.cells.end()}} {
  const std::size_t most_corners =
      std::min(kSpareCorners + grid.cells.size() / kCellsPerCorner, kMostCorners);
  for (std::size_t i = 0; i < graphs_.size(); ++i) {
    const auto rules = static_cast<Rules>(i);
    if (auto corners = search::Corners::find(grid, rules, most_corners)) {
      graphs_[i] = std::make_unique<search::CornerGraph>(grid, rules, std::move(*corners));
    }
  }
}

PreparedGrid::PreparedGrid(PreparedGrid&& other) noexcept = default;
PreparedGrid& PreparedGrid::operator=(PreparedGrid&& other) noexcept = default;
PreparedGrid::~PreparedGrid() = default;

Result<PreparedGrid> PreparedGrid::from(GridView grid) {
  if (auto error = check_grid(grid)) {
    return *error;
  }
  return PreparedGrid(grid);
}

Result<Path> PreparedGrid::shortest_path(const Query& query) {
  const GridView grid = grid_.view();
  if (auto error = check_ends(grid, query)) {
    return *error;
  }
  const auto& graph = graphs_[static_cast<std::size_t>(query.rules)];
  if (!graph || grid.is_wall(query.start) || grid.is_wall(query.goal)) {
    return search::find_path(grid, query);
  }
  std::optional<Path> path = search::direct_path(grid, query);
  return path ? std::move(*path) : graph->find_path(grid, query);
}

}  // namespace ringwalk
