#include "formats/roles.hpp"

#include <array>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

using Kind = Selector::Kind;

struct MarkerRole {
  Role role;
  std::string_view name;
  std::vector<std::string> ReadOptions::* selectors;
  std::vector<Point> LevelStorage::* cells;
};

constexpr std::array<MarkerRole, 3> marker_roles{{
    {Role::start, "start", &ReadOptions::start, &LevelStorage::starts},
    {Role::finish, "finish", &ReadOptions::finish, &LevelStorage::finishes},
    {Role::fire, "fire", &ReadOptions::fire, &LevelStorage::fires},
}};

/// Fills an empty list of selectors with the obvious one, if there is one. Returns the rest.
std::vector<std::string> choose(const Source& source, Role role, std::string_view option,
                                std::vector<std::string>& selectors, Notes& notes) {
  if (!selectors.empty()) return {};
  Source::Candidates found = source.candidates(role);
  if (!found.obvious) return found.selectors;
  selectors = std::move(found.selectors);
  notes.push_back("using " + suggest_each(option, selectors));
  return {};
}

Walls choose_walls(const Source& source, ReadOptions& options, Notes& notes) {
  if (const auto rest = choose(source, Role::walls, "walls", options.walls, notes); !rest.empty()) {
    throw Error("say which cells are walls: " + suggest_each("walls", rest));
  }
  Walls walls{Selector::parse_all(options.walls), {}};
  walls.frame = source.frame(walls.selectors);
  for (const MarkerRole& role : marker_roles) {
    std::vector<std::string> selectors = options.*role.selectors;
    Notes said_later;
    choose(source, role.role, role.name, selectors, said_later);
    std::ranges::move(Selector::parse_all(selectors), std::back_inserter(walls.markers));
  }
  return walls;
}

class RoleAssigner {
 public:
  RoleAssigner(const Source& source, Reading& reading)
      : source_(&source),
        reading_(&reading),
        frame_(reading.walls.frame),
        level_(&LevelStorage::of(reading.level)),
        fixed_(nothing()) {}

  void build(Unknown unknown) {
    ReadOptions& options = reading_->options;
    if (options.walls.empty()) {
      open_valued_markers();
    } else {
      level_->floor =
          select_all(options.walls, Role::walls, "walls", unknown == Unknown::refuse).inverted();
      for (const Selector& selector : reading_->walls.selectors) {
        if (selector.kind == Kind::cells || selector.kind == Kind::edge)
          fixed_ = fixed_ | *select(selector, Role::walls);
      }
    }
    for (const MarkerRole& role : marker_roles) place(role);
    lock();
  }

 private:
  [[nodiscard]] Mask nothing() const { return Mask(frame_.width, frame_.height); }

  [[nodiscard]] Mask rectangle(Point first, Point last) const {
    const auto clip = [](std::int64_t value, int size) {
      return static_cast<int>(std::clamp<std::int64_t>(value, 0, size));
    };
    const std::int64_t left = frame_.origin.x;
    const std::int64_t top = frame_.origin.y;
    Mask cells = nothing();
    for (int y = clip(first.y - top, frame_.height); y < clip(last.y - top + 1, frame_.height);
         ++y) {
      for (int x = clip(first.x - left, frame_.width); x < clip(last.x - left + 1, frame_.width);
           ++x) {
        cells.set({x, y});
      }
    }
    return cells;
  }

  [[nodiscard]] Mask edge(std::string_view side) const {
    Mask cells = nothing();
    for (const Point cell : level_->floor.edge_cells()) {
      cells.set(cell, side.empty() || (side == "top" && cell.y == 0) ||
                          (side == "left" && cell.x == 0) ||
                          (side == "bottom" && cell.y == frame_.height - 1) ||
                          (side == "right" && cell.x == frame_.width - 1));
    }
    return cells;
  }

  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role) const {
    return select(selector, role, reading_->notes);
  }
  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role,
                                           Notes& notes) const {
    if (selector.kind == Kind::cells) return rectangle(selector.first, selector.last);
    if (selector.kind == Kind::edge) return edge(selector.argument);
    return source_->select(selector, role, reading_->walls, notes);
  }

  // Settings serve many levels, and one that lacks a chest or a fire is no error. But if no name
  // for a needed role is known, that is a slip of the user's.
  [[nodiscard]] Mask select_all(const std::vector<std::string>& selectors, Role role,
                                std::string_view option, bool needed) const {
    Mask cells = nothing();
    std::vector<std::string> unknown;
    for (const std::string& text : selectors) {
      if (const std::optional<Mask> found = select(Selector::parse(text), role)) {
        cells = std::move(cells) | *found;
      } else {
        unknown.push_back(text);
      }
    }
    if (unknown.empty()) return cells;
    const Message problem = suggest_each(option, unknown) + " names nothing in this level";
    if (needed && unknown.size() == selectors.size()) {
      std::vector<std::string> known;
      for (const Offer& offer : source_->offers()) known.push_back(offer.selector);
      throw Error(problem +
                  (known.empty() ? "" : ", which has " + list_of(known, ", ", long_list)));
    }
    reading_->notes.push_back(problem);
    return cells;
  }

  // By default a red pixel or a CSV 2 is a wall, but not once the user calls it the start.
  void open_valued_markers() {
    for (const MarkerRole& role : marker_roles) {
      for (const Selector& selector : Selector::parse_all(reading_->options.*role.selectors)) {
        if (selector.kind != Kind::value && selector.kind != Kind::color) continue;
        if (const auto cells = select(selector, role.role))
          level_->floor = std::move(level_->floor) | *cells;
      }
    }
  }

  void require_floor_under(const std::string& text, const MarkerRole& role) const {
    const Selector selector = Selector::parse(text);
    Notes repeated;
    const std::optional<Mask> cells = select(selector, role.role, repeated);
    const std::string what = "the " + std::string(role.name) + " " + text;
    if (!cells || (*cells & level_->floor).first()) return;
    if (const auto wall = cells->first()) {
      throw Error(what + " is inside a wall" +
                  (selector.kind == Kind::cells ? "" : " at " + to_string(*wall + frame_.origin)));
    }
    if (selector.kind == Kind::edge) throw Error(what + " has no floor");
    if (selector.kind == Kind::cells) {
      throw Error(what + " is off the map, which runs from " + to_string(frame_.origin) + " to " +
                  to_string(frame_.origin + Point{frame_.width - 1, frame_.height - 1}));
    }
    reading_->notes.emplace_back(what + " covers no cell of this level");
  }

  void place(const MarkerRole& role) {
    std::vector<Point>& cells = level_->*role.cells;
    std::vector<std::string>& selectors = reading_->options.*role.selectors;
    if (selectors.empty() && !cells.empty()) {
      if (!reading_->options.walls.empty()) cells = level_->floor.members_among(cells);
      return;
    }
    const bool given = !selectors.empty();
    if (const auto rest = choose(*source_, role.role, role.name, selectors, reading_->notes);
        !rest.empty()) {
      reading_->notes.push_back("the " + std::string(role.name) + " is not obvious; it may be " +
                                suggest_each(role.name, rest));
    }
    if (selectors.empty()) return;

    // A marker that the options replace is still in the file, and must not be written over.
    for (const Point cell : cells) fixed_.set(cell);
    cells.clear();
    (select_all(selectors, role.role, role.name, role.role != Role::fire) & level_->floor)
        .for_each([&](Point cell) { cells.push_back(cell); });
    if (given) {
      for (const std::string& text : selectors) require_floor_under(text, role);
    } else if (cells.empty()) {
      reading_->notes.back() = "not " + reading_->notes.back() + ", as it covers no floor";
      selectors.clear();
    }
  }

  void lock() {
    ReadOptions& options = reading_->options;
    Mask& locked = level_->locked;
    source_->for_each_object_cell(
        reading_->walls, [&](Point cell, const std::string& /*object*/) { locked.set(cell); });
    choose(*source_, Role::lock, "lock", options.lock, reading_->notes);
    if (!options.lock.empty())
      locked = std::move(locked) | select_all(options.lock, Role::lock, "lock", false);
    if (!options.unlock.empty())
      locked = std::move(locked) - select_all(options.unlock, Role::lock, "unlock", false);
    if (!options.edit_only.empty()) {
      locked = std::move(locked) |
               select_all(options.edit_only, Role::lock, "edit-only", true).inverted();
    }
    fixed_ = std::move(fixed_) | source_->fixed_walls(reading_->walls, reading_->notes);
    locked = std::move(locked) | fixed_;
    if (fixed_.first()) reading_->fixed = std::move(fixed_);
  }

  const Source* source_;
  Reading* reading_;
  Frame frame_;
  LevelStorage* level_;
  Mask fixed_;  ///< Becomes `Reading::fixed`.
};

}  // namespace

Reading assign_roles(const Source& source, ReadOptions options, Unknown unknown) {
  Notes notes;
  Walls walls = choose_walls(source, options, notes);
  std::optional<Level> own = source.own_level(notes);
  Reading reading{own ? std::move(*own) : Level(walls.frame.width, walls.frame.height),
                  std::move(walls), std::move(options), std::move(notes)};
  RoleAssigner(source, reading).build(unknown);
  return reading;
}

}  // namespace gridtune
