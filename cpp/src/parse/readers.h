#pragma once

#include "parse/builder.h"

// One reader for each kind of text. Each gives its cells to the Builder and returns the name of the
// format, or null if the text is of another kind. Text of its kind that is faulty is refused.

namespace ringwalk::parsing {

/// `rest` begins at the line that may be the header.
Chars read_moving_ai(Source& source, Builder& builder, Span rest);
Chars read_pbm(Source& source, Builder& builder, Span rest);

/// Reads a grid that is written in brackets.
Chars read_array(Source& source, Builder& builder);

/// A wide matrix that MATLAB, Octave, R or pandas printed a few columns at a time.
Chars read_wrapped(Source& source, Builder& builder);

/// One row a line, with any title, size line and closing words. Never null.
Chars read_plain(Source& source, Builder& builder);

/// Cells with separators between them. `above` is the title's last line, which may name columns.
Chars read_table(Source& source, Builder& builder, const Lines& lines, Span above);

/// One character a cell. Quoted rows have exact edges; others may have margins. Never null.
Chars read_picture(Source& source, Builder& builder, const Lines& lines, bool quoted);

}  // namespace ringwalk::parsing
