#include "parse/line.h"
#include "parse/names.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

/// The first column of the part that this line heads: "Columns 14 through 20" or "[,14] [,15]".
/// -1 for any other line.
std::int64_t first_column(Span line) {
  if (starts_with(line, "[,")) {
    line = after(line, 2);
  } else if (is_any_word(take_token(line), "COLUMN COLUMNS")) {
    line = trim_start(line);
  } else {
    return -1;
  }
  const std::int64_t column = take_number(line);
  const Span next = take_token(line);
  return next.empty() || is_any_word(next, "] : THROUGH AND") ? column : -1;
}

/// Whether this is a line of column labels that pandas continues in a further part.
bool is_continued(Span line) {
  return equals(after(line, line.size() - 3), "  \\") && !has_any(line, "[({\"'=,#&") &&
         !first_word(line).empty() && count_tokens(line) > 1;
}

struct Part {
  Span heading;
  /// Counts from 1. It is 0 in a part from pandas, whose heading has a label for each column.
  std::int64_t first_column = 0;
  std::size_t first_row = 0;
};

struct Printout {
  std::vector<Part> parts;
  /// The rows of all parts, one part after another.
  Lines rows;
  Span footer;

  explicit Printout(Span rest) {
    for (Span line; !rest.empty() && footer.empty();) {
      const bool follows_gap = line.empty();
      line = trim(take_line(rest));
      const bool is_pandas = !parts.empty() && parts[0].first_column == 0;
      if (parts.empty() ? is_continued(line) && !is_continued(first(rest, rest.find('\n')))
                        : follows_gap && !line.empty() && last(parts.back().heading) == '\\') {
        parts.push_back({line, 0, rows.size()});
      } else if (is_pandas && !line.empty()) {
        if (follows_gap || is_one_of(line[0], "`>") ||
            (is_text_line(line) && !has_any(line, "01") && !has_word(line, "TRUE FALSE"))) {
          footer = between(begin_of(line), end_of(rest));
        } else {
          rows.push_back(line);
        }
      } else if (const std::int64_t column = first_column(line); column > 0) {
        parts.push_back({line, column, rows.size()});
      } else if (!parts.empty() && at(line, 0) != '[' &&
                 (is_text_line(line) || at(line, 0) == '>')) {
        footer = between(begin_of(line), end_of(rest));
      } else if (!parts.empty() && !line.empty()) {
        rows.push_back(line);
      }
    }
  }

  /// The number of rows in a part. Refuses parts that differ in height.
  [[nodiscard]] std::size_t height(const Source& source) const {
    const std::size_t count = parts.size() > 1 ? parts[1].first_row : rows.size();
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const std::size_t end = i + 1 < parts.size() ? parts[i + 1].first_row : rows.size();
      if (end != (i + 1) * count) {
        source.refuse("ragged-grid", "The columns under @l do not have @n rows, as the first do.",
                      {parts[i].heading, count});
      }
    }
    return count;
  }
};

}  // namespace

const char* read_wrapped(Source& source, Builder& builder) {
  const Printout printout(source.text());
  const auto& [parts, rows, footer] = printout;
  if (contains_any_word(footer, "OMITTED [, THROUGH") ||
      contains(after(footer, find_any(footer, "\n")), " COLUMN ")) {
    source.refuse("bad-text", "@w breaks off the matrix. Print the whole grid.", {footer});
  }
  // Under one heading like MATLAB's stands an ordinary table.
  if (parts.empty() ||
      (parts.size() == 1 && parts[0].heading[0] != '[' && parts[0].first_column == 1)) {
    return nullptr;
  }
  if (last(parts.back().heading) == '\\') {
    source.refuse("bad-text", "The columns under @l go on in a part that is missing.",
                  {parts.back().heading});
  }
  const std::size_t height = printout.height(source);
  for (std::size_t row = 0; row < height; ++row) {
    for (const Part& part : parts) {
      Span cells = rows[part.first_row + row];
      Span label = part.heading;
      // Numbered labels count from 0 or 1.
      const std::int64_t number = part.first_column > 0 ? part.first_column : take_number(label);
      if (number >= 0 && number != builder.pending() + 1 &&
          (part.first_column > 0 || number != builder.pending())) {
        source.refuse("size-mismatch", "@w should begin with column @n.",
                      {part.heading, builder.pending() + (part.first_column > 0 ? 1 : 0)});
      }
      if (part.first_column > 0 ? cells[0] == '['
                                : count_tokens(cells) > count_tokens(part.heading)) {
        take_token(cells);
      }
      while (!cells.empty()) {
        builder.add(unquoted(take_token(cells)));
      }
    }
    builder.end_row(rows[row]);
  }
  for (const Span skipped :
       {between(begin_of(source.text()), begin_of(parts[0].heading)), footer}) {
    check_skipped_lines(source, builder, skipped, "table");
    source.note_skipped(skipped);
  }
  return "table";
}

}  // namespace ringwalk::parsing
