#include "parse/fields.h"

namespace ringwalk::parsing {
namespace {

/// Enough to tell the dialect, and to bound the work on a huge grid.
constexpr std::size_t kSampleBytes = std::size_t{1} << 16;

struct FieldCounts {
  int cells = 0;
  int others = 0;
  bool numeric = false;
  bool writes_open = false;
  bool divides = false;
  bool rows_differ = false;
  bool has_dashes = false;
  bool has_zeros = false;
};

FieldCounts count_fields(const Lines& lines, Dialect dialect) {
  FieldCounts counts;
  Lines fields;
  std::size_t bytes = 0;
  const Span top = trim(lines[0]);
  for (std::size_t i = 0; i < lines.size() && bytes < kSampleBytes; ++i) {
    const Span line = lines[i];
    if (dialect.is_rule(line) || has_only(line, " ")) {
      continue;
    }
    bytes += line.size();
    dialect.split(line, fields);
    counts.divides |= fields.size() > 1 || (dialect.separator == '|' && has_any(line, "|"));
    counts.rows_differ |= trim(line) != top;
    for (const Span field : fields) {
      const char symbol = equals(field, "|") ? '\0' : symbol_of_field(field);
      counts.cells += symbol != 0 && symbol != ' ' && role_of(symbol) < Role::kStart ? 1 : 0;
      counts.others += symbol == 0 ? 1 : 0;
      counts.numeric |= is_digit(symbol);
      counts.has_zeros |= symbol == '0';
      counts.has_dashes |= symbol == '-' && !has_only(line, "-| \t");
      counts.writes_open |= symbol != ' ' && (role_of(symbol) == Role::kOpen || symbol == 'F');
    }
  }
  return counts;
}

/// Spaces and bars also draw pictures, so they need more evidence than other separators.
bool is_plausible(const FieldCounts& counts, char separator, Span first_line) {
  const bool mostly_cells =
      counts.others == 0 || counts.cells > 2 * counts.others || (counts.numeric && counts.divides);
  if (separator == ' ') {
    const bool blanks_may_be_cells = !counts.writes_open && (counts.rows_differ || !counts.numeric);
    const bool is_all_ones = counts.numeric && counts.others == 0 && !has_any(first_line, " ");
    return mostly_cells && (!blanks_may_be_cells || is_all_ones);
  }
  if (separator == '|') {
    return counts.divides && mostly_cells && (counts.cells > 0 || !has_any(first_line, "-"));
  }
  return counts.divides && (counts.cells > 0 || counts.others == 0);
}

}  // namespace

void Dialect::split(Span line, Lines& fields) const {
  fields.clear();
  // Rows may end in a separator of another kind: "0, 1;" or LaTeX's "0 & 1 \\".
  while (last(line) != separator && is_one_of(last(line), " \t,;\\")) {
    line.remove_suffix(1);
  }
  if (separator == '|' && at(trim_start(line), 0) == '|') {
    line = after(trim_start(line), 1);
    line.remove_suffix(last(line) == '|' ? 1 : 0);
  }
  const bool by_blanks = separator == ' ';
  const char* from = begin_of(line);
  const auto end_field = [&](const char* to) {
    if ((to > from || !by_blanks) && fields.size() < kMostFields) {
      const Span field = between(from, to);
      fields.push_back(field.size() == 1 && is_digit(*from) ? field : trim(unquoted(field)));
    }
  };
  bool in_quotes = false;
  for (const char& c : line) {
    in_quotes = in_quotes != (c == '"');
    if (!in_quotes && (c == separator || (by_blanks && c == '\t'))) {
      end_field(&c);
      from = &c + 1;
    }
  }
  end_field(end_of(line));
}

bool Dialect::is_rule(Span line) const {
  if (!has_only(line, "+-=|: \t") || !has_any(line, "-=")) {
    return false;
  }
  // A single dash can be an open cell.
  return !has_dashes || contains_any_word(line, "-- == : +-");
}

Dialect detect_dialect(const Lines& lines) {
  Dialect best;
  int best_score = 0;
  for (const char separator : Span("\t|;,& ")) {
    const FieldCounts found = count_fields(lines, {separator, false, true});
    const int score = found.cells - 2 * found.others;
    if (is_plausible(found, separator, lines[0]) && (best.separator == 0 || score > best_score)) {
      best = {separator, found.numeric, found.has_dashes || (separator != '|' && !found.has_zeros)};
      best_score = score;
    }
  }
  return best;
}

}  // namespace ringwalk::parsing
