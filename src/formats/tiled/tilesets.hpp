// What the tilesets of a map or a template say about each GID.
#pragma once

#include "formats/tiled/classes.hpp"

namespace gridtune::tiled {

/// The file that `element` of `owner` names in `attribute`. Its root must be a `tag`.
[[nodiscard]] File open_reference(const File& owner, const Element& element,
                                  std::string_view attribute, const std::string& tag,
                                  LinkedFiles& linked);

struct TilesetCache;

class Tilesets {
 public:
  Tilesets(const File& owner, const Classes& classes, LinkedFiles& linked,
           TilesetCache* cache = nullptr);

  struct Tile {
    std::string type{};
    Pixel size{};
    std::optional<Pixel> pivot{};  ///< Its tileset's object alignment.
    Pixel offset{};                ///< How far its tileset moves it when it is drawn.
    Properties properties{};       ///< Its own, without its class's.
    bool has_shapes = false;
  };

  /// `gid` is without flags.
  [[nodiscard]] bool knows(TileValue gid) const { return find(gid) != nullptr; }
  /// Requires `knows(gid)`.
  [[nodiscard]] const Tile& tile(TileValue gid) const;

  /// Tells the model each tile's class, shapes and properties, with the defaults of its class.
  void describe_tiles(const Classes& classes, Model& model) const;
  [[nodiscard]] bool has_classes() const;
  /// In the order of their GIDs.
  [[nodiscard]] std::vector<Tileset> summaries() const;

 private:
  friend struct TilesetCache;

  struct Entry {
    Tile plain;
    std::optional<TileValue> count;  ///< Old files do not say.
    std::map<TileValue, Tile> tiles;
    Tileset summary;  ///< Without its first GID and its count.
    bool has_classes = false;
  };

  using SharedEntry = std::shared_ptr<const Entry>;

  /// Adds to `earlier`, which is a tileset with the same first GID, or null.
  static SharedEntry read(const File& file, const Element& element, const Classes& classes,
                          const SharedEntry& earlier);
  [[nodiscard]] const std::pair<const TileValue, SharedEntry>* find(TileValue gid) const;

  std::map<TileValue, SharedEntry> by_first_gid_;
};

/// Lets the maps of one folder share their tilesets' files, which take far longer to read than the
/// maps do. Such a map does not list them among its linked files, and so must not be saved.
struct TilesetCache {
  std::map<std::filesystem::path, Tilesets::SharedEntry> by_path;
};

}  // namespace gridtune::tiled
