#include "parse/outline.h"

#include <array>
#include <utility>

#include "parse/lexer.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {
namespace {

using enum Token::Kind;
using enum List::Shape;

constexpr std::size_t kMaxDepth = 32;
constexpr std::size_t kMostLists = std::size_t{2} * kMaxSide;

/// What has been seen directly inside an open bracket.
struct Bracket {
  const char* start = nullptr;
  std::size_t lists_before = 0;
  int values = 0;
  int cells = 0;
  int cells_in_rows = 0;
  int row_strings = 0;
  int rows = 0;
  bool starts_line = false;
  bool starts_with_number = false;
  bool has_semicolon = false;
  bool has_several_lines = false;
  bool has_binding = false;
  bool has_grid = false;
};

class Outliner {
 public:
  explicit Outliner(const Source& source) : source_(source) {}

  Outline run() {
    Lexer lexer(source_.text());
    Token previous;
    for (Token token = lexer.next(); token.kind != kEnd; token = lexer.next()) {
      if (token.kind == kOpen) {
        open(token, token.starts_line || previous.kind == kEnd);
      } else if (token.kind != kClose) {
        count(token);
      } else if (depth_ > 0) {
        close(end_of(token.text));
      } else if (token.text[0] == ']' || (previous.kind == kClose && !token.starts_line)) {
        outline_.stray = token.text;
      } else if (is_cell(previous.text) && stack_[0].cells > 1) {
        outline_.unpaired = token.text;
      }
      previous = token;
    }
    while (depth_ > 0) {
      if (const Bracket& bracket = stack_[depth_]; bracket.rows + bracket.cells > 0) {
        outline_.unpaired = {bracket.start, 1};
      }
      close(end_of(source_.text()));
    }
    return std::move(outline_);
  }

 private:
  void open(const Token& token, bool starts_line) {
    if (depth_ == kMaxDepth) {
      source_.refuse("too-large", "The brackets at @p are nested too deeply. The limit is @n.",
                     {token.text, kMaxDepth});
    }
    Bracket& bracket = stack_[++depth_];
    bracket = {begin_of(token.text), outline_.lists.size()};
    bracket.starts_line = starts_line;
  }

  void count(const Token& token) {
    Bracket& bracket = stack_[depth_];
    bracket.has_several_lines |= token.starts_line && bracket.values > 0;
    bracket.has_semicolon |= token.kind == kSemicolon;
    bracket.has_binding |= token.kind == kBinding;
    if (token.kind == kWord || token.kind == kString) {
      const char symbol = symbol_of(token.text);
      const bool is_name = token.kind == kWord && is_letter(symbol) && token.text[0] > 'Z';
      bracket.cells += symbol != 0 && !is_name ? 1 : 0;
      bracket.row_strings += token.kind == kString && is_row_string(token.text) ? 1 : 0;
      bracket.starts_with_number |= bracket.values == 0 && has_any(first(token.text, 2), kDigits) &&
                                    !is_letter(token.text[0]);
      ++bracket.values;
    }
  }

  void close(const char* end) {
    const Bracket& bracket = stack_[depth_];
    Bracket& parent = stack_[--depth_];
    const char kind = *bracket.start;
    const bool is_block = bracket.has_binding || (kind == '{' && bracket.has_semicolon);
    parent.has_grid |= bracket.has_grid;
    parent.cells_in_rows += bracket.cells;
    if (depth_ > 0 && !parent.has_binding && parent.cells_in_rows > source_.options().max_cells) {
      source_.refuse_too_large({bracket.start, 1});
    }

    if (kind == '(' && bracket.rows == 1 && !bracket.has_grid) {
      ++parent.rows;  // A call around a row: array([0, 1]).
    } else if (bracket.rows > 0) {
      if (is_block || (bracket.has_grid && kind == '(')) {
        return;
      }
      // C++ doubles the braces of a std::array, so {{0, 1}} may be a row of its parent.
      const bool is_doubled = kind == '{' && bracket.rows == 1;
      if (!is_doubled || outline_.lists.back().shape != kNested) {
        record(bracket, end, kNested);
      }
      parent.rows += is_doubled ? 1 : 0;
      parent.has_grid |= !is_doubled;
    } else if (!bracket.has_grid && !bracket.has_binding) {
      close_innermost(bracket, parent, end);
    }
  }

  void close_innermost(const Bracket& bracket, Bracket& parent, const char* end) {
    const bool is_square = *bracket.start == '[';
    const bool is_type =
        bracket.has_semicolon && bracket.values == 2 && !bracket.starts_with_number;
    const bool is_row = bracket.starts_with_number || bracket.row_strings > 0 ||
                        (bracket.cells > 0 && bracket.cells * 2 >= bracket.values && !is_type);
    // Among printed rows, one with no cell at all must still be noticed.
    const bool may_be_row =
        is_square && (bracket.values == 0 || (bracket.starts_line && bracket.values > 1));
    // Neither pandas' "[2 rows x 3 columns]" nor a C++ raw string is a list.
    const Span lead = between(begin_of(source_.text()), bracket.start);
    const bool is_text =
        starts_with(trim_start(after(between(bracket.start, end), 1), kDigits), " ROWS X ") ||
        (!is_square && equals(after(lead, lead.size() - 2), "R\""));
    if (is_text || (!is_row && !may_be_row)) {
      return;
    }
    const bool is_matrix = bracket.has_semicolon || bracket.has_several_lines;
    const List::Shape shape = is_matrix ? kMatrix : kFlat;
    record(bracket, end, bracket.row_strings > 0 ? kStrings : shape);
    ++parent.rows;
  }

  /// Adds a list to the outline, in place of the lists inside it.
  void record(const Bracket& bracket, const char* end, List::Shape shape) {
    List list{between(bracket.start, end), shape, bracket.cells};
    std::vector<List>& lists = outline_.lists;
    for (; lists.size() > bracket.lists_before; lists.pop_back()) {
      list.cells += lists.back().cells;
    }
    if (lists.size() == kMostLists) {
      source_.refuse_too_large(list.text);
    }
    lists.push_back(list);
  }

  const Source& source_;
  Outline outline_;
  /// The first entry stands for the text outside all brackets.
  std::array<Bracket, kMaxDepth + 1> stack_{};
  std::size_t depth_ = 0;
};

}  // namespace

Outline outline_of(const Source& source) { return Outliner(source).run(); }

bool is_row_string(Span text) {
  return text.size() > 1 && symbol_of(text) == 0 && !has_any(text, "\\;") && !is_text_line(text) &&
         role_of(upper(text[0])) != Role::kNone;
}

}  // namespace ringwalk::parsing
