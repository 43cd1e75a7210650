#include "formats/ogmo/project.hpp"

#include "base/base64.hpp"
#include "base/file_names.hpp"
#include "formats/json_tree.hpp"

namespace gridtune::ogmo {
namespace {

namespace fs = std::filesystem;

// The project keeps a copy of each image, which serves if the file has gone.
ImageFile image_of(const Json& tileset, const Files& files, const fs::path& project) {
  const fs::path path = resolve(files, project, tileset.at("path").text());
  const std::optional<Json> copy = tileset.find("image");
  if (!copy || files.kind(path) == Files::Kind::file) return {path};
  const std::string url = copy->text();
  return {.path = path, .embedded = from_base64(url.substr(url.find(',') + 1)).value_or("")};
}

void read_project(const Json& root, const Files& files, const fs::path& path, Project& project) {
  for (const Json& layer : root.list("layers")) {
    for (const Json& entry : layer.list("legend"))
      project.legends[layer.at("name").text()].push_back(entry.key());
  }
  for (const Json& entity : root.list("entities")) {
    if (const std::optional<Json> size = entity.find("size"))
      project.entity_sizes[entity.at("name").text()] = {size->at("x").real(), size->at("y").real()};
  }
  for (const Json& tileset : root.list("tilesets")) {
    const auto size = [&](std::string_view key, int least) {
      return std::max(tileset.find_integer(key).value_or(0), least);
    };
    project.sheets[tileset.at("label").text()] = {
        Tileset{.tile_size = {size("tileWidth", 1), size("tileHeight", 1)},
                .margin = size("tileMarginX", 0),
                .spacing = size("tileSeparationX", 0)},
        image_of(tileset, files, path)};
  }
}

}  // namespace

Project find_project(const SharedFiles& files, const fs::path& level) {
  Project project;
  for (const fs::path& folder : folders_above(*files, level)) {
    const std::vector<fs::path> found = files->list(folder, ".ogmo");
    if (found.empty()) continue;
    LinkedFiles linked(files);
    try {
      const Text text(linked.read(found.front(), "project"));
      read_project(JsonTree(text.view()).root(), *files, found.front(), project);
    } catch (const Error& error) {
      throw error.in_file(to_name(found.front()));
    }
    project.read_from = linked.versions();
    break;
  }
  return project;
}

}  // namespace gridtune::ogmo
