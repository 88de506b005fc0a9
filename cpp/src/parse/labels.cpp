// Labels such as 0, 1 and A are cells too, so they count as labels only where the whole layout
// says so: a run of them along the top, and a corner or indent that leaves room for those below.

#include "parse/fields.h"

namespace ringwalk::parsing {
namespace {

/// What a row or column of possible labels is made of.
class Series {
 public:
  void add(Span label) {
    Span stem;
    const std::int64_t number = ordinal(label, stem);
    stem_ = size_ == 0 ? stem : stem_;
    first_ = size_ == 0 ? number : first_;
    counts_ = counts_ && number >= 0 && stem == stem_ &&
              number == first_ + static_cast<std::int64_t>(size_);
    cells_ += is_cell(label) ? 1 : 0;
    words_ +=
        symbol_of(label) == 0 && (is_letter(at(label, 0)) || is_other_script(at(label, 0))) ? 1 : 0;
    letters_ += label.size() == 1 && is_letter(label[0]) ? 1 : 0;
    ++size_;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool counts() const { return size_ > 0 && counts_ && first_ <= 1; }
  [[nodiscard]] bool counts_from_zero() const { return counts() && first_ == 0; }
  [[nodiscard]] bool is_letters() const { return letters_ == size_; }
  [[nodiscard]] bool is_cells() const { return cells_ == size_; }
  [[nodiscard]] bool is_words() const { return size_ > 0 && words_ == size_; }

 private:
  /// 3 for "3", "V3", "col_3" and "C", or -1. `stem` is what all labels of its series share.
  static std::int64_t ordinal(Span label, Span& stem) {
    if (label.size() <= 2 && is_letter(at(label, 0)) && is_letter(last(label))) {
      stem = "letters";
      return (label.size() == 2 ? (upper(label[0]) - '@') * 26 : 0) + upper(last(label)) - '@';
    }
    stem = first(label, find_any(label, kDigits));
    label = after(label, stem.size());
    if (stem.empty() && at(label, 0) == '0' && is_digit(at(label, 1))) {
      return -1;
    }
    const std::int64_t number = take_number(label);
    return has_only(label, "*:)") && !equals(stem, "-") ? number : -1;
  }

  std::size_t size_ = 0;
  std::size_t cells_ = 0;
  std::size_t words_ = 0;
  std::size_t letters_ = 0;
  std::int64_t first_ = 0;
  Span stem_;
  bool counts_ = true;
};

/// A line that may be a header, and the first column below it.
struct Header {
  Span corner;
  Series all;
  /// The labels that follow the corner.
  Series names;
  Series side;
  /// Whether the first row has no more fields than this.
  bool fits_rows = false;

  [[nodiscard]] bool side_is_labels() const { return side.counts() || side.is_words(); }

  /// Whether the first field stands above row labels, and the others are column labels.
  [[nodiscard]] bool has_corner() const {
    if (corner.empty() && names.is_cells()) {
      // ",1" is the row of a table that writes only its walls.
      const bool is_numbered = names.counts_from_zero() && side.counts_from_zero();
      return is_numbered || (names.is_letters() && names.counts() && side.counts());
    }
    if (corner.empty()) {
      return (names.counts() && !names.is_words()) ||
             (names.is_words() && side_is_labels() && fits_rows);
    }
    const bool is_known =
        is_any_word(corner, "ID INDEX (INDEX) ROW") || starts_with(corner, "UNNAMED");
    const bool breaks_count = !all.counts() && !side.is_cells() && names.size() > 1 &&
                              names.counts() && !names.is_cells();
    return (is_known || breaks_count) && side_is_labels();
  }
};

struct Table {
  Dialect dialect;
  const Lines& rows;
  std::size_t margin;

  [[nodiscard]] Lines fields_of(Span line) const {
    Lines fields;
    dialect.split(line, fields);
    while (!fields.empty() && fields.back().empty()) {
      fields.pop_back();
    }
    return fields;
  }

  /// The first fields of the rows from `from` on, as far as they could be labels.
  [[nodiscard]] Series first_column(std::size_t from) const {
    Series column;
    for (; from < rows.size() && (column.size() == 0 || column.counts() || column.is_words());
         ++from) {
      const Lines fields = fields_of(rows[from]);
      column.add(margin < fields.size() ? fields[margin] : Span());
    }
    return column;
  }

  /// Whether a line that is one field short of `row` is so because the rows have labels.
  [[nodiscard]] bool is_above_row_labels(const Header& header, Span line, Span row) const {
    const Series& all = header.all;
    const bool is_indented =
        dialect.separator == ' ' && line.find_first_not_of(' ') > row.find_first_not_of(' ');
    if (all.counts()) {
      return all.is_cells() ? is_indented && header.side.counts_from_zero()
                            : header.side_is_labels() && (is_indented || all.size() > 1);
    }
    const bool is_aligned = line.size() == row.size();
    return header.side_is_labels() && all.is_words() && is_indented &&
           (is_aligned || !header.side.is_cells());
  }

  /// What `line` labels, if it is the header of the rows from `from` on.
  [[nodiscard]] Labels under(Span line, std::size_t from) const {
    const Lines fields = fields_of(line);
    if (fields.size() <= margin || from >= rows.size()) {
      return {};
    }
    const std::size_t width = fields_of(rows[from]).size();
    Header header{fields[margin], {}, {}, first_column(from), width <= fields.size()};
    for (std::size_t i = margin; i < fields.size(); ++i) {
      header.all.add(fields[i]);
      if (i > margin) {
        header.names.add(fields[i]);
      }
    }
    if (header.has_corner()) {
      return {true, true, header.names.size()};
    }
    const Series& all = header.all;
    if (width == fields.size() + 1 && is_above_row_labels(header, line, rows[from])) {
      return {true, true, all.size()};
    }
    // "0 1 2" may well be a row with a slip in it.
    const bool is_short_count =
        dialect.separator == ' ' && all.size() < 4 && is_digit(at(header.corner, 0));
    const bool is_lettered = dialect.numeric && all.is_letters() && all.size() > 1;
    const bool is_above_truth_values = dialect.numeric && all.counts_from_zero() &&
                                       !has_any(rows[from], kDigits) && has_any(rows[from], "eE") &&
                                       rows[from].size() >= 4 * all.size();
    if (is_above_truth_values ||
        ((all.counts() || is_lettered) && !all.is_cells() && !is_short_count)) {
      return {true, false, from == 0 ? 0 : all.size()};
    }
    return {};
  }
};

}  // namespace

Labels find_labels(const Source& source, Dialect dialect, const Lines& rows, Span above,
                   std::size_t margin) {
  const Table table{dialect, rows, margin};
  Labels labels = table.under(rows[0], 1);
  if (labels.in_first_row) {
    return labels;
  }
  labels = table.under(above, 0);
  labels.in_first_row = false;
  if (labels.in_first_column) {
    return labels;
  }

  const Lines top = table.fields_of(rows[0]);
  if (top.size() == 2 && rows.size() > 1 && dialect.separator != ' ') {
    const Span below = after(between(end_of(rows[0]), begin_of(rows[1])), 1);
    const bool is_markdown_header = at(trim_start(below), 0) == '|' && above.empty();
    if ((is_any_word(top[0], "A") && is_any_word(top[1], "B")) ||
        (equals(top[0], "0") && equals(top[1], "1") && is_markdown_header)) {
      source.refuse("ambiguous-text",
                    "@w could be cells or column labels. Remove it, or put a header above it.",
                    {trim(rows[0])});
    }
  }
  const Series side = table.first_column(0);
  const bool is_long_count = side.size() >= (above.empty() ? 4 : 3) && !side.is_cells();
  labels.in_first_column = side.counts() && rows.size() > 1 && (side.is_words() || is_long_count);
  return labels;
}

}  // namespace ringwalk::parsing
