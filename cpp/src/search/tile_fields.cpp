// Fields by a Flood. While it runs, each cell gets only a few bits, 128 cells at a time. At the end
// one pass turns those into 32-bit numbers, a few bands at a time.

#include <algorithm>
#include <utility>

#include "search/backtrack.h"
#include "search/fields.h"
#include "search/flood.h"

namespace ringwalk::search {
namespace {

/// Below one cell gained for this many tiles advanced, walk_field() is faster.
constexpr int kTilesPerCell = 3;
/// Small enough to stay in the cache until it is read.
constexpr int kCellsPerRun = 8192;

/// Gives `note(tile, gain)` all that the flood gains. Returns false if it gave up.
template <typename Note>
bool flood_all(Flood& flood, const Source& source, Note note) {
  flood.begin(source.rules, source.origins, {kTilesPerCell, source.last_ring < kMaxCells - 1});
  while (!flood.is_too_sparse()) {
    const std::span<const Tile> tiles = flood.active();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      note(tiles[i], flood.gain(i));
    }
    flood.choose_tiles();
    if (flood.ring() >= source.last_ring || flood.active().empty()) {
      return true;
    }
    flood.advance(source.last_ring);
  }
  return false;
}

/// Has `write_tile(corner, out)` fill the numbers of each tile, whose rows lie `grid.cols` apart.
template <typename WriteTile>
void write_tiles(GridView grid, FieldWriter& writer, WriteTile write_tile) {
  const int run_rows = std::max(kCellsPerRun / (kTileRows * grid.cols), 1) * kTileRows;
  const auto run = allocate<std::int32_t>(run_rows * grid.cols + kTileCols);
  for (int top = 0; top < grid.rows; top += run_rows) {
    const int rows = std::min(run_rows, grid.rows - top);
    for (int row = 0; row < rows; row += kTileRows) {
      // From the right, because the last tile may spill into the start of the next rows.
      for (int col = (grid.cols - 1) / kTileCols * kTileCols; col >= 0; col -= kTileCols) {
        write_tile(Cell{top + row, col}, &run[grid.index_of({row, col})]);
      }
    }
    writer.write_run(grid.index_of({top, 0}),
                     {run.get(), static_cast<std::size_t>(rows) * grid.cols});
  }
}

/// Calls `write(offset, bytes)` for each four cells of a tile, where `offset` counts cells from the
/// tile's corner in a grid this wide.
template <typename Write>
void for_each_four(BitStack bits, int cols, Write write) {
  gather_bytes(bits);
  for (int row = 0; row < 8; ++row) {
    for (int half = 0; half < 2; ++half) {
      const I32x4 pairs = widen(bits[row], half);
      write(row * cols + 4 * half, pairs & 0xFF);
      write((row + 8) * cols + 4 * half, pairs >> 8);
    }
  }
}

/// Seven bits for each cell of a tile: three for its place in a round, and four that count rounds
/// from 1. They are 0 for a cell that was not reached in those rounds.
using Lengths = std::array<U16x8, 7>;
constexpr int kRoundsCounted = 15;

/// What a tile's Lengths count from.
struct Era {
  /// It is -1 until the tile gains a cell.
  int first_round = -1;
  /// The place of the tile's earlier Lengths, or -1. It has some if a wall runs through it, and the
  /// flood comes to the other side much later.
  int earlier = -1;
};

struct LengthTable {
  /// These two have an entry for each tile.
  std::vector<Lengths> lengths;
  std::vector<Era> eras;
  std::vector<std::pair<Lengths, Era>> earlier;
};

/// Returns false if the flood gave up.
bool flood_lengths(GridView grid, const Source& source, LengthTable& table) {
  Flood flood(grid);
  return flood_all(flood, source, [&](Tile tile, const Gain& gain) {
    if (!any_bit(gain.cells)) {
      return;
    }
    const int round = flood.ring() / kRingsPerRound;
    Lengths& bits = table.lengths[tile];
    Era& era = table.eras[tile];
    era.first_round = era.first_round < 0 ? round : era.first_round;
    if (round - era.first_round >= kRoundsCounted) [[unlikely]] {
      table.earlier.emplace_back(std::exchange(bits, {}), era);
      era = {round, static_cast<int>(table.earlier.size()) - 1};
    }
    const U16x8 count = U16x8{} + static_cast<std::uint16_t>(round - era.first_round + 1);
    for (int bit = 0; bit < 3; ++bit) {
      bits[bit] |= gain.place[bit];
    }
    for (int bit = 0; bit < 4; ++bit) {
      bits[3 + bit] |= gain.cells & -(count >> bit & 1);
    }
  });
}

/// The length is -1 where there is none. With `kMerges`, such cells keep what they have.
template <bool kMerges>
void write_lengths(const Lengths& bits, Era era, int cols, std::int32_t* out) {
  // Round 0 ends in ring 0, whose length is 1.
  const int bias = (era.first_round - 2) * kRingsPerRound + 2;
  for_each_four({bits[0], bits[1], bits[2], bits[3], bits[4], bits[5], bits[6]}, cols,
                [=](int offset, I32x4 counts) {
                  const I32x4 lengths = (counts + bias) | (counts == 0);
                  store(out + offset, kMerges ? lengths & load<I32x4>(out + offset) : lengths);
                });
}

/// The four bits of each cell's move: one more than its rows, and one more than its columns. All
/// four are set where there is none. Of equally good moves it takes the first in kMoves.
template <Rules kRules>
BitStack moves_back(Tile tile, const Plane& reached_cells, const RingLabels& labels) {
  const Surroundings reached = reached_cells.around(tile);
  const Surroundings low = labels.low.around(tile);
  const Surroundings high = labels.high.around(tile);
  const U16x8 own_low = low.at({});
  // Counting down flips the low bit, and flips the high bit too if the low one was 0.
  const U16x8 other_high = high.at({}) ^ own_low;
  U16x8 undecided = reached.at({});
  // The cells that move by -1, 0 and 1.
  std::array<U16x8, 3> by_rows{};
  std::array<U16x8, 3> by_cols{};
#pragma GCC unroll 8
  for (int i = 0; i < (kRules == Rules::kFour ? 4 : 8); ++i) {
    const Move move = kMoves[i];
    U16x8 takes =
        undecided & reached.at(move) & (low.at(move) ^ own_low) & (high.at(move) ^ other_high);
    if (kRules == Rules::kEightNoCut && i >= 4) {
      // The cells that it passes lie beside the earlier ring, so if open they have been reached.
      takes &= reached.at({move.rows, 0}) & reached.at({0, move.cols});
    }
    undecided ^= takes;
    by_rows[move.rows + 1] |= takes;
    by_cols[move.cols + 1] |= takes;
  }
  const U16x8 none = ~reached.at({});
  return {~(by_rows[0] | by_rows[2]), by_rows[2] | none, ~(by_cols[0] | by_cols[2]),
          by_cols[2] | none};
}

}  // namespace

bool flood_distances(GridView grid, const Source& source, FieldWriter& writer) {
  const Tiling tiling(grid);
  LengthTable table{std::vector<Lengths>(tiling.count), std::vector<Era>(tiling.count), {}};
  if (!flood_lengths(grid, source, table)) {
    return false;
  }
  write_tiles(grid, writer, [&](Cell corner, std::int32_t* out) {
    const Tile tile = tiling.tile_of(corner);
    write_lengths<false>(table.lengths[tile], table.eras[tile], grid.cols, out);
    for (int i = table.eras[tile].earlier; i >= 0; i = table.earlier[i].second.earlier) {
      write_lengths<true>(table.earlier[i].first, table.earlier[i].second, grid.cols, out);
    }
  });
  return true;
}

bool flood_flow(GridView grid, const Source& source, FieldWriter& writer) {
  Flood flood(grid);
  const RingLabels labels{Plane(flood.tiling()), Plane(flood.tiling())};
  if (!flood_all(flood, source, [&](Tile tile, const Gain& gain) { labels.add(tile, gain); })) {
    return false;
  }
  static constexpr std::array kByRules{moves_back<Rules::kEight>, moves_back<Rules::kEightNoCut>,
                                       moves_back<Rules::kFour>};
  const auto moves_of_tile = kByRules[static_cast<std::size_t>(source.rules)];
  write_tiles(grid, writer, [&, cols = grid.cols](Cell corner, std::int32_t* out) {
    const BitStack bits = moves_of_tile(flood.tiling().tile_of(corner), flood.reached(), labels);
    const I32x4 up_and_left = I32x4{0, 1, 2, 3} + grid.index_of(corner + Move{-1, -1});
    for_each_four({bits[0], bits[1], bits[2], bits[3]}, cols, [=](int offset, I32x4 moves) {
      store(out + offset,
            (up_and_left + offset + (moves & 3) * cols + (moves >> 2)) | (moves == 15));
    });
  });
  return true;
}

}  // namespace ringwalk::search
