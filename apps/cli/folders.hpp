#pragma once

#include <string>
#include <vector>

#include "common/config.hpp"

namespace gridtune::app {

struct FoundFiles {
  std::vector<std::string> levels;   ///< In order of their paths.
  std::vector<std::string> skipped;  ///< With a level's extension, but not taken for levels.
};

/// The levels in a folder and below it. Throws Error if it cannot be listed.
[[nodiscard]] FoundFiles find_level_files(const std::string& folder, SettingsFinder& finder,
                                          std::size_t threads);

}  // namespace gridtune::app
