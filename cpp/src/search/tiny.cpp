// A row of a grid of up to 16 × 16 is 16 bits. So a ring is two vectors, which stay in registers,
// and the rows around a cell are one 64-bit word.

#include "ringwalk/tiny.h"

#include <bit>

#include "search/vectors.h"

namespace ringwalk {
namespace {

using search::any_bit;
using search::load;
using search::store;
using search::U16x8;

struct Cells {
  U16x8 top;
  U16x8 bottom;
};

Cells operator|(Cells a, Cells b) { return {a.top | b.top, a.bottom | b.bottom}; }
Cells operator&(Cells a, Cells b) { return {a.top & b.top, a.bottom & b.bottom}; }
Cells operator^(Cells a, Cells b) { return {a.top ^ b.top, a.bottom ^ b.bottom}; }
bool is_empty(Cells cells) { return !any_bit(cells.top | cells.bottom); }

Cells left(Cells cells) { return {cells.top >> 1, cells.bottom >> 1}; }
Cells right(Cells cells) { return {cells.top << 1, cells.bottom << 1}; }
Cells up_and_down(Cells cells) {
  const auto around = [](U16x8 above, U16x8 rows, U16x8 below) {
    return __builtin_shufflevector(above, rows, 7, 8, 9, 10, 11, 12, 13, 14) |
           __builtin_shufflevector(rows, below, 1, 2, 3, 4, 5, 6, 7, 8);
  };
  return {around(U16x8{}, cells.top, cells.bottom), around(cells.top, cells.bottom, U16x8{})};
}

constexpr U16x8 kRows{0, 1, 2, 3, 4, 5, 6, 7};

Cells only(Cell cell) {
  const auto row = static_cast<std::uint16_t>(cell.row);
  const auto bit = static_cast<std::uint16_t>(1 << cell.col);
  return {reinterpret_cast<U16x8>(kRows == row) & bit,
          reinterpret_cast<U16x8>(kRows + 8 == row) & bit};
}

Cells open_cells(const TinyGrid& grid) {
  const auto rows = static_cast<std::uint16_t>(grid.rows);
  return {reinterpret_cast<U16x8>(kRows < rows) & load<U16x8>(grid.open.data()),
          reinterpret_cast<U16x8>(kRows + 8 < rows) & load<U16x8>(&grid.open[8])};
}

/// Four rows, of which a cell of the path is in the second.
using Word = std::uint64_t;

constexpr Word kFirstColumn = 0x0001'0001'0001'0001;

Word left(Word cells) { return (cells & ~kFirstColumn) >> 1; }
Word right(Word cells) { return cells << 1 & ~kFirstColumn; }
Word up_and_down(Word cells) { return cells >> kTinySide | cells << kTinySide; }

template <Rules kRules, typename Bits>
Bits neighbours(Bits ring, Bits open) {
  const Bits beside = left(ring) | right(ring);
  if constexpr (kRules == Rules::kEight) {
    return beside | up_and_down(ring | beside);
  }
  Bits near = beside | up_and_down(ring);
  if constexpr (kRules == Rules::kEightNoCut) {
    near = near | (up_and_down(left(ring) & open) & left(open)) |
           (up_and_down(right(ring) & open) & right(open));
  }
  return near;
}

/// Cells in memory, between empty rows, so that the rows around any cell can be read.
class StoredCells {
 public:
  void set(Cells cells) {
    rows_[0] = rows_[kTinySide + 1] = 0;
    store(&rows_[1], cells.top);
    store(&rows_[9], cells.bottom);
  }
  [[nodiscard]] Word around(int row) const { return load<Word>(&rows_[row]); }

 private:
  std::array<std::uint16_t, kTinySide + 4> rows_;
};

template <Rules kRules>
int flood(const TinyGrid& grid, const Query& query, TinyPath& path) {
  const Cells open = open_cells(grid);
  const Cells goal = only(query.goal);
  std::array<StoredCells, kTinyCells> rings;
  Cells ring = only(query.start) & open;
  Cells unreached = open;
  int moves = 0;
  for (; is_empty(ring & goal); ++moves) {
    if (is_empty(ring)) {
      return 0;
    }
    rings[moves].set(ring);
    unreached = unreached ^ ring;
    ring = neighbours<kRules>(ring, open) & unreached;
  }

  // As in backtrack.h: a straight move rather than a diagonal one, and the last rather than
  // another.
  StoredCells open_rows;
  open_rows.set(open);
  auto [row, col] = query.goal;
  for (int step = moves, heading = 0;; --step) {
    path[step] = row * grid.cols + col;
    if (step == 0) {
      return moves + 1;
    }
    const Word cell = Word{1} << kTinySide << col;
    const Word earlier = rings[step - 1].around(row);
    const Word straight = neighbours<Rules::kFour>(cell, Word{}) & earlier;
    const Word any = neighbours<kRules>(cell, open_rows.around(row)) & earlier;
    const Word choices = straight != 0 ? straight : any;
    const Word ahead = choices & std::rotl(cell, heading);
    const int bit = std::countr_zero(ahead != 0 ? ahead : choices);
    heading = bit - kTinySide - col;
    row += (bit >> 4) - 1;
    col = bit & 15;
  }
}

}  // namespace

int tiny_shortest_path(const TinyGrid& grid, const Query& query, TinyPath& path) {
  if (query.rules == Rules::kFour) {
    return flood<Rules::kFour>(grid, query, path);
  }
  return query.rules == Rules::kEight ? flood<Rules::kEight>(grid, query, path)
                                      : flood<Rules::kEightNoCut>(grid, query, path);
}

}  // namespace ringwalk
