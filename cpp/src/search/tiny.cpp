// A grid of up to 8 × 8 is one 64-bit word, whose bit 8 × row + col is a cell. So is each ring.

#include "ringwalk/tiny.h"

#include <bit>

namespace ringwalk {
namespace {

using Word = std::uint64_t;

constexpr Word kFirstColumn = 0x0101010101010101;

Word left(Word cells) { return (cells & ~kFirstColumn) >> 1; }
Word right(Word cells) { return cells << 1 & ~kFirstColumn; }
Word up_and_down(Word cells) { return cells >> 8 | cells << 8; }
int bit_of(Cell cell) { return 8 * cell.row + cell.col; }

Word neighbours(Word ring, Word open, Rules rules) {
  const Word beside = left(ring) | right(ring);
  if (rules == Rules::kEight) {
    return beside | up_and_down(ring | beside);
  }
  Word near = beside | up_and_down(ring);
  if (rules == Rules::kEightNoCut) {
    near |= (up_and_down(left(ring) & open) & left(open)) |
            (up_and_down(right(ring) & open) & right(open));
  }
  return near;
}

template <Rules kRules>
int flood(TinyGrid grid, int start, int goal, TinyPath& path) {
  std::array<Word, kTinyCells> rings;
  rings[0] = Word{1} << start;
  Word unreached = grid.open ^ rings[0];
  int moves = 0;
  while ((unreached >> goal & 1) != 0) {
    const Word ring = neighbours(rings[moves], grid.open, kRules) & unreached;
    if (ring == 0) {
      return 0;
    }
    unreached ^= ring;
    rings[++moves] = ring;
  }

  // As in backtrack.h: a straight move rather than a diagonal one, and the last rather than
  // another.
  int heading = 0;
  for (int ring = moves, bit = goal;; --ring, bit += heading) {
    path[ring] = (bit >> 3) * grid.cols + (bit & 7);
    if (ring == 0) {
      return moves + 1;
    }
    const Word cell = Word{1} << bit;
    const Word straight = neighbours(cell, grid.open, Rules::kFour) & rings[ring - 1];
    const Word any = neighbours(cell, grid.open, kRules) & rings[ring - 1];
    const Word choices = straight != 0 ? straight : any;
    const Word ahead = choices & std::rotl(cell, heading);
    heading = std::countr_zero(ahead != 0 ? ahead : choices) - bit;
  }
}

}  // namespace

int tiny_shortest_path(TinyGrid grid, const Query& query, TinyPath& path) {
  const int start = bit_of(query.start);
  const int goal = bit_of(query.goal);
  if ((grid.open >> start & grid.open >> goal & 1) == 0) {
    return 0;
  }
  if (query.rules == Rules::kFour) {
    return flood<Rules::kFour>(grid, start, goal, path);
  }
  return query.rules == Rules::kEight ? flood<Rules::kEight>(grid, start, goal, path)
                                      : flood<Rules::kEightNoCut>(grid, start, goal, path);
}

}  // namespace ringwalk
