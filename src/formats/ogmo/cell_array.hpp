// One value for each cell of an Ogmo layer, row by row: in one list, or under the same key with
// `2D` after it, in a list of rows.
#pragma once

#include "formats/json_tree.hpp"
#include "formats/source.hpp"

namespace gridtune::ogmo {

class CellArray {
 public:
  /// Nothing if the layer has neither key. Throws Error unless the values fit the frame; a row may
  /// be short.
  [[nodiscard]] static std::optional<CellArray> find(const Json& layer, const std::string& key,
                                                     const Frame& frame);

  void for_each(const std::function<void(Point, const Json&)>& visit) const;

  /// The values are JSON. `empty` fills a short row up to a changed cell.
  void write(std::string_view text, const std::map<Point, std::string>& values,
             const std::string& empty, Splices& splices) const;

 private:
  CellArray(Json list, bool has_rows, int width)
      : list_(list), has_rows_(has_rows), width_(width) {}

  Json list_;
  bool has_rows_;
  int width_;
};

}  // namespace gridtune::ogmo
