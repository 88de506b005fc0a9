#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ringwalk/result.h"

namespace ringwalk {

inline constexpr std::uint8_t kOpen = 0;
inline constexpr std::uint8_t kWall = 1;

inline constexpr int kMaxSide = 65'536;
inline constexpr int kMaxCells = 1 << 28;

struct Cell {
  int row = 0;
  int col = 0;

  friend bool operator==(Cell, Cell) = default;
};

/// A cell's place in row-major order: row * cols + col.
using CellIndex = std::int32_t;

/// The cells from start to goal, both included, so its size is the length. Empty if there is none.
using Path = std::vector<CellIndex>;

/// A row-major grid that someone else owns.
struct GridView {
  int rows = 0;
  int cols = 0;
  std::span<const std::uint8_t> cells;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  [[nodiscard]] CellIndex index_of(Cell cell) const { return cell.row * cols + cell.col; }
  [[nodiscard]] Cell cell_at(CellIndex index) const { return {index / cols, index % cols}; }
  /// Requires a cell inside the grid.
  [[nodiscard]] bool is_wall(Cell cell) const { return cells[index_of(cell)] != kOpen; }
};

struct Grid {
  int rows = 0;
  int cols = 0;
  std::vector<std::uint8_t> cells;

  [[nodiscard]] GridView view() const { return {rows, cols, cells}; }

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// Refuses a size with no cells, or past kMaxSide or kMaxCells. Call it before allocating.
[[nodiscard]] std::optional<Error> check_size(std::int64_t rows, std::int64_t cols);

/// Refuses a bad size, `cells` of another size, or a cell that is neither 0 nor 1.
[[nodiscard]] std::optional<Error> check_grid(GridView grid);

}  // namespace ringwalk
