#pragma once

// A shortest path can be pulled tight, so that it bends only where it rounds a wall. The open cells
// at which that can happen are corners. Two cells are linked if the box between them (a
// parallelogram with eight moves) holds no wall and no other corner.
//
// Walls and corners are both stops. They are held as bits twice, by rows and by columns, so that
// the next stop in any straight direction is found 64 cells at a time.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"
#include "search/methods.h"

namespace ringwalk::search {

struct Link {
  /// Its place among the corners.
  int corner = 0;
  int moves = 0;
};

/// Lines of bits, each of which has a stop just beyond either end.
class Stops {
 public:
  Stops(int lines, int length);

  void set(int line, int place);
  [[nodiscard]] bool has(int line, int place) const;
  /// How far the next stop is, in the direction 1 or -1. Past `reach` it stops looking, and
  /// returns some greater distance.
  [[nodiscard]] int distance(int line, int place, int direction, int reach) const;

 private:
  int pitch_;
  std::vector<std::uint64_t> words_;
};

/// The same stops by rows and by columns.
class StopMap {
 public:
  explicit StopMap(GridView grid) : by_row_(grid.rows, grid.cols), by_col_(grid.cols, grid.rows) {}

  void set(Cell cell);
  [[nodiscard]] bool has(Cell cell) const { return by_row_.has(cell.row, cell.col); }
  /// As Stops::distance().
  [[nodiscard]] int distance(Cell from, Move straight, int reach) const;

 private:
  Stops by_row_;
  Stops by_col_;
};

class Corners {
 public:
  /// No value if there are more than `most`.
  static std::optional<Corners> find(GridView grid, Rules rules, std::size_t most);

  /// In row-major order.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

  /// Appends the links from an open cell of the same grid.
  void add_links(GridView grid, Cell from, std::vector<Link>& links, Work& work) const;

  /// The same, but a corner's only link is to itself.
  void add_entrances(GridView grid, Cell from, std::vector<Link>& links, Work& work) const;

  /// Whether this many straight moves from an open cell meet no wall. They must stay in the grid.
  [[nodiscard]] bool is_clear(Cell from, Move straight, int count) const;

 private:
  Corners(GridView grid, Rules rules);

  [[nodiscard]] int number_of(Cell corner) const;

  Rules rules_;
  StopMap stops_;
  /// The stops that are not corners.
  StopMap walls_;
  std::vector<Cell> cells_;
  /// The first corner of each row, and then their count.
  std::vector<int> row_starts_;
};

}  // namespace ringwalk::search
