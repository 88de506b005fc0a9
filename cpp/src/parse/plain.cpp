#include <array>

#include "parse/block.h"
#include "parse/expression.h"
#include "parse/line.h"

namespace ringwalk::parsing {
namespace {

/// The numbers above the grid in a contest's input: "2 3", "3", or "1" (test) and then "2 3".
class SizeLines {
 public:
  /// Removes the size lines from the front of `lines`.
  explicit SizeLines(Lines& lines) {
    std::size_t taken = 0;
    while (taken < 3 && taken + 1 < lines.size() && add(lines[taken], lines.back())) {
      text_ = between(begin_of(lines[0]), end_of(lines[taken++]));
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(taken));
    // A count of one test, unless it is the count of one row.
    if (taken > 1 && trim(first(text_, text_.find('\n'))) == "1" &&
        (count_ > 2 || lines.size() > 1)) {
      numbers_ = {numbers_[1], numbers_[2]};
      --count_;
    }
  }

  void check_limits(const Source& source) const {
    if (count_ > 0 && !looks_like_cells()) {
      source.check_size(numbers_[0], count_ > 1 ? numbers_[1] : 1, text_);
    }
  }

  /// Numbers below a grid of symbols are the problem's further input, and "0 0" ends the input.
  void drop_closing_numbers(Source& source, Lines& lines) const {
    const char* const end = end_of(lines.back());
    while (count_ > 0 && !has_any(lines[0], kDigits) && has_any(lines[0], ".#") &&
           has_only(lines.back(), "0123456789 ")) {
      lines.pop_back();
    }
    if (count_ > 0 && std::ssize(lines) == numbers_[0] + 1 && has_only(lines.back(), "0 ") &&
        count_tokens(lines.back()) == count_ && trim(lines.back()).size() == 2 * count_ - 1 &&
        !has_shape_of(lines.back(), lines[0])) {
      lines.pop_back();
    }
    if (count_ > 0) {
      source.note_skipped(between(end_of(lines.back()), end));
    }
  }

  void check(Source& source, Builder& builder) const {
    if (count_ == 0) {
      return;
    }
    const std::int64_t rows = numbers_[0];
    std::int64_t cols = count_ > 1 ? numbers_[1] : rows;
    const bool fits_a_side = rows <= kMaxSide && cols <= kMaxSide;
    if (builder.rows() == 1 && rows > 1 && cols > 1 && fits_a_side &&
        builder.cols() == rows * cols) {
      builder.reshape(static_cast<int>(rows), false);
      source.note("Filled the @n rows that @l states one after another.", {rows, text_});
    } else if (rows != cols && count_tokens(after_last(text_, '\n')) > 1 &&
               rows == builder.cols() && cols == builder.rows()) {
      source.note("The size at @l gives the width first.", {text_});
      return;
    } else if (count_ == 1 && rows > 1) {
      cols = builder.cols();
    }
    if (looks_like_cells() && rows != builder.rows()) {
      source.refuse("ragged-grid",
                    "@w is neither the size of the grid nor a row of @n cells, like those below.",
                    {trim(text_), builder.cols()});
    }
    check_stated_size(source, builder, text_, rows, cols);
    source.note(count_ > 2 ? "Read the size in @q at @l, and skipped the other numbers."
                           : "Read @q at @l as the size.",
                {trim(text_, " \t,;"), text_});
  }

 private:
  [[nodiscard]] bool looks_like_cells() const { return has_only(text_, "01 \n"); }

  static bool has_shape_of(Span line, Span row) {
    const std::size_t tokens = count_tokens(line);
    return tokens == count_tokens(row) && (tokens > 1 || trim(line).size() == trim(row).size());
  }

  /// Whether a line of numbers may be a row, or a header that counts columns. Then it is one.
  [[nodiscard]] bool may_be_row(Span line, Span row) const {
    const Span text = trim(line);
    const std::size_t tokens = count_tokens(text);
    if (has_any(text, "23456789")) {
      return has_shape_of(line, row) ? tokens > 2 || count_ >= 2 : tokens > 2 && text[0] == '1';
    }
    if (tokens > 1 && contains_any_word(text, "10 11")) {
      return false;
    }
    const bool fits = has_shape_of(line, row) || line.size() == row.size();
    const bool is_alike = has_any(row, "01") || (count_ == 0 && !equals(text, "1"));
    return (fits && is_alike) || !has_only(line, "01 ") || text.size() > 5;
  }

  bool add(Span line, Span row) {
    const Span text = trim(line);
    const bool is_numbers = is_digit(at(text, 0)) && has_only(text, "0123456789 \t,;xX");
    if (!is_numbers || count_tokens(text) > 6 || (count_ == 0 && text[0] == '0') ||
        may_be_row(line, row)) {
      return false;
    }
    std::array<std::int64_t, 3> numbers = numbers_;
    std::size_t count = count_;
    for (Span rest = text; !rest.empty(); rest = trim_start(rest, " \t,;xX")) {
      const std::int64_t number = take_number(rest);
      if (count < 2 && number == 0) {
        return false;
      }
      if (count < numbers.size()) {
        numbers[count] = number;
      }
      ++count;
    }
    numbers_ = numbers;
    count_ = count;
    return true;
  }

  Span text_;
  std::array<std::int64_t, 3> numbers_{};
  std::size_t count_ = 0;
};

}  // namespace

const char* read_plain(Source& source, Builder& builder) {
  Block block = find_block(source);
  const SizeLines size(block.lines);
  size.check_limits(source);
  size.drop_closing_numbers(source, block.lines);
  const char* format = read_table(source, builder, block.lines, block.above);
  if (format == nullptr) {
    format = read_picture(source, builder, block.lines, false);
  }
  size.check(source, builder);
  check_skipped_lines(source, builder, block.title, format);
  check_skipped_lines(source, builder, block.footer, format);
  // The rows may be a string, with code after its closing quotes.
  Span rest = trim_start(between(end_of(block.lines.back()), end_of(source.text())), " \t\n)");
  if (const Span quotes = take_while(rest, "\"'`"); !quotes.empty() && !starts_with(quotes, "``")) {
    check_operand(source, {}, rest);
  }
  if (builder.rows() == 2 && builder.cols() == 1 && equals(trim(block.lines[0]), "1")) {
    source.note("Read the first line as a wall, and not as the size of a grid of one cell.");
  }
  return format;
}

}  // namespace ringwalk::parsing
