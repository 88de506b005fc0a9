#pragma once

#include <cstdint>

namespace ringwalk {

/// SplitMix64. The standard's distributions differ between libraries, so they cannot be used. Draw
/// at most once in an expression: compilers also differ in the order in which they evaluate.
class Random {
 public:
  explicit Random(std::uint32_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to bound - 1. Requires a positive bound.
  int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  bool chance(int percent) { return below(100) < percent; }

 private:
  std::uint64_t state_;
};

}  // namespace ringwalk
