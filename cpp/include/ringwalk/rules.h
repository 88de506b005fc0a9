#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "ringwalk/grid.h"

namespace ringwalk {

enum class Rules : std::uint8_t {
  /// LeetCode 1091: a diagonal move may pass between two walls.
  kEight,
  /// A diagonal move needs both cells beside it open.
  kEightNoCut,
  kFour,
};

struct Query {
  Rules rules = Rules::kEight;
  Cell start;
  Cell goal;
};

/// From top left to bottom right.
inline Query corner_to_corner(GridView grid, Rules rules = Rules::kEight) {
  return {rules, {0, 0}, {grid.rows - 1, grid.cols - 1}};
}

/// Refuses an end outside the grid. A wall on an end is no error.
[[nodiscard]] std::optional<Error> check_ends(GridView grid, const Query& query);

/// check_grid, then check_ends.
[[nodiscard]] std::optional<Error> check_query(GridView grid, const Query& query);

struct Move {
  int rows = 0;
  int cols = 0;
};

/// Row-major order.
inline constexpr std::array<Move, 8> kEightMoves{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
/// Down, up, right, left.
inline constexpr std::array<Move, 4> kFourMoves{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The moves in the order in which the textbook search tries them.
constexpr std::span<const Move> moves_of(Rules rules) {
  if (rules == Rules::kFour) {
    return kFourMoves;
  }
  return kEightMoves;
}

constexpr Cell operator+(Cell cell, Move move) {
  return {cell.row + move.rows, cell.col + move.cols};
}

/// Whether one of moves_of(rules) is legal from an open cell.
inline bool can_move(GridView grid, Rules rules, Cell from, Move move) {
  const Cell to = from + move;
  if (!grid.contains(to) || grid.is_wall(to)) {
    return false;
  }
  // For a straight move these two are `from` and `to` themselves.
  return rules != Rules::kEightNoCut ||
         (!grid.is_wall({from.row, to.col}) && !grid.is_wall({to.row, from.col}));
}

}  // namespace ringwalk
