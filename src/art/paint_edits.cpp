// Openings come first, since they may free the layers that an obstacle needs. Edits that lie close
// together are mended as one, and what that leaves is taken a cell at a time.
#include "art/paint_edits.hpp"

#include <ranges>

#include "art/fill_terrain.hpp"
#include "art/mend.hpp"
#include "art/named_tiles.hpp"
#include "art/place_runs.hpp"
#include "art/place_stamps.hpp"

namespace gridtune::art {
namespace {

/// Edits this far apart can both change the tile between them.
constexpr int cluster_reach = 2;
/// In cells. A thinner wall has no corner inside it, and a thinner opening may be a bridge.
constexpr int narrowest_block = 2;
constexpr int narrowest_clearing = 3;

/// The cells are in reading order.
bool holds_square(std::span<const Point> cells, int side) {
  return std::ranges::any_of(cells, [&](Point corner) {
    return std::ranges::all_of(std::views::iota(0, side * side), [&](int i) {
      return std::ranges::binary_search(cells, corner + Point{i % side, i / side});
    });
  });
}

std::vector<std::vector<Point>> clusters_of(Mask cells) {
  std::vector<std::vector<Point>> clusters;
  for (auto first = cells.first(); first; first = cells.first(*first)) {
    std::vector<Point>& cluster = clusters.emplace_back(1, *first);
    cells.set(*first, false);
    for (std::size_t next = 0; next < cluster.size(); ++next) {
      for (int y = -cluster_reach; y <= cluster_reach; ++y) {
        for (int x = -cluster_reach; x <= cluster_reach; ++x) {
          const Point other = cluster[next] + Point{x, y};
          if (!cells.contains(other) || !cells.test(other)) continue;
          cells.set(other, false);
          cluster.push_back(other);
        }
      }
    }
    std::ranges::sort(cluster);
  }
  return clusters;
}

/// The edits of one kind.
class Job {
 public:
  Job(Canvas& canvas, std::span<const Edit> edits, Tile to)
      : canvas_(&canvas),
        art_(&canvas.art()),
        to_(to),
        left_(canvas.settled().walls.width(), canvas.settled().walls.height()) {
    for (const Edit& edit : edits) {
      if (edit.to == to) left_.set(edit.cell);
    }
  }

  [[nodiscard]] const Mask& left() const { return left_; }

  /// Offers each cluster that is left after the areas and obstacles to `try_cluster`, until it
  /// returns false.
  template <class Try>
  bool paint_clusters(Try try_cluster) {
    if (art_->named_tile(to_) != no_tile) {
      for (const std::vector<Point>& cluster : clusters_of(left_))
        lay(draw_named_tile(*canvas_, cluster, to_));
    } else {
      fill_areas();
      if (to_ == Tile::wall) place_obstacles();
    }
    return std::ranges::all_of(clusters_of(left_), try_cluster);
  }

  bool mend_cluster(std::span<const Point> cells) {
    if (cells.size() <= largest_goal) {
      lay(mend(*canvas_, {cells, to_}, thorough_steps));
    } else {
      mend_each(cells);
    }
    return left_.members_among(cells).empty();
  }

  void mend_each(std::span<const Point> cells) {
    const int steps = cells.size() <= largest_goal ? thorough_steps : quick_steps;
    for (const Point cell : cells) {
      if (left_.test(cell)) lay(mend(*canvas_, {{&cell, 1}, to_, &left_}, steps));
    }
  }

 private:
  void lay(const std::optional<Patch>& patch) {
    if (!patch) return;
    canvas_->lay(*patch);
    for (const Point cell : patch->cells) left_.set(cell, false);
  }

  // Where a game has obstacles to stand on its terrain, an area of wall is a wood and not a lake.
  void fill_areas() {
    if (art_->terrain.kinds().empty() || (to_ == Tile::wall && !art_->palette.walls_are_tiles()))
      return;
    Mask cells = left_;
    if (to_ == Tile::floor)
      left_.for_each([&](Point cell) { cells.set(cell, is_barred_by_terrain(cell)); });
    for (const std::vector<Point>& cluster : clusters_of(cells)) {
      if (holds_square(cluster, to_ == Tile::wall ? narrowest_block : narrowest_clearing))
        lay(fill_terrain(*canvas_, cluster, to_));
    }
  }

  [[nodiscard]] bool is_barred_by_terrain(Point cell) const {
    const int layer = Critic(*canvas_, {}).barring_layer(canvas_->settled(), cell);
    return layer >= 0 && art_->terrain.holds(canvas_->settled()[{cell, layer}]);
  }

  // A cell that only a large stamp can cover chooses first, while the others are still to be had.
  void place_obstacles() {
    const auto for_each_left = [this](const auto& choose) {
      Mask(left_).for_each([&](Point cell) {
        if (left_.test(cell) && !art_->redrawn.test(cell)) lay(choose(*canvas_, cell, left_));
      });
    };
    for_each_left([](Canvas& canvas, Point cell, const Mask& room) {
      return takes_prop(canvas, cell) ? std::nullopt : choose_stamp(canvas, cell, room);
    });
    for_each_left(choose_run);
    for_each_left(choose_stamp);
  }

  Canvas* canvas_;
  const GameArt* art_;
  Tile to_;
  Mask left_;
};

}  // namespace

std::vector<Edit> paint_edits(Canvas& canvas, std::span<const Edit> edits) {
  canvas.clear();
  std::vector<Edit> unshown;
  for (const Tile to : {Tile::floor, Tile::wall}) {
    Job job(canvas, edits, to);
    job.paint_clusters([&](std::span<const Point> cluster) {
      if (!job.mend_cluster(cluster) && cluster.size() <= largest_goal) job.mend_each(cluster);
      return true;
    });
    job.left().for_each([&](Point cell) { unshown.push_back({cell, to}); });
  }
  std::ranges::sort(unshown, {}, &Edit::cell);
  return unshown;
}

bool PaintTester::can_paint(std::span<const Edit> edits) {
  canvas_->clear();
  return std::ranges::all_of(std::array{Tile::floor, Tile::wall}, [&](Tile to) {
    Job job(*canvas_, edits, to);
    return job.paint_clusters([&](const std::vector<Point>& cluster) {
      if (!failures_.contains(cluster) && job.mend_cluster(cluster)) return true;
      failures_.insert(cluster);
      return false;
    });
  });
}

}  // namespace gridtune::art
