#include "results.h"
#include "ringwalk/study.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(WalkData);
EMSCRIPTEN_DECLARE_VAL_TYPE(CountsData);

EMSCRIPTEN_BINDINGS(lesson) {
  register_type<WalkData>(
      "{ trace: Int32Array, paths: Int32Array, lengths: Int32Array, found: number,"
      " visits: number, complete: boolean } | undefined");
  function(
      "walkEveryPath", +[](const Query& query, int budget, int recorded, bool shortest_only) {
        return lend<WalkData>(
            [&] { return walk_every_path(staged(), query, {budget, recorded, shortest_only}); },
            [](const Walk& walk) {
              return object({{"trace", walk.trace},
                             {"paths", walk.paths},
                             {"lengths", walk.lengths},
                             {"found", walk.found},
                             {"visits", walk.visits},
                             {"complete", walk.complete}});
            });
      });

  register_type<CountsData>(
      "{ queued: number, timesQueued: Int32Array, pops: number, checks: number,"
      " largestQueue: number, length: number, complete: boolean } | undefined");
  function(
      "countOperations", +[](const Query& query, Marking marking, int budget) {
        return lend<CountsData>([&] { return count_operations(staged(), query, marking, budget); },
                                [](const OperationCounts& counts) {
                                  return object({{"queued", counts.queued},
                                                 {"timesQueued", counts.times_queued},
                                                 {"pops", counts.pops},
                                                 {"checks", static_cast<double>(counts.checks)},
                                                 {"largestQueue", counts.largest_queue},
                                                 {"length", counts.length},
                                                 {"complete", counts.complete}});
                                });
      });
}

}  // namespace ringwalk::bindings
