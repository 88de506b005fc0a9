#include "results.h"
#include "ringwalk/run.h"

namespace ringwalk::bindings {

val describe_run(const Run& run) {
  return object({{"cells", run.states},
                 {"parents", run.parents},
                 {"ringStarts", run.ring_starts},
                 {"distances", run.distances},
                 {"popOrder", run.pop_order},
                 {"entriesAtPop", run.entries_at_pop},
                 {"path", run.path},
                 {"length", run.length},
                 {"arrival", run.arrival},
                 {"pops", run.pops},
                 {"largestQueue", run.largest_queue},
                 {"stopReason", run.stop_reason}});
}

EMSCRIPTEN_BINDINGS(recording) {
  enum_<Marking>("Marking")
      .value("onPush", Marking::kOnPush)
      .value("onPop", Marking::kOnPop)
      .value("onFirstPop", Marking::kOnFirstPop)
      .value("onImprovement", Marking::kOnImprovement);
  enum_<StopReason>("StopReason")
      .value("found", StopReason::kFound)
      .value("startBlocked", StopReason::kStartBlocked)
      .value("goalBlocked", StopReason::kGoalBlocked)
      .value("queueEmpty", StopReason::kQueueEmpty);

  register_type<RunData>(
      "{ cells: Int32Array, parents: Int32Array, ringStarts: Int32Array, distances: Int32Array,"
      " popOrder: Int32Array, entriesAtPop: Int32Array, path: Int32Array, length: number,"
      " arrival: number, pops: number, largestQueue: number, stopReason: StopReason } | undefined");
  function(
      "record", +[](const Query& query) {
        return lend<RunData>([&] { return record_run(staged(), query); }, describe_run);
      });
}

}  // namespace ringwalk::bindings
