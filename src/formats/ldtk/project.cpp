#include "formats/ldtk/project.hpp"

namespace gridtune {
namespace ldtk {
namespace {

void define_layer(const Json& layer, Project& project) {
  Project::LayerDefinition& definition = project.layers[layer.at("uid").integer()];
  definition.json = layer;
  std::map<int, std::string> group_names;
  for (const Json& group : layer.list("intGridValuesGroups")) {
    if (const std::optional<Json> name = group.find("identifier"))
      definition.groups[group_names[group.at("uid").integer()] = name->text()];
  }
  for (const Json& each : layer.list("intGridValues")) {
    // Old projects number their values by position.
    const auto value = static_cast<TileValue>(
        each.find("value") ? each.at("value").integer() : std::ssize(definition.values) + 1);
    definition.values[value] = each.find("identifier") ? each.at("identifier").text() : "";
    const std::optional<Json> group = each.find("groupUid");
    if (group && group_names.contains(group->integer()))
      definition.groups[group_names[group->integer()]].insert(value);
  }
  if (const auto source = layer.find("autoSourceLayerDefUid"))
    project.layers[source->integer()].derived_art.push_back(layer.at("identifier").text());
}

void define_entity(const Json& entity, Project& project) {
  Project::EntityDefinition& definition = project.entities[entity.at("identifier").text()];
  for (const char* key : {"resizableX", "resizableY"})
    definition.resizable |= entity.flag(key, false);
  for (const Json& field : entity.list("fieldDefs")) {
    if (is_path_field(field)) definition.path_fields.insert(field.at("identifier").text());
  }
}

/// Adds the levels to the project, and returns their names. Twins are told apart by their worlds.
std::vector<std::string> list_levels(const Json& root, Project& project) {
  project.levels = root.list("levels");
  std::vector<std::string> worlds(project.levels.size());
  for (const Json& world : root.list("worlds")) {
    for (const Json& level : world.list("levels")) {
      project.levels.push_back(level);
      worlds.push_back(world.at("identifier").text() + "/");
    }
  }
  if (project.levels.empty()) throw root.error("the project has no levels");

  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const Json& level : project.levels)
    ++uses[names.emplace_back(level.at("identifier").text())];
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (uses[names[i]] > 1) names[i].insert(0, worlds[i]);
  }
  return names;
}

}  // namespace

std::optional<Json> Project::definition_of(const Json& layer_instance) const {
  const std::optional<int> uid = layer_instance.find_integer("layerDefUid");
  const auto found = uid ? layers.find(*uid) : layers.end();
  return found == layers.end() ? std::nullopt : found->second.json;
}

std::optional<std::size_t> Project::sheet_of(const Json& layer_instance) const {
  std::optional<int> uid = layer_instance.find_integer("overrideTilesetUid");
  if (const std::optional<Json> definition = definition_of(layer_instance)) {
    // Old projects have a key apart for auto layers.
    for (const char* key : {"tilesetDefUid", "autoTilesetDefUid"}) {
      if (!uid) uid = definition->find_integer(key);
    }
  }
  if (!uid) uid = layer_instance.find_integer("__tilesetDefUid");
  const auto found = std::ranges::find(sheets, uid, &TileSheet::uid);
  if (!uid || found == sheets.end()) return std::nullopt;
  return found - sheets.begin();
}

}  // namespace ldtk

ParsedFile read_ldtk(SharedText text, JsonTree tree, const std::filesystem::path& file,
                     const SharedFiles& files) {
  using namespace ldtk;
  auto project = std::make_shared<Project>(Project{
      std::make_shared<const JsonFile>(JsonFile{file, std::move(text), std::move(tree)}), files});
  const Json root = project->file->tree.root();
  for (const Json& layer : root.at("defs").list("layers")) define_layer(layer, *project);
  for (const Json& entity : root.at("defs").list("entities")) define_entity(entity, *project);
  project->sheets = read_tile_sheets(root.at("defs"));
  project->tile_data = read_tile_data(project->sheets);
  return {.format = Format::ldtk,
          .names = list_levels(root, *project),
          .open = [project](std::size_t index, const ReadOptions&) {
            return open_level(project, index);
          }};
}

}  // namespace gridtune
