// What the build precompiles for Clang in WebAssembly: the prelude, and the code that it needs for
// the containers as solutions commonly use them. That is most of the work of compiling a solution.

// These three headers only let streams and containers work with <format>, and would bring all of it
// into the download. Their guards keep them out.
#define _LIBCPP___FORMAT_CONTAINER_ADAPTOR_H
#define _LIBCPP___OSTREAM_PRINT_H
#define _LIBCPP___VECTOR_VECTOR_BOOL_FORMATTER_H

#include "../prelude.h"

// Nothing here is ever called.
namespace ringwalk_common_uses {

template <class T>
void use_list(T item) {
  std::vector<T> empty;
  std::vector<T> sized(1);
  std::vector<T> filled(1, item);
  std::vector<T> listed{item};
  std::vector<T> copy = listed;
  std::vector<T> moved = std::move(copy);
  sized = filled;
  sized = std::move(moved);
  sized.push_back(item);
  sized.push_back(T(item));
  sized.resize(1);
  sized.resize(1, item);
  sized.assign(1, item);
  sized.reserve(sized.size());
  sized.swap(filled);
  sized[0] = sized.back();
  item = std::as_const(sized)[0];
  for (auto&& each : sized) {
    item = each;
  }
  for (auto&& each : std::as_const(sized)) {
    item = each;
  }
  sized.pop_back();
  if (!sized.empty()) {
    sized.clear();
  }
}

template <class T>
void use_queue(T item) {
  std::queue<T> queue;
  queue.push(item);
  queue.push(T(item));
  item = queue.front();
  if (!queue.empty() && queue.size() > 0) {
    queue.pop();
  }
}

template <class T>
void use_heap(T item) {
  std::priority_queue<T, std::vector<T>, std::greater<T>> heap;
  heap.push(item);
  heap.push(T(item));
  item = heap.top();
  if (!heap.empty()) {
    heap.pop();
  }
}

template <class T>
void use_table(T item) {
  use_list(item);
  use_list(std::vector<T>{item});
}

inline void use_all() {
  using Cell = std::pair<int, int>;
  using LengthFirst = std::pair<int, Cell>;
  using LengthLast = std::pair<Cell, int>;
  int number = std::max(1, std::min(2, 3));
  use_table(number);
  use_table(true);
  use_table('.');
  use_list(Cell{number, number});
  use_queue(number);
  use_queue(std::make_pair(number, number));
  use_queue(LengthFirst{number + 1, {0, 0}});
  use_queue(LengthLast{{0, 0}, number + 1});
  use_queue(std::tuple<int, int, int>{number, number, number + 1});
  use_queue(std::array<int, 3>{});
  use_queue(std::vector<int>{});
  use_heap(LengthFirst{});
}

}  // namespace ringwalk_common_uses
