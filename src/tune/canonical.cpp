// The procedure of Map Reduce (Google Code Jam 2016, World Finals): remove the first candidate that
// shortens the route by exactly 2, or failing that the first that leaves it as it is.
//
// With distances from both ends, the route through a wall is a sum of two look-ups. A removal only
// ever lowers distances, so both fields are repaired rather than recomputed, and only walls beside
// a repaired cell can have become shortcuts.
#include "tune/canonical.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/engine.hpp"

namespace gridtune {
namespace {

class Procedure {
 public:
  explicit Procedure(const Level& level)
      : layout_(floor_of(level)),
        candidates_(layout_.size(), 1),
        suspects_(layout_.size(), 1),
        inner_(layout_.size(), 1) {
    engine_.fill(from_start_, floor_of(level), level.starts());
    engine_.fill(from_finish_, floor_of(level), level.finishes());
    length_ = from_start_[level.finishes().front()];
    for (int y = 1; y < level.height() - 1; ++y) {
      for (int x = 1; x < level.width() - 1; ++x) {
        inner_.set(slot(layout_.cell({x, y})));
        judge(layout_.cell({x, y}));
      }
    }
  }

  [[nodiscard]] int length() const { return length_; }

  /// Removes the next wall and returns it.
  Point step() {
    std::optional<Cell> wall = first_shortcut();
    if (wall) {
      length_ -= 2;
    } else {
      wall = first_idle();
    }
    remove(wall.value());
    return layout_.point(*wall);
  }

 private:
  // The sets are Masks of one long row, indexed by Cell.
  static Point slot(Cell cell) { return {cell, 0}; }

  [[nodiscard]] bool is_floor(Cell cell) const { return from_start_[cell] != Field::wall; }
  [[nodiscard]] int length_through(Cell wall) const {
    return distance_if_opened(from_start_, wall) + distance_if_opened(from_finish_, wall);
  }

  void judge(Cell cell) {
    const bool candidate = inner_.test(slot(cell)) && !is_floor(cell) &&
                           distance_if_opened(from_start_, cell) != unreached &&
                           !pinch_at(layout_, cell, true, [&](Cell c) { return is_floor(c); });
    candidates_.set(slot(cell), candidate);
    suspects_.set(slot(cell), candidate);
  }

  std::optional<Cell> first_shortcut() {
    for (auto at = suspects_.first(); at; at = suspects_.first(slot(at->x + 1))) {
      const int gain = candidates_.test(*at) ? length_ - length_through(at->x) : 0;
      if (gain == 2) return at->x;
      if (gain <= 0) suspects_.set(*at, false);
    }
    return std::nullopt;
  }

  // After a fruitless `first_shortcut`, the suspects are exactly the candidates that gain too much.
  [[nodiscard]] std::optional<Cell> first_idle() const {
    for (auto at = candidates_.first(); at; at = candidates_.first(slot(at->x + 1))) {
      if (!suspects_.test(*at)) return at->x;
    }
    return std::nullopt;
  }

  void remove(Cell wall) {
    const auto suspect_neighbours = [this](Cell nearer) {
      for (const int step : layout_.steps()) {
        if (candidates_.test(slot(nearer + step))) suspects_.set(slot(nearer + step));
      }
    };
    engine_.open(from_start_, wall, suspect_neighbours);
    engine_.open(from_finish_, wall, suspect_neighbours);
    for (const int down : {-layout_.stride(), 0, layout_.stride()}) {
      for (const int across : {-1, 0, 1}) judge(wall + down + across);
    }
  }

  Layout layout_;
  Engine engine_;
  Field from_start_;
  Field from_finish_;
  int length_ = 0;
  Mask candidates_;  ///< Walls whose removal alone leaves the map good.
  Mask suspects_;    ///< Holds every candidate that would shorten the route.
  Mask inner_;       ///< Cells off the edge.
};

}  // namespace

std::optional<std::vector<Point>> canonical_removals(const Level& level, int target, Work& work) {
  Procedure procedure(level);
  const double gap = procedure.length() - target;
  const double walls = level.wall_count();
  std::vector<Point> removed;
  while (procedure.length() > target) {
    // It ends when the gap is closed, and no later than when the walls run out.
    work.set_fraction(std::max(1 - (procedure.length() - target) / gap,
                               static_cast<double>(removed.size()) / walls));
    work.spend(level.width() + level.height());
    if (work.cancelled()) return std::nullopt;
    removed.push_back(procedure.step());
  }
  return removed;
}

}  // namespace gridtune
