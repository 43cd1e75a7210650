// Which layers of a level are drawn by rule, from what, and which of their rules apply there.
#include <algorithm>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/ldtk/auto_layer.hpp"

namespace gridtune::ldtk {
namespace {

using Biomes = std::set<std::string>;

/// Nothing if the layer names no field for them, or the level lacks it.
std::optional<Biomes> biomes_of(const Json& level, const Json& definition) {
  const std::optional<int> uid = definition.find_integer("biomeFieldUid");
  for (const Json& field : level.list("fieldInstances")) {
    if (!uid || field.find_integer("defUid") != uid) continue;
    Biomes biomes;
    if (const std::optional<Json> value = field.find("__value")) {
      for (const Json& item : value->is_array() ? value->children() : std::vector{*value})
        biomes.insert(item.text());
    }
    return biomes;
  }
  return std::nullopt;
}

bool group_applies(const Json& group, const std::set<int>& switched_on,
                   const std::optional<Biomes>& biomes) {
  const bool is_active = group.flag("active", true);
  const std::vector<Json> required = group.list("requiredBiomeValues");
  if (is_active && biomes && !required.empty()) {
    const auto is_here = [&](const Json& biome) { return biomes->contains(biome.text()); };
    const std::optional<Json> mode = group.find("biomeRequirementMode");
    if (!mode || mode->integer() == 0) return std::ranges::any_of(required, is_here);
    if (mode->integer() == 1) return std::ranges::all_of(required, is_here);
    throw mode->error("'biomeRequirementMode' must be 0 or 1, not " + in_quotes(mode->raw()));
  }
  const std::optional<int> uid = group.find_integer("uid");
  return (is_active && !group.flag("isOptional", false)) || (uid && switched_on.contains(*uid));
}

std::map<TileValue, int> groups_of_values(const Json& definition) {
  std::map<TileValue, int> groups;
  for (const Json& each : definition.list("intGridValues")) {
    // Old projects number their values by position. Group 0 is that of the values in no other.
    const int value = each.find_integer("value").value_or(static_cast<int>(groups.size()) + 1);
    groups.emplace(value, each.find_integer("groupUid").value_or(0));
  }
  return groups;
}

class AutoLayerReader {
 public:
  explicit AutoLayerReader(const LevelInFile& level) : level_(&level) {
    for (std::size_t index = 0; index < level.instances.size(); ++index) {
      const Json& instance = level.instances[index];
      const std::optional<int> uid = instance.find_integer("layerDefUid");
      if (uid && !by_uid_.emplace(*uid, index).second)
        throw instance.error("the level has two layers with the definition " +
                             std::to_string(*uid));
    }
  }

  [[nodiscard]] std::optional<AutoLayer> read(std::size_t index) const {
    const Layer& own = level_->model->layers[index];
    const Json& instance = level_->instances[index];
    const std::optional<Json> definition = level_->project->definition_of(instance);
    std::optional<std::size_t> source;
    if (own.kind == Layer::Kind::int_grid) source = index;
    if (own.is_derived && definition)
      source = layer_named_by(*definition, "autoSourceLayerDefUid", "IntGrid");
    if (!source) return std::nullopt;

    AutoLayer layer{.index = index, .source = *source, .frame = own.frame};
    const std::optional<std::size_t> sheet = level_->project->sheet_of(instance);
    if (!definition || !sheet) return layer;
    layer.killer = layer_named_by(*definition, "autoTilesKilledByOtherLayerUid", "Tiles");
    layer.setting = {.sheet = &level_->project->sheets[*sheet],
                     .cell_size = own.frame.cell_width,
                     .seed = static_cast<std::uint32_t>(
                         instance.find("seed") ? instance.at("seed").integer() : 0)};
    std::set<int> switched_on;
    for (const Json& uid : instance.list("optionalRules")) switched_on.insert(uid.integer());
    try {
      read_rules(*definition, switched_on, layer);
    } catch (const Error& error) {
      // The level may have a file of its own.
      throw error.in_file(to_name(level_->project->file->path));
    }
    return layer;
  }

 private:
  [[nodiscard]] std::optional<std::size_t> layer_named_by(const Json& definition,
                                                          std::string_view key,
                                                          std::string_view type) const {
    const std::optional<int> uid = definition.find_integer(key);
    const auto found = uid ? by_uid_.find(*uid) : by_uid_.end();
    if (found == by_uid_.end() || level_->instances[found->second].at("__type").text() != type)
      return std::nullopt;
    return found->second;
  }

  /// Throws only for what is in the project's own file.
  void read_rules(const Json& definition, const std::set<int>& switched_on,
                  AutoLayer& layer) const {
    const auto pivot = [&](std::string_view key) {
      return definition.find(key) ? std::clamp(definition.at(key).real(), 0.0, 1.0) : 0;
    };
    layer.setting.tile_pivot = {pivot("tilePivotX"), pivot("tilePivotY")};
    const TileSheet& sheet = *layer.setting.sheet;
    const std::optional<Json> pixels = sheet.json.find("cachedPixelData");
    if (const std::optional<Json> opaque = pixels ? pixels->find("opaqueTiles") : std::nullopt)
      layer.opaque_tiles = opaque->inside().in(level_->project->file->text->view());
    if (const auto source = level_->project->definition_of(level_->instances[layer.source]))
      layer.groups = groups_of_values(*source);

    const std::optional<Biomes> biomes = biomes_of(level_->json, definition);
    std::set<int> uids;
    for (const Json& group : definition.list("autoRuleGroups")) {
      if (!group_applies(group, switched_on, biomes)) continue;
      for (const Json& rule : group.list("rules")) {
        if (!rule.flag("active", true)) continue;
        if (sheet.tileset.columns == 0)
          throw sheet.json.error("rules draw from this tileset, but its size is missing or absurd");
        const int uid = layer.rules.emplace_back(read_auto_rule(rule, layer.setting)).uid;
        if (!uids.insert(uid).second)
          throw rule.error("two rules have the uid " + std::to_string(uid));
      }
    }
  }

  const LevelInFile* level_;
  std::map<int, std::size_t> by_uid_;  ///< The level's layers, by their definitions.
};

}  // namespace

std::vector<AutoLayer> read_auto_layers(const LevelInFile& level) {
  const AutoLayerReader reader(level);
  std::vector<AutoLayer> layers;
  for (std::size_t index = 0; index < level.instances.size(); ++index) {
    if (std::optional<AutoLayer> layer = reader.read(index)) layers.push_back(std::move(*layer));
  }
  return layers;
}

}  // namespace gridtune::ldtk
