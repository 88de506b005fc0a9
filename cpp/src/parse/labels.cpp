// Labels such as 0, 1 and A are cells too, so they count as labels only where the whole layout
// says so: a run of them along the top, and a corner or indent that leaves room for those below.

#include "parse/fields.h"

namespace ringwalk::parsing {
namespace {

/// 3 for "3", "V3", "col_3" and "C", or -1. `stem` is what all labels of its series share.
std::int64_t ordinal(Span label, Span& stem) {
  if (label.size() <= 2 && is_letter(label[0]) && is_letter(last(label))) {
    stem = Span("letters");
    return (label.size() == 2 ? (upper(label[0]) - '@') * 26 : 0) + upper(last(label)) - '@';
  }
  const bool is_padded = label[0] == '0' && is_digit(label[1]);
  stem = take(label, until(label, kDigits).size());
  const std::int64_t number = take_number(label);
  return !is_padded && has_only(label, "*:)") && stem != "-" ? number : -1;
}

/// What a row or column of possible labels is made of.
struct Series {
  std::size_t size = 0;
  /// Whether they count up from 0 or 1.
  bool counts = false;
  bool counts_from_zero = false;
  bool is_words = false;
  bool is_letters = true;
  bool is_cells = true;
  Span stem;
  std::int64_t next = 0;

  void add(Span label) {
    const Span previous = stem;
    const std::int64_t number = ordinal(label, stem);
    const bool is_first = size++ == 0;
    counts = is_first ? number == 0 || number == 1 : counts && number == next && stem == previous;
    counts_from_zero = is_first ? number == 0 : counts && counts_from_zero;
    next = number + 1;
    is_words = (is_first || is_words) && symbol_of(label) == 0 && is_one_of(label[0], kAnyScript);
    is_letters &= label.size() == 1 && is_letter(label[0]);
    is_cells &= is_cell(label);
  }
};

/// The first fields of the rows from `top` on, as far as they could be labels.
Series first_column(Dialect& dialect, const Lines& rows, std::size_t top, std::size_t margin) {
  Series side;
  for (; top < rows.size() && (side.size == 0 || side.counts || side.is_words); ++top) {
    const Lines& fields = dialect.split(rows[top]);
    side.add(margin < fields.size() ? fields[margin] : Span());
  }
  return side;
}

/// A line that may be a header, the row below it, and the first column from that row on.
struct Header {
  Dialect& dialect;
  Span line;
  Span row;
  Series side;
  bool side_is_labels = side.counts || side.is_words;
  Series all{};
  /// The labels that follow the corner.
  Series names{};

  /// What the line labels, if anything.
  Labels find(std::size_t margin, bool is_title) {
    const std::size_t width = dialect.split_trimmed(row).size();
    const Lines& fields = dialect.split_trimmed(line);
    if (fields.size() <= margin) {
      return {};
    }
    const Span corner = fields[margin];
    all.add(corner);
    for (std::size_t i = margin + 1; i < fields.size(); ++i) {
      all.add(fields[i]);
      names.add(fields[i]);
    }
    if (has_corner(corner, width <= fields.size())) {
      return {!is_title, true, names.size};
    }
    if (width == fields.size() + 1 && is_above_row_labels()) {
      return {!is_title, true, all.size};
    }
    // "0 1 2" may well be a row with a slip in it.
    const bool is_short_count = dialect.separator() == ' ' && all.size < 4 && is_digit(corner[0]);
    const bool is_lettered = dialect.is_numeric() && all.is_letters && all.size > 1;
    const bool is_above_truth_values = dialect.is_numeric() && all.counts_from_zero &&
                                       !has_any(row, kDigits) && has_any(row, "eE") &&
                                       row.size() >= 4 * all.size;
    const bool is_labels = (all.counts || is_lettered) && !all.is_cells && !is_short_count;
    return !is_title && (is_above_truth_values || is_labels) ? Labels{true, false, all.size}
                                                             : Labels{};
  }

  /// Whether the first field stands above row labels, and the others are column labels.
  [[nodiscard]] bool has_corner(Span corner, bool fits_rows) const {
    if (corner.empty() && names.is_cells) {
      // ",1" is the row of a table that writes only its walls.
      return (names.counts_from_zero && side.counts_from_zero) ||
             (names.is_letters && names.counts && side.counts);
    }
    if (corner.empty()) {
      return names.is_words ? side_is_labels && fits_rows : names.counts;
    }
    const bool is_known =
        is_any_word(corner, "ID INDEX (INDEX) ROW") || starts_with(corner, "UNNAMED");
    const bool breaks_count =
        !all.counts && !side.is_cells && names.size > 1 && names.counts && !names.is_cells;
    return (is_known || breaks_count) && side_is_labels;
  }

  /// Whether the line is one field short of the row because the rows have labels.
  [[nodiscard]] bool is_above_row_labels() const {
    const bool is_indented = dialect.separator() == ' ' && indent_of(line) > indent_of(row);
    if (all.counts) {
      return all.is_cells ? is_indented && side.counts_from_zero
                          : side_is_labels && (is_indented || all.size > 1);
    }
    const bool is_aligned = line.size() == row.size();
    return side_is_labels && all.is_words && is_indented && (is_aligned || !side.is_cells);
  }
};

}  // namespace

Labels find_labels(const Source& source, Dialect& dialect, const Lines& rows, Span above,
                   std::size_t margin) {
  if (rows.size() > 1) {
    Header header{dialect, rows[0], rows[1], first_column(dialect, rows, 1, margin)};
    if (const Labels labels = header.find(margin, false); labels.in_first_row) {
      return labels;
    }
  }
  const Series side = first_column(dialect, rows, 0, margin);
  const Labels labels = Header{dialect, above, rows[0], side}.find(margin, true);
  if (labels.in_first_column || rows.size() == 1) {
    return labels;
  }

  const Lines& top = dialect.split_trimmed(rows[0]);
  const Span below = trim_start(after(between(rows[0], rows[1]), 1));
  const bool is_markdown_header = below[0] == '|' && above.empty();
  if (top.size() == 2 && dialect.separator() != ' ' &&
      ((is_any_word(top[0], "A") && is_any_word(top[1], "B")) ||
       (top[0] == "0" && top[1] == "1" && is_markdown_header))) {
    source.refuse("ambiguous-text",
                  "@w could be cells or column labels. Remove it, or put a header above it.",
                  trim(rows[0]));
  }
  const bool is_long_count = side.size >= (above.empty() ? 4U : 3U) && !side.is_cells;
  return {false, side.counts && (side.is_words || is_long_count)};
}

}  // namespace ringwalk::parsing
