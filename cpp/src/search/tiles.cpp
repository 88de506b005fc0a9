#include "search/tiles.h"

namespace ringwalk::search {
namespace {

/// Bit i of each byte is set for a wall in row i of these 8 rows, of which `rows` exist. Past the
/// end of a row the bytes are arbitrary.
U8x16 pack_walls(GridView grid, std::size_t first, int rows) {
  const std::size_t stride = grid.cols;
  U8x16 walls = ~U8x16{};
  if (first + 7 * stride + 16 <= grid.cells.size()) {
#pragma GCC unroll 8
    for (int row = 7; row >= 0; --row) {
      walls += walls + load<U8x16>(&grid.cells[first + row * stride]);
    }
    return walls;
  }
  for (int row = std::min(rows, 8) - 1; row >= 0; --row) {
    const auto rest = grid.cells.subspan(first + row * stride);
    walls += walls + load_cells(rest.data(), static_cast<int>(rest.size()));
  }
  return walls;
}

}  // namespace

void Plane::read_two_tiles(GridView grid, Cell corner) const {
  constexpr U8x16 kColumns{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const auto cols = static_cast<std::uint8_t>(std::min(grid.cols - corner.col, 16));
  const auto is_inside = reinterpret_cast<U8x16>(kColumns < cols);
  const int rows = grid.rows - corner.row;
  const U8x16 low = is_inside & ~pack_walls(grid, grid.index_of(corner), rows);
  const U8x16 high = is_inside & ~pack_walls(grid, grid.index_of(corner + Move{8, 0}), rows - 8);
  std::uint16_t* const lanes = lanes_ + tiling_.lane_of(corner);
  store(lanes,
        __builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  store(lanes + kTileCols, __builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                                   13, 29, 14, 30, 15, 31));
}

[[gnu::flatten]] void Plane::read_band(GridView grid, int row) const {
  for (int col = 0; col < grid.cols; col += 2 * kTileCols) {
    read_two_tiles(grid, {row, col});
  }
}

}  // namespace ringwalk::search
