#include <array>

#include "generate/patterns.h"
#include "ringwalk/rules.h"

namespace ringwalk {
namespace {

/// How often digging goes on from a random junction and not the newest. It shortens the corridors.
constexpr int kBranchPercent = 8;

/// The junctions of a maze lie on every other row and column. Where a side is even, the last
/// junction moves out to the edge, and the wall before it is two cells thick.
class Junctions {
 public:
  explicit Junctions(Grid& grid)
      : grid_(grid), shape_{(grid.rows + 1) / 2, (grid.cols + 1) / 2, {}} {}

  [[nodiscard]] Cell last() const { return {shape_.rows - 1, shape_.cols - 1}; }
  [[nodiscard]] bool contains(Cell junction) const { return shape_.contains(junction); }

  [[nodiscard]] Cell cell_of(Cell junction) const {
    return {place(junction.row, shape_.rows, grid_.rows),
            place(junction.col, shape_.cols, grid_.cols)};
  }

  [[nodiscard]] bool is_undug(Cell junction) const {
    return contains(junction) && grid_.view().is_wall(cell_of(junction));
  }

  void join(Cell from, Cell to) { fill(grid_, cell_of(from), cell_of(to), kOpen); }

 private:
  static int place(int index, int count, int side) {
    return index > 0 && index == count - 1 ? side - 1 : 2 * index;
  }

  Grid& grid_;
  GridView shape_;
};

/// The "growing tree" method.
void dig_tree(Junctions& junctions, Random& random) {
  std::vector<Cell> growing{{0, 0}};
  junctions.join({0, 0}, {0, 0});
  while (!growing.empty()) {
    if (random.chance(kBranchPercent)) {
      std::swap(growing[random.below(static_cast<int>(growing.size()))], growing.back());
    }
    const Cell from = growing.back();
    std::array<Cell, kFourMoves.size()> choices;
    int choice_count = 0;
    for (const Move move : kFourMoves) {
      if (junctions.is_undug(from + move)) {
        choices[choice_count++] = from + move;
      }
    }
    if (choice_count == 0) {
      growing.pop_back();
    } else {
      growing.push_back(choices[random.below(choice_count)]);
      junctions.join(from, growing.back());
    }
  }
}

void add_loops(Junctions& junctions, Random& random, int percent) {
  for (int row = 0; row <= junctions.last().row; ++row) {
    for (int col = 0; col <= junctions.last().col; ++col) {
      for (const Cell neighbour : {Cell{row + 1, col}, Cell{row, col + 1}}) {
        if (junctions.contains(neighbour) && random.chance(percent)) {
          junctions.join({row, col}, neighbour);
        }
      }
    }
  }
}

}  // namespace

void draw_maze(Generated& made, Random& random, int loop_percent) {
  Junctions junctions(made.grid);
  dig_tree(junctions, random);
  add_loops(junctions, random, loop_percent);
  made.goal = junctions.cell_of(junctions.last());
}

}  // namespace ringwalk
