// The reader of each format.
#pragma once

#include "gridtune/files.hpp"

#include "formats/json_tree.hpp"
#include "formats/source.hpp"

namespace gridtune {

using SharedText = std::shared_ptr<const Text>;

[[nodiscard]] ParsedFile read_text(SharedText text, const std::filesystem::path& file);
[[nodiscard]] ParsedFile read_moving_ai(SharedText text, const std::filesystem::path& file);
[[nodiscard]] ParsedFile read_csv(SharedText text, const std::filesystem::path& file);
[[nodiscard]] ParsedFile read_png(std::string bytes, const std::filesystem::path& file);
/// XML or JSON.
[[nodiscard]] ParsedFile read_tiled(SharedText text, const std::filesystem::path& file,
                                    const SharedFiles& files, tiled::TilesetCache* cache);
[[nodiscard]] ParsedFile read_ldtk(SharedText text, JsonTree tree,
                                   const std::filesystem::path& file, const SharedFiles& files);

}  // namespace gridtune
