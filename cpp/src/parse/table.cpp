#include <algorithm>

#include "parse/fields.h"

namespace ringwalk::parsing {
namespace {

class TableReader {
 public:
  TableReader(Source& source, Dialect dialect) : source_(source), dialect_(dialect) {}

  void read(Builder& builder, const Lines& lines, Span above) {
    const Lines written = rows_of(lines, false);
    const std::size_t margin = margin_of(written);
    const Labels labels =
        written.empty() ? Labels{} : find_labels(source_, dialect_, written, above, margin);
    const char* const body = labels.in_first_row ? end_of(written[0]) : begin_of(lines[0]);
    std::size_t skip = margin + (labels.in_first_column ? 1 : 0);

    // Where open cells are written out, blanks around the cells are only layout.
    const bool blanks_are_open = !writes_open_cells(written, body, skip);
    if (blanks_are_open && labels.columns == 0) {
      skip -= margin;
    }
    Lines rows = rows_of(lines, blanks_are_open);
    std::erase_if(rows, [body](Span row) { return begin_of(row) < body; });
    for (const Span row : rows) {
      read_row(builder, row, skip, blanks_are_open);
      source_.check_size(std::ssize(rows), rows.size() > 1 ? builder.cols() : 1, rows.back());
    }
    check_even_spacing(source_, rows);
    if (labels.in_first_row) {
      source_.note("Skipped the column labels at @l.", {written[0]});
    }
    if (labels.in_first_column) {
      source_.note("Skipped the first column, which labels the rows.");
    }
    if (labels.columns > 0) {
      check_stated_size(source_, builder, labels.in_first_row ? written[0] : above, builder.rows(),
                        static_cast<std::int64_t>(labels.columns));
    }
  }

 private:
  /// The lines that are neither rules nor layout.
  Lines rows_of(const Lines& lines, bool blanks_are_open) {
    Lines rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Span line = lines[i];
      if (has_only(line, " \t\",;|&")) {
        // Markdown needs a header, and a table that has none leaves it blank.
        const bool is_header = i == 0 && lines.size() > 1 && dialect_.is_rule(lines[1]);
        if (is_header && blanks_are_open) {
          source_.note("Skipped the blank header at @l.", {line});
        }
        if (!blanks_are_open || is_header || count_of(line, dialect_.separator) == 0) {
          continue;
        }
      }
      if (!dialect_.is_rule(line)) {
        rows.push_back(line);
      }
    }
    return rows;
  }

  std::size_t margin_of(const Lines& rows) {
    std::size_t margin = rows.empty() ? 0 : Span::npos;
    for (std::size_t i = 0; i < rows.size() && margin > 0; ++i) {
      dialect_.split(rows[i], fields_);
      std::size_t blanks = 0;
      while (blanks < fields_.size() && fields_[blanks].empty()) {
        ++blanks;
      }
      margin = std::min(margin, blanks);
    }
    return margin;
  }

  bool writes_open_cells(const Lines& rows, const char* body, std::size_t skip) {
    for (const Span row : rows) {
      dialect_.split(row, fields_);
      for (std::size_t i = skip; i < fields_.size() && begin_of(row) >= body; ++i) {
        if (is_cell(fields_[i]) && role_of(symbol_of(fields_[i])) == Role::kOpen) {
          open_cell_ = fields_[i];
          return true;
        }
      }
    }
    return false;
  }

  void read_row(Builder& builder, Span row, std::size_t skip, bool blanks_are_open) {
    dialect_.split(row, fields_);
    if (fields_.size() == kMostFields) {
      source_.refuse_too_large(row);
    }
    while (!blanks_are_open && !fields_.empty() && fields_.back().empty()) {
      fields_.pop_back();
    }
    for (std::size_t i = skip; i < fields_.size(); ++i) {
      if (fields_[i].empty() && !blanks_are_open) {
        source_.refuse("bad-cell", "The cell at @p is blank, but other open cells are written @q.",
                       {fields_[i], open_cell_});
      }
      if (blanks_are_open) {
        builder.add_field(fields_[i]);
      } else {
        builder.add(fields_[i]);
      }
    }
    builder.end_row(row);
  }

  Source& source_;
  Dialect dialect_;
  Lines fields_;
  Span open_cell_;
};

}  // namespace

const char* read_table(Source& source, Builder& builder, const Lines& lines, Span above) {
  const Dialect dialect = detect_dialect(lines);
  if (dialect.separator == 0) {
    return nullptr;
  }
  // The labels around a gap do not count up, so they would be blamed before the gap is reached.
  const Span text = between(begin_of(lines[0]), end_of(lines.back()));
  if (Span gap = after(text, text.find("..")); dialect.numeric && !gap.empty()) {
    builder.add(take_while(gap, "."));
  }
  TableReader(source, dialect).read(builder, lines, above);
  return dialect.separator == ' ' && !dialect.numeric ? "ascii" : "table";
}

}  // namespace ringwalk::parsing
