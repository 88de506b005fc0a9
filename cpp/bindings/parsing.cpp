#include "results.h"
#include "ringwalk/parse.h"

namespace ringwalk::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(ParsedData);

EMSCRIPTEN_BINDINGS(parsing) {
  function("stageText", stage_text);

  register_type<ParsedData>(
      "{ rows: number, cols: number, cells: Uint8Array, format: string, start?: Cell, goal?: Cell,"
      " wall: string, notes: string } | undefined");
  function(
      "parse", +[](bool invert, int max_cells) {
        return lend<ParsedData>(
            [=] { return parse(std::move(exchange.text), {invert, max_cells}); },
            [](const Parsed& parsed) {
              return object({{"rows", parsed.grid.rows},
                             {"cols", parsed.grid.cols},
                             {"cells", parsed.grid.cells},
                             {"format", std::string(parsed.format)},
                             {"start", parsed.start},
                             {"goal", parsed.goal},
                             {"wall", parsed.wall},
                             {"notes", parsed.notes}});
            });
      });
}

}  // namespace ringwalk::bindings
