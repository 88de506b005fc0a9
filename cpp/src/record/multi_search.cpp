#include "ringwalk/multi_search.h"

#include <utility>
#include <vector>

#include "record/search.h"
#include "text.h"

namespace ringwalk {
namespace {

/// One copy of the grid for each number of walls that a path has gone through.
struct LayeredGraph {
  GridView grid;
  MultiSearch search;
  int size = grid.rows * grid.cols;

  [[nodiscard]] std::vector<State> starts() const {
    std::vector<State> found;
    for (State state = 0; state < size; ++state) {
      if (has(state, kStart)) {
        found.push_back(state);
      }
    }
    return found;
  }

  // No one cell is the goal, so it is searched neither from both ends nor with a heuristic.
  [[nodiscard]] static State goal() { return 0; }
  [[nodiscard]] static Cell goal_cell() { return {}; }

  [[nodiscard]] bool has(State state, std::uint8_t role) const {
    return (grid.cells[state % size] & role) != 0;
  }
  [[nodiscard]] bool is_goal(State state) const { return has(state, kGoal); }
  [[nodiscard]] int cost_of(State state) const {
    return !search.counts_walls || has(state, kWall) ? 1 : 0;
  }
  [[nodiscard]] int mark_of(State state) const { return search.marks_cells ? state % size : state; }
  [[nodiscard]] Cell cell_of(State state) const { return grid.cell_at(state % size); }

  void reset_marks(std::vector<bool>& marks) const {
    marks.assign(static_cast<std::size_t>(size) * (search.removals + 1), false);
  }

  template <typename Visit>
  void for_each_neighbour(State state, Visit visit) const {
    const Cell from = cell_of(state);
    for (const Move move : kFourMoves) {
      if (!grid.contains(from + move)) {
        continue;
      }
      const CellIndex to = grid.index_of(from + move);
      const int used = state / size + (has(to, kWall) && !search.counts_walls ? 1 : 0);
      if (used <= search.removals && !visit(used * size + to)) {
        return;
      }
    }
  }
};

/// Replaces the rings of a queue's run by each entry's distance, in cells.
void spell_out_rings(Run& run) {
  for (std::size_t ring = 1; ring <= run.ring_starts.size(); ++ring) {
    const bool is_last = ring == run.ring_starts.size();
    run.distances.resize(is_last ? run.states.size() : run.ring_starts[ring],
                         static_cast<int>(ring));
  }
  run.ring_starts.clear();
}

}  // namespace

Result<Run> record_multi_search(GridView grid, const MultiSearch& search, Detail detail) {
  if (search.removals < 0 || std::ssize(grid.cells) * (search.removals + 1LL) > kMaxCells) {
    return Error{"too-large", "A search has room for " + grouped(kMaxCells) +
                                  " pairs of a cell and a number of walls removed."};
  }
  LayeredGraph graph{grid, search};
  // A queue's distances rise ring by ring only if every move costs the same.
  const Detail kept =
      search.counts_walls && search.frontier == Frontier::kQueue ? Detail::kFull : detail;
  Run run = std::move(record::Search(graph, {.frontier = search.frontier}, kept).run());
  spell_out_rings(run);
  return run;
}

}  // namespace ringwalk
