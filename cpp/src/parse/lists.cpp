#include "parse/lists.h"

#include "parse/expression.h"
#include "parse/fields.h"
#include "parse/lexer.h"

namespace ringwalk::parsing {

using enum Token::Kind;
using enum List::Shape;

class ListReader::Pass {
 public:
  Pass(ListReader& reader, Span list)
      : source_(reader.source_),
        builder_(reader.builder_),
        strings_(reader.strings_),
        lexer_(list) {
    advance();
  }

  /// Reads the bracket at hand, whose items are rows.
  void read_rows() {
    const Span opener = take();
    bool has_commas = false;
    while (token_.kind != kClose) {
      if (token_.kind == kComma || token_.kind == kSemicolon) {
        has_commas |= token_.kind == kComma;
        advance();
      } else if (token_.kind == kEnd) {
        refuse_cut_off("the grid", opener);
      } else {
        read_wrapped_row();
      }
    }
    // Rust's [0; 1] is one zero, but OCaml's is two cells.
    if (has_commas && !semicolon_.empty()) {
      refuse_token(semicolon_);
    }
    close(opener);
  }

  /// Reads the bracket at hand, whose items are cells or strings.
  void read_cells(List::Shape shape) {
    const Span opener = take();
    Span row = opener;
    bool after_comma = true;
    bool continues = false;
    const std::size_t strings_before = strings_.size();
    for (; token_.kind != kClose; advance()) {
      const bool ends_row = token_.kind == kSemicolon || (token_.starts_line && !continues);
      if (shape == kMatrix && ends_row && builder_.pending() > 0) {
        builder_.end_row(row);
      }
      // MATLAB's mark for a line that goes on.
      continues = shape == kMatrix && equals(token_.text, "...") &&
                  at(between(end_of(token_.text), end_of(source_.text())), 0) == '\n' &&
                  !token_.starts_line;
      if (token_.kind == kEnd) {
        refuse_cut_off("a row", row);
      } else if (token_.kind == kSemicolon) {
        semicolon_ = token_.text;
      } else if (token_.kind == kComma) {
        if (after_comma) {
          source_.refuse("bad-text", "A cell is missing before the comma at @p.", {token_.text});
        }
      } else if (!continues) {
        row = shape == kMatrix && builder_.pending() == 0 ? token_.text : row;
        add_value(shape, strings_.size() > strings_before);
      }
      after_comma = token_.kind == kComma;
    }
    if (strings_.size() == strings_before && (builder_.pending() > 0 || shape != kMatrix)) {
      builder_.end_row(row);
    }
    close(opener);
  }

 private:
  void advance() { token_ = lexer_.next(); }

  Span take() {
    const Span text = token_.text;
    advance();
    return text;
  }

  /// What may stand before a row's bracket, like "vec!" or "new int[]".
  [[nodiscard]] bool at_name() const {
    return token_.kind == kWord &&
           (is_letter(token_.text[0]) || is_one_of(token_.text[0], "[&@<%"));
  }

  /// What may follow a row, like ".to_vec()".
  [[nodiscard]] bool at_method() const {
    return token_.kind == kWord && token_.text[0] == '.' && is_letter(at(token_.text, 1));
  }

  /// Whether the bracket at hand holds another bracket first, after any names.
  [[nodiscard]] bool at_wrapper() const {
    Pass ahead = *this;
    for (ahead.advance(); ahead.at_name() && !is_cell(ahead.token_.text);) {
      ahead.advance();
    }
    return ahead.token_.kind == kOpen && token_.text[0] != '[';
  }

  void read_wrapped_row() {
    const Span start = token_.text;
    int wrappers = 0;
    for (; at_name() || (token_.kind == kOpen && at_wrapper()); advance()) {
      check_operand(source_,
                    token_.kind == kWord && is_letter(token_.text[0]) ? token_.text : Span(), {});
      wrappers += token_.kind == kOpen ? 1 : 0;
    }
    if (token_.kind != kOpen) {
      refuse_token(start);
    }
    read_cells(kFlat);
    // Only named arguments may follow the row: array([0, 1], dtype=uint8).
    for (; wrappers > 0 || at_method(); advance()) {
      if (token_.kind == kEnd) {
        refuse_cut_off("a row", start);
      }
      if (token_.kind == kOpen || is_digit(at(token_.text, 0))) {
        refuse_token(token_.text);
      }
      if (token_.kind == kWord) {
        check_operand(source_, {}, token_.text);
      }
      wrappers -= token_.kind == kClose ? 1 : 0;
    }
  }

  void add_value(List::Shape shape, bool has_string) {
    const bool is_string = token_.kind == kString;
    const bool starts_strings =
        builder_.rows() + builder_.pending() == 0 && is_row_string(token_.text);
    if (is_string &&
        (shape == kStrings || (!has_string && (starts_strings || !strings_.empty())))) {
      source_.check_size(static_cast<std::int64_t>(strings_.size()), 1, token_.text);
      strings_.push_back(token_.text);
    } else if (shape == kStrings && (at_method() || is_any_word(token_.text, "B"))) {
      check_operand(source_, {}, token_.text);
    } else if ((is_string || token_.kind == kWord) && strings_.empty()) {
      builder_.add(token_.text);
    } else {
      refuse_token(token_.text);
    }
  }

  void close(Span opener) {
    if (token_.text[0] != (opener[0] == '(' ? ')' : opener[0] + 2)) {
      source_.refuse("bad-text", "@w does not match @w.", {token_.text, opener});
    }
    advance();
  }

  [[noreturn]] void refuse_token(Span text) const {
    if (starts_with(text, "...")) {
      builder_.add(first(text, 3));
    }
    source_.refuse("bad-text", "@w does not belong there. Write each row as a list of its cells.",
                   {text});
  }

  [[noreturn]] void refuse_cut_off(const char* what, Span start) const {
    source_.refuse("bad-text", "The text ends inside @s, which begins at @p. Is it cut off?",
                   {what, start});
  }

  Source& source_;
  Builder& builder_;
  Lines& strings_;
  Lexer lexer_;
  Token token_;
  Span semicolon_;
};

void ListReader::read(Span list, List::Shape shape) {
  Pass pass(*this, list);
  if (shape == kNested) {
    pass.read_rows();
  } else {
    pass.read_cells(shape);
  }
}

void ListReader::finish() {
  if (strings_.empty()) {
    return;
  }
  const Dialect dialect = detect_dialect(strings_);
  if (dialect.separator != ',' && dialect.separator != ' ') {
    read_picture(source_, builder_, strings_, true);
    return;
  }
  Lines cells;
  for (const Span row : strings_) {
    dialect.split(row, cells);
    for (const Span cell : cells) {
      builder_.add(cell);
    }
    builder_.end_row(row);
  }
}

}  // namespace ringwalk::parsing
