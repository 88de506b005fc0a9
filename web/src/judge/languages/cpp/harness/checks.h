// Where the checks of the compiler and of the library end up. With these handlers, -fsanitize needs
// none of its libraries, which WebAssembly and many installations of GCC lack.
#pragma once

namespace ringwalk {

void library_fault(const char* function, const char* rule) { fail("library", {function, rule}); }

// The layouts are those of the undefined-behaviour sanitizer, which GCC and Clang share.
struct CheckedType {
  uint16_t kind;
  /// Bit 0 is set if it is signed. The rest is the logarithm of its width.
  uint16_t info;
  char name[1];
};

struct Check {
  const char* file;
  uint32_t line;
  uint32_t column;
  const CheckedType* type;
  const CheckedType* index_type;
};

/// A value that is wider than a pointer is passed by its address.
Digits digits_of(const CheckedType* type, void* value) {
  const size_t bits = size_t{1} << (type->info >> 1);
  if (bits > 8 * sizeof value) {
    return Digits(*static_cast<const long long*>(value));
  }
  const int spare = (type->info & 1) != 0 ? 64 - bits : 0;
  return Digits(static_cast<long long>(uint64_t{reinterpret_cast<uintptr_t>(value)} << spare) >>
                spare);
}

/// The compiler's own line is the more exact, unless it is in the library.
const Check& locate(void* data) {
  const Check& check = *static_cast<const Check*>(data);
  if (check.file != nullptr && std::strncmp(check.file, "solution-", 9) == 0) {
    ringwalk_line = check.line;
  }
  return check;
}

[[noreturn]] void fail_overflow(void* data, void* left, const char* sign, void* right) {
  const CheckedType* type = locate(data).type;
  fail("overflow", {digits_of(type, left).text, sign, digits_of(type, right).text, type->name});
}

/// Without exceptions, `throw x` is compiled as `ringwalk_throw = x`.
struct Throw {
  template <class Thrown>
  [[noreturn]] void operator=(const Thrown& thrown) const {
    if constexpr (std::is_base_of_v<std::exception, Thrown>) {
      fail("throw", {thrown.what()});
    } else if constexpr (std::is_convertible_v<Thrown, std::string>) {
      fail("throw", {std::string(thrown).c_str()});
    } else {
      fail("throw");
    }
  }
};

}  // namespace ringwalk

constexpr ringwalk::Throw ringwalk_throw;

#undef assert
#define assert(...) ((__VA_ARGS__) ? void() : ringwalk_failed_assert(#__VA_ARGS__))
[[noreturn]] void ringwalk_failed_assert(const char* text) { ringwalk::fail("assert", {text}); }

extern "C" {

void __ubsan_handle_add_overflow(void* data, void* left, void* right) {
  ringwalk::fail_overflow(data, left, "+", right);
}

void __ubsan_handle_sub_overflow(void* data, void* left, void* right) {
  ringwalk::fail_overflow(data, left, "-", right);
}

void __ubsan_handle_mul_overflow(void* data, void* left, void* right) {
  ringwalk::fail_overflow(data, left, "*", right);
}

void __ubsan_handle_negate_overflow(void* data, void* value) {
  ringwalk::fail_overflow(data, nullptr, "-", value);
}

void __ubsan_handle_divrem_overflow(void* data, void* left, void* right) {
  ringwalk::fail_overflow(data, left, "/", right);
}

void __ubsan_handle_out_of_bounds(void* data, void* index) {
  const ringwalk::Check& check = ringwalk::locate(data);
  ringwalk::fail("array", {ringwalk::digits_of(check.index_type, index).text, check.type->name});
}

void __ubsan_handle_type_mismatch_v1(void* data, void*) {
  ringwalk::locate(data);
  ringwalk::fail("null");
}

void __ubsan_handle_load_invalid_value(void* data, void*) {
  ringwalk::locate(data);
  ringwalk::fail("bool");
}

void __ubsan_handle_missing_return(void* data) {
  ringwalk::locate(data);
  // An empty function has no marker at its end.
  ringwalk_line = std::max<int>(+ringwalk_line, ringwalk_end_line);
  ringwalk::fail("return");
}
}
