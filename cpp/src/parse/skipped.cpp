// A title is told from a row before the grid's width and symbols are known, and so by guesswork.
// Once they are known, this check makes sure that no guess has dropped a row.

#include <algorithm>

#include "parse/lexer.h"
#include "parse/line.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

struct RowFinder {
  const Builder& grid;
  std::size_t width;

  /// Whether a row of this grid could hold the symbol, even if none of the others does.
  [[nodiscard]] bool fits(char symbol) const {
    const bool is_numeric = grid.has('0') || grid.has('1');
    return grid.has(symbol) || is_one_of(symbol, is_numeric ? "01SEG" : ".#SEG");
  }

  /// Cells with separators between them, as in "Enter the grid: 0 0 1".
  [[nodiscard]] bool has_separate_cells(Span line) const {
    std::size_t run = 0;
    while (!line.empty() && run < width) {
      // A pair in brackets is a coordinate.
      Span part = take_token(line, width > 2 ? ":=<>/!?()[]{}" : ":=<>/!?");
      for (run = 0; !part.empty() && run < width;) {
        const Span token = take_token(part, " \t,;|&\"'`");
        const Span cell = is_digit(token[0]) ? until(token, "#%-") : token;
        run = is_cell(cell) && fits(symbol_of(cell)) ? run + 1 : 0;
      }
    }
    return run == width;
  }

  /// One character a cell, as in "0010 (start)".
  [[nodiscard]] bool has_adjacent_cells(Span line) const {
    Span run = first(line, 0);
    for (Span rest = line; !rest.empty();) {
      // Letters and digits are cells only if all of their run are, unlike in "Maze" or "2011".
      Span piece = take_while(rest, is_digit(rest[0]) ? kDigits : kLetters);
      piece = piece.empty() ? take(rest, 1) : piece;
      if (std::ranges::all_of(piece, [this](char c) { return fits(upper(c)); })) {
        run = covering(run, piece);
      } else if (is_row(run, line)) {
        return true;
      } else {
        run = first(rest, 0);
      }
    }
    return is_row(run, line);
  }

  [[nodiscard]] bool is_row(Span run, Span line) const {
    // Such as "maze01", "Loading..." and "######## Maze ########".
    const Span lead{line.begin(), run.begin()};
    const bool ends_word = !lead.empty() && run.size() < 4 && !is_one_of(last(lead), " \t:=\"'`(");
    const bool is_ornament =
        run.size() > width && !is_digit(run[0]) && count_of(run, run[0]) == run.size();
    return run.size() >= width && !has_only(run, " ") && !ends_word && !is_ornament;
  }

  /// In a sheet that writes only its walls: a word in the place of one cell, or beside them all.
  [[nodiscard]] bool has_blank_cells(Span line) const {
    const std::size_t separators = count_of(line, ',') + count_of(line, ';') + count_of(line, '\t');
    // A sheet's title stands alone in the first column.
    const bool is_title = separators < width && !has_any(trim_end(line, ",;\t"), ",;\t") &&
                          !has_word(line, "START END GOAL BEGIN FINISH ENTRY ENTRANCE EXIT");
    std::size_t words = 0;
    while (!line.empty()) {
      words += symbol_of(trim(take_token(line, ",;\t"))) == 0 ? 1 : 0;
    }
    return grid.has(' ') && separators + 1 >= width && words == 1 && !is_title;
  }

  [[nodiscard]] bool holds_row(Span line, bool is_ascii) const {
    if (width == 1) {
      // Any number would be a row's worth, so it must begin the line.
      const char symbol = symbol_of(take_token(line));
      return is_digit(symbol) && fits(symbol);
    }
    return has_separate_cells(line) || has_blank_cells(line) ||
           (is_ascii && has_adjacent_cells(line));
  }
};

}  // namespace

void check_skipped_lines(const Source& source, const Builder& builder, Span skipped,
                         bool is_ascii) {
  const RowFinder finder{builder, static_cast<std::size_t>(builder.cols())};
  while (!skipped.empty()) {
    const Span line = take_line(skipped);
    const Span text = trim_start(line);
    const bool is_heading = text[0] == '#' && trim_start(text, "#")[0] == ' ' &&
                            is_one_of(trim_start(after(source.behind(line), 1))[0], "\n`");
    const bool is_comment = !is_ascii && !builder.has('#') && first_token(line).empty();
    if (!is_heading && !is_comment && is_text_line(line) && finder.holds_row(line, is_ascii)) {
      source.refuse("bad-cell",
                    "@w holds both words and a row of cells. Remove the words, or the whole line.",
                    trim(line));
    }
  }
}

}  // namespace ringwalk::parsing
