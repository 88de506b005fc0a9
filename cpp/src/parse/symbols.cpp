#include "parse/symbols.h"

namespace ringwalk::parsing {
namespace {

/// As programs and spreadsheets write them, the latter in the language of their user.
constexpr Chars kTrueWords = "TRUE YES WAHR VRAI VERDADERO VERDADEIRO VERO WAAR SANT PRAWDA";
constexpr Chars kFalseWords = "FALSE NO FALSCH FAUX FALSO ONWAAR FALSKT";
/// No cells, but they stand in rows, which must be refused and not skipped.
constexpr Chars kMissingWords = "NAN NA NULL NONE NIL INF";

constexpr auto kRoles = [] {
  std::array<Role, 256> roles{};
  const auto assign = [&roles](std::string_view symbols, Role role) {
    for (const char symbol : symbols) {
      roles[byte_of(symbol)] = role;
    }
  };
  assign("0. _-O", Role::kOpen);
  assign("1#X@*W%+|", Role::kWall);
  assign("SA", Role::kStart);
  assign("EGTFDB", Role::kGoal);
  for (int byte = Alphabet::kFirstWall; byte < Alphabet::kFirstOtherScript; ++byte) {
    roles[byte] = byte < Alphabet::kFirstOpen ? Role::kWall : Role::kOpen;
  }
  return roles;
}();

/// '0' or '1' for a number that is exactly that: 1., -0.0, 1,00, 1.000e+00.
char digit_of(Span number) {
  const Span sign = take(number, is_one_of(number[0], "+-") ? 1 : 0);
  const char digit = number[0];
  // "1,000" may be a thousand.
  if ((digit != '0' && (digit != '1' || sign[0] == '-')) || number == "1,000") {
    return 0;
  }
  number = is_one_of(number[1], ".,") ? trim_start(after(number, 2), "0") : after(number, 1);
  const bool has_exponent = starts_with(number, "E+0") || starts_with(number, "E-0");
  return number.empty() || (has_exponent && has_only(after(number, 2), "0")) ? digit : '\0';
}

/// Tells "Maze" from "XXOOS" and "TRUE".
bool is_word(Span letters) {
  if (letters.size() < 2 || has_only(letters, "TFtf") || symbol_of(letters) != 0 ||
      is_any_word(letters, kMissingWords)) {
    return false;
  }
  int ends = 0;
  for (const char letter : letters) {
    const Role role = role_of(letter);
    ends += role >= Role::kStart ? 1 : 0;
    if (role == Role::kNone || ends > 2) {
      return true;
    }
  }
  return false;
}

}  // namespace

Role role_of(char symbol) { return kRoles[byte_of(upper(symbol))]; }

char symbol_of(Span cell) {
  if (cell.size() <= 1) {
    const char symbol = cell.empty() ? ' ' : upper(*cell.begin());
    return role_of(symbol) == Role::kNone ? '\0' : symbol;
  }
  if (!is_letter(cell[0])) {
    return digit_of(cell);
  }
  if (is_any_word(cell, kTrueWords)) {
    return '1';
  }
  return is_any_word(cell, kFalseWords) ? '0' : '\0';
}

char symbol_of_field(Span field) {
  const char symbol = symbol_of(field);
  return symbol == 0 && is_any_word(field, "START END GOAL") ? upper(field[0]) : symbol;
}

bool is_cell(Span text) { return symbol_of(text) != 0 && symbol_of(text) != ' '; }

bool is_row_string(Span text) {
  return text.size() > 1 && symbol_of(text) == 0 && !has_any(text, "\\;") && !is_text_line(text) &&
         role_of(text[0]) != Role::kNone;
}

bool is_date(Span line) {
  const std::size_t digits = take_while(line, kDigits).size();
  const char mark = line[0];
  return digits > 0 && is_one_of(mark, "-/.") && count_of(line, mark) == 2 && line.size() < 24 &&
         has_any(line, "2-9") && has_only(trim_end(line, ",;"), "-0-9/.: ") &&
         !has_any(first(line, 5), " ");
}

bool is_text_line(Span line) {
  line = trim(line);
  const bool is_fence = line[0] == '`' || starts_with(line, ">>") || line == ">" ||
                        starts_with(line, ")\"") ||
                        is_any_word(first(line, 3), R"(""" ''' ~~~ ===)");
  if (is_fence || is_date(line) || (is_one_of(last(line), "=:") && !has_any(line, "|"))) {
    return true;
  }
  // Such as "n = 2", and the column names "# c0,c1" that NumPy writes.
  const bool is_header = starts_with(line, "# ") && count_of(line, '#') == 1 &&
                         has_any(line, is_letter(line[2]) ? "0-9," : "2-9");
  if (is_header || (is_letter(line[0]) && has_any(line, "="))) {
    return true;
  }
  bool has_word = false;
  while (!has_word && !line.empty()) {
    has_word = is_word(take_run(line, kAnyScript));
  }
  return has_word;
}

}  // namespace ringwalk::parsing
