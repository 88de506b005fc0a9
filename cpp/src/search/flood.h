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

  struct Plan {
    /// The flood is too sparse once it has advanced more tiles than this for each cell of its
    /// rings.
    int tiles_per_cell = 1;
    /// Whether something will keep it to a small part of the grid.
    bool is_narrow = false;
  };

  /// Forgets any earlier search. The origins, which must be open, are ring 0, and count as gained
  /// in the last place of a round.
  void begin(Rules rules, std::span<const Cell> origins, Plan plan);

  /// Chooses the tiles that the next round can reach.
  void choose_tiles();

  /// Keeps of those the ones that `is_allowed(tile)`. A tile that is refused is never chosen again,
  /// so that neighbours lie at most one ring apart.
  template <typename IsAllowed>
  void restrict_tiles(IsAllowed is_allowed) {
    Tile* const tiles = active_.data();
    std::uint8_t* const is_excluded = is_excluded_.data();
    std::size_t kept = 0;
    for (const Tile tile : std::span(active_)) {
      const int allowed = static_cast<int>(is_allowed(tile));
      is_excluded[tile] = 1 - allowed;
      tiles[kept] = tile;
      kept += allowed;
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
  /// Set for tiles that were refused, and while choosing for those that are candidates already.
  std::vector<std::uint8_t> is_excluded_;
  /// The next search need only clear these, unless all were read at once.
  std::vector<Tile> read_tiles_;
  std::vector<Tile> candidates_;
  std::vector<Tile> active_;
  std::vector<Gain> gains_;
  Rules rules_ = Rules::kEight;
  int ring_ = 0;
  Plan plan_;
  Work credit_ = 0;
  bool is_fenced_ = false;
  bool has_read_all_ = false;
};

/// Two bits of each reached cell's ring. Neighbours lie at most one ring apart, so these tell which
/// of them are nearer an origin. They hold the ring's number less one, modulo 4.
struct RingLabels {
  [[nodiscard]] RingLabels view() const { return {low.view(), high.view()}; }

  void add(Tile tile, const Gain& gain) const {
    low.set(tile, (low[tile] & ~gain.cells) | gain.place[0]);
    high.set(tile, (high[tile] & ~gain.cells) | gain.place[1]);
  }

  Plane low;
  Plane high;
};

}  // namespace ringwalk::search
