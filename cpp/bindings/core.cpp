#include "results.h"
#include "ringwalk/rules.h"

namespace ringwalk::bindings {

val object(std::initializer_list<Field> fields, val target) {
  for (const auto& [name, content] : fields) {
    if (!content.isUndefined()) {
      target.set(name, content);
    }
  }
  return target;
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Failure);

EMSCRIPTEN_BINDINGS(core) {
  enum_<Rules>("Rules")
      .value("eight", Rules::kEight)
      .value("eightNoCut", Rules::kEightNoCut)
      .value("four", Rules::kFour);
  emscripten::value_array<Cell>("Cell").element(&Cell::row).element(&Cell::col);
  emscripten::value_object<Query>("Query")
      .field("rules", &Query::rules)
      .field("start", &Query::start)
      .field("goal", &Query::goal);

  function("stageGrid", stage_grid);
  function("release", release);

  register_type<Failure>("{ code: string, message: string }");
  function(
      "lastError", +[] {
        const auto& [code, message] = exchange.error;
        return Failure(object({{"code", std::string(code)}, {"message", message}}));
      });
}

}  // namespace ringwalk::bindings
