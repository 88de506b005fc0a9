// Code is not run, so an array is read only if the code around it leaves it as written.

#include <algorithm>

#include "parse/array.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum Lexer::Kind;

constexpr Chars kRearrangingCalls =
    "T C_ TRANSPOSE TRANSPOSED CTRANSPOSE PERMUTE PERMUTEDIMS SWAPAXES MOVEAXIS FLIP FLIPUD FLIPLR "
    "ROT90 ROTATE ROLL CIRCSHIFT REV REVERSE REVERSED SORT SORTED SORTROWS SHUFFLE ZIP ZIP_LONGEST "
    "TILE REPEAT REPMAT REPELEM KRON PAD PADARRAY RESHAPE RESIZE RAVEL FLATTEN CHAIN CONCAT "
    "CONCATENATE HSTACK DSTACK COLUMN_STACK CBIND HCAT HORZCAT INSERT UNSHIFT DELETE TRIU TRIL "
    "UNZIP DIAG INVERT LOGICAL_NOT ARRAY_REVERSE";
/// Functions and methods that only convert, copy or print.
constexpr Chars kHarmlessCalls =
    "C OF ARRAY ARRAYOF ASARRAY ASLIST LIST LISTOF MATRIX TENSOR DATAFRAME LOGICAL RBIND PRINT LOG "
    "INT FLOAT BOOL LONG NUMBER STRING VEC FROM ASTYPE COPY CLONE VALUES NUMPY CPU CUDA TO TOLIST "
    "TO_NUMPY TO_VEC TO_OWNED TO_STRING TOSTRING TOARRAY TOCHARARRAY TOINTARRAY TOTYPEDARRAY TO_A "
    "TOMUTABLELIST INTO ITER INTO_ITER COLLECT UNWRAP CHARS SPLIT SPLITLINES LINES STRIP TRIM "
    "TRIMINDENT JOIN FREEZE";
constexpr Chars kNotRun = "Read the array as it is written, without running @w.";
/// Only so much of a later statement is looked at on either side, to keep the work linear.
constexpr std::size_t kLongestStatement = 200;

/// Removes all up to the bracket that closes the one before `rest`, and returns what is inside.
Span take_arguments(Span& rest) {
  Lexer token(rest);
  for (int depth = 0; token.kind != kEnd && (token.kind != kClose || depth-- > 0);
       token.advance()) {
    depth += token.kind == kOpen ? 1 : 0;
  }
  const Span arguments = take(rest, token.text.begin() - rest.begin());
  take(rest, 1);
  return arguments;
}

/// Whether the function given to map() only converts a row, as "row => row.split('')" does.
bool only_converts(Span function) {
  bool converts = !has_any(function, "0-9!~^?+*");
  for (Span name = take_name(function); !name.empty(); name = take_name(function)) {
    converts = converts && (name.size() < 3 || is_any_word(name, kHarmlessCalls) ||
                            is_any_word(name, "ROW LINE STR MAP"));
  }
  return converts;
}

/// What stands before the name or type that `lead` ends with, such as "np.array" or "vec!".
Span without_callee(Span lead) {
  lead = trim_end(lead, is_letter(last(lead, 2)[0]) ? "!" : "");
  return last_name(lead).empty() ? lead : trim_end(lead, "0-9A-Za-z_.");
}

/// The bracket sizes in "int grid[2][3] =", "new int[2, 3]" and "array<array<int, 3>, 2>".
StatedSize declared_size(const Source& source, Span statement) {
  const Span line = trim(statement);
  if (contains(after(from_word(line, "ARRAY<"), 1), "ARRAY<") && count_of(line, ',') == 2) {
    Span sizes = from(line, ",");
    const std::int64_t cols = value_of(source, take_name(sizes));
    return {value_of(source, take_name(sizes)), cols};
  }
  const Span tail = after_last(line, "]");
  const Span inner = trim_end(after_last(through_last(line, "]"), "["), "]");
  const Span head = trim_end({line.begin(), inner.begin()}, "[");
  // Without a type, "cases[1] =" is an index.
  if (tail.size() == line.size() || has_any(tail, ")") ||
      !(has_any(head, " ") || is_letter(tail[0]))) {
    return {};
  }
  if (!has_any(inner, ",") && last(head) != ']') {
    return {.items = value_of(source, inner)};
  }
  const Span rows = has_any(inner, ",") ? until(inner, ",") : trim_end(after_last(head, "["), "]");
  if (has_any(covering(rows, inner), "+*")) {
    source.refuse("ambiguous-text", kNotPlainSize, line);
  }
  return {value_of(source, rows), value_of(source, after_last(inner, ","))};
}

/// Walks outwards from an operand, through the calls that enclose it.
struct Expression {
  Source& source;
  /// The code on either side of the part that has been checked.
  Span lead;
  Span rest;
  StatedSize size{};
  /// Whether that part is what an unknown function returned, which may be compared.
  bool is_result = false;

  /// Returns the bracket around the whole expression, if any.
  Span check() {
    Lines openers(1);
    for (Lexer token(lead); token.kind != kEnd; token.advance()) {
      if (token.kind == kOpen) {
        openers.push_back(token.text);
      } else if (token.kind == kClose && openers.size() > 1) {
        openers.pop_back();
      }
    }
    for (; openers.back()[0] == '('; openers.pop_back()) {
      check_operand(true);
      const Span arguments_before{openers.back().end(), lead.end()};
      lead = {lead.begin(), openers.back().begin()};
      check_call(arguments_before, take_arguments(rest));
    }
    check_operand(false);
    return openers.back();
  }

  /// Checks both sides, and moves `rest` past any methods.
  void check_operand(bool is_in_parentheses) {
    // Haskell and Mathematica apply a function with "$", "@" or a square bracket.
    const Span name = last_name(trim_end(lead, " \t$@["));
    if (is_any_word(name, kRearrangingCalls) && (name.size() > 1 || name.end() == lead.end())) {
      refuse(name);
    }
    check_operator_before();
    take_methods();
    // Inside parentheses, an expression goes on past the end of its line.
    const bool continues = is_in_parentheses || starts_with(trim_start(rest), "\\\n");
    const Span line = until(trim_start(rest, continues ? " \t\\\n" : kBlanks), "\n");
    if (starts_with_operator(line)) {
      refuse(line);
    }
  }

  /// `lead` ends with the name of a function that is given the array and these other arguments.
  void check_call(Span arguments_before, Span arguments_after) {
    const Span name = last_name(lead);
    const Span callee = after(lead, without_callee(lead).size());
    if (has_word(arguments_after, "AXIS") || is_any_word(callee, "NP.APPEND NP.WHERE")) {
      refuse(callee);
    }
    if (!name.empty() && !is_any_word(name, kHarmlessCalls)) {
      if (!is_result) {
        source.note(kNotRun, name);
      }
      is_result = true;
      size.has_other_numbers |= has_any(arguments_before, "2-9") || has_any(arguments_after, "2-9");
    }
  }

  [[noreturn]] void refuse(Span code) const {
    source.refuse("ambiguous-text",
                  "The code changes the array, or may, with @w. Paste what it prints.",
                  until(code, "\n"));
  }

  void check_operator_before() const {
    const Span bare = without_callee(lead);
    const Span code = trim_end(bare, " \t\n\\");
    const Span line = trim_start(after_last(code, "\n"));
    const Span pair = last(code, 2);
    const char sign = last(code);
    const bool starts_line = has_any(after(bare, code.size()), "\n");
    const bool is_statement = has_any(line, "=(");
    const bool is_spaced = code.size() < bare.size();
    if (is_any_word(pair, "** */ <- || && --") || line[0] == '|' ||
        (starts_line && (!is_statement || pair[0] != ' ' || is_one_of(line[0], "#/%")))) {
      return;
    }
    // A bullet, or the dash in "Maze 1 - [[0, 1]]".
    const bool is_punctuation = is_spaced && bare.size() == lead.size() && !is_statement &&
                                (line.size() == 1 || (sign == '-' && is_letter(line[0])));
    const bool is_condition = pair == " ?" || (pair == " :" && contains(line, " ? ")) ||
                              is_any_word(last_name(code), "ELSE NOT");
    const bool changes_operand = is_one_of(sign, is_spaced ? "+@&|" : "+!") ||
                                 is_any_word(pair, "+= -= *= != ~=") ||
                                 (pair == "==" && is_digit(last(trim_end(code, " =")))) ||
                                 (is_condition && has_any(line, "=") && !starts_line);
    if ((is_one_of(sign, "-*~/%^") || (!is_result && changes_operand)) && !is_punctuation) {
      refuse(is_letter(sign) ? last_name(code) : last(code, sign == '=' ? 2 : 1));
    }
  }

  void take_methods() {
    for (Span token = first_token(rest); token[0] == '.' && is_letter(token[1]);
         token = first_token(rest)) {
      rest = {token.begin(), rest.end()};
      const Span name = take_name(rest);
      rest = starts_with(rest, "::<") ? from(rest, "(") : rest;
      const Span arguments =
          take(rest, rest[0] == '(' ? 1 : 0).empty() ? Span() : take_arguments(rest);
      const bool is_assertion = is_result && is_any_word(name, "TOBE TOEQUAL LENGTH");
      // A second reshape may undo the order of the first.
      if (is_any_word(name, "RESHAPE") && !is_result && size.rows + size.cols == 0) {
        read_reshape(name, arguments);
      } else if (!is_any_word(name, kHarmlessCalls) && !is_assertion &&
                 !(is_any_word(name, "MAP") && only_converts(arguments))) {
        refuse(covering(token, name));
      }
    }
  }

  void read_reshape(Span name, Span arguments) {
    const Span rows = take_token(arguments, " ,()[]");
    const Span cols = take_token(arguments, " ,()[]");
    const Span order = trim(arguments, " ,()[]'\"");
    size.rows = value_of(source, rows);
    size.cols = value_of(source, cols);
    size.by_column = last(order) == 'F';
    if (cols.empty() || size.rows + size.cols == 0 ||
        !(order.empty() || starts_with(order, "ORDER"))) {
      refuse(name);
    }
  }

  /// `line` is the next code after the operand.
  [[nodiscard]] bool starts_with_operator(Span line) const {
    const char sign = line[0];
    const Span operand = trim(after(line, 1), " \t/");
    const Span own_line = after_last(lead, "\n");
    const bool touches = line.begin() == rest.begin();
    if (is_one_of(sign, "[(")) {
      return touches || (sign == '[' && operand[0] == ':');
    }
    if (sign == '\'') {
      // It transposes, unless it ends a string.
      return touches && count_of(own_line, '\'') % 2 == 0 && last(last_line(lead)) != '\'' &&
             !starts_with(line, "'''");
    }
    if (sign == '%' || starts_with(line, "//")) {
      // Anything but a number makes it a comment.
      return is_digit(operand[0]) && has_only(operand, "0-9);");
    }
    // Several words make a minus a dash, as in "- what is wrong?".
    const bool is_words = is_letter(operand[0]) && has_any(operand, " ") && !has_any(operand, "(#");
    const bool is_markup = (is_one_of(sign, "<&") && !is_one_of(line[1], " =0-9")) ||
                           trim_start(own_line)[0] == '|' || starts_with(line, "/*");
    const bool changes_operand = sign == '+' || is_any_word(first(line, 2), "== != ~=") ||
                                 (is_one_of(sign, "/^@&|<>") && !operand.empty() && !is_markup) ||
                                 (starts_with(line, "IF ") && contains(line, " ELSE "));
    return (sign == '.' && is_one_of(line[1], "*'^/")) ||
           (sign == '*' && line[1] != '/' && !has_any(own_line, "*")) ||
           (sign == '-' && !operand.empty() && !is_one_of(operand[0], ">-") && !is_words) ||
           (!is_result && changes_operand);
  }
};

bool starts_assignment(Span code) {
  code = trim_start(code, "- +*/^|&");
  return (code[0] == '=' && code.size() > 1 && !is_one_of(code[1], "=>")) ||
         starts_with(code, "<-");
}

/// Whether a later use of the array's variable may change it. One that is known to is refused,
/// unless it is indented further than the array, as in a solver with its own copy.
bool check_use(Source& source, Span use, std::size_t indent, StatedSize& size) {
  const Span before = source.before(use);
  const Span line =
      after_last(after(before, before.size() - std::min(before.size(), kLongestStatement)), "\n");
  const Span lead = trim_start(after_last(line, ";"));
  if (!lead.empty() && first_token(line).empty()) {
    return false;  // It is in a comment.
  }
  Span rest = until(first(source.behind(use), kLongestStatement), "\n;");
  Expression expression{source, lead, rest, size};
  while (is_one_of(rest[0], "[(")) {
    take_arguments(rest = after(rest, 1));
  }
  // As in "grid[0].reverse()" and "np.random.shuffle(grid)".
  const Span callee = trim_end(lead, "(");
  const bool is_first = has_only(callee, "0-9A-Za-z_.$:");
  const bool has_method = is_first && last(lead) != '(' && rest[0] == '.';
  const Span call = has_method ? take_name(rest) : last_name(callee);
  const bool rearranges = is_first && is_any_word(call, kRearrangingCalls);
  // As in "grid = np.transpose(grid)".
  const Span target = until(lead, "=<(");
  if (indent_of(line) <= indent && rearranges) {
    expression.refuse(covering(lead, expression.rest));
  } else if (indent_of(line) <= indent && last_name(trim_end(target)) == use &&
             starts_assignment(after(lead, target.size()))) {
    expression.check();
    size = expression.size;
  }
  // In "solve(grid=grid)" it names an argument.
  const bool is_assigned = starts_assignment(rest) && !is_one_of(last(trim_end(lead)), "(,");
  return is_assigned || rearranges || lead == "del " || is_any_word(first(rest, 2), "++ --") ||
         (has_method && rest[0] == '(' && !is_any_word(call, kHarmlessCalls));
}

/// `line` leads up to the array, and `rest` follows it.
void check_later_uses(Source& source, Span line, Span rest, StatedSize& size) {
  const Span label = after_last(first(line, line.size() - from_word(line, "<-").size()), ";");
  const Span variable = last_name(trim_end(until(assigned_name(label), "[")));
  bool is_noted = false;
  while (!variable.empty() && !rest.empty()) {
    const Span use = take_name(rest);
    if (use == variable && check_use(source, use, indent_of(line), size) && !is_noted) {
      source.note(kNotRun, until(covering(use, rest), "\n;"));
      is_noted = true;
    }
  }
}

}  // namespace

StatedSize check_code(Source& source, Span list) {
  Expression expression{source, source.before(list), source.behind(list)};
  if (list[0] == '{') {
    expression.size = declared_size(source, after_last(last_line(expression.lead), ";"));
  } else if (list[0] == '(') {
    expression.check_call({}, {});
  }
  const Span opener = expression.check();
  // A comprehension or a spread makes another list out of this one.
  const Span code = trim_end(expression.lead);
  if (opener[0] == '[' &&
      (last_name(trim_end(without_callee(expression.lead))) == "in" || last(code) == '.')) {
    expression.refuse(covering(opener, code));
  }
  if (!expression.is_result) {
    check_later_uses(source, last_line(expression.lead), source.behind(list), expression.size);
  }
  return expression.size;
}

void check_operand(Source& source, Span lead, Span rest) {
  Expression{source, lead, rest}.check_operand(false);
}

}  // namespace ringwalk::parsing
