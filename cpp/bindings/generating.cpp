#include "results.h"
#include "ringwalk/generate.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(GeneratedData);

EMSCRIPTEN_BINDINGS(generating) {
  enum_<Pattern>("Pattern")
      .value("random", Pattern::kRandom)
      .value("maze", Pattern::kMaze)
      .value("loops", Pattern::kLoops)
      .value("rooms", Pattern::kRooms)
      .value("caves", Pattern::kCaves)
      .value("spiral", Pattern::kSpiral);

  register_type<GeneratedData>("{ cells: Uint8Array, start: Cell, goal: Cell } | undefined");
  function(
      "generate",
      +[](Pattern pattern, int rows, int cols, std::uint32_t seed, int density, bool ensure_path) {
        return lend<GeneratedData>(
            [=] { return generate({pattern, rows, cols, seed, density, ensure_path}); },
            [](const Generated& made) {
              return object(
                  {{"cells", made.grid.cells}, {"start", made.start}, {"goal", made.goal}});
            });
      });
}

}  // namespace ringwalk::bindings
