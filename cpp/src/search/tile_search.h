#pragma once

// A path by two floods. A scout keeps to a strip along the straight line between the nearest ends.
// If it gets through, its length bounds the answer, and the second flood drops each tile from which
// no goal could be reached within that bound. If the scout meets no delay, there is no second.

#include <optional>

#include "search/flood.h"
#include "search/methods.h"

namespace ringwalk::search {

/// One of the methods of methods.h, for wide rings. It can be kept for the next query.
class TileSearch {
 public:
  explicit TileSearch(GridView grid);

  /// The scout runs between the ends of `nearest`, if there is one.
  std::optional<Path> find_path(const Request& request, const std::optional<Query>& nearest,
                                Work& work);

 private:
  enum class End : std::uint8_t { kArrived, kNoPath, kFencedIn, kTooSparse };

  struct Outcome {
    End end = End::kNoPath;
    /// If it arrived.
    int moves = 0;
    Cell goal;
  };

  /// With a `strip`, which needs a max_length, the flood keeps near the line between its ends.
  Outcome run(const Request& request, const Query* strip, Work& work);
  void restrict_flood(Rules rules, Box goals, int most_moves, const Query* strip);
  /// Labels the last round's cells, and returns its first arrival at a goal.
  std::optional<Outcome> note_gains(Box goals);
  /// The path of the last run, which began at the start if `from_start`, and else at the goal.
  [[nodiscard]] Path trace_back(Rules rules, Outcome arrival, bool from_start) const;

  GridView grid_;
  Flood flood_;
  RingLabels labels_;
  /// A run takes its goals out again. The whole is cleared only when one first has several.
  Plane goals_;
  bool are_goals_clear_ = false;
};

}  // namespace ringwalk::search
