#include "search/closest.h"

#include <tuple>

#include "search/ends.h"
#include "search/fields.h"

namespace ringwalk::search {
namespace {

/// Filling a table costs about as much for each cell as measuring to this many goals.
constexpr std::uint64_t kGoalsPerTable = 8;

/// Each cell's moves to the nearest goal. Without walls, one pass down and one back up find them.
std::vector<int> nearness_table(GridView grid, const Request& request) {
  std::vector<int> table(grid.cells.size(), kMaxCells);
  for (const Cell goal : request.goals) {
    table[grid.index_of(goal)] = 0;
  }
  const int slant = request.rules == Rules::kFour ? 0 : 1;
  for (int pass = 0; pass < 2; ++pass) {
    for (int row = 0; row < grid.rows; ++row) {
      int* const line = &table[grid.index_of({row, 0})];
      const int* const above = row == 0 ? line : line - grid.cols;
      int before = kMaxCells;
      for (int col = 0; col < grid.cols; ++col) {
        const int least = std::min({before, above[std::max(col - slant, 0)], above[col],
                                    above[std::min(col + slant, grid.cols - 1)]});
        before = line[col] = std::min(line[col], least + 1);
      }
    }
    std::ranges::reverse(table);
  }
  return table;
}

/// Reads the distances of a part of the grid, and keeps the best cell.
class ClosestFinder final : public FieldWriter {
 public:
  ClosestFinder(GridView grid, const Request& request, GridView part, Cell corner)
      : grid_(grid), request_(request), part_(part), corner_(corner) {
    if (std::uint64_t{request.goals.size()} * part.cells.size() >
        kGoalsPerTable * grid.cells.size()) {
      table_ = nearness_table(grid, request);
    }
  }

  [[nodiscard]] std::optional<Cell> best() const {
    const CellIndex index = std::get<2>(best_);
    return index < 0 ? std::nullopt : std::optional(grid_.cell_at(index));
  }

  void write_run(CellIndex first, std::span<const std::int32_t> values) override {
    for (int i = 0; i < std::ssize(values); ++i) {
      if (values[i] > 0) {
        i += consider(first + i, values[i]);
      }
    }
  }
  void clear() override {}
  void write_entries(std::span<const FieldEntry> entries) override {
    for (const auto [cell, length] : entries) {
      consider(cell, length);
    }
  }

 private:
  /// Returns how many of the next cells in the row cannot match the best, since each is at most one
  /// move nearer than the one before.
  int consider(CellIndex index_in_part, int length) {
    const Cell place = part_.cell_at(index_in_part);
    const Cell cell = corner_ + Move{place.row, place.col};
    const int nearness = nearness_of(cell);
    best_ = std::min(best_, {nearness, length, grid_.index_of(cell)});
    return std::clamp(nearness - std::get<0>(best_) - 1, 0, part_.cols - 1 - place.col);
  }

  [[nodiscard]] int nearness_of(Cell cell) const {
    if (!table_.empty()) {
      return table_[grid_.index_of(cell)];
    }
    int least = kMaxCells;
    for (const Cell goal : request_.goals) {
      least = std::min(least, moves_without_walls(request_.rules, cell, goal));
    }
    return least;
  }

  GridView grid_;
  Request request_;
  GridView part_;
  Cell corner_;
  std::vector<int> table_;
  /// Its nearness, its length and its index.
  std::tuple<int, int, CellIndex> best_{kMaxCells, 0, -1};
};

}  // namespace

std::vector<Cell> cells_beside_walled_goals(GridView grid, const Request& request) {
  std::vector<Cell> cells;
  for (const Cell goal : request.goals) {
    if (!grid.is_wall(goal)) {
      return {};
    }
    for (const Move move : moves_of(request.rules)) {
      if (grid.contains(goal + move)) {
        cells.push_back(goal + move);
      }
    }
  }
  return cells;
}

std::optional<Cell> closest_reachable_cell(GridView grid, const Request& request) {
  if (request.starts.empty() || request.goals.empty()) {
    return std::nullopt;
  }
  // Only the part within max_length of the starts is searched.
  const auto [first, last] = box_around(request.starts);
  const int reach = std::clamp(request.max_length, 0, kMaxSide);
  const Cell corner{std::max(first.row - reach, 0), std::max(first.col - reach, 0)};
  GridView part{std::min(last.row + reach + 1, grid.rows) - corner.row,
                std::min(last.col + reach + 1, grid.cols) - corner.col, grid.cells};
  std::vector<std::uint8_t> copy;
  if (part.rows < grid.rows || part.cols < grid.cols) {
    copy.resize(static_cast<std::size_t>(part.rows) * part.cols);
    for (int row = 0; row < part.rows; ++row) {
      std::copy_n(&grid.cells[grid.index_of(corner + Move{row, 0})], part.cols,
                  &copy[part.index_of({row, 0})]);
    }
    part.cells = copy;
  }
  std::vector<Cell> starts(request.starts.begin(), request.starts.end());
  for (Cell& start : starts) {
    start = start + Move{-corner.row, -corner.col};
  }
  ClosestFinder finder(grid, request, part, corner);
  fill_field(part, FieldKind::kDistances, {request.rules, starts, {}, request.max_length}, finder);
  return finder.best();
}

}  // namespace ringwalk::search
