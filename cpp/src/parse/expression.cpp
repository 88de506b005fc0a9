#include "parse/expression.h"

#include <vector>

#include "parse/lexer.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum Token::Kind;

constexpr Chars kRearrangingCalls =
    "T C_ TRANSPOSE TRANSPOSED CTRANSPOSE PERMUTE PERMUTEDIMS SWAPAXES MOVEAXIS FLIP FLIPUD FLIPLR "
    "ROT90 ROTATE ROLL CIRCSHIFT REV REVERSE REVERSED SORT SORTED SORTROWS SHUFFLE ZIP ZIP_LONGEST "
    "TILE REPEAT REPMAT REPELEM KRON PAD PADARRAY RESHAPE RESIZE RAVEL FLATTEN CHAIN CONCAT "
    "CONCATENATE HSTACK DSTACK COLUMN_STACK CBIND HCAT HORZCAT INSERT UNSHIFT DELETE TRIU TRIL "
    "UNZIP DIAG INVERT LOGICAL_NOT";
/// Functions and methods that only convert, copy or print.
constexpr Chars kHarmlessCalls =
    "C OF ARRAY ARRAYOF ASARRAY ASLIST LIST LISTOF MATRIX TENSOR DATAFRAME LOGICAL RBIND PRINT LOG "
    "INT FLOAT BOOL LONG NUMBER STRING VEC FROM ASTYPE COPY CLONE VALUES NUMPY CPU CUDA TO TOLIST "
    "TO_NUMPY TO_VEC TO_OWNED TO_STRING TOSTRING TOARRAY TOCHARARRAY TOINTARRAY TOTYPEDARRAY TO_A "
    "TOMUTABLELIST INTO ITER INTO_ITER COLLECT UNWRAP CHARS SPLIT SPLITLINES LINES STRIP TRIM "
    "TRIMINDENT JOIN FREEZE";

/// Removes all up to the bracket that closes the one before `rest`, and returns what is inside.
Span take_arguments(Span& rest) {
  Lexer lexer(rest);
  Token token;
  for (int depth = 1; depth > 0;) {
    token = lexer.next();
    depth += token.kind == kOpen ? 1 : 0;
    depth -= token.kind == kClose ? 1 : 0;
    depth = token.kind == kEnd ? 0 : depth;
  }
  const Span arguments = between(begin_of(rest), begin_of(token.text));
  rest = between(end_of(token.text), end_of(rest));
  return arguments;
}

/// Whether the function given to map() only converts a row, as "row => row.split('')" does.
bool only_converts(Span function) {
  bool converts = !has_any(function, "0123456789!~^?+*");
  for (Span name = take_name(function); !name.empty(); name = take_name(function)) {
    converts = converts && (name.size() < 3 || is_any_word(name, kHarmlessCalls) ||
                            is_any_word(name, "ROW LINE STR MAP"));
  }
  return converts;
}

/// What stands before the name or type that `lead` ends with, such as "np.array" or "vec!".
Span without_callee(Span lead) {
  lead = trim_end(lead, is_letter(at(lead, lead.size() - 2)) ? "!" : "");
  while (!last_name(lead).empty()) {
    lead = trim_end(first(lead, lead.size() - last_name(lead).size()), ".");
  }
  return lead;
}

/// The bracket sizes in "int grid[2][3] =", "new int[2, 3]" and "array<array<int, 3>, 2>".
StatedSize declared_size(const Source& source, Span lead) {
  const Span line = trim(after_last(after_last(trim_end(lead, kWhitespace), '\n'), ';'));
  if (contains(after(line, find_word(line, "ARRAY<") + 1), "ARRAY<") && count_of(line, ',') == 2) {
    Span sizes = after(line, line.find(','));
    const std::int64_t cols = value_of(source, take_name(sizes));
    return {value_of(source, take_name(sizes)), cols};
  }
  const Span to_end = first(line, line.rfind(']') + 1);
  Span inner = trim_end(after_last(to_end, '['), "]");
  const Span head = trim_end(between(begin_of(line), begin_of(inner)), "[");
  // Without a type, "cases[1] =" is an index.
  if (to_end.empty() || has_any(after(line, to_end.size()), ")") ||
      !(has_any(head, " ") || is_letter(at(line, to_end.size())))) {
    return {};
  }
  Span outer = trim_end(after_last(head, '['), "]");
  if (has_any(inner, ",")) {
    outer = first(inner, inner.find(','));
    inner = after_last(inner, ',');
  } else if (last(head) != ']') {
    return {.items = value_of(source, inner)};
  }
  if (has_any(between(begin_of(outer), end_of(inner)), "+*")) {
    source.refuse("ambiguous-text", "The size in @w has to be worked out. Write it as numbers.",
                  {line});
  }
  return {value_of(source, outer), value_of(source, inner)};
}

class ExpressionChecker {
 public:
  explicit ExpressionChecker(Source& source) : source_(source) {}

  /// Checks both sides of an operand, and moves `rest` past its methods.
  void check_operand(Span lead, Span& rest) {
    const Span name = last_name(trim_end(lead));
    if (is_any_word(name, kRearrangingCalls) && (name.size() > 1 || last(lead) != ' ')) {
      refuse(name);
    }
    check_operator_before(without_callee(lead), without_callee(lead).size() < lead.size());
    take_methods(rest);
    check_operator_after(lead, rest);
  }

  /// `lead` ends with the name of a function that is given the array and these other arguments.
  void check_call(Span lead, Span arguments_before, Span arguments_after) {
    const Span name = last_name(lead);
    const Span callee = after(lead, without_callee(lead).size());
    if (has_word(arguments_after, "AXIS") || is_any_word(callee, "NP.APPEND NP.WHERE")) {
      refuse(callee);
    }
    if (!name.empty() && !is_any_word(name, kHarmlessCalls)) {
      if (!is_result_) {
        source_.note("Read the array as it is written, without running @w.", {name});
      }
      is_result_ = true;
      size_.has_other_numbers |=
          has_any(arguments_before, "23456789") || has_any(arguments_after, "23456789");
    }
  }

  StatedSize check(Span list) {
    const Span text = source_.text();
    Span lead = between(begin_of(text), begin_of(list));
    Span rest = between(end_of(list), end_of(text));
    size_ = list[0] == '{' ? declared_size(source_, lead) : StatedSize{};

    std::vector<Span> openers;
    Lexer lexer(lead);
    for (Token token = lexer.next(); token.kind != kEnd; token = lexer.next()) {
      if (token.kind == kOpen) {
        openers.push_back(token.text);
      } else if (token.kind == kClose && !openers.empty()) {
        openers.pop_back();
      }
    }
    if (list[0] == '(') {
      check_call(lead, {}, {});
    }
    const auto is_inside = [&](char bracket) {
      return !openers.empty() && openers.back()[0] == bracket;
    };
    is_in_parentheses_ = is_inside('(');
    check_operand(lead, rest);
    for (; is_inside('(');) {
      const Span arguments_before = between(end_of(openers.back()), end_of(lead));
      lead = between(begin_of(text), begin_of(openers.back()));
      openers.pop_back();
      is_in_parentheses_ = is_inside('(');
      check_call(lead, arguments_before, take_arguments(rest));
      check_operand(lead, rest);
    }
    // A comprehension or a spread makes another list out of this one.
    const Span code = trim_end(lead);
    if (is_inside('[') &&
        (equals(last_name(trim_end(without_callee(lead))), "in") || last(code) == '.')) {
      refuse(between(begin_of(openers.back()), end_of(code)));
    }
    return size_;
  }

 private:
  [[noreturn]] void refuse(Span code) const {
    source_.refuse("ambiguous-text",
                   "The code changes the array, or may, with @w. Paste what it prints.",
                   {first(code, code.find('\n'))});
  }

  void check_operator_before(Span lead, bool has_callee) const {
    Span code = trim_end(lead, " \t\\");
    const bool starts_line = last(code) == '\n';
    code = trim_end(code, " \t\n\\");
    const Span line = trim_start(after_last(code, '\n'));
    const bool is_statement = has_any(line, "=(");
    const bool is_spaced = code.size() < lead.size();
    const char sign = last(code);
    const Span pair = after(code, code.size() - 2);
    if (is_any_word(pair, "** */ <- || && --") || at(line, 0) == '|' ||
        (starts_line && (!is_statement || at(pair, 0) != ' ' || is_one_of(line[0], "#/%")))) {
      return;
    }
    // A bullet, or the dash in "Maze 1 - [[0, 1]]".
    const bool is_punctuation = is_spaced && !has_callee && !is_statement &&
                                (line.size() == 1 || (sign == '-' && is_letter(at(line, 0))));
    const bool is_operator =
        is_one_of(sign, "*-~/%^") ||
        (!is_result_ &&
         (is_one_of(sign, is_spaced ? "+@&|" : "+!") || is_any_word(pair, "+= -= *= != ~=") ||
          (equals(pair, "==") && is_digit(last(trim_end(code, " ="))))));
    if (is_operator && !is_punctuation) {
      refuse(after(code, code.size() - (sign == '=' ? 2 : 1)));
    }
  }

  void take_methods(Span& rest) {
    for (;;) {
      const Span token = Lexer(rest).next().text;
      if (at(token, 0) != '.' || !is_letter(at(token, 1))) {
        return;
      }
      rest = between(begin_of(token), end_of(rest));
      const Span name = take_name(rest);
      Span arguments;
      if (starts_with(rest, "::<")) {
        rest = after(rest, rest.find('('));
      }
      if (at(rest, 0) == '(') {
        rest = after(rest, 1);
        arguments = take_arguments(rest);
      }
      const bool is_assertion = is_result_ && is_any_word(name, "TOBE TOEQUAL LENGTH");
      if (is_any_word(name, "RESHAPE") && !is_result_) {
        read_reshape(name, arguments);
      } else if (!is_any_word(name, kHarmlessCalls) && !is_assertion &&
                 !(is_any_word(name, "MAP") && only_converts(arguments))) {
        refuse(between(begin_of(token), end_of(name)));
      }
    }
  }

  void read_reshape(Span name, Span arguments) {
    const Span rows = take_token(arguments, " ,()[]");
    const Span cols = take_token(arguments, " ,()[]");
    const Span order = trim(arguments, " ,()[]'\"");
    size_.rows = value_of(source_, rows);
    size_.cols = value_of(source_, cols);
    size_.by_column = last(order) == 'F';
    if (cols.empty() || size_.rows + size_.cols == 0 ||
        !(order.empty() || starts_with(order, "ORDER"))) {
      refuse(name);
    }
  }

  void check_operator_after(Span lead, Span rest) const {
    const bool continues = is_in_parentheses_ || starts_with(trim_start(rest), "\\\n");
    const Span code = trim_start(rest, continues ? " \t\\\n" : kBlanks);
    const Span line = first(code, code.find('\n'));
    const char sign = at(line, 0);
    const Span operand = trim(after(line, 1), " \t/");
    const Span own_line = after_last(lead, '\n');
    bool is_operator = false;
    if (is_one_of(sign, "[(")) {
      is_operator = code.size() == rest.size() || (sign == '[' && at(operand, 0) == ':');
    } else if (sign == '\'') {
      // It transposes, unless it ends a string.
      is_operator = code.size() == rest.size() && count_of(own_line, '\'') % 2 == 0 &&
                    last(trim_end(lead, kWhitespace)) != '\'' && !starts_with(line, "'''");
    } else if (sign == '.') {
      is_operator = is_one_of(at(line, 1), "*'^/");
    } else if (sign == '*') {
      is_operator = !starts_with(line, "*/") && !has_any(own_line, "*");
    } else if (sign == '%' || starts_with(line, "//")) {
      // Anything but a number makes it a comment.
      is_operator = is_digit(at(operand, 0)) && has_only(operand, "0123456789);");
    } else if (sign == '-') {
      // Several words make it a dash, as in "- what is wrong?".
      const bool is_words =
          is_letter(at(operand, 0)) && has_any(operand, " ") && !has_any(operand, "(#");
      is_operator = !operand.empty() && !is_one_of(operand[0], ">-") && !is_words;
    } else if (!is_result_) {
      const bool is_markup = (is_one_of(sign, "<&") && !is_one_of(at(line, 1), " =0123456789")) ||
                             at(trim_start(own_line), 0) == '|' || starts_with(line, "/*");
      is_operator = sign == '+' || is_any_word(first(line, 2), "== != ~=") ||
                    (is_one_of(sign, "/^@&|<>") && !operand.empty() && !is_markup);
    }
    if (is_operator) {
      refuse(line);
    }
  }

  Source& source_;
  StatedSize size_;
  /// Whether the value at hand is what an unknown function returned, which may be compared.
  bool is_result_ = false;
  /// Inside parentheses, an expression goes on past the end of its line.
  bool is_in_parentheses_ = false;
};

}  // namespace

StatedSize check_expression(Source& source, Span list) {
  return ExpressionChecker(source).check(list);
}

void check_operand(Source& source, Span lead, Span rest) {
  ExpressionChecker(source).check_operand(lead, rest);
}

}  // namespace ringwalk::parsing
