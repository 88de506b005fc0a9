#include "parse/lexer.h"

#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum Lexer::Kind;

constexpr Chars kBrackets = "[](){}\n";
/// No type's arguments are longer, and the bound keeps the search for their end short.
constexpr std::size_t kLongestGroup = 48;

/// The length of the group that `text` begins with, if it closes with no bracket inside. Else 0.
std::size_t group_length(Span text, Chars closer) {
  const Span near = first(after(text, 1), kLongestGroup);
  const Span inside = until(near, closer);
  return inside.size() == near.size() || has_any(inside, kBrackets) ? 0 : inside.size() + 2;
}

/// The length of what belongs to `word` at the start of `rest`, though it looks like a list:
/// grid[2][3], []int, array<int, 3>, List<int>(), .split(",").
std::size_t attached_length(Span word, Span rest) {
  const bool is_name = is_letter(word[0]) || last(word) == ']';
  if (rest[0] == '[') {
    const std::size_t length = group_length(rest, "]");
    const Span inside = first(after(rest, 1), length - 2);
    if (length == 0 || !word.empty()) {
      const bool is_index = length > 0 && count_of(inside, ',') < 2 && !has_any(inside, ";");
      return is_name && last(word) != '!' && is_index ? length : 0;
    }
    const bool is_type =
        is_letter(rest[length]) ||
        (rest[length] == '[' && is_letter(trim_start(first(rest, kLongestGroup), "[].0-9")[0]));
    return is_type && has_only(inside, "0-9.") ? length : 0;
  }
  if (rest[0] == '(') {
    const bool is_method = word[0] == '.' && is_letter(word[1]) &&
                           !has_word(first(word, kLongestGroup), "ADD PUSH APPEND");
    return is_method || (is_name && rest[1] == ')') ? group_length(rest, ")") : 0;
  }
  if (rest[0] == '<') {
    return group_length(rest, ">");
  }
  return starts_with(rest, "::") ? 2 : 0;
}

/// 1 for 1u8, 1L, 1.0f, 0x01, @1 and np.True_; any other word as it is.
Span without_type(Span word) {
  if (starts_with(word, "NP.") && last(word) == '_') {
    return trim_end(after(word, 3), "_");
  }
  word = after(word, word.size() > 1 && is_one_of(word[0], "@$") ? 1 : 0);
  if (word[0] == '0' && is_one_of(word[1], "xXbB") && is_digit(last(word))) {
    return trim_start(after(word, 2), "0").size() <= 1 ? last(word, 1) : word;
  }
  Span suffix = word;
  const Span number = take_while(suffix, "0-9.");
  const Span type = trim_end(trim_start(suffix, "_"), kDigits);
  return is_digit(word[0]) && is_any_word(type, "U I F L D N M UL LL USIZE ISIZE") ? number : word;
}

}  // namespace

bool Lexer::starts_comment() {
  if (rest_[0] == '#' || (rest_[0] == '%' && !starts_with(rest_, "%W["))) {
    if (bracket_ <= rest_.begin()) {
      bracket_ = until(rest_, kBrackets).end();
    }
    // In [#, .] it is a wall, and in "Case #1: [" a number sign.
    const bool is_number_sign =
        previous_ == ' ' && is_digit(rest_[1]) && has_any(first(rest_, 5), ":");
    return !is_one_of(rest_[bracket_ - rest_.begin()], "]}") && !is_number_sign;
  }
  return (starts_with(rest_, "//") && previous_ != ':') || starts_with(rest_, "-- ");
}

void Lexer::skip_space() {
  starts_line = false;
  for (char c = rest_[0]; !is_digit(c) && c != ','; c = rest_[0]) {
    std::size_t length = 1;
    if (c == '\\') {
      length = is_one_of(rest_[1], "nrt") ? 2 : 1;
    } else if (c == '.' && (starts_with(rest_, "...:") ||
                            (starts_line && starts_with(rest_, "... ") &&
                             is_one_of(trim_start(after(rest_, 3))[0], "[]()\"'")))) {
      length = 4;  // Python's prompt for a further line.
    } else if (c == '/' && rest_[1] == '*') {
      length = rest_.size() - from_word(after(rest_, 1), "*/").size() + 2;
    } else if (c != ' ' && starts_comment()) {
      length = until(rest_, "\n").size();
    } else if (!is_one_of(c, " \t\n|") && (c != '>' || previous_ != '\n')) {
      break;
    }
    starts_line = starts_line || c == '\n';
    previous_ = c;
    take(rest_, length);
  }
}

void Lexer::take_as(Kind taken, std::size_t length) {
  kind = taken;
  text = take(rest_, length);
  previous_ = last(text);
}

void Lexer::take_word() {
  std::size_t length = 0;
  for (std::size_t more = 1; more > 0 && length < rest_.size(); length += more) {
    const char c = rest_[length];
    const bool is_plain = is_digit(c) || !is_one_of(c, ", \t\n;[](){}<=:\"'|\\/");
    more = is_plain ? 1 : attached_length(first(rest_, length), after(rest_, length));
  }
  if (length <= 1) {
    take_as(length == 0 && is_one_of(rest_[0], "[({") ? kOpen : kWord, 1);
    return;
  }
  take_as(kWord, length);
  // NumPy prints the scalars of a list as np.int64(1).
  if (rest_[0] == '(' && starts_with(text, "NP.") && has_word(text, "INT UINT FLOAT STR") &&
      group_length(rest_, ")") > 0) {
    take_as(kWord, group_length(rest_, ")"));
    text = unquoted(trim(text, "()"));
  }
  text = without_type(text);
}

void Lexer::advance() {
  skip_space();
  const char c = rest_[0];
  if (c == ',' || c == ';') {
    take_as(c == ',' ? kComma : kSemicolon, 1);
  } else if (is_digit(c) && is_one_of(rest_[1], ", ")) {
    take_as(kWord, 1);
  } else if (is_one_of(c, "])}")) {
    take_as(kClose, 1);
  } else if (c == '=' || (c == ':' && rest_[1] != ':')) {
    take_as(kBinding, 1);
  } else if (c == '"' || c == '\'') {
    const Span inside = until(after(rest_, 1), c == '"' ? "\"\n" : "'\n");
    // An apostrophe, a lone quote, or the quote around a whole array.
    const bool is_string = rest_[inside.size() + 1] == c && !has_any(inside, "[{") &&
                           (c == '"' || !is_letter(previous_) || upper(previous_) == 'B');
    take_as(is_string ? kString : kWord, is_string ? inside.size() + 2 : 1);
    text = is_string ? trim_end(inside, "\\") : text;
  } else if (rest_.empty()) {
    take_as(kEnd, 0);
  } else {
    take_word();
  }
}

}  // namespace ringwalk::parsing
