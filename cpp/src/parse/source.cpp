#include "parse/source.h"

#include <algorithm>
#include <utility>

#include "text.h"

namespace ringwalk::parsing {
namespace {

constexpr std::size_t kLongestQuote = 32;
/// Finding a note's line takes a pass over the text, so their number is bounded.
constexpr std::size_t kMostNotes = 8;

}  // namespace

Source::Source(std::string text, ParseOptions options) : text_(std::move(text)), options_(options) {
  options_.max_cells = std::min(options_.max_cells, kMaxCells);
  const bool is_binary = text_.find('\0') != std::string::npos;
  if (is_binary) {
    refuse("bad-text", "The text has a zero byte at @p, so it is binary, or UTF-16 read as UTF-8.",
           {after(text_, text_.find('\0'))});
  }
  alphabet_.narrow(text_);
}

void Source::refuse(const char* code, const char* message, Details details) const {
  throw Refusal{{code, fill(message, details)}};
}

void Source::check_size(std::int64_t rows, std::int64_t cols, Span where) const {
  if (rows > kMaxSide || cols > kMaxSide || rows * cols > options_.max_cells) {
    refuse_too_large(where);
  }
}

void Source::refuse_too_large(Span where) const {
  refuse("too-large", "The grid is too large (@p). The limit is @n cells a side and @n in all.",
         {where, kMaxSide, options_.max_cells});
}

void Source::refuse_second_grid(Span where) const {
  refuse("ambiguous-text",
         "A second grid seems to begin at @p. Keep one grid, with nothing between its rows.",
         {where});
}

void Source::note(const char* message, Details details) {
  if (count_of(notes_, '\n') < kMostNotes) {
    notes_ += fill(message, details);
    notes_ += '\n';
  }
}

void Source::note_skipped(Span skipped) {
  skipped = trim(skipped, " \t\n,;`\"'");
  if (!skipped.empty()) {
    note("Skipped @q at @l.", {skipped, skipped});
  }
}

std::string Source::fill(const char* message, Details details) const {
  std::string out;
  const Detail* next = details.begin();
  for (; *message != 0; ++message) {
    if (*message != '@') {
      out += *message;
      continue;
    }
    const Detail& detail = *next++;
    switch (*++message) {
      case 'n':
        out += grouped(detail.number);
        break;
      case 's':
        out += detail.text;
        break;
      case 'q':
        append_quoted(detail.text, out);
        break;
      case 'w':
        append_quoted(detail.text, out);
        out += " at ";
        [[fallthrough]];
      default:
        append_place(detail.text, *message != 'l', out);
    }
  }
  return out;
}

void Source::append_quoted(Span span, std::string& out) const {
  out += '"';
  append_utf8(first(span, kLongestQuote), out);
  out += span.size() > kLongestQuote ? "…\"" : "\"";
}

void Source::append_place(Span span, bool with_column, std::string& out) const {
  const Span before = between(text_.data(), begin_of(span));
  out += "line ";
  out += grouped(static_cast<std::int64_t>(count_of(before, '\n')) + 1);
  if (with_column) {
    out += ", column ";
    out += grouped(static_cast<std::int64_t>(after_last(before, '\n').size()) + 1);
  }
}

}  // namespace ringwalk::parsing
