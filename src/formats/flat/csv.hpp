// The lines of a CSV file.
#pragma once

#include "formats/flat/table.hpp"

namespace gridtune {

[[nodiscard]] char find_separator(std::string_view text);
/// Without their quotes and the space around them.
[[nodiscard]] Fields split_fields(std::string_view line, char separator);

}  // namespace gridtune
