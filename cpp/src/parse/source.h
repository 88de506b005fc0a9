#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>

#include "parse/alphabet.h"
#include "parse/span.h"
#include "ringwalk/parse.h"

namespace ringwalk::parsing {

/// Thrown by Source::refuse and caught by parse(), so that readers need not pass errors up.
struct Refusal {
  Error error;
};

/// Fills one gap of a message. A piece of the text fills @q (quoted), @p (its line and column),
/// @l (its line) or @w (quoted, at its line and column); a number fills @n; any string fills @s.
struct Detail {
  Detail(Span span) : text(span) {}
  Detail(const char* words) : text(words) {}
  Detail(std::integral auto count) : number(static_cast<std::int64_t>(count)) {}

  Span text;
  std::int64_t number = 0;
};
using Details = std::initializer_list<Detail>;

/// The text that is being read, its options, and all that is said about it.
class Source {
 public:
  Source(std::string text, ParseOptions options);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  [[nodiscard]] Span text() const { return text_; }
  [[nodiscard]] const ParseOptions& options() const { return options_; }
  [[nodiscard]] const std::string& notes() const { return notes_; }
  /// Appends a piece of the text to `out` as UTF-8.
  void append_utf8(Span span, std::string& out) const { alphabet_.widen(span, out); }

  [[noreturn]] void refuse(const char* code, const char* message, Details details = {}) const;
  /// Refuses a size past the limits, which `where` states or reaches.
  void check_size(std::int64_t rows, std::int64_t cols, Span where) const;
  [[noreturn]] void refuse_too_large(Span where) const;
  [[noreturn]] void refuse_second_grid(Span where) const;

  void note(const char* message, Details details = {});
  /// Notes that this text was not read, unless it is blank.
  void note_skipped(Span skipped);

 private:
  [[nodiscard]] std::string fill(const char* message, Details details) const;
  void append_quoted(Span span, std::string& out) const;
  void append_place(Span span, bool with_column, std::string& out) const;

  std::string text_;
  ParseOptions options_;
  Alphabet alphabet_;
  std::string notes_;
};

}  // namespace ringwalk::parsing
