#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"
#include "ringwalk/rules.h"
#include "ringwalk/run.h"

// The usual mistakes, as variations of one search. The checker compares their answers with those
// of a reader's solution, and plays them beside the right search.
namespace ringwalk {

/// One way to depart from the textbook search.
enum class Deviation : std::uint8_t {
  /// The start has distance 0.
  kCountsMoves,
  /// The answer is the goal's distance plus one.
  kCountsOneMore,
  kIgnoresBlockedStart,
  kEntersBlockedGoal,
  /// The goal is looked for among a cell's neighbours, so never at the start.
  kTestsNeighbours,
  /// No diagonal move past a wall.
  kKeepsOffCorners,
  /// No diagonal move between two walls.
  kNeverSqueezes,
  kStack,
  /// A cell is marked at its first pop, and later entries for it are passed over.
  kMarksOnPop,
  /// A cell is queued again whenever a shorter way to it is found.
  kRelaxes,
  /// As in Python, an index from -side to -1 counts from the far edge.
  kWraps,
  /// With kWraps: the marks are in a grid too, so -1 and side - 1 share one.
  kSharesMarks,
  /// With kWraps: the goal counts under a negative index too.
  kWrapsOntoGoal,
  /// The bounds and the goal have rows and columns the wrong way round.
  kSwapsSides,
  /// The bounds and the goal take the number of rows for both sides.
  kAssumesSquare,
  /// A*: the least distance plus Manhattan distance to the goal goes first. Ties are settled by
  /// the deviations below, in their order, and then by the heap's own layout.
  kManhattan,
  kTiesToNearest,
  kTiesToFarthest,
  kTiesByCell,
  kTiesByAge,
};

/// One bit for each Deviation.
using Deviations = std::uint32_t;

constexpr Deviations bit_of(Deviation deviation) { return 1U << static_cast<unsigned>(deviation); }

/// The moves that a search tries, first move lowest, four bits each: one more than the move's
/// place in kEightMoves. The list ends at the first four bits that name no move.
using MoveList = std::uint32_t;

/// The bits that say which of an entry's indices the code held as a negative number.
inline constexpr int kWrappedCol = 1;
inline constexpr int kWrappedRow = 2;

struct VariationRun {
  /// Its states are cells of the grid, and its distances are those that the code counts.
  Run run;
  /// For each entry, its kWrappedRow and kWrappedCol bits.
  std::vector<std::uint8_t> wraps;
  int answer = -1;
  /// The search used an index that is out of range, where real code may have raised an error.
  /// The variation takes such a cell for a wall.
  bool strayed = false;
};

/// With no deviations and the moves of moves_of(), this is the textbook search, pop for pop.
Result<VariationRun> record_variation(GridView grid, const Query& query, Deviations deviations,
                                      MoveList moves);

/// What each of many variations that differ only in their moves makes of one grid.
struct Answers {
  std::vector<std::int32_t> answers;
  std::vector<std::uint8_t> strayed;
};

Result<Answers> answer_variations(GridView grid, const Query& query, Deviations deviations,
                                  std::span<const MoveList> move_lists);

}  // namespace ringwalk
