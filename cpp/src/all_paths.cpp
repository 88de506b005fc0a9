#include "ringwalk/search.h"

namespace ringwalk {

Result<std::vector<std::uint8_t>> cells_on_shortest_paths(GridView grid, const Query& query) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  const auto distance_of = *distances(grid, query.rules, query.start);
  std::vector<std::uint8_t> on_path(grid.cells.size());
  if (distance_of[grid.index_of(query.goal)] < 0) {
    return on_path;
  }
  // Every move can be reversed, so the shortest paths are the ways downhill from the goal.
  on_path[grid.index_of(query.goal)] = 1;
  std::vector<Cell> pending{query.goal};
  while (!pending.empty()) {
    const Cell from = pending.back();
    pending.pop_back();
    for (const Move move : moves_of(query.rules)) {
      if (!can_move(grid, query.rules, from, move)) {
        continue;
      }
      const CellIndex to = grid.index_of(from + move);
      if (on_path[to] == 0 && distance_of[to] < distance_of[grid.index_of(from)]) {
        on_path[to] = 1;
        pending.push_back(from + move);
      }
    }
  }
  return on_path;
}

}  // namespace ringwalk
