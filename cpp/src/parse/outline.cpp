#include "parse/array.h"

namespace ringwalk::parsing {
namespace {

using enum Lexer::Kind;
using enum List::Shape;

constexpr std::size_t kMaxDepth = 32;
constexpr std::size_t kMostLists = std::size_t{2} * kMaxSide;

/// What has been seen directly inside an open bracket.
struct Bracket {
  Span opener;
  std::size_t lists_before = 0;
  bool starts_line = false;
  int values = 0;
  int cells = 0;
  int cells_in_rows = 0;
  int rows = 0;
  bool starts_with_number = false;
  bool has_row_string = false;
  bool has_semicolon = false;
  bool has_several_lines = false;
  bool has_binding = false;
  bool has_grid = false;

  void count(const Lexer& token) {
    has_several_lines |= token.starts_line && values > 0;
    has_semicolon |= token.kind == kSemicolon;
    has_binding |= token.kind == kBinding;
    if (token.kind == kWord || token.kind == kString) {
      const char symbol = symbol_of(token.text);
      const bool is_name = token.kind == kWord && is_letter(symbol) && token.text[0] > 'Z';
      cells += symbol != 0 && !is_name ? 1 : 0;
      has_row_string |= token.kind == kString && is_row_string(token.text);
      starts_with_number |=
          values == 0 && has_any(first(token.text, 2), kDigits) && !is_letter(token.text[0]);
      ++values;
    }
  }

  /// For a bracket with no list inside it.
  [[nodiscard]] bool is_row() const {
    const bool is_type = has_semicolon && values == 2;
    // Among printed rows, one with no cell at all must still be noticed.
    const bool may_be_row = opener[0] == '[' && (values == 0 || (starts_line && values > 1));
    return may_be_row || starts_with_number || has_row_string ||
           (cells > 0 && cells * 2 >= values && !is_type);
  }
};

struct Outliner {
  const Source& source;
  Outline& outline;
  /// The first entry stands for the text outside all brackets.
  std::array<Bracket, kMaxDepth + 1> stack{};
  std::size_t depth = 0;

  void run() {
    Lexer::Kind previous_kind = kEnd;
    Span previous;
    for (Lexer token(source.text()); token.kind != kEnd; token.advance()) {
      if (token.kind == kOpen && depth == kMaxDepth) {
        source.refuse("too-large", "The brackets at @p are nested too deeply. The limit is @n.",
                      token.text, kMaxDepth);
      } else if (token.kind == kOpen) {
        const bool starts_line = token.starts_line || previous_kind == kEnd;
        stack[++depth] = {token.text, outline.lists.size(), starts_line};
      } else if (token.kind != kClose) {
        stack[depth].count(token);
      } else if (depth > 0) {
        close(token.text);
      } else if (token.text[0] == ']' || (previous_kind == kClose && !token.starts_line)) {
        outline.stray = token.text;
      } else if (is_cell(previous) && stack[0].cells > 1) {
        outline.unpaired = token.text;
      }
      previous_kind = token.kind;
      previous = token.text;
    }
    for (; depth > 0; close(source.text())) {
      if (stack[depth].rows + stack[depth].cells > 0) {
        outline.unpaired = stack[depth].opener;
      }
    }
  }

  void close(Span closer) {
    const Bracket& bracket = stack[depth];
    Bracket& parent = stack[--depth];
    const Span text = covering(bracket.opener, closer);
    const bool is_block = bracket.has_binding || (text[0] == '{' && bracket.has_semicolon);
    parent.has_grid |= bracket.has_grid;
    parent.cells_in_rows += bracket.cells;
    if (depth > 0 && !parent.has_binding && parent.cells_in_rows > source.options().max_cells) {
      source.refuse_too_large(text);
    }

    if (text[0] == '(' && bracket.rows == 1 && !bracket.has_grid) {
      ++parent.rows;  // A call around a row: array([0, 1]).
    } else if (bracket.rows > 0 && !is_block && (!bracket.has_grid || text[0] != '(')) {
      // C++ doubles the braces of a std::array, so {{0, 1}} may be a row of its parent.
      const bool is_doubled = text[0] == '{' && bracket.rows == 1;
      if (!is_doubled || outline.lists.back().shape != kNested) {
        record(bracket, text, kNested);
      }
      parent.rows += is_doubled ? 1 : 0;
      parent.has_grid |= !is_doubled;
    } else if (bracket.rows == 0 && !bracket.has_grid && !bracket.has_binding && bracket.is_row() &&
               !is_words(text)) {
      const List::Shape shape =
          bracket.has_semicolon || bracket.has_several_lines ? kMatrix : kFlat;
      record(bracket, text, bracket.has_row_string ? kStrings : shape);
      ++parent.rows;
    }
  }

  /// Neither pandas' "[2 rows x 3 columns]" nor a C++ raw string is a list.
  [[nodiscard]] bool is_words(Span text) const {
    return starts_with(trim_start(after(text, 1), kDigits), " ROWS X ") ||
           (text[0] != '[' && last(source.before(text), 2) == "R\"");
  }

  /// Adds a list to the outline, in place of the lists inside it.
  void record(const Bracket& bracket, Span text, List::Shape shape) {
    List list{text, shape, bracket.cells};
    for (; outline.lists.size() > bracket.lists_before; outline.lists.pop_back()) {
      list.cells += outline.lists.back().cells;
    }
    if (outline.lists.size() == kMostLists) {
      source.refuse_too_large(text);
    }
    outline.lists.push_back(list);
  }
};

}  // namespace

Outline outline_of(const Source& source) {
  Outline outline;
  Outliner{source, outline}.run();
  return outline;
}

}  // namespace ringwalk::parsing
