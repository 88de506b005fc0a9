#include "ringwalk/study.h"

namespace ringwalk {

Result<OperationCounts> count_operations(GridView grid, const Query& query, Marking marking,
                                         int budget) {
  const auto run =
      record_run(grid, query, {.marking = marking, .max_entries = budget}, Detail::kCounts);
  if (!run) {
    return run.error();
  }
  OperationCounts counts{
      .queued = static_cast<int>(run->states.size()),
      .times_queued = std::vector<std::int32_t>(grid.cells.size()),
      .pops = run->pops,
      .checks = std::int64_t{run->expansions} * std::ssize(moves_of(query.rules)),
      .largest_queue = run->largest_queue,
      .length = run->length,
      .complete = run->complete};
  for (const CellIndex cell : run->states) {
    ++counts.times_queued[cell];
  }
  return counts;
}

}  // namespace ringwalk
