#pragma once

#include "parse/span.h"

namespace ringwalk::parsing {

/// Steps through the tokens of source code of no particular language, and over its comments.
class Lexer {
 public:
  enum class Kind : std::uint8_t {
    kEnd,
    kOpen,
    kClose,
    kComma,
    kSemicolon,
    /// "=" or ":", which make a bracket a block or a record, and not a list.
    kBinding,
    /// Its text is without the quotes.
    kString,
    /// A number, name, type or symbol. A number's text is without its type: 1 for 1u8.
    kWord,
  };

  /// Stands at the first token.
  explicit Lexer(Span code) : rest_(code), bracket_(code.begin()) { advance(); }
  void advance();

  /// The token at hand.
  Kind kind = Kind::kEnd;
  Span text;
  bool starts_line = false;

 private:
  void skip_space();
  bool starts_comment();
  void take_as(Kind taken, std::size_t length);
  void take_word();

  Span rest_;
  /// The next bracket or line end, kept so that no stretch is searched twice.
  const char* bracket_;
  char previous_ = '\n';
};

/// The first token of some code. Empty if it has only comments.
inline Span first_token(Span code) { return Lexer(code).text; }

}  // namespace ringwalk::parsing
