#include "ringwalk/prepared.h"

#include <algorithm>
#include <utility>

#include "search/fields.h"
#include "search/searcher.h"

namespace ringwalk {
namespace {

/// Each may take as much memory as the grid, and its graphs more.
constexpr std::size_t kMostTerrains = 8;

Grid copy_of(GridView grid) {
  return {grid.rows, grid.cols, {grid.cells.begin(), grid.cells.end()}};
}

}  // namespace

/// The grid as one set of walkable values sees it.
struct PreparedGrid::Terrain {
  Walkable walkable;
  /// Empty if the snapshot itself serves.
  Grid walls;
  search::Searcher searcher;
};

PreparedGrid::PreparedGrid(GridView grid, bool is_binary)
    : grid_(copy_of(grid)), is_binary_(is_binary) {}

PreparedGrid::PreparedGrid(PreparedGrid&& other) noexcept = default;
PreparedGrid& PreparedGrid::operator=(PreparedGrid&& other) noexcept = default;
PreparedGrid::~PreparedGrid() = default;

Result<PreparedGrid> PreparedGrid::from(GridView grid) {
  if (auto error = check_grid(grid)) {
    return *error;
  }
  return PreparedGrid(grid, true);
}

PreparedGrid PreparedGrid::from_values(GridView grid) { return {grid, false}; }

PreparedGrid::Terrain& PreparedGrid::terrain_for(const Walkable& walkable) {
  auto found = std::ranges::find(terrains_, walkable, &Terrain::walkable);
  if (found == terrains_.end()) {
    if (terrains_.size() == kMostTerrains) {
      terrains_.pop_back();
    }
    Grid walls;
    GridView view = grid_.view();
    if (!is_binary_ || walkable != Walkable{}) {
      walls = copy_of(view);
      mark_walls(walls.cells, walkable);
      view = walls.view();
    }
    terrains_.push_back(std::make_unique<Terrain>(
        Terrain{walkable, std::move(walls), search::Searcher(view, search::Use::kManyQueries)}));
    found = terrains_.end() - 1;
  }
  std::rotate(terrains_.begin(), found, found + 1);
  return *terrains_.front();
}

Result<Route> PreparedGrid::find_route(const Request& request, const Walkable& walkable) {
  if (auto error = check_ends(grid_.view(), request)) {
    return *error;
  }
  return terrain_for(walkable).searcher.find_route(request);
}

Result<Path> PreparedGrid::shortest_path(const Query& query) {
  auto route = find_route(request_for(query));
  if (!route) {
    return route.error();
  }
  return std::move(route->path);
}

std::optional<Error> PreparedGrid::write_field(FieldKind kind, const Request& request,
                                               FieldWriter& writer, const Walkable& walkable) {
  auto error = check_ends(grid_.view(), request);
  if (!error) {
    search::fill_field(terrain_for(walkable).searcher.grid(), kind, request, writer);
  }
  return error;
}

}  // namespace ringwalk
