#pragma once

// The frontiers that need more than a vector. A single queue needs nothing at all, because its
// entries are popped in the order in which they were made.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "ringwalk/run.h"

namespace ringwalk::record {

inline int estimate_moves(Heuristic heuristic, Cell from, Cell to) {
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  if (heuristic == Heuristic::kNone) {
    return 0;
  }
  return heuristic == Heuristic::kManhattan ? rows + cols : std::max(rows, cols);
}

/// A binary heap with the least key on top. It does not use std::push_heap, because equal keys must
/// fall the same way on every platform, and as they do in the heaps that people write themselves.
class Heap {
 public:
  using Key = std::array<int, 4>;

  void clear() { items_.clear(); }

  void push(const Key& key, Entry entry) {
    items_.push_back({key, entry});
    for (std::size_t at = items_.size() - 1; at > 0 && goes_before(at, (at - 1) / 2);
         at = (at - 1) / 2) {
      std::swap(items_[at], items_[(at - 1) / 2]);
    }
  }

  Entry pop() {
    const Entry top = items_.front().entry;
    items_.front() = items_.back();
    items_.pop_back();
    for (std::size_t at = 0, child = 1; child < items_.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < items_.size() && goes_before(child + 1, child)) {
        ++child;
      }
      if (!goes_before(child, at)) {
        break;
      }
      std::swap(items_[at], items_[child]);
    }
    return top;
  }

 private:
  struct Item {
    Key key;
    Entry entry;
  };

  [[nodiscard]] bool goes_before(std::size_t one, std::size_t other) const {
    return items_[one].key < items_[other].key;
  }

  std::vector<Item> items_;
};

/// A deque that is only ever popped at the front, and so is a stack ahead of a queue.
class Deque {
 public:
  void clear() { *this = {}; }

  void push(Entry entry, bool to_front) { (to_front ? front_ : back_).push_back(entry); }

  Entry pop() {
    if (front_.empty()) {
      return back_[popped_++];
    }
    const Entry entry = front_.back();
    front_.pop_back();
    return entry;
  }

 private:
  std::vector<Entry> front_;
  std::vector<Entry> back_;
  std::size_t popped_ = 0;
};

/// A queue for each side of a search from both ends. They take turns a whole ring at a time.
class TwoQueues {
 public:
  void push(int side, Entry entry) { next_rings_[side].push_back(entry); }

  /// True once a side has run out, because the other can then never reach it.
  [[nodiscard]] bool is_exhausted() const {
    return popped_ == ring_.size() && (next_rings_[0].empty() || next_rings_[1].empty());
  }

  Entry pop() {
    if (popped_ == ring_.size()) {
      ring_.clear();
      ring_.swap(next_rings_[next_rings_[1].size() < next_rings_[0].size() ? 1 : 0]);
      popped_ = 0;
    }
    return ring_[popped_++];
  }

 private:
  std::array<std::vector<Entry>, 2> next_rings_;
  std::vector<Entry> ring_;
  std::size_t popped_ = 0;
};

}  // namespace ringwalk::record
