#include <algorithm>

#include "parse/array.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum List::Shape;

/// Compares the letters alone, so that "Row 1:" and "Row 2:" are alike.
bool are_alike(Span a, Span b) {
  bool alike = true;
  while (alike && a.size() + b.size() > 0) {
    alike = take_run(a, kLetters) == take_run(b, kLetters);
  }
  return alike;
}

/// A console echoes what was typed, with other spacing.
bool is_same_list(Span list, Span original) {
  // Without this bound, many short lists could each take a long look at one.
  if (original.size() / 8 > list.size()) {
    return false;
  }
  Lexer left(list);
  Lexer right(original);
  for (; left.text == right.text && !left.text.empty(); left.advance()) {
    right.advance();
  }
  return left.text == right.text;
}

struct Chooser {
  const Source& source;
  const std::vector<List>& lists;

  /// What stands between a list and the one before it.
  [[nodiscard]] Span lead_of(const List& list) const {
    return &list == lists.data() ? source.before(list.text) : between((&list - 1)->text, list.text);
  }

  /// The only list of these shapes, or the only one that is called a grid.
  [[nodiscard]] const List* best_of(List::Shape lowest, List::Shape highest) const {
    const List* best = nullptr;
    bool best_is_named = false;
    Span second;
    for (const List& list : lists) {
      const Span label = last_line(lead_of(list));
      const bool is_named = names_a_grid(label);
      const bool has_shape =
          (list.shape >= lowest && list.shape <= highest) || (is_named && list.shape == kStrings);
      if (!has_shape || (lists.size() > 1 && !is_named && names_moves(label))) {
        continue;
      }
      if (best == nullptr || (is_named && !best_is_named)) {
        best = &list;
        best_is_named = is_named;
        second = {};
      } else if (is_named == best_is_named && second.empty() &&
                 !is_same_list(list.text, best->text)) {
        second = list.text;
      }
    }
    if (!second.empty()) {
      source.refuse_second_grid(second);
    }
    return best;
  }

  /// Collects the lists that have the same brackets as the fullest one.
  void find_rows(Choice& choice) const {
    const auto fullest = std::ranges::max_element(lists, {}, &List::cells);
    if (lists.empty() || fullest->shape >= kStrings || has_any(fullest->text, ";")) {
      return;
    }
    Lines& rows = choice.rows;
    Span previous;
    for (const List& list : lists) {
      const Span label = after_last(lead_of(list), "\n");
      const bool is_preamble = rows.empty() && list.cells == 0 && &list != &*fullest &&
                               (list.text == "[]" || is_text_line(list.text));
      if (list.text[0] != fullest->text[0] || is_preamble) {
        continue;
      }
      const bool follows_name = rows.size() == 1 && are_alike(label, {}) && names_a_grid(previous);
      if (!rows.empty() && !follows_name && choice.odd_row.empty() && !are_alike(label, previous)) {
        choice.odd_row = list.text;
      }
      previous = label;
      rows.push_back(list.text);
    }
  }
};

}  // namespace

Choice choose_grid(const Source& source, const std::vector<List>& lists) {
  const Chooser chooser{source, lists};
  Choice choice{chooser.best_of(kNested, kNested), {}, {}};
  if (choice.grid == nullptr) {
    chooser.find_rows(choice);
    choice.grid = choice.rows.size() < 2 ? chooser.best_of(kMatrix, kStrings) : nullptr;
  }
  return choice;
}

}  // namespace ringwalk::parsing
