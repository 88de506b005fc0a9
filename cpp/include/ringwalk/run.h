#pragma once

#include <cstdint>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"

namespace ringwalk {

/// Holds the entries that wait to be popped.
enum class Frontier : std::uint8_t {
  kQueue,
  kStack,
  /// The least sum of distance and heuristic goes first.
  kHeap,
  /// One queue from each end. The shorter one, or else the start's, pops a whole ring at a time.
  kTwoQueues,
  /// A move that costs nothing goes to the front, and any other to the back.
  kDeque,
};

/// A heap's estimate of the moves that are left.
enum class Heuristic : std::uint8_t { kNone, kChebyshev, kManhattan };

/// When a cell is marked as visited, after which it is never pushed again.
enum class Marking : std::uint8_t {
  kOnPush,
  /// Every neighbour that is popped before a cell pushes it again, and every copy is expanded.
  kOnPop,
  /// As kOnPop, but only a cell's first pop expands it.
  kOnFirstPop,
  /// A cell is pushed whenever a shorter way to it is found, and its older entries are skipped.
  kOnImprovement,
  /// As kOnImprovement, but only until the cell's first pop.
  kOnImprovementUntilPop,
};

/// How a heap orders equal sums: by these in turn, and then by its own layout.
struct TieBreaks {
  /// 1 puts the smaller distance first, -1 the greater, and 0 neither.
  int by_distance = -1;
  bool by_cell = true;
  bool by_age = false;
};

/// Chooses a search. The default is the textbook breadth-first search.
struct Plan {
  Frontier frontier = Frontier::kQueue;
  Heuristic heuristic = Heuristic::kNone;
  Marking marking = Marking::kOnPush;
  TieBreaks ties{};
  /// Looks for the goal among each cell's neighbours, and not at each pop.
  bool tests_neighbours = false;
  int max_entries = INT32_MAX;
};

/// How much a Run keeps.
enum class Detail : std::uint8_t {
  /// The counts, the length and `states`.
  kCounts,
  /// Everything, but a queue's run has `ring_starts` in place of distances and pop order.
  kCompact,
  kFull,
};

/// Numbers the pushes of a search, from 0.
using Entry = std::int32_t;
inline constexpr Entry kNoEntry = -1;

/// A node of the graph that is searched. On a plain grid it is a CellIndex.
using State = std::int32_t;

enum class StopReason : std::uint8_t { kFound, kStartBlocked, kGoalBlocked, kQueueEmpty };

/// The record of one search.
struct Run {
  /// For each entry, its state.
  std::vector<State> states;
  /// For each entry, the entry whose pop made it, or kNoEntry.
  std::vector<Entry> parents;

  /// A compact run has each ring's first entry. Ring i holds the entries at distance i + 1, and
  /// pop p takes entry p. So it takes 8 bytes for each entry, and 4 for each ring.
  std::vector<Entry> ring_starts;

  /// Any other run has each entry's distance, in cells.
  std::vector<std::int32_t> distances;
  /// For each pop, the entry that it took.
  std::vector<Entry> pop_order;
  /// For each pop, how many entries had been made before it.
  std::vector<std::int32_t> entries_at_pop;
  /// For each entry of a heap, its heuristic.
  std::vector<std::int32_t> estimates;
  /// For each entry of two queues, 0 if it came from the start and 1 if from the goal.
  std::vector<std::uint8_t> sides;

  /// The states from start to goal. It is empty if there is no path.
  Path path;
  /// In cells, both ends included, or -1 if there is no path.
  int length = -1;
  /// The entry that ended the search.
  Entry arrival = kNoEntry;
  /// With two queues, the other side's entry that `arrival` found among its neighbours.
  Entry meeting = kNoEntry;
  int pops = 0;
  /// How many pops went on to look at their neighbours.
  int expansions = 0;
  int largest_queue = 0;
  StopReason stop_reason = StopReason::kQueueEmpty;
  /// False if the search needed more than the plan's `max_entries`.
  bool complete = true;
};

/// Searches a grid, taking neighbours in the order of moves_of(). Both ends are checked first, but
/// a single queue with four moves that tests each pop checks only the start, as the textbook does.
Result<Run> record_run(GridView grid, const Query& query, const Plan& plan = {},
                       Detail detail = Detail::kCompact);

}  // namespace ringwalk
