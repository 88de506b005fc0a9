#pragma once

#include <cstdint>

#include "generate/random.h"
#include "ringwalk/generate.h"

// Each pattern draws on a grid that is all walls, and whose ends are its corners.
namespace ringwalk {

void draw_random(Generated& made, Random& random, int density);
void draw_caves(Generated& made, Random& random);
/// `loop_percent` is the chance that a wall which the perfect maze left is opened after all.
void draw_maze(Generated& made, Random& random, int loop_percent);
void draw_rooms(Generated& made, Random& random);
void draw_spiral(Generated& made, Random& random);

/// Opens the fewest walls that join the ends by four moves.
void dig_path(Generated& made);

/// Sets the rectangle between two corners, both included.
void fill(Grid& grid, Cell corner, Cell opposite, std::uint8_t value);

}  // namespace ringwalk
