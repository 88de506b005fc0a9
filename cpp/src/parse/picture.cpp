#include <algorithm>

#include "parse/line.h"
#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

/// The rows of a picture, and the columns of text that hold its cells.
struct Picture {
  Lines rows;
  std::size_t left = 0;
  std::size_t right = SIZE_MAX;
  std::size_t step = 1;

  /// Whether spaces are cells, and not only indentation and trailing blanks.
  [[nodiscard]] bool draws_with_spaces() const {
    bool has_open_symbol = false;
    bool has_margin = false;
    bool has_symbol = false;
    for (const Span row : rows) {
      const Span drawn = trim(row);
      if (has_any(drawn, " ")) {
        return true;
      }
      has_margin = has_margin || has_any(row, " ");
      has_symbol = has_symbol || !drawn.empty();
      has_open_symbol = has_open_symbol || std::ranges::any_of(drawn, [](char c) {
                          return role_of(c) == Role::kOpen;
                        });
    }
    return has_symbol && has_margin && !has_open_symbol;
  }

  /// Whether walls and ends fill most of a column, as they do the border of a maze.
  [[nodiscard]] bool is_border(std::size_t column) const {
    const auto is_drawn = [=](Span row) { return role_of(row[column]) > Role::kOpen; };
    return std::ranges::count_if(rows, is_drawn) * 3 >= std::ssize(rows) * 2;
  }

  /// Whether each cell takes two characters: one and a space, or two blocks.
  [[nodiscard]] bool has_wide_cells() const {
    bool spaced = true;
    bool doubled = (right - left) % 2 == 0;
    for (const Span line : rows) {
      const Span row = after(first(line, right), left);
      for (std::size_t i = 1; i < row.size() && (spaced || doubled); i += 2) {
        spaced = spaced && row[i] == ' ';
        doubled = doubled && row[i] == row[i - 1] &&
                  (row[i] == ' ' || byte_of(row[i]) == Alphabet::kFirstWall);
      }
    }
    return right - left > 2 && (spaced || doubled);
  }

  /// Finds the edges of a picture whose open cells are spaces, and drops blank lines outside them.
  void find_edges(Source& source) {
    left = SIZE_MAX;
    right = 0;
    std::size_t shortest = SIZE_MAX;
    for (const Span row : rows) {
      if (!has_only(row, kBlanks)) {
        left = std::min(left, indent_of(row));
        right = std::max(right, trim_end(row).size());
        shortest = std::min(shortest, row.size());
      }
    }
    const Span drawn = trim(covering(rows[0], rows.back()), kWhitespace);
    std::erase_if(rows, [=, this](Span row) {
      const bool is_inside = row.begin() > drawn.begin() && row.begin() < drawn.end();
      return has_only(row, kBlanks) && (is_inside ? row.size() < right : row.size() != right);
    });
    step = has_wide_cells() ? 2 : 1;
    const bool left_unclear = left > 0 && rows[0][0] == ' ' && !is_border(left);
    const bool right_unclear = shortest >= right + step && !is_border(right - 1);
    const bool is_corridor = step == 2 && right - left == 3;
    if (left_unclear || right_unclear || is_corridor) {
      source.refuse(
          "ambiguous-text",
          "The spaces from @l on could be open cells or layout. Write . for an open cell.",
          rows[0]);
    }
    if (step == 2) {
      source.note("Each cell is two characters wide.");
    }
  }

  /// Removes trailing separators, and the blanks that are no cells.
  void drop_margins(Source& source) {
    for (Span& row : rows) {
      const Span bare = trim_end(row, " \t,;");
      row = has_any(after(row, bare.size()), ",;") && !bare.empty() ? bare : row;
    }
    if (draws_with_spaces()) {
      find_edges(source);
      return;
    }
    for (Span& row : rows) {
      row = trim(row);
    }
    std::erase(rows, Span());
  }
};

}  // namespace

Chars read_picture(Source& source, Builder& builder, const Lines& lines, bool quoted) {
  Picture picture{lines};
  if (!quoted) {
    picture.drop_margins(source);
    check_even_spacing(source, picture.rows);
  }
  for (const Span row : picture.rows) {
    const Span drawn = first(row, picture.right);
    for (std::size_t i = picture.left; i < drawn.size(); i += picture.step) {
      builder.add({drawn.begin() + i, drawn.begin() + i + 1});
    }
    builder.end_row(row);
    source.check_size(std::ssize(picture.rows), builder.cols(), picture.rows.back());
  }
  return "ascii";
}

}  // namespace ringwalk::parsing
