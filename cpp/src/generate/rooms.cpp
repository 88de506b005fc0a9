#include <algorithm>

#include "generate/patterns.h"

namespace ringwalk {
namespace {

/// Rows or columns from `first` to `last`. `first` is always even.
struct Span {
  int first = 0;
  int last = 0;

  [[nodiscard]] int size() const { return last - first + 1; }
};

struct Room {
  Span rows;
  Span cols;
};

/// Walls stand on odd lines and doors begin on even ones, so no later wall can shut a door.
class Builder {
 public:
  Builder(Grid& grid, Random& random)
      : grid_(grid),
        random_(random),
        // Odd, and larger in a large grid, so that rooms can be told apart when all of it is shown.
        least_side_(std::clamp(std::min(grid.rows, grid.cols) / 24, 3, 63) | 1) {}

  /// Parts a room across its longer side, and adds the halves to `rooms`, unless it is too small.
  void divide(Room room, std::vector<Room>& rooms) {
    const bool upright = room.cols.size() >= room.rows.size();
    const Span across = upright ? room.cols : room.rows;
    const Span along = upright ? room.rows : room.cols;
    const int slack = across.size() - 2 * least_side_ - 1;
    if (slack < 2) {
      return;
    }
    const int line = across.first + least_side_ + 2 * random_.below(slack / 2 + 1);
    build_wall(upright, line, along);
    for (const Span half : {Span{across.first, line - 1}, Span{line + 1, across.last}}) {
      rooms.push_back(upright ? Room{along, half} : Room{half, along});
    }
  }

 private:
  void build_wall(bool upright, int line, Span along) {
    const auto set = [&](int first, int last, std::uint8_t value) {
      fill(grid_, upright ? Cell{first, line} : Cell{line, first},
           upright ? Cell{last, line} : Cell{line, last}, value);
    };
    set(along.first, along.last, kWall);
    const int door_width = least_side_ / 4 + 1;
    const int door_count = 1 + along.size() / (4 * least_side_);
    for (int door = 0; door < door_count; ++door) {
      const int first = along.first + 2 * random_.below((along.size() + 1) / 2);
      set(first, std::min(first + door_width - 1, along.last), kOpen);
    }
  }

  Grid& grid_;
  Random& random_;
  int least_side_;
};

}  // namespace

void draw_rooms(Generated& made, Random& random) {
  fill(made.grid, made.start, made.goal, kOpen);
  Builder builder(made.grid, random);
  std::vector<Room> rooms{{{0, made.grid.rows - 1}, {0, made.grid.cols - 1}}};
  while (!rooms.empty()) {
    const Room room = rooms.back();
    rooms.pop_back();
    builder.divide(room, rooms);
  }
}

}  // namespace ringwalk
