#include "formats/describe_roles.hpp"

#include "gridtune/error.hpp"

#include "formats/selection.hpp"

namespace gridtune {
namespace {

class RoleDescriber {
 public:
  RoleDescriber(const Source& source, ReadOptions options)
      : source_(&source), options_(std::move(options)) {}

  ReadOptions run(const Level& before, const Level& edited) {
    // A selector that no longer makes sense would stop the whole reading, so they return one by
    // one.
    const ReadOptions given = options_;
    for (const MarkerRole& role : marker_roles) options_.*role.selectors = {std::string(no_cells)};
    Mask marked(edited.width(), edited.height());
    for (const MarkerRole& role : marker_roles) {
      const std::vector<Point>& cells = LevelStorage::of(edited).*role.cells;
      describe_markers(role, given.*role.selectors, cells);
      for (const Point cell : cells) marked.set(cell);
    }
    // A flip writes over a glyph that was also a lock, which then has to be named.
    const Mask flipped_locks = (floor_of(before) ^ floor_of(edited)) & locks_of(edited);
    // No edit changes a marker's cell, so a lock there says nothing.
    const Mask changed = ((locks_of(before) ^ locks_of(edited)) | flipped_locks) - marked;
    if (changed.first()) describe_locks(changed & locks_of(edited), changed - locks_of(edited));
    return std::move(options_);
  }

 private:
  using Selectors = std::vector<std::string>;

  [[nodiscard]] Reading read() const { return assign_roles(*source_, options_, Unknown::ignore); }

  [[nodiscard]] bool has_markers(const MarkerRole& role, const std::vector<Point>& cells) const {
    try {
      return LevelStorage::of(read().level).*role.cells == cells;
    } catch (const Error&) {
      return false;
    }
  }

  [[nodiscard]] Mask select(const std::string& selector, Role role, const Reading& reading) const {
    Notes unheard;
    return select_cells(*source_, Selector::parse(selector), role, reading, unheard)
        .value_or(Mask(reading.level.width(), reading.level.height()));
  }

  static void add(Selectors& selectors, Mask cells, const Reading& reading) {
    std::ranges::move(rectangles_covering(std::move(cells), reading.walls.frame.origin),
                      std::back_inserter(selectors));
  }

  void describe_markers(const MarkerRole& role, const Selectors& given,
                        const std::vector<Point>& cells) {
    Selectors& selectors = options_.*role.selectors;
    selectors = given;
    if (has_markers(role, cells)) return;
    selectors = {std::string(no_cells)};
    if (cells.empty()) return;

    const Reading reading = read();
    Mask wanted(reading.level.width(), reading.level.height());
    for (const Point cell : cells) wanted.set(cell);
    Mask rest = wanted;
    selectors.clear();
    for (const std::string& selector : given) {
      const Mask named = select(selector, role.role, reading) & floor_of(reading.level);
      if (!named.first() || (named - wanted).first()) continue;
      selectors.push_back(selector);
      rest = std::move(rest) - named;
    }
    add(selectors, std::move(rest), reading);
  }

  /// The options apply in the order lock, unlock, edit-only, each overruling those before it.
  void describe_locks(const Mask& added, const Mask& lifted) {
    Reading reading = read();
    const Mask fixed = reading.fixed.value_or(Mask(added.width(), added.height()));
    const Mask wanted = ((locks_of(reading.level) | added) - lifted) | fixed;
    std::erase_if(options_.lock, [&](const std::string& selector) {
      return Selector::parse(selector).kind == Selector::Kind::cells &&
             (select(selector, Role::lock, reading) & lifted).first();
    });
    std::erase_if(options_.unlock, [&](const std::string& selector) {
      return selector != all_zones && (select(selector, Role::lock, reading) & added).first();
    });
    if (!options_.edit_only.empty()) {
      Mask outside = lifted - fixed;
      for (const std::string& selector : options_.edit_only)
        outside = std::move(outside) - select(selector, Role::lock, reading);
      add(options_.edit_only, std::move(outside), reading);
    }

    reading = read();
    if (const Mask missing = wanted - locks_of(reading.level); missing.first()) {
      options_.lock = reading.options.lock;  // A layer that was chosen by name has to be named now.
      add(options_.lock, missing, reading);
    }
    add(options_.unlock, locks_of(reading.level) - wanted, reading);
  }

  const Source* source_;
  ReadOptions options_;
};

}  // namespace

std::vector<std::string> rectangles_covering(Mask cells, Point origin) {
  std::vector<std::string> selectors;
  for (auto first = cells.first(); first; first = cells.first(*first)) {
    Point last = *first;
    const auto has = [&](Point cell) { return cells.contains(cell) && cells.test(cell); };
    const auto has_row = [&](int y) {
      int x = first->x;
      while (x <= last.x && has({x, y})) ++x;
      return x > last.x;
    };
    while (has(last + Point{1, 0})) ++last.x;
    while (has_row(last.y + 1)) ++last.y;
    for (int y = first->y; y <= last.y; ++y) {
      for (int x = first->x; x <= last.x; ++x) cells.set({x, y}, false);
    }
    selectors.push_back(to_string(*first + origin) +
                        (last == *first ? "" : ".." + to_string(last + origin)));
  }
  return selectors;
}

ReadOptions describe_roles(const Source& source, ReadOptions options, const Level& before,
                           const Level& edited) {
  return RoleDescriber(source, std::move(options)).run(before, edited);
}

}  // namespace gridtune
