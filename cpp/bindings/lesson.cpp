#include "results.h"
#include "ringwalk/walk.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(WalkData);

EMSCRIPTEN_BINDINGS(lesson) {
  register_type<WalkData>(
      "{ trace: Int32Array, paths: Int32Array, lengths: Int32Array, found: number,"
      " visits: number, complete: boolean } | undefined");
  function(
      "walkEveryPath", +[](const Query& query, int budget, int recorded) {
        return lend<WalkData>([&] { return walk_every_path(staged(), query, {budget, recorded}); },
                              [](const Walk& walk) {
                                return object({{"trace", walk.trace},
                                               {"paths", walk.paths},
                                               {"lengths", walk.lengths},
                                               {"found", walk.found},
                                               {"visits", walk.visits},
                                               {"complete", walk.complete}});
                              });
      });
}

}  // namespace ringwalk::bindings
