#include "studio/cells.hpp"

#include <algorithm>

#include "gridtune/error.hpp"

namespace gridtune::app {
namespace {

constexpr char no_flags = '@';
constexpr char wall_flag = 1;
constexpr char lock_flag = 2;
constexpr char start_flag = 4;
constexpr char finish_flag = 8;
constexpr char fire_flag = 16;
constexpr char all_flags = 31;

}  // namespace

std::string encode_cells(const Level& level) {
  std::string text(checked_area(level.width(), level.height()), no_flags);
  const auto add = [&](Point cell, int flags) {
    char& glyph = text[static_cast<std::size_t>(cell.y) * level.width() + cell.x];
    glyph = static_cast<char>(glyph | flags);
  };
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x)
      add({x, y},
          (level.is_wall({x, y}) ? wall_flag : 0) | (level.is_locked({x, y}) ? lock_flag : 0));
  }
  for (const Point cell : level.starts()) add(cell, start_flag);
  for (const Point cell : level.finishes()) add(cell, finish_flag);
  for (const Point cell : level.fires()) add(cell, fire_flag);
  return text;
}

Level decode_cells(std::string_view text, int width, int height) {
  std::vector<std::uint8_t> walls(text.size());
  std::ranges::transform(text, walls.begin(), [](char glyph) { return glyph & wall_flag; });
  Level level(width, height, walls);
  std::vector<Point> starts;
  std::vector<Point> finishes;
  std::vector<Point> fires;
  for (int index = 0; index < std::ssize(text); ++index) {
    const char glyph = text[index];
    if ((glyph & ~wall_flag) == no_flags) continue;
    const Point cell{index % width, index / width};
    if ((glyph & ~all_flags) != no_flags)
      throw Error("the cell " + to_string(cell) + " is not sound");
    if ((glyph & lock_flag) != 0) level.set_locked(cell);
    if ((glyph & start_flag) != 0) starts.push_back(cell);
    if ((glyph & finish_flag) != 0) finishes.push_back(cell);
    if ((glyph & fire_flag) != 0) fires.push_back(cell);
  }
  level.set_starts(std::move(starts));
  level.set_finishes(std::move(finishes));
  level.set_fires(std::move(fires));
  return level;
}

}  // namespace gridtune::app
