#pragma once

// What can be said of starts and goals without a search.

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk::search {

/// The moves needed to cover this many rows and columns if there were no walls.
inline int moves_without_walls(Rules rules, int rows, int cols) {
  return rules == Rules::kFour ? rows + cols : std::max(rows, cols);
}

inline int moves_without_walls(Rules rules, Cell from, Cell to) {
  return moves_without_walls(rules, std::abs(from.row - to.row), std::abs(from.col - to.col));
}

inline int moves_without_walls(const Query& query) {
  return moves_without_walls(query.rules, query.start, query.goal);
}

/// A rectangle of cells, both corners included.
struct Box {
  Cell first;
  Cell last;
};

/// Requires at least one cell.
inline Box box_around(std::span<const Cell> cells) {
  Box box{cells.front(), cells.front()};
  for (const Cell cell : cells.subspan(1)) {
    box = {{std::min(box.first.row, cell.row), std::min(box.first.col, cell.col)},
           {std::max(box.last.row, cell.row), std::max(box.last.col, cell.col)}};
  }
  return box;
}

/// Between the nearest cells of the two.
inline int moves_without_walls(Rules rules, Box a, Box b) {
  const int rows = std::max(a.first.row - b.last.row, b.first.row - a.last.row);
  const int cols = std::max(a.first.col - b.last.col, b.first.col - a.last.col);
  return moves_without_walls(rules, std::max(rows, 0), std::max(cols, 0));
}

/// The ends that are not walls. They are copied to `storage` only if some are.
inline std::span<const Cell> open_ends(GridView grid, std::span<const Cell> ends,
                                       std::vector<Cell>& storage) {
  if (std::ranges::none_of(ends, [grid](Cell end) { return grid.is_wall(end); })) {
    return ends;
  }
  storage.resize(ends.size());
  std::size_t count = 0;
  for (const Cell end : ends) {
    storage[count] = end;
    count += grid.is_wall(end) ? 0 : 1;
  }
  return {storage.data(), count};
}

}  // namespace ringwalk::search
