#pragma once

// Breadth-first search on tiles, in rounds of eight rings. A round cannot cross more than one tile,
// so the tiles that take part are chosen once for it. A tile is read from the grid when the flood
// first comes near, so the work depends on how far it goes and not on the size of the grid.

#include <span>
#include <vector>

#include "search/methods.h"
#include "search/tiles.h"

namespace ringwalk::search {

inline constexpr int kRingsPerRound = kTileCols;

/// What a tile gained in a round.
struct Gain {
  U16x8 cells;
  /// For each of those cells, the three bits of its ring's place in the round.
  std::array<U16x8, 3> place;
};

class Flood {
 public:
  explicit Flood(GridView grid);

  /// Forgets any earlier search. The origins, which must be open, are ring 0, and count as gained
  /// in the last place of a round. The flood is too sparse once it has advanced more than
  /// `tiles_per_cell` tiles for each cell of its rings.
  void begin(Rules rules, std::span<const Cell> origins, int tiles_per_cell);

  /// Chooses the tiles that the next round can reach.
  void choose_tiles();

  /// Keeps of those the ones that `is_allowed(tile)`. A tile that is refused once must stay
  /// refused, so that neighbours lie at most one ring apart.
  template <typename IsAllowed>
  void restrict_tiles(IsAllowed is_allowed) {
    std::size_t kept = 0;
    for (const Tile tile : active_) {
      active_[kept] = tile;
      kept += is_allowed(tile) ? 1 : 0;
    }
    is_fenced_ |= kept < active_.size();
    active_.resize(kept);
  }

  /// Runs a round, and takes back any of its rings that come after `last_ring`.
  void advance(int last_ring);

  /// The number of the last round's last ring.
  [[nodiscard]] int ring() const { return ring_; }
  /// The chosen tiles, and what each gained once the round has run.
  [[nodiscard]] std::span<const Tile> active() const { return active_; }
  [[nodiscard]] const Gain& gain(std::size_t i) const { return gains_[i]; }

  /// Whether a search of one cell at a time would be faster.
  [[nodiscard]] bool is_too_sparse() const { return credit_ < 0; }
  /// Whether any tile was refused, or any ring taken back.
  [[nodiscard]] bool is_fenced() const { return is_fenced_; }

  [[nodiscard]] Tiling tiling() const { return tiling_; }
  [[nodiscard]] const Plane& reached() const { return reached_; }

 private:
  void read(Tile tile);
  void read_all();
  template <Rules kRules>
  void run_rings();
  void take_back_after(int last_place);

  GridView grid_;
  Tiling tiling_;
  Plane open_;
  Plane reached_;
  /// The same, one ring earlier. The two take turns as the source of the next ring.
  Plane earlier_;
  std::vector<std::uint8_t> is_read_;
  std::vector<std::uint8_t> is_candidate_;
  /// The next search need only clear these, unless all were read at once.
  std::vector<Tile> read_tiles_;
  std::vector<Tile> candidates_;
  std::vector<Tile> active_;
  std::vector<Gain> gains_;
  Rules rules_ = Rules::kEight;
  int ring_ = 0;
  int tiles_per_cell_ = 0;
  Work credit_ = 0;
  bool is_fenced_ = false;
  bool has_read_all_ = false;
};

/// Two bits of each reached cell's ring. Neighbours lie at most one ring apart, so these tell which
/// of them are nearer an origin. They hold the ring's number less one, modulo 4.
struct RingLabels {
  explicit RingLabels(Tiling tiling) : low(tiling), high(tiling) {}

  void add(Tile tile, const Gain& gain) const {
    low.set(tile, (low[tile] & ~gain.cells) | gain.place[0]);
    high.set(tile, (high[tile] & ~gain.cells) | gain.place[1]);
  }

  Plane low;
  Plane high;
};

}  // namespace ringwalk::search
