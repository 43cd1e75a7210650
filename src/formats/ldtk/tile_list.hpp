// Changing a layer's `gridTiles` or `autoLayerTiles`. The entries that stay keep their bytes, and
// new ones are spelt and spaced like their neighbours.
#pragma once

#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {

/// What one entry says.
struct ListedTile {
  PixelPair at{};
  PixelPair source{};  ///< In the tileset's image.
  int flips = 0;
  int id = 0;
  std::optional<int> rule{};  ///< The uid of the one that drew it, unless it was placed by hand.
  int cell = 0;               ///< The index of the one that it was drawn for.
  double alpha = 1;

  friend bool operator==(const ListedTile&, const ListedTile&) = default;
};

/// Entries are always named by their places in the list as it was.
class TileList {
 public:
  /// Throws Error unless the layer has a list under `key`.
  TileList(const LevelInFile& level, std::size_t layer, std::string_view key);

  [[nodiscard]] const std::vector<Json>& entries() const { return entries_; }

  void remove(std::size_t entry) { removed_.insert(entry); }
  /// `before` may be the end. Tiles that are put in one place keep their order.
  void insert(std::size_t before, const ListedTile& tile) { inserted_.emplace(before, tile); }

  /// Takes time linear in the list, if anything has changed.
  void write(Splices& splices) const;

 private:
  /// What stands before the first entry, between two, and after the last.
  struct Spacing {
    std::string lead;
    std::string separator;
    std::string trail;
  };

  [[nodiscard]] bool is_minified() const;
  [[nodiscard]] Spacing spacing() const;

  const LevelInFile* level_;
  std::string_view text_;
  Json instance_;
  Json list_;
  std::vector<Json> entries_;
  std::set<std::size_t> removed_;
  std::multimap<std::size_t, ListedTile> inserted_;
};

}  // namespace gridtune::ldtk
