#include "results.h"
#include "ringwalk/prepared.h"
#include "ringwalk/search.h"
#include "ringwalk/tiny.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(BatchReader);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

namespace {

/// Staging, releasing and even Embind's arguments cost more than the search of a tiny grid. So its
/// input and output have a place for good, which engine/tiny.ts knows by these 32-bit words.
struct TinyExchange {
  std::uint64_t open;  // words 0 and 1
  int cols;            // 2
  int rules;           // 3
  Cell start;          // 4 and 5
  Cell goal;           // 6 and 7
  TinyPath path;       // from 8
};
static_assert(offsetof(TinyExchange, path) == 8 * sizeof(std::int32_t));
constinit TinyExchange tiny{};

int search_tiny() {
  const Query query{static_cast<Rules>(tiny.rules), tiny.start, tiny.goal};
  return tiny_shortest_path({tiny.cols, tiny.open}, query, tiny.path);
}

/// Embind's views cost more than a small search does, so a path is handed over by its address.
Address hand_over(Path path) {
  exchange.path = std::move(path);
  exchange.path_place = {exchange.path.size(), address_of(exchange.path.data())};
  return address_of(&exchange.path_place);
}

PreparedGrid* prepared_at(Address address) {
  return reinterpret_cast<PreparedGrid*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Searches a prepared grid, or the staged one if `prepared` is 0. It takes integers, as
/// converting a Query would cost more than a small search does.
Address find_path(Address prepared, std::uint8_t rules, int start_row, int start_col, int goal_row,
                  int goal_col) {
  const Query query{Rules{rules}, {start_row, start_col}, {goal_row, goal_col}};
  const auto search = [&] {
    return prepared == 0 ? shortest_path(staged(), query)
                         : prepared_at(prepared)->shortest_path(query);
  };
  return attempt<Address>(search, hand_over);
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::constant("tinyExchange", address_of(&tiny));
  function("searchTiny", search_tiny);
  function("shortestPath", find_path);

  // In batches, so that the heap, which never shrinks, need not hold a copy of the result.
  register_type<BatchReader>("(address: number, count: number) => void");
  function(
      "distances", +[](const Query& query, const BatchReader& read) {
        const auto visit = [&](std::span<const Reached> batch) {
          read(address_of(batch.data()), batch.size());
        };
        return attempt<bool>(
            [&] { return visit_distances(staged(), query.rules, query.start, visit); },
            [](int /*count*/) { return true; });
      });

  // It outlives release(): JavaScript owns the address until it calls dispose().
  function(
      "prepare", +[] {
        return attempt<Address>(
            [] { return PreparedGrid::from(staged()); },
            [](PreparedGrid grid) { return address_of(new PreparedGrid(std::move(grid))); });
      });
  function("dispose", +[](Address prepared) { delete prepared_at(prepared); });

  register_type<Bytes>("Uint8Array | undefined");
  function(
      "cellsOnShortestPaths", +[](const Query& query) {
        return lend<Bytes>([&] { return cells_on_shortest_paths(staged(), query); },
                           [](const std::vector<std::uint8_t>& marks) { return to_js(marks); });
      });
}

}  // namespace ringwalk::bindings
