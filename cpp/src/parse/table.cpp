#include <algorithm>

#include "parse/fields.h"
#include "parse/line.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

struct TableReader {
  Source& source;
  Builder& builder;
  Dialect& dialect;
  const Lines& lines;
  /// Where the cells begin: past the header, and past this many fields of each row.
  const char* body = lines[0].begin();
  std::size_t skip = 0;

  void read(Span above) {
    Lines rows = rows_of_body(false);
    const std::size_t margin = margin_of(rows);
    const Labels labels =
        rows.empty() ? Labels{} : find_labels(source, dialect, rows, above, margin);
    const Span header = labels.in_first_row ? rows[0] : above;
    body = labels.in_first_row ? header.end() : body;
    skip = margin + (labels.in_first_column ? 1 : 0);
    // Where open cells are written out, blanks around the cells are only layout.
    const Span open_cell = first_open_cell(rows);
    skip -= open_cell.empty() && labels.columns == 0 ? margin : 0;
    rows = rows_of_body(open_cell.empty());
    for (const Span row : rows) {
      read_row(row, open_cell);
      source.check_size(std::ssize(rows), rows.size() > 1 ? builder.cols() : 1, rows.back());
    }
    check_even_spacing(source, rows);
    if (labels.in_first_row) {
      source.note("Skipped the column labels at @l.", header);
    }
    if (labels.in_first_column) {
      source.note("Skipped the first column, which labels the rows.");
    }
    if (labels.columns > 0) {
      builder.check_stated_size(header, builder.rows(), static_cast<std::int64_t>(labels.columns));
    } else if (!open_cell.empty() && (margin > 0 || dialect.split(rows[0]).back().empty())) {
      source.note("Skipped the empty columns beside the cells.");
    }
  }

  /// The lines that are neither rules nor layout.
  [[nodiscard]] Lines rows_of_body(bool blanks_are_open) const {
    Lines rows;
    for (const Span& line : lines) {
      const bool is_blank = has_only(line, " \t\",;|&");
      // Markdown needs a header, and a table that has none leaves it blank.
      const bool is_header = &line == lines.data() && lines.size() > 1 && dialect.is_rule(lines[1]);
      if (is_blank && blanks_are_open && is_header) {
        source.note("Skipped the blank header at @l.", line);
      } else if (line.begin() >= body && !dialect.is_rule(line) &&
                 (!is_blank || (blanks_are_open && count_of(line, dialect.separator()) > 0))) {
        rows.push_back(line);
      }
    }
    return rows;
  }

  [[nodiscard]] std::size_t margin_of(const Lines& rows) const {
    std::size_t margin = rows.empty() ? 0 : SIZE_MAX;
    for (std::size_t i = 0; i < rows.size() && margin > 0; ++i) {
      const Lines& fields = dialect.split(rows[i]);
      const auto filled = std::ranges::find_if_not(fields, &Span::empty);
      margin = std::min<std::size_t>(margin, filled - fields.begin());
    }
    return margin;
  }

  [[nodiscard]] Span first_open_cell(const Lines& rows) const {
    for (const Span row : rows) {
      const Lines& fields = dialect.split(row);
      for (std::size_t i = skip; i < fields.size() && row.begin() >= body; ++i) {
        if (is_cell(fields[i]) && role_of(symbol_of(fields[i])) == Role::kOpen) {
          return fields[i];
        }
      }
    }
    return {};
  }

  void read_row(Span row, Span open_cell) const {
    const Lines& fields = open_cell.empty() ? dialect.split(row) : dialect.split_trimmed(row);
    for (std::size_t i = skip; i < fields.size(); ++i) {
      const Span field = fields[i];
      if (field.empty() && !open_cell.empty()) {
        builder.refuse_blank(field, open_cell);
      }
      builder.add(field, open_cell.empty() ? symbol_of_field(field) : symbol_of(field));
    }
    builder.end_row(row);
  }
};

}  // namespace

Chars read_table(Source& source, Builder& builder, const Lines& lines, Span above) {
  Dialect dialect(source, lines);
  if (dialect.separator() == 0) {
    return nullptr;
  }
  // The labels around a gap do not count up, so they would be blamed before the gap is reached.
  if (Span gap = from_word(covering(lines[0], lines.back()), "..");
      dialect.is_numeric() && !gap.empty()) {
    builder.refuse_cell(take_while(gap, "."));
  }
  TableReader{source, builder, dialect, lines}.read(above);
  return dialect.separator() == ' ' && !dialect.is_numeric() ? "ascii" : "table";
}

}  // namespace ringwalk::parsing
