#include "parse/builder.h"

namespace ringwalk::parsing {

void Builder::add(Span cell, char symbol) {
  if (only_ != nullptr) {
    symbol = cell.size() == 1 ? cell[0] : symbol;
    symbol = is_one_of(symbol, only_) ? symbol : '\0';
  }
  if (symbol == 0) {
    refuse_cell(cell);
  }
  if (std::ssize(cells_) >= source_.options().max_cells) {
    source_.refuse_too_large(cell);
  }
  Use& used = use(symbol);
  if (++used.count <= 2) {
    used.role = role_of(symbol);
    (used.count == 1 ? used.first : used.second) = cell;
  }
  cells_.push_back(static_cast<std::uint8_t>(symbol));
}

void Builder::refuse_cell(Span cell) const {
  if (cell.size() > 1 && has_only(cell, ".")) {
    source_.refuse("bad-text", "@w stands for cells that were left out. Print the whole grid.",
                   cell);
  }
  if (only_ != nullptr) {
    source_.refuse("bad-cell", "@w is not a cell of this problem.", cell);
  }
  source_.refuse("bad-cell", "@w is neither 0 nor 1, nor a known symbol such as . or #.", cell);
}

void Builder::refuse_blank(Span blank, Span open_cell) const {
  source_.refuse("bad-cell", "The cell at @p is blank, but other open cells are written @Q.", blank,
                 open_cell);
}

void Builder::end_row(Span where) {
  const int length = pending();
  if (length == 0 && rows_ == 0) {
    source_.refuse("empty-grid", "The row at @p has no cells.", where);
  }
  if (rows_ > 0 && length != cols_) {
    source_.refuse("ragged-grid",
                   "The row at @p has @n cell@s, but the first row has @N. "
                   "All rows must be equally long.",
                   where, length, cols_);
  }
  cols_ = length;
  ++rows_;
  // A lone row may yet be reshaped.
  source_.check_size(rows_, rows_ > 1 ? cols_ : 1, where);
}

void Builder::check_stated_size(Span header, std::int64_t rows, std::int64_t cols) const {
  if (rows != rows_) {
    source_.refuse("size-mismatch", "The header at @p says @n row@s, but the grid has @N.", header,
                   rows, rows_);
  }
  if (cols != cols_) {
    source_.refuse("size-mismatch", "The header at @p says @n column@s, but the grid has @N.",
                   header, cols, cols_);
  }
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

void Builder::set_roles(Chars open, Chars walls) {
  assign(open, Role::kOpen);
  assign(walls, Role::kWall);
  roles_are_given_ = true;
}

/// The one symbol in this role, if any. `message` refuses two of them.
const Builder::Use* Builder::only_symbol(Role role, Chars except, Chars message) const {
  const Use* found = nullptr;
  for (const Use& used : uses_) {
    if (used.count == 0 || used.role != role || is_one_of(symbol_of(used.first), except)) {
      continue;
    }
    if (found != nullptr || (role >= Role::kStart && used.count > 1)) {
      const Span other = found != nullptr ? found->first : used.second;
      const bool is_later = other.begin() < used.first.begin();
      source_.refuse("ambiguous-text", message, is_later ? other : used.first,
                     is_later ? used.first : other);
    }
    found = &used;
  }
  return found;
}

void Builder::resolve_roles() {
  // Several symbols may be walls together only where they belong to one convention.
  Chars further_walls = "";
  if (use('T').count + use('F').count == rows_ * cols_) {
    set_roles("F", "T");
  } else if (has('@') && use('T').count > 1) {
    further_walls = "TWO";
  } else if (has('|') && (has('+') || has('-')) && !has('_')) {
    further_walls = "|-";
    source_.note("Each character of the drawing is one cell.");
  } else if (has('|')) {
    refuse_cell(use('|').first);
  }
  assign(further_walls, Role::kWall);

  const Use* wall =
      only_symbol(Role::kWall, further_walls,
                  "There are two symbols that could be the wall: @w and @W. Use only one.");
  const Use* open = only_symbol(Role::kOpen, " ",
                                "There are two symbols for an open cell: @w and @W. Use only one.");
  const Use* start =
      only_symbol(Role::kStart, "", "There are two start cells: @w and @W. Use only one.");
  const Use* goal =
      only_symbol(Role::kGoal, "", "There are two goal cells: @w and @W. Use only one.");
  if (open != nullptr && has(' ')) {
    if (has('0') || (wall == nullptr && *further_walls == 0)) {
      refuse_blank(use(' ').first, open->first);
    }
    source_.note("Both blanks and @q are open cells.", open->first);
  }
  // Alone, these letters are more likely slips than ends.
  if (has('A') && !has('B')) {
    refuse_cell(use('A').first);
  }
  if (goal != nullptr && start == nullptr && !has('E') && !has('G')) {
    refuse_cell(goal->first);
  }
}

Grid Builder::finish_values() {
  source_.check_size(rows_, cols_, source_.text());
  const std::string_view symbols = only_;
  for (std::uint8_t& cell : cells_) {
    cell = static_cast<std::uint8_t>(symbols.find(static_cast<char>(cell)));
  }
  return {rows_, cols_, std::move(cells_)};
}

Parsed Builder::finish(Chars format) {
  if (rows_ == 0) {
    source_.refuse("no-grid", "There is no grid in the text.", {});
  }
  source_.check_size(rows_, cols_, source_.text());
  if (!roles_are_given_) {
    resolve_roles();
  }
  Parsed parsed{{rows_, cols_, std::move(cells_)}, format, {}, {}, {}, source_.take_notes()};
  const Role wall = source_.options().invert ? Role::kOpen : Role::kWall;
  for (const Use& used : uses_) {
    if (used.count > 0 && used.role == wall) {
      parsed.wall += parsed.wall.empty() ? "" : " ";
      if (!is_cell(used.first)) {
        parsed.wall += "blank";
      } else if (has_any(used.first, kDigits)) {
        parsed.wall += symbol_of(used.first);
      } else {
        source_.append_utf8(used.first, parsed.wall);
      }
    }
  }
  int index = 0;
  for (std::uint8_t& cell : parsed.grid.cells) {
    const Role role = uses_[cell].role;
    if (role >= Role::kStart) {
      (role == Role::kStart ? parsed.start : parsed.goal) = Cell{index / cols_, index % cols_};
    }
    cell = role == wall ? kWall : kOpen;
    ++index;
  }
  return parsed;
}

}  // namespace ringwalk::parsing
