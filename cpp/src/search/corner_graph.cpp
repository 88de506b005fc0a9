#include "search/corner_graph.h"

#include <bit>
#include <limits>
#include <utility>

#include "search/direct_path.h"
#include "search/methods.h"

namespace ringwalk::search {
namespace {

constexpr int kLandmarks = 8;

/// With more corners, as in noise and narrow mazes, the graph is slower than the grid itself.
constexpr std::size_t kCellsPerCorner = 8;
constexpr std::size_t kSpareCorners = 256;
/// These keep building to a few seconds.
constexpr std::size_t kMostCorners = 1 << 19;
constexpr std::size_t kMostLinks = 1 << 23;
/// Along a slanting or ragged wall, each corner may see thousands of others, or scan a whole room.
constexpr std::size_t kLinksPerCorner = 48;
constexpr Work kScanningPerCell = 8;

std::uint16_t saturated(int moves) { return std::min(moves, 0xFFFF); }

}  // namespace

template <typename Bound, typename IsDone>
void CornerGraph::search(std::span<const Link> entrances, Bound least_moves_from, IsDone is_done) {
  Node* const nodes = nodes_.data();
  int* const buckets = buckets_.data();
  const int mask = static_cast<int>(buckets_.size()) - 1;
  for (const Entry& entry : entries_) {
    nodes[entry.corner].moves = kUnreached;
    buckets[entry.bucket] = kNone;
  }
  entries_.clear();
  int waiting = 0;
  int estimate = kUnreached;
  std::span<const Link> links = entrances;
  for (int corner = kNone, moves = 0;;) {
    for (const Link link : links) {
      const int total = moves + link.moves;
      if (total < nodes[link.corner].moves) {
        const int length = total + least_moves_from(link.corner);
        entries_.push_back({link.corner, total, buckets[length & mask], length & mask});
        buckets[length & mask] = static_cast<int>(entries_.size()) - 1;
        nodes[link.corner].moves = total;
        nodes[link.corner].parent = corner;
        estimate = std::min(estimate, length);
        ++waiting;
      }
    }
    // An entry is stale if a shorter way to its corner has been found since.
    do {
      if (waiting-- == 0) {
        return;
      }
      while (buckets[estimate & mask] == kNone) {
        ++estimate;
      }
      const Entry entry = entries_[buckets[estimate & mask]];
      buckets[estimate & mask] = entry.next;
      corner = entry.corner;
      moves = entry.moves;
    } while (moves > nodes[corner].moves);
    if (is_done(corner, estimate)) {
      return;
    }
    links = links_of(corner);
  }
}

CornerGraph::CornerGraph(GridView grid, Rules rules, Corners corners)
    : grid_(grid),
      corners_(std::move(corners)),
      nodes_(corners_.cells().size() + 1),
      // A link raises the estimate by at most twice its moves.
      buckets_(std::bit_ceil(2U * moves_without_walls(rules, grid.rows, grid.cols)), kNone),
      is_exit_(nodes_.size()) {}

std::optional<Corners> CornerGraph::find_corners(GridView grid, Rules rules) {
  return Corners::find(grid, rules,
                       std::min(kSpareCorners + grid.cells.size() / kCellsPerCorner, kMostCorners));
}

std::unique_ptr<CornerGraph> CornerGraph::build(GridView grid, Rules rules, Corners corners) {
  auto graph = std::make_unique<CornerGraph>(grid, rules, std::move(corners));
  if (!graph->link_corners()) {
    return nullptr;
  }
  const int count = static_cast<int>(graph->corners().size());
  std::vector<int> nearest(count, kUnreached);
  for (int corner = 0; corner < count; ++corner) {
    if (graph->nodes_[corner].component == kNone) {
      graph->place_landmarks(corner, nearest);
    }
  }
  return graph;
}

bool CornerGraph::link_corners() {
  const std::span<const Cell> cells = corners();
  const std::size_t most_links = std::min(kLinksPerCorner * cells.size(), kMostLinks);
  const Work most_scanning = kScanningPerCell * std::ssize(grid_.cells);
  Work scanning = 0;
  for (std::size_t corner = 0; corner < cells.size(); ++corner) {
    corners_.add_links(grid_, cells[corner], links_, scanning);
    if (links_.size() > most_links || scanning > most_scanning) {
      return false;
    }
    nodes_[corner + 1].first_link = static_cast<int>(links_.size());
  }
  links_.shrink_to_fit();
  return true;
}

/// Each landmark is the corner that is furthest from the nearest of those before it.
void CornerGraph::place_landmarks(int first, std::vector<int>& nearest) {
  Link origin{first, 0};
  // One search more than there are landmarks: the first only looks for a remote corner.
  for (int lane = -1; lane < kLandmarks; ++lane) {
    search(
        {&origin, 1}, [](int /*corner*/) { return 0; },
        [](int /*corner*/, int /*length*/) { return false; });
    int furthest = 0;
    for (const Entry& entry : entries_) {
      Node& node = nodes_[entry.corner];
      int& least = nearest[entry.corner];
      least = lane <= 0 ? node.moves : std::min(least, node.moves);
      node.component = first;
      node.landmark_distances[std::max(lane, 0)] = saturated(node.moves);
      if (least > furthest) {
        furthest = least;
        origin.corner = entry.corner;
      }
    }
  }
}

Path CornerGraph::find_path(const Query& query, int max_length, Work& work) {
  for (const Link exit : exits_) {
    is_exit_[exit.corner] = false;
  }
  entrances_.clear();
  exits_.clear();
  corners_.add_entrances(grid_, query.start, entrances_, work);
  corners_.add_entrances(grid_, query.goal, exits_, work);
  if (entrances_.empty() || exits_.empty() ||
      nodes_[entrances_[0].corner].component != nodes_[exits_[0].corner].component) {
    return {};
  }
  U16x8 goal_distances = ~U16x8{};
  for (const Link exit : exits_) {
    const Node& node = nodes_[exit.corner];
    const U16x8 moves = U16x8{} + saturated(exit.moves);
    goal_distances =
        lesser(goal_distances, node.landmark_distances + lesser(moves, ~node.landmark_distances));
    is_exit_[exit.corner] = true;
  }
  const std::span<const Cell> cells = corners_.cells();
  const auto least_moves_from = [&](int corner) {
    const U16x8 landmark_distances = nodes_[corner].landmark_distances;
    return std::max(greatest_lane(greater(landmark_distances, goal_distances) -
                                  lesser(landmark_distances, goal_distances)),
                    moves_without_walls(query.rules, cells[corner], query.goal));
  };
  int moves = kUnreached;
  int links_seen = 0;
  search(entrances_, least_moves_from, [&](int corner, int estimate) {
    // At an exit the bound is exact, so the first one popped is on a shortest path.
    if (is_exit_[corner]) {
      moves = std::min(moves, estimate);
    }
    links_seen += static_cast<int>(links_of(corner).size());
    if (estimate >= max_length) {
      return true;
    }
    // With eight moves a path can swerve at no cost, so all equally short ones are looked at.
    return query.rules == Rules::kFour ? estimate == moves : estimate > moves;
  });
  work += links_seen + Work{3} * std::ssize(entries_);
  if (moves >= max_length) {
    return {};
  }
  return join_waypoints(grid_, query.rules, corners_, backtrack_waypoints(query, exits_, moves));
}

/// Like backtrack(), it takes the straightest of the links that lead back along a shortest path.
std::vector<Cell> CornerGraph::backtrack_waypoints(const Query& query, std::span<const Link> exits,
                                                   int moves) const {
  const std::span<const Cell> cells = corners_.cells();
  std::vector<Cell> waypoints;
  // Growing it step by step would be much of a query.
  waypoints.reserve(64);
  waypoints.push_back(query.goal);
  std::span<const Link> links = exits;
  int corner = kNone;
  do {
    int least_slant = std::numeric_limits<int>::max();
    for (const Link link : links) {
      if (nodes_[link.corner].moves + link.moves == moves) {
        const int crossed = moves_without_walls(Rules::kFour, waypoints.back(), cells[link.corner]);
        const int slant = 256 * crossed / std::max(link.moves, 1);
        if (slant < least_slant) {
          least_slant = slant;
          corner = link.corner;
        }
      }
    }
    waypoints.push_back(cells[corner]);
    moves = nodes_[corner].moves;
    links = links_of(corner);
    corner = nodes_[corner].parent;
  } while (corner != kNone);
  waypoints.push_back(query.start);
  std::ranges::reverse(waypoints);
  return waypoints;
}

}  // namespace ringwalk::search
