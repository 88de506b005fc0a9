// Writes a solution's values as text, which contents.ts reads: JSON with single quotes. None of the
// solution's own code is run for it, and only pointers to its plain structs are followed.
#pragma once

namespace ringwalk::trace {

using Writer = void (*)(const void* address);
using ItemWriter = void (*)(const void* list, size_t index);

constexpr size_t kLongestString = 60;
constexpr size_t kLongestList = 20'000;
/// Larger whole numbers are not exact in JavaScript.
constexpr long long kLargestNumber = 1LL << 53;

Text written;
/// How many values have been written in this recording.
long long values_written = 0;
/// A table that is far larger than the grid, such as `int dist[1005][1005]`, is cropped to this.
size_t table_side = 0;
/// The same for an array of one dimension, which may hold a queue.
size_t longest_array = 0;

enum class Parent : uint8_t { kOther, kTable, kStruct };
Parent parent = Parent::kOther;
bool was_cropped = false;

void add_digits(Text& text, long long number) {
  char digits[24];
  char* const end = digits + sizeof digits;
  char* first = end;
  unsigned long long rest = number < 0 ? 0ULL - number : number;
  do {
    *--first = static_cast<char>('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (number < 0) {
    *--first = '-';
  }
  text.add(first, end - first);
}

/// While it lives, what is written goes into `['tag', ...]`.
class Group {
 public:
  explicit Group(const char* tag, Parent kind = Parent::kOther) : outer_(parent) {
    written.add("['", 2);
    written.add(tag);
    written.add("'", 1);
    parent = kind;
  }
  ~Group() {
    written.add("]", 1);
    parent = outer_;
  }

 private:
  Parent outer_;
};

void next_item() {
  ++values_written;
  written.add(",", 1);
}

void write_characters(const char* tag, const char* text, size_t count) {
  const Group group(tag);
  for (size_t index = 0; index < count && index < kLongestString; ++index) {
    next_item();
    add_digits(written, static_cast<unsigned char>(text[index]));
  }
}

void write_real(double number) {
  char text[32];
  const int count = std::snprintf(text, sizeof text, "%.17g", number);
  std::fabs(number) < kLargestNumber ? written.add(text) : write_characters("text", text, count);
}

void write_integer(long long number, bool is_signed) {
  if (number < kLargestNumber && number > (is_signed ? -kLargestNumber : -1)) {
    add_digits(written, number);
    return;
  }
  char text[32];
  write_characters("text", text,
                   std::snprintf(text, sizeof text, is_signed ? "%lld" : "%llu", number));
}

/// Writes null for memory that has never been given a value, and says whether it did.
bool write_if_unset(const void* address, size_t size) {
  for (size_t index = 0; index < size; ++index) {
    if (static_cast<const unsigned char*>(address)[index] != kUnsetByte) {
      return false;
    }
  }
  written.add("null");
  return true;
}

/// A `bool` is read as its byte, which may be neither 0 nor 1 after `memset`.
void write_bool(const void* address) {
  const unsigned char byte = *static_cast<const unsigned char*>(address);
  byte > 1 ? add_digits(written, byte) : written.add(byte == 1 ? "true" : "false");
}

void write_char(const char* address) {
  const bool is_printable = *address >= ' ' && *address <= '~';
  is_printable ? write_characters("char", address, 1) : add_digits(written, *address);
}

void write_sequence(const char* tag, const void* list, size_t count, ItemWriter write_item) {
  const Group group(tag);
  for (size_t index = 0; index < count; ++index) {
    next_item();
    write_item(list, index);
  }
}

/// Writes an array or a vector. If its rows are cropped, so is their number.
void write_table(const void* list, size_t count, size_t longest, ItemWriter write_item) {
  size_t limit = parent == Parent::kTable ? table_side : longest;
  const Group group("list", Parent::kTable);
  for (size_t index = 0; index < count && index < limit; ++index) {
    was_cropped = false;
    next_item();
    write_item(list, index);
    if (was_cropped) {
      limit = table_side;
    }
  }
  if (limit < count) {
    written.add(",'cropped'");
    was_cropped = true;
  }
}

/// A C array, whose size need not be a constant.
struct Array {
  const char* address;
  /// In bytes: the whole, a row, and so on down to one element. The rest are 0.
  size_t sizes[6];
  Writer write_element;
};

void write_array(const void* address) {
  const Array& array = *static_cast<const Array*>(address);
  if (array.sizes[1] == 0) {
    array.write_element(array.address);
    return;
  }
  write_table(&array, array.sizes[0] / array.sizes[1], longest_array,
              [](const void* whole, size_t index) {
                Array row = *static_cast<const Array*>(whole);
                row.address += index * row.sizes[1];
                std::memmove(row.sizes, row.sizes + 1, sizeof row.sizes - sizeof(size_t));
                write_array(&row);
              });
}

template <class T>
void write_at(const void* address);

template <class T>
void write_part(const T& value) {
  next_item();
  write_at<T>(__builtin_addressof(value));
}

template <class List, class Item>
void write_item(const void* list, size_t index) {
  const Item& item = (*static_cast<const List*>(list))[index];
  write_at<Item>(__builtin_addressof(item));
}

template <class T, size_t... Index>
void write_tuple(const T& tuple, std::index_sequence<Index...>) {
  const Group group("tuple");
  (write_part(std::get<Index>(tuple)), ...);
}

template <class T>
void write_each(const char* tag, const T& items) {
  const Group group(tag);
  for (const auto& item : items) {
    write_part(item);
  }
}

/// Reaches the container inside a queue, a stack or a priority queue.
template <class Adaptor>
struct Opened : Adaptor {
  static const auto& container_of(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

template <class T>
void write_in_order(const char* tag, const T& list) {
  if constexpr (requires { list.at(0); }) {
    write_sequence(tag, &list, list.size(), write_item<T, typename T::value_type>);
  } else {
    write_each(tag, list);
  }
}

template <class T>
void write_container(const T& value) {
  using Item = typename T::value_type;
  if constexpr (requires { typename T::container_type; }) {
    constexpr bool kIsStack = requires { value.top(); } && !requires { typename T::value_compare; };
    write_in_order(kIsStack ? "stack" : "queue", Opened<T>::container_of(value));
  } else if constexpr (requires { typename T::insert_return_type; }) {
    write_each(requires { typename T::mapped_type; } ? "map" : "set", value);
  } else if constexpr (requires { value.capacity(); }) {
    write_table(&value, value.size(), kLongestList, write_item<T, Item>);
  } else if constexpr (!requires { std::tuple_size<T>::value; }) {
    write_in_order("queue", value);
  } else if constexpr (std::is_same_v<Item, int> && std::tuple_size<T>::value <= 4) {
    write_sequence("tuple", &value, value.size(), write_item<T, Item>);
  } else {
    write_table(&value, value.size(), longest_array, write_item<T, Item>);
  }
}

/// The instrumenter adds this method to each of the solution's structs.
template <class T>
concept OwnStruct = requires(const T& value) { value.ringwalk_write(); };

template <class T>
concept Container = requires(const T& value) {
  typename T::allocator_type;
  value.size();
} || requires { typename T::container_type; } || requires(T& value) { value.fill(value[0]); };

template <class T>
void write_pointer(T* pointer) {
  if (pointer == nullptr) {
    write_characters("text", "nullptr", 7);
    return;
  }
  if constexpr (OwnStruct<T>) {
    // A struct that has been deleted can still be read if it owns nothing.
    if (std::is_trivially_destructible_v<T> && parent != Parent::kStruct) {
      pointer->ringwalk_write();
      return;
    }
  }
  written.add("['unknown']");
}

template <class T>
void write_at(const void* address) {
  const T& value = *static_cast<const T*>(address);
  if constexpr (std::is_scalar_v<T>) {
    if (write_if_unset(address, sizeof(T))) {
      return;
    }
  }
  if constexpr (std::is_same_v<T, bool>) {
    write_bool(address);
  } else if constexpr (std::is_same_v<T, char>) {
    write_char(&value);
  } else if constexpr (std::is_floating_point_v<T>) {
    write_real(value);
  } else if constexpr ((std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= 8) {
    write_integer(static_cast<long long>(value), !std::is_unsigned_v<T>);
  } else if constexpr (std::is_pointer_v<T>) {
    write_pointer(value);
  } else if constexpr (std::is_array_v<T>) {
    write_table(address, std::extent_v<T>, longest_array, write_item<T, std::remove_extent_t<T>>);
  } else if constexpr (OwnStruct<T>) {
    value.ringwalk_write();
  } else if constexpr (std::is_same_v<T, std::string>) {
    write_characters("string", value.data(), value.size());
  } else if constexpr (requires { typename T::first_type; }) {
    const Group group("tuple");
    write_part(value.first);
    write_part(value.second);
  } else if constexpr (Container<T>) {
    write_container(value);
  } else if constexpr (requires {
                         std::tuple_size<T>::value;
                         std::get<0>(value);
                       }) {
    write_tuple(value, std::make_index_sequence<std::tuple_size<T>::value>());
  } else if constexpr (requires { value.test(0), value.none(); }) {
    write_table(address, value.size(), longest_array, write_item<T, bool>);
  } else {
    written.add("['unknown']");
  }
}

/// The body of `ringwalk_write`. `shape` is the number of the struct's list of field names.
template <class... Fields>
void write_struct(int shape, const Fields&... fields) {
  const Group group("struct", Parent::kStruct);
  write_part(shape);
  (write_part(fields), ...);
}

/// Fills what a declaration leaves without a value, so that it is not taken for one.
template <class T>
void mark_unset(T& value) {
  if constexpr (requires { value.ringwalk_mark_unset(); }) {
    value.ringwalk_mark_unset();
  } else if constexpr (std::is_trivially_default_constructible_v<T> && !std::is_const_v<T>) {
    std::memset(static_cast<void*>(__builtin_addressof(value)), kUnsetByte, sizeof value);
  }
}

}  // namespace ringwalk::trace
