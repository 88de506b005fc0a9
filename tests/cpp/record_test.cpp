#include <catch2/catch_test_macros.hpp>

#include "ringwalk/run.h"
#include "support/grids.h"
#include "support/recorded.h"

namespace ringwalk::testing {
namespace {

Run run_corners(const Grid& grid, Rules rules) {
  return *record_run(grid.view(), corner_to_corner(grid.view(), rules));
}

}  // namespace

TEST_CASE("The recorded searches and the distances are right on seeded grids with any ends") {
  std::mt19937 random(1091);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_grid(random, 1 + round % 37, 1 + round % 29, round % 5 * 10);
    const Cell start = random_cell(random, grid.view());
    const Cell goal = random_cell(random, grid.view());
    for (const Rules rules : kAllRules) {
      check_against_oracle(grid, {rules, start, goal});
    }
  }
}

TEST_CASE("A run records the queue in the textbook's order") {
  SECTION("Eight moves come in row-major order") {
    const Run run = run_corners(picture({"...", "##.", "##."}), Rules::kEight);
    CHECK(run.states == std::vector{0, 1, 2, 5, 8});
    CHECK(run.parents == std::vector{kNoEntry, 0, 1, 1, 3});
    CHECK(run.ring_starts == std::vector{0, 1, 2, 4});
    CHECK(run.path == Path{0, 1, 5, 8});
    CHECK(run.pops == 5);
    CHECK(run.largest_queue == 2);
  }
  SECTION("Four moves come down, up, right, left") {
    const Grid grid = picture({"...", "...", "..."});
    const Run run = *record_run(grid.view(), {Rules::kFour, {1, 1}, {2, 1}});
    CHECK(run.states == std::vector{4, 7, 1, 5, 3});
    CHECK(run.pops == 2);
  }
}

TEST_CASE("A wall on the goal is seen at once with eight moves, and never with four") {
  const Grid grid = picture({"..", ".#"});
  CHECK(run_corners(grid, Rules::kEight).stop_reason == StopReason::kGoalBlocked);
  CHECK(run_corners(grid, Rules::kEight).pops == 0);
  CHECK(run_corners(grid, Rules::kFour).stop_reason == StopReason::kQueueEmpty);
  CHECK(run_corners(grid, Rules::kFour).pops == 3);
}

TEST_CASE("Bad input is refused with its cause and place") {
  const auto refusal = [](const Grid& grid, const Query& query = {}) {
    const auto run = record_run(grid.view(), query);
    REQUIRE_FALSE(run);
    return run.error();
  };
  CHECK(refusal({0, 3, {}}).code == "empty-grid");
  CHECK(refusal({2, 2, {0, 0, 0}}).code == "size-mismatch");
  CHECK(refusal({kMaxSide + 1, 1, {}}).code == "too-large");
  CHECK(refusal({kMaxSide, kMaxSide, {}}).code == "too-large");
  CHECK(refusal({2, 2, {0, 0, 7, 0}}).message.starts_with("The cell [1, 0] is 7."));
  CHECK(refusal(picture({".."}), {Rules::kFour, {0, 0}, {0, 2}})
            .message.starts_with("The goal [0, 2] is outside the 1 × 2 grid"));
}

}  // namespace ringwalk::testing
