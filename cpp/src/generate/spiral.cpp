#include "generate/patterns.h"
#include "ringwalk/rules.h"

namespace ringwalk {

void draw_spiral(Generated& made, Random& random) {
  const bool clockwise = random.chance(50);
  Move heading = clockwise ? Move{0, 1} : Move{1, 0};
  // The steps in this leg and the next. After the first lap's third leg, each leg stops two cells
  // short of the last one that ran alongside it.
  int steps = (clockwise ? made.grid.cols : made.grid.rows) - 1;
  int next_steps = (clockwise ? made.grid.rows : made.grid.cols) - 1;
  made.goal = made.start;
  for (int leg = 0; leg == 0 || steps > 0; ++leg) {
    const Cell from = made.goal;
    made.goal = from + Move{heading.rows * steps, heading.cols * steps};
    fill(made.grid, from, made.goal, kOpen);
    if (leg > 0 && steps == 1) {
      break;  // The next leg would touch the one before this.
    }
    heading = clockwise ? Move{heading.cols, -heading.rows} : Move{-heading.cols, heading.rows};
    const int later_steps = leg == 0 ? steps : steps - 2;
    steps = next_steps;
    next_steps = later_steps;
  }
}

}  // namespace ringwalk
