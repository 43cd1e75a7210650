// Takes away half of something, then a quarter, and so on down to one, and keeps each cut after
// which the input still fails (Zeller and Hildebrandt's delta debugging). A cut that breaks the
// statement is mended and not just refused, since few single cuts leave a map good.
#include "service/stress/shrink.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/strings.hpp"

namespace gridtune::service {
namespace {

using scenes::height_of;
using scenes::Puzzle;
using scenes::Rows;
using scenes::width_of;

/// How many places a cut of one length is tried at. It bounds the runs that a large failure takes,
/// and leaves out no place in a small one.
constexpr int most_places = 64;

/// Shakes in a row that gain nothing. They cost about as much as the default runs do.
constexpr int most_shakes = 400;

/// The cells that could be plainer: walls, fires and given colours.
std::vector<Point> clutter_of(const Problem& problem, const Rows& rows) {
  std::vector<Point> cells =
      scenes::cells_with(rows, problem.kind == Problem::Kind::checkerboard ? "#." : "#*");
  if (border_of(problem) > 0)
    std::erase_if(cells, [&](Point cell) { return scenes::is_on_edge(rows, cell); });
  return cells;
}

/// Any of `kept` on a row that goes moves to the nearest that stays, but never onto the start.
Rows without_rows(Rows rows, int first, int count, int border, std::string_view kept) {
  const Rows cut(rows.begin() + first, rows.begin() + first + count);
  rows.erase(rows.begin() + first, rows.begin() + first + count);
  std::string& nearest = rows[std::min(first, height_of(rows) - 1 - border)];
  for (const auto [x, y] : scenes::cells_with(cut, kept)) {
    if (nearest[x] != 'S') nearest[x] = cut[y][x];
  }
  return rows;
}

/// Without a random row or column, and with a cell or two changed or a marker moved.
Rows shaken(const Problem& problem, Rows rows, scenes::Dice& dice) {
  const int border = border_of(problem);
  const auto place = [&](int length) { return dice.roll(border, length - 1 - border); };
  const bool column = dice.chance(50);
  if (column) rows = scenes::transposed(rows);
  if (height_of(rows) > 1 + 2 * border)
    rows = without_rows(rows, place(height_of(rows)), 1, border, "SF");
  if (column) rows = scenes::transposed(rows);

  const std::string_view glyphs = problem.kind == Problem::Kind::fire         ? "#.*"
                                  : problem.kind == Problem::Kind::map_reduce ? "#."
                                                                              : "#.?";
  const std::vector<Point> markers = scenes::cells_with(rows, "SF");
  for (int changes = dice.roll(1, 2); changes > 0; --changes) {
    char& glyph = scenes::glyph_at(rows, {place(width_of(rows)), place(height_of(rows))});
    if (!markers.empty() && dice.chance(30)) {
      std::swap(glyph, scenes::glyph_at(rows, dice.pick(markers)));
    } else if (contains(glyphs, {&glyph, 1})) {
      glyph = glyphs[(glyphs.find(glyph) + dice.roll(1, static_cast<int>(glyphs.size()) - 1)) %
                     glyphs.size()];
    }
  }
  return rows;
}

/// The valid cases that have about these rows, and are otherwise like `before`.
std::vector<Puzzle> mended(const Problem& problem, const Puzzle& before, Rows rows) {
  if (problem.kind != Problem::Kind::map_reduce) return {{std::move(rows)}};
  rows = scenes::made_good(std::move(rows));
  if (scenes::cells_with(rows, "SF").size() < 2) return {};
  // A failure depends less on D than on how far it lies from one end of its range.
  const scenes::TargetRange old = scenes::target_range(before.rows);
  const scenes::TargetRange range = scenes::target_range(rows);
  std::vector<Puzzle> puzzles;
  for (const int target : {before.target - old.route + range.route,
                           before.target - old.straight + range.straight, before.target})
    puzzles.push_back({rows, std::clamp(target, 1, most_target(problem))});
  return puzzles;
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, Puzzles failing, std::function<bool(const Puzzles&)> fails,
           std::function<bool()> goes_on)
      : problem_(problem),
        best_(std::move(failing)),
        fails_(std::move(fails)),
        goes_on_(std::move(goes_on)) {}

  /// Each round takes the largest gains first, in case it is stopped.
  Puzzles run() {
    do {
      gained_ = false;
      drop_cases();
      for (std::size_t index = 0; index < best_.size(); ++index) {
        drop_lines(index, /*columns=*/false);
        drop_lines(index, /*columns=*/true);
      }
      if (gained_) continue;
      for (std::size_t index = 0; index < best_.size(); ++index) {
        clear_cells(index);
        lower_target(index);
      }
      if (!gained_) shake();
    } while (gained_);
    return best_;
  }

 private:
  /// Calls `cut` with stretches of the things that `count` counts. It says whether that one is
  /// gone.
  void whittle(const std::function<int()>& count, const std::function<bool(int, int)>& cut) {
    for (int length = static_cast<int>(std::bit_floor(0U + count())); length > 0; length /= 2) {
      for (int first = 0; first < count() && goes_on_();) {
        if (cut(first, std::min(length, count() - first))) continue;
        // Two lines are the least that keep parity, so every pair is tried.
        first += std::max(length == 2 ? 1 : length, count() / most_places);
      }
    }
  }

  void drop_cases() {
    const auto count = [this] { return static_cast<int>(best_.size()); };
    whittle(count, [&](int first, int length) {
      Puzzles fewer = best_;
      fewer.erase(fewer.begin() + first, fewer.begin() + first + length);
      return !fewer.empty() && offer(std::move(fewer));
    });
  }

  void drop_lines(std::size_t index, bool columns) {
    const int border = border_of(problem_);
    const auto turned = [=](const Rows& rows) { return columns ? scenes::transposed(rows) : rows; };
    const auto count = [&] {
      return (columns ? width_of : height_of)(best_[index].rows) - 2 * border;
    };
    whittle(count, [&](int first, int length) {
      const auto cut = [&](std::string_view kept) {
        return offer(index, turned(without_rows(turned(best_[index].rows), border + first, length,
                                                border, kept)));
      };
      return length < count() && (cut("SF") || (problem_.kind == Problem::Kind::fire && cut("S*")));
    });
  }

  void clear_cells(std::size_t index) {
    std::vector<Point> clutter = clutter_of(problem_, best_[index].rows);
    const auto count = [&] { return static_cast<int>(clutter.size()); };
    whittle(count, [&](int first, int length) {
      Rows rows = best_[index].rows;
      for (const Point cell : std::span(clutter).subspan(first, length))
        scenes::glyph_at(rows, cell) = problem_.kind == Problem::Kind::checkerboard ? '?' : '.';
      if (!offer(index, std::move(rows))) return false;
      clutter = clutter_of(problem_, best_[index].rows);
      return true;
    });
  }

  void lower_target(std::size_t index) {
    const auto count = [&] { return std::max(0, best_[index].target - 1); };
    whittle(count, [&](int /*first*/, int length) {
      Puzzles lower = best_;
      lower[index].target -= length;
      return offer(std::move(lower));
    });
  }

  /// Where every plain cut hides the mistake, a cut with some other change may keep it.
  void shake() {
    if (is_tiny(problem_, best_)) return;
    for (int shakes = 0; shakes < most_shakes && !gained_ && goes_on_(); ++shakes) {
      Puzzles candidate = best_;
      for (Puzzle& puzzle : candidate) {
        if (candidate.size() > 1 && dice_.chance(30)) continue;
        const std::vector<Puzzle> valid =
            mended(problem_, puzzle, shaken(problem_, puzzle.rows, dice_));
        if (!valid.empty()) puzzle = dice_.pick(valid);
      }
      if (count_cells(candidate) < count_cells(best_)) offer(std::move(candidate));
    }
  }

  bool offer(std::size_t index, Rows rows) {
    for (Puzzle& puzzle : mended(problem_, best_[index], std::move(rows))) {
      Puzzles changed = best_;
      changed[index] = std::move(puzzle);
      if (offer(std::move(changed))) return true;
    }
    return false;
  }

  bool offer(Puzzles candidate) {
    if (!is_simpler(problem_, candidate, best_) ||
        !tried_.insert(std::hash<std::string>{}(write_input(problem_, candidate))).second ||
        !fails_(candidate))
      return false;
    best_ = std::move(candidate);
    gained_ = true;
    return true;
  }

  const Problem& problem_;
  Puzzles best_;
  std::function<bool(const Puzzles&)> fails_;
  std::function<bool()> goes_on_;
  std::unordered_set<std::size_t> tried_;
  scenes::Dice dice_{0};
  bool gained_ = false;
};

}  // namespace

int tiny_size(const Problem& problem) { return 4 + 2 * border_of(problem); }

bool is_tiny(const Problem& problem, const Puzzles& puzzles) {
  return count_cells(puzzles) <= tiny_size(problem) * tiny_size(problem);
}

bool is_simpler(const Problem& problem, const Puzzles& a, const Puzzles& b) {
  const auto size = [](const Puzzles& puzzles) {
    return std::pair(count_cells(puzzles), puzzles.size());
  };
  const auto content = [&](const Puzzles& puzzles) {
    std::pair<std::size_t, std::int64_t> sums;
    for (const auto& [rows, target] : puzzles) {
      sums.first += clutter_of(problem, rows).size();
      sums.second += target;
    }
    return sums;
  };
  return size(a) != size(b) ? size(a) < size(b) : content(a) < content(b);
}

Puzzles shrink(const Problem& problem, Puzzles failing,
               const std::function<bool(const Puzzles&)>& fails,
               const std::function<bool()>& goes_on) {
  return Shrinker(problem, std::move(failing), fails, goes_on).run();
}

}  // namespace gridtune::service
