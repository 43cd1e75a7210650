// As in the editor, the cells round an edit get what the rules now give, whatever was stored for
// them, and no other cell is looked at.
#include "formats/ldtk/auto_tiles.hpp"

#include <algorithm>
#include <tuple>

#include "base/strings.hpp"
#include "formats/ldtk/art_layer.hpp"

namespace gridtune::ldtk {
namespace {

/// For one layer. That is some 80 MB of JSON, and every cell of a level 1000 cells square.
constexpr std::size_t most_redrawn_tiles = std::size_t{1} << 20;

bool is_killed(const Model& model, const AutoLayer& layer, Point cell) {
  return layer.killer && art_at(model.layers[*layer.killer], cell) != 0;
}

std::array<int, 2> read_two_integers(const Json& pair) {
  const std::vector<Json> numbers = pair.children();
  if (numbers.size() != 2) throw pair.error("expected two numbers");
  return {numbers[0].integer(), numbers[1].integer()};
}

ListedTile read_auto_tile(const Json& entry, const TileSheet& sheet) {
  const auto pixels = [&](std::string_view key) {
    const auto [x, y] = read_two_integers(entry.at(key));
    return PixelPair{x, y};
  };
  const auto [rule, cell] = read_two_integers(entry.at("d"));
  const int id = entry.at("t").integer();
  return {.at = pixels("px"),
          .source = entry.find("src") ? pixels("src") : sheet.corner_of(id),
          .flips = entry.find("f") ? entry.at("f").integer() : 0,
          .id = id,
          .rule = rule,
          .cell = cell,
          .alpha = entry.find("a") ? entry.at("a").real() : 1};
}

/// One layer's part in one rewrite.
class Redrawing {
 public:
  Redrawing(const LevelInFile& level, const AutoLayer& layer,
            const std::map<Point, TileValue>& values, const Occupancy& killer_cells)
      : model_(level.model),
        layer_(&layer),
        killer_cells_(&killer_cells),
        old_grid_(&model_->layers[layer.source].blocks.front()),
        new_grid_(*old_grid_),
        cells_(layer.cells_near(values)) {
    for (const auto& [cell, value] : values)
      new_grid_.values[new_grid_.index_of(cell).value()] = value;
    for (const auto& [cell, is_occupied] : killer_cells) {
      if (layer.has_cell(cell)) cells_.insert(cell);
    }
    for (const Point cell : layer.cells_by_shortcut(values, new_grid_)) {
      if (!cells_.contains(cell) && old_tiles(cell) != new_tiles(cell)) cells_.insert(cell);
    }
    for (const AutoRule& rule : layer.rules) depths_.emplace(rule.uid, std::ssize(depths_));
  }

  /// Returns the cells whose stored tiles were not what the rules gave before the edit.
  std::vector<Point> apply(TileList& list) const {
    const std::vector<ListedTile> wanted = all_new_tiles();
    auto next = wanted.begin();
    std::map<Point, std::vector<ListedTile>> stored;
    for (std::size_t index = 0; index < list.entries().size(); ++index) {
      const Json& entry = list.entries()[index];
      const auto [rule, number] = read_two_integers(entry.at("d"));
      if (depths_.contains(rule)) {
        const Order order =
            order_of({.flips = entry.find_integer("f").value_or(0), .rule = rule, .cell = number});
        for (; next != wanted.end() && order_of(*next) < order; ++next) list.insert(index, *next);
      }
      const Point cell{number % layer_->frame.width, number / layer_->frame.width};
      if (!cells_.contains(cell)) continue;
      const ListedTile tile = read_auto_tile(entry, *layer_->setting.sheet);
      stored[cell].push_back(tile);
      if (next != wanted.end() && *next == tile) {
        ++next;
      } else {
        list.remove(index);
      }
    }
    for (; next != wanted.end(); ++next) list.insert(list.entries().size(), *next);

    std::vector<Point> stale;
    for (const Point cell : cells_) {
      if (stored[cell] != in_file_order(old_tiles(cell))) stale.push_back(cell);
    }
    return stale;
  }

 private:
  using Order = std::tuple<std::ptrdiff_t, int, int>;

  /// The file lists the lowest tiles first, which are those of the last rule.
  [[nodiscard]] Order order_of(const ListedTile& tile) const {
    return {-depths_.at(*tile.rule), tile.cell, tile.flips};
  }

  [[nodiscard]] std::vector<ListedTile> in_file_order(std::vector<ListedTile> tiles) const {
    std::ranges::stable_sort(tiles, {}, [this](const ListedTile& tile) { return order_of(tile); });
    return tiles;
  }

  [[nodiscard]] std::vector<ListedTile> old_tiles(Point cell) const {
    if (is_killed(*model_, *layer_, cell)) return {};
    return layer_->draw({old_grid_}, cell);
  }

  [[nodiscard]] std::vector<ListedTile> new_tiles(Point cell) const {
    const auto changed = killer_cells_->find(cell);
    if (changed == killer_cells_->end() ? is_killed(*model_, *layer_, cell) : changed->second)
      return {};
    return layer_->draw({&new_grid_}, cell);
  }

  [[nodiscard]] std::vector<ListedTile> all_new_tiles() const {
    std::vector<ListedTile> tiles;
    for (const Point cell : cells_) {
      std::ranges::copy(new_tiles(cell), std::back_inserter(tiles));
      if (tiles.size() > most_redrawn_tiles) {
        throw Error("repainting " + in_quotes(model_->layers[layer_->index].name) +
                    " would draw more than the limit of 2^20 tiles");
      }
    }
    return in_file_order(std::move(tiles));
  }

  const Model* model_;
  const AutoLayer* layer_;
  const Occupancy* killer_cells_;
  const Block* old_grid_;
  Block new_grid_;
  std::set<Point> cells_;                 ///< Those to draw again.
  std::map<int, std::ptrdiff_t> depths_;  ///< By uid, how many rules lie above each.
};

template <class Changes>
Changes changes_to(std::optional<std::size_t> layer, const std::map<std::size_t, Changes>& all) {
  const auto found = layer ? all.find(*layer) : all.end();
  return found == all.end() ? Changes{} : found->second;
}

}  // namespace

void write_auto_tiles(const LevelInFile& level, const AutoLayer& layer,
                      const std::map<std::size_t, Occupancy>& hand_placed, Plan& plan,
                      Splices& splices) {
  const std::map<Point, TileValue> values = changes_to(layer.source, plan.tiles);
  const Occupancy killer_cells = changes_to(layer.killer, hand_placed);
  // Without the list, LDtk draws the whole layer when it opens the file.
  if ((values.empty() && killer_cells.empty()) ||
      !level.instances[layer.index].find("autoLayerTiles"))
    return;

  const std::string name = in_quotes(level.model->layers[layer.index].name);
  TileList list(level, layer.index, "autoLayerTiles");
  if (layer.rules.empty()) {
    if (!list.entries().empty())
      plan.warnings.emplace_back("the tiles of " + name +
                                 " are left as they were, since it has no " +
                                 "tileset or no rule that applies");
    return;
  }
  const std::vector<Point> stale = Redrawing(level, layer, values, killer_cells).apply(list);
  list.write(splices);
  if (stale.empty()) return;
  std::vector<std::string> cells;
  cells.reserve(stale.size());
  for (const Point cell : stale) cells.push_back(to_string(cell));
  plan.warnings.emplace_back("the tiles of " + name + " were not what its rules give at " +
                             list_of(cells, " ") +
                             "; those are drawn afresh, and may not match the ones further off");
}

bool looks_different(const Model& model, const AutoLayer& layer, Point cell, TileValue value) {
  if (!layer.has_cell(cell) || is_killed(model, layer, cell)) return false;
  const Block* const grid = &model.layers[layer.source].blocks.front();
  // Two rules may well draw the same picture.
  const auto picture = [](const ListedTile& tile) {
    return std::tuple(tile.at, tile.id, tile.flips, tile.alpha);
  };
  return !std::ranges::equal(layer.draw({grid}, cell),
                             layer.draw({grid, std::pair(cell, value)}, cell), {}, picture,
                             picture);
}

}  // namespace gridtune::ldtk
