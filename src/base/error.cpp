#include "gridtune/error.hpp"

#include <algorithm>
#include <utility>

#include "base/lines.hpp"

namespace gridtune {
namespace {

std::string locate(const std::string& message, const Place& place) {
  std::string prefix = place.file;
  if (place.line > 0) {
    prefix += (prefix.empty() ? "" : ":") + std::to_string(place.line);
    if (place.column > 0) prefix += ":" + std::to_string(place.column);
  }
  return prefix.empty() ? message : prefix + ": " + message;
}

}  // namespace

Place Place::in(std::string_view text, std::size_t offset) {
  const char terminator = line_terminator(text);
  std::string_view before = text.substr(0, offset);
  if (before.starts_with(byte_order_mark)) before.remove_prefix(byte_order_mark.size());
  const std::size_t line_start = before.rfind(terminator) + 1;
  return {.line = static_cast<int>(std::ranges::count(before, terminator)) + 1,
          .column = static_cast<int>(before.size() - line_start) + 1};
}

Error::Error(std::string message, Place place)
    : Error(Message(std::move(message)), std::move(place)) {}

Error::Error(Message cause, Place place)
    : std::runtime_error(locate(cause.text(), place)),
      cause_(std::move(cause)),
      message_(cause_.text()),
      place_(std::move(place)) {}

Error Error::in_file(std::string file) const {
  if (!place_.file.empty()) return *this;
  return Error(cause_, {std::move(file), place_.line, place_.column});
}

}  // namespace gridtune
