#include "support/oracle.h"

#include <algorithm>
#include <cstdlib>

namespace ringwalk::testing {
namespace {

bool is_legal_step(GridView grid, Rules rules, Cell from, Cell to) {
  const int down = std::abs(from.row - to.row);
  const int across = std::abs(from.col - to.col);
  if (std::max(down, across) != 1 || !grid.contains(to) || grid.is_wall(to)) {
    return false;
  }
  if (down + across == 1 || rules == Rules::kEight) {
    return true;
  }
  return rules == Rules::kEightNoCut && !grid.is_wall({from.row, to.col}) &&
         !grid.is_wall({to.row, from.col});
}

bool relax_around(GridView grid, Rules rules, CellIndex index, std::vector<std::int32_t>& best) {
  const Cell from = grid.cell_at(index);
  bool changed = false;
  for (int around = 0; around < 9; ++around) {
    const Cell to{from.row + around / 3 - 1, from.col + around % 3 - 1};
    if (!is_legal_step(grid, rules, from, to)) {
      continue;
    }
    auto& known = best[grid.index_of(to)];
    if (known == -1 || known > best[index] + 1) {
      known = best[index] + 1;
      changed = true;
    }
  }
  return changed;
}

}  // namespace

std::vector<std::int32_t> relaxed_distances(GridView grid, Rules rules, Cell start) {
  std::vector<std::int32_t> best(grid.cells.size(), -1);
  bool changed = !grid.is_wall(start);
  if (changed) {
    best[grid.index_of(start)] = 1;
  }
  // Relaxing around a cell again changes nothing until its own distance has changed.
  std::vector<std::int32_t> relaxed_at(best.size(), -1);
  while (changed) {
    changed = false;
    for (CellIndex index = 0; index < grid.rows * grid.cols; ++index) {
      if (best[index] != relaxed_at[index]) {
        relaxed_at[index] = best[index];
        changed = relax_around(grid, rules, index, best) || changed;
      }
    }
  }
  return best;
}

bool is_legal_path(GridView grid, const Query& query, const Path& path) {
  if (path.empty() || grid.is_wall(query.start) || path.front() != grid.index_of(query.start) ||
      path.back() != grid.index_of(query.goal)) {
    return false;
  }
  const auto is_illegal = [&](CellIndex from, CellIndex to) {
    return !is_legal_step(grid, query.rules, grid.cell_at(from), grid.cell_at(to));
  };
  return std::ranges::adjacent_find(path, is_illegal) == path.end();
}

}  // namespace ringwalk::testing
