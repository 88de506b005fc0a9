#include "ringwalk/walk.h"

#include <utility>

namespace ringwalk {
namespace {

/// The state of a depth-first search. Its stack is a vector: a path can be as long as the grid.
class Walker {
 public:
  Walker(GridView grid, const Query& query, const WalkOptions& options)
      : grid_(grid), query_(query), options_(options), on_path_(grid.cells.size()) {}

  Walk walk() && {
    const auto moves = moves_of(query_.rules);
    step_on(query_.start);
    while (walk_.complete && !stack_.empty()) {
      Frame& top = stack_.back();
      if (top.cell == query_.goal || top.moves_tried == moves.size()) {
        step_back();
      } else if (const Move move = moves[top.moves_tried++]; may_take(top.cell, move)) {
        step_on(top.cell + move);
      }
    }
    return std::move(walk_);
  }

 private:
  struct Frame {
    Cell cell;
    std::size_t moves_tried = 0;
  };

  [[nodiscard]] bool recording() const { return walk_.visits <= options_.recorded_visits; }

  [[nodiscard]] bool may_take(Cell from, Move move) const {
    return can_move(grid_, query_.rules, from, move) && on_path_[grid_.index_of(from + move)] == 0;
  }

  void step_on(Cell cell) {
    if (walk_.visits >= options_.budget) {
      walk_.complete = false;
      return;
    }
    ++walk_.visits;
    stack_.push_back({cell});
    on_path_[grid_.index_of(cell)] = 1;
    if (recording()) {
      walk_.trace.push_back(grid_.index_of(cell));
    }
    if (cell == query_.goal) {
      arrive();
    }
  }

  void arrive() {
    ++walk_.found;
    if (recording()) {
      walk_.lengths.push_back(static_cast<std::int32_t>(stack_.size()));
      for (const Frame& frame : stack_) {
        walk_.paths.push_back(grid_.index_of(frame.cell));
      }
    }
  }

  void step_back() {
    on_path_[grid_.index_of(stack_.back().cell)] = 0;
    stack_.pop_back();
    if (recording()) {
      walk_.trace.push_back(kStepBack);
    }
  }

  GridView grid_;
  Query query_;
  WalkOptions options_;
  std::vector<std::uint8_t> on_path_;
  std::vector<Frame> stack_;
  Walk walk_;
};

}  // namespace

Result<Walk> walk_every_path(GridView grid, const Query& query, const WalkOptions& options) {
  if (auto error = check_query(grid, query)) {
    return *error;
  }
  if (grid.is_wall(query.start) || grid.is_wall(query.goal)) {
    return Walk{};
  }
  return Walker(grid, query, options).walk();
}

}  // namespace ringwalk
