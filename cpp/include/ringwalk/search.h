#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"

namespace ringwalk {

/// A search from any of several starts to any of several goals. Ends on walls are left out.
struct Request {
  Rules rules = Rules::kEight;
  std::span<const Cell> starts;
  std::span<const Cell> goals;
  /// A cell that is further than this counts as unreachable.
  int max_length = kMaxCells;
  /// If no goal can be reached, the path ends at the reachable cell that would be nearest a goal if
  /// there were no walls. Among equally near cells it takes the one with the shortest path.
  bool closest = false;
};

/// It points into `query`, which must outlive it.
inline Request request_for(const Query& query) {
  return {query.rules, {&query.start, 1}, {&query.goal, 1}};
}

/// Refuses an end outside the grid.
[[nodiscard]] std::optional<Error> check_ends(GridView grid, const Request& request);

struct Route {
  Path path;
  /// Whether the path ends on a goal.
  bool reached = false;
};

/// Some shortest path, the same for the same input. Empty if there is none.
Result<Path> shortest_path(GridView grid, const Query& query);
Result<Route> find_route(GridView grid, const Request& request);

/// A number for each cell, which is -1 at walls and wherever there is no path.
enum class FieldKind : std::uint8_t {
  /// The length of a shortest path from any start.
  kDistances,
  /// The next cell of a shortest path to any goal. A goal has itself.
  kFlow,
};

struct FieldEntry {
  CellIndex cell = 0;
  std::int32_t value = 0;
};

/// Receives a field in pieces, so that the search needs no copy of it. Either write_run() is given
/// every cell, or clear() is called and write_entries() is given the cells that were reached.
class FieldWriter {
 public:
  virtual ~FieldWriter() = default;

  virtual void write_run(CellIndex first, std::span<const std::int32_t> values) = 0;
  /// Sets every cell to -1.
  virtual void clear() = 0;
  virtual void write_entries(std::span<const FieldEntry> entries) = 0;
};

[[nodiscard]] std::optional<Error> write_field(GridView grid, FieldKind kind,
                                               const Request& request, FieldWriter& writer);

/// A whole field, in row-major order.
Result<std::vector<std::int32_t>> field_of(GridView grid, FieldKind kind, const Request& request);

/// For each cell, the length of a shortest path to it: 1 at the start, -1 where there is none.
Result<std::vector<std::int32_t>> distances(GridView grid, Rules rules, Cell start);

/// For each cell, 1 if some shortest path passes through it and 0 if none does.
Result<std::vector<std::uint8_t>> cells_on_shortest_paths(GridView grid, const Query& query);

}  // namespace ringwalk
