#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <utility>

#include "ringwalk/generate.h"
#include "ringwalk/prepared.h"
#include "ringwalk/search.h"
#include "search/methods.h"
#include "search/tile_search.h"
#include "support/grids.h"
#include "support/oracle.h"

namespace ringwalk::testing {
namespace {

using Lengths = std::vector<std::int32_t>;

/// The oracle's lengths from each end, and the least of them.
Lengths lengths_from(GridView grid, const Request& request, std::span<const Cell> ends) {
  Lengths least(grid.cells.size(), -1);
  for (const Cell end : ends) {
    const Lengths lengths = relaxed_distances(grid, request.rules, end);
    for (std::size_t i = 0; i < least.size(); ++i) {
      if (lengths[i] > 0 && lengths[i] <= request.max_length &&
          (least[i] < 0 || lengths[i] < least[i])) {
        least[i] = lengths[i];
      }
    }
  }
  return least;
}

int nearness_of(const Request& request, Cell cell) {
  int least = kMaxCells;
  for (const Cell goal : request.goals) {
    const int rows = std::abs(goal.row - cell.row);
    const int cols = std::abs(goal.col - cell.col);
    least = std::min(least, request.rules == Rules::kFour ? rows + cols : std::max(rows, cols));
  }
  return least;
}

/// Holds a request's path and fields to the oracle, and each method alone too.
class RequestJudge {
 public:
  RequestJudge(GridView grid, const Request& request)
      : grid_(grid), request_(request), lengths_(lengths_from(grid, request, request.starts)) {
    for (int i = 0; i < std::ssize(lengths_) && !request.goals.empty(); ++i) {
      const int nearness = nearness_of(request, grid.cell_at(i));
      if (lengths_[i] > 0 && (request.closest || nearness == 0) &&
          std::pair(nearness, lengths_[i]) < best_) {
        best_ = {nearness, lengths_[i]};
      }
    }
  }

  void check_all(PreparedGrid& prepared) const {
    for (const Route& route : {*find_route(grid_, request_), *prepared.find_route(request_)}) {
      require(is_best(route.path) && route.reached == (best_.first == 0), "the route");
    }
    require(*field_of(grid_, FieldKind::kDistances, request_) == lengths_, "the distances");
    check_flow();
    if (!request_.closest) {
      check_methods();
    }
  }

 private:
  void require(bool holds, const char* what) const {
    if (!holds) {
      FAIL(what << ", rules " << static_cast<int>(request_.rules) << ", max_length "
                << request_.max_length << "\n"
                << to_picture(grid_));
    }
  }

  [[nodiscard]] bool is_best(const Path& path) const {
    if (path.empty() || std::ssize(path) != best_.second) {
      return path.empty() && best_.second == 0;
    }
    const Query ends{request_.rules, grid_.cell_at(path.front()), grid_.cell_at(path.back())};
    return lengths_[path.front()] == 1 && nearness_of(request_, ends.goal) == best_.first &&
           is_legal_path(grid_, ends, path);
  }

  void check_flow() const {
    const Lengths to_goal = lengths_from(grid_, request_, request_.goals);
    const auto flow = *field_of(grid_, FieldKind::kFlow, request_);
    for (CellIndex cell = 0; cell < std::ssize(flow); ++cell) {
      const CellIndex next = flow[cell];
      if (to_goal[cell] <= 1) {
        require(next == (to_goal[cell] == 1 ? cell : -1), "the flow's ends");
      } else {
        const Query step{request_.rules, grid_.cell_at(cell), grid_.cell_at(next)};
        require(to_goal.at(next) == to_goal[cell] - 1 && is_legal_path(grid_, step, {cell, next}),
                "a step of the flow");
      }
    }
  }

  void check_methods() const {
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    Request open = request_;
    open.starts = search::open_ends(grid_, open.starts, starts);
    open.goals = search::open_ends(grid_, open.goals, goals);
    if (open.starts.empty() || open.goals.empty()) {
      return;
    }
    const auto check = [&](const char* method, const std::optional<Path>& path) {
      require(!path || is_best(std::ssize(*path) > open.max_length ? Path{} : *path), method);
    };
    search::Work work = 0;
    search::TileSearch tiles(grid_);
    check("tiles", tiles.find_path(open, std::nullopt, work));
    check("tiles with a scout",
          tiles.find_path(open, Query{open.rules, open.starts[0], open.goals[0]}, work));
    check("search_window", search::search_window(grid_, open, open.starts[0]));
    check("walk_corridors", search::walk_corridors(grid_, open));
    check("meet_halfway", search::meet_halfway(grid_, open));
  }

  GridView grid_;
  Request request_;
  Lengths lengths_;
  /// The nearness of the path's end, and its length.
  std::pair<int, int> best_{kMaxCells, 0};
};

void check_random_requests(GridView grid, std::mt19937& random, int count) {
  auto prepared = *PreparedGrid::from(grid);
  const auto some_cells = [&] {
    constexpr std::array kCounts{0, 1, 1, 1, 1, 1, 2, 2, 3, 10};
    std::vector<Cell> cells(kCounts[random() % kCounts.size()]);
    std::ranges::generate(cells, [&] { return random_cell(random, grid); });
    return cells;
  };
  for (int i = 0; i < count; ++i) {
    const std::vector<Cell> starts = some_cells();
    const std::vector<Cell> goals = some_cells();
    const int limit = static_cast<int>(random() % (grid.rows + grid.cols + 1));
    const Request request{kAllRules[i % 3], starts, goals, random() % 2 == 0 ? limit : kMaxCells,
                          random() % 3 == 0};
    RequestJudge(grid, request).check_all(prepared);
  }
}

}  // namespace

TEST_CASE("Requests are right on every grid up to 3 by 3", "[fast]") {
  std::mt19937 random(15);
  for_each_grid_up_to(3, [&](const Grid& grid) { check_random_requests(grid.view(), random, 6); });
}

TEST_CASE("Requests are right on grids that straddle the window and the tiles", "[fast]") {
  std::mt19937 random(16);
  for (const int rows : {2, 8, 15, 17, 32, 33, 49}) {
    for (const int cols : {3, 8, 9, 17, 31, 33, 57}) {
      check_random_requests(random_grid(random, rows, cols, random() % 50).view(), random, 6);
    }
  }
}

TEST_CASE("Requests are right in mazes, rooms, caves and spirals", "[fast]") {
  std::mt19937 random(17);
  for (const Pattern pattern :
       {Pattern::kMaze, Pattern::kLoops, Pattern::kRooms, Pattern::kCaves, Pattern::kSpiral}) {
    check_random_requests(generate({pattern, 35, 41, 1})->grid.view(), random, 12);
  }
}

TEST_CASE("Distances are right where a tile is reached again much later", "[fast]") {
  // Wide lanes that wind, with thin walls that run through the tiles.
  Grid grid{60, 200, std::vector<std::uint8_t>(12'000)};
  for (int row = 19, turn = 0; row < 59; row += 20, ++turn) {
    std::fill_n(&grid.cells[row * 200 + (turn % 2 == 0 ? 0 : 20)], 180, kWall);
  }
  for (const Rules rules : kAllRules) {
    CHECK(*distances(grid.view(), rules, {0, 0}) == relaxed_distances(grid.view(), rules, {0, 0}));
  }
}

TEST_CASE("Only a grid whose corridors are one cell wide is walked", "[fast]") {
  Generated maze = *generate({Pattern::kMaze, 41, 41, 1});
  const Query query{Rules::kEight, maze.start, maze.goal};
  CHECK(search::walk_corridors(maze.grid.view(), request_for(query)));
  // The block lies across the corner of four tiles.
  for (const Cell cell : {Cell{15, 7}, Cell{15, 8}, Cell{16, 7}, Cell{16, 8}}) {
    maze.grid.cells[maze.grid.view().index_of(cell)] = kOpen;
  }
  CHECK_FALSE(search::walk_corridors(maze.grid.view(), request_for(query)));
}

TEST_CASE("A corridor with hardly any bends is not walked", "[fast]") {
  const Generated spiral = *generate({Pattern::kSpiral, 33, 2049});
  const Query query{Rules::kFour, spiral.start, spiral.goal};
  CHECK_FALSE(search::walk_corridors(spiral.grid.view(), request_for(query)));
}

}  // namespace ringwalk::testing
