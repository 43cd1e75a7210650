// Tiled's objects: reading them through their templates and tiles, and writing changes to them.
#pragma once

#include <memory>

#include "formats/layered/plan.hpp"
#include "formats/tiled/projection.hpp"
#include "formats/tiled/tilesets.hpp"

namespace gridtune::tiled {

/// An object that shows a tile.
struct TileObject {
  const File* owner = nullptr;  ///< The map or template in whose tilesets the GID counts.
  TileValue gid = 0;            ///< With its flags.
  Shape shape{};                ///< Its anchor is on the grid, and the rest is on the screen.
  double opacity = 1;           ///< 0 if it is hidden.
};

class ObjectReader {
 public:
  ObjectReader(const File& map, const Projection& projection, const Tilesets& tilesets,
               const Classes& classes, LinkedFiles& linked)
      : map_(&map),
        projection_(&projection),
        tilesets_(&tilesets),
        classes_(&classes),
        linked_(&linked) {}

  /// `offset` is that of the layer and its groups.
  [[nodiscard]] Object read(const Element& element, Pixel offset);
  /// Nothing unless it shows a tile.
  [[nodiscard]] std::optional<TileObject> read_picture(const Element& element);

 private:
  struct Template {
    Template(File opened, const Classes& classes, LinkedFiles& linked)
        : file(std::move(opened)), tilesets(file, classes, linked) {}
    File file;
    Tilesets tilesets;
  };

  /// An object's own element, or one that it inherits from.
  struct Link {
    const File* file;
    const Tilesets* tilesets;
    const Element* element;
  };

  [[nodiscard]] std::vector<Link> chain_of(const Element& element);
  [[nodiscard]] static const Link* link_with_tile(std::span<const Link> chain);
  [[nodiscard]] static Shape shape_of(std::span<const Link> chain, Pixel offset);
  [[nodiscard]] Shape showing(const Tilesets::Tile& tile, Shape shape) const;
  void apply_tile(const Link& link, const Element& instance, Object& object) const;

  const File* map_;
  const Projection* projection_;
  const Tilesets* tilesets_;
  const Classes* classes_;
  LinkedFiles* linked_;
  std::map<std::filesystem::path, std::unique_ptr<Template>> templates_;
};

/// Where an object of the model stands in the map.
struct ObjectPlace {
  const Element* element;
  const Element* layer;
};

/// Carries out the object changes of `plan`. Adds to the map's `nextobjectid` if it has one.
void write_objects(const File& map, const Model& model, std::span<const ObjectPlace> places,
                   const Plan& plan, const std::function<void(const Element&, Splices&)>& rebase,
                   Splices& splices);

}  // namespace gridtune::tiled
