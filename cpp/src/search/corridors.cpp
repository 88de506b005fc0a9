// For a maze whose corridors are one cell wide, which means that no 2 × 2 block is open.
//
// First the dead ends are shortened, 128 cells at a time. Then each cell gets a byte with a bit for
// each move out of it, in the order of kEightMoves. A walker steps along a corridor by one load and
// one look-up, with no branch at a bend. All walkers take one step in turn, so this is still
// breadth-first search, from both ends.

#include <bit>
#include <utility>
#include <vector>

#include "search/methods.h"
#include "search/padded_grid.h"
#include "search/tiles.h"

namespace ringwalk::search {
namespace {

/// Right, down, and between them. No cell has all three, so they mark a visited cell. Its low three
/// bits then hold the move by which it was entered.
constexpr unsigned kVisited = 0b1101'0000;
constexpr unsigned kFromGoal = 0b0000'1000;
/// The queue is moved back to the front of its vector after this many walkers have joined.
constexpr std::size_t kLeastQueueRoom = 1024;
constexpr std::size_t kMostQueueRoom = 1 << 14;
/// A pass over the dead ends pays while it changes more than one tile in this many.
constexpr int kTilesPerChange = 3;
/// Corridors count as winding if one tile in this many has a bend.
constexpr int kTilesPerBend = 64;

/// Returns false at the first 2 × 2 block that is open. It does so too if there are hardly any
/// bends, as in a spiral, since meet_halfway() is faster along straight corridors.
bool read_narrow_cells(GridView grid, Tiling tiling, const Plane& open) {
  open.clear();
  int bent_tiles = 0;
  for (int row = 0; row < grid.rows; row += kTileRows) {
    open.read_band(grid, row);
    for (int col = 0; col < grid.cols; col += kTileCols) {
      const Surroundings cells = open.around(tiling.tile_of({row, col}));
      const U16x8 bends = cells.at({0, 0}) & cells.at({0, -1}) & cells.at({-1, 0});
      if (any_bit(bends & cells.at({-1, -1}))) {
        return false;
      }
      bent_tiles += static_cast<int>(any_bit(bends));
    }
  }
  return bent_tiles >= tiling.count / kTilesPerBend;
}

/// The cells that a shortest path might pass through. It never passes through one whose neighbours
/// are all neighbours of each other, such as a dead end or, with diagonals, the tip of a bend.
template <bool kHasDiagonals>
U16x8 through_cells(Surroundings open) {
  const auto side = [open](Move middle, Move along) {
    const Move before{middle.rows - along.rows, middle.cols - along.cols};
    const Move after{middle.rows + along.rows, middle.cols + along.cols};
    return kHasDiagonals ? open.at(before) | open.at(middle) | open.at(after) : open.at(middle);
  };
  const U16x8 up = side({-1, 0}, {0, 1});
  const U16x8 down = side({1, 0}, {0, 1});
  const U16x8 left = side({0, -1}, {1, 0});
  const U16x8 right = side({0, 1}, {1, 0});
  const U16x8 bends = kHasDiagonals ? U16x8{} : (up | down) & (left | right);
  return open.at({}) & ((up & down) | (left & right) | bends);
}

/// Returns how many tiles changed. Like the other long loops it is not inlined, since a WebAssembly
/// engine optimises a hot function only for its next call.
template <bool kHasDiagonals>
[[gnu::noinline]] int shorten_dead_ends(Tiling tiling, const Plane& open, const Plane& shorter) {
  const Tile first = tiling.tile_of({0, 0});
  const Tile end = tiling.count - first;
  Surroundings cells = open.around(first);
  std::uint16_t* out = shorter.lanes(first);
  int changed = 0;
  for (Tile tile = first; tile < end; ++tile, cells.lanes += kTileCols, out += kTileCols) {
    const U16x8 kept = through_cells<kHasDiagonals>(cells);
    changed += any_bit(kept ^ cells.at({})) ? 1 : 0;
    store(out, kept);
  }
  return changed;
}

/// It works to and fro between the two planes.
void fill_dead_ends(Tiling tiling, const Plane& open, const Plane& spare, const Request& request) {
  const auto pass = [&](const Plane& from, const Plane& to) {
    const int changed = request.rules == Rules::kEight ? shorten_dead_ends<true>(tiling, from, to)
                                                       : shorten_dead_ends<false>(tiling, from, to);
    // The ends stay, so they are no progress.
    for (const auto ends : {request.starts, request.goals}) {
      for (const Cell end : ends) {
        to.add(end);
      }
    }
    return changed - std::ssize(request.starts) - std::ssize(request.goals);
  };
  spare.clear();
  do {
    pass(open, spare);
  } while (pass(spare, open) >= tiling.count / kTilesPerChange);
}

/// One word, so that it moves through the queue in one load and one store:
///
///   bits 0-7     the byte that it leaves in a cell
///   bits 8-15    the moves that lead to no neighbour of the cell before
///   bits 16-30   its ring, modulo 2^15, which is more than kMostQueueRoom
///   bits 32-63   its place
using Walker = std::uint64_t;

constexpr Walker kOneRing = 1 << 16;
constexpr int kRingMask = 0x7FFF;

Walker make_walker(Place place, unsigned onward, unsigned mark) {
  return static_cast<Walker>(place) << 32 | onward << 8 | mark;
}

Place place_of(Walker walker) { return static_cast<Place>(walker >> 32); }

class Corridors {
 public:
  explicit Corridors(GridView grid)
      : grid_(grid),
        tiling_(grid),
        stride_(stride_for(grid.cols + kTileCols - 1)),
        // The planes lie in the same memory as the bytes. These are written from the front, and
        // with three bands of a plane to spare they never catch up with the plane at the back.
        lane_count_(std::max<std::size_t>(
            (grid.rows + kTileRows) * stride_ / 2 + 3 * tiling_.pitch * kTileCols + 1,
            2 * tiling_.lane_count())),
        memory_(allocate<std::uint16_t>(lane_count_)) {}

  /// Returns false if the corridors are not narrow and winding.
  bool read(const Request& request) {
    const Plane open(tiling_, &memory_[lane_count_ - tiling_.lane_count()]);
    if (!read_narrow_cells(grid_, tiling_, open)) {
      return false;
    }
    fill_dead_ends(tiling_, open, Plane(tiling_, memory_.get()), request);
    // Without an open 2 × 2 block, every diagonal move cuts a corner.
    const Rules rules = request.rules == Rules::kEight ? Rules::kEight : Rules::kFour;
    for (int row = 0; row < grid_.rows; row += kTileRows) {
      write_band(open, row, rules == Rules::kEight);
    }
    for (int i = 0; i < 8; ++i) {
      const Move move = kEightMoves[i];
      unsigned onward = 0;
      for (int j = 0; j < 8; ++j) {
        const bool leads_on =
            moves_without_walls(rules, Cell{}, Cell{} + move + kEightMoves[j]) > 1;
        onward |= static_cast<unsigned>(leads_on) << j;
      }
      steps_[1 << i] =
          make_walker(move.rows * stride_ + move.cols, onward, kVisited | i) + kOneRing;
    }
    return true;
  }

  Path search(const Request& request) {
    Queue queue;
    queue.walkers.resize(request.starts.size() + request.goals.size());
    for (const unsigned side : {0U, kFromGoal}) {
      for (const Cell end : side == 0 ? request.starts : request.goals) {
        queue.walkers[queue.size++] =
            make_walker(end.row * stride_ + end.col, 0xFF, kVisited | side);
      }
    }
    queue.by_side = {request.starts.size(), request.goals.size()};
    while (queue.may_meet() && 2 * queue.ring <= request.max_length) {
      queue.walkers.resize(queue.size + std::clamp(queue.size, kLeastQueueRoom, kMostQueueRoom));
      const std::optional<Walker> met = walk(queue);
      const auto ring_bits =
          static_cast<int>(met.value_or(queue.walkers[0]) / kOneRing & kRingMask);
      queue.ring += (ring_bits - queue.ring) & kRingMask;
      if (met) {
        return trace_back(*met, queue.ring);
      }
    }
    return {};
  }

 private:
  /// Within each ring, the start's walkers come before the goal's.
  struct Queue {
    std::vector<Walker> walkers;
    std::size_t size = 0;
    std::array<std::size_t, 2> by_side{};
    /// The ring of the first walker.
    int ring = 0;

    /// In ring 0 a goal may yet be found to be a start, whose walker has nowhere to go.
    [[nodiscard]] bool may_meet() const {
      return size > 0 && (ring == 0 || (by_side[0] > 0 && by_side[1] > 0));
    }
  };

  [[nodiscard]] std::uint8_t* bytes() const {
    return reinterpret_cast<std::uint8_t*>(memory_.get());
  }

  [[gnu::noinline]] void write_band(const Plane& open, int row, bool has_diagonals) {
    const std::ptrdiff_t stride = stride_;
    const std::uint16_t diagonals = has_diagonals ? 0xFFFF : 0;
    Surroundings cells = open.around(tiling_.tile_of({row, 0}));
    std::uint8_t* out = bytes() + row * stride;
    for (int col = 0; col < grid_.cols;
         col += kTileCols, cells.lanes += kTileCols, out += kTileCols) {
      BitStack bits;
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        const Move move = kEightMoves[i];
        bits[i] = move.rows != 0 && move.cols != 0 ? cells.at(move) & diagonals : cells.at(move);
      }
      gather_bytes(bits);
      for (int i = 0; i < 8; ++i) {
        const auto mixed = reinterpret_cast<U8x16>(bits[i]);
        const auto rows = reinterpret_cast<U64x2>(__builtin_shufflevector(
            mixed, mixed, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
        store<std::uint64_t>(out + i * stride, rows[0]);
        store<std::uint64_t>(out + (i + 8) * stride, rows[1]);
      }
    }
  }

  /// Has each walker in turn visit its cell and move on, until the queue's room runs out. Returns
  /// the first to find the other side's mark, which is on a shortest path.
  [[gnu::noinline]] std::optional<Walker> walk(Queue& queue) const {
    constexpr Walker kKept = ~Walker{0} << 32 | kRingMask * kOneRing | kFromGoal;
    std::uint8_t* const cells = bytes();
    Walker* head = queue.walkers.data();
    Walker* tail = head + queue.size;
    Walker* const limit = head + queue.walkers.size() - 8;
    // A walker is read a turn early, since a read of the queue waits for any earlier mark.
    Walker next = *head;
    while (tail < limit) {
      const Walker walker = std::exchange(next, *++head);
      std::uint8_t& cell = cells[place_of(walker)];
      unsigned moves = 0;
      if ((cell & kVisited) != kVisited) {
        moves = cell & walker >> 8;
        cell = static_cast<std::uint8_t>(walker);
        if (const Walker step = steps_[moves]; step != 0 && head != tail) [[likely]] {
          *tail++ = (walker & kKept) + step;
          continue;
        }
      } else if (((cell ^ walker) & kFromGoal) != 0) {
        return walker;
      }
      queue.by_side[walker / kFromGoal & 1] += std::popcount(moves) - 1;
      for (; moves != 0; moves &= moves - 1) {
        *tail++ = (walker & kKept) + steps_[moves & -moves];
      }
      if (head == tail) {
        break;
      }
      next = *head;
    }
    queue.size = std::copy(head, tail, queue.walkers.data()) - queue.walkers.data();
    return std::nullopt;
  }

  /// Both halves are traced in one loop, so that the processor overlaps their loads.
  [[nodiscard, gnu::noinline]] Path trace_back(Walker met, int ring) const {
    struct Trail {
      Place place;
      CellIndex cell;
      unsigned mark;
    };
    std::array<Place, 8> place_steps{};
    std::array<CellIndex, 8> cell_steps{};
    for (int i = 0; i < 8; ++i) {
      place_steps[i] = place_of(steps_[1 << i]);
      cell_steps[i] = grid_.index_of(Cell{} + kEightMoves[i]);
    }
    const std::uint8_t* const marks = bytes();
    const auto step_back = [&](Trail& trail) {
      trail.place -= place_steps[trail.mark & 7];
      trail.cell -= cell_steps[trail.mark & 7];
      trail.mark = marks[trail.place];
      return trail.cell;
    };
    const Place place = place_of(met);
    const CellIndex middle = grid_.index_of({place / stride_, place % stride_});
    // A walker from the goal finds a mark of its own ring, and one from the start of the ring
    // before.
    const bool is_from_goal = (met & kFromGoal) != 0;
    const int length = 2 * ring + (is_from_goal ? 1 : 0);
    const auto own_mark = static_cast<std::uint8_t>(met);
    Trail to_start{place, middle, is_from_goal ? marks[place] : own_mark};
    Trail to_goal{place, middle, is_from_goal ? own_mark : marks[place]};
    Path path(length);
    CellIndex* const centre = &path[length / 2];
    *centre = middle;
    for (int i = 1; i <= (length - 1) / 2; ++i) {
      centre[-i] = step_back(to_start);
      centre[i] = step_back(to_goal);
    }
    if (length % 2 == 0) {
      path.front() = step_back(to_start);
    }
    return path;
  }

  GridView grid_;
  Tiling tiling_;
  int stride_;
  std::size_t lane_count_;
  Buffer<std::uint16_t> memory_;
  /// For each set of just one move, what it adds to a walker. It is 0 for any other set.
  std::array<Walker, 256> steps_{};
};

}  // namespace

std::optional<Path> walk_corridors(GridView grid, const Request& request) {
  Corridors corridors(grid);
  return corridors.read(request) ? std::optional(corridors.search(request)) : std::nullopt;
}

}  // namespace ringwalk::search
