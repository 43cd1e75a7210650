// Slow, literal versions of what the library does, on rows of glyphs.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "scenes/scenes.hpp"

namespace gridtune::naive {

using scenes::Rows;
/// Indexed [y][x]; -1 where there is no route.
using Distances = std::vector<std::vector<int>>;

bool is_floor(const Rows& rows, Point cell);
bool on_edge(const Rows& rows, Point cell);
std::vector<Point> neighbours(Point cell);
/// The cells that hold any of `glyphs`, in reading order.
std::vector<Point> find(const Rows& rows, std::string_view glyphs);

Distances distances(const Rows& rows, const std::vector<Point>& sources);
/// From any S to any F.
std::optional<int> length(const Rows& rows);
int count_regions(const Rows& rows);
bool is_pinch(const Rows& rows, Point top_left);
bool in_a_pinch(const Rows& rows, Point cell);
bool is_good(const Rows& rows);

/// Whether `after` keeps the four editing rules.
bool keeps_rules(const Rows& before, const Rows& after);

/// The rows with the edits made.
Rows edited(Rows rows, const std::vector<Edit>& edits);

/// Judges edited copies of one level.
struct Referee {
  std::function<std::optional<int>(const Rows&)> length;
  std::function<bool(const Rows&)> allows;
};

/// For each length that flips of the cells holding `glyphs` can give within the rules, the fewest
/// flips that give it. Tries every set of up to `most` cells.
std::map<int, int> fewest_flips(const Rows& rows, std::string_view glyphs, int most,
                                const Referee& referee);

/// The fewest flips, anywhere, that leave a board of up to 32 cells one region with a longest route
/// from `least` to `most`. Requires that some do.
int fewest_repairs(const Rows& rows, int least, int most);

/// The canonical procedure, word for word. Nothing if the target is impossible.
std::optional<Rows> canonical(Rows rows, int target);

/// Whether the cells are floor and each is one move from the last.
bool is_walk(const Rows& rows, const std::vector<Point>& route);

}  // namespace gridtune::naive
