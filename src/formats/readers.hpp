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
[[nodiscard]] ParsedFile read_npy(std::string bytes, const std::filesystem::path& file);
/// Of any kind that `image_kind` knows.
[[nodiscard]] ParsedFile read_picture(std::string bytes, const std::filesystem::path& file);
[[nodiscard]] ParsedFile read_ros(SharedText text, const std::filesystem::path& file,
                                  const SharedFiles& files);
/// XML or JSON.
[[nodiscard]] ParsedFile read_tiled(SharedText text, const std::filesystem::path& file,
                                    const SharedFiles& files, tiled::TilesetCache* cache);
[[nodiscard]] ParsedFile read_ldtk(SharedText text, JsonTree tree,
                                   const std::filesystem::path& file, const SharedFiles& files);
[[nodiscard]] ParsedFile read_godot(SharedText text, const std::filesystem::path& file,
                                    const SharedFiles& files);
[[nodiscard]] ParsedFile read_ogmo(SharedText text, JsonTree tree,
                                   const std::filesystem::path& file, const SharedFiles& files);
[[nodiscard]] ParsedFile read_sprite_fusion(SharedText text, JsonTree tree,
                                            const std::filesystem::path& file,
                                            const SharedFiles& files);

// Each of these gives nothing for a text that is not of its format.
[[nodiscard]] std::optional<ParsedFile> read_arrays(const SharedText& text,
                                                    const std::filesystem::path& file);
[[nodiscard]] std::optional<ParsedFile> read_pyamaze(const SharedText& text,
                                                     const std::filesystem::path& file);

/// If the options ask for thin walls, the maze that is drawn in a source. Otherwise that source.
[[nodiscard]] std::shared_ptr<const Source> with_thin_walls(std::shared_ptr<const Source> source,
                                                            const ReadOptions& options);

}  // namespace gridtune
