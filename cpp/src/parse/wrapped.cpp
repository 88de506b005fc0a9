#include "parse/line.h"
#include "parse/names.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

/// The first column of the part that this line heads: "Columns 14 through 20" or "[,14] [,15]".
/// -1 for any other line.
std::int64_t first_column(Span line) {
  const bool is_r = starts_with(line, "[,");
  const Span word = is_r ? take(line, 2) : take_token(line);
  const std::int64_t column = take_number(line = trim_start(line));
  const Span next = take_token(line);
  const bool is_heading = is_r || is_any_word(word, "COLUMN COLUMNS");
  return is_heading && (next.empty() || is_any_word(next, "] : THROUGH AND")) ? column : -1;
}

/// Whether this is a line of column labels that pandas continues in a further part.
bool is_continued(Span line) {
  return last(line, 3) == "  \\" && !has_any(line, "[({\"'=,#&") && !first_word(line).empty() &&
         count_tokens(line) > 1;
}

struct Printout {
  /// One for each part.
  Lines headings;
  /// The rows of all parts, one part after another.
  Lines rows;
  std::size_t height = 0;
  Span footer;
  /// A heading from pandas has a label for each column. Others number the part's first column.
  bool is_pandas = false;

  explicit Printout(const Source& source) {
    Span line;
    for (Span rest = source.text(); !rest.empty() && footer.empty();) {
      const bool follows_gap = line.empty();
      line = trim(take_line(rest));
      is_pandas |= headings.empty() && is_continued(line) && !is_continued(until(rest, "\n"));
      const bool is_heading = is_pandas ? headings.empty() || (follows_gap && !line.empty() &&
                                                               last(headings.back()) == '\\')
                                        : first_column(line) > 0;
      if (is_heading) {
        end_part(source);
        headings.push_back(line);
      } else if (headings.empty() || line.empty()) {
        continue;
      } else if (is_footer(line, follows_gap)) {
        footer = covering(line, source.text());
      } else {
        rows.push_back(line);
      }
    }
  }

  [[nodiscard]] bool is_footer(Span line, bool follows_gap) const {
    if (!is_pandas) {
      return line[0] == '>' || (line[0] != '[' && is_text_line(line));
    }
    return follows_gap || is_one_of(line[0], "`>") ||
           (is_text_line(line) && !has_any(line, "01") && !has_word(line, "TRUE FALSE"));
  }

  /// Refuses parts that differ in height.
  void end_part(const Source& source) {
    height = headings.size() == 1 ? rows.size() : height;
    if (rows.size() != headings.size() * height) {
      source.refuse("ragged-grid", "The columns under @l do not have @n rows, as the first do.",
                    headings.back(), static_cast<std::int64_t>(height));
    }
  }

  void read_cells(const Source& source, Builder& builder, Span heading, Span cells) const {
    // Numbered labels count from 0 or 1.
    Span label = heading;
    const std::int64_t number = is_pandas ? take_number(label) : first_column(heading);
    const int expected = builder.pending() + (is_pandas ? 0 : 1);
    if (number >= 0 && number != expected && number != builder.pending() + 1) {
      source.refuse("size-mismatch", "@w should begin with column @n.", heading, expected);
    }
    if (is_pandas ? count_tokens(cells) > count_tokens(heading) : cells[0] == '[') {
      take_token(cells);
    }
    while (!cells.empty()) {
      builder.add(unquoted(take_token(cells)));
    }
  }
};

}  // namespace

Chars read_wrapped(Source& source, Builder& builder) {
  Printout printout(source);
  const Lines& headings = printout.headings;
  const Span footer = printout.footer;
  if (contains(footer, "OMITTED") || contains(footer, "[,") || contains(footer, "THROUGH") ||
      contains(from(footer, "\n"), " COLUMN ")) {
    source.refuse("bad-text", "@w breaks off the matrix. Print the whole grid.", footer);
  }
  // Under one heading like MATLAB's stands an ordinary table.
  if (headings.empty() ||
      (headings.size() == 1 && headings[0][0] != '[' && first_column(headings[0]) == 1)) {
    return nullptr;
  }
  if (last(headings.back()) == '\\') {
    source.refuse("bad-text", "The columns under @l go on in a part that is missing.",
                  headings.back());
  }
  printout.end_part(source);
  for (std::size_t row = 0; row < printout.height; ++row) {
    for (std::size_t part = 0; part < headings.size(); ++part) {
      printout.read_cells(source, builder, headings[part],
                          printout.rows[part * printout.height + row]);
    }
    builder.end_row(printout.rows[row]);
  }
  for (const Span skipped : {source.before(headings[0]), footer}) {
    check_skipped_lines(source, builder, skipped, false);
    source.note_skipped(skipped);
  }
  return "table";
}

}  // namespace ringwalk::parsing
