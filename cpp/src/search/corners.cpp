#include "search/corners.h"

#include <algorithm>
#include <bit>

#include "search/backtrack.h"

namespace ringwalk::search {
namespace {

using Word = std::uint64_t;

/// Whether the middle of a 3 × 3 block is a corner. Bit 3 × col + row is set for a wall.
constexpr bool is_corner(unsigned block, bool cuts_corners) {
  const auto wall = [block](int rows, int cols) {
    return (block >> (3 * cols + rows + 4) & 1) != 0;
  };
  bool found = false;
  for (const Move move : std::span(kMoves).last(4)) {
    const bool beside = wall(move.rows, 0) || wall(0, move.cols);
    // A path that cuts corners slips by the end of a wall. Any other goes around it.
    found |= cuts_corners ? beside && !wall(move.rows, move.cols)
                          : !beside && wall(move.rows, move.cols);
  }
  return found && !wall(0, 0);
}

/// Bit 0 is is_corner() without cutting, and bit 1 with.
constexpr auto kCornerBlocks = [] {
  std::array<std::uint8_t, 512> table{};
  for (unsigned block = 0; block < table.size(); ++block) {
    table[block] = (is_corner(block, false) ? 1 : 0) | (is_corner(block, true) ? 2 : 0);
  }
  return table;
}();

constexpr unsigned kMiddleWall = 1 << 4;

/// Bit i is set for a wall in row `row - 1 + i`. Outside the grid is all wall.
unsigned column_of_three(GridView grid, int row, int col) {
  if (col >= grid.cols) {
    return 7;
  }
  const std::uint8_t* cell = &grid.cells[grid.index_of({row, col})];
  return (row > 0 ? cell[-grid.cols] : kWall) | *cell << 1 |
         (row + 1 < grid.rows ? cell[grid.cols] : kWall) << 2;
}

}  // namespace

Stops::Stops(int lines, int length)
    : pitch_((length + 1) / 64 + 1), words_(static_cast<std::size_t>(lines) * pitch_) {
  for (int line = 0; line < lines; ++line) {
    set(line, -1);
    set(line, length);
  }
}

void Stops::set(int line, int place) {
  const unsigned bit = place + 1;
  words_[line * pitch_ + bit / 64] |= Word{1} << bit % 64;
}

bool Stops::has(int line, int place) const {
  const unsigned bit = place + 1;
  return (words_[line * pitch_ + bit / 64] >> bit % 64 & 1) != 0;
}

[[gnu::always_inline]] inline int Stops::distance(int line, int place, int direction,
                                                  int reach) const {
  const unsigned bit = place + 1 + direction;
  const Word* word = &words_[line * pitch_ + bit / 64];
  const auto free_bits = [direction](Word ahead) {
    return direction > 0 ? std::countr_zero(ahead) : std::countl_zero(ahead);
  };
  const int skipped = static_cast<int>(direction > 0 ? bit % 64 : 63 - bit % 64);
  if (const Word ahead = direction > 0 ? *word >> skipped : *word << skipped; ahead != 0) {
    return 1 + free_bits(ahead);
  }
  int distance = 65 - skipped;
  for (word += direction; distance <= reach && *word == 0; word += direction) {
    distance += 64;
  }
  return distance > reach ? distance : distance + free_bits(*word);
}

void StopMap::set(Cell cell) {
  by_row_.set(cell.row, cell.col);
  by_col_.set(cell.col, cell.row);
}

[[gnu::always_inline]] inline int StopMap::distance(Cell from, Move straight, int reach) const {
  return straight.rows == 0 ? by_row_.distance(from.row, from.col, straight.cols, reach)
                            : by_col_.distance(from.col, from.row, straight.rows, reach);
}

Corners::Corners(GridView grid, Rules rules)
    : rules_(rules), stops_(grid), walls_(grid), row_starts_(grid.rows + 1) {}

std::optional<Corners> Corners::find(GridView grid, Rules rules, std::size_t most) {
  Corners corners(grid, rules);
  const int kind = rules == Rules::kEight ? 2 : 1;
  for (int row = 0; row < grid.rows; ++row) {
    unsigned block = 7 << 3 | column_of_three(grid, row, 0) << 6;
    for (int col = 0; col < grid.cols; ++col) {
      block = block >> 3 | column_of_three(grid, row, col + 1) << 6;
      if ((kCornerBlocks[block] & kind) != 0) {
        corners.cells_.push_back({row, col});
        corners.stops_.set({row, col});
      } else if ((block & kMiddleWall) != 0 && block != kCornerBlocks.size() - 1) {
        // The inside of a wall needs no stop.
        corners.walls_.set({row, col});
        corners.stops_.set({row, col});
      }
    }
    if (corners.cells_.size() > most) {
      return std::nullopt;
    }
    corners.row_starts_[row + 1] = static_cast<int>(corners.cells_.size());
  }
  return corners;
}

int Corners::number_of(Cell corner) const {
  const auto found = std::ranges::lower_bound(cells_.begin() + row_starts_[corner.row],
                                              cells_.begin() + row_starts_[corner.row + 1],
                                              corner.col, {}, &Cell::col);
  return static_cast<int>(found - cells_.begin());
}

void Corners::add_links(GridView grid, Cell from, std::vector<Link>& links, Work& work) const {
  // Links the stop that lies this far from a cell if it is a corner, and returns how far the way is
  // free.
  const auto stop_at = [&](Cell cell, int moves, Move straight, int distance) {
    const Cell stop = cell + Move{straight.rows * distance, straight.cols * distance};
    if (grid.contains(stop) && !grid.is_wall(stop)) {
      links.push_back({number_of(stop), moves + distance});
    }
    return distance - 1;
  };
  std::array<int, 4> free{};
  for (int i = 0; i < 4; ++i) {
    free[i] = stop_at(from, 0, kMoves[i], stops_.distance(from, kMoves[i], kMaxSide));
    work += 1 + free[i] / 256;
  }
  const auto free_diagonal = [&](Move diagonal) {
    int moves = 0;
    for (Cell cell = from; can_move(grid, rules_, cell, diagonal); ++moves) {
      cell = cell + diagonal;
      if (stops_.has(cell)) {
        return stop_at(from, 0, diagonal, moves + 1);
      }
    }
    return moves;
  };
  // Walk out along a line (the spine), scanning to both sides. Each stop shortens later scans.
  struct Fan {
    int spine;
    std::array<int, 2> sides;
  };
  static constexpr std::array<Fan, 6> kFans{
      {{1, {0, 2}}, {3, {0, 2}}, {4, {0, 1}}, {5, {1, 2}}, {6, {0, 3}}, {7, {2, 3}}}};
  const std::span<const Fan> fans = kFans;
  for (const auto& [spine, sides] : rules_ == Rules::kFour ? fans.first(2) : fans.last(4)) {
    const Move along = kMoves[spine];
    const int length = rules_ == Rules::kFour ? free[spine] : free_diagonal(along);
    work += length;
    for (const int side : sides) {
      const Move straight = kMoves[side];
      Cell cell = from;
      Work scanning = 0;
      for (int moves = 1, reach = free[side]; moves <= length && reach > 0; ++moves) {
        cell = cell + along;
        const int distance = stops_.distance(cell, straight, reach);
        scanning += 1 + distance / 256;
        if (distance <= reach) [[unlikely]] {
          reach = stop_at(cell, moves, straight, distance);
        }
      }
      work += scanning;
    }
  }
}

void Corners::add_entrances(GridView grid, Cell from, std::vector<Link>& links, Work& work) const {
  if (stops_.has(from)) {
    links.push_back({number_of(from), 0});
  } else {
    add_links(grid, from, links, work);
  }
}

bool Corners::is_clear(Cell from, Move straight, int count) const {
  return count == 0 || walls_.distance(from, straight, count) > count;
}

}  // namespace ringwalk::search
