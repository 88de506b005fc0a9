#include "parse/block.h"

#include "parse/line.h"

namespace ringwalk::parsing {
namespace {

/// Rows, each with a rule and a blank line, and a few labels.
constexpr std::size_t kMostLines = std::size_t{4} * kMaxSide;

/// A lone number below closing words, as in "Output", then "3".
bool is_answer(Span line, Span row) {
  line = trim(line);
  return has_only(line, "-0123456789") && line.size() < 10 &&
         (line.size() != row.size() || !has_only(line, "01") || !has_any(row, "01"));
}

/// Splits a grid that was written on one line: "0 1; 1 0", "01/10" or "01\n10".
void split_single_line(Lines& lines) {
  Span rest = lines[0];
  for (const Chars mark : {"\\N", "/", ";"}) {
    const Span head = trim(first(rest, find_word(rest, mark)));
    if (!has_only(after(rest, find_word(rest, mark)), " ;") && head.size() > 1 &&
        (symbol_of(unquoted(head)) == 0 || count_of(head, ',') == 1)) {
      lines.clear();
      while (!rest.empty() && lines.size() < kMostLines) {
        lines.push_back(first(rest, find_word(rest, mark)));
        rest = after(rest, lines.back().size() + (*mark == '\\' ? 2 : 1));
      }
      return;
    }
  }
}

class BlockFinder {
 public:
  explicit BlockFinder(Source& source) : source_(source) {}

  Block find() {
    for (Span rest = source_.text(); !rest.empty();) {
      const Span line = take_line(rest);
      // Nearly every line of a large grid is as plain as this, and needs no closer look.
      if (footer_.empty() && !line.empty() && has_only(line, "0,.1# \t;")) {
        add_row(line);
      } else if (!line.empty()) {
        add(without_decoration(line));
      }
    }
    Lines& lines = block_.lines;
    drop_blank_edges();
    drop_underline();
    if (lines.empty() || (last_row_.empty() && !is_empty_table())) {
      refuse_no_rows();
    }
    if (!block_.above.empty()) {
      block_.title = between(begin_of(source_.text()), end_of(block_.above));
      source_.note_skipped(block_.title);
    }
    if (!footer_.empty()) {
      block_.footer = between(begin_of(footer_), end_of(source_.text()));
      source_.note_skipped(block_.footer);
    }
    if (lines.size() == 1) {
      split_single_line(lines);
    }
    return block_;
  }

 private:
  void add(Span line) {
    const bool is_sheet_row = !has_zeros_ && has_any(line, ",;\t|") && has_any(line, "SsEeGg") &&
                              first_word(line).empty();
    const bool is_text = is_text_line(line) && !is_sheet_row;
    if (!footer_.empty()) {
      if (!is_text && !is_only_separators(line) && !is_answer(line, last_row_)) {
        refuse_footer(line);
      }
    } else if (!is_text || (!last_row_.empty() && is_damaged_row(line, last_row_))) {
      add_row(line);
    } else if (last_row_.empty() && !closes_fence(line)) {
      block_.lines.clear();
      rules_ = 0;
      block_.above = line;
    } else {
      footer_ = line;
    }
  }

  /// The end of a fence around a table with no walls, whose rows could pass for layout.
  [[nodiscard]] bool closes_fence(Span line) const {
    return starts_with(line, "```") && block_.lines.size() > 1 && !block_.above.empty();
  }

  [[noreturn]] void refuse_no_rows() const {
    // Every row may have a word beside it, as in a table with a column of notes.
    for (Span rest = source_.text(); !rest.empty();) {
      const Span line = take_line(rest);
      const Span word = first_word(line);
      if (!word.empty() && is_digit(at(line, 0)) && count_tokens(line) > 2 &&
          is_damaged_row(line, line)) {
        source_.refuse("bad-cell", "@w is a word in a row of cells. Keep only the cells.", {word});
      }
    }
    source_.refuse(
        "no-grid",
        block_.above.empty() ? "There is no grid in the text. @s"
                             : "There is no grid in the text. @s @w is words, not cells.",
        {"Write rows of 0 (open) and 1 (wall), such as [[0,1],[0,0]].", trim(block_.above)});
  }

  /// More rows follow what seemed to be closing words.
  [[noreturn]] void refuse_footer(Span row) const {
    source_.refuse(
        is_damaged_row(footer_, row) ? "bad-cell" : "ambiguous-text",
        "@w stands between rows, but is no row of cells. Keep one grid, and only its rows.",
        {trim(footer_)});
  }

  void add_row(Span line) {
    Lines& lines = block_.lines;
    if (lines.size() >= kMostLines) {
      source_.refuse_too_large(line);
    }
    // A maze of lines and corners consists of nothing but rules.
    rules_ += has_any(line, "+-|") ? 1 : 0;
    if (!is_only_separators(line) || (rules_ > 2 && last_row_.empty())) {
      if (last_row_.empty() && !block_.above.empty() && is_damaged_row(block_.above, line)) {
        lines.insert(lines.begin(), block_.above);
        block_.above = {};
      }
      last_row_ = trim(line);
    }
    lines.push_back(line);
  }

  /// A line of spaces is a picture's open row only if it is exactly as long as the others.
  void drop_blank_edges() {
    Lines& lines = block_.lines;
    if (lines.empty()) {
      return;
    }
    const Span drawn = trim(between(begin_of(lines[0]), end_of(lines.back())), " \n");
    std::size_t width = 0;
    for (const Span line : lines) {
      width = has_only(line, " ") ? width : line.size();
    }
    std::erase_if(lines, [&](Span line) {
      const bool is_outside = end_of(line) <= begin_of(drawn) || begin_of(line) >= end_of(drawn);
      return is_outside && line.size() != width;
    });
  }

  /// Dashes under a title are a row only if they fit the rows below.
  void drop_underline() {
    Lines& lines = block_.lines;
    if (block_.above.empty() || lines.size() < 2 || !has_only(trim(lines[0]), "-")) {
      return;
    }
    const bool has_dashes = has_any(between(begin_of(lines[1]), end_of(lines.back())), "-");
    if (has_any(lines[0], "-") && (!has_dashes || lines[0].size() != lines[1].size())) {
      lines.erase(lines.begin());
    }
  }

  /// Separators alone are a grid with no walls, unless they may be stray.
  [[nodiscard]] bool is_empty_table() const {
    std::size_t rows = 0;
    for (const Span line : block_.lines) {
      rows +=
          !has_only(line, kBlanks) || (has_any(line, "\t") && line == block_.lines.back()) ? 1 : 0;
    }
    return rows > 1 ||
           (rows == 1 && block_.above.empty() && !has_only(source_.text(), kWhitespace));
  }

  Source& source_;
  /// A sheet that writes only its walls has none.
  bool has_zeros_ = has_any(source_.text(), "0");
  Block block_;
  Span last_row_;
  Span footer_;
  int rules_ = 0;
};

}  // namespace

Block find_block(Source& source) { return BlockFinder(source).find(); }

}  // namespace ringwalk::parsing
