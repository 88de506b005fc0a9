#include "parse/array.h"

#include <utility>

#include "parse/line.h"
#include "parse/names.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

using enum List::Shape;

struct ArrayReader {
  Source& source;
  Builder& builder;
  const Choice& choice;
  /// The rows that are strings.
  Lines& strings;
  /// From the grid's first bracket to its last, and the text on either side.
  Span text;
  Span before = source.before(text);
  Span behind = source.behind(text);
  bool is_one_list = choice.grid != nullptr;
  StatedSize size{};
  /// Whether the size comes from names anywhere in the text, and not from the list's own code.
  bool is_size_named = false;

  /// Whether the lists are only remarks beside a grid without brackets: "Maze (1 is a wall)".
  [[nodiscard]] bool is_remark_beside_rows() const {
    const Span lead = after_last(before, "\n");
    const bool is_round = text[0] == '(';
    if (is_one_list && !is_round && is_one_of(last(last_line(before)), "=:(")) {
      return false;
    }
    const bool is_remark = is_round && last(lead) == ' ' && is_text_line(lead);
    if (!is_one_list && (is_remark || is_digit(trim_start(behind)[0]))) {
      return true;
    }
    Span above = through_last(before, "\n");
    Span below = from(behind, "\n");
    const Span row = take_plain_row(above, below);
    const bool has_more = !take_plain_row(above, below).empty();
    if (has_more && is_one_list && has_only(lead, kBlanks)) {
      source.refuse_second_grid(row.begin() < text.begin() ? text : row);
    }
    if (!has_more && (is_one_list || choice.rows.size() > 1)) {
      source.note_skipped(row);
      return false;
    }
    return !row.empty();
  }

  /// The next line, above or below the lists, that looks like a row without brackets.
  Span take_plain_row(Span& above, Span& below) const {
    while (!above.empty() || !below.empty()) {
      const Span line = trim(take_line(above.empty() ? below : above));
      if ((line.size() > 2 || !is_one_list) && !has_only(line, "- \t,;=*/") &&
          !has_any(line, "[](){}") && !is_text_line(line)) {
        return line;
      }
    }
    return {};
  }

  void read(const Outline& outline) {
    if (!is_one_list && !outline.unpaired.empty()) {
      source.refuse("bad-text", "@w has no partner. Is the text cut off?", outline.unpaired);
    }
    if (!outline.stray.empty()) {
      source.refuse("bad-text", "@w closes nothing. Is part of the grid missing?", outline.stray);
    }
    if (last(last_line(before)) == '[' && text[0] == '[') {
      source.refuse("bad-text", "The array at @p has three levels. A grid has two.", text);
    }
    size = check_code(source, text);
    const List::Shape shape = is_one_list ? choice.grid->shape : kFlat;
    if (shape >= kStrings) {
      read_list(source, builder, text, shape, strings);
    } else if (choice.rows.size() < 2) {
      read_single_list(shape);
    } else {
      read_printed_rows(choice.rows);
    }
    read_strings(source, builder, strings);
    // A string's declared length has room for its terminator.
    size.cols = shape == kStrings ? 0 : size.cols;
    apply_size();
    if (!is_one_list) {
      check_skipped_lines(source, builder, before, false);
      check_skipped_lines(source, builder, behind, false);
    }
    for (const List& list : outline.lists) {
      const bool is_outside = list.text.end() <= text.begin() || list.text.begin() >= text.end();
      source.note_skipped(is_outside && list.text.size() > 4 ? list.text : Span());
    }
  }

  void read_printed_rows(const Lines& rows) {
    if (!choice.odd_row.empty()) {
      source.refuse_second_grid(choice.odd_row);
    }
    // In {0: [0, 1], 1: [1, 0]} pandas means columns, and other programs mean rows.
    const Span key = after_last(trim_end(before), "{");
    if (last(key) == ':' && !has_any(key, ",") && has_any(before, "{") &&
        !has_word(key, "ROW R LINE")) {
      source.refuse("ambiguous-text",
                    "The lists from @p on could be rows or columns. Paste a list of rows.", text);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      read_list(source, builder, rows[i], kFlat, strings);
      const bool is_last = i + 1 == rows.size();
      const Span gap = is_last ? first(behind, 8) : between(rows[i], rows[i + 1]);
      if (contains(gap, "...")) {
        builder.refuse_cell(first(from_word(gap, "..."), 3));
      }
      if (!is_last) {
        check_operand(source, has_any(gap, "\n") ? gap : Span(), gap);
        if (!first_token(from(through_last(gap, "\n"), "\n")).empty()) {
          source.refuse_second_grid(rows[i + 1]);
        }
      }
    }
    check_even_spacing(source, rows);
  }

  /// One list of all the cells. Its shape comes from its lines, or from the code around it.
  void read_single_list(List::Shape shape) {
    const bool is_r = contains(before, "MATRIX(C");
    const bool has_rows = has_any(text, ";");
    if (size.rows + size.cols == 0 && !has_rows) {
      size.rows = named_size(source, "NROW ROWS HEIGHT NROWS NUMROWS");
      size.cols = named_size(source, "NCOL COLS WIDTH NCOLS NUMCOLS");
      is_size_named = !is_r;
    }
    if (is_r) {
      size.by_column = upper(trim_start(after(from_word(behind, "BYROW"), 5), " =")[0]) != 'T';
    }
    const bool is_stated = size.rows + size.cols > 0;
    read_list(source, builder, text, is_stated && !has_rows ? kFlat : shape, strings);
    if (is_stated || (builder.rows() > 1 && !is_r)) {
      return;
    }
    if (is_r || size.has_other_numbers || has_word(source.text(), "RESHAPE COLS WIDTH HEIGHT") ||
        (builder.cols() > 1 && has_any(text, "\"'"))) {
      refuse_unclear_rows();
    }
    source.note("Read the list at @l as a single row.", text);
  }

  [[noreturn]] void refuse_unclear_rows() const {
    source.refuse("ambiguous-text",
                  "The list at @p does not show where its rows end. Put each row in brackets.",
                  text);
  }

  /// Breaks a single row into the stated rows. Any other grid must have that size already.
  void apply_size() const {
    const int cells = builder.rows() * builder.cols();
    const std::int64_t rows = size.rows > 0 || size.cols == 0 ? size.rows : cells / size.cols;
    const bool is_flat = builder.rows() == 1 && !has_any(after(text, 1), "{") && strings.empty();
    if (is_flat && rows > 1 && cells % rows == 0) {
      // Lines of equal length claim to be the rows as much as a name does.
      const Span inside = trim(text, "[](){} \t\n");
      const std::size_t lines = count_of(inside, '\n') + 1;
      const std::size_t line_length = count_tokens(until(inside, "\n"));
      if (is_size_named && lines > 1 && line_length > 1 && std::cmp_not_equal(lines, rows) &&
          std::cmp_equal(lines * line_length, cells)) {
        refuse_unclear_rows();
      }
      builder.reshape(static_cast<int>(rows), size.by_column);
      source.note("Broke the list into the @n rows that the code states.", {}, rows);
    }
    if ((size.rows > 0 && size.rows != builder.rows()) ||
        (size.cols > 0 && size.cols != builder.cols()) ||
        (size.items > 0 && size.items != builder.rows() && size.items != cells)) {
      source.refuse("size-mismatch",
                    "The @n cells at @p do not have the size that the code states.", text, cells);
    }
  }
};

}  // namespace

Chars read_array(Source& source, Builder& builder) {
  // Three searches for one character are far faster than one for a set.
  const auto has = [&](char c) { return source.text().view().find(c) != std::string_view::npos; };
  if (!has('[') && !has('(') && !has('{')) {
    return nullptr;
  }
  const Outline outline = outline_of(source);
  const Choice choice = choose_grid(source, outline.lists);
  const auto& [grid, rows, odd_row] = choice;
  if (grid == nullptr && rows.empty()) {
    return nullptr;
  }
  Lines strings;
  ArrayReader reader{source, builder, choice, strings,
                     grid != nullptr ? grid->text : covering(rows[0], rows.back())};
  if (reader.is_remark_beside_rows()) {
    return nullptr;
  }
  reader.read(outline);
  return "array";
}

}  // namespace ringwalk::parsing
