#pragma once

// No method stores parents. Neighbours lie at most one ring apart, so a cell's ring modulo 3 tells
// which of them are nearer the origin, and the path is traced from that.

#include <array>
#include <bit>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk::search {

/// The straight moves come first: four moves are the first four.
inline constexpr std::array<Move, 8> kMoves{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// A ring as backtrack() names it.
struct Ring {
  /// The origin is ring 0.
  int number = 0;
  int modulo_3 = 0;
};

/// Writes the cells from `cell`, which is in ring `rings`, back to the origin: at `out`, then
/// `out + out_step` and so on. `is_in(cell, ring)` is asked about neighbours of the path, which
/// may be walls or lie just outside the grid.
///
/// It takes a straight move rather than a diagonal one, and the last move rather than another. So
/// it crosses open ground in a few long lines.
template <typename IsIn>
void backtrack(GridView grid, Rules rules, Cell cell, int rings, IsIn is_in, CellIndex* out,
               int out_step) {
  Ring ring{rings, rings % 3};
  const auto choices_from = [&](int first) {
    unsigned choices = 0;
    for (int i = first; i < first + 4; ++i) {
      choices |= static_cast<unsigned>(is_in(cell + kMoves[i], ring)) << i;
    }
    return choices;
  };
  int heading = 0;
  *out = grid.index_of(cell);
  while (ring.number > 0) {
    ring = {ring.number - 1, ring.modulo_3 == 0 ? 2 : ring.modulo_3 - 1};
    if (heading >= 4 || !is_in(cell + kMoves[heading], ring)) {
      unsigned choices = choices_from(0);
      if (choices == 0) {
        choices = choices_from(4);
      }
      if ((choices >> heading & 1) == 0) {
        heading = std::countr_zero(choices);
      }
      while (rules == Rules::kEightNoCut && !can_move(grid, rules, cell, kMoves[heading])) {
        choices &= ~(1U << heading);
        heading = std::countr_zero(choices);
      }
    }
    cell = cell + kMoves[heading];
    out += out_step;
    *out = grid.index_of(cell);
  }
}

/// The whole path of a search that began at the start if `from_start`, and else at the goal.
template <typename IsIn>
Path backtrack_path(GridView grid, Rules rules, Cell cell, int rings, IsIn is_in, bool from_start) {
  Path path(rings + 1);
  backtrack(grid, rules, cell, rings, is_in, from_start ? &path.back() : &path.front(),
            from_start ? -1 : 1);
  return path;
}

}  // namespace ringwalk::search
