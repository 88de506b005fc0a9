#include "parse/span.h"

#include <algorithm>

namespace ringwalk::parsing {
namespace {

/// The length of the run at the start of `text` whose characters are, or are not, in `set`.
std::size_t run_length(const Span& text, Chars set, bool inside) {
  const char* const end = end_of(text);
  const char* c = begin_of(text);
  while (c != end && is_one_of(*c, set) == inside) {
    ++c;
  }
  return c - begin_of(text);
}

/// The length of `word`, which ends at `stop`, if `text` begins with it. Else 0.
std::size_t match(const Span& text, Chars word, char stop) {
  std::size_t length = 0;
  for (; word[length] != 0 && word[length] != stop; ++length) {
    if (upper(at(text, length)) != word[length]) {
      return 0;
    }
  }
  return length;
}

std::size_t search(const Span& text, Chars word, char stop) {
  const char* const end = end_of(text);
  for (const char* c = begin_of(text); c != end; ++c) {
    const bool may_match = (*c | ' ') == (*word | ' ');
    if (may_match && match(between(c, end), word, stop) > 0) {
      return c - begin_of(text);
    }
  }
  return Span::npos;
}

Chars next_word(Chars words) {
  while (*words != 0 && *words != ' ') {
    ++words;
  }
  return *words == 0 ? words : words + 1;
}

}  // namespace

Span first(const Span& text, std::size_t count) noexcept {
  return {begin_of(text), std::min(count, text.size())};
}

Span after(const Span& text, std::size_t count) noexcept {
  return between(end_of(first(text, count)), end_of(text));
}

bool is_one_of(char c, Chars set) noexcept {
  while (*set != 0 && *set != c) {
    ++set;
  }
  return *set != 0;
}

bool has_any(const Span& text, Chars set) noexcept { return find_any(text, set) != Span::npos; }

bool has_only(const Span& text, Chars set) noexcept {
  return run_length(text, set, true) == text.size();
}

bool equals(const Span& text, Chars other) noexcept { return text == other; }

std::size_t find_any(const Span& text, Chars set) noexcept {
  const std::size_t length = run_length(text, set, false);
  return length < text.size() ? length : Span::npos;
}

Span after_last(const Span& text, char c) noexcept { return after(text, text.rfind(c) + 1); }

std::size_t count_of(const Span& text, char c) noexcept {
  std::size_t count = 0;
  for (const char other : text) {
    count += other == c ? 1 : 0;
  }
  return count;
}

Span trim_start(const Span& text, Chars set) noexcept {
  return after(text, run_length(text, set, true));
}

Span trim_end(const Span& text, Chars set) noexcept {
  Span rest = text;
  while (is_one_of(last(rest), set)) {
    rest.remove_suffix(1);
  }
  return rest;
}

Span trim(const Span& text, Chars set) noexcept { return trim_start(trim_end(text, set), set); }

Span unquoted(const Span& text) noexcept {
  const Span bare = trim(text);
  const bool quoted = bare.size() >= 2 && is_one_of(bare[0], "\"'") && last(bare) == bare[0];
  return quoted ? after(first(bare, bare.size() - 1), 1) : bare;
}

bool starts_with(const Span& text, Chars word) noexcept { return match(text, word, 0) > 0; }

std::size_t find_word(const Span& text, Chars word) noexcept { return search(text, word, 0); }

bool contains(const Span& text, Chars word) noexcept { return find_word(text, word) != Span::npos; }

bool is_any_word(const Span& text, Chars words) noexcept {
  for (; *words != 0 && !text.empty(); words = next_word(words)) {
    if (match(text, words, ' ') == text.size()) {
      return true;
    }
  }
  return false;
}

bool contains_any_word(const Span& text, Chars words) noexcept {
  while (*words != 0 && search(text, words, ' ') == Span::npos) {
    words = next_word(words);
  }
  return *words != 0;
}

Span take_line(Span& rest) noexcept {
  const Span line = first(rest, rest.find('\n'));
  rest = after(rest, line.size() + 1);
  return line;
}

Span take_while(Span& rest, Chars set) noexcept {
  const Span run = first(rest, run_length(rest, set, true));
  rest = after(rest, run.size());
  return run;
}

Span take_token(Span& rest, Chars separators) noexcept {
  rest = trim_start(rest, separators);
  const Span token = first(rest, find_any(rest, separators));
  rest = after(rest, token.size());
  return token;
}

std::int64_t take_number(Span& rest) noexcept {
  const Span digits = take_while(rest, kDigits);
  std::int64_t number = 0;
  for (const char digit : digits) {
    number = std::min(number * 10 + (digit - '0'), kHugeNumber);
  }
  return digits.empty() ? -1 : number;
}

}  // namespace ringwalk::parsing
