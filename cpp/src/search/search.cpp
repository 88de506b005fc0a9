// The public searches, which check their input and then search once.

#include "ringwalk/search.h"

#include <algorithm>

#include "search/fields.h"
#include "search/searcher.h"

namespace ringwalk {
namespace {

class VectorWriter final : public FieldWriter {
 public:
  explicit VectorWriter(std::vector<std::int32_t>& field) : field_(field) {}

  void write_run(CellIndex first, std::span<const std::int32_t> values) override {
    std::ranges::copy(values, field_.begin() + first);
  }
  void clear() override { std::ranges::fill(field_, -1); }
  void write_entries(std::span<const FieldEntry> entries) override {
    for (const auto [cell, value] : entries) {
      field_[cell] = value;
    }
  }

 private:
  std::vector<std::int32_t>& field_;
};

std::optional<Error> check_request(GridView grid, const Request& request) {
  if (auto error = check_grid(grid)) {
    return error;
  }
  return check_ends(grid, request);
}

}  // namespace

std::optional<Error> check_ends(GridView grid, const Request& request) {
  for (const Cell start : request.starts) {
    if (!grid.contains(start)) {
      return check_ends(grid, Query{request.rules, start, {}});
    }
  }
  for (const Cell goal : request.goals) {
    if (!grid.contains(goal)) {
      return check_ends(grid, Query{request.rules, {}, goal});
    }
  }
  return std::nullopt;
}

Result<Route> find_route(GridView grid, const Request& request) {
  if (auto error = check_request(grid, request)) {
    return *error;
  }
  return search::Searcher(grid, search::Use::kOneQuery).find_route(request);
}

Result<Path> shortest_path(GridView grid, const Query& query) {
  auto route = find_route(grid, request_for(query));
  if (!route) {
    return route.error();
  }
  return std::move(route->path);
}

std::optional<Error> write_field(GridView grid, FieldKind kind, const Request& request,
                                 FieldWriter& writer) {
  auto error = check_request(grid, request);
  if (!error) {
    search::fill_field(grid, kind, request, writer);
  }
  return error;
}

Result<std::vector<std::int32_t>> field_of(GridView grid, FieldKind kind, const Request& request) {
  std::vector<std::int32_t> values(grid.cells.size());
  VectorWriter writer(values);
  if (auto error = write_field(grid, kind, request, writer)) {
    return *error;
  }
  return values;
}

Result<std::vector<std::int32_t>> distances(GridView grid, Rules rules, Cell start) {
  return field_of(grid, FieldKind::kDistances, {rules, {&start, 1}, {}});
}

}  // namespace ringwalk
