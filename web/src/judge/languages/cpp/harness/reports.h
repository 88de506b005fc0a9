// How a call ends: with one line of JSON, which replies.ts reads.
#pragma once

/// The line of the solution that is running, as set by the markers that markers.ts adds.
volatile int ringwalk_line = 0;

namespace ringwalk {

// What host-wasm.h and host-native.h provide.
namespace host {
void send(const char* text, size_t size);
/// Gives up this start of the program. The next one has fresh globals.
[[noreturn]] void abandon();
void start_clock(int milliseconds);
void check_clock();
}  // namespace host

/// Text that grows. It is usable before any constructor has run, and after `new` has failed.
struct Text {
  char* data;
  size_t size;
  size_t capacity;

  void add(const char* text, size_t count) {
    if (size + count > capacity) {
      capacity = 2 * (size + count);
      data = static_cast<char*>(std::realloc(data, capacity));
    }
    std::memcpy(data + size, text, count);
    size += count;
  }

  void add(const char* text) { add(text, std::strlen(text)); }

  void add_number(long long value) {
    char digits[24];
    add(digits, std::snprintf(digits, sizeof digits, "%lld", value));
  }

  void add_quoted(const char* text, size_t count) {
    add("\"");
    for (size_t index = 0; index < count; ++index) {
      const unsigned char byte = text[index];
      char escape[8];
      if (byte >= ' ' && byte != '"' && byte != '\\') {
        add(text + index, 1);
      } else {
        add(escape, std::snprintf(escape, sizeof escape, "\\u%04x", byte));
      }
    }
    add("\"");
  }
};

Text reply;
Text trace_log;
/// Which of the program's solutions is being started or called.
int current_unit = 0;

namespace trace {
void send(const char* text, size_t size) { trace_log.add(text, size); }
}  // namespace trace

void begin_reply(const char* kind) {
  reply.size = 0;
  reply.add("{\"kind\":\"");
  reply.add(kind);
  reply.add("\"");
}

void add_field(const char* name) {
  reply.add(",\"");
  reply.add(name);
  reply.add("\":");
}

void send_reply() {
  if (trace_log.size > 0) {
    add_field("log");
    reply.add_quoted(trace_log.data, std::exchange(trace_log.size, 0));
  }
  reply.add("}\n");
  std::cout.flush();
  std::clog.flush();
  std::fflush(stdout);
  host::send(reply.data, reply.size);
}

/// Ends the call. faults.ts has the words for each `cause`, and knows what its `details` are.
[[noreturn]] void fail(const char* cause, std::initializer_list<const char*> details = {}) {
  begin_reply("fault");
  add_field("cause");
  reply.add_quoted(cause, std::strlen(cause));
  add_field("line");
  reply.add_number(ringwalk_line);
  add_field("unit");
  reply.add_number(current_unit);
  add_field("details");
  reply.add("[");
  for (const char* const& detail : details) {
    reply.add(&detail == details.begin() ? "" : ",");
    reply.add_quoted(detail, std::strlen(detail));
  }
  reply.add("]");
  send_reply();
  host::abandon();
}

/// A number as a detail of a fault.
struct Digits {
  char text[24];
  explicit Digits(long long value) { std::snprintf(text, sizeof text, "%lld", value); }
};

/// Ends the call early, for a recording that is full.
[[noreturn]] void stop() { fail("slow"); }

}  // namespace ringwalk
