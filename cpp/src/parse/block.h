#pragma once

#include "parse/readers.h"

namespace ringwalk::parsing {

/// The lines of a plain text that lie between its title and its closing words.
struct Block {
  /// Never empty. Empty lines are left out, but not those that hold blanks.
  Lines lines;
  /// The title's last line, if any.
  Span above;
  /// All that was skipped above and below the lines.
  Span title;
  Span footer;
};

/// Notes what it skips. Refuses a text with no rows, or with rows on both sides of other words.
Block find_block(Source& source);

}  // namespace ringwalk::parsing
