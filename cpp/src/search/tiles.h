#pragma once

// The grid as planes of bits, for working on 128 cells at a time.
//
// A band is 16 rows. In a plane, each column of a band is one 16-bit lane, whose bit i is the
// band's row i; a band's lanes lie side by side. A tile is 8 lanes, which make one vector:
//
//              tile t - 1        tile t        tile t + 1
//   band b  | l l l l l l l l | l l l l l l l l | l l l l l l l l |     l: 16 rows of a column
//
// So a move up or down is a shift, and a move left or right is a load one lane over. A border of
// tiles with no open cell surrounds the grid.

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"
#include "search/vectors.h"

namespace ringwalk::search {

/// A tile's number, row-major and border included.
using Tile = std::int32_t;

inline constexpr int kTileRows = 16;
inline constexpr int kTileCols = 8;

template <typename T>
using Buffer = std::unique_ptr<T[]>;  // NOLINT(modernize-avoid-c-arrays)

/// Unlike a vector, it is not cleared.
template <typename T>
Buffer<T> allocate(std::size_t count) {
  return std::make_unique_for_overwrite<T[]>(count);  // NOLINT(modernize-avoid-c-arrays)
}

/// Where a grid's cells lie among its tiles.
struct Tiling {
  explicit Tiling(GridView grid)
      // An odd pitch spreads the bands over the sets of the cache.
      : pitch((grid.cols + 15) / 16 * 2 + 3),
        count(((grid.rows + kTileRows - 1) / kTileRows + 2) * pitch) {}

  /// The cell may lie just outside the grid.
  [[nodiscard]] int lane_of(Cell cell) const {
    return (((cell.row >> 4) + 1) * pitch + 1) * kTileCols + cell.col;
  }
  [[nodiscard]] Tile tile_of(Cell cell) const { return lane_of(cell) >> 3; }
  /// The top left cell.
  [[nodiscard]] Cell corner_of(Tile tile) const {
    const int band = static_cast<int>(static_cast<unsigned>(tile) / static_cast<unsigned>(pitch));
    return {(band - 1) * kTileRows, (tile - band * pitch - 1) * kTileCols};
  }

  [[nodiscard]] std::size_t lane_count() const {
    return static_cast<std::size_t>(count) * kTileCols;
  }

  /// From a tile to the one below it.
  int pitch;
  int count;
};

/// A tile of a plane, with the tiles around it.
struct Surroundings {
  const std::uint16_t* lanes;
  /// From a lane to the one below it.
  std::ptrdiff_t band;

  /// Each cell of the tile gets the bit of the cell that is this move away.
  [[nodiscard]] U16x8 at(Move move) const {
    const U16x8 level = whole(0, move.cols);
    if (move.rows == 0) {
      return level;
    }
    return move.rows < 0 ? level << 1 | whole(-1, move.cols) >> 15
                         : level >> 1 | whole(1, move.cols) << 15;
  }

  /// The eight lanes that lie this many bands down and columns to the right.
  [[nodiscard]] U16x8 whole(int bands, int cols) const {
    return load<U16x8>(lanes + bands * band + cols);
  }
};

/// A bit for each cell. Its bits are arbitrary until they are written.
class Plane {
 public:
  explicit Plane(Tiling tiling)
      : tiling_(tiling),
        owned_(allocate<std::uint16_t>(tiling.lane_count())),
        lanes_(owned_.get()) {}
  /// In memory that someone else owns.
  Plane(Tiling tiling, std::uint16_t* lanes) : tiling_(tiling), lanes_(lanes) {}

  /// The same bits. In a loop, a local view spares reloading the address after each store.
  [[nodiscard]] Plane view() const { return {tiling_, lanes_}; }

  void clear() const { std::fill_n(lanes_, tiling_.lane_count(), 0); }

  [[nodiscard]] std::uint16_t* lanes(Tile tile = 0) const {
    return lanes_ + std::ptrdiff_t{tile} * kTileCols;
  }
  [[nodiscard]] U16x8 operator[](Tile tile) const { return load<U16x8>(lanes(tile)); }
  [[nodiscard]] Surroundings around(Tile tile) const {
    return {lanes(tile), std::ptrdiff_t{tiling_.pitch} * kTileCols};
  }
  void set(Tile tile, U16x8 bits) const { store(lanes(tile), bits); }

  void add(Cell cell) const { lanes_[tiling_.lane_of(cell)] |= 1 << (cell.row & 15); }

  /// Sets the open cells of two tiles, from a corner inside the grid whose column is a multiple
  /// of 16.
  void read_two_tiles(GridView grid, Cell corner) const;
  /// The same for the whole band that begins at this row.
  void read_band(GridView grid, int row) const;

 private:
  Tiling tiling_;
  Buffer<std::uint16_t> owned_;
  std::uint16_t* lanes_;
};

/// Eight bits for each cell of a tile, as eight planes of it.
using BitStack = std::array<U16x8, 8>;

/// Gathers each cell's bits into a byte. Afterwards vector i has the bytes of row i in the low
/// halves of its lanes, and those of row i + 8 in the high halves.
[[gnu::always_inline]] inline void gather_bytes(BitStack& bits) {
  const auto swap_bits = [&](int distance, std::uint16_t mask) {
    for (int i = 0; i < 8; ++i) {
      if ((i & distance) == 0) {
        const U16x8 differing = (bits[i] >> distance ^ bits[i + distance]) & mask;
        bits[i + distance] ^= differing;
        bits[i] ^= differing << distance;
      }
    }
  };
  swap_bits(4, 0x0F0F);
  swap_bits(2, 0x3333);
  swap_bits(1, 0x5555);
}

}  // namespace ringwalk::search
