#pragma once

#include "parse/builder.h"
#include "parse/lexer.h"

// The steps of read_array: outline the lists, choose the grid, check the code around it, read it.

namespace ringwalk::parsing {

/// A bracket that holds cells, with all that is inside it.
struct List {
  enum class Shape : std::uint8_t {
    kFlat,     // [0, 0, 1]
    kMatrix,   // [0 0 1; 1 0 0], or its rows on lines of their own
    kStrings,  // ["001", "100"]
    kNested,   // [[0, 0, 1], [1, 0, 0]]
  };

  Span text;
  Shape shape = Shape::kFlat;
  int cells = 0;
};

struct Outline {
  /// In the text's order. The rows of a nested list are not listed apart from it.
  std::vector<List> lists;
  /// A bracket that closes nothing, and so suggests that the text has lost its beginning.
  Span stray;
  /// A bracket beside cells that has no partner. It matters if the rows have no outer brackets.
  Span unpaired;
};

/// Finds where grids may be, in one pass. It checks nothing but the depth of nesting.
Outline outline_of(const Source& source);

/// Which lists of a text, which may be a whole program or a page of LeetCode, are the grid.
struct Choice {
  /// One list that holds the whole grid, if there is one.
  const List* grid = nullptr;
  /// Or else the lists that are its rows, as when a program prints each.
  Lines rows;
  /// The first of `rows` whose label is not like the one before it.
  Span odd_row;
};

/// Refuses two lists with an equal claim to be the grid.
Choice choose_grid(const Source& source, const std::vector<List>& lists);

/// The size that the code gives to a list. 0 stands for unknown.
struct StatedSize {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  /// The only size of a declaration with one index, which counts either rows or cells.
  std::int64_t items = 0;
  bool by_column = false;
  /// Whether the list is passed to a call beside numbers, which may be its size.
  bool has_other_numbers = false;
};

/// Checks the operators, indexes, methods and calls around `list`, and later uses of its variable.
/// Refuses those that are known to change it, and notes those whose effect is not known.
StatedSize check_code(Source& source, Span list);
/// Checks only what touches one row or string: `lead` ends where it begins, and `rest` follows it.
void check_operand(Source& source, Span lead, Span rest);

/// Adds the rows of a list, taking it to have this shape, and refuses whatever else stands in it.
/// Rows that are strings are only collected, for they are read together, as lines of text.
void read_list(Source& source, Builder& builder, Span list, List::Shape shape, Lines& strings);
void read_strings(Source& source, Builder& builder, const Lines& strings);

}  // namespace ringwalk::parsing
