#include "parse/lexer.h"

#include "parse/names.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {
namespace {

using enum Token::Kind;

constexpr Chars kBrackets = "[](){}\n";
/// No type's arguments are longer, and the bound keeps the search for their end short.
constexpr std::size_t kLongestGroup = 48;

/// The length of the group that `text` begins with, if it closes with no bracket inside. Else 0.
std::size_t group_length(Span text, char closer) {
  const Span inside = first(after(text, 1), kLongestGroup);
  const std::size_t length = inside.find(closer);
  return length == Span::npos || has_any(first(inside, length), kBrackets) ? 0 : length + 2;
}

/// The length of what belongs to `word` at the start of `rest`, though it looks like a list:
/// grid[2][3], []int, array<int, 3>, List<int>(), .split(",").
std::size_t attached_length(Span word, Span rest) {
  const bool is_name = is_letter(at(word, 0)) || last(word) == ']';
  if (at(rest, 0) == '[') {
    const std::size_t length = group_length(rest, ']');
    const Span inside = first(after(rest, 1), length - 2);
    if (word.empty()) {
      const char next = at(rest, length);
      const bool is_type =
          is_letter(next) ||
          (next == '[' &&
           is_letter(at(trim_start(first(rest, kLongestGroup), "[].0123456789"), 0)));
      return is_type && has_only(inside, "0123456789.") ? length : 0;
    }
    return is_name && last(word) != '!' && count_of(inside, ',') < 2 && !has_any(inside, ";")
               ? length
               : 0;
  }
  if (at(rest, 0) == '(') {
    const bool is_method = at(word, 0) == '.' && is_letter(at(word, 1)) &&
                           !has_word(first(word, kLongestGroup), "ADD PUSH APPEND");
    return is_method || (is_name && at(rest, 1) == ')') ? group_length(rest, ')') : 0;
  }
  if (at(rest, 0) == '<') {
    return group_length(rest, '>');
  }
  return starts_with(rest, "::") ? 2 : 0;
}

/// 1 for 1u8, 1L, 1.0f, 0x01, @1 and np.True_; any other word as it is.
Span without_type(Span word) {
  if (starts_with(word, "NP.") && last(word) == '_') {
    return trim_end(after(word, 3), "_");
  }
  word = after(word, word.size() > 1 && is_one_of(word[0], "@$") ? 1 : 0);
  if ((starts_with(word, "0X") || starts_with(word, "0B")) && word.size() > 2) {
    const Span digit = after(word, word.size() - 1);
    return has_only(first(after(word, 2), word.size() - 3), "0") && is_digit(digit[0]) ? digit
                                                                                       : word;
  }
  Span suffix = word;
  const Span number = take_while(suffix, "0123456789.");
  const bool is_type =
      is_digit(at(word, 0)) &&
      is_any_word(trim_end(trim_start(suffix, "_"), kDigits), "U I F L D N M UL LL USIZE ISIZE");
  return is_type ? number : word;
}

}  // namespace

bool Lexer::starts_comment() {
  const char c = at(rest_, 0);
  if (c == '#' || (c == '%' && !starts_with(rest_, "%W["))) {
    if (bracket_ <= begin_of(rest_)) {
      bracket_ = begin_of(after(rest_, find_any(rest_, kBrackets)));
    }
    // In [#, .] it is a wall, and in "Case #1: [" a number sign.
    const char bracket = at(between(bracket_, end_of(rest_)), 0);
    const bool is_number_sign =
        previous_ == ' ' && is_digit(at(rest_, 1)) && has_any(first(rest_, 5), ":");
    return bracket != ']' && bracket != '}' && !is_number_sign;
  }
  return (c == '/' && at(rest_, 1) == '/' && previous_ != ':') || starts_with(rest_, "-- ");
}

bool Lexer::skip_space() {
  bool passed_line_end = false;
  while (!rest_.empty()) {
    const char c = rest_[0];
    std::size_t length = 1;
    if (is_digit(c) || c == ',') {
      break;
    }
    if (c == '\\') {
      length = is_one_of(at(rest_, 1), "nrt") ? 2 : 1;
    } else if (c == '.' && (starts_with(rest_, "...:") ||
                            (passed_line_end && starts_with(rest_, "... ") &&
                             is_one_of(at(trim_start(after(rest_, 3)), 0), "[]()\"'")))) {
      length = 4;  // Python's prompt for a further line.
    } else if (c == '/' && at(rest_, 1) == '*') {
      length = first(rest_, find_word(after(rest_, 1), "*/")).size() + 3;
    } else if (c != ' ' && starts_comment()) {
      length = rest_.find('\n');
    } else if (!is_one_of(c, " \t\n|") && (c != '>' || previous_ != '\n')) {
      break;
    }
    passed_line_end = passed_line_end || c == '\n';
    previous_ = c;
    rest_ = after(rest_, length);
  }
  return passed_line_end;
}

Token Lexer::take(Token::Kind kind, std::size_t length) {
  const Span text{begin_of(rest_), length};
  rest_.remove_prefix(length);
  previous_ = last(text);
  return {kind, text};
}

Token Lexer::take_word() {
  std::size_t length = 0;
  while (length < rest_.size()) {
    const char c = rest_[length];
    if (is_digit(c) || !is_one_of(c, " \t\n,;[](){}<=:\"'|\\/")) {
      ++length;
    } else if (const auto more =
                   c == ',' ? 0 : attached_length(first(rest_, length), after(rest_, length))) {
      length += more;
    } else {
      break;
    }
  }
  if (length <= 1) {
    return take(length == 0 && is_one_of(rest_[0], "[({") ? kOpen : kWord, 1);
  }
  Token word = take(kWord, length);
  // NumPy prints the scalars of a list as np.int64(1).
  if (at(rest_, 0) == '(' && starts_with(word.text, "NP.") &&
      has_word(word.text, "INT UINT FLOAT STR") && group_length(rest_, ')') > 0) {
    word.text = unquoted(trim(take(kWord, group_length(rest_, ')')).text, "()"));
  }
  word.text = without_type(word.text);
  return word;
}

Token Lexer::next() {
  const bool starts_line = skip_space();
  const char c = at(rest_, 0);
  Token token{kEnd, rest_};
  if (c == ',' || c == ';') {
    token = take(c == ',' ? kComma : kSemicolon, 1);
  } else if (is_digit(c) && (at(rest_, 1) == ',' || at(rest_, 1) == ' ')) {
    token = take(kWord, 1);
  } else if (is_one_of(c, "])}")) {
    token = take(kClose, 1);
  } else if (c == '=' || (c == ':' && at(rest_, 1) != ':')) {
    token = take(kBinding, 1);
  } else if (c == '"' || c == '\'') {
    const Span inside =
        first(after(rest_, 1), find_any(after(rest_, 1), c == '"' ? "\"\n" : "'\n"));
    // An apostrophe, a lone quote, or the quote around a whole array.
    const bool is_string = at(rest_, inside.size() + 1) == c && !has_any(inside, "[{") &&
                           (c == '"' || !is_letter(previous_) || upper(previous_) == 'B');
    token = take(is_string ? kString : kWord, is_string ? inside.size() + 2 : 1);
    token.text = is_string ? trim_end(inside, "\\") : token.text;
  } else if (!rest_.empty()) {
    token = take_word();
  }
  token.starts_line = starts_line;
  return token;
}

}  // namespace ringwalk::parsing
