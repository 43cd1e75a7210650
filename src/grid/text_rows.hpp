// Finds the rows of a grid in text, as people save it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.hpp"

namespace gridtune {

/// The whole numbers that make up `line`, or nothing at all if it holds anything else. What
/// follows the first `most` of them is not looked at.
[[nodiscard]] std::vector<std::int64_t> numbers_on(std::string_view line,
                                                   std::size_t most = SIZE_MAX);

/// The character at the front of `text`, in a form that is safe to print.
[[nodiscard]] std::string quote_character(std::string_view text);

/// Throws Error unless there are rows, equally long and made of `alphabet`. For rows that come one
/// by one rather than as text: an error's line is the number of the row.
void require_rows(std::span<const std::string_view> rows, std::string_view alphabet);

/// Throws Error unless the first two numbers of a line of `text` are that size, in either order.
void require_header_matches(std::string_view text, std::string_view header, std::int64_t width,
                            std::int64_t height);

/// The rows in `block`, a part of `text`, as views into it. There is at least one, all are equally
/// long and made of `alphabet`, and a header, if there is one, matches them. Throws Error if not.
[[nodiscard]] std::vector<std::string_view> split_rows(std::string_view text,
                                                       std::string_view block,
                                                       std::string_view alphabet);

}  // namespace gridtune
