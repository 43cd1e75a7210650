// A game's folder holds sprites, notes and data as well as levels, often with the same extensions.
#include "service/folders.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "base/strings.hpp"
#include "service/baseline.hpp"
#include "service/by_products.hpp"
#include "service/parallel.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

enum class FileKind : std::uint8_t { other, doubtful, level, editor_level, image };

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
bool holds_editor_level(const fs::path& file) {
  try {
    const Text text(read_file(file));
    const auto has = [&](std::string_view part) { return contains(text.view(), part); };
    return text.view().empty() || has("\"compressionlevel\"") || has("\"tilelayer\"") ||
           has("\"tilesets\"") || has("LDtk Project") || (has("<map ") && has("orientation"));
  } catch (const Error&) {
    return true;
  }
}

FileKind classify(const fs::path& file) {
  const std::optional<Format> format = format_of_extension(file);
  if (format == Format::tiled_xml || format == Format::tiled_json || format == Format::ldtk)
    return FileKind::editor_level;
  if (format == Format::png) return FileKind::image;
  for (const char* extension : {".json", ".JSON", ".xml", ".XML"}) {
    if (file.extension() == extension)
      return holds_editor_level(file) ? FileKind::editor_level : FileKind::doubtful;
  }
  const std::string text = beginning_of(file);
  if (contains(text, baseline_heading)) return FileKind::other;
  if (format)
    return contains(text, "type octile") || is_mostly_cells(text) ? FileKind::level
                                                                  : FileKind::doubtful;
  const bool is_map = text.starts_with("type octile") ||
                      (is_mostly_cells(text) && contains(text, "##") && contains(text, "."));
  return is_map ? FileKind::level : FileKind::other;
}

std::vector<std::string> list_files(const std::string& folder) {
  std::vector<std::string> files;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (std::error_code broken; entry->is_regular_file(broken) || broken) {
        files.push_back(entry->path().string());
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
  parallel_for(files.size(), threads, [&](std::size_t i) { kinds[i] = classify(files[i]); });
  // Beside Tiled or LDtk levels, images are their art.
  const bool has_art = std::ranges::find(kinds, FileKind::editor_level) != kinds.end();

  const ByProducts by_products(folder, files);
  FoundFiles found;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const bool doubtful =
        kinds[i] == FileKind::doubtful || (kinds[i] == FileKind::image && has_art);
    const bool is_level = (kinds[i] != FileKind::other && !doubtful) || finder.is_named(files[i]);
    if (!is_level && !doubtful) continue;
    (by_products.contains(files[i]) ? found.by_products
     : is_level                     ? found.levels
                                    : found.art_or_data)
        .push_back(std::move(files[i]));
  }
  return found;
}

}  // namespace gridtune::service
