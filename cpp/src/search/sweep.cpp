// With four moves, a path's length is the distance on open ground plus twice the number of its
// backward moves, those that lead against the direction from start to goal. Call the fewest that a
// cell needs its level. One sweep down the rows finds a whole level, since the carry of an addition
// runs along a row of open cells up to the next wall.
//
// The window that is searched is turned so that forward is down and right. It is held as rows of
// 64-bit words, a bit a cell, with an empty row above and below, and an empty word at the end of
// each row. A row is packed when a sweep first comes to it.

#include <bit>
#include <vector>

#include "search/backtrack.h"
#include "search/methods.h"
#include "search/tiles.h"
#include "search/vectors.h"

namespace ringwalk::search {
namespace {

using Word = std::uint64_t;

/// A level costs a sweep, so the method pays only while each one gains this many moves.
constexpr int kMovesPerLevel = 24;
constexpr int kSpareLevels = 8;
/// Sweeping the whole window this often costs about half as much as flooding it.
constexpr int kMostSweeps = 12;

/// The words of a row that changed when it was last swept.
struct Span {
  int first = kMaxSide;
  int last = -1;
};

class Sweep {
 public:
  /// Requires that `target` is not left of `origin`.
  Sweep(GridView grid, Cell origin, Cell target)
      : grid_(grid),
        origin_(origin),
        target_(target),
        down_(target.row >= origin.row ? 1 : -1),
        // A path strays from the box around its ends by no more than its backward moves.
        most_levels_(kSpareLevels +
                     moves_without_walls(Rules::kFour, origin, target) / kMovesPerLevel),
        top_(std::clamp(origin.row - down_ * most_levels_, 0, grid.rows - 1)),
        rows_(row_of({std::clamp(target.row + down_ * most_levels_, 0, grid.rows - 1), 0})),
        left_(std::max(origin.col - most_levels_, 0)),
        cols_(std::min(target.col + most_levels_ + 1, grid.cols) - left_),
        pitch_((cols_ + 63) / 64 + 1),
        reached_((rows_ + 2) * pitch_ + 1),
        open_(allocate<Word>(reached_.size())),
        odd_(allocate<Word>(reached_.size())),
        changed_(rows_ + 2) {}

  /// The moves from origin to target, unless it gives up.
  std::optional<int> run() {
    const int forward_moves = moves_without_walls(Rules::kFour, origin_, target_);
    for (int level = 0; level <= kSpareLevels + furthest_ / kMovesPerLevel; ++level) {
      sweep(level);
      if (has(reached_.data(), target_)) {
        return forward_moves + 2 * level;
      }
      if (words_swept_ > kMostSweeps * reached_.size()) {
        break;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Work words_swept() const {
    return static_cast<Work>(words_swept_) + std::ssize(reached_);
  }

  /// A neighbour is one ring nearer or further, so its level is one of two.
  [[nodiscard]] bool is_in(Cell cell, Ring ring) const {
    const int level = (ring.number - progress_of(cell)) / 2;
    return has(reached_.data(), cell) && has(odd_.get(), cell) == ((level & 1) == 1);
  }

 private:
  [[nodiscard]] int row_of(Cell cell) const { return (cell.row - top_) * down_ + 1; }

  [[nodiscard]] int progress_of(Cell cell) const {
    return (cell.row - origin_.row) * down_ + cell.col - origin_.col;
  }

  [[nodiscard]] bool has(const Word* plane, Cell cell) const {
    const int bit = cell.col - left_;
    return (plane[1 + row_of(cell) * pitch_ + (bit >> 6)] >> (bit & 63) & 1) != 0;
  }

  void pack(int row) {
    const std::uint8_t* cells = &grid_.cells[grid_.index_of({top_ + (row - 1) * down_, left_})];
    const int cols = cols_;
    Word* word = &open_[1 + row * pitch_];
    int col = 0;
    for (; col + 64 <= cols; col += 64) {
      *word++ = sixty_four_open_cells(cells + col);
    }
    // What is left is part of a word, if anything, and then the empty word that ends the row.
    *word = 0;
    open_[(row + 1) * pitch_] = 0;
    for (; col < cols; col += 16) {
      *word |= zero_lanes(load_cells(cells + col, cols - col)) << (col & 63);
    }
  }

  /// The origin's row is entered from a mark above, which is then wiped.
  void sweep_first_row() {
    const int bit = origin_.col - left_;
    Word& mark = reached_[1 + (row_of(origin_) - 1) * pitch_ + bit / 64];
    mark = Word{1} << (bit % 64);
    sweep_row(row_of(origin_), {bit / 64, bit / 64}, 0);
    mark = 0;
  }

  void sweep(int level) {
    int row = std::max(row_of(origin_) - level, 1);
    if (level == 0) {
      pack(row);
      packed_ = {row, row};
      sweep_first_row();
      ++row;
    }
    for (; row <= rows_; ++row) {
      const Span* near = &changed_[row - 1];
      const Span span{std::max(std::min({near[0].first, near[1].first - 1, near[2].first}), 0),
                      std::max({near[0].last, near[1].last, near[2].last})};
      if (span.last < 0) {
        if (row > packed_.last) {
          break;
        }
        continue;
      }
      if (row < packed_.first || row > packed_.last) {
        pack(row);
        packed_ = {std::min(row, packed_.first), std::max(row, packed_.last)};
      }
      sweep_row(row, span, level);
    }
  }

  /// The row above is already at this level. This row and the one below are at the level before.
  void sweep_row(int row, Span span, int level) {
    const int pitch = pitch_;
    const Word* const open = &open_[1 + row * pitch];
    Word* const reached = &reached_[1 + row * pitch];
    Word* const odd = &odd_[1 + row * pitch];
    const Word if_odd = 0 - static_cast<Word>(level & 1);
    Span changed{span.first, -1};
    Word carry = 0;
    int i = span.first;
    for (Word before = reached[i]; i <= span.last || carry != 0; ++i) {
      const Word next = reached[i + 1];
      const Word backward = reached[i + pitch] | before >> 1 | next << 63;
      const Word unseen = open[i] & ~before;
      const Word seeds = (reached[i - pitch] | backward | carry) & unseen;
      const Word gained = fill_to_walls(unseen, seeds);
      carry = gained >> 63;
      reached[i] = before | gained;
      odd[i] = (odd[i] & before) | (gained & if_odd);
      changed.last = gained != 0 ? i : changed.last;
      changed.first += static_cast<int>(changed.last < 0);
      before = next;
    }
    words_swept_ += i - span.first;
    changed_[row] = changed.last >= 0 ? changed : Span{};
    if (changed.last >= 0) {
      const int col = left_ + 64 * changed.last + std::bit_width(reached[changed.last]) - 1;
      const int rows_gained = std::min(row, row_of(target_)) - row_of(origin_);
      furthest_ = std::max(furthest_, rows_gained + std::min(col, target_.col) - origin_.col);
    }
  }

  GridView grid_;
  Cell origin_;
  Cell target_;
  /// What a forward move adds to the row.
  int down_;
  int most_levels_;
  /// The window, whose rows count from 1.
  int top_;
  int rows_;
  int left_;
  int cols_;
  int pitch_;
  std::vector<Word> reached_;
  Buffer<Word> open_;
  /// Of the cells that were reached, those whose level is odd.
  Buffer<Word> odd_;
  std::vector<Span> changed_;
  /// The rows that have been packed so far.
  Span packed_;
  /// The most forward moves that any reached cell has behind it.
  int furthest_ = 0;
  std::size_t words_swept_ = 0;
};

}  // namespace

std::optional<Path> sweep_rows(GridView grid, const Query& query, Work& work) {
  // A carry runs only one way, so the search begins at whichever end is on the left.
  const bool from_start = query.start.col <= query.goal.col;
  const Cell target = from_start ? query.goal : query.start;
  Sweep sweep(grid, from_start ? query.start : query.goal, target);
  const auto moves = sweep.run();
  work += sweep.words_swept();
  if (!moves) {
    return std::nullopt;
  }
  const auto is_in = [&](Cell cell, Ring ring) { return sweep.is_in(cell, ring); };
  return backtrack_path(grid, Rules::kFour, target, *moves, is_in, from_start);
}

}  // namespace ringwalk::search
