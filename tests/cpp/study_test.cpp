#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "ringwalk/run.h"
#include "ringwalk/walk.h"
#include "support/grids.h"
#include "support/oracle.h"

namespace ringwalk::testing {
namespace {

constexpr int kPlenty = 10'000'000;

Grid five_by_five() { return picture({".....", ".##..", "..###", "#...#", ".#.#."}); }

Grid open_grid(int rows, int cols) {
  return {rows, cols, std::vector<std::uint8_t>(static_cast<std::size_t>(rows) * cols)};
}

Walk walk_corners(const Grid& grid, const WalkOptions& options, Rules rules = Rules::kEight) {
  return *walk_every_path(grid.view(), corner_to_corner(grid.view(), rules), options);
}

Run count_corners(const Grid& grid, Marking marking, int budget = kPlenty) {
  const Plan plan{.marking = marking, .max_entries = budget};
  return *record_run(grid.view(), corner_to_corner(grid.view()), plan, Detail::kCounts);
}

std::vector<Path> paths_of(const Walk& walk) {
  std::vector<Path> paths;
  auto first = walk.paths.begin();
  for (const int length : walk.lengths) {
    paths.emplace_back(first, first + length);
    first += length;
  }
  return paths;
}

/// The paths that a reader of the trace sees reach the goal.
std::vector<Path> replay(const Walk& walk, CellIndex goal) {
  std::vector<Path> paths;
  Path path;
  for (const CellIndex step : walk.trace) {
    if (step == kStepBack) {
      path.pop_back();
    } else {
      path.push_back(step);
    }
    if (step == goal) {
      paths.push_back(path);
    }
  }
  return paths;
}

/// Every path, by growing all of them a cell at a time under the oracle's idea of a step.
std::set<Path> grow_every_path(GridView grid, const Query& query) {
  std::set<Path> found;
  std::vector<Path> growing{{grid.index_of(query.start)}};
  while (!growing.empty()) {
    const Path path = std::move(growing.back());
    growing.pop_back();
    if (!is_legal_path(grid, {query.rules, query.start, grid.cell_at(path.back())}, path)) {
      continue;
    }
    if (path.back() == grid.index_of(query.goal)) {
      found.insert(path);
      continue;
    }
    for (CellIndex cell = 0; cell < std::ssize(grid.cells); ++cell) {
      if (std::ranges::find(path, cell) == path.end()) {
        growing.emplace_back(path).push_back(cell);
      }
    }
  }
  return found;
}

void check_walks(GridView grid, const Query& query) {
  INFO(to_picture(grid));
  const auto expected = grow_every_path(grid, query);
  const Walk walk = *walk_every_path(grid, query, {kPlenty, kPlenty});
  const auto paths = paths_of(walk);
  REQUIRE(std::set(paths.begin(), paths.end()) == expected);
  REQUIRE(walk.found == std::ssize(expected));
  REQUIRE(replay(walk, grid.index_of(query.goal)) == paths);
  REQUIRE((paths.empty() ? -1 : std::ranges::min(walk.lengths)) == record_run(grid, query)->length);
}

void check_work(GridView grid, const Query& query) {
  INFO(to_picture(grid));
  const Run run = *record_run(grid, query);
  const Run work = *record_run(grid, query, {}, Detail::kCounts);
  REQUIRE(work.states == run.states);
  REQUIRE(work.pops == run.pops);
  REQUIRE(work.expansions == run.pops - (run.path.empty() ? 0 : 1));
  REQUIRE(work.largest_queue == run.largest_queue);
  for (const Marking marking : {Marking::kOnPush, Marking::kOnPop, Marking::kOnFirstPop}) {
    REQUIRE(record_run(grid, query, {.marking = marking}, Detail::kCounts)->length == run.length);
  }
}

}  // namespace

TEST_CASE("The walk finds every path once, and so a shortest one") {
  std::mt19937 random(48);
  for (int round = 0; round < 60; ++round) {
    const Grid grid = random_grid(random, 1 + round % 3, 1 + round % 4, 25);
    const Cell start = random_cell(random, grid.view());
    const Cell goal = random_cell(random, grid.view());
    for (const Rules rules : kAllRules) {
      check_walks(grid.view(), {rules, start, goal});
    }
  }
}

TEST_CASE("The 5 by 5 has 48 paths: the first has 9 cells, and the shortest 6") {
  const Walk walk = walk_corners(five_by_five(), {kPlenty, kPlenty});
  CHECK(walk.found == 48);
  CHECK(walk.lengths.front() == 9);
  CHECK(std::ranges::min(walk.lengths) == 6);
  CHECK(std::ssize(walk.trace) == 2 * std::int64_t{walk.visits});
}

TEST_CASE("Empty grids of side 2, 3 and 4 have 5, 235 and 96,371 paths") {
  CHECK(walk_corners(open_grid(2, 2), {kPlenty}).found == 5);
  CHECK(walk_corners(open_grid(3, 3), {kPlenty}).found == 235);
  CHECK(walk_corners(open_grid(4, 4), {kPlenty}).found == 96'371);
}

TEST_CASE("A walk keeps to its budget and its record") {
  const int needed = walk_corners(five_by_five(), {kPlenty}).visits;
  CHECK(walk_corners(five_by_five(), {needed}).complete);
  CHECK_FALSE(walk_corners(five_by_five(), {needed - 1}).complete);
  CHECK(walk_corners(open_grid(9, 9), {1000}).visits == 1000);
  CHECK(walk_corners(open_grid(2, 2), {-1}).visits == 0);

  const Walk walk = walk_corners(open_grid(2, 2), {kPlenty, 4});
  CHECK(walk.trace == std::vector{0, 1, 2, 3, kStepBack, kStepBack});
  CHECK(walk.lengths == std::vector{4});
  CHECK(walk.found == 5);
}

TEST_CASE("A walk can be as deep as the grid is long") {
  CHECK(walk_corners(open_grid(1, kMaxSide), {kPlenty, kPlenty}).lengths == std::vector{kMaxSide});
}

TEST_CASE("Counted work is that of the recorded run, and late marking keeps the length") {
  std::mt19937 random(6);
  for (int round = 0; round < 150; ++round) {
    const Grid grid = random_grid(random, 1 + round % 7, 1 + round % 5, round % 4 * 15);
    const Cell start = random_cell(random, grid.view());
    const Cell goal = random_cell(random, grid.view());
    for (const Rules rules : kAllRules) {
      check_work(grid.view(), {rules, start, goal});
    }
  }
}

TEST_CASE("Marking on pop queues cells again") {
  SECTION("On an empty 2 by 2, (0, 1) queues two cells again and (1, 0) one") {
    CHECK(count_corners(open_grid(2, 2), Marking::kOnPush).states == std::vector{0, 1, 2, 3});
    CHECK(count_corners(open_grid(2, 2), Marking::kOnPop).states ==
          std::vector{0, 1, 2, 3, 2, 3, 3});
  }
  SECTION("Dropping repeats leaves one entry for each pair of neighbours, and the start's") {
    const int pairs = 2 * 30 * 29 + 2 * 29 * 29;
    CHECK(count_corners(open_grid(30, 30), Marking::kOnFirstPop).states.size() == pairs + 1);
  }
  SECTION("Without that, the repeats multiply until the budget runs out") {
    const Run work = count_corners(open_grid(30, 30), Marking::kOnPop, 20'000);
    CHECK_FALSE(work.complete);
    CHECK(work.states.size() == 20'000);
    CHECK(work.length == -1);
  }
}

TEST_CASE("The walk and the count refuse bad input") {
  const Grid grid = open_grid(2, 2);
  const Query outside{Rules::kEight, {0, 0}, {2, 2}};
  CHECK(walk_every_path(grid.view(), outside, {}).error().code == "bad-end");
  CHECK(record_run(grid.view(), outside, {}, Detail::kCounts).error().code == "bad-end");
}

}  // namespace ringwalk::testing
