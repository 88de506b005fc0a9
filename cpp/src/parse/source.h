#pragma once

#include "parse/alphabet.h"
#include "ringwalk/parse.h"

namespace ringwalk::parsing {

/// The text that is being read, its options, and all that is said about it.
///
/// A message has gaps. A piece of the text fills @q (quoted), @p (its line and column), @l (its
/// line) and @w (quoted, at its line and column). A number fills @n, and @s is its plural's "s".
/// A capital letter takes the second piece or number.
class Source {
 public:
  Source(std::string text, ParseOptions options);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  [[nodiscard]] Span text() const { return Span(text_); }
  /// All the text on either side of a piece.
  [[nodiscard]] Span before(Span piece) const { return {text().begin(), piece.begin()}; }
  [[nodiscard]] Span behind(Span piece) const { return {piece.end(), text().end()}; }
  [[nodiscard]] const ParseOptions& options() const { return options_; }
  /// Appends a piece of the text to `out` as UTF-8.
  void append_utf8(Span piece, std::string& out) const { alphabet_.widen(piece, out); }

  /// Throws an Error for parse() to catch, so that readers need not pass errors up.
  [[noreturn]] void refuse(Chars code, Chars message, Span piece, Span second = {}) const;
  [[noreturn]] void refuse(Chars code, Chars message, Span piece, std::int64_t number,
                           std::int64_t second = 0) const;
  /// Refuses a size past the limits, which `where` states or reaches.
  void check_size(std::int64_t rows, std::int64_t cols, Span where) const;
  [[noreturn]] void refuse_too_large(Span where) const;
  [[noreturn]] void refuse_second_grid(Span where) const;

  void note(Chars message, Span piece = {}, std::int64_t number = 0);
  /// Notes that this text was not read, unless it is blank.
  void note_skipped(Span skipped);
  [[nodiscard]] std::string take_notes() { return std::move(notes_); }

 private:
  [[nodiscard]] std::string fill(Chars message, std::array<Span, 2> pieces,
                                 std::array<std::int64_t, 2> numbers) const;

  std::string text_;
  ParseOptions options_;
  Alphabet alphabet_;
  std::string notes_;
};

}  // namespace ringwalk::parsing
