#include "parse/choice.h"

#include "parse/lexer.h"
#include "parse/names.h"

namespace ringwalk::parsing {
namespace {

using enum List::Shape;

/// Compares the letters alone, so that "Row 1:" and "Row 2:" are alike.
bool are_alike(Span a, Span b) {
  for (;; a = after(a, 1), b = after(b, 1)) {
    for (Span* label : {&a, &b}) {
      while (!label->empty() && !is_letter(at(*label, 0))) {
        label->remove_prefix(1);
      }
    }
    if (a.empty() || at(a, 0) != at(b, 0)) {
      return a.empty() && b.empty();
    }
  }
}

/// A console echoes what was typed, with other spacing.
bool is_same_list(Span list, Span original) {
  // Without this bound, many short lists could each take a long look at one.
  if (original.size() / 8 > list.size()) {
    return false;
  }
  Lexer left(list);
  Lexer right(original);
  for (Span text = list; !text.empty();) {
    text = left.next().text;
    if (text != right.next().text) {
      return false;
    }
  }
  return true;
}

struct Chooser {
  const Source& source;
  const std::vector<List>& lists;

  /// What leads up to a list on its line, or on the line above if `looks_up` and that is blank.
  [[nodiscard]] Span label_of(const List& list, bool looks_up) const {
    const char* from = &list == lists.data() ? begin_of(source.text()) : end_of((&list - 1)->text);
    const Span label = between(from, begin_of(list.text));
    return after_last(looks_up ? trim_end(label, kWhitespace) : label, '\n');
  }

  /// The only list of these shapes, or the only one that is called a grid.
  [[nodiscard]] const List* best_of(List::Shape from, List::Shape to) const {
    const List* best = nullptr;
    const List* second = nullptr;
    bool best_is_named = false;
    for (const List& list : lists) {
      const Span label = label_of(list, true);
      const bool is_named = names_a_grid(label);
      const bool has_shape =
          (list.shape >= from && list.shape <= to) || (is_named && list.shape == kStrings);
      if (!has_shape || (lists.size() > 1 && names_moves(label))) {
        continue;
      }
      if (best == nullptr || (is_named && !best_is_named)) {
        best = &list;
        best_is_named = is_named;
        second = nullptr;
      } else if (is_named == best_is_named && second == nullptr &&
                 !is_same_list(list.text, best->text)) {
        second = &list;
      }
    }
    if (second != nullptr) {
      source.refuse_second_grid(second->text);
    }
    return best;
  }

  /// Collects the lists that have the same brackets as the fullest one.
  void find_rows(Choice& choice) const {
    const List* fullest = nullptr;
    for (const List& list : lists) {
      fullest = fullest == nullptr || list.cells > fullest->cells ? &list : fullest;
    }
    if (fullest == nullptr || fullest->shape >= kStrings || has_any(fullest->text, ";")) {
      return;
    }
    Lines& rows = choice.rows;
    Span previous;
    for (const List& list : lists) {
      const Span label = label_of(list, false);
      const bool is_preamble = rows.empty() && list.cells == 0 && &list != fullest &&
                               (equals(list.text, "[]") || is_text_line(list.text));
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
  Choice choice;
  choice.grid = chooser.best_of(kNested, kNested);
  if (choice.grid == nullptr) {
    chooser.find_rows(choice);
  }
  if (choice.grid == nullptr && choice.rows.size() < 2) {
    choice.grid = chooser.best_of(kMatrix, kStrings);
  }
  return choice;
}

}  // namespace ringwalk::parsing
