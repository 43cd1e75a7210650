// What an LDtk project says of all its levels.
#pragma once

#include "formats/layered/model.hpp"
#include "formats/ldtk/tile_data.hpp"
#include "formats/readers.hpp"

namespace gridtune::ldtk {

struct JsonFile {
  std::filesystem::path path;
  SharedText text;
  JsonTree tree;
};
using SharedJson = std::shared_ptr<const JsonFile>;

struct Project {
  struct LayerDefinition {
    std::map<TileValue, std::string> values;
    std::map<std::string, std::set<TileValue>> groups;
    std::vector<std::string> derived_art;
    std::optional<Json> json;  ///< None if other layers only refer to it.
  };
  struct EntityDefinition {
    bool resizable = false;
    std::set<std::string> path_fields;
  };

  SharedJson file;
  SharedFiles files;
  std::map<int, LayerDefinition> layers{};  ///< By uid.
  std::map<std::string, EntityDefinition> entities{};
  std::vector<Json> levels{};  ///< Of all worlds.
  std::vector<TileSheet> sheets{};
  TileData tile_data{};

  [[nodiscard]] std::optional<Json> definition_of(const Json& layer_instance) const;
  /// The index of the sheet that a layer draws from.
  [[nodiscard]] std::optional<std::size_t> sheet_of(const Json& layer_instance) const;
};

/// A level that has been read, with all that it takes to change its tiles.
struct LevelInFile {
  const Project* project;
  const JsonFile* holder;  ///< The project's file, or the level's own.
  Json json;
  std::vector<Json> instances;  ///< One for each of the model's layers.
  const Model* model;
};

[[nodiscard]] std::shared_ptr<const Source> open_level(
    const std::shared_ptr<const Project>& project, std::size_t index);

/// Whether a field, or its definition, holds a path or an array of them.
[[nodiscard]] bool is_path_field(const Json& field);

/// Rebases every path in the project's own file.
void rebase_paths(const Project& project, const Rebaser& rebased, Splices& splices);

}  // namespace gridtune::ldtk
