#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>
#include <string>

#include "ringwalk/mistakes.h"
#include "ringwalk/trials.h"
#include "support/grids.h"
#include "support/oracle.h"

namespace ringwalk::testing {
namespace {

MoveList textbook_moves(Rules rules) { return rules == Rules::kFour ? 0x4527 : 0x87654321; }

int answer(const Grid& grid, std::initializer_list<Deviation> list, Rules rules = Rules::kEight) {
  Deviations deviations = 0;
  for (const Deviation deviation : list) {
    deviations |= bit_of(deviation);
  }
  const Query query = corner_to_corner(grid.view(), rules);
  return record_variation(grid.view(), query, deviations, textbook_moves(rules))->answer;
}

MoveList without(MoveList moves, MoveList move) {
  MoveList rest = 0;
  for (; moves != 0; moves /= 16) {
    rest = moves % 16 == move ? rest : rest * 16 + moves % 16;
  }
  return rest;
}

int answer_without(const Grid& grid, Rules rules, MoveList move) {
  const MoveList moves = without(textbook_moves(rules), move);
  return record_variation(grid.view(), corner_to_corner(grid.view(), rules), 0, moves)->answer;
}

const Trials& trials_of(Rules rules) {
  static const std::array all{make_trials(Rules::kEight), make_trials(Rules::kFour)};
  return all[rules == Rules::kEight ? 0 : 1];
}

}  // namespace

TEST_CASE("A variation with no deviations is the textbook search, pop for pop", "[checker]") {
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    const Grid grid = random_grid(random, 1 + round % 7, 1 + round % 9, 25);
    const Query query{kAllRules[round / 9 % 3], random_cell(random, grid.view()),
                      random_cell(random, grid.view())};
    const Run run = *record_run(grid.view(), query);
    const auto found = *record_variation(grid.view(), query, 0, textbook_moves(query.rules));
    CAPTURE(to_picture(grid.view()));
    REQUIRE(found.run.states == run.states);
    REQUIRE(std::ssize(found.run.pop_order) == run.pops);
    REQUIRE(found.answer == run.length);
  }
}

TEST_CASE("Each deviation gives the answer that such code gives", "[checker]") {
  using enum Deviation;
  const Grid open = picture({"..", ".."});
  CHECK(answer(open, {kCountsMoves}) == 1);
  CHECK(answer(open, {kCountsOneMore}) == 3);
  CHECK(answer(picture({"#.", ".."}), {kIgnoresBlockedStart}) == 2);
  CHECK(answer(picture({"#.", ".#"}), {kIgnoresBlockedStart}) == -1);
  CHECK(answer(picture({"..", ".#"}), {kEntersBlockedGoal}) == 2);
  CHECK(answer(picture({"."}), {kTestsNeighbours}) == -1);
  CHECK(answer(picture({".#", ".."}), {kKeepsOffCorners}) == 3);
  CHECK(answer(picture({".#", ".."}), {kNeverSqueezes}) == 2);
  CHECK(answer(picture({".#", "#."}), {kNeverSqueezes}) == -1);
  CHECK(answer(picture({"....", ".#..", ".#..", "...."}), {kStack}) == 6);
  CHECK(answer(open, {kWraps}) == 2);
  CHECK(answer(open, {kWraps, kSharesMarks}) == -1);
  CHECK(answer(picture({".#.", "###", ".#."}), {kWraps, kSharesMarks, kWrapsOntoGoal}) == 2);
  CHECK(answer(picture({"...", "..."}), {kSwapsSides}, Rules::kFour) == -1);
  CHECK(answer(picture({"...", "..."}), {kAssumesSquare}, Rules::kFour) == 3);
  const Grid trap = picture({".....", ".#...", "...#.", ".....", "....."});
  CHECK(answer(trap, {}) == 6);
  CHECK(answer(trap, {kManhattan, kRelaxes, kTiesToNearest, kTiesByCell}) == 7);
}

TEST_CASE("Marking on pop, and a Manhattan bound with four moves, change no answer", "[checker]") {
  using enum Deviation;
  std::mt19937 random(8);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_grid(random, 2 + round % 8, 2 + round % 7, 20);
    CAPTURE(to_picture(grid.view()));
    REQUIRE(answer(grid, {kMarksOnPop}) == answer(grid, {}));
    REQUIRE(answer(grid, {kManhattan, kRelaxes}, Rules::kFour) == answer(grid, {}, Rules::kFour));
  }
}

TEST_CASE("Any deviations with any moves stay in bounds, alone or in bulk", "[checker]") {
  std::mt19937 random(9);
  for (int round = 0; round < 3000; ++round) {
    const Grid grid = random_grid(random, 1 + round % 4, 1 + round % 5, 20);
    const Query query{kAllRules[round % 3], random_cell(random, grid.view()),
                      random_cell(random, grid.view())};
    const auto deviations = static_cast<Deviations>(random());
    const std::array moves{textbook_moves(query.rules), static_cast<MoveList>(random())};
    const Answers bulk = *answer_variations(grid.view(), query, deviations, moves);
    const VariationRun alone = *record_variation(grid.view(), query, deviations, moves[1]);
    REQUIRE(bulk.answers[1] == alone.answer);
    REQUIRE((bulk.strayed[1] == 1) == alone.strayed);
  }
}

TEST_CASE("The trials", "[checker]") {
  const Rules rules = GENERATE(Rules::kEight, Rules::kFour);
  const Trials& trials = trials_of(rules);
  const std::vector<Trial>& list = trials.list;

  SECTION("grow from one cell to the largest size") {
    CHECK(std::ranges::is_sorted(list, {}, [](const Trial& t) { return t.grid.cells.size(); }));
    CHECK(list.back().grid.rows == kLargestTrialSide);
    CHECK(std::ranges::all_of(list, [](const Trial& t) { return t.grid.rows == t.grid.cols; }) ==
          (rules == Rules::kEight));
  }

  SECTION("hold every grid up to 3 x 3, and up to the size that they claim") {
    std::set<std::string> small;
    for (const Trial& trial : list) {
      if (std::cmp_less_equal(trial.grid.cells.size(), trials.complete_up_to) ||
          (trial.grid.rows == 3 && trial.grid.cols == 3)) {
        small.insert(to_picture(trial.grid.view()));
      }
    }
    // Two to the number of cells, summed over the shapes.
    CHECK(small.size() == (rules == Rules::kEight ? 530 : 2186));
  }

  SECTION("have the answers of an independent solver") {
    for (const Trial& trial : list) {
      if (trial.grid.cells.size() <= 256) {
        REQUIRE(trial.length == relaxed_distances(trial.grid.view(), rules, {0, 0}).back());
      }
    }
  }

  SECTION("need each direction on a small grid") {
    for (MoveList moves = textbook_moves(rules); moves != 0; moves /= 16) {
      CAPTURE(moves % 16);
      CHECK(std::ranges::any_of(list, [&](const Trial& trial) {
        return trial.grid.rows <= 6 && trial.grid.cols <= 6 &&
               answer_without(trial.grid, rules, moves % 16) != trial.length;
      }));
    }
  }

  SECTION("have a path many times the side that must go up and left") {
    const Trial& longest = *std::ranges::max_element(list, {}, &Trial::length);
    CHECK(longest.length > 40 * kLargestTrialSide);
    CHECK(answer_without(longest.grid, rules, 2) == -1);
    CHECK(answer_without(longest.grid, rules, 4) == -1);
  }
}

}  // namespace ringwalk::testing
