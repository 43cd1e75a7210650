// The lines of text, however it was saved.
#pragma once

#include <optional>
#include <string_view>

#include "gridtune/error.hpp"

namespace gridtune {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A carriage return ends a line only in text that has no line feed at all.
inline char line_terminator(std::string_view text) {
  return text.find('\n') == std::string_view::npos ? '\r' : '\n';
}

/// Walks over the lines that hold more than space, and gives each without the space around it.
class Lines {
 public:
  explicit Lines(std::string_view text);

  std::optional<std::string_view> next();

 private:
  std::string_view rest_;
  char terminator_;
};

/// The line and column of `part`, which points into `text`. O(text), so only for errors.
inline Place place_in(std::string_view text, const char* part) {
  return Place::in(text, part - text.data());
}

}  // namespace gridtune
