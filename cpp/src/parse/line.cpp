#include "parse/line.h"

#include <array>

#include "parse/alphabet.h"
#include "parse/lexer.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {
namespace {

constexpr Chars kSeparators = " \t,;|&\\";

/// Without the "> " of a quotation or the "Row 3:" of a printout.
Span without_label(Span line) {
  Span rest = trim_start(line);
  if (starts_with(rest, "> ")) {
    return after(rest, 2);
  }
  rest = starts_with(rest, "ROW") ? trim_start(after(rest, 3), " _") : rest;
  const bool has_word = rest.size() < trim_start(line).size();
  const bool has_number = take_number(rest) >= 0;
  const bool is_ended = has_word ? is_one_of(at(rest, 0), ": \t,;") : starts_with(rest, ": ");
  if (!has_number || !is_ended) {
    return line;
  }
  return has_only(after(rest, 1), kBlanks) ? line : after(rest, 1);
}

/// Returns the line without a comment at its end.
Span without_comment(Span line) {
  for (const Chars mark : {"//", " #", " %", "<-"}) {
    const std::size_t start = find_word(line, mark);
    const Span row = first(line, start);
    const bool may_be_wall = mark[0] == ' ' && !is_digit(at(trim_start(row), 0));
    if (start != Span::npos && !may_be_wall && !is_only_separators(row) && !is_text_line(row) &&
        is_text_line(after(line, start))) {
      return trim_end(row);
    }
  }
  return line;
}

/// The row inside a string: `maze = """..#`, `#.."""` or `"..#\n" +`.
Span without_quotes(Span line) {
  const std::size_t start = find_any(line, "\"'`");
  if (start == Span::npos) {
    return line;
  }
  const Span before = trim_end(first(line, start));
  const std::array<char, 2> mark{line[start]};
  const Chars quote = mark.data();
  Span rest = after(line, start);
  const std::size_t quotes = take_while(rest, quote).size();
  Span row = first(rest, find_any(rest, quote));
  const Span tail = trim_start(after(rest, row.size()), quote);
  if (!before.empty() && !is_one_of(last(before), "=(")) {
    const bool ends_string =
        (quotes == 3 || *quote == '`') &&
        (at(rest, 0) == '.' || Lexer(trim_start(rest, " ;)")).next().text.empty());
    return ends_string && !is_text_line(before) ? first(line, start) : line;
  }
  row.remove_suffix(starts_with(after(row, row.size() - 2), "\\N") ? 2 : 0);
  // One quoted cell before separators is the start of a table's row.
  const bool is_row = quotes != 2 && row.size() > 1 && (symbol_of(row) == 0 || tail.empty());
  return is_row && has_only(tail, " ,;+\\)") && (before.empty() || !is_text_line(row)) ? row : line;
}

/// Whether the line has about as many fields as its neighbour, and enough of them are cells.
bool is_like_table_row(Span line, Span neighbour) {
  Span rest = neighbour;
  const bool numeric =
      has_any(neighbour, "01") || is_digit(symbol_of(take_token(rest, kSeparators)));
  std::size_t cells = 0;
  for (rest = line; !rest.empty();) {
    const Span token = unquoted(take_token(rest, kSeparators));
    cells += is_cell(token) && is_digit(symbol_of(token)) == numeric ? 1 : 0;
  }
  const std::size_t tokens = count_tokens(line);
  const std::size_t width = count_tokens(neighbour);
  // "Start: 0 0" is no row of three.
  const std::size_t lost_cells = has_any(line, ":=") ? 0 : 1;
  const bool is_mostly_cells = cells * 2 > tokens && cells + lost_cells >= width;
  const bool is_separated = has_any(line, "\t,;|") && has_any(neighbour, "\t,;|");
  // "Maze 1" is no row of two, but "1 maze" is.
  const bool is_half_cells =
      cells * 2 >= tokens && (tokens > 2 || is_digit(at(trim_start(line), 0)));
  return width > 1 &&
         (is_mostly_cells || (cells > 0 && tokens == width && (is_separated || is_half_cells)));
}

/// Whether the line is mostly of its neighbour's symbols, or has a word in place of one cell.
bool is_like_picture_row(Span line, Span neighbour) {
  std::array<bool, 256> is_symbol{};
  for (const Span symbols : {neighbour, Span("01.#")}) {
    for (const char c : symbols) {
      is_symbol[byte_of(c)] = role_of(upper(c)) == Role::kOpen || role_of(upper(c)) == Role::kWall;
    }
  }
  std::size_t symbols = 0;
  std::size_t run = 0;
  bool lacks_one_cell = false;
  for (const char c : line) {
    run = c != ' ' && is_symbol[byte_of(c)] ? run + 1 : 0;
    symbols += run > 0 ? 1 : 0;
    lacks_one_cell = lacks_one_cell || (run >= 4 && run + 1 >= neighbour.size());
  }
  const bool is_one_word = count_tokens(line) == 1;
  const bool is_as_long =
      line.size() + 2 >= neighbour.size() && line.size() <= neighbour.size() + 2;
  const std::size_t drawn = line.size() - count_of(line, ' ');
  if (is_one_word && lacks_one_cell) {
    return true;
  }
  return (is_as_long || is_one_word) && symbols > 1 && symbols * 2 + (is_as_long ? 1 : 0) > drawn &&
         !is_date(line);
}

}  // namespace

Span without_decoration(Span line) { return without_quotes(without_comment(without_label(line))); }

bool is_only_separators(Span line) { return has_only(line, " \t,;|\"+-=:"); }

std::size_t count_tokens(Span line) {
  std::size_t count = 0;
  while (!take_token(line, kSeparators).empty()) {
    ++count;
  }
  return count;
}

Span first_word(Span line) {
  Span token;
  do {
    token = take_token(line, kSeparators);
  } while (!token.empty() && symbol_of_field(unquoted(token)) != 0);
  return token;
}

bool is_damaged_row(Span line, Span neighbour) {
  return is_like_table_row(line, neighbour) || is_like_picture_row(trim(line), trim(neighbour));
}

}  // namespace ringwalk::parsing
