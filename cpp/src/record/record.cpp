#include <algorithm>
#include <array>
#include <utility>

#include "record/search.h"

namespace ringwalk {
namespace {

/// A grid under one of the three rule sets. A state is a cell's index.
struct GridGraph {
  GridView grid;
  Query query;

  [[nodiscard]] std::array<State, 1> starts() const { return {grid.index_of(query.start)}; }
  [[nodiscard]] State goal() const { return grid.index_of(query.goal); }
  [[nodiscard]] bool is_goal(State state) const { return state == goal(); }
  [[nodiscard]] static int cost_of(State /*state*/) { return 1; }
  [[nodiscard]] static int mark_of(State state) { return state; }
  [[nodiscard]] Cell cell_of(State state) const { return grid.cell_at(state); }
  [[nodiscard]] Cell goal_cell() const { return query.goal; }

  /// Walls are marked too, so that one test turns away both a wall and a visited cell.
  void reset_marks(std::vector<bool>& marks) const {
    marks.assign(grid.cells.begin(), grid.cells.end());
  }

  template <typename Visit>
  void for_each_neighbour(State state, Visit visit) const {
    // Local copies stay in registers, whatever `visit` writes to memory.
    const GridView view = grid;
    const Rules rules = query.rules;
    const Cell from = view.cell_at(state);
    // Away from the edges, and unless corners matter, the marks alone rule a move out.
    const bool is_simple = rules != Rules::kEightNoCut && from.row > 0 && from.col > 0 &&
                           from.row < view.rows - 1 && from.col < view.cols - 1;
    for (const Move move : moves_of(rules)) {
      const State to = state + move.rows * view.cols + move.cols;
      if ((is_simple || can_move(view, rules, from, move)) && !visit(to)) {
        return;
      }
    }
  }
};

}  // namespace

Result<Run> record_run(GridView grid, const Query& query, const Plan& plan, Detail detail) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  const bool checks_goal =
      query.rules != Rules::kFour || plan.frontier != Frontier::kQueue || plan.tests_neighbours;
  if (grid.is_wall(query.start) || (checks_goal && grid.is_wall(query.goal))) {
    Run run;
    run.stop_reason =
        grid.is_wall(query.start) ? StopReason::kStartBlocked : StopReason::kGoalBlocked;
    return run;
  }
  GridGraph graph{grid, query};
  record::Search search(graph, plan, detail);
  search.reserve(std::ranges::count(grid.cells, kOpen));
  return std::move(search.run());
}

}  // namespace ringwalk
