// Every editable cell is tried by itself, and the mender says which others must go with it. That
// finds props, stamps and the gaps in thin fences. A cliff or a river is crossed only by a whole
// passage, which takes a longer search, so those are tried only where they would be a shortcut, or
// join two regions that are to be one.
#include "art/find_groups.hpp"

#include "gridtune/measure.hpp"
#include "gridtune/search.hpp"

#include "art/mend.hpp"
#include "art/place_stamps.hpp"
#include "grid/level_storage.hpp"
#include "rules/edit_rules.hpp"
#include "search/region_map.hpp"
#include "tune/target.hpp"

namespace gridtune::art {
namespace {

/// Walls in a straight passage. A wider river or a thicker cliff is part of the level's design.
constexpr int longest_passage = 7;
/// Walls from the play area. Farther in, only what needs no mending is tried.
constexpr int deepest_mended = 4;

class GroupFinder {
 public:
  GroupFinder(Canvas& canvas, Tile to, const TuneOptions& options,
              const std::function<bool()>& goes_on)
      : canvas_(&canvas),
        art_(&canvas.art()),
        level_(&art_->reading->level),
        to_(to),
        goes_on_(&goes_on),
        options_(&options),
        editable_(*level_, edit_rules_of(options)),
        room_(to == Tile::wall ? editable_.addable - art_->bridged : editable_.removable),
        covered_(room_.width(), room_.height()) {}

  Groups run() {
    canvas_->clear();
    if (to_ == Tile::floor) find_clearings();
    if (art_->named_tile(to_) != no_tile) {
      // Even so, what is known to be one thing is not cut through.
      (room_ - covered_).for_each([this](Point cell) { groups_.insert({cell}); });
    } else if (to_ == Tile::wall) {
      find_obstacles();
    } else {
      find_passages();
    }
    return {groups_.begin(), groups_.end()};
  }

 private:
  /// A part that lies apart from `seed` is still to be tried, for it may be able to go alone.
  void add(const std::vector<Point>& cells, Point seed) {
    groups_.insert(cells);
    std::vector<Point> joined{seed};
    for (std::size_t next = 0; next < joined.size(); ++next) {
      covered_.set(joined[next]);
      for (const Point step : four_steps) {
        const Point cell = joined[next] + step;
        if (std::ranges::count(cells, cell) > std::ranges::count(joined, cell))
          joined.push_back(cell);
      }
    }
  }

  /// A group counts only if it can be painted when it is asked for, with no cell free to follow.
  void try_to_mend(std::span<const Point> cells, int steps) {
    if (!(*goes_on_)()) return;
    const std::optional<Patch> patch = mend(*canvas_, {cells, to_, &room_}, steps);
    if (!patch) return;
    if (patch->cells.size() == cells.size() || groups_.contains(patch->cells) ||
        mend(*canvas_, {patch->cells, to_}, thorough_steps))
      add(patch->cells, cells.front());
  }

  void find_obstacles() {
    const auto is_terrain = [this](TileId tile) { return art_->terrain.holds(tile); };
    room_.for_each([&](Point cell) {
      if (art_->redrawn.test(cell) || takes_prop(*canvas_, cell)) {
        groups_.insert({cell});
        return;
      }
      if (!(*goes_on_)()) return;
      for (const std::vector<Point>& walls : stamp_footprints(*canvas_, cell, room_))
        groups_.insert(walls);
      if (art_->palette.walls_are_tiles() ||
          std::ranges::any_of(canvas_->settled().stack(cell), is_terrain))
        try_to_mend({&cell, 1}, quick_steps);
    });
  }

  void find_clearings() {
    constexpr int one_erasure = 2;
    Mask near = editable_.play_area;
    for (int depth = 0; depth < deepest_mended; ++depth) near = near.grown();
    room_.for_each([&](Point cell) {
      if (!covered_.test(cell))
        try_to_mend({&cell, 1}, near.test(cell) ? quick_steps : one_erasure);
    });
  }

  /// The distances from each end of each route that has a target.
  [[nodiscard]] std::vector<Grid<int>> fields_from_ends(const Router& router) const {
    Search search;
    std::vector<Grid<int>> fields;
    for (const auto markers : {level_->starts(), level_->finishes()})
      fields.push_back(search.distances(*level_, markers).to_grid());
    if (const auto longest = options_->longest ? longest_route(*level_) : std::nullopt) {
      for (const Point end : {longest->from, longest->to}) {
        if (!router.is_door(router.layout().cell(end)))
          fields.push_back(search.distances(*level_, {&end, 1}).to_grid());
      }
    }
    return fields;
  }

  void find_passages() {
    const Router router(*level_);
    const std::vector<Grid<int>> fields = fields_from_ends(router);
    RegionMap regions(router);
    regions.find(floor_of(*level_));
    const auto region_at = [&](Point cell) {
      return regions.region_at(router.layout().cell(cell));
    };
    const auto is_shortcut = [&](Point a, Point b, std::int64_t steps) {
      const auto saves = [&](const Grid<int>& distances) {
        return (distances[a] < 0) != (distances[b] < 0) ||
               std::abs(distances[a] - distances[b]) > steps * level_->movement().straight_cost;
      };
      return std::ranges::any_of(fields, saves) ||
             (options_->connect && region_at(a) != region_at(b));
    };
    const Mask cleared = covered_;

    editable_.play_area.for_each([&](Point mouth) {
      for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        std::vector<Point> walls;
        Point end = mouth + step;
        for (; room_.contains(end) && room_.test(end) && walls.size() < longest_passage;
             end = end + step)
          walls.push_back(end);
        if (walls.empty() || !room_.contains(end) || !editable_.play_area.test(end) ||
            cleared.members_among(walls).size() == walls.size() ||
            !is_shortcut(mouth, end, std::ssize(walls) + 1))
          continue;
        try_to_mend(walls, thorough_steps);
      }
    });
  }

  Canvas* canvas_;
  const GameArt* art_;
  const Level* level_;
  Tile to_;
  const std::function<bool()>* goes_on_;
  const TuneOptions* options_;
  EditableCells editable_;
  Mask room_;
  Mask covered_;
  std::set<std::vector<Point>> groups_;
};

}  // namespace

Groups find_groups(Canvas& canvas, Tile to, const TuneOptions& options,
                   const std::function<bool()>& goes_on) {
  return GroupFinder(canvas, to, options, goes_on).run();
}

}  // namespace gridtune::art
