// A level of layers and objects, in terms that Tiled and LDtk share.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/layered/shape.hpp"
#include "formats/splice.hpp"

namespace gridtune {

/// A GID or an IntGrid value; 0 is empty.
using TileValue = std::uint32_t;

/// A rectangle of values: a whole layer, or one chunk of an infinite map.
struct Block {
  Point corner;  ///< In the editor's coordinates.
  int width = 0;
  int height = 0;
  std::vector<TileValue> values;

  [[nodiscard]] std::optional<std::size_t> index_of(Point cell) const {
    const auto [x, y] = cell - corner;
    if (x < 0 || y < 0 || x >= width || y >= height) return std::nullopt;
    return static_cast<std::size_t>(y) * width + x;
  }
};

struct Layer {
  enum class Kind : std::uint8_t {
    tiles,     ///< Tiled's.
    int_grid,  ///< LDtk's.
    art,       ///< LDtk's tile layers, which can be read but not written.
    objects,
  };

  Kind kind = Kind::tiles;
  std::string name{};
  std::string path{};  ///< With its groups, as `Group/Name`.
  Frame frame{};
  std::vector<Block> blocks{};
  std::map<TileValue, std::string> value_names{};  ///< Every value that an IntGrid defines.
  std::vector<std::string> derived_art{};          ///< The layers that LDtk draws from this one.
  bool shifted = false;                            ///< Tiled draws it away from its cells.

  /// The value without Tiled's flip flags.
  [[nodiscard]] TileValue bare(TileValue value) const {
    return kind == Kind::tiles ? value & gid_bits : value;
  }

  /// `cell` is in the editor's coordinates.
  [[nodiscard]] TileValue at(Point cell) const {
    for (const Block& block : blocks) {
      if (const auto index = block.index_of(cell)) return block.values[*index];
    }
    return 0;
  }

  /// Visits each cell that is not empty, in the editor's coordinates, with its bare value.
  template <class Visit>
  void for_each_tile(Visit visit) const {
    for (const Block& block : blocks) {
      auto value = block.values.begin();
      for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x, ++value) {
          if (bare(*value) != 0) visit(block.corner + Point{x, y}, bare(*value));
        }
      }
    }
  }

  static constexpr TileValue gid_bits = 0x0FFF'FFFF;
};

struct Object {
  std::string name{};
  std::string type{};  ///< Its type or class.
  std::size_t layer = 0;
  Shape shape{};
};

struct Model {
  Frame frame;  ///< For walls that are on no layer's grid.
  std::vector<Layer> layers;
  std::vector<Object> objects;
  /// The GIDs for which each tile property is true.
  std::map<std::string, std::set<TileValue>> properties;
  /// The kinds of entity that the project has, whether or not this level does.
  std::set<std::string> defined_objects;
  bool writes_objects = false;
  bool has_terrain = false;
};

/// What a selector picks out of a model.
struct Pick {
  struct Tiles {
    std::size_t layer = 0;
    std::optional<std::set<TileValue>> values{};  ///< Nothing for every value.
    bool by_property = false;

    [[nodiscard]] bool holds(TileValue bare) const {
      return bare != 0 && (!values || values->contains(bare));
    }
  };

  std::vector<Tiles> tiles;
  std::set<std::size_t> objects;
};

/// Nothing if the model knows no such name. Throws Error if the name is ambiguous or a value is
/// not.
[[nodiscard]] std::optional<Pick> pick(const Model& model, const Selector& selector);
[[nodiscard]] Pick pick_all(const Model& model, std::span<const Selector> selectors);

[[nodiscard]] Mask cells_of(const Model& model, const Pick& picked, const Frame& frame);

/// The selector that names just this layer.
[[nodiscard]] std::string selector_for(const Model& model, const Layer& layer);

/// The value that `text`, a number or the name of an IntGrid value, stands for on a layer.
[[nodiscard]] TileValue parse_tile(const Layer& layer, std::string_view text);

}  // namespace gridtune
