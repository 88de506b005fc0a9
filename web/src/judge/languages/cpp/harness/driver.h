// Reads a request, builds the arguments in the types that the solution takes, and writes its
// answer.
#pragma once

namespace ringwalk {

struct Input {
  /// How many steps of this call to record, if any.
  int max_steps;
  int rows;
  int cols;
  int extra[2];
  /// One character for each cell: its symbol, or else its value as a digit.
  const char* cells;
  bool has_symbols;
};

template <class Grid>
Grid grid_as(const Input& input) {
  Grid grid(input.rows);
  const char* cell = input.cells;
  const int zero = input.has_symbols ? 0 : '0';
  for (auto& row : grid) {
    row.resize(input.cols);
    for (auto&& value : row) {
      value = *cell++ - zero;
    }
  }
  return grid;
}

template <class Cell>
using Table = std::vector<std::vector<Cell>>;

/// The grid in the first of these types that `Fits` accepts, or else in the last.
template <class Fits, class Grid, class... Others>
auto first_fitting(const Input& input) {
  if constexpr (sizeof...(Others) == 0 || std::is_invocable_v<Fits, Grid&>) {
    return grid_as<Grid>(input);
  } else {
    return first_fitting<Fits, Others...>(input);
  }
}

template <class Fits>
auto number_grid(const Input& input, Fits) {
  return first_fitting<Fits, Table<int>, Table<long long>, Table<long>, Table<short>, Table<bool>,
                       Table<uint8_t>, Table<int>>(input);
}

template <class Fits>
auto symbol_grid(const Input& input, Fits) {
  return first_fitting<Fits, Table<char>, std::vector<std::string>, Table<char>>(input);
}

int number_of(const Input& input) { return input.extra[0]; }

std::vector<int> cell_of(const Input& input) { return {input.extra[0], input.extra[1]}; }

/// Writes a value as JSON. Pairs and tuples become lists.
template <class Value>
void write(const Value& value) {
  const char* separator = "";
  const auto write_item = [&separator](const auto& item) {
    reply.add(std::exchange(separator, ","));
    ringwalk::write(item);
  };
  if constexpr (std::is_same_v<Value, bool>) {
    reply.add(value ? "true" : "false");
  } else if constexpr (std::is_integral_v<Value>) {
    reply.add_number(value);
  } else if constexpr (std::is_floating_point_v<Value>) {
    char text[32];
    const char* format = std::isfinite(value) ? "%.17g" : "\"%g\"";
    reply.add(text, std::snprintf(text, sizeof text, format, static_cast<double>(value)));
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    const std::string_view text = value;
    reply.add_quoted(text.data(), text.size());
  } else if constexpr (requires { value.has_value(), *value; }) {
    value.has_value() ? ringwalk::write(*value) : reply.add("null");
  } else if constexpr (requires { value.begin(); }) {
    reply.add("[");
    for (const auto& item : value) {
      write_item(item);
    }
    reply.add("]");
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    reply.add("[");
    std::apply([&write_item](const auto&... items) { (write_item(items), ...); }, value);
    reply.add("]");
  } else if constexpr (sizeof(Value) == 2 * sizeof(int) && requires { Value{0, 0}; }) {
    // A cell as a struct of the solution's own.
    std::array<int, 2> cell;
    std::memcpy(cell.data(), &value, sizeof value);
    ringwalk::write(cell);
  } else {
    reply.add("{}");
  }
}

/// `answer, call()` writes what the call returns. If that is void, the built-in comma applies.
struct Answer {
  template <class Value>
  void operator,(const Value& value) const {
    add_field("value");
    ringwalk::write(value);
  }
};

/// An instance that lasts for one statement. Its members may be too large for the stack.
template <class Owner>
struct Fresh {
  Owner* instance = new Owner();
  ~Fresh() { delete instance; }
};

constexpr long long kNoTurnLimit = 1LL << 62;

/// Is called before the initialisers of each solution's globals.
int begin_unit(int unit, int milliseconds) {
  current_unit = unit;
  reset_limits(milliseconds, kNoTurnLimit, 0);
  return unit;
}

/// Calls one of the program's solutions. program.ts writes its definition.
void call_unit(int unit, const Input& input);

/// Answers "UNIT MILLISECONDS TURNS STEPS ROWS COLS EXTRA EXTRA HAS_SYMBOLS :CELLS".
void serve(char* request) {
  const auto next = [&request] { return std::strtoll(request, &request, 10); };
  current_unit = next();
  const int milliseconds = next();
  const long long turns = next();
  Input input{};
  input.max_steps = next();
  input.rows = next();
  input.cols = next();
  input.extra[0] = next();
  input.extra[1] = next();
  input.has_symbols = next() != 0;
  input.cells = std::strchr(request, ':') + 1;

  reset_limits(milliseconds, turns < 0 ? kNoTurnLimit : turns, input.rows * input.cols);
  begin_reply("answer");
  call_unit(current_unit, input);
  send_reply();
}

}  // namespace ringwalk
