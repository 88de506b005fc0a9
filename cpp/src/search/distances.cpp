#include <algorithm>

#include "ringwalk/search.h"
#include "search/padded_grid.h"

namespace ringwalk {
namespace {

/// Small enough to stay in the cache until it is read.
constexpr std::size_t kBatchSize = 2048;

}  // namespace

Result<int> visit_distances(GridView grid, Rules rules, Cell start, const DistanceVisitor& visit) {
  if (auto error = check_query(grid, {rules, start, start})) {
    return *error;
  }
  if (grid.is_wall(start)) {
    return 0;
  }
  search::PaddedGrid padded(grid);
  std::vector<Reached> batch(std::min(kBatchSize, grid.cells.size()));
  std::size_t waiting = 0;
  int count = 0;
  for (auto front = padded.begin(start, 0); front.size() > 0; padded.advance(front, rules)) {
    count += static_cast<int>(front.size());
    for (const search::Place place : front.places()) {
      if (waiting == batch.size()) {
        visit(batch);
        waiting = 0;
      }
      batch[waiting++] = {grid.index_of(padded.cell_at(place)), front.ring() + 1};
    }
  }
  visit({batch.data(), waiting});
  return count;
}

Result<std::vector<std::int32_t>> distances(GridView grid, Rules rules, Cell start) {
  std::vector<std::int32_t> distance_of(grid.cells.size(), -1);
  const auto count = visit_distances(grid, rules, start, [&](std::span<const Reached> batch) {
    for (const auto [cell, distance] : batch) {
      distance_of[cell] = distance;
    }
  });
  if (!count) {
    return count.error();
  }
  return distance_of;
}

}  // namespace ringwalk
