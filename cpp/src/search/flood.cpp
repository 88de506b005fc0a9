#include "search/flood.h"

#include <utility>

namespace ringwalk::search {
namespace {

/// Reading in order is three times as fast, so a flood that has read one tile in this many reads
/// all the rest. A wide one is likely to need them, and does so sooner.
constexpr int kTilesPerLazyRead = 3;
constexpr int kTilesPerLazyReadIfWide = 40;

/// The cells of a tile that are in `cells`, or one move from them.
template <Rules kRules>
U16x8 spread(Surroundings cells, Surroundings open) {
  const auto up_and_down = [](U16x8 above, U16x8 level, U16x8 below) {
    return level << 1 | level >> 1 | above >> 15 | below << 15;
  };
  const auto three_wide = [cells](int bands) {
    return cells.whole(bands, -1) | cells.whole(bands, 0) | cells.whole(bands, 1);
  };
  const U16x8 level = three_wide(0);
  if constexpr (kRules == Rules::kEight) {
    return level | up_and_down(three_wide(-1), level, three_wide(1));
  }
  U16x8 near = level | up_and_down(cells.whole(-1, 0), cells.whole(0, 0), cells.whole(1, 0));
  if constexpr (kRules == Rules::kEightNoCut) {
    // A diagonal move passes one cell in this column, and one in this row.
    for (const int side : {-1, 1}) {
      const auto passing = [=](int bands) {
        return cells.whole(bands, side) & open.whole(bands, 0);
      };
      near |= up_and_down(passing(-1), passing(0), passing(1)) & open.whole(0, side);
    }
  }
  return near;
}

}  // namespace

Flood::Flood(GridView grid)
    : grid_(grid),
      tiling_(grid),
      open_(tiling_),
      reached_(tiling_),
      earlier_(tiling_),
      is_read_(tiling_.count),
      is_excluded_(tiling_.count + 1) {
  reached_.clear();
  earlier_.clear();
  // Growing these step by step would be much of a small search.
  read_tiles_.reserve(128);
  active_.reserve(64);
  gains_.resize(std::min(tiling_.count, 32));
}

void Flood::read(Tile tile) {
  Cell corner = tiling_.corner_of(tile);
  int count = 1;
  if (grid_.contains(corner)) {
    corner.col &= ~15;
    tile = tiling_.tile_of(corner);
    count = 2;
    open_.read_two_tiles(grid_, corner);
  } else {
    open_.set(tile, U16x8{});
  }
  for (; count > 0; --count, ++tile) {
    is_read_[tile] = 1;
    read_tiles_.push_back(tile);
  }
}

void Flood::read_all() {
  open_.clear();
  for (int row = 0; row < grid_.rows; row += kTileRows) {
    open_.read_band(grid_, row);
  }
  std::ranges::fill(is_read_, 1);
  has_read_all_ = true;
}

void Flood::begin(Rules rules, std::span<const Cell> origins, Plan plan) {
  if (std::exchange(has_read_all_, false)) {
    std::ranges::fill(is_read_, 0);
    std::ranges::fill(is_excluded_, 0);
    reached_.clear();
    earlier_.clear();
  }
  for (const Tile tile : read_tiles_) {
    is_read_[tile] = 0;
    is_excluded_[tile] = 0;
    reached_.set(tile, U16x8{});
    earlier_.set(tile, U16x8{});
  }
  read_tiles_.clear();
  for (const Cell origin : origins) {
    reached_.add(origin);
    if (const Tile tile = tiling_.tile_of(origin); is_read_[tile] == 0) {
      read(tile);
    }
  }
  active_ = read_tiles_;
  gains_.resize(std::max(gains_.size(), active_.size()));
  for (std::size_t i = 0; i < active_.size(); ++i) {
    const U16x8 cells = reached_[active_[i]];
    gains_[i] = {cells, {cells, cells, cells}};
  }
  rules_ = rules;
  ring_ = 0;
  plan_ = plan;
  // The first rings are always thin, so they must not make the flood give up.
  credit_ = 256 + tiling_.count / 16;
  is_fenced_ = false;
}

void Flood::choose_tiles() {
  const int share = plan_.is_narrow ? kTilesPerLazyRead : kTilesPerLazyReadIfWide;
  if (!has_read_all_ && share * std::ssize(read_tiles_) > tiling_.count) {
    read_all();
  }
  if (candidates_.size() < 12 * active_.size() + 4) {
    candidates_.resize(256 + 24 * active_.size());
  }
  // Each tile of the last ring has three tiles side by side near it, and maybe three above or
  // below. Their middles are listed with no branch on the cells, which would be mispredicted. The
  // candidates follow them in the same vector.
  const int pitch = tiling_.pitch;
  Tile* const middles = candidates_.data();
  Tile* middles_end = middles;
  int cells = 0;
  const Gain* gain = gains_.data();
  for (const Tile tile : std::span(active_)) {
    const auto& place = (gain++)->place;
    const U16x8 ring = place[0] & place[1] & place[2];
    const auto halves = reinterpret_cast<U64x2>(ring);
    const std::uint64_t rows = halves[0] | halves[1];
    cells += count_bits(ring);
    *middles_end = tile - pitch;
    middles_end += static_cast<int>((rows & 0x00FF'00FF'00FF'00FF) != 0);
    *middles_end = tile;
    middles_end += static_cast<int>(rows != 0);
    *middles_end = tile + pitch;
    middles_end += static_cast<int>((rows & 0xFF00'FF00'FF00'FF00) != 0);
  }
  std::uint8_t* const is_excluded = is_excluded_.data();
  Tile* end = middles_end;
  for (const Tile middle : std::span(middles, middles_end)) {
    const auto excluded = load<std::uint32_t>(is_excluded + middle - 1);
    store(is_excluded + middle - 1, excluded | kThreeBytes);
    end = append_three(end, middle - 1, ~excluded & kThreeBytes);
  }
  const Plane open = open_.view();
  const Plane reached = reached_.view();
  const std::uint8_t* const is_read = is_read_.data();
  Tile* kept = middles_end;
  for (const Tile tile : std::span(middles_end, end)) {
    is_excluded[tile] = 0;
    if (is_read[tile] == 0) {
      read(tile);
    }
    *kept = tile;
    kept += static_cast<int>(any_bit(open[tile] ^ reached[tile]));
  }
  active_.assign(middles_end, kept);
  credit_ += Work{plan_.tiles_per_cell} * cells;
}

/// A cell's place in the round is first noted as a Gray code, of which each ring changes only one
/// bit. So a ring costs one XOR: of all the cells reached so far, into the bit that changes next.
template <Rules kRules>
void Flood::run_rings() {
  static constexpr std::array<int, kRingsPerRound> kChangingBit{0, 1, 0, 2, 0, 1, 0, 2};
  const std::span<const Tile> tiles = active_;
  const std::ptrdiff_t band = std::ptrdiff_t{tiling_.pitch} * kTileCols;
  const std::uint16_t* const open = open_.lanes();
  std::uint16_t* source = reached_.lanes();
  std::uint16_t* target = earlier_.lanes();
  for (const int bit : kChangingBit) {
    Gain* gain = gains_.data();
    for (const Tile tile : tiles) {
      const std::ptrdiff_t lane = std::ptrdiff_t{tile} * kTileCols;
      const U16x8 reached =
          spread<kRules>({source + lane, band}, {open + lane, band}) & load<U16x8>(open + lane);
      store(target + lane, reached);
      (gain++)->place[bit] ^= reached;
    }
    std::swap(source, target);
  }
}

void Flood::advance(int last_ring) {
  if (gains_.size() < active_.size()) {
    gains_.resize(2 * active_.size());
  }
  const Plane reached = reached_.view();
  Gain* gain = gains_.data();
  for (const Tile tile : std::span(active_)) {
    *gain++ = {reached[tile], {}};
  }
  // Through a table, which keeps these from being inlined. A WebAssembly engine optimises a hot
  // function only for its next call, and the caller's first call may be its only one.
  static constexpr std::array kByRules{&Flood::run_rings<Rules::kEight>,
                                       &Flood::run_rings<Rules::kEightNoCut>,
                                       &Flood::run_rings<Rules::kFour>};
  (this->*kByRules[static_cast<std::size_t>(rules_)])();
  gain = gains_.data();
  for (const Tile tile : std::span(active_)) {
    auto& [cells, place] = *gain++;
    cells ^= reached[tile];
    place[1] ^= place[2];
    place[0] ^= place[1];
  }
  if (last_ring - ring_ < kRingsPerRound) {
    take_back_after(last_ring - ring_ - 1);
  }
  ring_ += kRingsPerRound;
  credit_ -= std::ssize(active_);
}

void Flood::take_back_after(int last_place) {
  is_fenced_ = true;
  for (std::size_t i = 0; i < active_.size(); ++i) {
    auto& [cells, place] = gains_[i];
    // This compares the places of 128 cells, from the lowest bit to the highest.
    U16x8 is_late{};
    for (int bit = 0; bit < 3; ++bit) {
      is_late = (last_place >> bit & 1) != 0 ? is_late & place[bit] : is_late | place[bit];
    }
    cells &= ~is_late;
    for (U16x8& bits : place) {
      bits &= cells;
    }
    reached_.set(active_[i], reached_[active_[i]] & ~is_late);
  }
}

}  // namespace ringwalk::search
