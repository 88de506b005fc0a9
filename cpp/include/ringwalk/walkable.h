#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace ringwalk {

/// Which of the values 0 to 255 stand for open cells. By default only 0 does.
struct Walkable {
  /// Value v is open if bit v % 8 of byte v / 8 is set.
  std::array<std::uint8_t, 32> bits{1};

  friend bool operator==(const Walkable&, const Walkable&) = default;
};

/// Replaces each value with kOpen or kWall.
void mark_walls(std::span<std::uint8_t> cells, const Walkable& walkable);

}  // namespace ringwalk
