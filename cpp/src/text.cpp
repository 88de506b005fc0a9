#include "text.h"

#include <algorithm>
#include <cstdlib>

namespace ringwalk {

std::string grouped(std::int64_t number) {
  // std::to_string would add a kilobyte of tables and code to the widget.
  std::string text;
  for (std::int64_t rest = number; rest != 0 || text.empty(); rest /= 10) {
    text += text.size() % 4 == 3 ? "," : "";
    text += static_cast<char>('0' + std::abs(rest % 10));
  }
  text += number < 0 ? "-" : "";
  std::ranges::reverse(text);
  return text;
}

std::string to_text(Cell cell) {
  const auto plain = [](int number) {
    std::string text = grouped(number);
    std::erase(text, ',');
    return text;
  };
  return "[" + plain(cell.row) + ", " + plain(cell.col) + "]";
}

}  // namespace ringwalk
