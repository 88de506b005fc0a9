// The harness as a WebAssembly module. wasm.ts is the other side.
#pragma once

#define RINGWALK_IMPORT(name) [[clang::import_module("ringwalk"), clang::import_name(name)]]

namespace ringwalk::host {

RINGWALK_IMPORT("send") void send_to_page(const char* text, size_t size);
RINGWALK_IMPORT("setDeadline") void set_deadline(int milliseconds);
RINGWALK_IMPORT("isLate") bool is_late();

void send(const char* text, size_t size) { send_to_page(text, size); }

void abandon() { __builtin_trap(); }

void start_clock(int milliseconds) { set_deadline(milliseconds); }

void check_clock() {
  if (is_late()) {
    fail("slow");
  }
}

char* request = nullptr;

[[clang::export_name("reserve")]] char* reserve(size_t size) {
  return request = static_cast<char*>(std::realloc(request, size));
}

[[clang::export_name("serve")]] void serve_request() { serve(request); }

/// Replies for a call that the engine has ended. The causes are TRAPS in wasm.ts.
[[clang::export_name("report")]] void report(int trap) {
  const char* const causes[] = {"engine-stack", "stack", "address", "abort", "exit"};
  fail(causes[trap], {Digits(depth).text});
}

}  // namespace ringwalk::host

/// The library calls this where it would throw.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  char text[200];
  va_list values;
  va_start(values, format);
  std::vsnprintf(text, sizeof text, format, values);
  va_end(values);
  ringwalk::fail("library-throw", {text});
}
