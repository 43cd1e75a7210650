// Small helpers for the text in files and messages.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gridtune/message.hpp"

namespace gridtune {

inline constexpr std::string_view blanks = " \t\r\n";

/// Of ASCII, whatever the locale.
[[nodiscard]] constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// The characters in UTF-8.
[[nodiscard]] std::size_t count_characters(std::string_view text);

[[nodiscard]] std::string_view trim(std::string_view text);
/// Changes only ASCII letters.
[[nodiscard]] std::string to_lower(std::string text);
[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether one of `words`, which are in lower case, is anywhere in `text` in either case.
[[nodiscard]] bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

[[nodiscard]] inline bool has_wildcards(std::string_view pattern) {
  return pattern.find_first_of("*?") != std::string_view::npos;
}
/// `*` stands for any text, and `?` for one character of UTF-8.
[[nodiscard]] bool matches_wildcards(std::string_view pattern, std::string_view text);

/// The parts of a list such as "1, 3".
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view list);

/// The number that is the whole of `text`, if it fits.
template <class Number>
std::optional<Number> parse_any_number(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}
/// In formats/real_number.cpp, as the core reads none.
template <>
std::optional<double> parse_any_number(std::string_view text);

/// The same, if it is also finite.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  const std::optional<Number> value = parse_any_number<Number>(text);
  if constexpr (std::is_floating_point_v<Number>) {
    if (value && !std::isfinite(*value)) return std::nullopt;
  }
  return value;
}

/// "1 wall" or "3 walls".
[[nodiscard]] std::string count_of(std::int64_t count, std::string_view noun);
/// "7x5".
[[nodiscard]] std::string size_text(std::int64_t width, std::int64_t height);

/// The text in quotes, shortened if it would swamp a message.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The text as one word of this system's shells, in quotes only if it needs them.
[[nodiscard]] std::string quoted_for_shell(std::string_view text);
/// As one word of a Windows program's command line.
[[nodiscard]] std::string quoted_for_windows(std::string_view text);

/// About as many items as a reader takes in from one line.
inline constexpr std::size_t short_list = 12;
/// For a list in which the reader will look for one name.
inline constexpr std::size_t long_list = 24;

/// The first `most` items, and how many more there are.
[[nodiscard]] std::string list_of(std::span<const std::string> items,
                                  std::string_view separator = ", ", std::size_t most = short_list);

/// The same for values of one option, each as a suggestion.
[[nodiscard]] Message suggest_each(std::string_view option, std::span<const std::string> values,
                                   const std::string& separator = " or ",
                                   std::size_t most = short_list);

}  // namespace gridtune
