#pragma once

#include <cstdint>
#include <string_view>

namespace ringwalk::parsing {

/// A piece of the Source's text. Even an empty one points into it, and so knows its place.
using Span = std::string_view;
/// A set of characters, or a keyword. Not a Span, which takes far more WebAssembly to pass.
using Chars = const char*;

inline constexpr Chars kBlanks = " \t";
inline constexpr Chars kWhitespace = " \t\n";
inline constexpr Chars kDigits = "0123456789";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool is_letter(char c) { return upper(c) >= 'A' && upper(c) <= 'Z'; }

/// The character at `index`, or 0 past the end.
constexpr char at(Span text, std::size_t index) { return index < text.size() ? text[index] : '\0'; }
constexpr char last(Span text) { return at(text, text.size() - 1); }
constexpr const char* begin_of(Span text) { return text.data(); }
constexpr const char* end_of(Span text) { return text.data() + text.size(); }
constexpr Span between(const char* from, const char* to) {
  return {from, static_cast<std::size_t>(to - from)};
}

/// These two stop at the end of the text, so `count` may be npos.
Span first(const Span& text, std::size_t count) noexcept;
Span after(const Span& text, std::size_t count) noexcept;

bool is_one_of(char c, Chars set) noexcept;
bool has_any(const Span& text, Chars set) noexcept;
bool has_only(const Span& text, Chars set) noexcept;
bool equals(const Span& text, Chars other) noexcept;
/// The index of the first character that is in `set`, or npos.
std::size_t find_any(const Span& text, Chars set) noexcept;
/// What follows the last `c`, or else all of the text.
Span after_last(const Span& text, char c) noexcept;
std::size_t count_of(const Span& text, char c) noexcept;

Span trim_start(const Span& text, Chars set = kBlanks) noexcept;
Span trim_end(const Span& text, Chars set = kBlanks) noexcept;
Span trim(const Span& text, Chars set = kBlanks) noexcept;
/// Without the blanks around it, and then without a pair of quotes.
Span unquoted(const Span& text) noexcept;

/// These ignore the letter case of `text`; `word` and `words` are given in upper case.
bool starts_with(const Span& text, Chars word) noexcept;
std::size_t find_word(const Span& text, Chars word) noexcept;
bool contains(const Span& text, Chars word) noexcept;
/// `words` are separated by spaces.
bool is_any_word(const Span& text, Chars words) noexcept;
bool contains_any_word(const Span& text, Chars words) noexcept;

/// Each removes what it returns from the front of `rest`.
Span take_line(Span& rest) noexcept;
Span take_while(Span& rest, Chars set) noexcept;
/// The next run of characters that are not separators. Empty at the end.
Span take_token(Span& rest, Chars separators = kWhitespace) noexcept;
/// -1 if `rest` does not begin with a digit. Huge numbers stop at kHugeNumber.
std::int64_t take_number(Span& rest) noexcept;

inline constexpr std::int64_t kHugeNumber = 999'999'999'999'999;

}  // namespace ringwalk::parsing
