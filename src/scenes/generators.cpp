#include "scenes/generators.hpp"

#include <algorithm>
#include <utility>

#include "gridtune/text.hpp"

#include "grid/mask.hpp"

namespace gridtune::scenes {
namespace {

int walls_around(const Rows& rows, int x, int y) {
  int walls = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) walls += rows[y + dy][x + dx] == '#' ? 1 : 0;
  }
  return walls;
}

bool would_pinch(const Rows& rows, int x, int y) {
  for (const int dy : {-1, 1}) {
    for (const int dx : {-1, 1}) {
      if (rows[y][x + dx] == '#' && rows[y + dy][x] == '#' && rows[y + dy][x + dx] != '#')
        return true;
    }
  }
  return false;
}

}  // namespace

Rows open_floor(int width, int height) { return Rows(height, std::string(width, '.')); }

Rows noise(int width, int height, int wall_percent, Dice& dice) {
  Rows rows = open_floor(width, height);
  for (std::string& row : rows) {
    for (char& glyph : row) glyph = dice.chance(wall_percent) ? '#' : '.';
  }
  return rows;
}

Rows maze(int width, int height, int loop_percent, Dice& dice) {
  Rows rows(height, std::string(width, '#'));
  std::vector<Point> trail{{1, 1}};
  rows[1][1] = '.';
  while (!trail.empty()) {
    const Point here = trail.back();
    std::vector<Point> fresh;
    for (const Point step : four_steps) {
      const auto [x, y] = here + step + step;
      if (x > 0 && y > 0 && x < width - 1 && y < height - 1 && rows[y][x] == '#')
        fresh.push_back(step);
    }
    if (fresh.empty()) {
      trail.pop_back();
      continue;
    }
    const Point step = dice.pick(fresh);
    for (const Point cell : {here + step, here + step + step}) rows[cell.y][cell.x] = '.';
    trail.push_back(here + step + step);
  }
  for (int y = 1; y < height - 1; y += 2) {
    for (int x = 2; x < width - 2; x += 2) {
      if (dice.chance(loop_percent)) rows[y][x] = '.';
    }
  }
  return rows;
}

Rows serpentine(int width, int height) {
  Rows rows = open_floor(width, height);
  for (int y = 1; y < height; y += 2) {
    rows[y].assign(width, '#');
    rows[y][y % 4 == 1 ? width - 1 : 0] = '.';
  }
  return rows;
}

Rows cave(int width, int height, Dice& dice) {
  Rows rows = noise(width, height, 44, dice);
  for (int round = 0; round < 3; ++round) {
    Rows next(height, std::string(width, '#'));
    for (int y = 1; y < height - 1; ++y) {
      for (int x = 1; x < width - 1; ++x) next[y][x] = walls_around(rows, x, y) >= 5 ? '#' : '.';
    }
    rows = std::move(next);
  }
  return rows;
}

Rows good_map(int width, int height, Dice& dice) {
  Rows rows(height, std::string(width, '#'));
  rows[1][1] = rows[1][2] = '.';
  const int loop_percent = dice.roll(0, 6);
  Point tip{2, 1};
  for (int tries = 40 * width * height; tries > 0; --tries) {
    // Growing mostly at the newest cell makes long winding corridors.
    const Point near = tip + four_steps[dice.roll(0, 3)];
    const bool jump = dice.chance(5);
    const int x = jump ? dice.roll(1, width - 2) : std::clamp(near.x, 1, width - 2);
    const int y = jump ? dice.roll(1, height - 2) : std::clamp(near.y, 1, height - 2);
    int floors = 0;
    for (const Point step : four_steps) floors += rows[y + step.y][x + step.x] == '.' ? 1 : 0;
    const bool wanted = floors == 1 || (floors > 1 && dice.chance(loop_percent) && dice.chance(5));
    if (!wanted || rows[y][x] == '.' || would_pinch(rows, x, y)) continue;
    rows[y][x] = '.';
    tip = {x, y};
  }
  return scatter(rows, "SF", dice);
}

Rows burrow(int width, int height, Dice& dice) {
  Rows rows(height, std::string(width, '#'));
  const auto can_dig = [&](Point cell) {
    const auto is_floor = [&](Point step) { return glyph_at(rows, cell + step) == '.'; };
    return !is_on_edge(rows, cell) && glyph_at(rows, cell) == '#' &&
           std::ranges::count_if(four_steps, is_floor) == 1 && !would_pinch(rows, cell.x, cell.y);
  };
  std::vector<Point> trail{{dice.roll(1, width - 2), dice.roll(1, height - 2)}};
  glyph_at(rows, trail.back()) = '.';
  // Tunnels that never touch can take little more than half of the rock.
  for (int left = dice.roll(width + height, width + height + width * height / 2);
       left > 0 && !trail.empty();) {
    std::vector<Point> onward;
    for (const Point step : four_steps) {
      if (can_dig(trail.back() + step)) onward.push_back(trail.back() + step);
    }
    if (onward.empty()) {
      trail.pop_back();
      continue;
    }
    trail.push_back(dice.pick(onward));
    glyph_at(rows, trail.back()) = '.';
    --left;
  }
  return rows;
}

Rows enclosure(int width, int height, Dice& dice) {
  // Smoothing leaves little floor in a smaller cave.
  constexpr int least_cave_side = 10;
  const bool turned = dice.chance(50);
  if (turned) std::swap(width, height);
  Rows rows;
  if (dice.chance(30)) {
    rows = burrow(width, height, dice);
  } else if (dice.chance(25)) {
    rows = maze(width, height, dice.pick({0, 10, 30}), dice);
  } else if (dice.chance(15)) {
    rows = walled(serpentine(width - 2, height - 2));
  } else if (std::min(width, height) >= least_cave_side && dice.chance(25)) {
    rows = cave(width, height, dice);
  } else {
    rows = walled(noise(width - 2, height - 2, dice.pick({0, 15, 30, 45}), dice));
  }
  return turned ? transposed(rows) : rows;
}

std::vector<Point> cells_with(const Rows& rows, std::string_view glyphs) {
  std::vector<Point> cells;
  for (int y = 0; y < height_of(rows); ++y) {
    for (int x = 0; x < width_of(rows); ++x) {
      if (std::ranges::count(glyphs, rows[y][x]) > 0) cells.push_back({x, y});
    }
  }
  return cells;
}

Rows scatter(Rows rows, const std::string& glyphs, Dice& dice) {
  std::vector<char*> floor;
  for (std::string& row : rows) {
    for (char& glyph : row) {
      if (glyph == '.') floor.push_back(&glyph);
    }
  }
  for (const char glyph : glyphs) {
    if (floor.empty()) break;
    std::swap(floor[dice.roll(0, static_cast<int>(floor.size()) - 1)], floor.back());
    *floor.back() = glyph;
    floor.pop_back();
  }
  return rows;
}

Rows walled(Rows rows) {
  for (std::string& row : rows) row = '#' + row + '#';
  const std::string edge(rows.front().size(), '#');
  rows.insert(rows.begin(), edge);
  rows.push_back(edge);
  return rows;
}

Rows mirrored(Rows rows, Dice& dice) {
  if (dice.chance(50)) std::ranges::reverse(rows);
  if (dice.chance(50)) std::ranges::for_each(rows, std::ranges::reverse);
  return rows;
}

Rows transposed(const Rows& rows) {
  Rows columns(width_of(rows));
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); ++x) columns[x] += row[x];
  }
  return columns;
}

std::string join(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text.append(row).append("\n");
  return text;
}

Level to_level(const Rows& rows) { return parse_level(join(rows)); }

}  // namespace gridtune::scenes
