#include "ringwalk/generate.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "generate/patterns.h"
#include "generate/random.h"
#include "ringwalk/search.h"
#include "support/grids.h"
#include "support/oracle.h"

namespace ringwalk::testing {
namespace {

constexpr std::array kPatterns{Pattern::kRandom, Pattern::kMaze,  Pattern::kLoops,
                               Pattern::kRooms,  Pattern::kCaves, Pattern::kSpiral};

/// FNV-1a.
std::uint32_t hash_of(const Grid& grid) {
  std::uint32_t hash = 2'166'136'261;
  for (const std::uint8_t cell : grid.cells) {
    hash = (hash ^ cell) * 16'777'619;
  }
  return hash;
}

/// Every size up to 13 × 13, so thin, odd and even ones, each with a seed of its own.
void for_each_size(Recipe recipe, const std::function<void(const Generated&)>& check) {
  for (recipe.rows = 1; recipe.rows <= 13; ++recipe.rows) {
    for (recipe.cols = 1; recipe.cols <= 13; ++recipe.cols) {
      ++recipe.seed;
      const Generated made = *generate(recipe);
      INFO(to_picture(made.grid.view()));
      check(made);
    }
  }
}

std::ptrdiff_t open_count(const Grid& grid) { return std::ranges::count(grid.cells, kOpen); }

bool is_connected(const Generated& made) {
  const auto reach = *distances(made.grid.view(), Rules::kFour, made.start);
  return std::ranges::count_if(reach, [](int length) { return length > 0; }) ==
         open_count(made.grid);
}

/// In a connected grid: how many steps could be barred before it fell apart.
std::ptrdiff_t loop_count(const Grid& grid) {
  std::ptrdiff_t steps = 0;
  for (CellIndex index = 0; index < std::ssize(grid.cells); ++index) {
    const Cell from = grid.view().cell_at(index);
    for (const Move move : {Move{1, 0}, Move{0, 1}}) {
      if (!grid.view().is_wall(from) && can_move(grid.view(), Rules::kFour, from, move)) {
        ++steps;
      }
    }
  }
  return steps - (open_count(grid) - 1);
}

Path four_move_path(const Generated& made) {
  return *shortest_path(made.grid.view(), {Rules::kFour, made.start, made.goal});
}

}  // namespace

TEST_CASE("The random are SplitMix64") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

// Links hold recipes, so these never change. tests/fixtures/recipes.json has them for WebAssembly.
TEST_CASE("A recipe always gives the same grid") {
  constexpr std::array<std::uint32_t, kPatterns.size()> kHashes{
      2'067'289'248, 3'497'641'511, 2'293'483'638, 1'843'218'417, 44'650'957, 2'651'964'654};
  for (std::size_t i = 0; i < kPatterns.size(); ++i) {
    CHECK(hash_of(generate({kPatterns[i], 200, 301, 4'000'000'000, 45, true})->grid) == kHashes[i]);
  }
}

TEST_CASE("Every pattern has open ends, and a path on request") {
  for (const Pattern pattern : kPatterns) {
    for_each_size({.pattern = pattern, .density = 100}, [](const Generated& made) {
      REQUIRE_FALSE(made.grid.view().is_wall(made.start));
      REQUIRE_FALSE(made.grid.view().is_wall(made.goal));
    });
    for_each_size({.pattern = pattern, .density = 60, .ensure_path = true},
                  [](const Generated& made) { REQUIRE_FALSE(four_move_path(made).empty()); });
  }
}

TEST_CASE("Random walls come at the density that was asked for") {
  CHECK(open_count(generate({Pattern::kRandom, 100, 100, 1, 0})->grid) == 10'000);
  CHECK(open_count(generate({Pattern::kRandom, 100, 100, 1, 100})->grid) == 2);
  // One standard deviation is 229 cells.
  CHECK(std::abs(open_count(generate({Pattern::kRandom, 500, 500, 1, 30})->grid) - 175'000) < 900);
}

TEST_CASE("A perfect maze is connected and has no loop") {
  for_each_size({.pattern = Pattern::kMaze}, [](const Generated& made) {
    REQUIRE(is_connected(made));
    REQUIRE(loop_count(made.grid) == 0);
  });
}

TEST_CASE("A maze with loops has some") {
  const Generated made = *generate({Pattern::kLoops, 31, 31, 1});
  CHECK(is_connected(made));
  CHECK(loop_count(made.grid) > 10);
}

TEST_CASE("Every room can be reached") {
  for_each_size({.pattern = Pattern::kRooms},
                [](const Generated& made) { REQUIRE(is_connected(made)); });
  CHECK(is_connected(*generate({Pattern::kRooms, 300, 211, 5})));
}

TEST_CASE("A spiral is one corridor from start to goal") {
  for_each_size({.pattern = Pattern::kSpiral}, [](const Generated& made) {
    REQUIRE(std::ssize(four_move_path(made)) == open_count(made.grid));
    REQUIRE(open_count(made.grid) * 2 >= std::ssize(made.grid.cells));
  });
}

TEST_CASE("Digging a path opens the fewest walls") {
  Generated made{picture({".##..",  //
                          ".###.",  //
                          ".###.",  //
                          "...#."}),
                 {0, 0},
                 {0, 4}};
  dig_path(made);
  CHECK(made.grid == picture({".##..",  //
                              ".###.",  //
                              ".###.",  //
                              "....."}));
}

TEST_CASE("A bad recipe is refused") {
  CHECK(generate({Pattern::kMaze, 0, 5}).error().code == "empty-grid");
  CHECK(generate({Pattern::kMaze, 65'536, 65'536}).error().code == "too-large");
  CHECK(generate({Pattern::kRandom, 5, 5, 1, 101}).error().code == "bad-option");
  CHECK(generate({Pattern{6}, 5, 5}).error().code == "bad-option");
}

TEST_CASE("A cell is on a shortest path when its distances from both ends add up to the length") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const Grid grid = random_grid(random, 7, 9, 30);
    const Query query{kAllRules[seed % kAllRules.size()], random_cell(random, grid.view()),
                      random_cell(random, grid.view())};
    const auto from_start = relaxed_distances(grid.view(), query.rules, query.start);
    const auto from_goal = relaxed_distances(grid.view(), query.rules, query.goal);
    const int length = from_start[grid.view().index_of(query.goal)];
    std::vector<std::uint8_t> expected(grid.cells.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      expected[i] = length > 0 && from_start[i] + from_goal[i] == length + 1 ? 1 : 0;
    }
    INFO(to_picture(grid.view()));
    REQUIRE(*cells_on_shortest_paths(grid.view(), query) == expected);
  }
}

}  // namespace ringwalk::testing
