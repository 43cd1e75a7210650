#pragma once

#include <string>
#include <vector>

#include "service/settings_finder.hpp"

namespace gridtune::service {

struct FoundFiles {
  std::vector<std::string> levels;       ///< In order of their paths.
  std::vector<std::string> art_or_data;  ///< With a level's extension, but not taken for levels.
  std::vector<std::string> by_products;  ///< Like levels, but an editor's own.
};

/// The levels in a folder and below it. Throws Error if it cannot be listed.
[[nodiscard]] FoundFiles find_level_files(const std::string& folder, SettingsFinder& finder,
                                          std::size_t threads);

}  // namespace gridtune::service
