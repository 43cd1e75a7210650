// The cells of a tile layer: little-endian records in any order, written as a list of 32-bit
// numbers, a list of bytes, or base64. See tile_map.cpp and tile_map_layer.cpp in Godot's scene/2d.
#pragma once

#include "formats/godot/tile_set.hpp"

namespace gridtune::godot {

struct Cell {
  TileKey key;
  TileValue flips = 0;
};

enum class CellFormat : std::uint8_t {
  early_3,  ///< A TileMap with no `format`, whose records have no subtile.
  map_3,
  map_4,
  layer_4,
};

class CellList {
 public:
  /// Those under `key` in a node, which need not have that property yet. Throws Error if they are
  /// not sound.
  CellList(const ResourceText& file, const Section& node, std::string key, CellFormat format);

  [[nodiscard]] std::size_t size() const { return bytes_.size() / record_size(); }
  /// In the file's order, in which a later cell replaces an earlier.
  void for_each(const std::function<void(Point, Cell)>& visit) const;

  /// Nothing empties a cell. Records that stay keep their bytes, and new ones go at the end.
  void write(const std::map<Point, std::optional<Cell>>& changes, Splices& splices) const;

 private:
  [[nodiscard]] std::size_t record_size() const { return format_ == CellFormat::early_3 ? 8 : 12; }
  /// A TileMapLayer's data opens with its version.
  [[nodiscard]] std::size_t header_size() const { return format_ == CellFormat::layer_4 ? 2 : 0; }
  [[nodiscard]] std::size_t number_size() const { return format_ == CellFormat::layer_4 ? 1 : 4; }
  [[nodiscard]] bool is_of_3() const {
    return format_ == CellFormat::early_3 || format_ == CellFormat::map_3;
  }

  void read_bytes();
  [[nodiscard]] std::string encode(Point at, Cell cell) const;
  [[nodiscard]] std::vector<std::string> numbers_of(std::string_view bytes) const;
  void write_numbers(const std::map<std::size_t, std::string>& records, std::string_view added,
                     Splices& splices) const;

  const ResourceText* file_;
  const Section* node_;
  std::string key_;
  CellFormat format_;
  std::optional<std::string_view> list_;  ///< What stands between the brackets.
  std::string bytes_;
};

}  // namespace gridtune::godot
