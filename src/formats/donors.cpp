#include "formats/donors.hpp"

#include <cstdlib>

namespace gridtune {

std::optional<Point> Donors::nearest_to(Point cell) {
  // What a cell of the table costs, in cells searched.
  constexpr std::int64_t table_cost = 8;
  if (is_empty_) return std::nullopt;
  if (looked_at_ <= table_cost * cells_.width() * cells_.height()) return search_rings(cell);
  if (table_.values().empty()) fill_table();
  return table_[cell];
}

Point Donors::search_rings(Point from) {
  for (int distance = 0;; ++distance) {
    for (int dy = std::max(-distance, -from.y); dy <= distance && from.y + dy < cells_.height();
         ++dy) {
      const int dx = distance - std::abs(dy);
      for (const Point cell : {from + Point{-dx, dy}, from + Point{dx, dy}}) {
        ++looked_at_;
        if (cells_.contains(cell) && cells_.test(cell)) return cell;
      }
    }
  }
}

// One pass down and one up, as in Rosenfeld and Pfaltz's distance transform.
void Donors::fill_table() {
  const int width = cells_.width();
  const int count = width * cells_.height();
  table_ = Grid(width, cells_.height(), cells_.first().value());
  cells_.for_each([this](Point cell) { table_[cell] = cell; });
  for (const int way : {1, -1}) {
    for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
      const Point cell{i % width, i / width};
      const auto rank = [cell](Point donor) { return std::pair(manhattan(donor, cell), donor); };
      for (const Point before : {cell - Point{way, 0}, cell - Point{0, way}}) {
        if (table_.contains(before))
          table_[cell] = std::ranges::min(table_[cell], table_[before], {}, rank);
      }
    }
  }
}

}  // namespace gridtune
