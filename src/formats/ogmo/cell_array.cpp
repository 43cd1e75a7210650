#include "formats/ogmo/cell_array.hpp"

#include <utility>

#include "formats/layered/layered_source.hpp"

namespace gridtune::ogmo {

std::optional<CellArray> CellArray::find(const Json& layer, const std::string& key,
                                         const Frame& frame) {
  const std::string what = "the layer " + in_quotes(layer.at("name").text());
  if (const std::optional<Json> list = layer.find(key)) {
    const std::size_t count = list->children().size();
    const std::size_t area = checked_area(frame.width, frame.height);
    if (count != area || !list->is_array()) throw list->error(wrong_count(what, count, area));
    return CellArray(*list, false, frame.width);
  }
  const std::optional<Json> list = layer.find(key + "2D");
  if (!list) return std::nullopt;
  const std::vector<Json> rows = list->children();
  if (std::ssize(rows) != frame.height)
    throw list->error(what + " has " + count_of(std::ssize(rows), "row") + " where " +
                      std::to_string(frame.height) + " are expected");
  for (const Json& row : rows) {
    if (const std::size_t count = row.children().size();
        std::cmp_greater(count, frame.width) || !row.is_array())
      throw row.error(wrong_count("a row of " + what, count, frame.width));
  }
  return CellArray(*list, true, frame.width);
}

void CellArray::for_each(const std::function<void(Point, const Json&)>& visit) const {
  int index = 0;
  for (const Json& item : list_.children()) {
    if (has_rows_) {
      int x = 0;
      for (const Json& value : item.children()) visit({x++, index}, value);
    } else {
      visit({index % width_, index / width_}, item);
    }
    ++index;
  }
}

void CellArray::write(std::string_view text, const std::map<Point, std::string>& values,
                      const std::string& empty, Splices& splices) const {
  std::map<Point, std::string> unlisted = values;
  for_each([&](Point cell, const Json& value) {
    if (auto change = unlisted.extract(cell))
      splices.replace(value.span(), std::move(change.mapped()));
  });
  const std::vector<Json> rows = unlisted.empty() ? std::vector<Json>{} : list_.children();
  for (auto change = unlisted.begin(); change != unlisted.end();) {
    const int y = change->first.y;
    ListEdit row(text, rows[y].inside());
    for (const Json& value : rows[y].children()) row.items.push_back(value.span());
    for (; change != unlisted.end() && change->first.y == y; ++change) {
      row.added.resize(change->first.x - row.items.size(), empty);
      row.added.push_back(change->second);
    }
    row.write(splices);
  }
}

}  // namespace gridtune::ogmo
