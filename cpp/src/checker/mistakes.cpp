#include "ringwalk/mistakes.h"

#include <array>
#include <utility>

#include "record/search.h"

namespace ringwalk {
namespace {

using enum Deviation;

/// A state is four times a cell's index, plus its kWrappedRow and kWrappedCol bits.
constexpr int kStatesPerCell = 4;

/// The grid as mistaken code sees it: with other bounds, other moves, or indices that wrap.
class MistakenGraph {
 public:
  GridView grid;
  MoveList moves = 0;
  /// Whether the search has used an index that is out of range.
  bool strayed = false;

  MistakenGraph(GridView view, const Query& query, Deviations deviations)
      : grid(view), query_(query), deviations_(deviations), end_{view.rows, view.cols} {
    if (query.rules == Rules::kEightNoCut) {
      deviations_ |= bit_of(kKeepsOffCorners);
    }
    if (has(kSwapsSides)) {
      std::swap(end_.row, end_.col);
      std::swap(query_.goal.row, query_.goal.col);
    }
    if (has(kAssumesSquare)) {
      end_.col = end_.row;
      query_.goal.col = query_.goal.row;
    }
  }

  [[nodiscard]] bool has(Deviation deviation) const {
    return (deviations_ & bit_of(deviation)) != 0;
  }

  [[nodiscard]] std::array<State, 1> starts() const { return {state_of(query_.start)}; }
  /// A goal outside the grid has no state, and is never reached.
  [[nodiscard]] State goal() const {
    return grid.contains(query_.goal) ? state_of(query_.goal) : -kStatesPerCell;
  }
  [[nodiscard]] bool is_goal(State state) const {
    return (has(kWrapsOntoGoal) ? state - state % kStatesPerCell : state) == goal();
  }
  [[nodiscard]] static int cost_of(State /*state*/) { return 1; }
  [[nodiscard]] int mark_of(State state) const {
    return has(kWraps) && !has(kSharesMarks) ? state : state / kStatesPerCell;
  }
  [[nodiscard]] Cell goal_cell() const { return query_.goal; }

  void reset_marks(std::vector<bool>& marks) const {
    marks.assign(mark_of(grid.rows * grid.cols * kStatesPerCell), false);
  }

  /// The cell as the code holds it, which is negative after a wrap.
  [[nodiscard]] Cell cell_of(State state) const {
    const auto [row, col] = grid.cell_at(state / kStatesPerCell);
    return {(state & kWrappedRow) != 0 ? row - grid.rows : row,
            (state & kWrappedCol) != 0 ? col - grid.cols : col};
  }

  template <typename Visit>
  void for_each_neighbour(State state, Visit visit) {
    const Cell from = cell_of(state);
    for (MoveList rest = moves; rest % 16 - 1 < kEightMoves.size(); rest /= 16) {
      const Cell to = from + kEightMoves[rest % 16 - 1];
      if (can_step(from, to) && !visit(state_of(to))) {
        return;
      }
    }
  }

  /// Why the code returns before it searches, if it does.
  [[nodiscard]] std::optional<StopReason> blocked_end() const {
    if (grid.is_wall(query_.start) && !has(kIgnoresBlockedStart)) {
      return StopReason::kStartBlocked;
    }
    // Code that leaves the goal unchecked can stray in more ways, so those deviations do the same.
    const bool checks_goal = query_.rules != Rules::kFour && !has(kWraps) &&
                             !has(kEntersBlockedGoal) && !has(kIgnoresBlockedStart) &&
                             grid.contains(query_.goal);
    if (checks_goal && grid.is_wall(query_.goal)) {
      return StopReason::kGoalBlocked;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Cell wrapped(Cell cell) const {
    return {cell.row < 0 ? cell.row + grid.rows : cell.row,
            cell.col < 0 ? cell.col + grid.cols : cell.col};
  }

  [[nodiscard]] State state_of(Cell cell) const {
    return grid.index_of(wrapped(cell)) * kStatesPerCell + (cell.row < 0 ? kWrappedRow : 0) +
           (cell.col < 0 ? kWrappedCol : 0);
  }

  bool can_step(Cell from, Cell to) {
    const bool is_negative = to.row < 0 || to.col < 0;
    if (to.row >= end_.row || to.col >= end_.col || (is_negative && !has(kWraps))) {
      return false;
    }
    if (!grid.contains(wrapped(to))) {
      strayed = true;
      return false;
    }
    if (grid.is_wall(wrapped(to)) && !(has(kEntersBlockedGoal) && is_goal(state_of(to)))) {
      return false;
    }
    const bool minds_corners = has(kKeepsOffCorners) || has(kNeverSqueezes);
    if (!minds_corners || from.row == to.row || from.col == to.col) {
      return true;
    }
    const bool one = grid.is_wall(wrapped({from.row, to.col}));
    const bool other = grid.is_wall(wrapped({to.row, from.col}));
    return has(kKeepsOffCorners) ? !one && !other : !one || !other;
  }

  Query query_;
  Deviations deviations_;
  /// The first row and column that the code takes to be outside.
  Cell end_;
};

Plan plan_of(const MistakenGraph& graph) {
  Plan plan{.heuristic = Heuristic::kManhattan,
            .ties = {0, graph.has(kTiesByCell), graph.has(kTiesByAge)},
            .tests_neighbours = graph.has(kTestsNeighbours)};
  if (graph.has(kManhattan) || graph.has(kStack)) {
    plan.frontier = graph.has(kManhattan) ? Frontier::kHeap : Frontier::kStack;
  }
  if (graph.has(kTiesToNearest) || graph.has(kTiesToFarthest)) {
    plan.ties.by_distance = graph.has(kTiesToNearest) ? 1 : -1;
  }
  if (graph.has(kMarksOnPop)) {
    plan.marking = graph.has(kRelaxes) ? Marking::kOnImprovementUntilPop : Marking::kOnFirstPop;
  } else if (graph.has(kRelaxes)) {
    plan.marking = Marking::kOnImprovement;
  }
  return plan;
}

int answer_of(const MistakenGraph& graph, int length) {
  const int offset = (graph.has(kCountsOneMore) ? 1 : 0) - (graph.has(kCountsMoves) ? 1 : 0);
  return length == -1 ? -1 : length + offset;
}

}  // namespace

Result<VariationRun> record_variation(GridView grid, const Query& query, Deviations deviations,
                                      MoveList moves) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  MistakenGraph graph(grid, query, deviations);
  graph.moves = moves;
  VariationRun found;
  Run& run = found.run;
  if (const auto reason = graph.blocked_end()) {
    run.stop_reason = *reason;
  } else {
    run = std::move(record::Search(graph, plan_of(graph), Detail::kFull).run());
  }
  for (std::size_t entry = 0; entry < run.states.size(); ++entry) {
    found.wraps.push_back(run.states[entry] % kStatesPerCell);
    run.states[entry] /= kStatesPerCell;
    run.distances[entry] -= graph.has(kCountsMoves) ? 1 : 0;
  }
  for (State& state : run.path) {
    state /= kStatesPerCell;
  }
  found.answer = answer_of(graph, run.length);
  found.strayed = graph.strayed || !grid.contains(graph.goal_cell());
  return found;
}

Result<Answers> answer_variations(GridView grid, const Query& query, Deviations deviations,
                                  std::span<const MoveList> move_lists) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  MistakenGraph graph(grid, query, deviations);
  record::Search search(graph, plan_of(graph), Detail::kCounts);
  Answers found;
  for (const MoveList moves : move_lists) {
    graph.moves = moves;
    graph.strayed = !grid.contains(graph.goal_cell());
    found.answers.push_back(graph.blocked_end() ? -1 : answer_of(graph, search.run().length));
    found.strayed.push_back(graph.strayed ? 1 : 0);
  }
  return found;
}

}  // namespace ringwalk
