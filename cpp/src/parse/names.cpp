#include "parse/names.h"

#include "parse/lexer.h"

namespace ringwalk::parsing {
namespace {

constexpr Chars kGridWords = "GRID MAZE MAT MATRIX BOARD MAP INPUT TILEMAP GRIDMAP GAMEBOARD";

/// Removes the next run of letters from `rest`. A capital after a small letter begins a new one.
Span take_word(Span& rest) {
  rest = from(rest, kLetters);
  const Span capitals = take_while(rest, "A-Z");
  return covering(capitals, take_while(rest, "a-z"));
}

/// The number that follows a name, as in "nrow = 2" and "N: usize = 3". 0 if there is none, and -1
/// if it is only a part of the value.
std::int64_t number_after_name(Span rest) {
  rest = trim_start(rest, " \"':=(<-");
  if (Span behind = rest; is_any_word(take_while(behind, kNameCharacters), "INT USIZE NUMBER")) {
    rest = trim_start(behind, " =");
  }
  const std::int64_t number = take_number(rest);
  rest = trim_start(rest);
  // As in "cols = 2 * 2" and "rows, cols = 3, 4".
  const bool goes_on = (is_one_of(rest[0], "-+*/") && !is_one_of(rest[1], "-*/")) ||
                       is_digit(trim_start(rest, ", ")[0]);
  if (number < 0) {
    return 0;
  }
  return goes_on ? -1 : number;
}

/// Whether the name is one of `words`, with nothing beside it that makes it another thing's size.
bool is_size_name(Span name, Chars words) {
  bool is_size = has_word(name, words);
  for (Span word = take_word(name); is_size && !word.empty(); word = take_word(name)) {
    is_size = is_any_word(word, words) || is_any_word(word, kGridWords) ||
              is_any_word(word, "N K NUM NUMBER OF LEVEL WORLD");
  }
  return is_size;
}

}  // namespace

bool has_word(Span text, Chars words) {
  for (Span word = take_word(text); !word.empty(); word = take_word(text)) {
    if (is_any_word(word, words) || is_any_word(trim_end(word, "sS"), words)) {
      return true;
    }
  }
  return false;
}

Span assigned_name(Span label) {
  Span name = label;
  Span word;
  bool is_type = false;
  for (Lexer token(label); token.kind != Lexer::Kind::kEnd; token.advance()) {
    if (token.kind == Lexer::Kind::kBinding) {
      // In "seen: Matrix =" a type follows the colon, but in "Input: grid =" a name does.
      name = is_type && (word[0] <= 'Z' || has_any(word, "[.")) ? name : word;
      is_type = token.text[0] == ':';
    } else if (is_one_of(token.text[0], "A-Za-z$*_")) {
      word = token.text;
    }
  }
  return name;
}

bool names_a_grid(Span label) {
  const Span name = assigned_name(label);
  const bool is_input = has_word(label, "INPUT") && !has_word(name, "START");
  return (is_input || has_word(name, kGridWords)) &&
         !has_word(label, "OUTPUT EXPECTED EXPLANATION") &&
         !has_word(name, "VISITED SEEN DIST DISTANCE COST RESULT ANSWER HEAT COLOR KEY HASH");
}

bool names_moves(Span label) {
  return has_word(assigned_name(label), "DIRS DIRECTION DX DY DXY DXDY DELTA MOVES OFFSET");
}

std::int64_t named_size(const Source& source, Chars words) {
  std::int64_t size = 0;
  Span claim;
  for (Span rest = source.text(); !rest.empty();) {
    const Span name = take_name(rest);
    const std::int64_t number = is_size_name(name, words) ? number_after_name(rest) : 0;
    if (number < 0) {
      source.refuse("ambiguous-text", kNotPlainSize, until(covering(name, rest), "\n;"));
    } else if (number > 0 && size > 0 && number != size) {
      source.refuse("ambiguous-text", "@w and @W state different sizes. Put each row in brackets.",
                    claim, name);
    } else if (number > 0) {
      size = number;
      claim = name;
    }
  }
  return size;
}

std::int64_t value_of(const Source& source, Span text) {
  text = trim(text);
  if (has_only(text, kDigits)) {
    return number_after_name(text);
  }
  std::int64_t value = 0;
  for (Span rest = source.text(); value == 0 && !rest.empty();) {
    value = take_name(rest) == text ? number_after_name(rest) : 0;
  }
  return value > 0 ? value : 0;
}

}  // namespace ringwalk::parsing
