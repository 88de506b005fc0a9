#pragma once

// A byte a cell, inside a border of walls, so that no move needs a bounds check. One column of
// walls serves as the right border of its row and the left border of the next.
//
//   bit 0, 1   the search from side 0, 1 has yet to reach this cell
//   bit 2      the cell is open, so a wall is 0
//   bits 4-5   1 + its ring modulo 3, from side 0
//   bits 6-7   the same from side 1

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk::search {

/// A cell's place in a PaddedGrid, which is not its CellIndex.
using Place = std::int32_t;

constexpr int label_shift(int side) { return 4 + 2 * side; }

/// A ring runs down the rows, straight or slanting. If a row were about a power of two long, its
/// cells would all fall in the same few sets of the cache. A step needs rows of at least 4.
constexpr int stride_for(int cols) {
  return cols < 500 ? std::max(cols + 1, 4) : (cols + 64) / 128 * 128 + 64;
}

/// The cells of one ring of a search.
class Front {
 public:
  [[nodiscard]] std::span<const Place> places() const { return {room_.data(), size_}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] int ring() const { return ring_; }

 private:
  friend class PaddedGrid;

  std::vector<Place> room_;
  std::size_t size_ = 0;
  int ring_ = 0;
  int side_ = 0;
};

class PaddedGrid {
 public:
  explicit PaddedGrid(GridView grid);

  [[nodiscard]] Place place_of(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
  [[nodiscard]] Cell cell_at(Place place) const {
    return {place / stride_ - 1, place % stride_ - 1};
  }

  [[nodiscard]] bool is_reached_from_both(Place place) const {
    return (bytes_[place] & kSides) == 0;
  }

  [[nodiscard]] bool is_in_ring(Cell cell, int side, int ring) const {
    return (bytes_[place_of(cell)] >> label_shift(side) & 3) == 1 + ring % 3;
  }
  /// Puts an open cell in a ring of this side, and in none of the other's.
  void relabel(Cell cell, int side, int ring);

  /// Ring 0 of a search from open cells, which may repeat.
  Front begin(std::span<const Cell> origins, int side);

  /// Makes `front` its next ring, unless the other side has reached a cell of it: then false.
  bool advance(Front& front, Rules rules);

  /// Moves a front of one cell along a straight corridor, as far as it goes, if it is in one.
  void follow_corridor(Front& front);

  /// The first of kMoves that leads from a cell of side 0 to the ring before. None from ring 0.
  [[nodiscard]] Move move_back(Place place, int ring, Rules rules) const;

  /// backtrack(), by the labels of one side.
  void trace_back(GridView grid, Rules rules, Cell cell, int rings, int side, CellIndex* out,
                  int out_step) const;

 private:
  static constexpr int kSides = 3;

  template <Rules kRules>
  bool advance(Front& front);

  int stride_;
  std::vector<std::uint8_t> bytes_;
  /// Where the next ring is built.
  std::vector<Place> spare_;
};

}  // namespace ringwalk::search
