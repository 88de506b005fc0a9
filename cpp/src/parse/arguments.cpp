#include <utility>
#include <vector>

#include "parse/array.h"
#include "parse/readers.h"

namespace ringwalk {
namespace {

using namespace parsing;
using enum Lexer::Kind;

/// Finds the argument that goes with a grid.
struct ExtraReader {
  const Source& source;
  const Parameters& parameters;

  /// The argument that is given by name on either side of the grid, or else the one that follows
  /// it.
  [[nodiscard]] std::vector<int> read(Span grid) const {
    std::vector<int> found;
    for (const Span side : {source.before(grid), source.behind(grid)}) {
      for (Lexer token(side); token.kind != kEnd;) {
        const Span word = token.text;
        token.advance();
        if (word.view() != parameters.extra_name || token.kind != kBinding) {
          continue;
        }
        token.advance();
        std::vector<int> value = take_value(token, word);
        if (!found.empty() && value != found) {
          source.refuse("ambiguous-text", "@w is given a second value. Keep only one.", word);
        }
        found = std::move(value);
      }
    }
    Lexer token(trim_start(source.behind(grid), ",; \t\n"));
    const bool has_unnamed = token.kind == kOpen || is_one_of(token.text[0], "-0-9");
    return found.empty() && has_unnamed ? take_value(token, token.text) : found;
  }

  /// `start` is where the argument begins, for a message.
  std::vector<int> take_value(Lexer& token, Span start) const {
    if (parameters.extra_size == 1) {
      const int number = take_integer(token, start);
      // Such as "1,000" and "2 * 3".
      Lexer next = token;
      if (next.kind == kComma) {
        next.advance();
      }
      if (next.kind == kWord && !next.starts_line && !is_letter(next.text[0])) {
        refuse(start);
      }
      return {number};
    }
    // Such as Java's "new int[]".
    while (token.kind == kWord && is_letter(token.text[0])) {
      token.advance();
    }
    take(token, kOpen, start);
    const int row = take_integer(token, start);
    take(token, kComma, start);
    const int col = take_integer(token, start);
    take(token, kClose, start);
    return {row, col};
  }

  int take_integer(Lexer& token, Span start) const {
    constexpr int kLargest = 1'000'000'000;
    const int sign = token.text[0] == '-' ? -1 : 1;
    Span rest = after(token.text, sign < 0 ? 1 : 0);
    const std::int64_t number = take_number(rest);
    if (number < 0 || (!rest.empty() && rest != ".")) {
      refuse(start);
    }
    if (number > kLargest) {
      source.refuse("too-large", "@w is too large.", token.text);
    }
    token.advance();
    return sign * static_cast<int>(number);
  }

  void take(Lexer& token, Lexer::Kind kind, Span start) const {
    if (token.kind != kind) {
      refuse(start);
    }
    token.advance();
  }

  [[noreturn]] void refuse(Span start) const {
    source.refuse("bad-text",
                  parameters.extra_size == 1
                      ? "The argument at @p must be one whole number, such as 1."
                      : "The argument at @p must be a row and a column, such as [1,2].",
                  start);
  }
};

}  // namespace

Result<Arguments> parse_arguments(std::string text, const Parameters& parameters, int max_cells) {
  try {
    Source source(std::move(text), {.max_cells = max_cells});
    const Outline outline = outline_of(source);
    const List* grid = choose_grid(source, outline.lists).grid;
    Builder builder(source, parameters.symbols.c_str());
    if (grid == nullptr || grid->shape < List::Shape::kStrings ||
        read_array(source, builder) == nullptr) {
      source.refuse("no-grid", "There is no list of rows in brackets in the text.", {});
    }
    Arguments arguments{builder.finish_values(), {}};
    if (parameters.extra_size > 0) {
      arguments.extra = ExtraReader{source, parameters}.read(grid->text);
    }
    return arguments;
  } catch (Error& error) {
    return std::move(error);
  }
}

}  // namespace ringwalk
