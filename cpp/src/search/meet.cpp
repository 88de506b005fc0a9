#include "search/methods.h"
#include "search/padded_grid.h"

namespace ringwalk::search {
namespace {

/// Checking every ring for a straight corridor would slow the search of a maze, whose corridors are
/// short.
constexpr int kRingsPerLookForCorridor = 16;

struct Meeting {
  Cell cell;
  /// From the start, and from the goal.
  std::array<int, 2> rings;
};

/// On open ground the two sides meet along a line, and a path through most of its cells would
/// swerve. So the start's side goes on along the shortest paths until they all share one cell,
/// or until they reach the goals.
Meeting narrow(GridView grid, Rules rules, PaddedGrid& padded, const Front& front,
               std::array<int, 2> rings) {
  std::vector<Cell> cells;
  std::vector<Cell> next;
  for (const Place place : front.places()) {
    if (padded.is_reached_from_both(place)) {
      cells.push_back(padded.cell_at(place));
    }
  }
  for (; cells.size() > 1 && rings[1] > 0; std::swap(cells, next)) {
    rings = {rings[0] + 1, rings[1] - 1};
    next.clear();
    for (const Cell cell : cells) {
      for (const Move move : moves_of(rules)) {
        if (padded.is_in_ring(cell + move, 1, rings[1]) && can_move(grid, rules, cell, move)) {
          padded.relabel(cell + move, 0, rings[0]);
          next.push_back(cell + move);
        }
      }
    }
  }
  return {cells.front(), rings};
}

}  // namespace

Path meet_halfway(GridView grid, const Request& request) {
  PaddedGrid padded(grid);
  std::array fronts{padded.begin(request.starts, 0), padded.begin(request.goals, 1)};
  int side = 0;
  while (padded.advance(fronts[side], request.rules)) {
    if (fronts[side].size() == 0 || fronts[0].ring() + fronts[1].ring() >= request.max_length) {
      return {};
    }
    if (fronts[side].ring() % kRingsPerLookForCorridor == 0 && fronts[side].size() == 1) {
      padded.follow_corridor(fronts[side]);
    }
    // The smaller ring goes next. Equal ones take turns, so that the processor overlaps their work.
    side ^= static_cast<int>(fronts[side ^ 1].size() <= fronts[side].size());
  }
  const auto [cell, rings] =
      narrow(grid, request.rules, padded, fronts[side], {fronts[0].ring(), fronts[1].ring()});
  Path path(rings[0] + 1 + rings[1]);
  padded.trace_back(grid, request.rules, cell, rings[0], 0, &path[rings[0]], -1);
  padded.trace_back(grid, request.rules, cell, rings[1], 1, &path[rings[0]], 1);
  return path;
}

}  // namespace ringwalk::search
