#pragma once

// 128-bit vectors, through the vector extensions of Clang and GCC. The few operations that these
// cannot spell have a WebAssembly instruction and a portable form.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace ringwalk::search {

using U8x16 = std::uint8_t __attribute__((vector_size(16)));
using U16x8 = std::uint16_t __attribute__((vector_size(16)));
using I32x4 = std::int32_t __attribute__((vector_size(16)));
using U32x4 = std::uint32_t __attribute__((vector_size(16)));
using U64x2 = std::uint64_t __attribute__((vector_size(16)));

static_assert(std::endian::native == std::endian::little, "Bytes are read as wider lanes.");

/// At any alignment.
template <typename Vector>
Vector load(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <typename Vector>
void store(void* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

/// Up to 16 cells, with walls in the lanes past `count`.
inline U8x16 load_cells(const std::uint8_t* cells, int count) {
  if (count >= 16) {
    return load<U8x16>(cells);
  }
  U8x16 lanes = U8x16{} + 1;
  std::memcpy(&lanes, cells, count);
  return lanes;
}

template <typename Vector>
bool any_bit(Vector vector) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(reinterpret_cast<v128_t>(vector));
#else
  const auto halves = reinterpret_cast<U64x2>(vector);
  return (halves[0] | halves[1]) != 0;
#endif
}

/// Bit i is set if lane i is 0.
inline std::uint64_t zero_lanes(U8x16 lanes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(lanes == 0));
#else
  // The product gathers the low bit of each byte into the top byte.
  const auto halves = reinterpret_cast<U64x2>((lanes == 0) & 1) * 0x0102040810204080 >> 56;
  return halves[0] | halves[1] << 8;
#endif
}

/// Bit i is set if cell i is open.
inline std::uint64_t sixty_four_open_cells(const std::uint8_t* cells) {
  return zero_lanes(load<U8x16>(cells)) | zero_lanes(load<U8x16>(cells + 16)) << 16 |
         zero_lanes(load<U8x16>(cells + 32)) << 32 | zero_lanes(load<U8x16>(cells + 48)) << 48;
}

/// The seeds, which must be open, and the open cells that follow each up to the next wall. The
/// carry of the addition runs along them.
inline std::uint64_t fill_to_walls(std::uint64_t open, std::uint64_t seeds) {
  return (~(open + seeds) & open) | seeds;
}

/// Bit i is set if the cell at `index + i` exists and is open.
inline std::uint32_t sixteen_open_cells(std::span<const std::uint8_t> cells, int index) {
  const int size = static_cast<int>(cells.size());
  if (size < 16) {
    return zero_lanes(load_cells(&cells[index], size - index));
  }
  const int first = std::min(index, size - 16);
  return zero_lanes(load<U8x16>(&cells[first])) >> (index - first);
}

/// Each lane is the lane of `table` that `indices` names, or 0 if that is past the last.
inline U8x16 look_up(U8x16 table, U8x16 indices) {
#ifdef __wasm_simd128__
  return reinterpret_cast<U8x16>(
      wasm_i8x16_swizzle(reinterpret_cast<v128_t>(table), reinterpret_cast<v128_t>(indices)));
#else
  U8x16 found{};
  for (int i = 0; i < 16; ++i) {
    found[i] = indices[i] < 16 ? table[indices[i]] : 0;
  }
  return found;
#endif
}

/// Lanes 0 to 3 for half 0, and lanes 4 to 7 for half 1.
inline I32x4 widen(U16x8 lanes, int half) {
  return reinterpret_cast<I32x4>(
      half == 0 ? __builtin_shufflevector(lanes, U16x8{}, 0, 8, 1, 9, 2, 10, 3, 11)
                : __builtin_shufflevector(lanes, U16x8{}, 4, 12, 5, 13, 6, 14, 7, 15));
}

inline constexpr std::uint32_t kThreeBytes = 0x010101;

/// Appends `first + i` for each of the low three bytes i of `flags` that is 1, with no branch, and
/// returns the new end. It writes four numbers in any case.
inline std::int32_t* append_three(std::int32_t* end, std::int32_t first, std::uint32_t flags) {
  static constexpr std::array<I32x4, 8> kOffsets{
      I32x4{}, I32x4{0}, I32x4{1}, I32x4{0, 1}, I32x4{2}, I32x4{0, 2}, I32x4{1, 2}, I32x4{0, 1, 2}};
  // The product gathers the three bits.
  store(end, kOffsets[flags * 0x010204 >> 16 & 7] + first);
  return end + std::popcount(flags);
}

inline int count_bits(U16x8 lanes) {
  const auto halves = reinterpret_cast<U64x2>(lanes);
  return std::popcount(halves[0]) + std::popcount(halves[1]);
}

inline U16x8 lesser(U16x8 a, U16x8 b) { return a < b ? a : b; }
inline U16x8 greater(U16x8 a, U16x8 b) { return a > b ? a : b; }

inline int greatest_lane(U16x8 lanes) {
  lanes = greater(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
  lanes = greater(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
  lanes = greater(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2, 4, 5, 6, 7));
  return lanes[0];
}

}  // namespace ringwalk::search
