// A maze that is drawn with lines, in text or in a picture. It is read through the source that has
// the characters or pixels, and an edit draws or rubs out one stretch of line there.
#include "base/strings.hpp"
#include "formats/flat/flat_source.hpp"
#include "formats/flat/legend.hpp"
#include "formats/maze/lines.hpp"
#include "formats/maze/room_source.hpp"
#include "formats/readers.hpp"
#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

class DrawnMaze final : public RoomSource {
 public:
  DrawnMaze(std::shared_ptr<const FlatSource> drawing, const ReadOptions& options)
      : RoomSource(drawing->file()),
        drawing_(std::move(drawing)),
        options_(options),
        ink_(find_ink()) {
    std::optional<MazeLines> lines = find_maze_lines(ink_, find_posts());
    // Which colour a picture's lines have was only a guess. They may be all that is dark.
    if ((!lines || lines->rooms() == Point{1, 1}) && is_picture() && options.walls.empty())
      lines = find_maze_lines(ink_ = drawing_->FlatSource::ink());
    if (!lines) {
      throw Error(
          "there is no maze here for " + Message::suggesting("thin-walls") +
          ": its lines must be evenly spaced, with a wall round the outside; if they are of "
          "another colour or glyph, name that with " +
          Message::suggesting("walls"));
    }
    lines_ = *lines;
    set_walls(lines_.walls_in(ink_));
  }

  [[nodiscard]] std::vector<FileVersion> linked_files() const override {
    return drawing_->linked_files();
  }
  [[nodiscard]] std::optional<std::string> own_version() const override {
    return drawing_->own_version();
  }
  [[nodiscard]] Notes remarks() const override { return drawing_->remarks(); }
  [[nodiscard]] std::optional<std::string> index_naming(const std::string& copy) const override {
    return drawing_->index_naming(copy);
  }
  [[nodiscard]] bool is_lossy() const override { return drawing_->is_lossy(); }
  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return with_thin_walls(drawing_->reread(std::move(bytes), file), options_);
  }

  // A wall must not be drawn over a letter that stands in a doorway.
  void for_each_occupant(const Walls& /*walls*/,
                         const std::function<void(const Occupant&)>& visit) const override {
    if (is_picture()) return;
    const FlatSource::Value paper = find_paper();
    walls().inverted().for_each([&](Point slot) {
      if (!is_slot(slot) || walls().on_edge(slot)) return;
      for_each_cell_of(lines_.patch_of(slot), [&](Point cell) {
        const FlatSource::Value value = drawing_->value_at(cell);
        if (value != paper && !ink_.test(cell))
          visit({NamedPlace{drawing_->spell(value), {room_at(slot)}}, to_string(room_at(slot))});
      });
    });
  }

  // What the walls name is the ink, which is read already.
  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role,
                                           const Walls& /*walls*/,
                                           Notes& /*notes*/) const override {
    const std::optional<Mask> drawn = cells_of(selector.text);
    if (!drawn) return std::nullopt;
    Mask rooms(lines_.rooms().x, lines_.rooms().y);
    rooms.inverted().for_each([&](Point room) {
      if (role == Role::walls) return rooms.set(room, walls().test(centre_of(room)));
      for_each_cell_of(lines_.patch_of(centre_of(room)), [&](Point cell) {
        if (drawn->test(cell)) rooms.set(room);
      });
    });
    return rooms;
  }

  [[nodiscard]] std::vector<Offer> offers() const override { return drawing_->offers(); }

  [[nodiscard]] Candidates candidates(Role role) const override {
    if (role != Role::start && role != Role::finish) return {};
    for (const char letter : role == Role::start ? start_letters : finish_letters) {
      const std::string selector = std::string("value:") + letter;
      Notes unheard;
      const std::optional<Mask> rooms = select(Selector::parse(selector), role, {}, unheard);
      if (rooms && rooms->count() == 1) return {{selector}, true};
    }
    return RoomSource::candidates(role);
  }

 private:
  using Values = std::map<Point, FlatSource::Value>;

  [[nodiscard]] bool is_picture() const {
    return drawing_->selector_kind() == Selector::Kind::color;
  }
  [[nodiscard]] std::optional<Mask> cells_of(const std::string& selector) const {
    Notes unheard;
    return drawing_->select(Selector::parse(selector), Role::area, {}, unheard);
  }

  [[nodiscard]] Mask find_ink() const {
    std::optional<Mask> named;
    for (const std::string& selector : options_.walls) {
      if (std::optional<Mask> cells = cells_of(selector)) named = named ? *named | *cells : *cells;
    }
    return named ? *named : drawing_->ink();
  }

  /// In text they are `+`, or whatever stands at the corner and is not a line, such as `o`.
  [[nodiscard]] Mask find_posts() {
    if (is_picture()) return {};
    const std::string corner = drawing_->spell(drawing_->value_at({}));
    const bool is_post = !ink_.test({}) && corner != blank_name && cells_of("value:|");
    Mask posts = cells_of("value:" + (is_post ? corner : "+")).value_or(Mask());
    if (is_post) ink_ = ink_ | posts;
    return posts;
  }

  /// What most rooms have in the middle.
  [[nodiscard]] FlatSource::Value find_paper() const {
    std::map<FlatSource::Value, int> uses;
    Mask(lines_.rooms().x, lines_.rooms().y, true).for_each([&](Point room) {
      const auto [across, down] = lines_.patch_of(centre_of(room));
      uses[drawing_->value_at({across.middle(), down.middle()})] +=
          walls().test(centre_of(room)) ? 0 : 1;
    });
    return std::ranges::max_element(uses, {}, [](const auto& each) { return each.second; })->first;
  }

  /// A wall that runs the same way as `slot` would; if it can be, an inner one.
  [[nodiscard]] Patch find_model(bool is_upright) const {
    std::optional<Point> found;
    for (auto cell = walls().first(); cell; cell = walls().first(*cell + Point{1, 0})) {
      if (!is_slot(*cell) || (cell->x % 2 == 0) != is_upright) continue;
      found = cell;
      if (!walls().on_edge(*cell)) break;
    }
    if (!found) throw Error("there is no wall to copy");
    return lines_.patch_of(*found);
  }

  /// A smooth line has a fringe that is too faint to count as ink.
  [[nodiscard]] Patch with_fringe(Point slot) const {
    constexpr int least_room = 5;
    Patch patch = lines_.patch_of(slot);
    const auto [across, down] = lines_.patch_of(centre_of(room_at(slot)));
    if (!is_picture() || std::min(across.size(), down.size()) < least_room) return patch;
    Band& wall = slot.x % 2 == 0 ? patch.across : patch.down;
    wall = {wall.begin - 1, wall.end + 1};
    return patch;
  }

  void draw(Point slot, const Patch& model, Values& values) const {
    const bool is_upright = slot.x % 2 == 0;
    const Patch own = lines_.patch_of(slot);
    // Each line of the wall is like the one as far from the middle of the model.
    const auto like = [](int at, Band band, Band other) {
      return std::clamp(at - band.middle() + other.middle(), other.begin, other.end - 1);
    };
    const auto copy = [&](Point cell) {
      values[cell] = drawing_->value_at(
          is_upright ? Point{like(cell.x, own.across, model.across), model.down.middle()}
                     : Point{model.across.middle(), like(cell.y, own.down, model.down)});
    };
    for_each_cell_of(own, copy);
    const Point along = is_upright ? Point{0, 1} : Point{1, 0};
    for (const Point post : {slot - along, slot + along}) {
      for_each_cell_of(lines_.patch_of(post), [&](Point cell) {
        if (!ink_.test(cell)) copy(cell);
      });
    }
  }

  [[nodiscard]] std::string write(std::span<const Edit> edits) const override {
    const FlatSource::Value paper = find_paper();
    std::map<bool, Patch> models;
    Values values;
    for (const Edit& edit : edits) {
      const Point slot = slot_of(edit);
      const bool is_upright = slot.x % 2 == 0;
      if (!adds_wall(edit.to)) {
        for_each_cell_of(with_fringe(slot), [&](Point cell) { values[cell] = paper; });
        continue;
      }
      if (!models.contains(is_upright)) models[is_upright] = find_model(is_upright);
      draw(slot, models[is_upright], values);
    }
    std::vector<FlatSource::Change> changes;
    for (const auto& [cell, value] : values) {
      if (value != drawing_->value_at(cell)) changes.push_back({cell, drawing_->spell(value)});
    }
    return drawing_->write(changes);
  }

  std::shared_ptr<const FlatSource> drawing_;
  ReadOptions options_;
  Mask ink_;
  MazeLines lines_;
};

}  // namespace

std::shared_ptr<const Source> with_thin_walls(std::shared_ptr<const Source> source,
                                              const ReadOptions& options) {
  if (!options.thin_walls || dynamic_cast<const RoomSource*>(source.get()) != nullptr)
    return source;
  auto drawing = std::dynamic_pointer_cast<const FlatSource>(source);
  if (!drawing)
    throw Error(Message::suggesting("thin-walls") +
                " is for mazes in text and pictures, not for an editor's levels");
  return std::make_shared<DrawnMaze>(std::move(drawing), options);
}

}  // namespace gridtune
