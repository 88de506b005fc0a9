#include "ringwalk/generate.h"

#include <algorithm>

#include "generate/patterns.h"
#include "text.h"

namespace ringwalk {
namespace {

constexpr int kLoopPercent = 12;

/// False for a number that names no pattern.
bool draw(Generated& made, const Recipe& recipe) {
  Random random(recipe.seed);
  switch (recipe.pattern) {
    case Pattern::kRandom:
      draw_random(made, random, recipe.density);
      return true;
    case Pattern::kMaze:
      draw_maze(made, random, 0);
      return true;
    case Pattern::kLoops:
      draw_maze(made, random, kLoopPercent);
      return true;
    case Pattern::kRooms:
      draw_rooms(made, random);
      return true;
    case Pattern::kCaves:
      draw_caves(made, random);
      return true;
    case Pattern::kSpiral:
      draw_spiral(made, random);
      return true;
  }
  return false;
}

}  // namespace

void fill(Grid& grid, Cell corner, Cell opposite, std::uint8_t value) {
  const auto [top, bottom] = std::minmax(corner.row, opposite.row);
  const auto [left, right] = std::minmax(corner.col, opposite.col);
  for (int row = top; row <= bottom; ++row) {
    std::fill_n(&grid.cells[row * grid.cols + left], right - left + 1, value);
  }
}

Result<Generated> generate(const Recipe& recipe) {
  const int rows = recipe.rows;
  const int cols = recipe.cols;
  if (auto error = check_size(rows, cols)) {
    return *error;
  }
  if (recipe.density < 0 || recipe.density > 100) {
    return Error{"bad-option",
                 "The density is " + grouped(recipe.density) + ". It must be from 0 to 100."};
  }
  const auto cell_count = static_cast<std::size_t>(rows) * cols;
  Generated made{
      {rows, cols, std::vector<std::uint8_t>(cell_count, kWall)}, {0, 0}, {rows - 1, cols - 1}};
  if (!draw(made, recipe)) {
    return Error{"bad-option", "There is no such pattern."};
  }
  fill(made.grid, made.start, made.start, kOpen);
  fill(made.grid, made.goal, made.goal, kOpen);
  // The other patterns are connected as they are.
  const bool may_be_cut = recipe.pattern == Pattern::kRandom || recipe.pattern == Pattern::kCaves;
  if (recipe.ensure_path && may_be_cut) {
    dig_path(made);
  }
  return made;
}

}  // namespace ringwalk
