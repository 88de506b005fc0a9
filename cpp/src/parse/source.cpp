#include "parse/source.h"

#include <algorithm>

#include "text.h"

namespace ringwalk::parsing {

constexpr std::size_t kLongestQuote = 32;
/// Finding a note's line takes a pass over the text, so their number is bounded.
constexpr std::size_t kMostNotes = 8;

Source::Source(std::string text, ParseOptions options) : text_(std::move(text)), options_(options) {
  options_.max_cells = std::min(options_.max_cells, kMaxCells);
  if (const Span zero = after(Span(text_), text_.find('\0')); !zero.empty()) {
    refuse("bad-text", "The text has a zero byte at @p, so it is binary, or UTF-16 read as UTF-8.",
           zero);
  }
  alphabet_.narrow(text_);
}

void Source::refuse(Chars code, Chars message, Span piece, Span second) const {
  throw Error{code, fill(message, {piece, second}, {})};
}

void Source::refuse(Chars code, Chars message, Span piece, std::int64_t number,
                    std::int64_t second) const {
  throw Error{code, fill(message, {piece}, {number, second})};
}

void Source::check_size(std::int64_t rows, std::int64_t cols, Span where) const {
  if (rows > kMaxSide || cols > kMaxSide || rows * cols > options_.max_cells) {
    refuse_too_large(where);
  }
}

void Source::refuse_too_large(Span where) const {
  refuse("too-large", "The grid is too large (@p). The limit is @n cells a side and @N in all.",
         where, kMaxSide, options_.max_cells);
}

void Source::refuse_second_grid(Span where) const {
  refuse("ambiguous-text",
         "A second grid seems to begin at @p. Keep one grid, with nothing between its rows.",
         where);
}

void Source::note(Chars message, Span piece, std::int64_t number) {
  if (count_of(Span(notes_), '\n') < kMostNotes) {
    notes_.append(fill(message, {piece}, {number})).push_back('\n');
  }
}

void Source::note_skipped(Span skipped) {
  skipped = trim(skipped, " \t\n,;`\"'");
  if (!skipped.empty()) {
    note("Skipped @q at @l.", skipped);
  }
}

std::string Source::fill(Chars message, std::array<Span, 2> pieces,
                         std::array<std::int64_t, 2> numbers) const {
  std::string out;
  const auto append = [&out](Chars words, std::int64_t number) {
    out.append(words).append(grouped(number));
  };
  for (; *message != 0; ++message) {
    if (*message != '@') {
      out += *message;
      continue;
    }
    const char gap = upper(*++message);
    const std::size_t which = gap == *message ? 1 : 0;
    const Span piece = pieces[which];
    if (gap == 'N') {
      append("", numbers[which]);
    } else if (gap == 'S') {
      out += numbers[which] == 1 ? "" : "s";
    } else if (is_one_of(gap, "QW")) {
      append_utf8(first(piece, kLongestQuote), out += '"');
      out += piece.size() > kLongestQuote ? "…\"" : "\"";
    }
    if (is_one_of(gap, "LPW")) {
      append(gap == 'W' ? " at line " : "line ", std::ranges::count(before(piece), '\n') + 1);
    }
    if (is_one_of(gap, "PW")) {
      append(", column ", std::ssize(after_last(before(piece), "\n")) + 1);
    }
  }
  return out;
}

}  // namespace ringwalk::parsing
