#include "ringwalk/walkable.h"

#include "ringwalk/grid.h"
#include "search/vectors.h"

namespace ringwalk {

void mark_walls(std::span<std::uint8_t> cells, const Walkable& walkable) {
  using search::load;
  using search::look_up;
  using search::U8x16;
  constexpr U8x16 kBits{1, 2, 4, 8, 16, 32, 64, 128};
  const auto low = load<U8x16>(walkable.bits.data());
  const auto high = load<U8x16>(&walkable.bits[16]);
  std::size_t i = 0;
  for (; i + 16 <= cells.size(); i += 16) {
    const auto values = load<U8x16>(&cells[i]);
    const U8x16 bytes = look_up(low, values >> 3) | look_up(high, (values >> 3) - 16);
    search::store(&cells[i], ((bytes & look_up(kBits, values & 7)) == 0) & kWall);
  }
  for (std::uint8_t& cell : cells.subspan(i)) {
    cell = (walkable.bits[cell / 8] >> cell % 8 & 1) != 0 ? kOpen : kWall;
  }
}

}  // namespace ringwalk
