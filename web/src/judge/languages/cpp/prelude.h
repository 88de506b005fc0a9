// The standard library as a solution sees it: all included, and with its own checks switched on.
// This is precompiled, which is slow, so what changes more often belongs in harness/.
#pragma once

namespace ringwalk {
/// Ends the call, because the library's `function` was used against its rules.
[[noreturn]] void library_fault(const char* function, const char* rule);
}  // namespace ringwalk

#define _GLIBCXX_ASSERTIONS 1
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#include <version>

// A failed check would otherwise end the process, and say nothing of what was wrong.
#if defined(__GLIBCXX__)
#undef __glibcxx_assert
#define __glibcxx_assert(...)                                              \
  do {                                                                     \
    if (!(__VA_ARGS__)) ::ringwalk::library_fault(__func__, #__VA_ARGS__); \
  } while (false)
#elif __has_include(<__assertion_handler>)
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::ringwalk::library_fault(__func__, message)
#endif

// Testing `this` in each of the library's functions would double the time to compile them.
#ifdef __wasm__
#pragma clang attribute push(__attribute__((no_sanitize("null"))), apply_to = function)
#endif

#include <vector>

// Before version 15, this is the one subscript that GCC's library does not check.
#if defined(__GLIBCXX__) && _GLIBCXX_RELEASE < 15
#if _GLIBCXX_RELEASE >= 12
#define RINGWALK_CONSTEXPR constexpr
#else
#define RINGWALK_CONSTEXPR inline
#endif
template <>
RINGWALK_CONSTEXPR std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  __glibcxx_assert(index < size());
  return begin()[index];
}
template <>
RINGWALK_CONSTEXPR bool std::vector<bool>::operator[](size_type index) const {
  __glibcxx_assert(index < size());
  return begin()[index];
}
#endif

#include <sys/types.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#ifdef __wasm__
#pragma clang attribute pop
#endif

// Solutions use these two of GCC's own functions. Clang's library lacks one, and restricts the
// other.
#ifndef __GLIBCXX__
namespace std {
template <class T>
constexpr T ringwalk_gcd(T a, T b) {
  return std::gcd(a, b);
}
template <class T>
constexpr T ringwalk_lg(T value) {
  return std::bit_width(static_cast<unsigned long long>(value)) - 1;
}
}  // namespace std
#define __gcd ringwalk_gcd
#define __lg ringwalk_lg
#endif
