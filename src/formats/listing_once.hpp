// Every Tiled map looks through its folder for a project, which for thousands of maps side by side
// would take longer than reading them.
#pragma once

#include "formats/linked_files.hpp"

namespace gridtune {

/// The same files, with each folder listed only once. Safe to share between threads if they are.
[[nodiscard]] SharedFiles listing_once(SharedFiles files);

}  // namespace gridtune
