// A level of layers and objects, in terms that all the editors share.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/layered/shape.hpp"
#include "formats/splice.hpp"

namespace gridtune {

/// Custom properties, as text. A member of a class is under `property.member`. The items of a list
/// have commas between them, and a reference is the id that it refers to.
using Properties = std::map<std::string, std::string>;
using Property = Properties::value_type;

/// What is wrong with a part of a level, which matters only once a selector reads it.
using Fault = std::function<Error()>;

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

struct PlacedTile {
  Point cell;  ///< In the editor's coordinates.
  TileValue value = 0;
};

/// How a format's users write its tiles, in selectors and in options. By default, as their values.
struct TileSpelling {
  std::function<std::optional<TileValue>(std::string_view)> parse = parse_number<TileValue>;
  std::function<std::string(TileValue)> spell = [](TileValue value) {
    return std::to_string(value);
  };
  std::string noun = "GID";
};

struct Layer {
  enum class Kind : std::uint8_t {
    tiles,
    int_grid,  ///< LDtk's, and Ogmo's grid layers.
    art,       ///< LDtk's tile layers, which as a whole are never written.
    objects,
  };

  Kind kind = Kind::tiles;
  std::string name{};
  std::string path{};  ///< With its groups, as `Group/Name`.
  std::string type{};  ///< Its class.
  Frame frame{};
  std::vector<Block> blocks{};
  /// The tiles that no edit can take away: those that rules draw, and those under the top one of
  /// their cell. Only those are kept that a selector could name.
  std::vector<PlacedTile> fixed_tiles{};
  TileSpelling spelling{};
  std::map<TileValue, std::string> value_names{};  ///< Every value that an IntGrid defines.
  std::map<std::string, std::set<TileValue>> value_groups{};  ///< The named groups of those.
  std::vector<std::string> derived_art{};  ///< The layers that LDtk draws from this one.
  bool shifted = false;                    ///< The editor draws it away from its cells.
  bool grows = false;                      ///< It takes new blocks for cells that lie in none.
  bool visible = true;
  bool collides = true;       ///< Its tiles' collision shapes count.
  bool is_elsewhere = false;  ///< Its tiles are in another file, which is never written.
  /// Of `art`: it is drawn by rules, and a value only says that a cell has a tile. Otherwise the
  /// values are like GIDs, and are those of the top tile of each cell.
  bool is_derived = false;
  /// Of `art`: the one of the model's tilesets that it can hold tiles of, if it names one.
  std::optional<std::size_t> only_tileset{};
  Properties properties{};
  Fault fault{};

  [[nodiscard]] bool is_placed_by_hand() const {
    return kind == Kind::tiles || (kind == Kind::art && !is_derived);
  }

  /// The value without its flip flags.
  [[nodiscard]] TileValue bare(TileValue value) const {
    return kind == Kind::int_grid ? value : value & gid_bits;
  }

  /// `cell` is in the editor's coordinates.
  [[nodiscard]] TileValue at(Point cell) const {
    for (const Block& block : blocks) {
      if (const auto index = block.index_of(cell)) return block.values[*index];
    }
    return 0;
  }

  [[nodiscard]] bool can_hold(Point cell) const {
    return grows || std::ranges::any_of(blocks, [cell](const Block& block) {
             return block.index_of(cell).has_value();
           });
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
  /// Where it stands, if as a marker it is that one cell and not its whole shape.
  std::optional<Pixel> marker_point{};
  Properties properties{};
  Properties own_properties{};  ///< Those that it does not have from a class, tile or template.
  std::string id{};
  bool has_serial_name = false;  ///< The editor numbered it among its like, as Coin12.
  bool has_shapes = false;       ///< It shows a tile that has a collision shape.
  bool is_referred_to = false;   ///< A property somewhere holds its id.
  Fault fault{};
  /// An Error at its place in the file.
  std::function<Error(std::string)> error{};
};

/// Tiles by the name that they share.
using TileGroups = std::map<std::string, std::set<TileValue>>;

struct Model {
  Frame frame;  ///< For walls that are on no layer's grid.
  std::vector<Layer> layers;
  std::vector<Object> objects;
  std::vector<Tileset> tilesets;                    ///< In the order of their values.
  std::map<TileValue, Properties> tile_properties;  ///< By GID.
  TileGroups tile_classes;
  TileGroups tile_tags;
  std::set<TileValue> shaped_tiles;  ///< Those with a collision shape.
  /// The selector of what the engine itself makes solid, if it does. It outranks any name.
  std::string own_walls;
  Fault property_fault;  ///< Some of the properties are not known.
  /// The kinds of entity that the project has, whether or not this level does.
  std::set<std::string> defined_objects;
  /// The names of the objects' properties that are of a type that refers to other objects.
  std::set<std::string> reference_properties;
  bool top_layer_is_first = false;
  bool writes_objects = false;
  /// An opened cell is left as most of the floor is: with a tile, or bare.
  bool follows_floor = false;
  /// A tile layer that is named for the walls is as likely to hold the floor too.
  bool mixes_walls_and_floor = false;
};

}  // namespace gridtune
