#include "results.h"
#include "ringwalk/search.h"
#include "ringwalk/walk.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(WalkData);

EMSCRIPTEN_BINDINGS(lesson) {
  register_type<Bytes>("Uint8Array | undefined");
  function(
      "cellsOnShortestPaths", +[](const Query& query) {
        return lend<Bytes>([&] { return cells_on_shortest_paths(staged(), query); },
                           [](const std::vector<std::uint8_t>& marks) { return to_js(marks); });
      });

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
