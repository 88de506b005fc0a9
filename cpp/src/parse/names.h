#pragma once

#include "parse/source.h"

// What the names in source code say about a list. Names match by whole words, never by substring.

namespace ringwalk::parsing {

inline constexpr Chars kNameCharacters = "0-9A-Za-z_";
inline constexpr Chars kNotPlainSize = "The size in @w has to be worked out. Write it as numbers.";

/// Removes the next name or number from the front of `rest`. Empty at the end.
inline Span take_name(Span& rest) { return take_run(rest, kNameCharacters); }
/// The name that `text` ends with, without any object or namespace before it.
inline Span last_name(Span text) { return after(text, trim_end(text, kNameCharacters).size()); }
/// Whether one of `words`, or its plural, is a word of `text`. "myGrid" and "MY_GRID" have two.
bool has_word(Span text, Chars words);

/// `label` is what leads up to a list, such as "const int grid[2][3] =".
bool names_a_grid(Span label);
bool names_moves(Span label);
/// The variable or key that a label assigns to, without types and calls. Else all of the label.
Span assigned_name(Span label);

/// The number that the text gives to a name such as "rows" or "mapWidth", which has one of
/// `words`, or 0 if there is none. Refuses two different numbers, and one such as "2 * 2".
std::int64_t named_size(const Source& source, Chars words);
/// The number that `text` is, or that the source gives to that name. 0 if it is not known.
std::int64_t value_of(const Source& source, Span text);

}  // namespace ringwalk::parsing
