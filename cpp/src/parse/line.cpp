#include "parse/line.h"

#include "parse/lexer.h"

namespace ringwalk::parsing {
namespace {

constexpr Chars kSeparators = " \t,;|&\\";

/// Without the "> " of a quotation or the "Row 3:" of a printout.
Span without_label(Span line) {
  Span rest = trim_start(line);
  if (starts_with(rest, "> ")) {
    return after(rest, 2);
  }
  const bool has_word = starts_with(rest, "ROW");
  rest = has_word ? trim_start(after(rest, 3), " _") : rest;
  const bool is_label =
      take_number(rest) >= 0 && (has_word ? is_one_of(rest[0], ": \t,;") : starts_with(rest, ": "));
  return is_label && !has_only(after(rest, 1), kBlanks) ? after(rest, 1) : line;
}

/// Returns the line without a comment at its end.
Span without_comment(Span line) {
  for (const Chars mark : {"//", " #", " %", "<-"}) {
    const Span comment = from_word(line, mark);
    const Span row{line.begin(), comment.begin()};
    const bool may_be_wall = mark[0] == ' ' && !is_digit(trim_start(row)[0]);
    if (is_text_line(comment) && !may_be_wall && !is_only_separators(row) && !is_text_line(row)) {
      return trim_end(row);
    }
  }
  return line;
}

/// The row inside a string: `maze = """..#`, `#.."""` or `"..#\n" +`.
Span without_quotes(Span line) {
  const Span lead = until(line, "\"'`");
  const Span code = trim_end(lead);
  Span rest = after(line, lead.size());
  const std::array<char, 2> quote{rest[0]};
  const std::size_t quotes = take_while(rest, quote.data()).size();
  if (!code.empty() && !is_one_of(last(code), "=(")) {
    const bool ends_string = (quotes == 3 || quote[0] == '`') &&
                             (rest[0] == '.' || first_token(trim_start(rest, " ;)")).empty());
    return ends_string && !is_text_line(code) ? lead : line;
  }
  Span row = take_token(rest, quote.data());
  const Span tail = trim_start(rest, quote.data());
  row = starts_with(last(row, 2), "\\N") ? first(row, row.size() - 2) : row;
  // One quoted cell before separators is the start of a table's row.
  const bool is_row = quotes != 2 && row.size() > 1 && (symbol_of(row) == 0 || tail.empty());
  return is_row && has_only(tail, " ,;+\\)") && (code.empty() || !is_text_line(row)) ? row : line;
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
  const bool is_half_cells = cells * 2 >= tokens && (tokens > 2 || is_digit(trim_start(line)[0]));
  return width > 1 &&
         (is_mostly_cells || (cells > 0 && tokens == width && (is_separated || is_half_cells)));
}

/// Whether the line is mostly of its neighbour's symbols, or has a word in place of one cell.
bool is_like_picture_row(Span line, Span neighbour) {
  std::array<bool, 256> is_used{};
  for (const char c : neighbour) {
    is_used[byte_of(c)] = c != ' ' && (role_of(c) == Role::kOpen || role_of(c) == Role::kWall);
  }
  std::size_t symbols = 0;
  std::size_t run = 0;
  bool lacks_one_cell = false;
  for (const char c : line) {
    run = is_used[byte_of(c)] || is_one_of(c, "01.#") ? run + 1 : 0;
    symbols += run > 0 ? 1 : 0;
    lacks_one_cell = lacks_one_cell || (run >= 4 && run + 1 >= neighbour.size());
  }
  const bool is_one_word = count_tokens(line) == 1;
  const bool is_as_long =
      line.size() + 2 >= neighbour.size() && line.size() <= neighbour.size() + 2;
  const std::size_t drawn = line.size() - count_of(line, ' ');
  const bool is_mostly_symbols = symbols > 1 && symbols * 2 + (is_as_long ? 1 : 0) > drawn;
  return (is_one_word && lacks_one_cell) ||
         ((is_as_long || is_one_word) && is_mostly_symbols && !is_date(line));
}

}  // namespace

Span without_decoration(Span line) { return without_quotes(without_comment(without_label(line))); }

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

void check_even_spacing(const Source& source, const Lines& rows) {
  std::size_t usual = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const Span text = between(rows[i - 1], rows[i]);
    // A rule across a table does not divide it.
    const std::size_t gap =
        count_of(text, '\n') - (has_any(text, "|+") && has_any(text, "-=") ? 1 : 0);
    if (i > 1 && gap + usual == 1) {
      source.refuse("bad-text", "@w begins a row in the middle of a line.", rows[i - gap]);
    } else if (i > 1 && gap != usual) {
      source.refuse("ambiguous-text",
                    "A second grid seems to begin at @p, after an empty line. Remove that line, or "
                    "keep one grid.",
                    rows[gap > usual ? i : i - 1]);
    }
    usual = gap;
  }
}

}  // namespace ringwalk::parsing
