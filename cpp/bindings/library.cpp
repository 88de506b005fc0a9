// The fast search. Embind's arguments and views cost more than a small search does, so a request
// and its answer have a place for good, which engine/staging.ts knows by its 32-bit words.

#include "results.h"
#include "ringwalk/prepared.h"
#include "ringwalk/search.h"
#include "ringwalk/tiny.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(FieldReader);

namespace {

/// For a grid of up to 16 × 16, engine/tiny.ts takes a shorter way still.
struct TinyExchange {
  TinyGrid grid;  // words 0 to 7 are `open`, 8 is `rows` and 9 `cols`
  int rules;      // 10
  Cell start;     // 11 and 12
  Cell goal;      // 13 and 14
  TinyPath path;  // from 15
};
static_assert(offsetof(TinyExchange, path) == 15 * sizeof(std::int32_t));
constinit TinyExchange tiny{};

int search_tiny() {
  const Query query{static_cast<Rules>(tiny.rules), tiny.start, tiny.goal};
  return tiny_shortest_path(tiny.grid, query, tiny.path);
}

struct SearchExchange {
  int rows;                           // word 0
  int cols;                           // 1
  PreparedGrid* prepared;             // 2, or null to search `cells`
  std::uint8_t* cells;                // 3
  const Cell* ends;                   // 4: the starts, and then the goals
  std::size_t starts;                 // 5
  std::size_t goals;                  // 6
  int rules;                          // 7
  int max_length;                     // 8
  int closest;                        // 9
  int has_walkable;                   // 10
  const CellIndex* path;              // 11
  std::size_t length;                 // 12
  int reached;                        // 13
  decltype(Walkable::bits) walkable;  // from 14
  /// Cells and ends that fit here need no allocation.
  alignas(32) std::array<std::uint8_t, 8192> room;  // from 24
};
static_assert(offsetof(SearchExchange, room) == 24 * sizeof(std::int32_t));
constinit SearchExchange call{};

Request staged_request() {
  return {static_cast<Rules>(call.rules),
          {call.ends, call.starts},
          {call.ends + call.starts, call.goals},
          call.max_length,
          call.closest != 0};
}

Walkable staged_walkable() { return call.has_walkable != 0 ? Walkable{call.walkable} : Walkable{}; }

std::span<std::uint8_t> staged_cells() {
  return {call.cells, static_cast<std::size_t>(call.rows) * call.cols};
}

GridView staged_walls() {
  if (call.has_walkable != 0) {
    mark_walls(staged_cells(), {call.walkable});
  }
  return {call.rows, call.cols, staged_cells()};
}

bool search_path() {
  const auto search = [] {
    return call.prepared == nullptr
               ? find_route(staged_walls(), staged_request())
               : call.prepared->find_route(staged_request(), staged_walkable());
  };
  return attempt<bool>(search, [](Route route) {
    exchange.path = std::move(route.path);
    call.path = exchange.path.data();
    call.length = exchange.path.size();
    call.reached = static_cast<int>(route.reached);
    return true;
  });
}

/// Hands a field over in pieces, so that the heap, which never shrinks, need not hold a copy.
class FieldHandover final : public FieldWriter {
 public:
  explicit FieldHandover(const FieldReader& reader) : reader_(reader) {}

  void write_run(CellIndex first, std::span<const std::int32_t> values) override {
    reader_.call<void>("run", address_of(values.data()), values.size(), first);
  }
  void clear() override { reader_.call<void>("clear"); }
  void write_entries(std::span<const FieldEntry> entries) override {
    reader_.call<void>("entries", address_of(entries.data()), entries.size());
  }

 private:
  const FieldReader& reader_;
};

bool search_field(FieldKind kind, const FieldReader& reader) {
  const auto search = [&]() -> Result<bool> {
    FieldHandover writer(reader);
    const auto error =
        call.prepared == nullptr
            ? write_field(staged_walls(), kind, staged_request(), writer)
            : call.prepared->write_field(kind, staged_request(), writer, staged_walkable());
    return error ? Result<bool>(*error) : true;
  };
  return attempt<bool>(search, std::identity{});
}

/// It outlives release(): JavaScript owns the address until it calls dispose().
Address prepare() {
  const auto copy = []() -> Result<PreparedGrid> {
    const GridView grid{call.rows, call.cols, staged_cells()};
    return call.has_walkable != 0 ? PreparedGrid::from_values(grid) : PreparedGrid::from(grid);
  };
  return attempt<Address>(
      copy, [](PreparedGrid grid) { return address_of(new PreparedGrid(std::move(grid))); });
}

void dispose(Address prepared) {
  delete reinterpret_cast<PreparedGrid*>(prepared);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::constant("tinyExchange", address_of(&tiny));
  function("searchTiny", search_tiny);

  emscripten::constant("searchExchange", address_of(&call));
  function("searchPath", search_path);
  register_type<FieldReader>(
      "{ run(address: number, count: number, first: number): void, clear(): void,"
      " entries(address: number, count: number): void }");
  function(
      "searchDistances",
      +[](const FieldReader& reader) { return search_field(FieldKind::kDistances, reader); });
  function(
      "searchFlow",
      +[](const FieldReader& reader) { return search_field(FieldKind::kFlow, reader); });
  function("prepare", prepare);
  function("dispose", dispose);
}

}  // namespace ringwalk::bindings
