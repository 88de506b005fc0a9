#include "results.h"
#include "ringwalk/multi_search.h"
#include "ringwalk/parse.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(ArgumentsData);

EMSCRIPTEN_BINDINGS(problems) {
  function(
      "recordMulti",
      +[](int removals, bool marks_cells, bool counts_walls, Frontier frontier, Detail detail) {
        const MultiSearch search{removals, marks_cells, counts_walls, frontier};
        return lend<RunData>([&] { return record_multi_search(staged(), search, detail); },
                             describe_run);
      });

  register_type<ArgumentsData>(
      "{ rows: number, cols: number, cells: Uint8Array, extra: Int32Array } | undefined");
  function(
      "parseArguments",
      +[](const std::string& symbols, const std::string& name, int size, int max_cells) {
        return lend<ArgumentsData>(
            [&] {
              return parse_arguments(std::move(exchange.text), {symbols, name, size}, max_cells);
            },
            [](const Arguments& arguments) {
              return object({{"rows", arguments.grid.rows},
                             {"cols", arguments.grid.cols},
                             {"cells", arguments.grid.cells},
                             {"extra", arguments.extra}});
            });
      });
}

}  // namespace ringwalk::bindings
