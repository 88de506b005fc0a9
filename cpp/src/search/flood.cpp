// Breadth-first search over Tiles, in two floods. A scout keeps to a strip along the straight line
// between the ends. If it gets through, its length bounds the answer, and the second flood drops
// each tile from which the goal could not be reached within that bound.

#include <bit>
#include <cmath>
#include <limits>

#include "search/backtrack.h"
#include "search/methods.h"
#include "search/tiles.h"

namespace ringwalk::search {
namespace {

/// The tiles are chosen once for this many rings, which cannot cross more than one tile.
constexpr int kRingsPerRound = Tiles::kCols;
constexpr int kStripHalfWidth = 24;
constexpr int kNoBound = std::numeric_limits<int>::max();
/// Below one cell gained for this many tiles advanced, meet_halfway() is faster.
constexpr int kTilesPerCell = 1;

enum class End : std::uint8_t { kArrived, kNoPath, kFencedIn, kTooSparse };

struct Limits {
  /// Keep within kStripHalfWidth cells of the straight line.
  bool is_scout = false;
  int most_moves = kNoBound;
};

class Flood {
 public:
  Flood(GridView grid, Rules rules) : tiles_(grid), rules_(rules), is_candidate_(tiles_.count()) {}

  [[nodiscard]] const Tiles& tiles() const { return tiles_; }
  [[nodiscard]] int ring() const { return ring_; }

  End run(Cell origin, Cell target, Limits limits) {
    origin_ = origin;
    target_ = target;
    limits_ = limits;
    is_fenced_ = false;
    ring_ = 0;
    active_.assign(1, tiles_.tile_of(origin));
    gained_.assign(1, tiles_.begin(origin));
    // The first rings are always thin, so they must not make the flood give up.
    std::int64_t credit = 256 + tiles_.count() / 16;
    while (!tiles_.is_reached(target)) {
      if (ring_ % kRingsPerRound == 0) {
        const int cells = choose_tiles();
        if (active_.empty()) {
          return is_fenced_ ? End::kFencedIn : End::kNoPath;
        }
        credit += std::int64_t{kTilesPerCell} * cells - std::ssize(active_);
        if (credit < 0) {
          return End::kTooSparse;
        }
      }
      tiles_.advance(rules_, ++ring_, active_, gained_.data());
    }
    return End::kArrived;
  }

 private:
  /// Makes active the tiles that the next round can reach. Returns the size of the last ring.
  int choose_tiles() {
    const int pitch = tiles_.pitch();
    candidates_.resize(9 * active_.size() + 1);
    Tile* const candidates = candidates_.data();
    std::uint8_t* const is_candidate = is_candidate_.data();
    std::size_t count = 0;
    const auto add_three = [&](Tile middle, bool wanted) {
      for (Tile tile = middle - 1; tile <= middle + 1; ++tile) {
        candidates[count] = tile;
        count += static_cast<int>(wanted) & ~is_candidate[tile];
        is_candidate[tile] |= static_cast<int>(wanted);
      }
    };
    int cells = 0;
    for (std::size_t i = 0; i < active_.size(); ++i) {
      const U16x8 ring = gained_[i];
      if (any_bit(ring)) {
        const auto halves = reinterpret_cast<U64x2>(ring);
        cells += std::popcount(halves[0]) + std::popcount(halves[1]);
        add_three(active_[i] - pitch, any_bit(ring & 0x00FF));
        add_three(active_[i], true);
        add_three(active_[i] + pitch, any_bit(ring & 0xFF00));
      }
    }
    active_.resize(count);
    std::size_t kept = 0;
    for (const Tile tile : std::span(candidates, count)) {
      is_candidate[tile] = 0;
      const bool has_room = any_bit(tiles_.unreached(tile));
      const bool allowed = is_allowed(tiles_.corner_of(tile));
      is_fenced_ |= has_room && !allowed;
      active_[kept] = tile;
      kept += static_cast<int>(has_room && allowed);
    }
    active_.resize(kept);
    gained_.resize(kept);
    return cells;
  }

  /// A tile that is refused once stays refused, so no cell gets too great a distance.
  [[nodiscard]] bool is_allowed(Cell corner) const {
    const int rows = corner.row - target_.row;
    const int cols = corner.col - target_.col;
    if (limits_.is_scout) {
      const std::int64_t down = origin_.row - target_.row;
      const std::int64_t across = origin_.col - target_.col;
      const auto cross = (rows + Tiles::kRows / 2) * across - (cols + Tiles::kCols / 2) * down;
      return std::abs(cross) <= kStripHalfWidth * std::max(std::abs(down), std::abs(across));
    }
    const int least_moves =
        moves_without_walls(rules_, std::max({rows, 1 - Tiles::kRows - rows, 0}),
                            std::max({cols, 1 - Tiles::kCols - cols, 0}));
    return ring_ + least_moves < limits_.most_moves;
  }

  Tiles tiles_;
  Rules rules_;
  Cell origin_;
  Cell target_;
  Limits limits_;
  /// Whether the limits have kept the flood out of any tile.
  bool is_fenced_ = false;
  int ring_ = 0;
  std::vector<Tile> active_;
  /// The last ring's cells in each active tile.
  std::vector<U16x8> gained_;
  std::vector<Tile> candidates_;
  std::vector<std::uint8_t> is_candidate_;
};

}  // namespace

std::optional<Path> flood_tiles(GridView grid, const Query& query) {
  Flood flood(grid, query.rules);
  // The scout sets out from the goal, so that a goal that is walled in is found out at once.
  End end = flood.run(query.goal, query.start, {.is_scout = true});
  if (end != End::kNoPath) {
    const int most_moves = end == End::kArrived ? flood.ring() : kNoBound;
    end = flood.run(query.start, query.goal, {.most_moves = most_moves});
  }
  if (end == End::kNoPath) {
    return Path{};
  }
  if (end != End::kArrived) {
    return std::nullopt;
  }
  Path path(flood.ring() + 1);
  const auto is_in = [&tiles = flood.tiles()](Cell cell, Ring ring) {
    return tiles.is_in_ring(cell, ring.modulo_3);
  };
  backtrack(grid, query.rules, query.goal, flood.ring(), is_in, &path.back(), -1);
  return path;
}

}  // namespace ringwalk::search
