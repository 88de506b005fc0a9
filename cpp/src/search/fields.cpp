#include "search/fields.h"

#include <algorithm>

#include "search/backtrack.h"
#include "search/ends.h"
#include "search/padded_grid.h"
#include "search/tiles.h"

namespace ringwalk::search {
namespace {

/// Small enough to stay in the cache until it is read.
constexpr std::size_t kBatchSize = 2048;

}  // namespace

void walk_field(GridView grid, FieldKind kind, const Source& source, FieldWriter& writer) {
  PaddedGrid padded(grid);
  std::vector<FieldEntry> batch(std::min(kBatchSize, grid.cells.size()));
  std::size_t waiting = 0;
  writer.clear();
  for (Front front = padded.begin(source.origins, 0);
       front.size() > 0 && front.ring() <= source.last_ring; padded.advance(front, source.rules)) {
    for (const Place place : front.places()) {
      if (waiting == batch.size()) {
        writer.write_entries(batch);
        waiting = 0;
      }
      const Cell cell = padded.cell_at(place);
      batch[waiting++] = {
          grid.index_of(cell),
          kind == FieldKind::kDistances
              ? front.ring() + 1
              : grid.index_of(cell + padded.move_back(place, front.ring(), source.rules))};
    }
  }
  writer.write_entries({batch.data(), waiting});
}

void fill_field(GridView grid, FieldKind kind, const Request& request, FieldWriter& writer) {
  std::vector<Cell> storage;
  const auto ends = kind == FieldKind::kDistances ? request.starts : request.goals;
  const Source source{request.rules, open_ends(grid, ends, storage), request.max_length - 1};
  if (source.origins.empty() || source.last_ring < 0) {
    writer.clear();
    return;
  }
  const auto flood = kind == FieldKind::kDistances ? flood_distances : flood_flow;
  if (std::min(grid.rows, grid.cols) < kTileCols || !flood(grid, source, writer)) {
    walk_field(grid, kind, source, writer);
  }
}

}  // namespace ringwalk::search
