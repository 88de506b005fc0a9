#pragma once

#include <cstdint>
#include <vector>

#include "parse/builder.h"

// One reader for each kind of text. Each gives its cells to the Builder and returns the name of the
// format, or null if the text is of another kind. Text of its kind that is faulty is refused.

namespace ringwalk::parsing {

using Lines = std::vector<Span>;

/// `text` begins at the line that may be the header.
const char* read_moving_ai(Source& source, Builder& builder, Span text);
const char* read_pbm(Source& source, Builder& builder, Span text);

/// Reads a grid that is written in brackets.
const char* read_array(Source& source, Builder& builder);

/// A wide matrix that MATLAB, Octave, R or pandas printed a few columns at a time.
const char* read_wrapped(Source& source, Builder& builder);

/// One row a line, with any title, size line and closing words. Never null.
const char* read_plain(Source& source, Builder& builder);

/// Cells with separators between them. `above` is the title's last line, which may name columns.
const char* read_table(Source& source, Builder& builder, const Lines& lines, Span above);

/// One character a cell. Quoted rows have exact edges; others may have margins. Never null.
const char* read_picture(Source& source, Builder& builder, const Lines& lines, bool quoted);

/// Refuses rows that have empty lines between some of them, as two grids have.
void check_even_spacing(const Source& source, const Lines& rows);

/// Refuses text beside a grid, in this format, if one of its lines holds a row's worth of cells.
void check_skipped_lines(const Source& source, const Builder& builder, Span skipped,
                         const char* format);

/// Refuses a grid that does not have the size that `header` states.
void check_stated_size(const Source& source, const Builder& builder, Span header, std::int64_t rows,
                       std::int64_t cols);

}  // namespace ringwalk::parsing
