// The one exception that gridtune throws for bad input. "Unreachable" and "impossible" are results.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gridtune/message.hpp"

namespace gridtune {

/// Where in the input something is wrong.
struct Place {
  std::string file{};  ///< Empty when the input did not come from a file.
  int line = 0;        ///< From 1, or 0 when no line is to blame.
  int column = 0;      ///< From 1, or 0 when no column is to blame.

  /// The line and column of the byte at `offset` in `text`. O(text).
  [[nodiscard]] static Place in(std::string_view text, std::size_t offset);
};

/// `what()` reads `file:line:column: message`, without the parts that are not known.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message, Place place = {});
  explicit Error(Message cause, Place place = {});

  /// The cause, with any options that it suggests worded as settings.
  [[nodiscard]] const std::string& message() const noexcept { return message_; }
  /// The same, for a front end that words options its own way.
  [[nodiscard]] const Message& cause() const noexcept { return cause_; }
  [[nodiscard]] const Place& place() const noexcept { return place_; }

  /// The same error, blamed on `file` unless it already names one.
  [[nodiscard]] Error in_file(std::string file) const;

 private:
  Message cause_;
  std::string message_;
  Place place_;
};

}  // namespace gridtune
