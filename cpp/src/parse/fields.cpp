#include "parse/fields.h"

namespace ringwalk::parsing {
namespace {

/// Enough to tell the dialect, and to bound the work on a huge grid.
constexpr std::size_t kSampleBytes = std::size_t{1} << 16;
/// Twice the widest grid, to leave room for margins.
constexpr std::size_t kMostFields = std::size_t{2} * kMaxSide;

struct FieldCounts {
  char separator = 0;
  int cells = 0;
  int others = 0;
  bool numeric = false;
  bool writes_open = false;
  bool divides = false;
  bool rows_differ = false;
  bool has_dashes = false;
  bool has_zeros = false;

  void add(Span line, const Lines& fields) {
    divides |= fields.size() > 1 || (separator == '|' && has_any(line, "|"));
    const bool is_drawn = has_only(line, "-| \t");
    for (const Span field : fields) {
      const char symbol = field == "|" ? '\0' : symbol_of_field(field);
      cells += symbol != 0 && symbol != ' ' && role_of(symbol) < Role::kStart ? 1 : 0;
      others += symbol == 0 ? 1 : 0;
      numeric |= is_digit(symbol);
      has_zeros |= symbol == '0';
      has_dashes |= symbol == '-' && !is_drawn;
      writes_open |= symbol != ' ' && (role_of(symbol) == Role::kOpen || symbol == 'F');
    }
  }

  [[nodiscard]] int score() const { return cells - 2 * others; }

  /// Spaces and bars also draw pictures, so they need more evidence than other separators.
  [[nodiscard]] bool is_plausible(Span first_line) const {
    const bool mostly_cells = others == 0 || score() > 0 || (numeric && divides);
    if (separator == ' ') {
      const bool blanks_may_be_cells = !writes_open && (rows_differ || !numeric);
      const bool is_all_ones = numeric && others == 0 && !has_any(first_line, " ");
      return mostly_cells && (!blanks_may_be_cells || is_all_ones);
    }
    return divides && (separator == '|' ? mostly_cells && (cells > 0 || !has_any(first_line, "-"))
                                        : cells > 0 || others == 0);
  }
};

}  // namespace

Dialect::Dialect(const Source& source, const Lines& lines) : source_(source) {
  FieldCounts best;
  for (const char separator : std::string_view("\t|;,& ")) {
    separator_ = separator;
    FieldCounts counts{separator};
    for (std::size_t i = 0, bytes = 0; i < lines.size() && bytes < kSampleBytes; ++i) {
      if (const Span line = lines[i]; !is_rule(line) && !has_only(line, " ")) {
        bytes += line.size();
        counts.add(line, split(line));
        counts.rows_differ |= trim(line) != trim(lines[0]);
      }
    }
    if (counts.is_plausible(lines[0]) && (best.separator == 0 || counts.score() > best.score())) {
      best = counts;
    }
  }
  separator_ = best.separator;
  is_numeric_ = best.numeric;
  has_dashes_ = best.has_dashes || (separator_ != '|' && !best.has_zeros);
}

bool Dialect::is_rule(Span line) const {
  // A single dash can be an open cell.
  return has_only(line, "-+=|: \t") && has_any(line, "-=") &&
         (!has_dashes_ || has_any(line, ":") || contains(line, "--") || contains(line, "==") ||
          contains(line, "+-"));
}

const Lines& Dialect::split(Span line) {
  fields_.clear();
  // Rows may end in a separator of another kind: "0, 1;" or LaTeX's "0 & 1 \\".
  while (last(line) != separator_ && is_one_of(last(line), " \t,;\\")) {
    line = first(line, line.size() - 1);
  }
  if (separator_ == '|' && trim_start(line)[0] == '|') {
    line = after(trim_start(line), 1);
    line = first(line, line.size() - (last(line) == '|' ? 1 : 0));
  }
  const bool by_blanks = separator_ == ' ';
  const char* start = line.begin();
  const auto end_field = [&](const char* end) {
    if (fields_.size() == kMostFields) {
      source_.refuse_too_large(line);
    }
    if (const Span field{start, end}; !field.empty() || !by_blanks) {
      fields_.push_back(field.size() == 1 && is_digit(*start) ? field : trim(unquoted(field)));
    }
  };
  bool in_quotes = false;
  for (const char& c : line) {
    in_quotes = in_quotes != (c == '"');
    if (!in_quotes && (c == separator_ || (by_blanks && c == '\t'))) {
      end_field(&c);
      start = &c + 1;
    }
  }
  end_field(line.end());
  return fields_;
}

const Lines& Dialect::split_trimmed(Span line) {
  for (split(line); !fields_.empty() && fields_.back().empty();) {
    fields_.pop_back();
  }
  return fields_;
}

}  // namespace ringwalk::parsing
