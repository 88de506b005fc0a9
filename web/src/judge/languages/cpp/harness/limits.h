// The limits on one call: on turns, on the depth of recursion and on memory.
#pragma once

/// The closing brace that was last reached in a function.
int ringwalk_end_line = 0;

namespace ringwalk {

constexpr long long kTurnsPerClockCheck = 256;
/// Endless recursion ends here, in a millisecond. No search goes this deep on purpose.
constexpr int kBaseDepth = 20'000;
constexpr int kDepthPerCell = 20;
constexpr long long kMemoryLimit = 512 << 20;

long long turns_left = 0;
int depth = 0;
int depth_limit = 0;
long long memory_left = 0;

/// Memory that earlier calls never freed does not count against this one.
void reset_limits(int milliseconds, long long turns, int cells) {
  ringwalk_line = 0;
  turns_left = turns;
  depth = 0;
  depth_limit = kBaseDepth + kDepthPerCell * cells;
  memory_left = kMemoryLimit;
  host::start_clock(milliseconds);
}

[[gnu::noinline]] bool turn(int line) {
  ringwalk_line = line;
  if (--turns_left < 0) {
    fail("slow");
  }
  if (turns_left % kTurnsPerClockCheck == 0) {
    host::check_clock();
  }
  return true;
}

[[noreturn]] void fail_too_deep() { fail("stack", {Digits(depth).text}); }

/// Returns the caller's line.
[[gnu::noinline]] int enter(int line) {
  const int caller = ringwalk_line;
  if (++depth > depth_limit) {
    fail_too_deep();
  }
  turn(line);
  return caller;
}

/// GCC 15 settles this test too soon if it stands in the initialiser of a Frame itself.
constexpr int enter_unless_constant(int line) {
  return __builtin_is_constant_evaluated() ? 0 : enter(line);
}

/// One call of a function of the solution's. The rest of the calling statement gets its line back.
struct Frame {
  int caller;

  [[gnu::always_inline]] constexpr ~Frame() {
    if (!__builtin_is_constant_evaluated()) {
      --depth;
      ringwalk_line = caller;
    }
  }
};

/// Stands before each block from `new`.
struct alignas(16) BlockHeader {
  size_t size;
  size_t mark;
};

constexpr size_t kInUse = 0x52494e47;
/// Memory that was never given a value reads the same in every run, and not as 0 by luck.
constexpr int kUnsetByte = 0xbe;
constexpr size_t kUnsetSize = 4096;

}  // namespace ringwalk

// The markers. The first two are expressions that are always true.
#define RINGWALK_AT (__builtin_is_constant_evaluated() || (ringwalk_line = __LINE__, 1))
#define RINGWALK_TURN (__builtin_is_constant_evaluated() || ringwalk_turn(__LINE__))
#define RINGWALK_ENTER \
  ringwalk_frame ringwalk_call { ringwalk_enter(__LINE__) }
#define RINGWALK_END void(__builtin_is_constant_evaluated() || (ringwalk_end_line = __LINE__))

// The markers expand among the solution's own macros, which may well be named `turn` or `enter`.
using ringwalk_frame = ringwalk::Frame;
constexpr auto& ringwalk_turn = ringwalk::turn;
constexpr auto& ringwalk_enter = ringwalk::enter_unless_constant;

[[gnu::noinline]] void* operator new(size_t size) {
  using namespace ringwalk;
  const bool fits = memory_left > 0 && size <= static_cast<unsigned long long>(memory_left);
  auto* header =
      static_cast<BlockHeader*>(fits ? std::malloc(sizeof(BlockHeader) + size) : nullptr);
  if (header == nullptr) {
    fail("memory", {Digits(kMemoryLimit >> 20).text});
  }
  *header = {size, kInUse};
  memory_left -= size + sizeof(BlockHeader);
  return std::memset(header + 1, kUnsetByte, size < kUnsetSize ? size : kUnsetSize);
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  using namespace ringwalk;
  if (block == nullptr) {
    return;
  }
  BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
  // A plain store just before `free` would be optimised away.
  volatile size_t& mark = header->mark;
  if (mark != kInUse) {
    fail("delete");
  }
  mark = 0;
  memory_left += header->size + sizeof(BlockHeader);
  std::free(header);
}

void operator delete(void* block, size_t) noexcept { operator delete(block); }
