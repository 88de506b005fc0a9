#include "parse/array.h"
#include "parse/line.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

bool has_shape_of(Span line, Span row) {
  const std::size_t tokens = count_tokens(line);
  return tokens == count_tokens(row) && (tokens > 1 || trim(line).size() == trim(row).size());
}

/// The numbers above the grid in a contest's input: "2 3", "3", or "1" (test) and then "2 3".
class SizeLines {
 public:
  /// Removes the size lines from the front of `lines`, and the numbers that go with them below.
  SizeLines(Source& source, Lines& lines) : source_(source) {
    int taken = 0;
    for (; taken < 3 && lines.size() > 1 && add(lines[0], lines.back()); ++taken) {
      text_ = taken == 0 ? lines[0] : covering(text_, lines[0]);
      lines.erase(lines.begin());
    }
    // A count of one test, unless it is the count of one row.
    if (taken > 1 && trim(until(text_, "\n")) == "1" && (count_ > 2 || lines.size() > 1)) {
      numbers_ = {numbers_[1], numbers_[2]};
      --count_;
    }
    if (!looks_like_cells()) {
      source.check_size(numbers_[0], count_ > 1 ? numbers_[1] : 1, text_);
    }
    if (count_ > 0) {
      drop_closing_numbers(lines);
    }
  }

  void check(Builder& builder) const {
    if (count_ == 0) {
      return;
    }
    const std::int64_t rows = numbers_[0];
    std::int64_t cols = count_ > 1 ? numbers_[1] : rows;
    const bool fits_a_side = rows <= kMaxSide && cols <= kMaxSide;
    if (builder.rows() == 1 && rows > 1 && cols > 1 && fits_a_side &&
        builder.cols() == rows * cols) {
      builder.reshape(static_cast<int>(rows), false);
      source_.note("Filled the @n rows that @l states one after another.", text_, rows);
    } else if (rows != cols && count_tokens(last_line(text_)) > 1 && rows == builder.cols() &&
               cols == builder.rows()) {
      source_.note("The size at @l gives the width first.", text_);
      return;
    } else if (count_ == 1 && rows > 1) {
      cols = builder.cols();
    }
    if (looks_like_cells() && rows != builder.rows()) {
      source_.refuse("ragged-grid",
                     "@w is neither the size of the grid nor a row of @n cells, like those below.",
                     trim(text_), builder.cols());
    }
    builder.check_stated_size(text_, rows, cols);
    source_.note(count_ > 2 ? "Read the size in @q at @l, and skipped the other numbers."
                            : "Read @q at @l as the size.",
                 trim(text_, " \t,;"));
  }

 private:
  [[nodiscard]] bool looks_like_cells() const { return has_only(text_, "01 \n"); }

  /// Numbers below a grid of symbols are the problem's further input, and "0 0" ends the input.
  void drop_closing_numbers(Lines& lines) const {
    const Span last_row = lines.back();
    while (!has_any(lines[0], kDigits) && has_any(lines[0], ".#") &&
           has_only(lines.back(), "0-9 ")) {
      lines.pop_back();
    }
    const Span zeros = trim(lines.back());
    if (std::ssize(lines) == numbers_[0] + 1 && has_only(lines.back(), "0 ") &&
        count_tokens(zeros) == count_ && zeros.size() == 2 * count_ - 1 &&
        !has_shape_of(zeros, lines[0])) {
      lines.pop_back();
    }
    source_.note_skipped({lines.back().end(), last_row.end()});
  }

  /// Whether a line of numbers may be a row, or a header that counts columns. Then it is one.
  [[nodiscard]] bool may_be_row(Span line, Span row) const {
    const Span text = trim(line);
    const std::size_t tokens = count_tokens(text);
    if (has_any(text, "2-9")) {
      return has_shape_of(line, row) ? tokens > 2 || count_ >= 2 : tokens > 2 && text[0] == '1';
    }
    if (tokens > 1 && (contains(text, "10") || contains(text, "11"))) {
      return false;
    }
    const bool fits = has_shape_of(line, row) || line.size() == row.size();
    const bool is_alike = has_any(row, "01") || (count_ == 0 && text != "1");
    return (fits && is_alike) || !has_only(line, "01 ") || text.size() > 5;
  }

  bool add(Span line, Span row) {
    Span rest = trim(line);
    if (!is_one_of(rest[0], count_ == 0 ? "1-9" : kDigits) || !has_only(rest, "0-9 \t,;xX") ||
        count_tokens(rest) > 6 || may_be_row(line, row)) {
      return false;
    }
    std::size_t count = count_;
    for (; !rest.empty(); rest = from(rest, kDigits), ++count) {
      const std::int64_t number = take_number(rest);
      if (count < 2 && number == 0) {
        return false;
      }
      if (count < numbers_.size()) {
        numbers_[count] = number;
      }
    }
    count_ = count;
    return true;
  }

  Source& source_;
  Span text_;
  /// Only the first `count_` of them count.
  std::array<std::int64_t, 3> numbers_{};
  std::size_t count_ = 0;
};

}  // namespace

Chars read_plain(Source& source, Builder& builder) {
  Block block = find_block(source);
  Lines& lines = block.lines;
  const SizeLines size(source, lines);
  Chars format = read_table(source, builder, lines, block.above);
  format = format != nullptr ? format : read_picture(source, builder, lines, false);
  size.check(builder);
  for (const Span skipped : {block.title, block.footer}) {
    check_skipped_lines(source, builder, skipped, Span(format) == "ascii");
  }
  // The rows may be a string, with code after its closing quotes.
  Span rest = trim_start(source.behind(lines.back()), " \t\n)");
  if (const Span quotes = take_while(rest, "\"'`"); !quotes.empty() && !starts_with(quotes, "``")) {
    check_operand(source, {}, rest);
  }
  if (builder.rows() == 2 && builder.cols() == 1 && trim(lines[0]) == "1") {
    source.note("Read the first line as a wall, and not as the size of a grid of one cell.");
  }
  return format;
}

}  // namespace ringwalk::parsing
