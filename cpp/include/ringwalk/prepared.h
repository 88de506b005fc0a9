#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/search.h"
#include "ringwalk/walkable.h"

namespace ringwalk {

/// A snapshot of a grid, for many queries. What speeds them up is built by the first query that
/// needs it. It is not safe to query from two threads at once.
class PreparedGrid {
 public:
  /// Its cells must be 0 or 1.
  static Result<PreparedGrid> from(GridView grid);
  /// Its cells may have any value, and each query says which are open. Requires a checked size.
  static PreparedGrid from_values(GridView grid);

  PreparedGrid(PreparedGrid&& other) noexcept;
  PreparedGrid& operator=(PreparedGrid&& other) noexcept;
  ~PreparedGrid();

  /// Some shortest path, the same for the same query. Empty if there is none.
  Result<Path> shortest_path(const Query& query);
  Result<Route> find_route(const Request& request, const Walkable& walkable = {});
  [[nodiscard]] std::optional<Error> write_field(FieldKind kind, const Request& request,
                                                 FieldWriter& writer,
                                                 const Walkable& walkable = {});

 private:
  struct Terrain;

  PreparedGrid(GridView grid, bool is_binary);

  Terrain& terrain_for(const Walkable& walkable);

  Grid grid_;
  /// Whether every cell is known to be 0 or 1.
  bool is_binary_;
  /// The most recently used comes first.
  std::vector<std::unique_ptr<Terrain>> terrains_;
};

}  // namespace ringwalk
