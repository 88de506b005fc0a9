#pragma once

#include "parse/span.h"

// What can be told about one line of plain text, before the form of the whole is known.

namespace ringwalk::parsing {

/// The line without any label, quotes or comment around its cells.
Span without_decoration(Span line);

/// Separators and rules: a row of open cells in some tables, and mere layout in others.
bool is_only_separators(Span line);

/// The number of fields in a line, whatever separates them.
std::size_t count_tokens(Span line);

/// The first field that is neither a cell nor "Start" or "End". Empty if there is none.
Span first_word(Span line);

/// Whether a line with words in it is a row like its neighbour after all, and so must not be
/// skipped: a reader will name what is wrong with it.
bool is_damaged_row(Span line, Span neighbour);

}  // namespace ringwalk::parsing
