// The parts of a model that selectors name, and the cells that those cover.
#pragma once

#include "formats/layered/model.hpp"

namespace gridtune {

struct Parts {
  struct Tiles {
    std::size_t layer = 0;
    std::optional<std::set<TileValue>> values{};  ///< Nothing for every value.
    bool by_tile = false;  ///< Named for what the tiles are, on a layer that also has floor.

    [[nodiscard]] bool holds(TileValue bare) const {
      return bare != 0 && (!values || values->contains(bare));
    }
  };

  std::vector<Tiles> tiles;
  std::set<std::size_t> objects;
  std::set<std::size_t> by_own_property{};  ///< Those of the objects that nothing else names.
  std::vector<Tiles> fixed_tiles{};         ///< Among each layer's `fixed_tiles`.
};

/// Nothing if the model knows no such name. Throws Error if the name is ambiguous, or a value is
/// not one of the layer's.
[[nodiscard]] std::optional<Parts> parts_named(const Model& model, const Selector& selector);
[[nodiscard]] Parts parts_named_by(const Model& model, std::span<const Selector> selectors);

/// `parts` without the objects that have side lists, and the markers that are in it only by a
/// property.
[[nodiscard]] Parts only_walls(const Model& model, Parts parts, const Walls& walls);
/// Everything that the walls are made of.
[[nodiscard]] Parts wall_parts(const Model& model, const Walls& walls);
/// Whether one of those objects is something else that happens to be solid, such as a chest. It is
/// locked like any other object, and is no model for a new wall.
[[nodiscard]] bool is_more_than_wall(const Model& model, const Parts& walls, std::size_t object);

[[nodiscard]] Mask cells_of(const Model& model, const Parts& parts, const Frame& frame,
                            Role role = Role::walls);

/// In reading order.
[[nodiscard]] std::vector<Point> cells_under(const Object& object, const Frame& frame,
                                             Role role = Role::walls);
[[nodiscard]] std::vector<const Object*> objects_from_the_bottom(const Model& model);

/// The property with the first of `names`, which may have wildcards, that any has. Null if none.
[[nodiscard]] const Property* find_property(const Properties& properties,
                                            std::span<const std::string> names);
/// Whether these give a cell a side list that says something.
[[nodiscard]] bool has_side_list(const Properties& properties, const Walls& walls);

/// Whether a property's value is the one that a selector asks for: 2 is 2.0, and True is true.
[[nodiscard]] bool is_same_value(const std::string& value, const std::string& wanted);

/// The selector that names just this layer.
[[nodiscard]] std::string selector_for(const Model& model, const Layer& layer);
/// One that names this object, among others.
[[nodiscard]] std::string selector_for(const Model& model, const Object& object);
/// Its name or else its type, and empty if it has neither.
[[nodiscard]] inline const std::string& name_of(const Object& object) {
  return object.name.empty() ? object.type : object.name;
}

/// The value that `text`, a number or the name of an IntGrid value, stands for on a layer.
[[nodiscard]] TileValue parse_tile(const Layer& layer, std::string_view text);

}  // namespace gridtune
