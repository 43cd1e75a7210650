#include "formats/layered/plan.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/donors.hpp"
#include "formats/layered/plain_walls.hpp"
#include "grid/level_storage.hpp"
#include "search/regions.hpp"

namespace gridtune {
namespace {

/// What is left of a rectangle over `cells` without the `holes`. Its outer edges stay where they
/// were, even off the grid, and each piece keeps at least one whole cell.
std::vector<Box> split_around(const Box& whole, std::span<const Point> cells, const Mask& holes,
                              const Frame& frame) {
  const Point first = cells.front();
  const Point last = cells.back();
  std::vector<Box> pieces;
  const auto add = [&](Point from, Point to) {
    if (from.x > to.x || from.y > to.y) return;
    const Box start = box_of(frame, from);
    const Box past = box_of(frame, to + Point{1, 1});
    const double left = from.x == first.x ? whole.left : start.left;
    const double top = from.y == first.y ? whole.top : start.top;
    pieces.push_back({left, top, (to.x == last.x ? whole.left + whole.width : past.left) - left,
                      (to.y == last.y ? whole.top + whole.height : past.top) - top});
  };
  // The holes come in reading order. Between two lie the rest of a row, whole rows, and a start.
  Point next = first;
  const auto add_up_to = [&](Point hole) {
    if (hole.y > next.y && next.x > first.x) {
      add(next, {last.x, next.y});
      next = {first.x, next.y + 1};
    }
    add(next, {last.x, hole.y - 1});
    add({next.x, hole.y}, {hole.x - 1, hole.y});
    next = hole + Point{1, 0};
  };
  for (const Point hole : holes.members_among(cells)) add_up_to(hole);
  add_up_to({first.x, last.y + 1});
  return pieces;
}

class Planner {
 public:
  Planner(const Model& model, const WriteRequest& request)
      : model_(&model),
        request_(&request),
        frame_(request.walls.frame),
        walls_(wall_parts(model, request.walls)),
        plain_floor_(plain_floor(request.level)),
        wall_tile_(request.options.wall_tile),
        floor_tile_(request.options.floor_tile) {
    if (const Repainting* const paint = request.paint) {
      plan_ = {.tiles = paint->tiles, .repaints = true, .objects = {}, .warnings = paint->warnings};
      if (paint->took_wall_tile) wall_tile_.reset();
      if (paint->took_floor_tile) floor_tile_.reset();
    }
    std::erase_if(walls_.tiles,
                  [&](const Parts::Tiles& tiles) { return !can_write(model, tiles); });
    walls_.fixed_tiles.clear();
    std::erase_if(walls_.objects,
                  [&](std::size_t index) { return !can_cut(model, model.objects[index], frame_); });
    copyable_ = plain_walls(model, walls_, request.walls, request.level);
  }

  Plan run() {
    Mask opened(frame_.width, frame_.height);
    Donors donors(cells_of(*model_, copyable_, frame_));
    for (const auto [cell, to] : request_->edits) {
      if (to == Tile::wall) {
        add_wall(cell, donors);
      } else {
        opened.set(cell);
        clear_tiles(cell + frame_.origin);
      }
    }
    for (const std::size_t index : walls_.objects) cut_object(index, opened);
    if (!plan_.repaints) warn_of_stale_art();
    return std::move(plan_);
  }

 private:
  [[nodiscard]] const Layer& layer(const Parts::Tiles& tiles) const {
    return model_->layers[tiles.layer];
  }
  [[nodiscard]] bool is_wall_tile(const Parts::Tiles& tiles, Point cell) const {
    return tiles.holds(layer(tiles).bare(layer(tiles).at(cell)));
  }

  /// What a layer will hold at `cell` once the plan is carried out.
  [[nodiscard]] TileValue planned(std::size_t index, Point cell) const {
    const auto changed = plan_.tiles.find(index);
    return changed != plan_.tiles.end() && changed->second.contains(cell)
               ? changed->second.at(cell)
               : model_->layers[index].at(cell);
  }
  [[nodiscard]] bool will_be_wall_tile(const Parts::Tiles& tiles, Point cell) const {
    return tiles.holds(layer(tiles).bare(planned(tiles.layer, cell)));
  }

  [[nodiscard]] bool is_shown(std::size_t index) const {
    const Layer& each = model_->layers[index];
    return each.is_placed_by_hand() && each.frame == frame_ && (each.visible || !plan_.repaints);
  }
  /// The lowest tile layer that will have a tile at `cell`.
  [[nodiscard]] std::optional<std::size_t> lowest_tile(Point cell) const {
    const std::size_t count = model_->layers.size();
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t index = model_->top_layer_is_first ? count - 1 - i : i;
      if (is_shown(index) && planned(index, cell) != 0) return index;
    }
    return std::nullopt;
  }

  void clear_tiles(Point cell) {
    std::optional<Parts::Tiles> lowest;
    for (const Parts::Tiles& tiles : walls_.tiles) {
      if (!will_be_wall_tile(tiles, cell)) continue;
      plan_.tiles[tiles.layer][cell] = 0;
      if (!lowest) lowest = tiles;
    }
    if (!lowest) return;
    // A colliding tile is also the picture, and with nothing under it would leave a hole.
    const bool is_picture =
        lowest->by_tile || ((plan_.repaints || model_->follows_floor) && lowest->values &&
                            layer(*lowest).kind == Layer::Kind::tiles);
    const bool hole = is_picture && !lowest_tile(cell);
    if (floor_tile_ && (hole || !lowest->by_tile)) {
      plan_.tiles[lowest->layer][cell] = parse_tile(layer(*lowest), *floor_tile_);
    } else if (hole) {
      copy_floor(cell);
    } else if (plan_.repaints && layer(*lowest).kind == Layer::Kind::int_grid) {
      // LDtk's rules may draw the floor from a value of its own.
      if (const std::optional<Point> donor = plain_floor_.nearest_to(cell - frame_.origin))
        plan_.tiles[lowest->layer][cell] = layer(*lowest).at(*donor + frame_.origin);
    }
  }

  /// The plain floor whose tile an opened cell may copy.
  [[nodiscard]] Mask find_drawn_floor() const {
    Parts everything;
    for (std::size_t index = 0; index < model_->layers.size(); ++index) {
      if (is_shown(index)) everything.tiles.push_back({index});
    }
    const Level& level = request_->level;
    Mask drawn = cells_of(*model_, everything, frame_);
    if (!model_->follows_floor) return std::move(drawn) & plain_floor(level);
    // In a platformer the floor is air, and the few tiles in it are scenery.
    const Mask trodden =
        level.starts().empty() ? floor_of(level) : reach(floor_of(level), level.starts());
    const bool is_bare = (trodden - drawn).count() > (trodden & drawn).count();
    return is_bare ? Mask(frame_.width, frame_.height) : std::move(drawn) & plain_floor(level);
  }

  void copy_floor(Point cell) {
    if (!drawn_floor_) drawn_floor_.emplace(find_drawn_floor());
    const std::optional<Point> donor = drawn_floor_->nearest_to(cell - frame_.origin);
    if (!donor) return;
    const std::size_t index = lowest_tile(*donor + frame_.origin).value();
    if (model_->layers[index].is_elsewhere) return;
    plan_.tiles[index][cell] = model_->layers[index].at(*donor + frame_.origin);
  }

  void add_wall(Point cell, Donors& donors) {
    const auto is_painted = [&](const Parts::Tiles& tiles) {
      return will_be_wall_tile(tiles, cell + frame_.origin);
    };
    if (std::ranges::any_of(walls_.tiles, is_painted)) return;
    // An old map's layer may cover only part of it.
    const auto falls_short = [&](const Parts::Tiles& tiles) {
      return !layer(tiles).can_hold(cell + frame_.origin);
    };
    if (std::ranges::none_of(walls_.tiles, falls_short))
      return add_wall_like(cell, copyable_, donors.nearest_to(cell));
    Parts usable = copyable_;
    std::erase_if(usable.tiles, falls_short);
    add_wall_like(cell, usable, Donors(cells_of(*model_, usable, frame_)).nearest_to(cell));
  }

  void add_wall_like(Point cell, const Parts& walls, std::optional<Point> donor) {
    const auto source = std::ranges::find_if(walls.tiles, [&](const Parts::Tiles& tiles) {
      return donor && is_wall_tile(tiles, *donor + frame_.origin);
    });
    const std::optional<std::string>& chosen = wall_tile_;
    if (source != walls.tiles.end() && !chosen) {
      plan_.tiles[source->layer][cell + frame_.origin] = layer(*source).at(*donor + frame_.origin);
    } else if (!walls.tiles.empty() && (chosen || !donor)) {
      const Parts::Tiles& tiles = source == walls.tiles.end() ? walls.tiles.front() : *source;
      plan_.tiles[tiles.layer][cell + frame_.origin] =
          chosen ? parse_tile(layer(tiles), *chosen) : first_value(tiles);
    } else if (donor) {
      copy_object(*donor, cell);
    } else {
      throw Error(
          "there is no wall plain enough to copy, or of a kind that can be, so none can be added; "
          "when tuning, try " +
          Message::suggesting("edits", "remove"));
    }
  }

  void copy_object(Point donor, Point cell) {
    const std::size_t index = *std::ranges::find_if(copyable_.objects, [&](std::size_t each) {
      return std::ranges::binary_search(cells_under(model_->objects[each], frame_), donor);
    });
    const Shape& shape = model_->objects[index].shape;
    Box box = box_of(frame_, cell);
    // A picture that fills one cell keeps its size, and its place within the cell.
    if (shape.kind == Shape::Kind::tile) {
      box = shape.box();
      box.left += (cell.x - donor.x) * frame_.cell_width;
      box.top += (cell.y - donor.y) * frame_.cell_height;
    }
    plan_.objects[index].copies.push_back(box);
  }

  [[nodiscard]] TileValue first_value(const Parts::Tiles& tiles) const {
    if (tiles.values && !tiles.values->empty()) return *tiles.values->begin();
    if (!layer(tiles).value_names.empty()) return layer(tiles).value_names.begin()->first;
    if (plan_.repaints && request_->paint->marker != 0) return request_->paint->marker;
    throw Error("there is no wall plain enough to copy; name a tile with " +
                Message::suggesting("wall-tile"));
  }

  void cut_object(std::size_t index, const Mask& opened) {
    const Object& object = model_->objects[index];
    const std::vector<Point> cells = cells_under(object, frame_);
    if (opened.members_among(cells).empty()) return;
    Plan::ObjectChange& change = plan_.objects[index];
    change.kept = false;
    const std::vector<Box> pieces = split_around(object.shape.box(), cells, opened, frame_);
    change.copies.insert(change.copies.begin(), pieces.begin(), pieces.end());
  }

  void warn_of_stale_art() {
    std::set<std::string> stale;
    for (std::size_t index = 0; index < model_->layers.size(); ++index) {
      const Layer& each = model_->layers[index];
      const bool changed = plan_.tiles.contains(index);
      if (changed) stale.insert(each.derived_art.begin(), each.derived_art.end());
      if (changed || each.kind == Layer::Kind::int_grid) continue;
      const Mask drawn = cells_of(*model_, {.tiles = {{index}}, .objects = {}}, frame_);
      if (std::ranges::any_of(request_->edits,
                              [&](const Edit& edit) { return drawn.test(edit.cell); }))
        stale.insert(each.path);
    }
    std::vector<std::string> layers;
    layers.reserve(stale.size());
    for (const std::string& name : stale) layers.push_back(in_quotes(name));
    std::vector<std::string> cells;
    for (const Edit& edit : request_->edits) cells.push_back(to_string(edit.cell + frame_.origin));

    // Enough for any result that someone would repaint by hand.
    constexpr std::size_t most_listed = 40;
    const std::string where = list_of(cells, " ", most_listed);
    const Message advice = ", or use " + Message::suggesting("repaint");
    if (!layers.empty()) {
      plan_.warnings.push_back("the art may now be stale: repaint " + list_of(layers) + " at " +
                               where + advice);
    }
    const auto has_terrain = [](const Tileset& each) {
      return each.has_autotiles || !each.terrain_sets.empty();
    };
    if (std::ranges::any_of(model_->tilesets, has_terrain) && !cells.empty()) {
      plan_.warnings.push_back("terrain transitions may now be stale: repaint around " + where +
                               (layers.empty() ? advice : Message()));
    }
  }

  const Model* model_;
  const WriteRequest* request_;
  Frame frame_;
  Parts walls_;     ///< Those that can be written.
  Parts copyable_;  ///< Those of them that a new wall may be like.
  Donors plain_floor_;
  std::optional<Donors> drawn_floor_;  ///< Those of them that have a tile, once that is asked.
  std::optional<std::string> wall_tile_;
  std::optional<std::string> floor_tile_;
  Plan plan_;
};

}  // namespace

bool can_write(const Model& model, const Parts::Tiles& tiles) {
  const Layer& layer = model.layers[tiles.layer];
  return !layer.is_elsewhere && (tiles.by_tile || layer.kind != Layer::Kind::art);
}

bool can_cut(const Model& model, const Object& object, const Frame& frame) {
  const Shape& shape = object.shape;
  if (!model.writes_objects || shape.rotation != 0 || object.is_referred_to) return false;
  if (shape.kind == Shape::Kind::tile) return cells_under(object, frame).size() == 1;
  return shape.kind == Shape::Kind::box || shape.kind == Shape::Kind::point;
}

Plan plan_edits(const Model& model, const WriteRequest& request) {
  return Planner(model, request).run();
}

}  // namespace gridtune
