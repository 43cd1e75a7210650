#pragma once

#include <string>
#include <string_view>

namespace gridtune::service {

/// The text with nothing that a terminal would obey: control characters, and bytes that are not
/// UTF-8, are spelled as escapes. Those that JSON lets through get escapes that JSON has.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace gridtune::service
