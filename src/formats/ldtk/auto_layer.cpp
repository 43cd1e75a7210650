#include "formats/ldtk/auto_layer.hpp"

#include <algorithm>

namespace gridtune::ldtk {
namespace {

/// LDtk counts the values in squares of this many cells a side.
constexpr int census_side = 10;

/// Rounding towards zero puts what is just off the top or left in the first square, as in LDtk.
Point census_corner(Point cell) {
  return {cell.x / census_side * census_side, cell.y / census_side * census_side};
}

bool reaches_outside(const Block& grid, Point cell, int radius) {
  return !grid.index_of(cell - Point{radius, radius}) ||
         !grid.index_of(cell + Point{radius, radius});
}

int widest_radius(const std::vector<AutoRule>& rules) {
  return rules.empty() ? 0 : std::ranges::max_element(rules, {}, &AutoRule::radius)->radius;
}

bool is_on_beat(const AutoRule::Axis& axis, int at, const AutoRule::Axis& other, int other_at) {
  const std::int64_t start = axis.is_staggered ? -(other_at / other.modulo % 2) : axis.phase;
  return (at - start) % axis.modulo == 0;
}

/// One rule at one cell.
class RuleTrial {
 public:
  RuleTrial(const AutoLayer& layer, const AutoRule& rule, const RuleInput& input, Point cell)
      : layer_(&layer),
        rule_(&rule),
        input_(&input),
        cell_(cell),
        seed_(layer.setting.seed + rule.uid) {}

  /// Adds the rule's tiles, and says whether they shut out those of later rules.
  bool run(std::vector<ListedTile>& tiles) const {
    const auto& [across, down] = rule_->axes;
    const int allowed = (across.mirrors ? mirrored_x : 0) | (down.mirrors ? mirrored_y : 0);
    bool hides = false;
    for (int flips = 0; flips <= allowed; ++flips) {
      if ((flips & ~allowed) != 0 || !matches(flips)) continue;
      // These do not depend on the flips, but cost more than a pattern that fails.
      if (!is_picked() || is_skipped_by_shortcut()) return false;
      const std::int64_t choice = random_at(seed_ + flips, cell_, std::ssize(rule_->choices));
      for (const AutoRule::Piece& piece : rule_->choices[choice]) {
        tiles.push_back(place(piece, flips));
        hides |= covers_cell(piece);
      }
      if (rule_->stops) return true;
    }
    return hides;
  }

 private:
  [[nodiscard]] bool fits(int code, TileValue value) const {
    if (code == AutoRule::any_value) return value != 0;
    if (code < AutoRule::group_step) return value == static_cast<TileValue>(code);
    const auto group = layer_->groups.find(value);
    return group != layer_->groups.end() && group->second == code / AutoRule::group_step - 1;
  }

  [[nodiscard]] bool matches(int flips) const {
    return std::ranges::all_of(rule_->conditions, [&](const AutoRule::Condition& condition) {
      const auto [x, y] = condition.offset;
      std::optional<TileValue> value = input_->at(
          cell_ + Point{(flips & mirrored_x) != 0 ? -x : x, (flips & mirrored_y) != 0 ? -y : y});
      if (!value) value = rule_->outside;
      return value && fits(condition.code, *value) == condition.is_required;
    });
  }

  [[nodiscard]] bool is_picked() const {
    const auto& [across, down] = rule_->axes;
    return !rule_->choices.empty() && is_on_beat(across, cell_.x, down, cell_.y) &&
           is_on_beat(down, cell_.y, across, cell_.x) &&
           static_cast<double>(random_at(seed_, cell_, 100)) < rule_->chance * 100 &&
           (!rule_->noise || rule_->noise->at(cell_) >= 0);
  }

  // LDtk does not try a rule unless each value that it requires is in the squares under the
  // pattern. That loses a match only if the value was to come from outside the grid.
  [[nodiscard]] bool is_skipped_by_shortcut() const {
    if (!reaches_outside(*input_->grid, cell_, rule_->radius)) return false;
    return std::ranges::any_of(rule_->conditions, [&](const AutoRule::Condition& condition) {
      return condition.is_required && condition.code != AutoRule::any_value &&
             !is_in_census(condition.code);
    });
  }

  [[nodiscard]] bool is_in_census(int code) const {
    const Point radius{rule_->radius, rule_->radius};
    const Point first = census_corner(cell_ - radius);
    const Point past = census_corner(cell_ + radius) + Point{census_side, census_side};
    for (int y = first.y; y < past.y; ++y) {
      for (int x = first.x; x < past.x; ++x) {
        const TileValue value = input_->at({x, y}).value_or(0);
        if (value != 0 && fits(code, value)) return true;
      }
    }
    return false;
  }

  [[nodiscard]] ListedTile place(const AutoRule::Piece& piece, int flips) const {
    const auto pixel = [&](int axis, int line, std::uint32_t seed, int mirrored) {
      const AutoRule::Axis& along = rule_->axes[axis];
      const std::int64_t spread = std::int64_t{along.most_jitter} - along.least_jitter + 1;
      const std::int64_t offset =
          piece.offset[axis] + along.shift + along.least_jitter + random_at(seed, cell_, spread);
      return line * static_cast<std::int64_t>(layer_->setting.cell_size) +
             ((flips & mirrored) != 0 ? -offset : offset);
    };
    // In LDtk the flips enter only the first of these seeds.
    return {.at = {pixel(0, cell_.x, seed_ + flips, mirrored_x),
                   pixel(1, cell_.y, seed_ + 1, mirrored_y)},
            .source = layer_->setting.sheet->corner_of(piece.id),
            .flips = flips,
            .id = piece.id,
            .rule = rule_->uid,
            .cell = cell_.x + cell_.y * layer_->frame.width,
            .alpha = rule_->alpha};
  }

  // LDtk takes any opaque piece of a stamp to cover the matching cell, wherever the piece lands.
  [[nodiscard]] bool covers_cell(const AutoRule::Piece& piece) const {
    const auto moves = [](const AutoRule::Axis& axis) {
      return axis.shift != 0 || axis.least_jitter != 0 || axis.most_jitter != 0;
    };
    const std::string_view opaque = layer_->opaque_tiles;
    return piece.id < std::ssize(opaque) && opaque[piece.id] == '1' && rule_->alpha == 1 &&
           std::ranges::none_of(rule_->axes, moves);
  }

  const AutoLayer* layer_;
  const AutoRule* rule_;
  const RuleInput* input_;
  Point cell_;
  std::uint32_t seed_;
};

}  // namespace

std::vector<ListedTile> AutoLayer::draw(const RuleInput& input, Point cell) const {
  // Sixteen of the largest stamps. Without a limit, a few thousand rules could exhaust memory.
  constexpr std::size_t most_tiles = std::size_t{1} << 16;
  std::vector<ListedTile> tiles;
  for (const AutoRule& rule : rules) {
    const bool is_last = RuleTrial(*this, rule, input, cell).run(tiles);
    if (tiles.size() > most_tiles)
      throw Error("the rules draw more than the limit of 2^16 tiles for the cell " +
                  to_string(cell));
    if (is_last) break;
  }
  return tiles;
}

std::set<Point> AutoLayer::cells_near(const std::map<Point, TileValue>& changed) const {
  const int radius = widest_radius(rules);
  std::set<Point> cells;
  for (const auto& [middle, value] : changed) {
    for (int y = middle.y - radius; y <= middle.y + radius; ++y) {
      for (int x = middle.x - radius; x <= middle.x + radius; ++x) {
        if (has_cell({x, y})) cells.insert({x, y});
      }
    }
  }
  return cells;
}

std::set<Point> AutoLayer::cells_by_shortcut(const std::map<Point, TileValue>& changed,
                                             const Block& grid) const {
  if (std::ranges::none_of(rules, [](const AutoRule& rule) { return rule.outside.has_value(); }))
    return {};
  std::set<Point> squares;
  for (const auto& [cell, value] : changed) squares.insert(census_corner(cell));

  const int radius = widest_radius(rules);
  std::set<Point> cells;
  for (const Point corner : squares) {
    for (int y = corner.y - radius; y < corner.y + census_side + radius; ++y) {
      for (int x = corner.x - radius; x < corner.x + census_side + radius; ++x) {
        if (has_cell({x, y}) && reaches_outside(grid, {x, y}, radius)) cells.insert({x, y});
      }
    }
  }
  return cells;
}

}  // namespace gridtune::ldtk
