// The mender changes as few corners as it can, which would make a block of wall a row of pillars.
// Here every corner and edge of the area is set, and each tile is then looked up by its colours.
#include "art/fill_terrain.hpp"

#include "art/mend.hpp"
#include "grid/move_table.hpp"

namespace gridtune::art {
namespace {

class Filler {
 public:
  Filler(Canvas& canvas, std::span<const Point> cells, Tile to)
      : canvas_(&canvas), art_(&canvas.art()), cells_(cells), to_(to) {
    for (const Point cell : cells) {
      affected_.insert(cell);
      for (const Point offset : eight_steps) {
        if (canvas.settled().contains(cell + offset)) affected_.insert(cell + offset);
      }
    }
  }

  std::optional<Patch> run() {
    for (const Brush& brush : brushes()) {
      // In some games a shore is a wall, and in others it is floor.
      for (const bool spills : {true, false}) {
        const std::optional<std::vector<Change>> changes = stroke(brush, spills);
        if (!changes) continue;
        if (std::optional<Patch> patch = mend(*canvas_, {cells_, to_}, 1, *changes)) return patch;
      }
    }
    return std::nullopt;
  }

 private:
  struct Brush {
    const Terrain::Kind* kind = nullptr;  ///< It has one colour.
    int layer = 0;
    int nearby = 0;  ///< The affected tiles that have some of that colour.
  };

  [[nodiscard]] std::vector<Brush> brushes() const {
    std::vector<Brush> found;
    for (const Terrain::Kind& kind : art_->terrain.kinds()) {
      if (kind.colours_used().size() != 1) continue;
      for (int layer = 0; layer < canvas_->settled().depth(); ++layer) {
        if (tile_for(kind, {cells_.front(), layer}) == no_tile || !lies_on(kind.set, layer))
          continue;
        const auto has_colour = [&](Point cell) {
          const Terrain::Kind* const own = kind_at({cell, layer}, kind.set);
          return own != nullptr && own->colours_used().contains(std::ranges::max(kind.colours));
        };
        found.push_back(
            {&kind, layer, static_cast<int>(std::ranges::count_if(affected_, has_colour))});
      }
    }
    std::ranges::stable_sort(found, std::greater{}, &Brush::nearby);
    return found;
  }

  [[nodiscard]] bool lies_on(std::size_t set, int layer) const {
    const auto is_in_set = [&](TileId tile) { return art_->terrain.kind_in(set, tile) != nullptr; };
    return kind_at({cells_.front(), layer}, set) != nullptr ||
           std::ranges::any_of(art_->wall_blocks[layer], is_in_set);
  }

  [[nodiscard]] const Terrain::Kind* kind_at(Slot slot, std::size_t set) const {
    return art_->terrain.kind_in(set, canvas_->settled()[slot]);
  }

  [[nodiscard]] bool is_filled(Point cell) const {
    return std::ranges::binary_search(cells_, cell);
  }

  [[nodiscard]] TileId tile_for(const Terrain::Kind& kind, Slot slot) const {
    const bool bars = is_filled(slot.cell) ? to_ == Tile::wall
                                           : art_->bars_floor(canvas_->settled()[slot], slot.layer);
    return pick_tile(kind, slot.cell, [&](TileId tile) {
      return art_->palette.can_place(tile, slot.layer) &&
             art_->bars_floor(tile, slot.layer) == bars;
    });
  }

  /// A brush that spills sets every place that the area touches. One that does not leaves those
  /// that a cell of the other kind touches too.
  [[nodiscard]] bool covers(Point cell, Point offset, bool spills) const {
    const std::array sharers{cell, cell + Point{offset.x, 0}, cell + Point{0, offset.y},
                             cell + offset};
    const auto is_other_kind = [this](Point each) {
      return canvas_->settled().contains(each) && !is_filled(each) &&
             canvas_->settled().walls.test(each) != (to_ == Tile::wall);
    };
    return std::ranges::any_of(sharers, [this](Point each) { return is_filled(each); }) &&
           (spills || std::ranges::none_of(sharers, is_other_kind));
  }

  /// Nothing if the set lacks a tile that is needed.
  [[nodiscard]] std::optional<std::vector<Change>> stroke(const Brush& brush, bool spills) const {
    std::vector<Change> changes;
    for (const Point cell : affected_) {
      const Slot slot{cell, brush.layer};
      const Terrain::Kind* const own = kind_at(slot, brush.kind->set);
      const TerrainSet::Colours before = own != nullptr ? own->colours : TerrainSet::Colours{};
      TerrainSet::Colours colours = before;
      // Corners and edges run clockwise from the top, as the steps do.
      for (std::size_t place = 0; place < colours.size(); ++place) {
        if (covers(cell, eight_steps[place], spills)) colours[place] = brush.kind->colours[place];
      }
      if (colours == before && !is_filled(cell)) continue;
      const Terrain::Kind* const kind = art_->terrain.kind_with(brush.kind->set, colours);
      const TileId tile = kind != nullptr ? tile_for(*kind, slot) : no_tile;
      if (tile == no_tile || !canvas_->is_free(slot)) return std::nullopt;
      changes.push_back({slot, tile});
      clear_ornaments(slot, changes);
    }
    return changes;
  }

  void clear_ornaments(Slot slot, std::vector<Change>& changes) const {
    while (is_filled(slot.cell) && ++slot.layer < canvas_->settled().depth()) {
      const TileId tile = canvas_->settled()[slot];
      if (tile != no_tile && art_->habits.is_ornament(tile) && canvas_->is_free(slot))
        changes.push_back({slot, no_tile});
    }
  }

  Canvas* canvas_;
  const GameArt* art_;
  std::span<const Point> cells_;
  Tile to_;
  std::set<Point> affected_;  ///< The cells, and those that share a corner with one.
};

}  // namespace

std::optional<Patch> fill_terrain(Canvas& canvas, std::span<const Point> cells, Tile to) {
  return Filler(canvas, cells, to).run();
}

}  // namespace gridtune::art
