#pragma once

#include "parse/builder.h"

// What can be told about lines of plain text, and which of them are the grid's rows.

namespace ringwalk::parsing {

/// The line without any label, quotes or comment around its cells.
Span without_decoration(Span line);

/// Separators and rules: a row of open cells in some tables, and mere layout in others.
inline bool is_only_separators(Span line) { return has_only(line, "- \t,;|\"+=:"); }

/// The number of fields in a line, whatever separates them.
std::size_t count_tokens(Span line);

/// The first field that is neither a cell nor "Start" or "End". Empty if there is none.
Span first_word(Span line);

/// Whether a line with words in it is a row like its neighbour after all, and so must not be
/// skipped: a reader will name what is wrong with it.
bool is_damaged_row(Span line, Span neighbour);

/// The lines of a plain text that lie between its title and its closing words.
struct Block {
  /// Never empty. Empty lines are left out, but not those that hold blanks.
  Lines lines;
  /// The title's last line, if any.
  Span above;
  /// All that was skipped above and below the lines.
  Span title;
  Span footer;
  /// The last of the lines that is more than separators, if any.
  Span last_row;
};

/// Notes what it skips. Refuses a text with no rows, or with rows on both sides of other words.
Block find_block(Source& source);

/// Refuses rows that have empty lines between some of them, as two grids have.
void check_even_spacing(const Source& source, const Lines& rows);

/// Refuses text beside a grid if one of its lines holds a row's worth of cells.
void check_skipped_lines(const Source& source, const Builder& builder, Span skipped, bool is_ascii);

}  // namespace ringwalk::parsing
