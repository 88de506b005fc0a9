#include "parse/array.h"
#include "parse/fields.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

using enum Lexer::Kind;
using enum List::Shape;

constexpr Chars kRowCutOff = "The text ends inside a row, which begins at @p. Is it cut off?";

/// What may stand before a row's bracket, like "vec!" or "new int[]".
bool is_at_name(const Lexer& token) {
  return token.kind == kWord && is_one_of(token.text[0], "A-Za-z[&@<%");
}

/// What may follow a row, like ".to_vec()".
bool is_at_method(const Lexer& token) {
  return token.kind == kWord && token.text[0] == '.' && is_letter(token.text[1]);
}

/// Whether the bracket at hand holds another bracket first, after any names.
bool is_at_wrapper(const Lexer& token) {
  Lexer ahead = token;
  do {
    ahead.advance();
  } while (is_at_name(ahead) && !is_cell(ahead.text));
  return ahead.kind == kOpen;
}

struct ListReader {
  Source& source;
  Builder& builder;
  Lines& strings;
  Lexer token;
  const char* semicolon = nullptr;

  /// Reads the bracket at hand, whose items are rows.
  void read_rows() {
    const Span opener = token.text;
    bool has_commas = false;
    for (token.advance(); token.kind != kClose;) {
      check_not_cut_off("The text ends inside the grid, which begins at @p. Is it cut off?",
                        opener);
      if (token.kind == kComma || token.kind == kSemicolon) {
        has_commas |= token.kind == kComma;
        token.advance();
      } else {
        read_wrapped_row();
      }
    }
    // Rust's [0; 1] is one zero, but OCaml's is two cells.
    if (has_commas && semicolon != nullptr) {
      refuse_token({semicolon, semicolon + 1});
    }
    close(opener);
  }

  void read_wrapped_row() {
    const Span start = token.text;
    int wrappers = 0;
    for (;
         is_at_name(token) || (token.kind == kOpen && token.text[0] != '[' && is_at_wrapper(token));
         token.advance()) {
      check_operand(source, is_letter(token.text[0]) ? token.text : Span(), {});
      wrappers += token.kind == kOpen ? 1 : 0;
    }
    if (token.kind != kOpen) {
      refuse_token(start);
    }
    read_cells(kFlat);
    // Only named arguments may follow the row: array([0, 1], dtype=uint8).
    for (; wrappers > 0 || is_at_method(token); token.advance()) {
      check_not_cut_off(kRowCutOff, start);
      if (token.kind == kOpen || is_digit(token.text[0])) {
        refuse_token(token.text);
      }
      check_operand(source, {}, token.kind == kWord ? token.text : Span());
      wrappers -= token.kind == kClose ? 1 : 0;
    }
  }

  /// Reads the bracket at hand, whose items are cells or strings.
  void read_cells(List::Shape shape) {
    const Span opener = token.text;
    Span row = opener;
    bool after_comma = true;
    bool continues = false;
    const std::size_t strings_before = strings.size();
    for (token.advance(); token.kind != kClose; token.advance()) {
      const bool ends_row = token.kind == kSemicolon || (token.starts_line && !continues);
      if (shape == kMatrix && ends_row && builder.pending() > 0) {
        builder.end_row(row);
      }
      check_not_cut_off(kRowCutOff, row);
      // MATLAB's mark for a line that goes on.
      continues = shape == kMatrix && token.text == "..." && source.behind(token.text)[0] == '\n' &&
                  !token.starts_line;
      if (token.kind == kSemicolon) {
        semicolon = token.text.begin();
      } else if (token.kind == kComma && after_comma) {
        source.refuse("bad-text", "A cell is missing before the comma at @p.", token.text);
      } else if (token.kind != kComma && !continues) {
        row = shape == kMatrix && builder.pending() == 0 ? token.text : row;
        add_value(shape, strings.size() > strings_before);
      }
      after_comma = token.kind == kComma;
    }
    if (strings.size() == strings_before && (builder.pending() > 0 || shape != kMatrix)) {
      builder.end_row(row);
    }
    close(opener);
  }

  void add_value(List::Shape shape, bool has_string) {
    const bool is_string = token.kind == kString;
    const bool starts_strings =
        builder.rows() + builder.pending() == 0 && is_row_string(token.text);
    if (is_string && (shape == kStrings || (!has_string && (starts_strings || !strings.empty())))) {
      source.check_size(std::ssize(strings), 1, token.text);
      strings.push_back(token.text);
    } else if (shape == kStrings && (is_at_method(token) || is_any_word(token.text, "B"))) {
      check_operand(source, {}, token.text);
    } else if ((is_string || token.kind == kWord) && strings.empty()) {
      builder.add(token.text);
    } else {
      refuse_token(token.text);
    }
  }

  void close(Span opener) {
    if (token.text[0] != (opener[0] == '(' ? ')' : opener[0] + 2)) {
      source.refuse("bad-text", "@w does not match @W.", token.text, opener);
    }
    token.advance();
  }

  void check_not_cut_off(Chars message, Span start) const {
    if (token.kind == kEnd) {
      source.refuse("bad-text", message, start);
    }
  }

  [[noreturn]] void refuse_token(Span text) const {
    if (starts_with(text, "...")) {
      builder.refuse_cell(first(text, 3));
    }
    source.refuse("bad-text", "@w does not belong there. Write each row as a list of its cells.",
                  text);
  }
};

}  // namespace

void read_list(Source& source, Builder& builder, Span list, List::Shape shape, Lines& strings) {
  ListReader reader{source, builder, strings, Lexer(list)};
  shape == kNested ? reader.read_rows() : reader.read_cells(shape);
}

void read_strings(Source& source, Builder& builder, const Lines& strings) {
  if (strings.empty()) {
    return;
  }
  Dialect dialect(source, strings);
  if (!is_one_of(dialect.separator(), ", ")) {
    read_picture(source, builder, strings, true);
    return;
  }
  for (const Span row : strings) {
    for (const Span cell : dialect.split(row)) {
      builder.add(cell);
    }
    builder.end_row(row);
  }
}

}  // namespace ringwalk::parsing
