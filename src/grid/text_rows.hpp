// Finds the rows of a grid in text, as people save it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

/// The whole numbers that make up `line`, or nothing at all if it holds anything else.
[[nodiscard]] std::vector<std::int64_t> numbers_on(std::string_view line);

/// The character at the front of `text`, in a form that is safe to print.
[[nodiscard]] std::string quote_character(std::string_view text);

/// Throws Error unless there are rows, equally long and made of `alphabet`. For rows that come one
/// by one rather than as text: an error's line is the number of the row.
void require_rows(std::span<const std::string_view> rows, std::string_view alphabet);

/// The rows in `block`, a part of `text`, as views into it. There is at least one, all are equally
/// long and made of `alphabet`, and a header, if there is one, matches them. Throws Error if not.
[[nodiscard]] std::vector<std::string_view> split_rows(std::string_view text,
                                                       std::string_view block,
                                                       std::string_view alphabet);

}  // namespace gridtune
