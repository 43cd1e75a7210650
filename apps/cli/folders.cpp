// A game's folder holds sprites, notes and data as well as levels, often with the same extensions.
#include "cli/folders.hpp"

#include <algorithm>
#include <fstream>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "cli/parallel.hpp"

namespace gridtune::app {
namespace {

namespace fs = std::filesystem;

enum class Kind : std::uint8_t { other, doubtful, level, editor_level, image };

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether most of the text is made of cells. A damaged level still is, and so is reported.
bool is_mostly_cells(std::string_view text) {
  constexpr std::string_view cells = "#.SF*X_J@0123456789,;-\"";
  const auto blanks = std::ranges::count_if(
      text, [](char c) { return contains(std::string_view(" \t\r\n\0", 5), {&c, 1}); });
  const auto glyphs = std::ranges::count_if(text, [&](char c) { return contains(cells, {&c, 1}); });
  return 3 * glyphs >= 2 * (std::ssize(text) - blanks);
}

std::string beginning_of(const fs::path& file) {
  std::string text(2048, '\0');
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

Kind classify(const fs::path& file) {
  const std::optional<Format> format = format_of_extension(file);
  if (format == Format::tiled_xml || format == Format::tiled_json || format == Format::ldtk)
    return Kind::editor_level;
  if (format == Format::png) return Kind::image;
  for (const char* extension : {".json", ".JSON", ".xml", ".XML"}) {
    if (file.extension() == extension)
      return holds_editor_level(file) ? Kind::editor_level : Kind::doubtful;
  }
  const std::string text = beginning_of(file);
  if (format)
    return contains(text, "type octile") || is_mostly_cells(text) ? Kind::level : Kind::doubtful;
  const bool is_map = text.starts_with("type octile") ||
                      (is_mostly_cells(text) && contains(text, "##") && contains(text, "."));
  return is_map ? Kind::level : Kind::other;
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
  std::vector<Kind> kinds(files.size());
  parallel_for(files.size(), threads, [&](std::size_t i) { kinds[i] = classify(files[i]); });
  // Beside Tiled or LDtk levels, images are their art.
  const bool has_art = std::ranges::find(kinds, Kind::editor_level) != kinds.end();

  FoundFiles found;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const bool doubtful = kinds[i] == Kind::doubtful || (kinds[i] == Kind::image && has_art);
    if ((kinds[i] != Kind::other && !doubtful) || finder.is_named(files[i])) {
      found.levels.push_back(std::move(files[i]));
    } else if (doubtful) {
      found.skipped.push_back(std::move(files[i]));
    }
  }
  return found;
}

}  // namespace gridtune::app
