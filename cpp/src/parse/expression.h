#pragma once

#include <cstdint>

#include "parse/source.h"

// Code is not run, so an array is read only if the expression around it leaves it as written.

namespace ringwalk::parsing {

/// The size that a declaration or a call of reshape gives to a list. 0 stands for unknown.
struct StatedSize {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  /// The only size of a declaration with one index, which counts either rows or cells.
  std::int64_t items = 0;
  bool by_column = false;
  /// Whether the list is passed to a call beside numbers, which may be its size.
  bool has_other_numbers = false;
};

/// Checks the operators, indexes, methods and calls around `list`, from the inside out. Refuses
/// those that may change it, and notes a call whose effect is not known.
StatedSize check_expression(Source& source, Span list);

/// Checks only what touches one row or string: `lead` ends where it begins, and `rest` follows it.
void check_operand(Source& source, Span lead, Span rest);

}  // namespace ringwalk::parsing
