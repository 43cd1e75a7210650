// What the tilesets of a map or a template say about each GID. Their images are never needed.
#pragma once

#include "formats/layered/model.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

/// The file that `element` of `owner` names in `attribute`. Its root must be a `tag`.
[[nodiscard]] File open_reference(const File& owner, const Element& element,
                                  std::string_view attribute, const std::string& tag);

/// An element's class, which versions other than 1.9 call its type.
[[nodiscard]] std::string class_of(const Element& element);

class Tilesets {
 public:
  explicit Tilesets(const File& owner);

  struct Tile {
    std::string type{};
    Pixel size{};
    std::optional<Pixel> pivot{};  ///< Its tileset's object alignment.
  };

  /// `gid` is without flags.
  [[nodiscard]] bool knows(TileValue gid) const { return find(gid) != nullptr; }
  /// Requires `knows(gid)`.
  [[nodiscard]] Tile tile(TileValue gid) const;

  [[nodiscard]] const std::map<std::string, std::set<TileValue>>& properties() const {
    return properties_;
  }
  [[nodiscard]] bool has_terrain() const { return has_terrain_; }

 private:
  struct Tileset {
    Tile plain;
    std::optional<TileValue> count;  ///< Old files do not say.
    std::map<TileValue, Tile> tiles;
  };

  void add(TileValue first, const File& file, const Element& element);
  [[nodiscard]] const std::pair<const TileValue, Tileset>* find(TileValue gid) const;

  std::map<TileValue, Tileset> by_first_gid_;
  std::map<std::string, std::set<TileValue>> properties_;
  bool has_terrain_ = false;
};

}  // namespace gridtune::tiled
