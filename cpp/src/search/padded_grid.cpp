#include "search/padded_grid.h"

#include <algorithm>
#include <bit>

#include "search/backtrack.h"
#include "search/vectors.h"

namespace ringwalk::search {
namespace {

constexpr int kOpenBit = 2;
constexpr std::uint8_t kUntouched = 7;
/// Cells between checks that the next ring has room.
constexpr std::size_t kBatch = 256;
constexpr std::size_t kLeastRoom = 64;

/// XOR with this turns an unreached cell's byte into a labelled one.
unsigned mark_of(int side, int ring) { return (1U + ring % 3) << label_shift(side) | 1U << side; }

/// Marks the new neighbours of a cell, appends them at `next`, and returns the new end.
///
/// Branches on walls are mispredicted, so it writes every neighbour and advances only past the new
/// ones. It does all its reads first, because a read may have to wait for any earlier write.
struct Step {
  std::uint8_t* bytes;
  int stride;
  int side;
  unsigned mark;

  Place* to_four(Place place, Place* next) const {
    const std::array near{place - stride, place - 1, place + 1, place + stride};
    const std::array<unsigned, 4> found{bytes[near[0]], bytes[near[1]], bytes[near[2]],
                                        bytes[near[3]]};
    for (int i = 0; i < 4; ++i) {
      const unsigned is_new = found[i] >> side & 1;
      bytes[near[i]] = found[i] ^ (is_new * mark);
      *next = near[i];
      next += is_new;
    }
    return next;
  }

  /// Takes the three cells of each row as one word.
  template <bool kCutsCorners>
  Place* to_eight(Place place, Place* next) const {
    const std::array rows{place - stride - 1, place - 1, place + stride - 1};
    const std::array found{load<std::uint32_t>(bytes + rows[0]),
                           load<std::uint32_t>(bytes + rows[1]),
                           load<std::uint32_t>(bytes + rows[2])};
    for (int i = 0; i < 3; ++i) {
      std::uint32_t fresh = found[i] >> side & kThreeBytes;
      if constexpr (!kCutsCorners) {
        // Both the cell of this column in the middle row and this row's middle cell must be open.
        fresh &= found[1] >> kOpenBit & (found[i] >> (8 + kOpenBit) & 1) * kThreeBytes;
      }
      store(bytes + rows[i], found[i] ^ (fresh * mark));
      next = append_three(next, rows[i], fresh);
    }
    return next;
  }
};

}  // namespace

PaddedGrid::PaddedGrid(GridView grid)
    : stride_(stride_for(grid.cols)), bytes_((grid.rows + 2) * stride_ + 2) {
  for (int row = 0; row < grid.rows; ++row) {
    const std::uint8_t* source = &grid.cells[grid.index_of({row, 0})];
    std::transform(source, source + grid.cols, &bytes_[place_of({row, 0})],
                   [](std::uint8_t cell) { return (cell - 1) & kUntouched; });
  }
}

void PaddedGrid::relabel(Cell cell, int side, int ring) {
  bytes_[place_of(cell)] = kUntouched ^ mark_of(side, ring);
}

Front PaddedGrid::begin(std::span<const Cell> origins, int side) {
  Front front;
  front.side_ = side;
  front.room_.resize(std::max(origins.size(), kLeastRoom));
  for (const Cell origin : origins) {
    if (std::uint8_t& byte = bytes_[place_of(origin)]; (byte >> side & 1) != 0) {
      byte ^= mark_of(side, 0);
      front.room_[front.size_++] = place_of(origin);
    }
  }
  return front;
}

template <Rules kRules>
bool PaddedGrid::advance(Front& front) {
  const Step step{bytes_.data(), stride_, front.side_, mark_of(front.side_, front.ring_ + 1)};
  bool met = false;
  std::size_t count = 0;
  const Place* from = front.room_.data();
  for (std::size_t left = front.size_; left > 0;) {
    const std::size_t batch = std::min(left, kBatch);
    left -= batch;
    // A cell adds up to 8, and the last may write 4 more.
    if (const std::size_t needed = count + 8 * batch + 4; needed > spare_.size()) [[unlikely]] {
      spare_.resize(std::max(needed, kLeastRoom));
    }
    Place* next = spare_.data() + count;
    for (const Place* const end = from + batch; from != end; ++from) {
      met |= (step.bytes[*from] & kSides) == 0;
      if constexpr (kRules == Rules::kFour) {
        next = step.to_four(*from, next);
      } else {
        next = step.to_eight<kRules == Rules::kEight>(*from, next);
      }
    }
    count = next - spare_.data();
  }
  if (met) {
    return false;
  }
  std::swap(front.room_, spare_);
  front.size_ = count;
  ++front.ring_;
  return true;
}

bool PaddedGrid::advance(Front& front, Rules rules) {
  if (rules == Rules::kFour) {
    return advance<Rules::kFour>(front);
  }
  return rules == Rules::kEight ? advance<Rules::kEight>(front)
                                : advance<Rules::kEightNoCut>(front);
}

// Here branches are predictable, and let the processor run ahead of the loads.
void PaddedGrid::follow_corridor(Front& front) {
  const int side = front.side_;
  for (const int ahead : {1, -1, stride_, -stride_}) {
    const int beside = std::abs(ahead) == 1 ? stride_ : 1;
    std::uint8_t* cell = &bytes_[front.room_[0]];
    const auto is_walled = [beside](const std::uint8_t* at) {
      return (at[beside] | at[-beside]) == 0;
    };
    const bool came_from_behind = cell[-ahead] != 0 && (cell[-ahead] >> side & 1) == 0;
    if (came_from_behind && is_walled(cell) && !is_reached_from_both(front.room_[0])) {
      int ring = front.ring_;
      while (cell[ahead] == kUntouched && is_walled(cell + ahead)) {
        cell += ahead;
        *cell = kUntouched ^ mark_of(side, ++ring);
      }
      front.ring_ = ring;
      front.room_[0] = static_cast<Place>(cell - bytes_.data());
      return;
    }
  }
}

Move PaddedGrid::move_back(Place place, int ring, Rules rules) const {
  if (ring == 0) {
    return {};
  }
  const int label = 1 + (ring - 1) % 3;
  const auto byte_at = [&](Move move) { return bytes_[place + move.rows * stride_ + move.cols]; };
  unsigned choices = 0;
  for (int i = 0; i < 8; ++i) {
    const Move move = kMoves[i];
    const bool is_blocked = rules == Rules::kEightNoCut &&
                            (byte_at({move.rows, 0}) == 0 || byte_at({0, move.cols}) == 0);
    choices |= static_cast<unsigned>(byte_at(move) >> label_shift(0) == label && !is_blocked) << i;
  }
  return kMoves[std::countr_zero(choices)];
}

void PaddedGrid::trace_back(GridView grid, Rules rules, Cell cell, int rings, int side,
                            CellIndex* out, int out_step) const {
  const auto is_in = [corner = &bytes_[place_of({0, 0})], stride = stride_,
                      shift = label_shift(side)](Cell near, Ring ring) {
    return (corner[near.row * stride + near.col] >> shift & 3) == 1 + ring.modulo_3;
  };
  backtrack(grid, rules, cell, rings, is_in, out, out_step);
}

}  // namespace ringwalk::search
