// With four moves, a path that never moves away from its goal is a shortest one, wherever it was
// found. This looks for one near the straight line between the ends: a single word for each row,
// which slides to the right as the line does.

#include <vector>

#include "search/backtrack.h"
#include "search/methods.h"
#include "search/vectors.h"

namespace ringwalk::search {
namespace {

using Word = std::uint64_t;

/// Between nearer ends the whole box is swept, which gives a straighter path and costs little more.
constexpr int kLeastCols = 512;
/// Along a flatter line, the words of two rows would overlap too little.
constexpr int kMostColsPerRow = 16;

struct StripRow {
  /// The column of bit 0.
  int left;
  Word reached;
};

}  // namespace

std::optional<Path> sweep_strip(GridView grid, const Query& query, Work& work) {
  const bool from_start = query.start.col <= query.goal.col;
  const Cell origin = from_start ? query.start : query.goal;
  const Cell target = from_start ? query.goal : query.start;
  const int cols = target.col - origin.col;
  const int rows = std::abs(target.row - origin.row);
  if (cols < kLeastCols || cols > kMostColsPerRow * rows) {
    return std::nullopt;
  }
  const int down = target.row > origin.row ? 1 : -1;
  // In 65,536ths of a column.
  const std::int64_t slope = (std::int64_t{cols} << 16) / rows;
  // An empty row lies at either end.
  std::vector<StripRow> strip(rows + 3);
  StripRow above{origin.col, 1};
  for (int i = 0; i <= rows; ++i, ++work) {
    const int left = origin.col + std::clamp(static_cast<int>(slope * i >> 16) - 32, 0, cols - 63);
    const Word open =
        sixty_four_open_cells(&grid.cells[grid.index_of({origin.row + down * i, left})]);
    const Word seeds = above.reached >> (left - above.left) & open;
    if (seeds == 0) {
      return std::nullopt;
    }
    above = strip[i + 1] = {left, fill_to_walls(open, seeds)};
  }
  const auto is_in = [&](Cell cell, Ring ring) {
    const int i = (cell.row - origin.row) * down;
    const auto [left, reached] = strip[i + 1];
    const unsigned bit = cell.col - left;
    return (static_cast<Word>(bit < 64 && i + cell.col - origin.col == ring.number) &
            reached >> bit % 64) != 0;
  };
  if (!is_in(target, {rows + cols})) {
    return std::nullopt;
  }
  return backtrack_path(grid, Rules::kFour, target, rows + cols, is_in, from_start);
}

}  // namespace ringwalk::search
