#pragma once

#include <algorithm>
#include <vector>

#include "record/frontiers.h"
#include "ringwalk/run.h"

namespace ringwalk::record {

/// The one recorded search. A Plan chooses its frontier, and a Graph gives its states:
///
///   GridView grid
///   starts()                          The states that the search sets out from, as a range.
///   State goal()                      Where a search from both ends also sets out from.
///   bool is_goal(State)
///   int cost_of(State)                What entering a state adds to the distance: 0 or 1.
///   int mark_of(State)                States with the same mark count as visited together.
///   reset_marks(vector<bool>&)        A state that is marked from the start is never entered.
///   Cell cell_of(State), goal_cell()  What the heuristic measures between.
///   for_each_neighbour(State, visit)  Calls visit(State) in order, until that returns false.
template <typename Graph>
class Search {
 public:
  Search(Graph& graph, const Plan& plan, Detail detail)
      : graph_(graph),
        plan_(plan),
        improves_(plan.marking == Marking::kOnImprovement ||
                  plan.marking == Marking::kOnImprovementUntilPop),
        keeps_history_(detail != Detail::kCounts),
        in_rings_(plan.frontier == Frontier::kQueue && !improves_ && detail != Detail::kFull) {}

  /// Growing by doubling would take half as much again at the peak. Unused pages cost nothing.
  void reserve(std::size_t entries) {
    run_.states.reserve(entries);
    (in_rings_ ? run_.ring_starts : run_.distances).reserve(entries);
    run_.parents.reserve(keeps_history_ ? entries : 0);
  }

  /// It may be called again after the graph has changed, and then reuses its memory.
  Run& run() {
    reset();
    for (const State start : graph_.starts()) {
      push(start, kNoEntry, 1);
    }
    if (has_two_sides() && graph_.is_goal(run_.states.front())) {
      run_.arrival = 0;
    } else if (has_two_sides()) {
      push(graph_.goal(), kNoEntry, 1);
    }
    while (run_.arrival == kNoEntry && run_.complete && !is_exhausted()) {
      visit(pop());
    }
    if (run_.arrival != kNoEntry) {
      finish();
    }
    return run_;
  }

 private:
  [[nodiscard]] bool has_two_sides() const { return plan_.frontier == Frontier::kTwoQueues; }
  [[nodiscard]] Entry entry_count() const { return static_cast<Entry>(run_.states.size()); }

  [[nodiscard]] bool is_exhausted() const {
    return has_two_sides() ? two_queues_.is_exhausted() : run_.pops == entry_count();
  }

  /// A search in rings only ever asks about the newest ring and the one before it.
  [[nodiscard]] int distance_of(Entry entry) const {
    if (!in_rings_) {
      return run_.distances[entry];
    }
    return static_cast<int>(run_.ring_starts.size()) - (entry < run_.ring_starts.back() ? 1 : 0);
  }

  void reset() {
    Run fresh;
    for (const auto list : {&Run::states, &Run::ring_starts, &Run::distances, &Run::parents}) {
      (fresh.*list).swap(run_.*list);
      (fresh.*list).clear();
    }
    run_ = std::move(fresh);
    graph_.reset_marks(marked_);
    latest_.assign(improves_ || has_two_sides() ? marked_.size() : 0, kNoEntry);
    stack_.clear();
    deque_.clear();
    heap_.clear();
    two_queues_ = {};
  }

  void visit(Entry entry) {
    const State state = run_.states[entry];
    if (!mark_on_pop(entry, graph_.mark_of(state))) {
      return;
    }
    if (graph_.is_goal(state) && !plan_.tests_neighbours && !has_two_sides()) {
      run_.arrival = entry;
      return;
    }
    ++run_.expansions;
    const int distance = distance_of(entry);
    // Most neighbours are marked already, and few plans have any use for those.
    const bool ignores_marked = !plan_.tests_neighbours && !has_two_sides();
    graph_.for_each_neighbour(state, [&](State next) {
      return (ignores_marked && marked_[graph_.mark_of(next)]) ||
             reach(next, entry, distance + graph_.cost_of(next));
    });
  }

  /// Returns false for an entry that is to be skipped.
  bool mark_on_pop(Entry entry, int mark) {
    if (plan_.marking == Marking::kOnPush) {
      return true;
    }
    if (plan_.marking == Marking::kOnImprovement) {
      // States may share a mark, and only a newer entry for the same state replaces this one.
      return latest_[mark] == entry || run_.states[latest_[mark]] != run_.states[entry];
    }
    const bool is_repeat = marked_[mark];
    marked_[mark] = true;
    return !is_repeat || plan_.marking == Marking::kOnPop;
  }

  /// Deals with one neighbour. Returns false if that ends the search.
  bool reach(State state, Entry parent, int distance) {
    if (plan_.tests_neighbours && graph_.is_goal(state)) {
      run_.arrival = push(state, parent, distance);
      return false;
    }
    const int mark = graph_.mark_of(state);
    if (const Entry known = latest_.empty() ? kNoEntry : latest_[mark]; known != kNoEntry) {
      if (has_two_sides() && run_.sides[known] != run_.sides[parent]) {
        run_.arrival = parent;
        run_.meeting = known;
        return false;
      }
      if (improves_ && run_.distances[known] <= distance) {
        return true;
      }
    }
    if (!marked_[mark]) {
      push(state, parent, distance);
    }
    return true;
  }

  Entry push(State state, Entry parent, int distance) {
    const Entry entry = entry_count();
    if (entry >= plan_.max_entries) {
      run_.complete = false;
      return kNoEntry;
    }
    run_.states.push_back(state);
    run_.largest_queue = std::max(run_.largest_queue, entry + 1 - run_.pops);
    if (keeps_history_) {
      run_.parents.push_back(parent);
    }
    if (plan_.marking == Marking::kOnPush) {
      marked_[graph_.mark_of(state)] = true;
    }
    if (!in_rings_) {
      run_.distances.push_back(distance);
      add_to_frontier(entry, parent);
    } else if (distance > std::ssize(run_.ring_starts)) {
      run_.ring_starts.push_back(entry);
    }
    return entry;
  }

  void add_to_frontier(Entry entry, Entry parent) {
    if (!latest_.empty()) {
      latest_[graph_.mark_of(run_.states[entry])] = entry;
    }
    if (plan_.frontier == Frontier::kStack) {
      stack_.push_back(entry);
    } else if (plan_.frontier == Frontier::kDeque) {
      deque_.push(entry, parent != kNoEntry && run_.distances[parent] == run_.distances[entry]);
    } else if (plan_.frontier == Frontier::kHeap) {
      add_to_heap(entry);
    } else if (has_two_sides()) {
      // The start is entry 0 and the goal is entry 1, which are also their sides.
      run_.sides.push_back(parent == kNoEntry ? entry : run_.sides[parent]);
      two_queues_.push(run_.sides.back(), entry);
    }
  }

  void add_to_heap(Entry entry) {
    const Cell cell = graph_.cell_of(run_.states[entry]);
    const int distance = run_.distances[entry];
    const int estimate = estimate_moves(plan_.heuristic, cell, graph_.goal_cell());
    if (keeps_history_) {
      run_.estimates.push_back(estimate);
    }
    const auto [by_distance, by_cell, by_age] = plan_.ties;
    heap_.push({distance + estimate, by_distance * distance,
                by_cell ? graph_.grid.index_of(cell) : 0, by_age ? entry : 0},
               entry);
  }

  Entry pop() {
    Entry entry = run_.pops++;
    if (in_rings_) {
      return entry;
    }
    if (plan_.frontier == Frontier::kStack) {
      entry = stack_.back();
      stack_.pop_back();
    } else if (plan_.frontier == Frontier::kDeque) {
      entry = deque_.pop();
    } else if (plan_.frontier == Frontier::kHeap) {
      entry = heap_.pop();
    } else if (has_two_sides()) {
      entry = two_queues_.pop();
    }
    if (keeps_history_) {
      run_.pop_order.push_back(entry);
      run_.entries_at_pop.push_back(entry_count());
    }
    return entry;
  }

  void finish() {
    run_.stop_reason = StopReason::kFound;
    const bool sides_met = run_.meeting != kNoEntry;
    run_.length = distance_of(run_.arrival) + (sides_met ? distance_of(run_.meeting) : 0);
    if (keeps_history_) {
      run_.path.reserve(run_.length);
      const bool from_goal = sides_met && run_.sides[run_.arrival] == 1;
      append_way_back(from_goal ? run_.meeting : run_.arrival);
      std::ranges::reverse(run_.path);
      append_way_back(from_goal ? run_.arrival : run_.meeting);
    }
  }

  /// Adds to the path the states from an entry back to the end that it came from.
  void append_way_back(Entry entry) {
    for (; entry != kNoEntry; entry = run_.parents[entry]) {
      run_.path.push_back(run_.states[entry]);
    }
  }

  Graph& graph_;
  Plan plan_;
  bool improves_;
  bool keeps_history_;
  /// Whether the run has `ring_starts` in place of distances and pop order.
  bool in_rings_;
  Run run_;
  std::vector<bool> marked_;
  /// For each mark, its newest entry. It is empty unless the plan needs it.
  std::vector<Entry> latest_;
  std::vector<Entry> stack_;
  Deque deque_;
  Heap heap_;
  TwoQueues two_queues_;
};

}  // namespace ringwalk::record
