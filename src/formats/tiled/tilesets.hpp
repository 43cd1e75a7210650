// What the tilesets of a map or a template say about each GID. Their images are never needed.
#pragma once

#include "formats/tiled/classes.hpp"

namespace gridtune::tiled {

/// The file that `element` of `owner` names in `attribute`. Its root must be a `tag`.
[[nodiscard]] File open_reference(const File& owner, const Element& element,
                                  std::string_view attribute, const std::string& tag,
                                  LinkedFiles& linked);

class Tilesets {
 public:
  Tilesets(const File& owner, const Classes& classes, LinkedFiles& linked);

  struct Tile {
    std::string type{};
    Pixel size{};
    std::optional<Pixel> pivot{};  ///< Its tileset's object alignment.
    Pixel offset{};                ///< How far its tileset moves it when it is drawn.
    Properties properties{};       ///< Its own, without its class's.
  };

  /// `gid` is without flags.
  [[nodiscard]] bool knows(TileValue gid) const { return find(gid) != nullptr; }
  /// Requires `knows(gid)`.
  [[nodiscard]] const Tile& tile(TileValue gid) const;

  /// Of every tile that has any, with the defaults of its class.
  [[nodiscard]] std::map<TileValue, Properties> properties(const Classes& classes) const;
  [[nodiscard]] bool has_classes() const { return has_classes_; }
  /// In the order of their GIDs.
  [[nodiscard]] std::vector<Tileset> summaries() const;

 private:
  struct Entry {
    Tile plain;
    std::optional<TileValue> count;  ///< Old files do not say.
    std::map<TileValue, Tile> tiles;
    Tileset summary;
  };

  void add(TileValue first, const File& file, const Element& element, const Classes& classes);
  [[nodiscard]] const std::pair<const TileValue, Entry>* find(TileValue gid) const;

  std::map<TileValue, Entry> by_first_gid_;
  bool has_classes_ = false;
};

}  // namespace gridtune::tiled
