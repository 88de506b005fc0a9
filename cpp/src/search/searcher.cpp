#include "search/searcher.h"

#include <utility>

#include "ringwalk/tiny.h"
#include "search/closest.h"
#include "search/corner_graph.h"
#include "search/tile_search.h"

namespace ringwalk::search {
namespace {

/// With more pairs of ends, finding the nearest would cost more than knowing it saves.
constexpr std::uint64_t kMostPairs = 4096;
/// Ends that are further apart leave a window little room for a detour.
constexpr int kMostMovesForWindow = 26;
/// On a grid with a shorter side, most bits of a word or tile would be border.
constexpr int kLeastSideForBits = 32;
/// A path this short is found on the grid in microseconds, so it is no reason to build a graph.
constexpr int kShortLength = 96;
constexpr int kTrialQueries = 12;
/// A graph of no more corners is built in milliseconds.
constexpr std::size_t kFewCorners = 1024;
/// Walls that add less than one move in this many count as scattered.
constexpr int kMovesPerDetour = 40;

bool has_one_pair(const Request& request) {
  return request.starts.size() == 1 && request.goals.size() == 1;
}

std::optional<Query> nearest_pair(const Request& request) {
  if (std::uint64_t{request.starts.size()} * request.goals.size() > kMostPairs) {
    return std::nullopt;
  }
  Query nearest{request.rules, {}, {}};
  int least = kMaxCells;
  for (const Cell start : request.starts) {
    for (const Cell goal : request.goals) {
      if (const int moves = moves_without_walls(request.rules, start, goal); moves < least) {
        least = moves;
        nearest = {request.rules, start, goal};
      }
    }
  }
  return nearest;
}

/// Queries between corners that no direct path joins. They are the same for the same grid.
std::vector<Query> trial_queries(GridView grid, Rules rules, std::span<const Cell> corners) {
  std::uint32_t fraction = 0;
  const auto random_corner = [&] {
    fraction = fraction * 1'664'525 + 1'013'904'223;
    return corners[std::uint64_t{fraction} * corners.size() >> 32];
  };
  std::vector<Query> queries;
  for (int i = 0; i < kTrialQueries && !corners.empty(); ++i) {
    const Query query{rules, random_corner(), random_corner()};
    if (!direct_path(grid, query)) {
      queries.push_back(query);
    }
  }
  return queries;
}

Path search_tiny(GridView grid, const Query& query) {
  TinyGrid tiny{.rows = grid.rows, .cols = grid.cols};
  for (int row = 0; row < grid.rows; ++row) {
    tiny.open[row] = sixteen_open_cells(grid.cells, row * grid.cols) & ((1 << grid.cols) - 1);
  }
  TinyPath cells;
  return {cells.begin(), cells.begin() + tiny_shortest_path(tiny, query, cells)};
}

}  // namespace

Searcher::Searcher(GridView grid, Use use) : grid_(grid), use_(use) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Route Searcher::find_route(const Request& request) {
  Path path = find_path(request);
  const bool reached = !path.empty();
  return {reached || !request.closest ? std::move(path) : find_closest(request), reached};
}

Path Searcher::find_path(Request request) {
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  request.starts = open_ends(grid_, request.starts, starts);
  request.goals = open_ends(grid_, request.goals, goals);
  if (request.starts.empty() || request.goals.empty()) {
    return {};
  }
  const std::optional<Query> nearest = nearest_pair(request);
  if (nearest && moves_without_walls(*nearest) >= request.max_length) {
    return {};
  }
  std::optional<Path> path = nearest ? search_nearby(request, *nearest) : std::nullopt;
  if (!path && nearest && use_ == Use::kManyQueries && has_one_pair(request)) {
    path = search_graph(request, *nearest);
  }
  if (!path) {
    path = search_grid(request, nearest);
  }
  return std::ssize(*path) <= request.max_length ? std::move(*path) : Path{};
}

Path Searcher::find_closest(const Request& request) {
  Request substitute = request;
  // A goal is often a wall with an open cell beside it, and then no wider search is needed.
  const std::vector<Cell> beside = cells_beside_walled_goals(grid_, request);
  substitute.goals = beside;
  if (Path path = find_path(substitute); !path.empty()) {
    return path;
  }
  const std::optional<Cell> closest = closest_reachable_cell(grid_, request);
  if (!closest) {
    return {};
  }
  substitute.goals = {&*closest, 1};
  return find_path(substitute);
}

std::optional<Path> Searcher::search_nearby(const Request& request, const Query& nearest) const {
  const int side = std::max(grid_.rows, grid_.cols);
  if (side <= kTinySide && has_one_pair(request)) {
    return search_tiny(grid_, nearest);
  }
  // On a small grid, looking for a direct path costs more than it saves.
  std::optional<Path> path = side > kTinySide ? direct_path(grid_, nearest) : std::nullopt;
  if (path || (side > kWindowSide && moves_without_walls(nearest) > kMostMovesForWindow)) {
    return path;
  }
  const auto [rules, start, goal] = nearest;
  return search_window(grid_, request, {(start.row + goal.row) / 2, (start.col + goal.col) / 2});
}

std::optional<Path> Searcher::search_graph(const Request& request, const Query& only_pair) {
  if (request.max_length <= kShortLength) {
    return std::nullopt;
  }
  if (moves_without_walls(only_pair) <= kMostMovesForWindow) {
    Request short_request = request;
    short_request.max_length = kShortLength;
    std::optional<Path> path = search_bits(short_request, only_pair);
    if (path && !path->empty()) {
      return path;
    }
  }
  CornerGraph* const graph = graph_for(request.rules);
  if (graph == nullptr) {
    return std::nullopt;
  }
  return graph->find_path(only_pair, request.max_length, work_);
}

std::optional<Path> Searcher::search_bits(const Request& request,
                                          const std::optional<Query>& nearest) {
  if (std::min(grid_.rows, grid_.cols) < kLeastSideForBits) {
    return std::nullopt;
  }
  if (nearest && request.rules == Rules::kFour && has_one_pair(request)) {
    for (const auto sweep : {sweep_strip, sweep_rows}) {
      if (std::optional<Path> path = sweep(grid_, *nearest, work_)) {
        return path;
      }
    }
  }
  // If memory runs out midway, the half-used tiles are dropped with this pointer.
  auto tiles = tiles_ ? std::move(tiles_) : std::make_unique<TileSearch>(grid_);
  std::optional<Path> path = tiles->find_path(request, nearest, work_);
  if (path && use_ == Use::kManyQueries) {
    tiles_ = std::move(tiles);
  }
  return path;
}

Path Searcher::search_grid(const Request& request, const std::optional<Query>& nearest) {
  std::optional<Path> path = search_bits(request, nearest);
  if (path) {
    return std::move(*path);
  }
  path = walk_corridors(grid_, request);
  if (!path) {
    path = meet_halfway(grid_, request);
  }
  // Both copy the grid, and then visit some cells for each cell of the path.
  work_ += std::ssize(grid_.cells) / 16 + 4 * std::ssize(*path);
  return std::move(*path);
}

CornerGraph* Searcher::graph_for(Rules rules) {
  auto& slot = graphs_[static_cast<std::size_t>(rules)];
  if (slot) {
    return slot->get();
  }
  std::unique_ptr<CornerGraph> graph;
  if (std::optional<Corners> corners = CornerGraph::find_corners(grid_, rules)) {
    const std::vector<Query> trial = trial_queries(grid_, rules, corners->cells());
    if (corners->cells().size() <= kFewCorners || has_detours(trial)) {
      graph = CornerGraph::build(grid_, rules, std::move(*corners));
    }
    if (graph && !is_faster(*graph, trial)) {
      graph.reset();
    }
  }
  return slot.emplace(std::move(graph)).get();
}

/// Scattered walls hardly lengthen a path. Among them a graph is slow to build and slow to search.
bool Searcher::has_detours(std::span<const Query> trial) const {
  int allowance = 0;
  for (const Query& query : trial) {
    allowance += moves_without_walls(query);
  }
  allowance /= kMovesPerDetour;
  Searcher plain(grid_, Use::kOneQuery);
  for (const Query& query : trial) {
    Request request = request_for(query);
    request.max_length = moves_without_walls(query) + 1 + allowance;
    const int length = static_cast<int>(plain.search_grid(request, query).size());
    if (length == 0 || length > request.max_length) {
      return true;
    }
    allowance = request.max_length - length;
  }
  return false;
}

bool Searcher::is_faster(CornerGraph& graph, std::span<const Query> trial) const {
  Work on_graph = 0;
  std::vector<Query> solvable;
  for (const Query& query : trial) {
    if (!graph.find_path(query, kMaxCells, on_graph).empty()) {
      solvable.push_back(query);
    }
  }
  Searcher plain(grid_, Use::kOneQuery);
  for (const Query& query : solvable) {
    if (plain.work_ < on_graph) {
      plain.search_grid(request_for(query), query);
    }
  }
  return solvable.empty() || plain.work_ >= on_graph;
}

}  // namespace ringwalk::search
