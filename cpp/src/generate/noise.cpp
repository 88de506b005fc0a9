#include <algorithm>

#include "generate/patterns.h"

namespace ringwalk {
namespace {

constexpr int kCaveDensity = 46;

/// Each cell becomes what most of the 3 × 3 around it is. The edges repeat outwards.
void smooth(Grid& grid) {
  const std::vector<std::uint8_t> before = grid.cells;
  for (int row = 0; row < grid.rows; ++row) {
    const int above = std::max(row - 1, 0) * grid.cols;
    const int level = row * grid.cols;
    const int below = std::min(row + 1, grid.rows - 1) * grid.cols;
    int left = before[above] + before[level] + before[below];
    int middle = left;
    for (int col = 0; col < grid.cols; ++col) {
      const int next = col + 1 < grid.cols ? col + 1 : col;
      const int right = before[above + next] + before[level + next] + before[below + next];
      grid.cells[level + col] = left + middle + right >= 5 ? kWall : kOpen;
      left = middle;
      middle = right;
    }
  }
}

/// Moves the ends to the open cells that lie nearest to their corners, if there are any.
void settle_ends(Generated& made) {
  const GridView grid = made.grid.view();
  int least = grid.rows + grid.cols;
  int most = -1;
  for (int row = 0; row < grid.rows; ++row) {
    for (int col = 0; col < grid.cols; ++col) {
      if (row + col < least && !grid.is_wall({row, col})) {
        least = row + col;
        made.start = {row, col};
      }
      if (row + col >= most && !grid.is_wall({row, col})) {
        most = row + col;
        made.goal = {row, col};
      }
    }
  }
}

}  // namespace

void draw_random(Generated& made, Random& random, int density) {
  for (std::uint8_t& cell : made.grid.cells) {
    cell = random.chance(density) ? kWall : kOpen;
  }
}

void draw_caves(Generated& made, Random& random) {
  draw_random(made, random, kCaveDensity);
  // More rounds would leave a small grid with only one or two caves.
  const int rounds = std::clamp(std::min(made.grid.rows, made.grid.cols) / 8, 1, 4);
  for (int round = 0; round < rounds; ++round) {
    smooth(made.grid);
  }
  settle_ends(made);
}

}  // namespace ringwalk
