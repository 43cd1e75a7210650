// The paths that one file holds to another.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace gridtune {

/// The file that `owner` means by `reference`, which is UTF-8 and relative to its folder.
[[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& owner,
                                            const std::string& reference);

/// The bytes of a file that another names as its `what`. Throws Error if it is not a plain file.
[[nodiscard]] std::string read_reference(const std::filesystem::path& file,
                                         const std::string& what);

/// What `reference` must become when `owner` is saved as `destination`, if that is a change.
[[nodiscard]] std::optional<std::string> rebase(const std::filesystem::path& owner,
                                                const std::string& reference,
                                                const std::filesystem::path& destination);

}  // namespace gridtune
