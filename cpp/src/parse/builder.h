#pragma once

#include "parse/source.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {

/// Collects the cells that a reader finds, and makes the checks that all forms share. It keeps
/// symbols until the end, because what one means can depend on the others: "-" is open beside
/// "#", but a wall beside "|".
class Builder {
 public:
  /// With `only`, those characters are the cells, whatever they usually mean.
  explicit Builder(Source& source, Chars only = nullptr) : source_(source), only_(only) {}

  /// Refuses text that is not a cell, or whose symbol is 0.
  void add(Span cell) { add(cell, symbol_of(cell)); }
  void add(Span cell, char symbol);
  [[noreturn]] void refuse_cell(Span cell) const;
  [[noreturn]] void refuse_blank(Span blank, Span open_cell) const;
  /// Refuses a row that is not as long as the first.
  void end_row(Span where);
  /// Refuses a grid that does not have the size that `header` states.
  void check_stated_size(Span header, std::int64_t rows, std::int64_t cols) const;
  /// Breaks the only row into `rows`, which must divide it.
  void reshape(int rows, bool by_column);
  /// Settles what the symbols mean, for a format with symbols of its own. Call it after the rows.
  void set_roles(Chars open, Chars walls);
  Parsed finish(Chars format);
  /// For a builder with `only`: the grid in which each cell is its symbol's place among them.
  Grid finish_values();

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] bool has(char symbol) const { return uses_[byte_of(symbol)].count > 0; }
  /// How many cells the row that is being read has so far.
  [[nodiscard]] int pending() const { return static_cast<int>(cells_.size()) - rows_ * cols_; }

 private:
  struct Use {
    Role role = Role::kNone;
    int count = 0;
    Span first;
    Span second;
  };

  Use& use(char symbol) { return uses_[byte_of(symbol)]; }
  void assign(Chars symbols, Role role);
  void resolve_roles();
  const Use* only_symbol(Role role, Chars except, Chars message) const;

  Source& source_;
  Chars only_;
  std::vector<std::uint8_t> cells_;
  std::array<Use, 256> uses_{};
  int rows_ = 0;
  int cols_ = 0;
  bool roles_are_given_ = false;
};

}  // namespace ringwalk::parsing
