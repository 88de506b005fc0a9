// The harness as a process on Linux or macOS. native.ts is the other side.
//
// Each start is a fork, made before the solution's globals are initialised. It reads "start", then
// requests, and ends after a fault or after "stop". Each line that is read gets one reply.
#pragma once

#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ringwalk {

/// Gives a lambda itself as its first argument, in place of `this auto`. See source/for-native.ts.
template <class Lambda>
struct Recursive {
  /// A type of its own, so that a call within the lambda can have a deduced return type.
  struct Self {
    Lambda& lambda;
    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const {
      return lambda(*this, std::forward<Arguments>(arguments)...);
    }
  };

  mutable Lambda lambda;
  template <class... Arguments>
  decltype(auto) operator()(Arguments&&... arguments) const {
    const Self self{lambda};
    return lambda(self, std::forward<Arguments>(arguments)...);
  }
};
template <class Lambda>
Recursive(Lambda) -> Recursive<Lambda>;

}  // namespace ringwalk

namespace ringwalk::host {

constexpr int kChannel = 3;
/// The exit statuses of a start that has sent its last reply, and of one with nobody to reply to.
constexpr int kReplied = 86;
constexpr int kClosed = 87;
/// No address below this is ever in use.
constexpr uintptr_t kFirstPage = 4096;

Text request;
char signal_stack[1 << 17];

void send(const char* text, size_t size) {
  for (const char* end = text + size; text < end;) {
    const ssize_t count = ::write(kChannel, text, end - text);
    if (count <= 0) {
      _exit(kClosed);
    }
    text += count;
  }
}

void abandon() { _exit(kReplied); }

/// The timer counts processor time, so a busy machine does not make a solution too slow.
void start_clock(int milliseconds) {
  const itimerval limit{{}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

// The timer interrupts by itself.
void check_clock() {}

/// No line is sent before the last has its reply, so this never reads into the next.
char* read_request() {
  request.size = 0;
  while (request.size == 0 || request.data[request.size - 1] != '\n') {
    char chunk[1 << 14];
    const ssize_t count = ::read(kChannel, chunk, sizeof chunk);
    if (count <= 0) {
      _exit(kClosed);
    }
    request.add(chunk, count);
  }
  request.data[request.size - 1] = '\0';
  return request.data;
}

const char* stack_top = nullptr;

void on_signal(int number, siginfo_t* info, void*) {
  if (number == SIGPROF) {
    fail("slow");
  }
  if (number != SIGSEGV && number != SIGBUS) {
    fail("abort");
  }
  const auto address = reinterpret_cast<uintptr_t>(info->si_addr);
  // A pointer that is no address at all is reported as 0 too, but with another code.
  if (address < kFirstPage && (info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR)) {
    fail("null");
  }
  const uintptr_t below_top = reinterpret_cast<uintptr_t>(stack_top) - address;
  fail(below_top < 2ULL * RINGWALK_STACK_SIZE ? "stack" : "address", {Digits(depth).text});
}

/// With no handler anywhere, nothing has been unwound, and the line is still that of the throw.
[[noreturn]] void on_uncaught() {
  if (!std::current_exception()) {
    fail("abort");
  }
  try {
    throw;
  } catch (const std::exception& error) {
    fail("throw", {error.what()});
  } catch (const std::string& text) {
    fail("throw", {text.c_str()});
  } catch (const char* text) {
    fail("throw", {text});
  } catch (...) {
    fail("throw");
  }
}

void catch_faults() {
  stack_t stack{};
  stack.ss_sp = signal_stack;
  stack.ss_size = sizeof signal_stack;
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigfillset(&action.sa_mask);
  for (const int number : {SIGPROF, SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP}) {
    sigaction(number, &action, nullptr);
  }
  std::set_terminate(on_uncaught);
  std::atexit([] { fail("exit"); });
}

/// Returns in each new start. The process that calls it stays here.
bool fork_starts() {
  stack_top = static_cast<const char*>(__builtin_frame_address(0));
  while (const pid_t start = fork()) {
    int status = 0;
    if (start < 0 || waitpid(start, &status, 0) < 0) {
      _exit(EXIT_FAILURE);
    }
    if (WIFSIGNALED(status)) {
      raise(WTERMSIG(status));
    }
    if (WEXITSTATUS(status) != kReplied) {
      _exit(WEXITSTATUS(status));
    }
  }
  catch_faults();
  read_request();
  return true;
}

// A reply flushes the streams, so they must exist by then.
const std::ios_base::Init streams;
const bool is_start = fork_starts();

}  // namespace ringwalk::host

int main() {
  using namespace ringwalk;
  begin_reply("ready");
  send_reply();
  for (char* request; std::strcmp(request = host::read_request(), "stop") != 0;) {
    serve(request);
  }
  begin_reply("ready");
  send_reply();
  host::abandon();
}
