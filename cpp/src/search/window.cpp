// Breadth-first search in a square of 32 × 32 cells. A row is a 32-bit word, so a ring takes eight
// vectors at most, and nothing is allocated but the path. The cells reached so far are kept after
// every ring, and the path is traced back through those.

#include <array>
#include <bit>

#include "search/methods.h"
#include "search/vectors.h"

namespace ringwalk::search {
namespace {

using Row = std::uint32_t;

/// Empty rows lie above and below each set of rows, so that a move needs no bounds check.
constexpr int kMargin = 4;
using Rows = std::array<Row, kMargin + kWindowSide + kMargin>;
/// Room for 128 rings of a whole window, which is 18 kB of the stack.
constexpr int kHistoryRows = kMargin + 128 * (kWindowSide + kMargin);

/// The 3 × 3 cells around a column of the middle row, as bits in row-major order.
unsigned block_around(const Row* middle, int col) {
  const auto three = [col](Row row) {
    return static_cast<unsigned>(std::uint64_t{row} << 1 >> col & 7);
  };
  return three(middle[-1]) | three(middle[0]) << 3 | three(middle[1]) << 6;
}

U32x4 sideways(U32x4 rows) { return rows << 1 | rows >> 1; }

class Window {
 public:
  Window(GridView grid, Cell middle)
      : grid_(grid),
        rows_(std::min(grid.rows, kWindowSide)),
        cols_(std::min(grid.cols, kWindowSide)),
        corner_{std::clamp(middle.row - kWindowSide / 2, 0, grid.rows - rows_),
                std::clamp(middle.col - kWindowSide / 2, 0, grid.cols - cols_)},
        pitch_((rows_ + 3) / 4 * 4 + kMargin) {
    const Row inside = ~Row{0} >> (kWindowSide - cols_);
    for (int row = 0, index = grid.index_of(corner_); row < rows_; ++row, index += grid.cols) {
      const Row right = cols_ > 16 ? sixteen_open_cells(grid.cells, index + 16) : 0;
      open_[kMargin + row] = (sixteen_open_cells(grid.cells, index) | right << 16) & inside;
    }
  }

  std::optional<Path> search(const Request& request) {
    Row* reached = &history_[kMargin];
    store(history_.data(), Rows{});
    for (const Cell start : request.starts) {
      if (!add(reached, start)) {
        return std::nullopt;
      }
    }
    const int most_moves =
        std::min({add_goals(request), request.max_length, (kHistoryRows - kMargin) / pitch_ - 1});
    Step step{first_goal_in(reached).has_value(), true};
    int moves = 0;
    for (; !step.has_goal && step.has_grown && moves < most_moves; ++moves, reached += pitch_) {
      step = advance(request.rules, reached);
    }
    if (step.has_goal) {
      return trace_back(request.rules, moves);
    }
    const bool is_settled = step.has_grown ? moves >= request.max_length : !leaks(reached);
    return is_settled ? std::optional(Path{}) : std::nullopt;
  }

 private:
  struct Step {
    bool has_goal;
    bool has_grown;
  };

  /// Sets a cell's bit, unless it lies outside the window.
  bool add(Row* rows, Cell cell) const {
    const unsigned row = cell.row - corner_.row;
    const unsigned col = cell.col - corner_.col;
    const bool is_inside = (row | col) < kWindowSide;
    rows[row % kWindowSide] |= static_cast<Row>(is_inside) << col % kWindowSide;
    return is_inside;
  }

  /// The moves from a box to just beyond each side of the window, if the grid goes on there.
  [[nodiscard]] std::array<int, 4> moves_to_leave(Box box) const {
    const Cell end = corner_ + Move{rows_, cols_};
    return {corner_.row > 0 ? box.first.row - corner_.row + 1 : kMaxSide,
            corner_.col > 0 ? box.first.col - corner_.col + 1 : kMaxSide,
            end.row < grid_.rows ? end.row - box.last.row : kMaxSide,
            end.col < grid_.cols ? end.col - box.last.col : kMaxSide};
  }

  /// Returns the fewest moves that a path could have if it left the window. A path inside that has
  /// no more is a shortest one.
  int add_goals(const Request& request) {
    const Box starts = box_around(request.starts);
    const std::array out = moves_to_leave(starts);
    int least = kMaxCells;
    for (const Cell goal : request.goals) {
      const std::array back = moves_to_leave({goal, goal});
      int round_trip = kMaxCells;
      for (int side = 0; side < 4; ++side) {
        round_trip = std::min(round_trip, out[side] + back[side]);
      }
      const int straight = moves_without_walls(request.rules, starts, {goal, goal});
      least = std::min(least, std::max(straight, add(goals_.data(), goal) ? round_trip : 0));
    }
    return least;
  }

  /// Whether any of these cells lies at a side beyond which the grid goes on.
  [[nodiscard]] bool leaks(const Row* cells) const {
    Row columns = 0;
    for (int row = 0; row < rows_; ++row) {
      columns |= cells[row];
    }
    return (corner_.row > 0 && cells[0] != 0) || (corner_.col > 0 && (columns & 1) != 0) ||
           (corner_.row + rows_ < grid_.rows && cells[rows_ - 1] != 0) ||
           (corner_.col + cols_ < grid_.cols && columns >> (cols_ - 1) != 0);
  }

  /// Writes the cells reached after one more ring, `pitch_` rows after these.
  template <Rules kRules>
  Step advance(Row* reached) const {
    const int pitch = pitch_;
    U32x4 found{};
    U32x4 grown{};
    U32x4 before{};
    auto here = load<U32x4>(reached);
    for (int row = 0; row < pitch - kMargin; row += 4) {
      const Row* const open = &open_[kMargin + row];
      const auto after = load<U32x4>(reached + row + 4);
      const U32x4 above = __builtin_shufflevector(before, here, 3, 4, 5, 6);
      const U32x4 below = __builtin_shufflevector(here, after, 1, 2, 3, 4);
      U32x4 near = above | here | below;
      near |= sideways(kRules == Rules::kEight ? near : here);
      if constexpr (kRules == Rules::kEightNoCut) {
        near |= (sideways(above & load<U32x4>(open)) & load<U32x4>(open - 1)) |
                (sideways(below & load<U32x4>(open)) & load<U32x4>(open + 1));
      }
      near &= load<U32x4>(open);
      store(reached + pitch + row, near);
      found |= near & load<U32x4>(&goals_[row]);
      grown |= near ^ here;
      before = here;
      here = after;
    }
    store(reached + pitch + pitch - kMargin, U32x4{});
    return {any_bit(found), any_bit(grown)};
  }

  Step advance(Rules rules, Row* reached) const {
    if (rules == Rules::kFour) {
      return advance<Rules::kFour>(reached);
    }
    return rules == Rules::kEight ? advance<Rules::kEight>(reached)
                                  : advance<Rules::kEightNoCut>(reached);
  }

  /// Counted from the window's corner.
  [[nodiscard]] std::optional<Cell> first_goal_in(const Row* cells) const {
    for (int row = 0; row < rows_; ++row) {
      if (const Row found = cells[row] & goals_[row]; found != 0) {
        return Cell{row, std::countr_zero(found)};
      }
    }
    return std::nullopt;
  }

  /// As in backtrack.h, it takes a straight move rather than a diagonal one, and the last move
  /// rather than another. Here that needs no branch.
  [[nodiscard]] Path trace_back(Rules rules, int moves) const {
    constexpr unsigned kStraight = 0b010'111'010;
    Path path(moves + 1);
    const Row* reached = &history_[kMargin + moves * pitch_];
    auto [row, col] = first_goal_in(reached).value_or(Cell{});
    const CellIndex corner = grid_.index_of(corner_);
    for (int heading = 4;; --moves) {
      path[moves] = corner + row * grid_.cols + col;
      if (moves == 0) {
        return path;
      }
      reached -= pitch_;
      unsigned choices = block_around(reached + row, col);
      if (rules == Rules::kEightNoCut) {
        // The middle cell of a move's row must be open, and so must that of its column.
        const unsigned open = block_around(&open_[kMargin + row], col);
        choices &= (open >> 1 & 0b001'001'001) * 7 & (open >> 3 & 7) * 0b001'001'001;
      }
      choices = (choices & kStraight) != 0 ? choices & kStraight : choices;
      heading = (choices >> heading & 1) != 0 ? heading : std::countr_zero(choices);
      const int down = heading * 11 >> 5;  // A third, rounded down.
      row += down - 1;
      col += heading - 3 * down - 1;
    }
  }

  GridView grid_;
  int rows_;
  int cols_;
  Cell corner_;
  /// From one ring's rows in the history to the next one's.
  int pitch_;
  Rows open_{};
  std::array<Row, kWindowSide> goals_{};
  /// It is written before it is read. Clearing it would cost more than the search.
  std::array<Row, kHistoryRows> history_;
};

}  // namespace

std::optional<Path> search_window(GridView grid, const Request& request, Cell middle) {
  return Window(grid, middle).search(request);
}

}  // namespace ringwalk::search
