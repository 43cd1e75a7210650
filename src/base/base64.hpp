// Base64, as in RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridtune {

/// Ignores white space. Nothing if the text is not base64.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);
[[nodiscard]] std::string to_base64(std::string_view bytes);

}  // namespace gridtune
