#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "parse/source.h"
#include "parse/symbols.h"

namespace ringwalk::parsing {

/// Collects the cells that a reader finds, and makes the checks that all forms share. It keeps
/// symbols until the end, because what one means can depend on the others: "-" is open beside
/// "#", but a wall beside "|".
class Builder {
 public:
  explicit Builder(Source& source) : source_(source) {}

  /// Refuses text that is not a cell.
  void add(Span cell);
  /// Also takes the words that mark the ends in a sheet.
  void add_field(Span field);
  /// Adds a cell whose role is given, for a format with symbols of its own.
  void add(Span cell, Role role);
  /// Refuses a row that is not as long as the first.
  void end_row(Span where);
  /// Breaks the only row into `rows`, which must divide it.
  void reshape(int rows, bool by_column);
  Parsed finish(const char* format);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] bool has(char symbol) const {
    return !is_other_script(symbol) && uses_[byte_of(symbol)].count > 0;
  }
  /// How many cells the row that is being read has so far.
  [[nodiscard]] int pending() const { return static_cast<int>(cells_.size()) - rows_ * cols_; }

 private:
  struct Use {
    Role role = Role::kNone;
    int count = 0;
    Span first;
    Span second;
  };

  void record(Span cell, char symbol, Role role);
  Use& use(char symbol) { return uses_[byte_of(symbol)]; }
  void assign(Chars symbols, Role role);
  void resolve_roles();
  const Use* only_symbol(Role role, Chars except, const char* description);
  [[nodiscard]] std::string symbols_in(Role role) const;
  [[noreturn]] void refuse_cell(Span cell) const;

  Source& source_;
  std::vector<std::uint8_t> cells_;
  std::array<Use, Alphabet::kFirstOtherScript> uses_{};
  int rows_ = 0;
  int cols_ = 0;
  bool roles_are_given_ = false;
};

}  // namespace ringwalk::parsing
