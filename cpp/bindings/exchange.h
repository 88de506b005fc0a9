#pragma once

// The memory that C++ and JavaScript share during one call. A call has three parts, all made by
// engine/core.ts: it stages its input here; a function leaves its result here, or else the reason
// that there is none; and release() frees it all, once JavaScript has made its copies.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include "ringwalk/grid.h"
#include "ringwalk/result.h"

namespace ringwalk::bindings {

/// In the WebAssembly heap. A function that returns one returns 0 for a failure.
using Address = std::uintptr_t;

inline Address address_of(const void* pointer) { return reinterpret_cast<Address>(pointer); }

/// Not a Grid, whose vector would clear the cells only for JavaScript to overwrite them.
struct StagedGrid {
  int rows = 0;
  int cols = 0;
  std::unique_ptr<std::uint8_t[]> cells;  // NOLINT(modernize-avoid-c-arrays)
};

inline struct Exchange {
  StagedGrid grid;
  std::string text;
  Path path;
  std::shared_ptr<void> result;
  Error error;
} exchange;

inline GridView staged() {
  const auto& [rows, cols, cells] = exchange.grid;
  return {rows, cols, {cells.get(), static_cast<std::size_t>(rows) * cols}};
}

inline void release() { exchange = {}; }

/// What `use` makes of the value that `compute` returns. After a failure, an empty Out.
template <typename Out, typename Compute, typename Use>
Out attempt(Compute compute, Use use) {
  try {
    auto result = compute();
    if (result) {
      return use(std::move(*result));
    }
    exchange.error = result.error();
  } catch (const std::bad_alloc&) {
    // JavaScript writes the message: there may be no room for one here.
    exchange.error = {"out-of-memory", {}};
  }
  return {};
}

/// Requires a size that JavaScript has checked.
inline Address stage_grid(int rows, int cols) {
  const auto allocate = [=]() -> Result<Address> {
    const auto size = static_cast<std::size_t>(rows) * cols;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    exchange.grid = {rows, cols, std::make_unique_for_overwrite<std::uint8_t[]>(size)};
    return address_of(exchange.grid.cells.get());
  };
  return attempt<Address>(allocate, std::identity{});
}

/// Embind would copy a string twice, and not notice if there were no room for it.
inline Address stage_text(std::size_t size) {
  const auto allocate = [=]() -> Result<Address> {
    exchange.text = std::string(size, ' ');
    return address_of(exchange.text.data());
  };
  return attempt<Address>(allocate, std::identity{});
}

}  // namespace ringwalk::bindings
