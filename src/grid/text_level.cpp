#include "grid/text_level.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/glyph_kernels.hpp"
#include "grid/level_storage.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

/// The cells that hold each marker glyph, before the spelling is known.
class MarkerCells {
 public:
  std::vector<Point>& operator[](char glyph) { return cells_.at(glyphs.find(glyph)); }

 private:
  static constexpr std::string_view glyphs = "SF*J@";
  std::array<std::vector<Point>, glyphs.size()> cells_;
};

Glyphs detect_glyphs(std::string_view text, std::span<const std::string_view> rows,
                     MarkerCells& markers) {
  const auto mixture = [&](const std::string& what, Point cell) {
    return Error(what + "; choose a spelling with " + Message::suggesting("glyphs", "native") +
                     ", fire or bapc",
                 text.empty() ? Place{.line = cell.y + 1, .column = cell.x + 1}
                              : place_in(text, &rows[cell.y][cell.x]));
  };
  const auto forbid = [&](char glyph, std::string_view others) {
    for (const char other : others) {
      if (markers[other].empty()) continue;
      const Point later = std::max(markers[glyph][0], markers[other][0]);
      throw mixture(std::string("both '") + glyph + "' and '" + other + "' appear", later);
    }
  };
  if (!markers['J'].empty()) {
    forbid('J', "S@*");
    return Glyphs::fire;
  }
  if (markers['@'].empty()) return Glyphs::native;
  forbid('@', "S");
  if (markers['@'].size() > 1) throw mixture("a second '@' appears", markers['@'][1]);
  return Glyphs::bapc;
}

void place_markers(Level& level, MarkerCells& markers, Glyphs glyphs) {
  const char start = glyphs == Glyphs::fire ? 'J' : glyphs == Glyphs::bapc ? '@' : 'S';
  level.set_starts(std::exchange(markers[start], {}));
  for (const char unused : {'S', 'J', '@'}) {
    for (const Point cell : markers[unused]) level.set_locked(cell);
  }
  if (glyphs == Glyphs::fire) {
    markers['F'].insert(markers['F'].end(), markers['*'].begin(), markers['*'].end());
    level.set_fires(std::move(markers['F']));
  } else {
    level.set_finishes(std::move(markers['F']));
    level.set_fires(std::move(markers['*']));
  }
}

}  // namespace

Level level_from_rows(std::string_view text, std::span<const std::string_view> rows,
                      Glyphs glyphs) {
  Level level(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  LevelStorage& storage = LevelStorage::of(level);

  // Nearly every cell is a wall or plain floor. Those are read in bulk, and the rest one by one.
  Mask plain(level.width(), level.height());
  for (int y = 0; y < level.height(); ++y) {
    match_glyph(rows[y], '#', storage.floor.row(y));
    match_glyph(rows[y], '.', plain.row(y));
  }
  storage.floor = storage.floor.inverted();

  MarkerCells markers;
  (storage.floor - plain).for_each([&](Point cell) {
    const char glyph = rows[cell.y][cell.x];
    if (glyph == 'X' || glyph == '_') {
      storage.locked.set(cell);
      storage.floor.set(cell, glyph == '_');
    } else {
      markers[glyph].push_back(cell);
    }
  });
  if (glyphs == Glyphs::detect) glyphs = detect_glyphs(text, rows, markers);
  place_markers(level, markers, glyphs);
  return level;
}

Level parse_level(std::string_view text, Glyphs glyphs) {
  return level_from_rows(text, split_rows(text, text, level_alphabet), glyphs);
}

Level parse_level(std::span<const std::string_view> rows, Glyphs glyphs) {
  require_rows(rows, level_alphabet);
  return level_from_rows({}, rows, glyphs);
}

std::string to_text(const Level& level) {
  const std::size_t line = static_cast<std::size_t>(level.width()) + 1;
  std::string text(line * level.height(), '#');
  const auto at = [&](Point cell) -> char& { return text[cell.y * line + cell.x]; };

  for (int y = 0; y < level.height(); ++y) at({level.width(), y}) = '\n';
  floor_of(level).for_each([&](Point cell) { at(cell) = '.'; });
  locks_of(level).for_each([&](Point cell) { at(cell) = at(cell) == '#' ? 'X' : '_'; });
  for (const Point cell : level.fires()) at(cell) = '*';
  for (const Point cell : level.finishes()) at(cell) = 'F';
  for (const Point cell : level.starts()) at(cell) = 'S';
  return text;
}

}  // namespace gridtune
