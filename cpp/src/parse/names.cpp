#include "parse/names.h"

#include "parse/lexer.h"

namespace ringwalk::parsing {
namespace {

constexpr Chars kGridWords = "GRID MAZE MAT MATRIX BOARD MAP INPUT TILEMAP GRIDMAP GAMEBOARD";

bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// Removes the next run of letters from `rest`. A capital after a small letter begins a new one.
Span take_word(Span& rest) {
  while (!rest.empty() && !is_letter(rest[0])) {
    rest.remove_prefix(1);
  }
  std::size_t length = 1;
  while (is_letter(at(rest, length)) && (rest[length] > 'Z' || rest[length - 1] <= 'Z')) {
    ++length;
  }
  const Span word = first(rest, length);
  rest = after(rest, length);
  return word;
}

/// The variable or key that a label assigns to, without types and calls. Else all of the label.
Span assigned_name(Span label) {
  Span name = label;
  Span word;
  bool is_type = false;
  Lexer lexer(label);
  for (Token token = lexer.next(); token.kind != Token::Kind::kEnd; token = lexer.next()) {
    if (token.kind == Token::Kind::kBinding) {
      // In "seen: Matrix =" a type follows the colon, but in "Input: grid =" a name does.
      name = is_type && (at(word, 0) <= 'Z' || has_any(word, "[.")) ? name : word;
      is_type = token.text[0] == ':';
    } else if (is_letter(at(token.text, 0)) || is_one_of(at(token.text, 0), "$*_")) {
      word = token.text;
    }
  }
  return name;
}

/// The number that follows a name, as in "nrow = 2" and "N: usize = 3", or -1.
std::int64_t number_after_name(Span rest) {
  rest = trim_start(rest, " \"':=(<-");
  Span after_type = rest;
  if (is_letter(at(rest, 0)) && is_any_word(take_name(after_type), "INT USIZE NUMBER")) {
    rest = trim_start(after_type, " =");
  }
  return take_number(rest);
}

/// Whether the name is one of `words`, with nothing beside it that makes it another thing's size.
bool is_size_name(Span name, Chars words) {
  if (!has_word(name, words)) {
    return false;
  }
  for (Span word = take_word(name); !word.empty(); word = take_word(name)) {
    if (!is_any_word(word, words) && !is_any_word(word, kGridWords) &&
        !is_any_word(word, "N K NUM NUMBER OF LEVEL WORLD")) {
      return false;
    }
  }
  return true;
}

}  // namespace

Span take_name(Span& rest) {
  while (!rest.empty() && !is_name_character(rest[0])) {
    rest.remove_prefix(1);
  }
  const char* const start = begin_of(rest);
  while (is_name_character(at(rest, 0))) {
    rest.remove_prefix(1);
  }
  return between(start, begin_of(rest));
}

Span last_name(Span text) {
  std::size_t start = text.size();
  while (is_name_character(at(text, start - 1))) {
    --start;
  }
  return after(text, start);
}

bool has_word(Span text, Chars words) {
  for (Span word = take_word(text); !word.empty(); word = take_word(text)) {
    if (is_any_word(word, words) || is_any_word(trim_end(word, "sS"), words)) {
      return true;
    }
  }
  return false;
}

bool names_a_grid(Span label) {
  const Span name = assigned_name(label);
  const bool is_input = has_word(label, "INPUT") && !has_word(name, "START");
  return (is_input || has_word(name, kGridWords)) &&
         !has_word(label, "OUTPUT EXPECTED EXPLANATION") &&
         !has_word(name, "VISITED SEEN DIST DISTANCE COST RESULT ANSWER HEAT COLOR KEY HASH");
}

bool names_moves(Span label) {
  return has_word(assigned_name(label), "DIRS DIRECTION DX DY DXY DXDY DELTA MOVES OFFSET") &&
         !names_a_grid(label);
}

std::int64_t named_size(const Source& source, Chars words) {
  std::int64_t size = 0;
  Span claim;
  for (Span rest = source.text(); !rest.empty();) {
    const Span name = take_name(rest);
    const std::int64_t number = is_size_name(name, words) ? number_after_name(rest) : 0;
    if (number > 0 && size > 0 && number != size) {
      source.refuse("ambiguous-text", "@w and @w state different sizes. Put each row in brackets.",
                    {claim, name});
    }
    if (number > 0) {
      size = number;
      claim = name;
    }
  }
  return size;
}

std::int64_t value_of(const Source& source, Span text) {
  text = trim(text);
  std::int64_t value = has_only(text, kDigits) ? take_number(text) : 0;
  for (Span rest = source.text(); value <= 0 && !text.empty() && !rest.empty();) {
    value = take_name(rest) == text ? number_after_name(rest) : 0;
  }
  return value > 0 ? value : 0;
}

}  // namespace ringwalk::parsing
