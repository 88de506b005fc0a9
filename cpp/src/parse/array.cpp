#include <utility>

#include "parse/choice.h"
#include "parse/expression.h"
#include "parse/lexer.h"
#include "parse/line.h"
#include "parse/lists.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum List::Shape;

class ArrayReader {
 public:
  ArrayReader(Source& source, Builder& builder)
      : source_(source),
        builder_(builder),
        reader_(source, builder),
        outline_(outline_of(source)) {}

  bool read() {
    const auto [grid, rows, odd_row] = choose_grid(source_, outline_.lists);
    if (grid == nullptr && rows.empty()) {
      return false;
    }
    text_ = grid != nullptr ? grid->text : between(begin_of(rows[0]), end_of(rows.back()));
    if (is_remark_beside_rows(grid != nullptr, rows.size() == 1)) {
      return false;
    }
    if (grid == nullptr && !outline_.unpaired.empty()) {
      source_.refuse("bad-text", "@w has no partner. Is the text cut off?", {outline_.unpaired});
    }
    check_brackets();
    StatedSize size = check_expression(source_, text_);
    if (grid != nullptr && grid->shape != kMatrix) {
      reader_.read(text_, grid->shape);
    } else if (rows.size() < 2) {
      read_single_list(grid != nullptr ? kMatrix : kFlat, size);
    } else if (!odd_row.empty()) {
      source_.refuse_second_grid(odd_row);
    } else {
      read_printed_rows(rows);
    }
    reader_.finish();
    // A string's declared length has room for its terminator.
    size.cols = grid != nullptr && grid->shape == kStrings ? 0 : size.cols;
    apply_size(size);
    if (grid == nullptr) {
      check_skipped_lines(source_, builder_, before(), "array");
      check_skipped_lines(source_, builder_, behind(), "array");
    }
    for (const List& list : outline_.lists) {
      const bool is_outside =
          end_of(list.text) <= begin_of(text_) || begin_of(list.text) >= end_of(text_);
      if (is_outside && list.text.size() > 4) {
        source_.note_skipped(list.text);
      }
    }
    return true;
  }

 private:
  [[nodiscard]] Span before() const { return between(begin_of(source_.text()), begin_of(text_)); }
  [[nodiscard]] Span behind() const { return between(end_of(text_), end_of(source_.text())); }

  void read_printed_rows(const Lines& rows) {
    // In {0: [0, 1], 1: [1, 0]} pandas means columns, and other programs mean rows.
    const Span lead = trim_end(before());
    const Span key = after_last(lead, '{');
    if (last(lead) == ':' && !has_any(key, ",") && key.size() < lead.size() &&
        !has_word(key, "ROW R LINE")) {
      source_.refuse("ambiguous-text",
                     "The lists from @p on could be rows or columns. Paste a list of rows.",
                     {rows[0]});
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      reader_.read(rows[i], kFlat);
      const bool is_last = i + 1 == rows.size();
      const Span gap =
          is_last ? first(behind(), 8) : between(end_of(rows[i]), begin_of(rows[i + 1]));
      if (contains(gap, "...")) {
        builder_.add(first(after(gap, find_word(gap, "...")), 3));
      }
      if (!is_last) {
        check_operand(source_, has_any(gap, "\n") ? gap : Span(), gap);
      }
      const Span whole_lines = after(first(gap, gap.rfind('\n') + 1), gap.find('\n'));
      if (!is_last && !Lexer(whole_lines).next().text.empty()) {
        source_.refuse_second_grid(rows[i + 1]);
      }
    }
    check_even_spacing(source_, rows);
  }

  /// Whether the lists are only remarks beside a grid without brackets: "Maze (1 is a wall)".
  bool is_remark_beside_rows(bool is_grid, bool is_single) {
    const Span lead = after_last(before(), '\n');
    const bool is_round = text_[0] == '(';
    if (is_grid && !is_round && is_one_of(last(trim_end(before(), kWhitespace)), "=:(")) {
      return false;
    }
    const bool is_remark = is_round && last(lead) == ' ' && is_text_line(lead);
    if (!is_grid && (is_remark || is_digit(at(trim_start(behind()), 0)))) {
      return true;
    }
    const Lines plain = plain_rows(is_grid ? 3 : 1);
    if (plain.size() > 1 && is_grid && has_only(lead, kBlanks)) {
      source_.refuse_second_grid(begin_of(plain[0]) < begin_of(text_) ? text_ : plain[0]);
    }
    if (plain.size() == 1 && (is_grid || !is_single)) {
      source_.note_skipped(plain[0]);
      return false;
    }
    return !plain.empty();
  }

  /// Up to two lines, above or below the lists, that look like rows without brackets.
  [[nodiscard]] Lines plain_rows(std::size_t shortest) const {
    Lines rows;
    for (Span rest :
         {first(before(), before().rfind('\n') + 1), after(behind(), find_any(behind(), "\n"))}) {
      while (!rest.empty() && rows.size() < 2) {
        const Span line = trim(take_line(rest));
        if (line.size() >= shortest && !has_only(line, " \t,;-=*/") && !has_any(line, "[](){}") &&
            !is_text_line(line)) {
          rows.push_back(line);
        }
      }
    }
    return rows;
  }

  void check_brackets() const {
    if (!outline_.stray.empty()) {
      source_.refuse("bad-text", "@w closes nothing. Is part of the grid missing?",
                     {outline_.stray});
    }
    const Span lead = trim_end(before(), kWhitespace);
    if (last(lead) == '[' && text_[0] == '[') {
      source_.refuse("bad-text", "The array at @p has three levels. A grid has two.", {text_});
    }
  }

  /// One list of all the cells. Its shape comes from its lines, or from the code around it.
  void read_single_list(List::Shape shape, StatedSize& size) {
    const bool is_r = contains(before(), "MATRIX(C");
    const bool has_rows = has_any(text_, ";");
    if (size.rows + size.cols == 0 && !has_rows) {
      size.rows = named_size(source_, kRowWords);
      size.cols = named_size(source_, kColumnWords);
      is_size_named_ = !is_r;
    }
    if (is_r) {
      const Span by_row = after(behind(), find_word(behind(), "BYROW"));
      size.by_column = !starts_with(trim_start(after(by_row, 5), " ="), "T");
    }
    const bool is_stated = size.rows + size.cols > 0;
    reader_.read(text_, is_stated && !has_rows ? kFlat : shape);
    if (is_stated || (builder_.rows() > 1 && !is_r)) {
      return;
    }
    const Span text = source_.text();
    if (is_r || size.has_other_numbers || has_word(text, "RESHAPE COLS WIDTH HEIGHT") ||
        (builder_.cols() > 1 && has_any(text_, "\"'"))) {
      refuse_unclear_rows();
    }
    source_.note("Read the list at @l as a single row.", {text_});
  }

  [[noreturn]] void refuse_unclear_rows() const {
    source_.refuse("ambiguous-text",
                   "The list at @p does not show where its rows end. Put each row in brackets.",
                   {text_});
  }

  /// Breaks a single row into the stated rows. Any other grid must have that size already.
  void apply_size(StatedSize size) {
    const int cells = builder_.rows() * builder_.cols();
    const std::int64_t rows = size.rows > 0 || size.cols == 0 ? size.rows : cells / size.cols;
    const bool is_flat = builder_.rows() == 1 && !has_any(after(text_, 1), "{") &&
                         !is_row_string(Lexer(after(text_, 1)).next().text);
    if (is_flat && rows > 1 && cells % rows == 0) {
      // Lines of equal length claim to be the rows as much as a name does.
      const Span inside = trim(text_, "[](){} \t\n");
      const std::size_t lines = count_of(inside, '\n') + 1;
      const std::size_t line_length = count_tokens(first(inside, inside.find('\n')));
      if (is_size_named_ && lines > 1 && line_length > 1 && std::cmp_not_equal(lines, rows) &&
          std::cmp_equal(lines * line_length, cells)) {
        refuse_unclear_rows();
      }
      builder_.reshape(static_cast<int>(rows), size.by_column);
      source_.note("Broke the list into the @n rows that the code states.", {rows});
    }
    if ((size.rows > 0 && size.rows != builder_.rows()) ||
        (size.cols > 0 && size.cols != builder_.cols()) ||
        (size.items > 0 && size.items != builder_.rows() && size.items != cells)) {
      source_.refuse("size-mismatch",
                     "The @n cells at @p do not have the size that the code states.",
                     {cells, text_});
    }
  }

  Source& source_;
  Builder& builder_;
  ListReader reader_;
  Outline outline_;
  /// From the grid's first bracket to its last.
  Span text_;
  /// Whether the size comes from names anywhere in the text, and not from the list's own code.
  bool is_size_named_ = false;
};

}  // namespace

const char* read_array(Source& source, Builder& builder) {
  const Span text = source.text();
  const bool has_brackets =
      text.find('[') != Span::npos || text.find('(') != Span::npos || text.find('{') != Span::npos;
  return has_brackets && ArrayReader(source, builder).read() ? "array" : nullptr;
}

}  // namespace ringwalk::parsing
