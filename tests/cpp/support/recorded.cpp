#include "support/recorded.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "ringwalk/run.h"
#include "ringwalk/search.h"
#include "support/grids.h"
#include "support/oracle.h"

namespace ringwalk::testing {
namespace {

bool entries_are_right(const Run& run, const std::vector<std::int32_t>& expected) {
  for (Entry entry = 0; entry < std::ssize(run.states); ++entry) {
    const auto ring = std::ranges::upper_bound(run.ring_starts, entry) - run.ring_starts.begin();
    const CellIndex cell = run.states[entry];
    const auto parent_ring = entry == 0 ? 0 : expected[run.states[run.parents[entry]]];
    if (expected[cell] != ring || parent_ring != ring - 1) {
      return false;
    }
  }
  return std::ranges::is_sorted(run.parents);
}

bool finds_length(GridView grid, const Query& query, const Plan& plan, int length) {
  const Run run = *record_run(grid, query, plan);
  if (run.path.empty()) {
    return length == -1 && run.length == -1;
  }
  return run.length == length && std::ssize(run.path) == length &&
         is_legal_path(grid, query, run.path);
}

}  // namespace

void check_against_oracle(const Grid& grid, const Query& query) {
  const GridView view = grid.view();
  const auto expected = relaxed_distances(view, query.rules, query.start);
  const Run run = *record_run(view, query);
  const Plan a_star{Frontier::kHeap,
                    query.rules == Rules::kFour ? Heuristic::kManhattan : Heuristic::kChebyshev,
                    Marking::kOnImprovement};
  const bool right = run.length == expected[view.index_of(query.goal)] &&
                     (run.path.empty() || is_legal_path(view, query, run.path)) &&
                     entries_are_right(run, expected) &&
                     finds_length(view, query, a_star, run.length) &&
                     finds_length(view, query, {Frontier::kTwoQueues}, run.length) &&
                     *distances(view, query.rules, query.start) == expected;
  INFO((right ? "" : to_picture(view)));
  REQUIRE(right);
}

}  // namespace ringwalk::testing
