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
                 {"estimates", run.estimates},
                 {"sides", run.sides},
                 {"meeting", run.meeting},
                 {"path", run.path},
                 {"length", run.length},
                 {"arrival", run.arrival},
                 {"pops", run.pops},
                 {"expansions", run.expansions},
                 {"complete", run.complete},
                 {"largestQueue", run.largest_queue},
                 {"stopReason", run.stop_reason}});
}

EMSCRIPTEN_BINDINGS(recording) {
  enum_<Marking>("Marking")
      .value("onPush", Marking::kOnPush)
      .value("onPop", Marking::kOnPop)
      .value("onFirstPop", Marking::kOnFirstPop)
      .value("onImprovement", Marking::kOnImprovement);
  enum_<Frontier>("Frontier")
      .value("queue", Frontier::kQueue)
      .value("stack", Frontier::kStack)
      .value("heap", Frontier::kHeap)
      .value("twoQueues", Frontier::kTwoQueues)
      .value("deque", Frontier::kDeque);
  enum_<Heuristic>("Heuristic")
      .value("none", Heuristic::kNone)
      .value("chebyshev", Heuristic::kChebyshev)
      .value("manhattan", Heuristic::kManhattan);
  enum_<Detail>("Detail")
      .value("counts", Detail::kCounts)
      .value("compact", Detail::kCompact)
      .value("full", Detail::kFull);
  enum_<StopReason>("StopReason")
      .value("found", StopReason::kFound)
      .value("startBlocked", StopReason::kStartBlocked)
      .value("goalBlocked", StopReason::kGoalBlocked)
      .value("queueEmpty", StopReason::kQueueEmpty);

  register_type<RunData>(
      "{ cells: Int32Array, parents: Int32Array, ringStarts: Int32Array, distances: Int32Array,"
      " popOrder: Int32Array, entriesAtPop: Int32Array, path: Int32Array, length: number,"
      " estimates: Int32Array, sides: Uint8Array, meeting: number, expansions: number, complete: "
      "boolean,"
      " arrival: number, pops: number, largestQueue: number, stopReason: StopReason } | undefined");
  function(
      "record", +[](const Query& query, Frontier frontier, Heuristic heuristic, Marking marking,
                    int max_entries, Detail detail) {
        const Plan plan{.frontier = frontier,
                        .heuristic = heuristic,
                        .marking = marking,
                        .max_entries = max_entries};
        return lend<RunData>([&] { return record_run(staged(), query, plan, detail); },
                             describe_run);
      });
}

}  // namespace ringwalk::bindings
