// One JSON object, written as it is built: a report may list millions of cells, which a tree of
// values would multiply many times over.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "gridtune/grid.hpp"

namespace gridtune::service {

/// A value that is already JSON.
struct JsonText {
  std::string text;
};

class JsonObject {
 public:
  /// Takes null, booleans, numbers, strings, points, objects, and optionals and ranges of these.
  template <class Value>
  JsonObject& add(std::string_view key, const Value& value) {
    if (!members_.empty()) members_ += ',';
    write_string(key);
    members_ += ':';
    write(value);
    return *this;
  }

  /// The object on one line, without a line end.
  [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }
  /// The same without its braces, for an object too large to copy.
  [[nodiscard]] std::string_view members() const { return members_; }

 private:
  void write_string(std::string_view text);

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, std::nullopt_t>) {
      members_ += "null";
    } else if constexpr (std::same_as<Value, bool>) {
      members_ += value ? "true" : "false";
    } else if constexpr (std::integral<Value>) {
      members_ += std::to_string(value);
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
      write_string(value);
    } else if constexpr (std::same_as<Value, Point>) {
      members_.append("[").append(to_string(value)).append("]");
    } else if constexpr (std::same_as<Value, JsonText>) {
      members_ += value.text;
    } else if constexpr (std::same_as<Value, JsonObject>) {
      members_.append("{").append(value.members_).append("}");
    } else if constexpr (std::ranges::range<const Value>) {
      members_ += '[';
      for (const auto& item : value) {
        if (members_.back() != '[') members_ += ',';
        write(item);
      }
      members_ += ']';
    } else if (value) {
      write(*value);
    } else {
      write(std::nullopt);
    }
  }

  std::string members_;
};

}  // namespace gridtune::service
