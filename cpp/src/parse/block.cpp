#include <algorithm>
#include <utility>

#include "parse/line.h"

namespace ringwalk::parsing {
namespace {

/// Rows, each with a rule and a blank line, and a few labels.
constexpr std::size_t kMostLines = std::size_t{4} * kMaxSide;

/// A lone number below closing words, as in "Output", then "3".
bool is_answer(Span line, Span row) {
  return has_only(line, "-0-9") && line.size() < 10 &&
         (line.size() != row.size() || !has_only(line, "01") || !has_any(row, "01"));
}

/// Splits a grid that was written on one line: "0 1; 1 0", "01/10" or "01\n10".
void split_single_line(Lines& lines) {
  Span rest = lines[0];
  for (const Chars mark : {"\\N", "/", ";"}) {
    const Span tail = from_word(rest, mark);
    const Span head = trim({rest.begin(), tail.begin()});
    if (!has_only(tail, " ;") && head.size() > 1 &&
        (symbol_of(unquoted(head)) == 0 || count_of(head, ',') == 1)) {
      for (lines.clear(); !rest.empty() && lines.size() < kMostLines;) {
        lines.push_back(take(rest, rest.size() - from_word(rest, mark).size()));
        take(rest, *mark == '\\' ? 2 : 1);
      }
      return;
    }
  }
}

struct BlockFinder {
  Source& source;
  Block& block;
  Lines& lines = block.lines;
  Span& last_row = block.last_row;
  /// While lines are added, it is only the first line of the closing words.
  Span& footer = block.footer;
  /// A sheet that writes only its walls has none.
  bool has_zeros = has_any(source.text(), "0");
  int rules = 0;

  void find() {
    for (Span rest = source.text(); !rest.empty();) {
      const Span line = take_line(rest);
      // Nearly every line of a large grid is as plain as this, and needs no closer look.
      if (footer.empty() && !line.empty() && has_only(line, "0,.1# \t;")) {
        add_row(line);
      } else if (!line.empty()) {
        add(without_decoration(line));
      }
    }
    if (!lines.empty()) {
      drop_layout();
    }
    if (lines.empty() || (last_row.empty() && !is_empty_table())) {
      refuse_no_rows();
    }
    block.title = block.above.empty() ? Span() : covering(source.text(), block.above);
    footer = footer.empty() ? Span() : covering(footer, source.text());
    source.note_skipped(block.title);
    source.note_skipped(footer);
    if (lines.size() == 1) {
      split_single_line(lines);
    }
  }

  void add(Span line) {
    const bool is_sheet_row =
        !has_zeros && has_any(line, ",;\t|") && has_any(line, "SsEeGg") && first_word(line).empty();
    const bool is_text = is_text_line(line) && !is_sheet_row;
    // The end of a fence around a table with no walls, whose rows could pass for layout.
    const bool closes_fence = starts_with(line, "```") && lines.size() > 1 && !block.above.empty();
    if (!footer.empty()) {
      if (!is_text && !is_only_separators(line) && !is_answer(trim(line), last_row)) {
        source.refuse(
            is_damaged_row(footer, line) ? "bad-cell" : "ambiguous-text",
            "@w stands between rows, but is no row of cells. Keep one grid, and only its rows.",
            trim(footer));
      }
    } else if (!is_text || (!last_row.empty() && is_damaged_row(line, last_row))) {
      add_row(line);
    } else if (last_row.empty() && !closes_fence) {
      lines.clear();
      rules = 0;
      block.above = line;
    } else {
      footer = line;
    }
  }

  void add_row(Span line) {
    if (lines.size() >= kMostLines) {
      source.refuse_too_large(line);
    }
    lines.push_back(line);
    // A maze of lines and corners consists of nothing but rules.
    rules += has_any(line, "-+|") ? 1 : 0;
    if (!is_only_separators(line) || (rules > 2 && last_row.empty())) {
      if (last_row.empty() && !block.above.empty() && is_damaged_row(block.above, line)) {
        // The supposed title goes in front, and each line moves down by one.
        for (Span& other : lines) {
          std::swap(other, block.above);
        }
        lines.push_back(std::exchange(block.above, {}));
      }
      last_row = trim(line);
    }
  }

  void drop_layout() const {
    // A line of spaces is a picture's open row only if it is exactly as long as the others.
    const Span drawn = trim(covering(lines[0], lines.back()), " \n");
    std::size_t width = 0;
    for (const Span line : lines) {
      width = has_only(line, " ") ? width : line.size();
    }
    std::erase_if(lines, [=](Span line) {
      return (line.end() <= drawn.begin() || line.begin() >= drawn.end()) && line.size() != width;
    });
    // Dashes under a title are a row only if they fit the rows below.
    if (!block.above.empty() && lines.size() > 1 && has_only(trim(lines[0]), "-") &&
        has_any(lines[0], "-") &&
        (!has_any(covering(lines[1], lines.back()), "-") || lines[0].size() != lines[1].size())) {
      lines.erase(lines.begin());
    }
  }

  /// Separators alone are a grid with no walls, unless they may be stray.
  [[nodiscard]] bool is_empty_table() const {
    const auto rows = std::ranges::count_if(lines, [this](Span line) {
      return !has_only(line, kBlanks) || (has_any(line, "\t") && line == lines.back());
    });
    return rows > 1 || (rows == 1 && block.above.empty() && !has_only(source.text(), kWhitespace));
  }

  [[noreturn]] void refuse_no_rows() const {
    // Every row may have a word beside it, as in a table with a column of notes.
    for (Span rest = source.text(); !rest.empty();) {
      const Span line = take_line(rest);
      const Span word = first_word(line);
      if (!word.empty() && is_digit(line[0]) && count_tokens(line) > 2 &&
          is_damaged_row(line, line)) {
        source.refuse("bad-cell", "@w is a word in a row of cells. Keep only the cells.", word);
      }
    }
    source.refuse(
        "no-grid",
        block.above.empty()
            ? "There is no grid in the text. Write rows of 0 (open) and 1 (wall), such as "
              "[[0,1],[0,0]]."
            : "There is no grid in the text. Write rows of 0 (open) and 1 (wall), such as "
              "[[0,1],[0,0]]. @w is words, not cells.",
        trim(block.above));
  }
};

}  // namespace

Block find_block(Source& source) {
  Block block;
  BlockFinder{source, block}.find();
  return block;
}

}  // namespace ringwalk::parsing
