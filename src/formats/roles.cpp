#include "formats/roles.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/read_movement.hpp"
#include "formats/selection.hpp"

namespace gridtune {
namespace {

using Kind = Selector::Kind;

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
  walls.entry_sides = options.movement.entry_sides;
  walls.exit_sides = options.movement.exit_sides;
  walls.has_fences = !options.movement.fence.empty();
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
    const ReadOptions& options = reading_->options;
    // Where side lists can make walls, a level of the game may well have no others.
    const bool may_match_nothing = options.allow_no_walls || unknown == Unknown::ignore ||
                                   !options.movement.entry_sides.empty();
    read_walls(may_match_nothing ? Need::somewhere : Need::here);
    MovementReader movement(*source_, *reading_);
    fixed_ = std::move(fixed_) | movement.read_side_lists();
    for (const MarkerRole& role : marker_roles) place(role);
    movement.read_the_rest();
    note_empty_route();
    lock();
  }

 private:
  /// Where one of a role's selectors has to match: in this level, in some level, or nowhere.
  enum class Need : std::uint8_t { here, somewhere, none };

  [[nodiscard]] Mask nothing() const { return Mask(frame_.width, frame_.height); }

  [[nodiscard]] std::optional<Mask> select(const Selector& selector, Role role) const {
    return select_cells(*source_, selector, role, *reading_, reading_->notes);
  }

  // Settings serve many levels, and one that lacks a chest or a fire is no error. But if no name
  // for a needed role is known, that is a slip of the user's.
  [[nodiscard]] Mask select_all(const std::vector<std::string>& selectors, Role role,
                                std::string_view option, Need need) const {
    Mask cells = nothing();
    std::vector<std::string> unknown;
    for (const std::string& text : selectors) {
      if (const std::optional<Mask> found = select(Selector::parse(text), role)) {
        cells = std::move(cells) | *found;
      } else {
        unknown.push_back(text);
      }
    }
    for (const std::string& text :
         need == Need::somewhere ? selectors : std::vector<std::string>{}) {
      reading_->lookups.push_back({{std::string(option), text}, unknown.size() < selectors.size()});
    }
    if (unknown.empty() || (need == Need::somewhere && unknown.size() == selectors.size()))
      return cells;
    const Message problem = suggest_each(option, unknown) + " names nothing in this level";
    if (need == Need::here && unknown.size() == selectors.size()) {
      std::vector<std::string> known;
      for (const Offer& offer : source_->offers()) known.push_back(offer.selector);
      throw Error(problem +
                  (known.empty() ? "" : ", which has " + list_of(known, ", ", long_list)));
    }
    reading_->notes.push_back(problem);
    return cells;
  }

  void read_walls(Need need) {
    if (reading_->options.walls.empty()) return open_valued_markers();
    level_->floor = select_all(reading_->options.walls, Role::walls, "walls", need).inverted();
    for (const Selector& selector : reading_->walls.selectors) {
      if (selector.kind == Kind::cells || selector.kind == Kind::edge)
        fixed_ = fixed_ | *select(selector, Role::walls);
    }
  }

  // By default a red pixel or a CSV 2 is a wall, but not once the user calls it the start, or mud.
  void open_valued_markers() {
    const auto open = [this](const std::vector<Selector>& selectors) {
      for (const Selector& selector : selectors) {
        if (selector.kind != Kind::value && selector.kind != Kind::color) continue;
        if (const auto cells = select(selector, Role::area))
          level_->floor = std::move(level_->floor) | *cells;
      }
    };
    const ReadOptions& options = reading_->options;
    for (const MarkerRole& role : marker_roles) open(Selector::parse_all(options.*role.selectors));
    for (const MovementList& list : movement_lists()) {
      for (const std::string& value : options.movement.*list.values) open(list.selectors_in(value));
    }
  }

  void require_floor_under(const std::string& text, const MarkerRole& role) const {
    const Selector selector = Selector::parse(text);
    Notes repeated;
    const std::optional<Mask> cells =
        select_cells(*source_, selector, role.role, *reading_, repeated);
    const std::string what = "the " + std::string(role.name) + " " + text;
    if (!cells || selector.kind == Kind::none || (*cells & level_->floor).first()) return;
    if (const auto wall = cells->first()) {
      throw Error(what + " is inside a wall" +
                  (selector.kind == Kind::cells ? "" : " at " + to_string(*wall + frame_.origin)));
    }
    if (selector.kind == Kind::edge)
      throw Error(what + (level_->thin_walls ? " has no opening" : " has no floor"));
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
        !rest.empty() && reading_->options.places.empty()) {
      reading_->notes.push_back("the " + std::string(role.name) + " is not obvious; it may be " +
                                suggest_each(role.name, rest));
    }
    if (selectors.empty()) return;

    // A marker that the options replace is still in the file, and must not be written over.
    for (const Point cell : cells) fixed_.set(cell);
    cells.clear();
    const Need need = role.role == Role::fire                      ? Need::none
                      : given && !reading_->options.places.empty() ? Need::somewhere
                                                                   : Need::here;
    (select_all(selectors, role.role, role.name, need) & level_->floor).for_each([&](Point cell) {
      cells.push_back(cell);
    });
    if (given) {
      for (const std::string& text : selectors) require_floor_under(text, role);
    } else if (cells.empty()) {
      reading_->notes.back() = "not " + reading_->notes.back() + ", as it covers no floor";
      selectors.clear();
    }
  }

  void note_empty_route() const {
    std::vector<Point> shared;
    std::ranges::set_intersection(level_->starts, level_->finishes, std::back_inserter(shared));
    if (shared.empty() || !reading_->level.movement().waypoints.empty()) return;
    reading_->notes.push_back(
        "the route is 0 moves, as " + to_string(shared.front() + frame_.origin) +
        " is both a start and a finish; check " + Message::suggesting("start") + " and " +
        Message::suggesting("finish"));
  }

  void lock_objects(bool spares_zones) {
    source_->for_each_occupant(reading_->walls, [&](const Occupant& object) {
      if (spares_zones && object.is_zone &&
          std::ranges::count(level_->places, object.place.cells, &NamedPlace::cells) == 0) {
        level_->zones.push_back(object.place);
      } else {
        for (const Point cell : object.place.cells) level_->locked.set(cell);
      }
    });
  }

  void lock() {
    ReadOptions& options = reading_->options;
    Mask& locked = level_->locked;
    std::vector<std::string> unlock = options.unlock;
    lock_objects(std::erase(unlock, all_zones) > 0);
    choose(*source_, Role::lock, "lock", options.lock, reading_->notes);
    if (!options.lock.empty())
      locked = std::move(locked) | select_all(options.lock, Role::lock, "lock", Need::none);
    if (!unlock.empty())
      locked = std::move(locked) - select_all(unlock, Role::lock, "unlock", Need::none);
    if (!options.edit_only.empty()) {
      locked = std::move(locked) |
               select_all(options.edit_only, Role::lock, "edit-only", Need::here).inverted();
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
  std::ranges::move(source.remarks(), std::back_inserter(notes));
  std::optional<Level> own = source.own_level(options, notes);
  Reading reading{own ? std::move(*own) : Level(walls.frame.width, walls.frame.height),
                  std::move(walls), std::move(options), std::move(notes)};
  RoleAssigner(source, reading).build(unknown);
  return reading;
}

}  // namespace gridtune
