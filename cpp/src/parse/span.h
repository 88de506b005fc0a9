#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ringwalk::parsing {

/// A string literal. As a set of characters it may hold ranges, as in "-0-9." for a number.
using Chars = const char*;

/// A piece of the Source's text. Even an empty one points into it, and so knows its place.
///
/// It is made for small WebAssembly: one integer is passed in a register, where a string_view goes
/// through memory, and the most used functions are smaller called than inlined.
class Span {
 public:
  Span() = default;
  Span(const char* from, const char* to)
      : packed_(std::bit_cast<Packed>(Parts{static_cast<std::size_t>(to - from), from})) {}
  explicit Span(std::string_view text) : Span(text.data(), text.data() + text.size()) {}

  [[nodiscard]] const char* begin() const { return std::bit_cast<Parts>(packed_).begin; }
  [[nodiscard]] const char* end() const { return begin() + size(); }
  [[nodiscard]] std::size_t size() const { return std::bit_cast<Parts>(packed_).size; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::string_view view() const { return {begin(), size()}; }
  /// 0 past the end.
  [[gnu::noinline]] char operator[](std::size_t i) const { return i < size() ? begin()[i] : '\0'; }
  friend bool operator==(Span a, Span b) { return a.view() == b.view(); }
  friend bool operator==(Span a, Chars b) { return a == Span(b); }

 private:
  struct Parts {
    std::size_t size;
    const char* begin;
  };
  using Packed = std::conditional_t<sizeof(Parts) == 8, std::uint64_t, Parts>;
  Packed packed_{};
};

using Lines = std::vector<Span>;

inline constexpr Chars kBlanks = " \t";
inline constexpr Chars kWhitespace = " \t\n";
inline constexpr Chars kDigits = "0-9";
inline constexpr Chars kLetters = "A-Za-z";

constexpr int byte_of(char c) { return static_cast<unsigned char>(c); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }

bool is_one_of(char c, Chars set);
bool has_any(Span text, Chars set);
bool has_only(Span text, Chars set);
std::size_t count_of(Span text, char c);

/// These two stop at the end of the text.
[[gnu::noinline]] Span first(Span text, std::size_t count);
[[gnu::noinline]] Span after(Span text, std::size_t count);
/// The last `count` characters, or nothing if there are fewer.
inline Span last(Span text, std::size_t count) { return after(text, text.size() - count); }
[[gnu::noinline]] inline char last(Span text) { return text[text.size() - 1]; }
inline Span between(Span left, Span right) { return {left.end(), right.begin()}; }
inline Span covering(Span left, Span right) { return {left.begin(), right.end()}; }

/// These two part the text at its first character that is in `set`, or else at its end.
Span until(Span text, Chars set);
inline Span from(Span text, Chars set) { return after(text, until(text, set).size()); }
/// These two part the text after its last character that is in `set`, or else at its start.
Span through_last(Span text, Chars set);
inline Span after_last(Span text, Chars set) { return after(text, through_last(text, set).size()); }

Span trim_start(Span text, Chars set = kBlanks);
Span trim_end(Span text, Chars set = kBlanks);
inline Span trim(Span text, Chars set = kBlanks) { return trim_start(trim_end(text, set), set); }
inline std::size_t indent_of(Span line) { return line.size() - trim_start(line).size(); }
/// The last line that is not blank, without the blanks at its end.
inline Span last_line(Span text) { return after_last(trim_end(text, kWhitespace), "\n"); }
/// Without the blanks around it, and then without a pair of quotes.
Span unquoted(Span text);

/// These ignore the letter case of `text`; `word` and `words` are given in upper case.
bool starts_with(Span text, Chars word);
/// The text from `word` on, which is empty if the word is not there.
Span from_word(Span text, Chars word);
inline bool contains(Span text, Chars word) { return !from_word(text, word).empty(); }
/// `words` are separated by spaces.
bool is_any_word(Span text, Chars words);

/// Each removes what it returns from the front of `rest`.
Span take(Span& rest, std::size_t count);
Span take_line(Span& rest);
Span take_while(Span& rest, Chars set);
/// The next run of characters that are in `set`, or that are not separators. Empty at the end.
Span take_run(Span& rest, Chars set);
Span take_token(Span& rest, Chars separators = kWhitespace);
/// -1 if `rest` does not begin with a digit. Huge numbers stop at 15 digits.
std::int64_t take_number(Span& rest);

}  // namespace ringwalk::parsing
