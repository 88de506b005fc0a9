#include "parse/builder.h"

#include <utility>

namespace ringwalk::parsing {

void Builder::add(Span cell) {
  const char symbol = symbol_of(cell);
  record(cell, symbol, role_of(symbol));
}

void Builder::add_field(Span field) {
  const char symbol = symbol_of_field(field);
  record(field, symbol, role_of(symbol));
}

void Builder::add(Span cell, Role role) {
  roles_are_given_ = true;
  record(cell, upper(at(cell, 0)), role);
}

void Builder::record(Span cell, char symbol, Role role) {
  if (role == Role::kNone) {
    refuse_cell(cell);
  }
  if (std::cmp_greater_equal(cells_.size(), source_.options().max_cells)) {
    source_.refuse_too_large(cell);
  }
  Use& used = use(symbol);
  if (++used.count <= 2) {
    used.role = role;
    (used.count == 1 ? used.first : used.second) = cell;
  }
  cells_.push_back(static_cast<std::uint8_t>(symbol));
}

void Builder::refuse_cell(Span cell) const {
  if (cell.size() > 1 && has_only(cell, ".")) {
    source_.refuse("bad-text", "@w stands for cells that were left out. Print the whole grid.",
                   {cell});
  }
  source_.refuse("bad-cell", "@w is neither 0 nor 1, nor a known symbol such as . or #.", {cell});
}

void Builder::end_row(Span where) {
  const int length = pending();
  if (length == 0 && rows_ == 0) {
    source_.refuse("empty-grid", "The row at @p has no cells.", {where});
  }
  if (rows_ > 0 && length != cols_) {
    source_.refuse("ragged-grid",
                   "The row at @p has @n cell@s, but the first row has @n. "
                   "All rows must be equally long.",
                   {where, length, length == 1 ? "" : "s", cols_});
  }
  cols_ = length;
  ++rows_;
  // A lone row may yet be reshaped.
  source_.check_size(rows_, rows_ > 1 ? cols_ : 1, where);
}

void Builder::reshape(int rows, bool by_column) {
  rows_ = rows;
  cols_ /= rows;
  if (by_column) {
    const std::vector<std::uint8_t> columns = cells_;
    for (int i = 0; i < rows_ * cols_; ++i) {
      cells_[i % rows_ * cols_ + i / rows_] = columns[i];
    }
  }
}

void Builder::assign(Chars symbols, Role role) {
  for (; *symbols != 0; ++symbols) {
    use(*symbols).role = role;
  }
}

/// The one symbol in this role, if any.
const Builder::Use* Builder::only_symbol(Role role, Chars except, const char* description) {
  const Use* found = nullptr;
  for (const Use& used : uses_) {
    if (used.count == 0 || used.role != role || is_one_of(symbol_of(used.first), except)) {
      continue;
    }
    if (found != nullptr || (role >= Role::kStart && used.count > 1)) {
      Span earlier = found != nullptr ? found->first : used.second;
      Span later = used.first;
      if (begin_of(later) < begin_of(earlier)) {
        std::swap(earlier, later);
      }
      source_.refuse("ambiguous-text", "There are two @s: @w and @w. Use only one.",
                     {description, earlier, later});
    }
    found = &used;
  }
  return found;
}

void Builder::resolve_roles() {
  // Several symbols may be walls together only where they belong to one convention.
  Chars further_walls = "";
  if (use('T').count + use('F').count == rows_ * cols_) {
    assign("T", Role::kWall);
    assign("F", Role::kOpen);
  } else if (has('@') && use('T').count > 1) {
    further_walls = "TWO";
  } else if (has('|') && (has('+') || has('-')) && !has('_')) {
    further_walls = "|-";
    source_.note("Each character of the drawing is one cell.");
  } else if (has('|')) {
    refuse_cell(use('|').first);
  }
  assign(further_walls, Role::kWall);

  const Use* wall = only_symbol(Role::kWall, further_walls, "symbols that could be the wall");
  const Use* open = only_symbol(Role::kOpen, " ", "symbols for an open cell");
  const Use* start = only_symbol(Role::kStart, "", "start cells");
  const Use* goal = only_symbol(Role::kGoal, "", "goal cells");
  if (open != nullptr && has(' ')) {
    if (has('0') || (wall == nullptr && *further_walls == 0)) {
      source_.refuse("bad-cell", "The cell at @p is blank, but other open cells are written @q.",
                     {use(' ').first, open->first});
    }
    source_.note("Both blanks and @q are open cells.", {open->first});
  }
  // Alone, these letters are more likely slips than ends.
  if (has('A') && !has('B')) {
    refuse_cell(use('A').first);
  }
  if (goal != nullptr && start == nullptr && !has('E') && !has('G')) {
    refuse_cell(goal->first);
  }
}

std::string Builder::symbols_in(Role role) const {
  std::string symbols;
  for (const Use& used : uses_) {
    if (used.count > 0 && used.role == role) {
      Span name = is_cell(used.first) ? used.first : "blank";
      if (has_any(name, kDigits)) {
        name = symbol_of(name) == '0' ? "0" : "1";
      }
      symbols += symbols.empty() ? "" : " ";
      source_.append_utf8(name, symbols);
    }
  }
  return symbols;
}

Parsed Builder::finish(const char* format) {
  if (rows_ == 0) {
    source_.refuse("no-grid", "There is no grid in the text.");
  }
  source_.check_size(rows_, cols_, source_.text());
  if (!roles_are_given_) {
    resolve_roles();
  }
  Parsed parsed;
  const Role wall = source_.options().invert ? Role::kOpen : Role::kWall;
  parsed.wall = symbols_in(wall);
  int index = 0;
  const Use* const uses = uses_.data();
  for (std::uint8_t& cell : cells_) {
    const Role role = uses[cell].role;
    if (role >= Role::kStart) {
      (role == Role::kStart ? parsed.start : parsed.goal) = Cell{index / cols_, index % cols_};
    }
    cell = role == wall ? kWall : kOpen;
    ++index;
  }
  parsed.grid = {rows_, cols_, std::move(cells_)};
  parsed.format = format;
  return parsed;
}

}  // namespace ringwalk::parsing
