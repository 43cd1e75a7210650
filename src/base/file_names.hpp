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

/// The //server/share that a path on Windows lies in, if any. It is a root, but GCC's library takes
/// it for two folders, so these three stand in for what a path offers.
[[nodiscard]] inline std::string share_of(const std::filesystem::path& path) {
  if (std::filesystem::path::preferred_separator == '/') return "";
  const std::string name = to_name(path);
  return name.starts_with("//") ? name.substr(0, name.find('/', name.find('/', 2) + 1)) : "";
}

[[nodiscard]] inline bool has_folder_above(const std::filesystem::path& whole) {
  const std::string share = share_of(whole);
  return share.empty() ? whole.has_relative_path() : to_name(whole).size() > share.size() + 1;
}

/// Without `.` and `..`.
[[nodiscard]] inline std::filesystem::path normal_path(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  return share_of(path).empty() || !share_of(normal).empty() ? normal
                                                             : to_path('/' + to_name(normal));
}

/// Relative to `folder`, unless no relative path leads there.
[[nodiscard]] inline std::filesystem::path seen_from(const std::filesystem::path& folder,
                                                     const std::filesystem::path& whole) {
  return share_of(whole) == share_of(folder) ? whole.lexically_proximate(folder) : whole;
}

}  // namespace gridtune
