#include "parse/span.h"

#include <algorithm>

namespace ringwalk::parsing {
namespace {

/// The length of the run at the start of `text` whose characters are, or are not, in `set`.
std::size_t run_length(Span text, Chars set, bool inside) {
  const auto is_in_run = [=](char c) { return is_one_of(c, set) == inside; };
  return std::ranges::find_if_not(text, is_in_run) - text.begin();
}

/// The same for the run at the end of `text`.
std::size_t final_run_length(Span text, Chars set, bool inside) {
  const char* start = text.end();
  while (start != text.begin() && is_one_of(start[-1], set) == inside) {
    --start;
  }
  return text.end() - start;
}

/// How many characters at the start of `text` are those of `word`.
std::size_t match(Span text, Chars word) {
  std::size_t length = 0;
  while (word[length] != 0 && upper(text[length]) == word[length]) {
    ++length;
  }
  return length;
}

}  // namespace

bool is_one_of(char c, Chars set) {
  for (; *set != 0; ++set) {
    const int lowest = byte_of(*set);
    set += set[1] == '-' && set[2] != 0 ? 2 : 0;
    if (byte_of(c) >= lowest && byte_of(c) <= byte_of(*set)) {
      return true;
    }
  }
  return false;
}

bool has_any(Span text, Chars set) { return run_length(text, set, false) < text.size(); }

bool has_only(Span text, Chars set) { return run_length(text, set, true) == text.size(); }

std::size_t count_of(Span text, char c) { return std::ranges::count(text, c); }

Span first(Span text, std::size_t count) {
  return {text.begin(), text.begin() + std::min(count, text.size())};
}

Span after(Span text, std::size_t count) { return {first(text, count).end(), text.end()}; }

Span until(Span text, Chars set) { return first(text, run_length(text, set, false)); }

Span through_last(Span text, Chars set) {
  return first(text, text.size() - final_run_length(text, set, false));
}

Span trim_start(Span text, Chars set) { return after(text, run_length(text, set, true)); }

Span trim_end(Span text, Chars set) {
  return first(text, text.size() - final_run_length(text, set, true));
}

Span unquoted(Span text) {
  const Span bare = trim(text);
  const bool quoted = bare.size() >= 2 && is_one_of(bare[0], "\"'") && last(bare) == bare[0];
  return quoted ? Span(bare.begin() + 1, bare.end() - 1) : bare;
}

bool starts_with(Span text, Chars word) { return word[match(text, word)] == 0; }

Span from_word(Span text, Chars word) {
  const char* c = text.begin();
  while (c != text.end() && ((*c | ' ') != (*word | ' ') || !starts_with({c, text.end()}, word))) {
    ++c;
  }
  return {c, text.end()};
}

bool is_any_word(Span text, Chars words) {
  for (char previous = ' '; *words != 0; previous = *words++) {
    if (previous == ' ' && match(text, words) == text.size() && words[text.size()] <= ' ') {
      return !has_any(text, " ");
    }
  }
  return false;
}

Span take(Span& rest, std::size_t count) {
  const Span taken = first(rest, count);
  rest = {taken.end(), rest.end()};
  return taken;
}

Span take_line(Span& rest) {
  const Span line = take(rest, rest.view().find('\n'));
  take(rest, 1);
  return line;
}

Span take_while(Span& rest, Chars set) { return take(rest, run_length(rest, set, true)); }

Span take_run(Span& rest, Chars set) {
  rest = from(rest, set);
  return take_while(rest, set);
}

Span take_token(Span& rest, Chars separators) {
  take_while(rest, separators);
  return take(rest, run_length(rest, separators, false));
}

std::int64_t take_number(Span& rest) {
  std::int64_t number = is_digit(rest[0]) ? 0 : -1;
  for (const char digit : take_while(rest, kDigits)) {
    number = std::min<std::int64_t>(number * 10 + (digit - '0'), 999'999'999'999'999);
  }
  return number;
}

}  // namespace ringwalk::parsing
