#pragma once

#include <array>
#include <cstdint>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk {

inline constexpr int kTinySide = 16;
inline constexpr int kTinyCells = kTinySide * kTinySide;

/// A grid with no side longer than kTinySide.
struct TinyGrid {
  /// Bit `col` of a row is set for each open cell, and no other is. Rows past the last are ignored.
  std::array<std::uint16_t, kTinySide> open{};
  int rows = 0;
  int cols = 0;
};

using TinyPath = std::array<CellIndex, kTinyCells>;

/// What shortest_path() finds, without the checks and the allocation that would cost more than the
/// search. Requires ends inside the grid. Returns how many cells it wrote: 0 if there is no path.
int tiny_shortest_path(const TinyGrid& grid, const Query& query, TinyPath& path);

}  // namespace ringwalk
