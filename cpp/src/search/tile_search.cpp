#include "search/tile_search.h"

#include <bit>
#include <cstdlib>
#include <utility>

#include "search/backtrack.h"

namespace ringwalk::search {
namespace {

constexpr int kStripHalfWidth = 24;
/// Below one cell gained for this many tiles advanced, a search from both ends is faster.
constexpr int kTilesPerCell = 1;
/// Between several ends that are nearer, a scout costs more than its bound saves.
constexpr int kLeastMovesForScout = 96;

bool is_near_line(const Query& line, Cell corner) {
  const std::int64_t down = line.start.row - line.goal.row;
  const std::int64_t across = line.start.col - line.goal.col;
  const auto cross = (corner.row + kTileRows / 2 - line.goal.row) * across -
                     (corner.col + kTileCols / 2 - line.goal.col) * down;
  return std::abs(cross) <= kStripHalfWidth * std::max(std::abs(down), std::abs(across));
}

/// Requires a tile with at least one cell.
Move first_cell_of(U16x8 cells) {
  int col = 0;
  while (cells[col] == 0) {
    ++col;
  }
  return {std::countr_zero(cells[col]), col};
}

}  // namespace

TileSearch::TileSearch(GridView grid)
    : grid_(grid),
      flood_(grid),
      labels_{Plane(flood_.tiling()), Plane(flood_.tiling())},
      goals_(flood_.tiling()) {}

std::optional<TileSearch::Outcome> TileSearch::note_gains(Box goals) {
  const Tile first_tile = flood_.tiling().tile_of(goals.first);
  const Tile last_tile = flood_.tiling().tile_of(goals.last);
  std::optional<Outcome> first;
  const std::span<const Tile> tiles = flood_.active();
  const RingLabels labels = labels_.view();
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const Gain& gain = flood_.gain(i);
    labels.add(tiles[i], gain);
    // One comparison, since either alone would often be mispredicted.
    if (static_cast<unsigned>(tiles[i] - first_tile) >
        static_cast<unsigned>(last_tile - first_tile)) {
      continue;
    }
    U16x8 found = gain.cells & goals_[tiles[i]];
    if (!any_bit(found)) [[likely]] {
      continue;
    }
    // The earliest place is found from its highest bit down.
    int moves = flood_.ring();
    for (int bit = 2; bit >= 0; --bit) {
      if (any_bit(found & ~gain.place[bit])) {
        found &= ~gain.place[bit];
        moves -= 1 << bit;
      }
    }
    if (!first || moves < first->moves) {
      first = {End::kArrived, moves, flood_.tiling().corner_of(tiles[i]) + first_cell_of(found)};
    }
  }
  return first;
}

void TileSearch::restrict_flood(Rules rules, Box goals, int most_moves, const Query* strip) {
  const Tiling tiling = flood_.tiling();
  const int moves_left = most_moves - flood_.ring();
  // The corners of the tiles that hold a goal lie in this box.
  const Box corners{goals.first + Move{1 - kTileRows, 1 - kTileCols}, goals.last};
  flood_.restrict_tiles([=](Tile tile) {
    const Cell corner = tiling.corner_of(tile);
    return moves_without_walls(rules, {corner, corner}, corners) < moves_left;
  });
  if (strip != nullptr) {
    flood_.restrict_tiles(
        [tiling, line = *strip](Tile tile) { return is_near_line(line, tiling.corner_of(tile)); });
  }
}

TileSearch::Outcome TileSearch::run(const Request& request, const Query* strip, Work& work) {
  const Tiling tiling = flood_.tiling();
  const Box goals = box_around(request.goals);
  const int most_moves = request.max_length - 1;
  // A path strays from the straight line by no more than the moves that it has to spare.
  const int spare =
      most_moves - moves_without_walls(request.rules, box_around(request.starts), goals);
  const std::int64_t area = std::int64_t{most_moves} * 2 * (spare + kTileRows);
  const bool is_narrow = strip != nullptr || area < std::ssize(grid_.cells) / 4;
  // Only the tiles from the first goal's to the last one's are read.
  if (request.goals.size() == 1) {
    goals_.set(tiling.tile_of(goals.first), U16x8{});
  } else if (!std::exchange(are_goals_clear_, true)) {
    goals_.clear();
  }
  for (const Cell goal : request.goals) {
    goals_.add(goal);
  }
  flood_.begin(request.rules, request.starts, {kTilesPerCell, is_narrow});
  std::optional<Outcome> outcome = note_gains(goals);
  while (!outcome) {
    flood_.choose_tiles();
    if (request.max_length < kMaxCells) {
      restrict_flood(request.rules, goals, most_moves, strip);
    }
    if (flood_.active().empty()) {
      outcome = {flood_.is_fenced() ? End::kFencedIn : End::kNoPath, 0, {}};
    } else if (flood_.is_too_sparse()) {
      outcome = {End::kTooSparse, 0, {}};
    } else {
      flood_.advance(most_moves);
      work += Work{kRingsPerRound} * std::ssize(flood_.active());
      outcome = note_gains(goals);
    }
  }
  for (const Cell goal : request.goals) {
    goals_.set(tiling.tile_of(goal), U16x8{});
  }
  return *outcome;
}

std::optional<Path> TileSearch::find_path(const Request& request,
                                          const std::optional<Query>& nearest, Work& work) {
  Request bounded = request;
  std::vector<Cell> goals_in_reach;
  const bool has_one_goal = request.goals.size() == 1;
  if (nearest && (has_one_goal || moves_without_walls(*nearest) >= kLeastMovesForScout)) {
    // The scout sets out from the goal, so that a goal that is walled in is found out at once.
    const int patience = 3 * moves_without_walls(*nearest) + 2 * kStripHalfWidth;
    const Request back{
        request.rules, {&nearest->goal, 1}, request.starts, std::min(request.max_length, patience)};
    const Outcome scout = run(back, &*nearest, work);
    if (scout.end == End::kNoPath && has_one_goal) {
      return Path{};
    }
    if (scout.end == End::kArrived) {
      if (scout.moves == moves_without_walls(*nearest)) {
        return trace_back(request.rules, scout, false);
      }
      const Box starts = box_around(request.starts);
      for (const Cell goal : request.goals) {
        if (moves_without_walls(request.rules, starts, {goal, goal}) <= scout.moves) {
          goals_in_reach.push_back(goal);
        }
      }
      bounded = {request.rules, request.starts, goals_in_reach, scout.moves + 1};
    }
  }
  const Outcome outcome = run(bounded, nullptr, work);
  if (outcome.end == End::kTooSparse) {
    return std::nullopt;
  }
  return outcome.end == End::kArrived ? trace_back(request.rules, outcome, true) : Path{};
}

Path TileSearch::trace_back(Rules rules, Outcome arrival, bool from_start) const {
  const auto is_in = [tiling = flood_.tiling(), reached = flood_.reached().lanes(),
                      low = labels_.low.lanes(),
                      high = labels_.high.lanes()](Cell cell, Ring ring) {
    const int lane = tiling.lane_of(cell);
    // Each of these is all ones if that bit of the ring's label is 0.
    const int flip_low = ((ring.number - 1) & 1) - 1;
    const int flip_high = ((ring.number - 1) >> 1 & 1) - 1;
    const int matches = reached[lane] & (low[lane] ^ flip_low) & (high[lane] ^ flip_high);
    return (matches >> (cell.row & 15) & 1) != 0;
  };
  return backtrack_path(grid_, rules, arrival.goal, arrival.moves, is_in, from_start);
}

}  // namespace ringwalk::search
