#include "art/game_maps.hpp"

#include "base/file_names.hpp"
#include "formats/godot/nodes.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/listing_once.hpp"
#include "formats/tiled/tilesets.hpp"

namespace gridtune::art {
namespace {

namespace fs = std::filesystem;

/// Just what it takes to tell another level's walls from its floor.
ReadOptions wall_options(const Reading& reading) {
  ReadOptions options{.allow_no_walls = true};
  for (const Selector& selector : reading.walls.selectors) {
    if (selector.kind != Selector::Kind::cells) options.walls.push_back(selector.text);
  }
  options.movement.entry_sides = reading.walls.entry_sides;
  options.movement.exit_sides = reading.walls.exit_sides;
  return options;
}

bool is_tiled(Format format) { return format == Format::tiled_xml || format == Format::tiled_json; }

std::vector<fs::path> files_like(const ParsedStorage& level, const fs::path& folder) {
  std::set<std::string> extensions{".tmx", ".tmj"};
  if (level.file->format == Format::ldtk) extensions = {".ldtk"};
  if (!is_tiled(level.file->format) && level.file->format != Format::ldtk) extensions.clear();
  if (const fs::path& own = level.read_from.front().file; own.has_extension())
    extensions.insert(to_name(own.extension()));
  std::vector<fs::path> files;
  for (const std::string& extension : extensions)
    std::ranges::move(level.files->list(folder, extension), std::back_inserter(files));
  return files;
}

}  // namespace

std::vector<TileMap> read_other_maps(const DocumentStorage& document, const fs::path& folder,
                                     TileIndex& index, Notes& notes) {
  const ParsedStorage& level = ParsedStorage::of(document.parsed);
  const Files& files = *level.files;
  const fs::path& own = level.read_from.front().file;
  if (!folder.empty() && files.kind(folder) != Files::Kind::folder)
    throw Error("there is no such folder to learn from", {to_name(folder)});

  const auto unless_damaged = [&](const fs::path& path, const auto& read) {
    try {
      read();
    } catch (const Error& error) {
      notes.emplace_back(std::string("not learning from ") + error.in_file(to_name(path)).what());
    }
  };
  const ReadOptions options = wall_options(document.reading);
  std::vector<TileMap> maps;
  const auto read_levels = [&](const ParsedFile& file, const fs::path& path) {
    for (std::size_t i = 0; i < file.names.size(); ++i) {
      if (&file == level.file.get() && i == level.index) continue;
      unless_damaged(path, [&] {
        const std::shared_ptr<const Source> source = file.open(i, options);
        if (source->layered() == nullptr) throw Error("it has no layers");
        maps.push_back(read_tile_map(*source->layered(), assign_roles(*source, options), index));
      });
    }
  };

  read_levels(*level.file, own);
  // An LDtk project is a whole game, and the one beside it is another.
  if (level.file->format == Format::ldtk && folder.empty()) return maps;
  const fs::path home = own.has_parent_path() ? own.parent_path() : ".";
  tiled::TilesetCache tilesets;
  const SharedFiles listed = listing_once(level.files);
  const fs::path itself = files.real_path(own);
  for (const fs::path& path : files_like(level, folder.empty() ? home : folder)) {
    if (files.real_path(path) == itself) continue;
    unless_damaged(path, [&] {
      std::string bytes = files.read(path);
      if (level.file->format == Format::godot && !godot::has_tile_layers(bytes)) return;
      read_levels(parse_file(std::move(bytes), path, listed, &tilesets), path);
    });
  }
  return maps;
}

}  // namespace gridtune::art
