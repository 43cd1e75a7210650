// Tiled's objects: reading them through their templates and tiles, and writing changes to them.
#pragma once

#include <memory>

#include "formats/layered/plan.hpp"
#include "formats/tiled/tilesets.hpp"

namespace gridtune::tiled {

class ObjectReader {
 public:
  ObjectReader(const File& map, const Tilesets& tilesets, bool isometric)
      : map_(&map), tilesets_(&tilesets), isometric_(isometric) {}

  /// `offset` is that of the layer and its groups.
  [[nodiscard]] Object read(const Element& element, Pixel offset);

 private:
  struct Template {
    explicit Template(File opened) : file(std::move(opened)), tilesets(file) {}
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
  void apply_tile(const Link& link, Object& object) const;

  const File* map_;
  const Tilesets* tilesets_;
  bool isometric_;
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
