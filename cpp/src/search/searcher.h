#pragma once

#include <array>
#include <memory>
#include <optional>

#include "ringwalk/search.h"
#include "search/methods.h"

namespace ringwalk::search {

class CornerGraph;
class TileSearch;

enum class Use : std::uint8_t { kOneQuery, kManyQueries };

/// Chooses among the methods for a checked grid, which must outlive it. For many queries it keeps
/// its tiles, and builds a graph for each rule set when a query first needs one.
class Searcher {
 public:
  Searcher(GridView grid, Use use);
  Searcher(Searcher&& other) noexcept;
  ~Searcher();

  [[nodiscard]] GridView grid() const { return grid_; }

  /// Requires ends inside the grid.
  Route find_route(const Request& request);

 private:
  Path find_path(Request request);
  Path find_closest(const Request& request);

  // Here all ends are open. `nearest` is the pair that would be nearest if there were no walls,
  // unless there are too many pairs to tell.
  [[nodiscard]] std::optional<Path> search_nearby(const Request& request,
                                                  const Query& nearest) const;
  std::optional<Path> search_graph(const Request& request, const Query& only_pair);
  std::optional<Path> search_bits(const Request& request, const std::optional<Query>& nearest);
  Path search_grid(const Request& request, const std::optional<Query>& nearest);

  /// Null if a graph would cost too much to build, or be slower than the grid.
  CornerGraph* graph_for(Rules rules);
  [[nodiscard]] bool has_detours(std::span<const Query> trial) const;
  [[nodiscard]] bool is_faster(CornerGraph& graph, std::span<const Query> trial) const;

  GridView grid_;
  Use use_;
  Work work_ = 0;
  std::unique_ptr<TileSearch> tiles_;
  /// Indexed by Rules. No value until a query has asked for it.
  std::array<std::optional<std::unique_ptr<CornerGraph>>, 3> graphs_;
};

}  // namespace ringwalk::search
