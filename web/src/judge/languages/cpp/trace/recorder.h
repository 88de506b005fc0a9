// What instrumented code calls while it runs. Each call adds events to the log, which log.ts reads.
#pragma once

namespace ringwalk::trace {

/// A recording ends before its calls can overflow a browser's stack.
constexpr int kDeepestCall = 500;
/// Reading so many takes about a second, here and again in log.ts.
constexpr long long kMostValues = 5'000'000;
constexpr size_t kLongestLog = 12 << 20;
/// A variable of up to this size is read after every step, and any other when a step may change it.
constexpr size_t kSmallSize = 16;

/// A set of variables: bit `id % 64` for each.
using Mask = unsigned long long;
/// This one has the variables of the callers too.
constexpr Mask kEveryVariable = ~Mask{0};

class Call;
class Variable;

bool is_started = false;
int quiet_calls = 0;
int steps_left = 0;
int places = 0;
size_t log_size = 0;
Text event;
Call* newest_call = nullptr;
Variable* newest_variable = nullptr;

void start(int max_steps, int rows, int cols) {
  is_started = true;
  quiet_calls = 0;
  steps_left = max_steps;
  table_side = (rows > cols ? rows : cols) + 2;
  table_side = table_side < 16 ? 16 : table_side;
  longest_array = 2048 + 8 * rows * cols;
}

bool is_on() { return is_started && quiet_calls == 0; }

/// Sends the line `['name', numbers..., value]`, where the value is a piece of `written` between
/// backticks.
void log(const char* name, std::initializer_list<long long> numbers = {},
         const char* value = nullptr, size_t size = 0) {
  event.size = 0;
  event.add("['", 2);
  event.add(name);
  event.add("'", 1);
  for (const long long number : numbers) {
    event.add(",", 1);
    add_digits(event, number);
  }
  if (value != nullptr) {
    event.add(",`", 2);
    event.add(value, size);
    event.add("`", 1);
  }
  event.add("]\n", 2);
  log_size += event.size;
  send(event.data, event.size);
}

[[noreturn]] void cut_short(const char* name) {
  log(name);
  is_started = false;
  stop();
}

/// One open call of one of the solution's functions.
class Call {
 public:
  explicit Call(int site) : is_on_(is_on()) {
    if (!is_on_) {
      return;
    }
    if (caller_ != nullptr) {
      caller_->read_variables();
      depth_ = caller_->depth_ + 1;
    }
    if (depth_ > kDeepestCall) {
      cut_short("out-of-memory");
    }
    newest_call = this;
    log("enter");
    begin_step(site, 0);
  }

  ~Call() {
    if (is_on_) {
      log("leave");
      // The calling statement goes on in a step of its own.
      --steps_left;
      newest_call = caller_;
    }
  }

  void begin_step(int site, Mask changed) {
    end_step();
    if (--steps_left < 0) {
      cut_short("out-of-steps");
    }
    if (values_written > kMostValues || log_size > kLongestLog) {
      cut_short("out-of-memory");
    }
    log("step", {site});
    changed_ = changed;
    is_in_step_ = true;
  }

  void end_step() {
    if (is_in_step_) {
      read_variables();
    }
    is_in_step_ = false;
  }

 private:
  void read_variables() const;

  bool is_on_;
  Call* caller_ = newest_call;
  const Variable* callers_variables_ = newest_variable;
  int depth_ = 1;
  bool is_in_step_ = false;
  Mask changed_ = 0;
};

/// Stands in a function that runs in the middle of other work, as a comparator does while a heap is
/// half sorted. Nothing is recorded until it returns.
struct Quiet {
  Quiet() { ++quiet_calls; }
  ~Quiet() { --quiet_calls; }
};

/// A value in memory, and the text that the log has for it.
struct Place {
  /// Anything but a C array has no sizes.
  Array array;
  bool is_small = false;
  int id = 0;
  Text text{};

  /// Logs the part of the text that has changed.
  void read() {
    written.size = 0;
    write_array(&array);
    const size_t shorter = text.size < written.size ? text.size : written.size;
    size_t head = 0;
    while (head < shorter && text.data[head] == written.data[head]) {
      ++head;
    }
    if (head == text.size && head == written.size) {
      return;
    }
    size_t tail = 0;
    while (head + tail < shorter &&
           text.data[text.size - 1 - tail] == written.data[written.size - 1 - tail]) {
      ++tail;
    }
    log("change", {id, static_cast<int>(head), static_cast<int>(tail)}, written.data + head,
        written.size - head - tail);
    text.size = 0;
    text.add(written.data, written.size);
  }
};

/// Lives for as long as one of the solution's variables is in scope, so nothing dead is ever read.
class Variable {
 public:
  /// `may_share` is set if this may be another name for a variable that is already there.
  Variable(int id, bool may_share, const Place& place) : id_(id), own_(place) {
    if (!is_on()) {
      return;
    }
    place_ = may_share ? find_shared() : nullptr;
    if (place_ == nullptr && own_.array.write_element != nullptr) {
      place_ = &own_;
      own_.id = places++;
    }
    if (place_ == nullptr) {
      return;
    }
    newest_variable = this;
    log("declare", {id, place_->id, reinterpret_cast<intptr_t>(own_.array.address)});
    if (place_ == &own_) {
      own_.read();
    }
  }

  ~Variable() {
    if (place_ != nullptr) {
      newest_call->end_step();
      log("undeclare");
      newest_variable = older_;
      std::free(own_.text.data);
    }
  }

 private:
  friend class Call;

  [[nodiscard]] Place* find_shared() const {
    const Array& own = own_.array;
    for (const Variable* other = older_; other != nullptr; other = other->older_) {
      const Array& array = other->place_->array;
      if (array.address == own.address && array.sizes[1] == own.sizes[1] &&
          (array.write_element == own.write_element || own.write_element == nullptr)) {
        return other->place_;
      }
    }
    return nullptr;
  }

  int id_;
  Place own_;
  Place* place_ = nullptr;
  Variable* older_ = newest_variable;
};

void Call::read_variables() const {
  const Variable* end = changed_ == kEveryVariable ? nullptr : callers_variables_;
  for (const Variable* one = newest_variable; one != end; one = one->older_) {
    if (one->place_->is_small || (changed_ >> one->id_ % 64 & 1) != 0) {
      one->place_->read();
    }
  }
}

const char* bytes_at(const volatile void* address) {
  return static_cast<const char*>(const_cast<const void*>(address));
}

template <class T>
Place place_of(T& value) {
  using Plain = std::remove_cv_t<T>;
  constexpr bool kIsSmall =
      sizeof(T) <= kSmallSize && std::is_trivially_destructible_v<T> && !std::is_pointer_v<T>;
  return {{bytes_at(__builtin_addressof(value)), {}, write_at<Plain>}, kIsSmall};
}

/// `sizes` are as in Array.
template <class Element>
Place place_of_array(const void* address, std::initializer_list<size_t> sizes) {
  Place place{{bytes_at(address), {}, write_at<std::remove_cvref_t<Element>>}};
  std::memcpy(place.array.sizes, sizes.begin(), sizes.size() * sizeof(size_t));
  return place;
}

/// For an array that has decayed to a pointer. It is shown only if a caller has the array itself.
Place place_behind(const void* address, size_t row_size) {
  return {{bytes_at(address), {0, row_size}, nullptr}};
}

template <class Element>
void mark_array_unset(void* address, size_t size) {
  using Plain = std::remove_reference_t<Element>;
  for (size_t index = 0; is_on() && index < size / sizeof(Plain); ++index) {
    mark_unset(static_cast<Plain*>(address)[index]);
  }
}

template <class T>
void mark_variable_unset(T& value) {
  if (is_on()) {
    mark_unset(value);
  }
}

/// A statement, or the test of a loop, is about to run. It may change the variables in the mask.
void note_step(int site, Mask changed) {
  if (is_on()) {
    newest_call->begin_step(site, changed);
  }
}

/// One part of a condition. What a `vector<bool>` gives for an item counts as a boolean too.
template <class T>
constexpr bool note_test(int site, const T& value) {
  const bool holds = static_cast<bool>(value);
  if (!__builtin_is_constant_evaluated() && is_on()) {
    constexpr bool kIsBoolean =
        std::is_same_v<T, bool> || (std::is_class_v<T> && std::is_convertible_v<T, bool>);
    log("test", {site, holds, kIsBoolean});
  }
  return holds;
}

bool note_outcome(bool holds) {
  if (is_on()) {
    log("outcome", {holds});
  }
  return holds;
}

void note_return(const void* address, Writer write) {
  if (is_on()) {
    // The variables are read now, because the value may be moved out of one of them.
    newest_call->end_step();
    written.size = 0;
    write(address);
    log("return", {}, written.data, written.size);
  }
}

/// `Returned(), value` notes the value and hands it on. If it is void, the built-in comma applies.
struct Returned {
  /// Numbers are taken by value, because a `static const` member need not have an address.
  template <class T>
    requires std::is_arithmetic_v<T>
  T operator,(T value) const {
    note_return(&value, write_at<T>);
    return value;
  }

  template <class T>
    requires(!std::is_arithmetic_v<std::remove_cvref_t<T>>)
  T&& operator,(T&& value) const {
    note_return(__builtin_addressof(value), write_at<std::remove_cvref_t<T>>);
    return static_cast<T&&>(value);
  }
};

}  // namespace ringwalk::trace

// The calls stand among the solution's own macros, which may well be named `trace`.
namespace ringwalk_trace = ringwalk::trace;
