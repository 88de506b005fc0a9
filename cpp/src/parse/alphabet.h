#pragma once

#include <array>
#include <string>

#include "parse/span.h"

namespace ringwalk::parsing {

/// Gives every character one byte, so that an offset is a column and no reader meets UTF-8.
/// Look-alikes of ASCII become ASCII, every line end becomes a line feed, and invisible marks go.
/// Other characters get a byte from 128 up: first those that draw cells, then any that occur.
class Alphabet {
 public:
  static constexpr int kFirstWall = 0x80;
  static constexpr int kFirstOpen = 0x88;
  static constexpr int kFirstOtherScript = 0x8F;

  /// Rewrites UTF-8 in place.
  void narrow(std::string& text);
  /// Appends narrowed text as UTF-8.
  void widen(Span text, std::string& out) const;

 private:
  char byte_for(char32_t code);

  std::array<char32_t, 128> codes_{U'█', U'■',  U'⬛', U'▓', U'◼', U'●', U'🧱', U'❌',
                                   U'□', U'⬜', U'░',  U'·', U'◻', U'○', U'•',  U'\uFFFD'};
};

/// Letters, with those of other scripts and any other character that means nothing here.
inline constexpr Chars kAnyScript = "A-Za-z\x8F-\xFF";

}  // namespace ringwalk::parsing
