#include "base/lines.hpp"

#include "base/strings.hpp"

namespace gridtune {

Lines::Lines(std::string_view text) : rest_(text), terminator_(line_terminator(text)) {
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
  rest_ = rest_.substr(0, rest_.find_last_not_of(" \t\r\n\x1A") + 1);
}

std::optional<std::string_view> Lines::next() {
  const std::size_t start = rest_.find_first_not_of(blanks);
  if (start == std::string_view::npos) return std::nullopt;
  rest_.remove_prefix(start);
  const std::string_view line = rest_.substr(0, rest_.find(terminator_));
  rest_.remove_prefix(line.size());
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

}  // namespace gridtune
