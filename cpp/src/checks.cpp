#include <algorithm>

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"
#include "search/vectors.h"
#include "text.h"

namespace ringwalk {
namespace {

std::string size_text(std::int64_t rows, std::int64_t cols) {
  return grouped(rows) + " × " + grouped(cols);
}

Error bad_end(GridView grid, const char* name, Cell end) {
  return Error{"bad-end", std::string("The ") + name + " " + to_text(end) + " is outside the " +
                              size_text(grid.rows, grid.cols) +
                              " grid, which runs from [0, 0] to " +
                              to_text({grid.rows - 1, grid.cols - 1}) + "."};
}

/// How many cells at the front are surely 0 or 1. Every search reads the whole grid for this.
std::size_t count_good_cells(std::span<const std::uint8_t> cells) {
  using search::load;
  using search::U8x16;
  std::size_t count = 0;
  for (; count + 256 <= cells.size(); count += 256) {
    U8x16 bits{};
#pragma GCC unroll 16
    for (int i = 0; i < 256; i += 16) {
      bits |= load<U8x16>(cells.data() + count + i);
    }
    if (search::any_bit(bits & 0xFE)) {
      break;
    }
  }
  if (cells.size() >= 8) {
    // The last word overlaps the one before it.
    auto bits = load<std::uint64_t>(&cells[cells.size() - 8]);
    for (std::size_t next = count; next + 8 <= cells.size(); next += 8) {
      bits |= load<std::uint64_t>(&cells[next]);
    }
    if ((bits & 0xFEFEFEFEFEFEFEFE) == 0) {
      return cells.size();
    }
  }
  return count;
}

}  // namespace

std::optional<Error> check_size(std::int64_t rows, std::int64_t cols) {
  if (rows < 1 || cols < 1) {
    return Error{"empty-grid", "The grid is empty (" + size_text(rows, cols) +
                                   "). It needs at least one row and one column."};
  }
  if (rows > kMaxSide || cols > kMaxSide || rows * cols > kMaxCells) {
    return Error{"too-large", "The grid is " + size_text(rows, cols) + ". The limit is " +
                                  grouped(kMaxSide) + " cells a side and " + grouped(kMaxCells) +
                                  " cells in all."};
  }
  return std::nullopt;
}

std::optional<Error> check_grid(GridView grid) {
  if (auto error = check_size(grid.rows, grid.cols)) {
    return error;
  }
  const auto needed = static_cast<std::int64_t>(grid.rows) * grid.cols;
  const auto given = static_cast<std::int64_t>(grid.cells.size());
  if (given != needed) {
    return Error{"size-mismatch", "A " + size_text(grid.rows, grid.cols) + " grid has " +
                                      grouped(needed) + " cells, but `cells` holds " +
                                      grouped(given) + "."};
  }
  const auto rest = grid.cells.subspan(count_good_cells(grid.cells));
  const auto bad = std::ranges::find_if(rest, [](std::uint8_t cell) { return cell > kWall; });
  if (bad == rest.end()) {
    return std::nullopt;
  }
  const Cell cell = grid.cell_at(static_cast<CellIndex>(&*bad - grid.cells.data()));
  return Error{"bad-cell", "The cell " + to_text(cell) + " is " + grouped(*bad) +
                               ". A cell must be 0 (open) or 1 (wall)."};
}

std::optional<Error> check_ends(GridView grid, const Query& query) {
  if (grid.contains(query.start) && grid.contains(query.goal)) {
    return std::nullopt;
  }
  return grid.contains(query.start) ? bad_end(grid, "goal", query.goal)
                                    : bad_end(grid, "start", query.start);
}

std::optional<Error> check_query(GridView grid, const Query& query) {
  if (auto error = check_grid(grid)) {
    return error;
  }
  return check_ends(grid, query);
}

}  // namespace ringwalk
