#pragma once

// How a C++ result becomes a plain JavaScript object, whose arrays are views of the heap.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "exchange.h"
#include "ringwalk/run.h"

namespace ringwalk::bindings {

using emscripten::enum_;
using emscripten::function;
using emscripten::register_type;
using emscripten::val;

template <typename T>
val to_js(const T& value) {
  return val(value);
}

template <typename T>
val to_js(const std::vector<T>& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <typename T>
val to_js(const std::optional<T>& value) {
  return value ? val(*value) : val::undefined();
}

struct Field {
  template <typename T>
  Field(const char* key, const T& value) : name(key), content(to_js(value)) {}

  const char* name;
  val content;
};

/// Adds the fields that are not undefined to `target`, and returns it.
val object(std::initializer_list<Field> fields, val target = val::object());

/// The recorded search and the checker both return this.
EMSCRIPTEN_DECLARE_VAL_TYPE(RunData);
val describe_run(const Run& run);

/// Keeps the value that `compute` returns until release(), and returns what `describe` makes of
/// it, or undefined after a failure. Out is the type that TypeScript is told.
template <typename Out, typename Compute, typename Describe>
Out lend(Compute compute, Describe describe) {
  return Out(attempt<val>(compute, [&](auto value) {
    auto kept = std::make_shared<decltype(value)>(std::move(value));
    exchange.result = kept;
    return describe(*kept);
  }));
}

}  // namespace ringwalk::bindings
