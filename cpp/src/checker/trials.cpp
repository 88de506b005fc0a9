#include "ringwalk/trials.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <utility>

#include "generate/random.h"
#include "ringwalk/generate.h"
#include "ringwalk/search.h"

namespace ringwalk {
namespace {

/// Square grids, one row after another. Each is also tried mirrored in its diagonal, which turns
/// a grid that needs one direction into one that needs its twin.
constexpr std::array<std::string_view, 13> kPictures{
    // The lesson's example.
    "..... .##.. ..### #...# .#.#.",
    // These need a move up and left, up, up and right, or any move but a forward one.
    ".#.... .#.... .#.... .#.##. .##.#. ....#.",
    ".#... .#... .#.#. .#.#. ...#.",
    ".#.. .#.. ..#. ..#.",
    ".... ###. ...# ....",
    // With four moves, this one needs a move up.
    "..#.. .#... .#... .#... ...#.",
    // Traps for a search that heads for the goal: a stack, bounds that guess too high, A* that
    // marks too early, and a pocket.
    ".... .#.. .#.. ....",
    "..... .#... ...#. ..... .....",
    ".... .##. .... ....",
    "..... ..... ....# .#.#. .....",
    "....... .....#. .....#. .....#. .....#. .#####. .......",
    // Walls that only an index that wraps can get round.
    "..... ..... ##### ..... .....",
    "..#.. ..#.. ###.. ..... .....",
};

constexpr std::array kSides{4, 5, 6, 7, 8, 9, 10, 12, 16, 21, 30, 51, kLargestTrialSide};
constexpr std::array kDensities{10, 25, 35, 45};
/// Small grids cost next to nothing, and a failure on one is the easiest to understand.
constexpr int kSmallSide = 12;
/// This counts cells.
constexpr int kEverySmallGrid = 9;
constexpr int kRoundsWhenSmall = 12;

template <typename IsWall>
Grid drawn(int rows, int cols, IsWall is_wall) {
  Grid grid{rows, cols, std::vector<std::uint8_t>(static_cast<std::size_t>(rows) * cols)};
  for (int index = 0; index < rows * cols; ++index) {
    grid.cells[index] = is_wall(index / cols, index % cols) ? kWall : kOpen;
  }
  return grid;
}

/// One corridor: to and fro across the upper half, then up and down the lower half.
Grid winding(int rows, int cols) {
  const int half = rows / 8 * 4;
  Grid grid = drawn(rows, cols, [=](int row, int col) {
    return row < half ? row % 2 == 1 && col != (row % 4 == 1 ? cols - 1 : 0)
                      : col % 2 == 1 && row != (col % 4 == 1 ? rows - 1 : half);
  });
  grid.cells.back() = kOpen;
  return grid;
}

class TrialMaker {
 public:
  explicit TrialMaker(Rules rules)
      : rules_(rules),
        squares_(rules != Rules::kFour),
        // No square lies between 3 x 3 and 4 x 4.
        trials_{{}, squares_ ? 15 : 8} {}

  Trials make() && {
    for (int cells = 1; cells <= kEverySmallGrid; ++cells) {
      add_every_grid(cells);
    }
    for (const int side : kSides) {
      add_pictures(side);
      add_shapes(side, side);
      for (int round = 0; round < (side <= kSmallSide ? kRoundsWhenSmall : 1); ++round) {
        add_random(side);
      }
    }
    if (!squares_) {
      for (const int rows : {1, 2, 37}) {
        add_mirrored(drawn(rows, kLargestTrialSide, [](int, int) { return false; }));
      }
    }
    return std::move(trials_);
  }

 private:
  void add(Grid grid) {
    // Random and mirrored grids can repeat, which would make the page's count of grids wrong.
    if (grid.rows * grid.cols > kEverySmallGrid &&
        std::ranges::find(trials_.list, grid, &Trial::grid) != trials_.list.end()) {
      return;
    }
    const Query query = corner_to_corner(grid.view(), rules_);
    const auto length = static_cast<int>(shortest_path(grid.view(), query)->size());
    const auto size_of = [](const Trial& trial) { return trial.grid.cells.size(); };
    const auto place = std::ranges::upper_bound(trials_.list, grid.cells.size(), {}, size_of);
    trials_.list.insert(place, {std::move(grid), length == 0 ? -1 : length});
  }

  void add_mirrored(Grid grid) {
    Grid mirror = drawn(grid.cols, grid.rows,
                        [&](int row, int col) { return grid.view().is_wall({col, row}); });
    add(std::move(grid));
    add(std::move(mirror));
  }

  void add_every_grid(int cells) {
    for (int walls = 0; walls <= cells; ++walls) {
      for (int rows = 1; rows <= cells; ++rows) {
        const int cols = cells / rows;
        const bool any_shape = !squares_ && cells <= trials_.complete_up_to;
        if (rows * cols != cells || (rows != cols && !any_shape)) {
          continue;
        }
        for (unsigned bits = 0; bits < 1U << cells; ++bits) {
          if (std::popcount(bits) == walls) {
            add(drawn(rows, cols,
                      [=](int row, int col) { return (bits >> (row * cols + col) & 1) != 0; }));
          }
        }
      }
    }
  }

  void add_pictures(int side) {
    for (const std::string_view picture : kPictures) {
      if (std::cmp_equal(picture.size() + 1, side * (side + 1))) {
        add_mirrored(drawn(
            side, side, [=](int row, int col) { return picture[row * (side + 1) + col] == '#'; }));
      }
    }
  }

  void add_shapes(int rows, int cols) {
    add(drawn(rows, cols, [](int, int) { return false; }));
    // The goal is walled in, so a search must go through all the rest.
    add(drawn(rows, cols, [=](int row, int col) {
      return row >= rows - 2 && col >= cols - 2 && row + col != rows + cols - 2;
    }));
    add_mirrored(winding(rows, cols));
  }

  void add_random(int side) {
    const int rows = side;
    const int cols = squares_ || side > kSmallSide ? side : 3 + random_.below(side);
    for (const int density : kDensities) {
      // Four moves are stopped by far fewer walls than eight.
      const int percent = squares_ ? density : density * 3 / 4;
      Grid grid = drawn(rows, cols, [&](int, int) { return random_.chance(percent); });
      // A wall on an end settles the answer at once, so few grids keep theirs.
      if (side > kSmallSide || random_.chance(90)) {
        grid.cells.front() = kOpen;
        grid.cells.back() = kOpen;
      }
      add(std::move(grid));
    }
    const auto seed = static_cast<std::uint32_t>(random_.next());
    add((*generate({Pattern::kLoops, rows, cols, seed})).grid);
  }

  Rules rules_;
  bool squares_;
  Trials trials_;
  Random random_{1091};
};

}  // namespace

Trials make_trials(Rules rules) { return TrialMaker(rules).make(); }

}  // namespace ringwalk
