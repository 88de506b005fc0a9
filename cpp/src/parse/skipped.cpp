// A title is told from a row before the grid's width and symbols are known, and so by guesswork.
// Once they are known, this check makes sure that no guess has dropped a row.

#include "parse/lexer.h"
#include "parse/names.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

struct RowFinder {
  const Builder& grid;
  std::size_t width;

  /// Whether a row of this grid could hold the symbol, even if none of the others does.
  [[nodiscard]] bool fits(char symbol) const {
    const bool is_numeric = grid.has('0') || grid.has('1');
    return symbol != 0 && (grid.has(symbol) || is_one_of(symbol, is_numeric ? "01SEG" : ".#SEG"));
  }

  /// Cells with separators between them, as in "Enter the grid: 0 0 1".
  [[nodiscard]] bool has_separate_cells(Span line) const {
    // A pair in brackets is a coordinate.
    const Chars breaks = width > 2 ? ":=<>/!?()[]{}" : ":=<>/!?";
    while (!line.empty()) {
      std::size_t run = 0;
      for (Span part = take_token(line, breaks); !part.empty();) {
        const Span token = take_token(part, " \t,;|&\"'`");
        const Span cell = is_digit(at(token, 0)) ? first(token, find_any(token, "#%-")) : token;
        run = is_cell(cell) && fits(symbol_of(cell)) ? run + 1 : 0;
        if (run == width) {
          return true;
        }
      }
    }
    return false;
  }

  /// One character a cell, as in "0010 (start)".
  [[nodiscard]] bool has_adjacent_cells(Span line) const {
    const char* start = begin_of(line);
    for (Span rest = line;;) {
      // Letters and digits are cells only if all of their run are, unlike those of "Maze" or
      // "2011".
      Span piece = first(rest, 1);
      while (piece.size() < rest.size() &&
             (is_digit(piece[0]) ? is_digit(rest[piece.size()])
                                 : is_letter(piece[0]) && is_letter(rest[piece.size()]))) {
        piece = first(rest, piece.size() + 1);
      }
      bool is_cells = !piece.empty();
      for (const char c : piece) {
        is_cells = is_cells && fits(upper(c));
      }
      if (!is_cells && is_row(between(start, begin_of(piece)), start > begin_of(line))) {
        return true;
      }
      if (rest.empty()) {
        return false;
      }
      rest = after(rest, piece.size());
      start = is_cells ? start : begin_of(rest);
    }
  }

  [[nodiscard]] bool is_row(Span run, bool follows_text) const {
    if (run.size() < width || has_only(run, " ")) {
      return false;
    }
    // Such as "maze01", "Loading..." and "######## Maze ########".
    const bool ends_word =
        follows_text && run.size() < 4 && !is_one_of(*(begin_of(run) - 1), " \t:=\"'`(");
    const bool is_ornament =
        run.size() > width && !is_digit(run[0]) && count_of(run, run[0]) == run.size();
    return !ends_word && !is_ornament;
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
      const Span cell = take_token(line);
      return is_digit(symbol_of(cell)) && fits(symbol_of(cell));
    }
    return has_separate_cells(line) || has_blank_cells(line) ||
           (is_ascii && has_adjacent_cells(line));
  }
};

}  // namespace

void check_skipped_lines(const Source& source, const Builder& builder, Span skipped,
                         const char* format) {
  const RowFinder finder{builder, static_cast<std::size_t>(builder.cols())};
  while (!skipped.empty()) {
    const Span line = take_line(skipped);
    const char next = at(trim_start(after(between(end_of(line), end_of(source.text())), 1)), 0);
    const bool is_heading = at(trim_start(line), 0) == '#' && is_one_of(next, "\n`") &&
                            starts_with(trim_start(trim_start(line), "#"), " ");
    const bool is_ascii = equals(format, "ascii");
    const bool is_comment = !is_ascii && !builder.has('#') && Lexer(line).next().text.empty();
    if (!is_heading && !is_comment && is_text_line(line) && finder.holds_row(line, is_ascii)) {
      source.refuse("bad-cell",
                    "@w holds both words and a row of cells. Remove the words, or the whole line.",
                    {trim(line)});
    }
  }
}

}  // namespace ringwalk::parsing
