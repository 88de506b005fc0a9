#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"

namespace ringwalk {

struct ParseOptions {
  /// Swaps open cells and walls. Marked ends stay open.
  bool invert = false;
  /// A lower limit than kMaxCells, for callers that cannot use so large a grid.
  int max_cells = kMaxCells;
};

struct Parsed {
  Grid grid;
  /// "array", "table", "ascii", "moving-ai" or "pbm".
  std::string_view format;
  std::optional<Cell> start;
  std::optional<Cell> goal;
  /// What stands for a wall in the text, such as "1" or "@ T". Empty if the grid has none.
  std::string wall;
  /// What was skipped or settled on the way: sentences, each ended by a line feed.
  std::string notes;
};

/// Reads the one grid in a UTF-8 text, in any form of docs/grid-formats.md, in linear time.
/// Text that could be read in two ways is refused. Messages count lines and columns from 1.
Result<Parsed> parse(std::string text, ParseOptions options = {});

/// What a problem's function takes: a grid, and perhaps one more argument.
struct Parameters {
  /// The characters that are cells, such as "012". A cell's value is its character's place here.
  std::string symbols;
  /// The second argument's name, or empty if there is none.
  std::string extra_name;
  /// How many integers that argument is: 1 for a number, or 2 for a list of two.
  int extra_size = 0;
};

struct Arguments {
  Grid grid;
  /// Empty if the text does not give the second argument.
  std::vector<int> extra;
};

/// Reads a problem's arguments as LeetCode writes them: `grid = [[0, 1]], k = 1`, or each on a line
/// of its own without its name. The grid must be a list of rows in brackets.
Result<Arguments> parse_arguments(std::string text, const Parameters& parameters,
                                  int max_cells = kMaxCells);

}  // namespace ringwalk
