#pragma once

// What a prepared grid knows under one rule set: its corners, their links, which are connected, and
// how far each is from 8 landmarks. If a corner is 90 moves from a landmark and the goal 20, the
// corner is at least 70 from the goal. That bound knows about walls, and guides A* over the links.

#include <memory>
#include <optional>
#include <vector>

#include "search/corners.h"
#include "search/vectors.h"

namespace ringwalk::search {

class CornerGraph {
 public:
  // Both steps of building give up if the grid needs more corners, links or scanning than its size
  // justifies. So their time grows no faster than the cells.
  static std::optional<Corners> find_corners(GridView grid, Rules rules);
  /// The grid must outlive it.
  static std::unique_ptr<CornerGraph> build(GridView grid, Rules rules, Corners corners);

  /// It has no links yet.
  CornerGraph(GridView grid, Rules rules, Corners corners);

  [[nodiscard]] std::span<const Cell> corners() const { return corners_.cells(); }

  /// Requires the same rules, and two open ends that direct_path() cannot join.
  Path find_path(const Query& query, int max_length, Work& work);

 private:
  static constexpr int kNone = -1;
  static constexpr int kUnreached = kMaxCells;

  struct Node {
    /// The moves from each landmark of its component, or 65,535 if more.
    U16x8 landmark_distances{};
    int component = kNone;
    int first_link = 0;
    /// The fewest found by the last search.
    int moves = kUnreached;
    /// The corner before this one on that way, or kNone.
    int parent = kNone;
  };

  /// A corner in the queue. `next` is the entry below it in its bucket.
  struct Entry {
    int corner;
    int moves;
    int next;
    int bucket;
  };

  /// False if that would pass the budget.
  bool link_corners();
  void place_landmarks(int first, std::vector<int>& nearest);

  [[nodiscard]] std::span<const Link> links_of(int corner) const {
    return {links_.data() + nodes_[corner].first_link,
            links_.data() + nodes_[corner + 1].first_link};
  }

  /// A* from `entrances`. It asks `is_done(corner, estimated length)` at each pop.
  template <typename Bound, typename IsDone>
  void search(std::span<const Link> entrances, Bound least_moves_from, IsDone is_done);

  /// The cells at which a shortest path turns, from the last search.
  [[nodiscard]] std::vector<Cell> backtrack_waypoints(const Query& query,
                                                      std::span<const Link> exits, int moves) const;

  GridView grid_;
  Corners corners_;
  /// One for each corner, and then one that holds the count of links.
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  /// Of the last search, which the next one uses to undo it.
  std::vector<Entry> entries_;
  /// The priority queue: the newest entry for each estimated length, modulo their number.
  std::vector<int> buckets_;
  /// The links of the last query's start and goal.
  std::vector<Link> entrances_;
  std::vector<Link> exits_;
  /// For each corner, whether it is among those exits.
  std::vector<bool> is_exit_;
};

}  // namespace ringwalk::search
