// A column that goes down a corridor meets only the short runs of ink where it crosses walls, and
// one on a line has long runs. So the lines show as peaks. A line with few walls on it may not, and
// is put back where the pitch of the others says that it must be.
#include "formats/maze/lines.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

using Bands = std::vector<Band>;

/// Adds a pixel that comes after all the others.
void extend(Bands& bands, int pixel) {
  if (bands.empty() || bands.back().end != pixel) bands.push_back({pixel, pixel});
  ++bands.back().end;
}

Mask transposed(const Mask& ink) {
  Mask turned(ink.height(), ink.width());
  ink.for_each([&](Point cell) { turned.set({cell.y, cell.x}); });
  return turned;
}

/// Visits each run of ink along a row, with that row.
void for_each_run(const Mask& ink, const auto& visit) {
  for (int y = 0; y < ink.height(); ++y) {
    const std::span<const Mask::Word> row = ink.row(y);
    int began = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      for (Mask::Word flips = row[i] ^ from_left(row, i); flips != 0; flips &= flips - 1) {
        const int bit = std::countr_zero(flips);
        const int x = static_cast<int>(i) * Mask::word_bits + bit;
        if ((row[i] >> bit & 1) == 0) visit(y, Band{began, x});
        began = x;
      }
    }
    if (row.back() >> (Mask::word_bits - 1) != 0) visit(y, Band{began, ink.width()});
  }
}

/// For each row, how much of it runs along a wall.
std::vector<int> ink_along_rows(const Mask& ink) {
  // Most runs cross a wall, and no wall is a quarter as thick as the maze is wide.
  std::vector<int> runs_of(ink.width() / 4 + 2);
  for_each_run(ink, [&](int /*y*/, Band run) {
    if (run.size() < std::ssize(runs_of)) ++runs_of[run.size()];
  });
  const int thickness =
      std::max(static_cast<int>(std::ranges::max_element(runs_of) - runs_of.begin()), 1);
  // A dot that marks the start is about this many walls across, and as thick as it is long.
  constexpr int widest_dot = 12;
  const auto is_thick_at = [&](int x, int y) {
    int depth = 1;
    for (const int step : {-1, 1}) {
      for (Point at{x, y + step}; depth <= 2 * thickness && ink.contains(at) && ink.test(at);
           at.y += step)
        ++depth;
    }
    return depth > 2 * thickness;
  };
  std::vector<int> profile(ink.height());
  for_each_run(ink, [&](int y, Band run) {
    if (run.size() <= 2 * thickness) return;
    // A wall is thick only at a post, and this is longer than one.
    const auto middle =
        std::views::iota(run.middle() - thickness / 2 - 1, run.middle() + thickness / 2 + 2);
    const bool is_dot = run.size() < widest_dot * thickness && 2 * run.size() < ink.width() &&
                        std::ranges::all_of(middle, [&](int x) { return is_thick_at(x, y); });
    profile[y] += is_dot ? 0 : run.size();
  });
  return profile;
}

/// From the first outer line to the last, which leaves out any caption.
Bands peaks_of(std::span<const int> profile) {
  // Above what a thick outer wall adds to all, a caption's strokes or a marker do not get this far.
  constexpr int one_in = 8;
  const int highest = std::ranges::max(profile);
  const auto is_outer = [&](int ink) { return 2 * ink >= highest; };
  const auto first = std::ranges::find_if(profile, is_outer);
  const auto past = std::ranges::find_if(profile.rbegin(), profile.rend(), is_outer).base();
  const int base = *std::min_element(first, past);
  Bands bands;
  for (int i = 0; i < std::ssize(profile); ++i) {
    if (profile[i] > base + (highest - base) / one_in) extend(bands, i);
  }
  std::erase_if(bands, [&](Band band) {
    return band.end <= first - profile.begin() || band.begin >= past - profile.begin();
  });
  return bands;
}

/// Whether the outer walls meet and end at the corners. They do not where the wall on one side is
/// missing, or where a caption was taken for one.
bool is_boxed(const Mask& ink, const MazeLines& lines) {
  const auto is_line = [&](Point from, Point step, int length) {
    for (; length > 0 && ink.contains(from) && ink.test(from); --length) from = from + step;
    return length == 0;
  };
  const Point last = centre_of(lines.rooms()) - Point{1, 1};
  const auto [width, height] = lines.patch_of({1, 1});
  int bare_corners = 0;
  for (const Point out : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const auto [across, down] = lines.patch_of({out.x < 0 ? 0 : last.x, out.y < 0 ? 0 : last.y});
    const Point corner{out.x < 0 ? across.end - 1 : across.begin,
                       out.y < 0 ? down.end - 1 : down.begin};
    const bool is_met = is_line(corner, {-out.x, 0}, width.size() / 2 + 1) ||
                        is_line(corner, {0, -out.y}, height.size() / 2 + 1);
    bare_corners += is_met ? 0 : 1;
    if (is_line(corner, {out.x, 0}, across.size() + width.size() / 2 + 1) ||
        is_line(corner, {0, out.y}, down.size() + height.size() / 2 + 1))
      return false;
  }
  // A way in may take a whole corner away.
  return bare_corners < 2;
}

/// The lines of one axis that were found, at least two.
struct Axis {
  Bands found;
  std::span<const int> profile;  ///< Of the ink along it; only `at_pitch` needs one.
  int thickness = 1;             ///< Of the inner lines; the outer ones are often thicker.
  double pitch = 0;              ///< Of the closest lines.

  explicit Axis(Bands bands, std::span<const int> ink = {})
      : found(std::move(bands)), profile(ink) {
    std::vector<int> sizes(found.size());
    std::ranges::transform(found, sizes.begin(), &Band::size);
    std::ranges::sort(sizes);
    thickness = sizes[(sizes.size() - 1) / 3];
    std::vector<int> steps(found.size() - 1);
    for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = step_after(i);
    // In a picture that was scaled, the pitch and the thickness lie between whole numbers.
    const auto mean = [](auto values) {
      double sum = 0;
      for (const int value : values) sum += value;
      return sum / static_cast<double>(std::ranges::distance(values));
    };
    pitch = mean(steps | std::views::filter([least = std::ranges::min(steps)](int step) {
                   return 2 * step < 3 * least;
                 })) +
            mean(sizes | std::views::filter([this](int size) { return size <= thickness + 1; })) -
            thickness;
  }

  [[nodiscard]] int step_after(std::size_t line) const {
    return found[line + 1].begin - found[line].end + thickness;
  }

  /// Rounding may have put a line a pixel beside the few walls that stand on it.
  [[nodiscard]] Band moved_onto_ink(Band line) const {
    const auto ink_on = [&](Band band) {
      return std::reduce(profile.begin() + band.begin, profile.begin() + band.end);
    };
    return std::ranges::max(
        {line, Band{line.begin - 1, line.end - 1}, Band{line.begin + 1, line.end + 1}}, {}, ink_on);
  }

  /// With the lines that must lie between them at a pitch. Empty if those would leave no room.
  [[nodiscard]] Bands at_pitch(double wanted) const {
    Bands lines{found.front()};
    for (std::size_t i = 0; i + 1 < found.size(); ++i) {
      const std::int64_t step = step_after(i);
      const std::int64_t rooms = std::llround(static_cast<double>(step) / wanted);
      if (rooms == 0 || step / rooms <= thickness) return {};
      // A room must be left even if the lines on both sides of it move in.
      const bool may_move = step / rooms - thickness > 2;
      for (std::int64_t room = 1; room < rooms; ++room) {
        const int end = found[i].end + static_cast<int>((room * step + rooms / 2) / rooms);
        const Band line{end - thickness, end};
        lines.push_back(may_move ? moved_onto_ink(line) : line);
      }
      lines.push_back(found[i + 1]);
    }
    return lines;
  }
};

/// How much of a slot's length is inked, away from its ends, where a drawing is least exact.
struct Inking {
  int inked = 0;
  int length = 0;
  /// It is too short to trim, and has one pixel of a post that scaling has thickened.
  bool is_only_a_post = false;

  Inking(const Mask& ink, const MazeLines& lines, Point slot) {
    const auto [across, down] = lines.patch_of(slot);
    const bool is_upright = slot.x % 2 == 0;
    const Band along = is_upright ? down : across;
    const Band wall = is_upright ? across : down;
    // At too coarse a pitch, a doorway as wide as a corridor lies at an end, and must still show.
    const auto [width, height] = lines.patch_of({1, 1});
    const int half_a_door = std::max(std::min(width.size(), height.size()) / 2, 1);
    const int trimmed = std::min({along.size() / 4, wall.size() / 4 + 1, half_a_door});
    const auto is_inked = [&](int i) {
      const auto is_ink = [&](int j) { return ink.test(is_upright ? Point{j, i} : Point{i, j}); };
      return is_ink(wall.middle()) || is_ink(wall.begin) || is_ink(wall.end - 1);
    };
    for (int i = along.begin + trimmed; i < along.end - trimmed; ++i, ++length)
      inked += is_inked(i) ? 1 : 0;
    is_only_a_post = trimmed == 0 && length > 1 && inked == 1 &&
                     (is_inked(along.begin) || is_inked(along.end - 1));
  }
};

bool has_only_bare_rooms(const Mask& ink, const MazeLines& lines) {
  for (int y = 0; y < lines.rooms().y; ++y) {
    for (int x = 0; x < lines.rooms().x; ++x) {
      const auto [across, down] = lines.patch_of(centre_of({x, y}));
      if (ink.test({across.middle(), down.middle()})) return false;
    }
  }
  return true;
}

/// How well some lines account for a drawing. Each is a share of the slots.
struct Fit {
  double ragged = 0;     ///< Inked in part.
  double doubtful = 0;   ///< Those of them that are neither nearly bare nor nearly whole.
  double open_edge = 0;  ///< Of the outer ones.

  Fit(const Mask& ink, const MazeLines& lines) {
    const Point size = centre_of(lines.rooms());
    // Blobs of any shape would pass for slots and posts if one pixel in a few were always forgiven.
    const bool is_lines_alone = has_only_bare_rooms(ink, lines);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 1 - y % 2; x < size.x; x += 2) {
        const Inking slot(ink, lines, {x, y});
        const int inked = is_lines_alone && slot.is_only_a_post ? 0 : slot.inked;
        const int length = slot.length;
        const bool is_outer = x == 0 || y == 0 || x == size.x - 1 || y == size.y - 1;
        ragged += inked > 0 && inked < length ? 1 : 0;
        doubtful += 4 * inked > length && 4 * inked < 3 * length ? 1 : 0;
        open_edge += is_outer && 2 * inked <= length ? 1 : 0;
      }
    }
    const double slots = (static_cast<double>(size.x) * size.y - 1) / 2;
    ragged /= slots;
    doubtful /= slots;
    open_edge /= size.x + size.y - 2;
  }
};

/// Where no two lines that were found are neighbours, the true pitch is finer.
std::optional<MazeLines> fit_lines(const Mask& ink, const Axis& columns, const Axis& rows) {
  std::optional<std::pair<MazeLines, Fit>> best;
  // Pitches within a pixel of each other are one, which the axis with more lines measures better.
  const auto pitches_for = [](const Axis& own, const Axis& other) {
    const bool defers =
        std::abs(own.pitch - other.pitch) <= 1 && other.found.size() > own.found.size();
    return std::array{defers ? other.pitch : own.pitch, defers ? own.pitch : other.pitch,
                      own.pitch / 2, own.pitch / 3};
  };
  for (const double down : pitches_for(rows, columns)) {
    for (const double across : pitches_for(columns, rows)) {
      if (best && best->second.ragged == 0) break;
      MazeLines lines{columns.at_pitch(across), rows.at_pitch(down)};
      if (lines.columns.empty() || lines.rows.empty()) continue;
      // Finer lines make more slots, which alone would lessen the share.
      constexpr double clearly = 8;
      const Fit fit(ink, lines);
      if (!best || clearly * fit.ragged < best->second.ragged) best.emplace(std::move(lines), fit);
    }
  }
  // Enough for a few markers that lie across a doorway, and for a way in and out of a tiny maze.
  constexpr double most_doubtful = 0.05;
  constexpr double most_open = 0.5;
  if (!best || best->second.doubtful > most_doubtful || best->second.open_edge > most_open ||
      !is_boxed(ink, best->first))
    return std::nullopt;
  return std::move(best->first);
}

/// Whether the outermost lines are a frame round the margin: nothing joins them to the rest, and
/// they are out of step with it.
bool has_frame(const Mask& ink, const Bands& columns, const Bands& rows) {
  constexpr std::size_t fewest = 5;
  if (std::min(columns.size(), rows.size()) < fewest) return false;
  const MazeLines all{columns, rows};
  const Mask walls = all.walls_in(ink);
  for (const Point cell : Mask(walls.width() - 2, walls.height() - 2, true).edge_cells()) {
    if (is_slot(cell) && walls.test(cell + Point{1, 1})) return false;
  }
  const auto is_out_of_step = [](const Bands& lines) {
    // More than the rounding of a scaled picture gives.
    constexpr double slip = 0.15;
    const double rooms =
        Axis(lines).step_after(0) / Axis({lines.begin() + 1, lines.end() - 1}).pitch;
    return std::abs(rooms - std::round(rooms)) > slip;
  };
  return is_out_of_step(columns) || is_out_of_step(rows);
}

/// For a maze with no wall inside, where only the posts show that there are lines.
void add_lines_through_posts(const Mask& ink, Bands& columns, Bands& rows) {
  std::vector<char> in_column(ink.width());
  std::vector<char> in_row(ink.height());
  const Patch inside = MazeLines{columns, rows}.patch_of({1, 1});
  for_each_cell_of(inside, [&](Point cell) {
    if (ink.test(cell)) in_column[cell.x] = in_row[cell.y] = 1;
  });
  const auto add = [](const std::vector<char>& has_post, Bands& lines) {
    Bands posts;
    for (int i = 0; i < std::ssize(has_post); ++i) {
      if (has_post[i] != 0) extend(posts, i);
    }
    lines.insert(lines.begin() + 1, posts.begin(), posts.end());
  };
  add(in_column, columns);
  add(in_row, rows);
}

}  // namespace

Patch MazeLines::patch_of(Point cell) const {
  const auto band_of = [](const Bands& lines, int at) {
    return at % 2 == 0 ? lines[at / 2] : Band{lines[at / 2].end, lines[at / 2 + 1].begin};
  };
  return {band_of(columns, cell.x), band_of(rows, cell.y)};
}

Mask MazeLines::walls_in(const Mask& ink) const {
  const Point size = centre_of(rooms());
  Mask walls(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      if (is_slot({x, y})) {
        const Inking slot(ink, *this, {x, y});
        walls.set({x, y}, 2 * slot.inked > slot.length);
      } else if (x % 2 == 1) {
        const auto [across, down] = patch_of({x, y});
        walls.set({x, y}, ink.test({across.middle(), down.middle()}) &&
                              ink.test({across.begin, down.begin}) &&
                              ink.test({across.end - 1, down.end - 1}));
      }
    }
  }
  return walls;
}

std::optional<MazeLines> find_maze_lines(const Mask& ink, const Mask& posts) {
  std::vector<int> by_column(ink.width());
  std::vector<int> by_row(ink.height());
  if (posts.count() > 0) {
    posts.for_each([&](Point post) { by_column[post.x] = by_row[post.y] = 1; });
  } else {
    by_column = ink_along_rows(transposed(ink));
    by_row = ink_along_rows(ink);
  }
  Bands columns = peaks_of(by_column);
  Bands rows = peaks_of(by_row);
  if (columns.size() < 2 || rows.size() < 2) return std::nullopt;
  if (columns.size() == 2 && rows.size() == 2) add_lines_through_posts(ink, columns, rows);
  if (has_frame(ink, columns, rows)) {
    for (Bands* const lines : {&columns, &rows}) *lines = {lines->begin() + 1, lines->end() - 1};
  }
  return fit_lines(ink, Axis(std::move(columns), by_column), Axis(std::move(rows), by_row));
}

}  // namespace gridtune
