#pragma once

// The methods that a Searcher tries in turn, cheapest first. Each is exact: it finds a shortest
// path, or proves that there is none (an empty path), or gives up (no value). One that is given a
// max_length may stop there and say that there is none, or may return a longer path.
//
// All require a checked grid, open ends, and at least one of each kind. docs/fast-search.md says
// why each is right.

#include <cstdint>
#include <optional>

#include "ringwalk/grid.h"
#include "ringwalk/search.h"
#include "search/ends.h"

namespace ringwalk::search {

/// A count of steps that take a few nanoseconds each. Choices are made by it and never by a clock,
/// so that the same input always gets the same path.
using Work = std::int64_t;

/// Tries the two paths that turn at most once.
std::optional<Path> direct_path(GridView grid, const Query& query);

inline constexpr int kWindowSide = 32;

/// For small grids and near ends: within a square of kWindowSide cells around `middle`.
std::optional<Path> search_window(GridView grid, const Request& request, Cell middle);

/// For four moves between far ends, where none need lead away from the goal or far off the line.
std::optional<Path> sweep_strip(GridView grid, const Query& query, Work& work);

/// For four moves, where few of them lead away from the goal: 64 cells of a row at a time.
std::optional<Path> sweep_rows(GridView grid, const Query& query, Work& work);

// For wide rings there is TileSearch, in tile_search.h.

/// For mazes: it gives up unless the corridors are one cell wide, and wind.
std::optional<Path> walk_corridors(GridView grid, const Request& request);

/// For all else: a cell at a time, from both ends. It never gives up.
Path meet_halfway(GridView grid, const Request& request);

}  // namespace ringwalk::search
