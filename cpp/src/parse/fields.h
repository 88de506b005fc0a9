#pragma once

#include "parse/source.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {

/// How the lines of a table divide into fields.
class Dialect {
 public:
  /// Takes the separator under which most fields are cells.
  Dialect(const Source& source, const Lines& lines);

  /// A space stands for any run of blanks. It is 0 if the lines are no table.
  [[nodiscard]] char separator() const { return separator_; }
  /// Whether cells are written as numbers or truth values, and not as symbols.
  [[nodiscard]] bool is_numeric() const { return is_numeric_; }
  /// Whether a line only draws a border, as under the header of a Markdown table.
  [[nodiscard]] bool is_rule(Span line) const;
  /// The fields of a line, without their quotes and blanks. They last until the next call.
  const Lines& split(Span line);
  /// The same, without the blank fields at the end.
  const Lines& split_trimmed(Span line);

 private:
  const Source& source_;
  char separator_ = 0;
  bool is_numeric_ = false;
  /// Whether "-" may be a cell, so that a line of them is no rule.
  bool has_dashes_ = true;
  Lines fields_;
};

/// What surrounds the cells of a table.
struct Labels {
  bool in_first_row = false;
  bool in_first_column = false;
  /// How many columns a header names, or 0.
  std::size_t columns = 0;
};

/// `margin` is the number of blank fields that begin every row.
Labels find_labels(const Source& source, Dialect& dialect, const Lines& rows, Span above,
                   std::size_t margin);

}  // namespace ringwalk::parsing
