#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "ringwalk/generate.h"
#include "ringwalk/prepared.h"
#include "ringwalk/run.h"
#include "ringwalk/search.h"
#include "search/corner_graph.h"
#include "search/methods.h"
#include "search/tile_search.h"
#include "support/grids.h"
#include "support/oracle.h"
#include "support/recorded.h"

namespace ringwalk::testing {
namespace {

/// Around the edges of vectors, bands and words.
constexpr std::array kSides{1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 193};

void fail_unless(bool holds, const char* method, GridView grid, const Query& query) {
  if (!holds) {
    FAIL(method << ", rules " << static_cast<int>(query.rules) << ", from " << query.start.row
                << "," << query.start.col << " to " << query.goal.row << "," << query.goal.col
                << "\n"
                << to_picture(grid));
  }
}

/// Null if it passes its budget.
std::unique_ptr<search::CornerGraph> graph_of(GridView grid, Rules rules) {
  auto corners = search::CornerGraph::find_corners(grid, rules);
  return corners ? search::CornerGraph::build(grid, rules, std::move(*corners)) : nullptr;
}

/// Holds every way of searching to the textbook's length, and counts which gave an answer.
struct Judge {
  int strips = 0;
  int sweeps = 0;
  int floods = 0;
  int graphs = 0;

  void check(GridView grid, const Query& query, PreparedGrid& prepared,
             search::CornerGraph* graph = nullptr) {
    const std::size_t length = record_run(grid, query)->path.size();
    const auto answered = [&](const char* method, const std::optional<Path>& path) {
      fail_unless(
          !path || (path->size() == length && (path->empty() || is_legal_path(grid, query, *path))),
          method, grid, query);
      return static_cast<int>(path.has_value());
    };
    answered("shortest_path", *shortest_path(grid, query));
    answered("prepared", *prepared.shortest_path(query));
    if (grid.is_wall(query.start) || grid.is_wall(query.goal)) {
      return;
    }
    // shortest_path() stops at the first method that answers, so each is also run alone.
    const Request request = request_for(query);
    search::Work work = 0;
    answered("meet_halfway", search::meet_halfway(grid, request));
    answered("walk_corridors", search::walk_corridors(grid, request));
    answered("search_window", search::search_window(grid, request, query.start));
    floods += answered("tiles", search::TileSearch(grid).find_path(request, query, work));
    if (graph != nullptr && !search::direct_path(grid, query)) {
      graphs += answered("graph", graph->find_path(query, kMaxCells, work));
    }
    if (query.rules == Rules::kFour) {
      strips += answered("sweep_strip", search::sweep_strip(grid, query, work));
      sweeps += answered("sweep_rows", search::sweep_rows(grid, query, work));
    }
  }

  void check_random_ends(GridView grid, std::mt19937& random, int count) {
    auto prepared = *PreparedGrid::from(grid);
    for (const Rules rules : kAllRules) {
      const auto graph = graph_of(grid, rules);
      for (int i = 0; i < count; ++i) {
        check(grid, {rules, random_cell(random, grid), random_cell(random, grid)}, prepared,
              graph.get());
      }
    }
  }
};

int count_turns(const Path& path) {
  int turns = 0;
  for (std::size_t i = 2; i < path.size(); ++i) {
    turns += static_cast<int>(path[i] - path[i - 1] != path[i - 1] - path[i - 2]);
  }
  return turns;
}

/// How many rows the path moves over, up and down together.
int rows_travelled(GridView grid, const Path& path) {
  int rows = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    rows += std::abs(grid.cell_at(path[i]).row - grid.cell_at(path[i - 1]).row);
  }
  return rows;
}

Grid open_grid(int rows, int cols) {
  return {rows, cols, std::vector<std::uint8_t>(static_cast<std::size_t>(rows) * cols)};
}

}  // namespace

TEST_CASE("Every search is right on every grid up to 4 by 4", "[fast]") {
  Judge judge;
  for_each_grid_up_to(4, [&](const Grid& grid) {
    auto prepared = *PreparedGrid::from(grid.view());
    for (const Rules rules : kAllRules) {
      const Query query = corner_to_corner(grid.view(), rules);
      check_against_oracle(grid, query);
      judge.check(grid.view(), query, prepared);
    }
  });
  CHECK(judge.floods > 50'000);
}

TEST_CASE("The fast search agrees on grids whose sides straddle word and tile edges", "[fast]") {
  std::mt19937 random(1091);
  Judge judge;
  for (const int rows : kSides) {
    for (const int cols : kSides) {
      for (const unsigned walls : {random() % 15, 20 + random() % 20, 40 + random() % 20}) {
        judge.check_random_ends(random_grid(random, rows, cols, walls).view(), random, 3);
      }
    }
  }
  CHECK(judge.sweeps > 500);
  CHECK(judge.floods > 2'000);
}

TEST_CASE("It agrees between any two cells of small seeded grids", "[fast]") {
  std::mt19937 random(994);
  Judge judge;
  for (unsigned walls = 4; walls <= 48; walls += 4) {
    const Grid grid = random_grid(random, 7, 8, walls);
    const GridView view = grid.view();
    auto prepared = *PreparedGrid::from(view);
    for (const Rules rules : kAllRules) {
      const auto graph = graph_of(view, rules);
      for (int pair = 0; pair < 56 * 56; ++pair) {
        judge.check(view, {rules, view.cell_at(pair / 56), view.cell_at(pair % 56)}, prepared,
                    graph.get());
      }
    }
  }
  CHECK(judge.sweeps > 10'000);
  CHECK(judge.graphs > 10'000);
}

TEST_CASE("It agrees between far ends, along lines of every slant", "[fast]") {
  std::mt19937 random(64);
  Judge judge;
  for (const int rows : {34, 90, 700}) {
    for (const unsigned walls : {0, 3, 12}) {
      const Grid grid = random_grid(random, rows, 530, walls);
      auto prepared = *PreparedGrid::from(grid.view());
      for (int i = 0; i < 4; ++i) {
        const auto near = [&](int edge) { return std::abs(edge - static_cast<int>(random() % 2)); };
        const Cell start{near(i % 2 * (rows - 1)), near(i / 2 * 529)};
        const Cell goal{rows - 1 - start.row, near(529 - i / 2 * 529)};
        judge.check(grid.view(), {Rules::kFour, start, goal}, prepared);
      }
    }
  }
  CHECK(judge.strips > 15);
}

TEST_CASE("It agrees on mazes, rooms, caves and spirals", "[fast]") {
  std::mt19937 random(542);
  Judge judge;
  for (const Pattern pattern :
       {Pattern::kMaze, Pattern::kLoops, Pattern::kRooms, Pattern::kCaves, Pattern::kSpiral}) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
      const auto side = [&] { return static_cast<int>(30 + random() % 200); };
      const Grid grid = generate({pattern, side(), side(), seed})->grid;
      judge.check_random_ends(grid.view(), random, 8);
    }
  }
  CHECK(judge.floods > 100);
  CHECK(judge.graphs > 50);
}

TEST_CASE("It agrees on a path of more than 65,536 cells, and on the longest sides", "[fast]") {
  std::mt19937 random(7);
  Judge judge;
  const Generated spiral = *generate({Pattern::kSpiral, 381, 381});
  auto prepared = *PreparedGrid::from(spiral.grid.view());
  const Query query{Rules::kFour, spiral.start, spiral.goal};
  judge.check(spiral.grid.view(), query, prepared);
  CHECK(prepared.shortest_path(query)->size() > 65'536);
  judge.check_random_ends(random_grid(random, 4, kMaxSide, 2).view(), random, 1);
  judge.check_random_ends(random_grid(random, kMaxSide, 4, 2).view(), random, 1);
}

TEST_CASE("A path over an empty grid turns at most once", "[fast]") {
  std::mt19937 random(3);
  for (const Rules rules : kAllRules) {
    for (int i = 0; i < 100; ++i) {
      const Grid grid = i % 2 == 0 ? open_grid(70, 90) : open_grid(8, 7);
      const Query query{rules, random_cell(random, grid.view()), random_cell(random, grid.view())};
      CHECK(count_turns(*shortest_path(grid.view(), query)) <= 1);
    }
  }
}

TEST_CASE("A path around a wall keeps to a few lines, and swerves no more than it must", "[fast]") {
  for (const int side : {21, 201}) {
    Grid grid = open_grid(side, side);
    const int middle = side / 2;
    for (int row = middle - 2; row <= middle + 2; ++row) {
      grid.cells[row * side + side / 4] = kWall;
    }
    auto prepared = *PreparedGrid::from(grid.view());
    for (const Rules rules : kAllRules) {
      const Query query{rules, {middle, 0}, {middle, side - 1}};
      for (const Path& path :
           {*shortest_path(grid.view(), query), *prepared.shortest_path(query)}) {
        INFO("side " << side << ", rules " << static_cast<int>(rules));
        CHECK(count_turns(path) <= 4);
        CHECK(rows_travelled(grid.view(), path) == 6);
      }
    }
  }
}

TEST_CASE("A path does not swerve to touch a wall that is not in its way", "[fast]") {
  const Grid grid = picture({
      "...................",
      "......#.....#......",
      "...................",
      "...................",
      "...................",
      ".#...............#.",
      ".#...............#.",
      ".#################.",
  });
  auto prepared = *PreparedGrid::from(grid.view());
  for (const Rules rules : kAllRules) {
    const Query query{rules, {7, 0}, {7, 18}};
    CHECK(rows_travelled(grid.view(), *shortest_path(grid.view(), query)) == 6);
    CHECK(rows_travelled(grid.view(), *prepared.shortest_path(query)) == 6);
  }
}

TEST_CASE("A prepared grid is a snapshot, and no query changes the next one's path", "[fast]") {
  std::mt19937 random(11);
  Grid grid = generate({Pattern::kCaves, 90, 90, 4, 0, true})->grid;
  const Grid original = grid;
  auto used = *PreparedGrid::from(grid.view());
  std::ranges::fill(grid.cells, kWall);
  int found = 0;
  for (int i = 0; i < 60; ++i) {
    const Query query{kAllRules[i % 3], random_cell(random, grid.view()),
                      random_cell(random, grid.view())};
    const Path path = *used.shortest_path(query);
    CHECK(path == *PreparedGrid::from(original.view())->shortest_path(query));
    found += static_cast<int>(!path.empty());
  }
  CHECK(found > 5);
}

TEST_CASE("A bad cell is named wherever it lies, and a bad end is refused", "[fast]") {
  for (int col = 0; col < 600; ++col) {
    Grid grid = open_grid(1, 600);
    grid.cells[col] = 2 << (col % 7);
    const auto path = shortest_path(grid.view(), corner_to_corner(grid.view()));
    REQUIRE_FALSE(path);
    CHECK(path.error().message.starts_with("The cell [0, " + std::to_string(col) + "] is "));
    CHECK_FALSE(PreparedGrid::from(grid.view()));
  }
  const auto path = PreparedGrid::from(open_grid(2, 2).view())->shortest_path({.goal = {2, 0}});
  REQUIRE_FALSE(path);
  CHECK(path.error().code == "bad-end");
}

TEST_CASE("A room whose corners all see each other gets no graph", "[fast]") {
  constexpr int kSide = 401;
  Grid grid{kSide, kSide, std::vector<std::uint8_t>(std::size_t{kSide} * kSide, kWall)};
  for (int row = 0; row < kSide; ++row) {
    const int margin = std::abs(row - kSide / 2);
    std::fill_n(&grid.cells[row * kSide + margin], kSide - 2 * margin, kOpen);
  }
  CHECK_FALSE(graph_of(grid.view(), Rules::kEight));
  CHECK(graph_of(generate({Pattern::kRooms, 99, 99, 1})->grid.view(), Rules::kFour));
}

}  // namespace ringwalk::testing
