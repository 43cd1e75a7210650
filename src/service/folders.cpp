// A game's folder holds sprites, notes and data as well as levels, often with the same extensions.
#include "service/folders.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/disk/system.hpp"
#include "formats/godot/nodes.hpp"
#include "service/baseline.hpp"
#include "service/by_products.hpp"
#include "service/parallel.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

enum class FileKind : std::uint8_t {
  other,
  doubtful,
  level,
  editor_level,  ///< Of Tiled or LDtk.
  engine_level,  ///< Of Godot, Ogmo, Sprite Fusion or ROS, which may have been made from one of
                 ///< those.
  png,
  last_resort,  ///< A picture or an array that is a level only in a folder that has no others.
};

/// Whether two thirds of the text are made of cells. A damaged level still is, and so is reported.
bool is_mostly_cells(std::string_view text) {
  std::array<std::size_t, 256> counts{};
  for (const char c : text) ++counts[static_cast<unsigned char>(c)];
  const auto count_any_of = [&](std::string_view characters) {
    std::size_t sum = 0;
    for (const char c : characters) sum += counts[static_cast<unsigned char>(c)];
    return sum;
  };
  // In UTF-16 every other byte is zero.
  const std::size_t visible = text.size() - count_any_of(blanks) - counts[0];
  return 3 * count_any_of("#.SF*X_J@0123456789,;-\"") >= 2 * visible;
}

std::string beginning_of(const fs::path& file) {
  // Several rows of any level that is written as text.
  constexpr std::size_t enough = 2048;
  std::string text(enough, '\0');
  std::ifstream stream(file, std::ios::binary);
  text.resize(stream.read(text.data(), std::ssize(text)).gcount());
  return text;
}

/// Goes by the first keys that the editors write, so that a map which is cut short is still
/// reported.
FileKind classify_markup(const fs::path& file) {
  try {
    const Text text(read_file(file));
    const auto has = [&](std::string_view part) { return contains(text.view(), part); };
    if (text.view().empty() || has("\"compressionlevel\"") || has("\"tilelayer\"") ||
        has("\"tilesets\"") || has("LDtk Project") || (has("<map ") && has("orientation")))
      return FileKind::editor_level;
    const bool is_export =
        has("\"gridCellsX\"") || (has("\"mapWidth\"") && has("\"tileSize\"") && has("\"tiles\""));
    return is_export ? FileKind::engine_level : FileKind::doubtful;
  } catch (const Error&) {
    return FileKind::editor_level;
  }
}

FileKind classify_scene(const fs::path& file) {
  try {
    return godot::has_tile_layers(read_file(file)) ? FileKind::engine_level : FileKind::other;
  } catch (const Error&) {
    return FileKind::engine_level;
  }
}

FileKind classify_text(const fs::path& file, std::optional<Format> format) {
  const std::string text = beginning_of(file);
  if (contains(text, baseline_heading)) return FileKind::other;
  if (format == Format::ros && contains(text, "free_thresh")) return FileKind::engine_level;
  if (format == Format::text || format == Format::csv || format == Format::moving_ai) {
    if (contains(text, "type octile") || is_mostly_cells(text)) return FileKind::level;
    const bool is_drawn = contains(text, "%%%") || contains(text, "███") || contains(text, "+--") ||
                          text.starts_with("[[");
    return is_drawn && 2 * std::ranges::count_if(text, is_letter) <
                           std::ranges::count_if(text, std::not_fn(is_letter))
               ? FileKind::last_resort
               : FileKind::doubtful;
  }
  const bool is_map = text.starts_with("type octile") ||
                      (is_mostly_cells(text) && contains(text, "##") && contains(text, "."));
  return is_map ? FileKind::level : FileKind::other;
}

FileKind classify(const fs::path& file) {
  const std::optional<Format> format = format_of_extension(file);
  if (format == Format::tiled_xml || format == Format::tiled_json || format == Format::ldtk)
    return FileKind::editor_level;
  if (format == Format::godot) return classify_scene(file);
  if (format == Format::png) return FileKind::png;
  if (format == Format::jpeg || format == Format::bmp || format == Format::pgm ||
      format == Format::npy)
    return FileKind::last_resort;
  for (const char* extension : {".json", ".JSON", ".xml", ".XML"}) {
    if (to_name(file.extension()) == extension) return classify_markup(file);
  }
  return classify_text(file, format);
}

/// Leaves no kind that depends on what else the folder has.
void settle(std::vector<FileKind>& kinds) {
  const auto has = [&](FileKind kind) { return std::ranges::count(kinds, kind) > 0; };
  const auto decide = [&](FileKind kind, bool is_level) {
    std::ranges::replace(kinds, kind, is_level ? FileKind::level : FileKind::doubtful);
  };
  const bool has_others = has(FileKind::editor_level) || has(FileKind::level);
  // Beside an editor's levels, images are their art.
  decide(FileKind::png,
         !has(FileKind::editor_level) && (has_others || !has(FileKind::engine_level)));
  decide(FileKind::engine_level, !has_others);
  decide(FileKind::editor_level, true);
  decide(FileKind::last_resort, !has(FileKind::level));
}

std::vector<std::string> list_files(const std::string& folder) {
  std::vector<std::string> files;
  try {
    for (auto entry = fs::recursive_directory_iterator(to_path(folder)); entry != fs::end(entry);
         ++entry) {
      if (to_name(entry->path().filename()).starts_with('.') ||
          disk::is_left_out_of_walks(*entry)) {
        entry.disable_recursion_pending();
      } else if (std::error_code broken; entry->is_regular_file(broken) || broken) {
        files.push_back(to_name(entry->path()));
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw Error("cannot list the folder or one inside it: " + error.code().message());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

FoundFiles find_level_files(const std::string& folder, SettingsFinder& finder,
                            std::size_t threads) {
  std::vector<std::string> files = list_files(folder);
  std::vector<FileKind> kinds(files.size());
  parallel_for(files.size(), threads,
               [&](std::size_t i) { kinds[i] = classify(to_path(files[i])); });
  settle(kinds);

  const ByProducts by_products(folder, files);
  FoundFiles found;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const bool is_level = kinds[i] == FileKind::level || finder.is_named(files[i]);
    if (!is_level && kinds[i] != FileKind::doubtful) continue;
    (by_products.contains(files[i]) ? found.by_products
     : is_level                     ? found.levels
                                    : found.art_or_data)
        .push_back(std::move(files[i]));
  }
  return found;
}

}  // namespace gridtune::service
