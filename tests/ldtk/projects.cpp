#include "ldtk/projects.hpp"

namespace gridtune::test {

std::string SmallProject::level_text() const {
  std::string values;
  for (const std::string& row : rows) {
    for (const char digit : row) values += (values.empty() ? "" : ",") + std::string(1, digit);
  }
  const std::string size = R"("__gridSize": 8, "__cWid": )" + std::to_string(rows[0].size()) +
                           R"(, "__cHei": )" + std::to_string(rows.size());
  return "{" + level + R"("identifier": "One", "layerInstances": [
  {"__identifier": "Decor", "__type": "Tiles", "layerDefUid": 3, )" +
         size + R"(, "gridTiles": [)" + grid_tiles + R"(]},
  {
    )" + instance +
         R"("__identifier": "Art", "__type": "AutoLayer", "layerDefUid": 2, "seed": 7, )" + size +
         R"(,
    "autoLayerTiles": []
  },
  {"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 1, )" +
         size + R"(, "intGridCsv": [)" + values + "]}]}";
}

std::string SmallProject::text(const std::string& levels) const {
  std::string listed;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    listed += (i == 0 ? "{" : ", {") + rules[i] + R"(, "uid": )" + std::to_string(10 + i) +
              R"(, "size": 1, "pattern": [1]})";
  }
  return R"({"defs": {"layers": [
  {"uid": 1, "identifier": "Walls", "intGridValues": [{"value": 1}, {"value": 2, "groupUid": 1}, {"value": 3, "groupUid": 1}]},
  {"uid": 3, "identifier": "Decor", "tilesetDefUid": 5},
  {)" + definition +
         R"("uid": 2, "identifier": "Art", "autoSourceLayerDefUid": 1, "tilesetDefUid": 5,
   "autoRuleGroups": [{)" +
         group + R"("uid": 9, "rules": [
)" + listed +
         R"(]}]}],
 "tilesets": [
  {"uid": 4, "identifier": "Icons", "relPath": null, "pxWid": 32, "pxHei": 16, "tileGridSize": 16},
  {)" + tileset +
         R"("uid": 5, "relPath": "art/atlas.png", "pxWid": 32, "pxHei": 32, "tileGridSize": 8,
   "cachedPixelData": {"opaqueTiles": "0000000000000001"}}]},
 "levels": [)" +
         (levels.empty() ? level_text() : levels) + "]}";
}

Rewrite OpenedLevel::write(TileChanges changes, bool repaints) const {
  // Edits of cells could not ask for every value and every tile.
  struct Writer : LayeredSource {
    using LayeredSource::write;
  };
  Plan plan;
  plan.tiles = std::move(changes);
  plan.repaints = repaints;
  std::string bytes = (source().*&Writer::write)(plan, source().file());
  Rewrite result{std::move(bytes), {}};
  for (const Message& warning : plan.warnings) result.warnings.push_back(warning.text());
  return result;
}

Rewrite OpenedLevel::redraw_all() const {
  TileChanges changes;
  for (std::size_t index = 0; index < model().layers.size(); ++index) {
    const Layer& layer = model().layers[index];
    if (layer.kind != Layer::Kind::int_grid) continue;
    for (int y = 0; y < layer.frame.height; ++y) {
      for (int x = 0; x < layer.frame.width; ++x) changes[index][{x, y}] = layer.at({x, y});
    }
  }
  return write(std::move(changes));
}

std::vector<Json> auto_tile_lists(const Json& level) {
  std::vector<Json> lists;
  for (const Json& instance : level.list("layerInstances")) {
    if (const std::optional<Json> list = instance.find("autoLayerTiles")) lists.push_back(*list);
  }
  return lists;
}

std::string without_auto_tiles(const std::string& bytes, std::size_t level) {
  const JsonTree tree(bytes);
  Splices splices;
  for (const Json& list : auto_tile_lists(levels_in(tree).at(level)))
    splices.replace(list.inside(), "");
  return splices.apply(bytes);
}

std::vector<Json> levels_in(const JsonTree& project) {
  std::vector<Json> levels = project.root().list("levels");
  for (const Json& world : project.root().list("worlds"))
    std::ranges::copy(world.list("levels"), std::back_inserter(levels));
  return levels;
}

}  // namespace gridtune::test
