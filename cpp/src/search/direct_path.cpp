// On open ground, two segments join any two cells: across and down, or diagonal and straight.

#include "search/direct_path.h"

#include <array>
#include <utility>

#include "search/methods.h"
#include "search/vectors.h"

namespace ringwalk::search {
namespace {

struct Segment {
  Move move;
  int count = 0;
};

using Segments = std::array<Segment, 2>;

int sign(int value) { return std::clamp(value, -1, 1); }

Segments segments_between(Rules rules, Cell from, Cell to) {
  const int rows = to.row - from.row;
  const int cols = to.col - from.col;
  const Segment down{{sign(rows), 0}, std::abs(rows)};
  const Segment across{{0, sign(cols)}, std::abs(cols)};
  if (rules == Rules::kFour) {
    return {across, down};
  }
  const Segment diagonal{{sign(rows), sign(cols)}, std::min(down.count, across.count)};
  const Segment longer = down.count > across.count ? down : across;
  return {diagonal, {longer.move, longer.count - diagonal.count}};
}

int step_of(GridView grid, Segment segment) {
  return segment.move.rows * grid.cols + segment.move.cols;
}

/// With `corners`, a straight segment is scanned 64 cells at a time.
bool is_clear(GridView grid, Rules rules, const Corners* corners, Cell from, Segment segment) {
  if (corners != nullptr && (segment.move.rows == 0 || segment.move.cols == 0)) {
    return corners->is_clear(from, segment.move, segment.count);
  }
  const std::uint8_t* cell = &grid.cells[grid.index_of(from)];
  const int step = step_of(grid, segment);
  // Where corners may be cut, only the move's end matters, so it is tested three times.
  const int side = rules == Rules::kEightNoCut ? segment.move.cols : step;
  const int other_side = rules == Rules::kEightNoCut ? step - side : step;
  for (int i = 0; i < segment.count; ++i, cell += step) {
    if ((cell[step] | cell[side] | cell[other_side]) != kOpen) {
      return false;
    }
  }
  return true;
}

/// Whether the segments are clear in either order. It swaps them if the present one is not.
bool find_clear_order(GridView grid, Rules rules, const Corners* corners, Cell from,
                      Segments& segments) {
  for (int tries = 0; tries < 2; ++tries, std::swap(segments[0], segments[1])) {
    const auto [move, count] = segments[0];
    const Cell turn = from + Move{move.rows * count, move.cols * count};
    if (is_clear(grid, rules, corners, from, segments[0]) &&
        is_clear(grid, rules, corners, turn, segments[1])) {
      return true;
    }
  }
  return false;
}

/// Writing four cells at a time may go this far past the end of a path.
constexpr int kSpareCells = 3;

/// Writes the cells that follow `*last`, and returns the last of them.
CellIndex* write_segments(GridView grid, const Segments& segments, CellIndex* last) {
  CellIndex cell = *last;
  for (const Segment segment : segments) {
    const int step = step_of(grid, segment);
    I32x4 cells = I32x4{1, 2, 3, 4} * step + cell;
    for (int i = 0; i < segment.count; i += 4, cells += 4 * step) {
      store(last + 1 + i, cells);
    }
    last += segment.count;
    cell += segment.count * step;
  }
  return last;
}

struct Waypoint {
  Cell cell;
  /// Whether it has been found that two segments cannot join its neighbours.
  bool is_needed = false;
};

bool can_bypass(GridView grid, Rules rules, const Corners& corners, Cell from, Cell by, Cell to) {
  Segments segments = segments_between(rules, from, to);
  return moves_without_walls(rules, from, by) + moves_without_walls(rules, by, to) ==
             moves_without_walls(rules, from, to) &&
         find_clear_order(grid, rules, &corners, from, segments);
}

/// Drops waypoints that two segments can bypass, but never two in a row: each pass then reads the
/// path only once, and a long run of needless ones is halved by it.
bool drop_needless_waypoints(GridView grid, Rules rules, const Corners& corners,
                             std::vector<Waypoint>& waypoints) {
  const std::size_t count = waypoints.size();
  std::size_t kept = 1;
  for (std::size_t i = 1; i < count; ++i) {
    Waypoint& from = waypoints[kept - 1];
    if (i + 1 < count && !waypoints[i].is_needed) {
      waypoints[i].is_needed =
          !can_bypass(grid, rules, corners, from.cell, waypoints[i].cell, waypoints[i + 1].cell);
      if (!waypoints[i].is_needed) {
        // The waypoints on either side have a new neighbour, so they are tested again.
        ++i;
        from.is_needed = false;
        waypoints[i].is_needed = false;
      }
    }
    waypoints[kept++] = waypoints[i];
  }
  waypoints.resize(kept);
  return kept < count;
}

}  // namespace

std::optional<Path> direct_path(GridView grid, const Query& query) {
  Segments segments = segments_between(query.rules, query.start, query.goal);
  if (!find_clear_order(grid, query.rules, nullptr, query.start, segments)) {
    return std::nullopt;
  }
  const int length = 1 + moves_without_walls(query);
  Path path(length + kSpareCells);
  path.front() = grid.index_of(query.start);
  write_segments(grid, segments, path.data());
  path.resize(length);
  return path;
}

Path join_waypoints(GridView grid, Rules rules, const Corners& corners,
                    std::span<const Cell> cells) {
  std::vector<Waypoint> waypoints(cells.size());
  int moves = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    waypoints[i].cell = cells[i];
    moves += i == 0 ? 0 : moves_without_walls(rules, cells[i - 1], cells[i]);
  }
  while (drop_needless_waypoints(grid, rules, corners, waypoints)) {
  }
  Path path(1 + moves + kSpareCells);
  CellIndex* last = path.data();
  *last = grid.index_of(cells.front());
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const Cell from = waypoints[i - 1].cell;
    Segments segments = segments_between(rules, from, waypoints[i].cell);
    if (segments[0].count > 0 && segments[1].count > 0) {
      // Going on in the same direction saves a turn.
      if (last != path.data() && step_of(grid, segments[1]) == last[0] - last[-1]) {
        std::swap(segments[0], segments[1]);
      }
      find_clear_order(grid, rules, &corners, from, segments);
    }
    last = write_segments(grid, segments, last);
  }
  path.resize(1 + moves);
  return path;
}

}  // namespace ringwalk::search
