// A file's name, as text, is UTF-8 with forward slashes on every system. On Windows a path's own
// conversions use a code page instead, so every one goes through these; `scripts/lint` checks that.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace gridtune {

[[nodiscard]] inline std::filesystem::path to_path(std::string_view name) {
  try {
    return std::u8string(name.begin(), name.end());
  } catch (const std::system_error&) {
    // Only Windows refuses what is not UTF-8, such as a name in a map that was saved as ANSI.
    return name;
  }
}

[[nodiscard]] inline std::string to_name(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  std::string name(text.begin(), text.end());
  std::ranges::replace(name, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return name;
}

/// Without `.` and `..`. GCC's library would also turn a share, //server/maps, into /server/maps.
[[nodiscard]] inline std::filesystem::path normal_path(const std::filesystem::path& path) {
  const std::string name = to_name(path.lexically_normal());
  const bool is_share =
      std::filesystem::path::preferred_separator != '/' && to_name(path).starts_with("//");
  return to_path(is_share && !name.starts_with("//") ? '/' + name : name);
}

}  // namespace gridtune
