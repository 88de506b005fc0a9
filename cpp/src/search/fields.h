#pragma once

// Every cell of a field needs its number, so nothing can be pruned. All of these require a checked
// grid and ends inside it.

#include <span>

#include "ringwalk/search.h"

namespace ringwalk::search {

/// What a field is measured from: the starts for distances, and the goals for a flow field.
struct Source {
  Rules rules = Rules::kEight;
  /// All are open, and there is at least one.
  std::span<const Cell> origins;
  int last_ring = 0;
};

/// By a Flood. Where that would be slower they give up, write nothing and return false. They
/// require at least 8 columns.
bool flood_distances(GridView grid, const Source& source, FieldWriter& writer);
bool flood_flow(GridView grid, const Source& source, FieldWriter& writer);

/// A cell at a time. It gives the same field.
void walk_field(GridView grid, FieldKind kind, const Source& source, FieldWriter& writer);

/// The above in turn.
void fill_field(GridView grid, FieldKind kind, const Request& request, FieldWriter& writer);

}  // namespace ringwalk::search
