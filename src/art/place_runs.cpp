// The middle pieces are laid, and the mender finds the ends.
#include "art/place_runs.hpp"

#include "art/mend.hpp"
#include "art/place_stamps.hpp"

namespace gridtune::art {
namespace {

std::vector<Point> line_from(const Canvas& canvas, Point cell, Side along, const Mask& room) {
  std::vector<Point> line;
  for (; room.contains(cell) && room.test(cell) && can_bear(canvas, cell);
       cell = cell + four_steps[along])
    line.push_back(cell);
  return line;
}

std::optional<Patch> lay_run(Canvas& canvas, const Run& run, std::span<const Point> line) {
  const GameArt& art = canvas.art();
  const std::array<bool, 4>& ends = art.habits[run.middle].ends;
  std::vector<Change> changes;
  for (const Point cell : line) {
    const bool needs_end_piece = (cell == line.front() && !ends[facing(run.along)]) ||
                                 (cell == line.back() && !ends[run.along]);
    if (layer_for_obstacle(canvas, cell, run.middle, run.layer) != run.layer ||
        !canvas.is_free({cell, run.layer}) || !art.palette.can_place(run.middle, run.layer))
      return std::nullopt;
    if (!needs_end_piece) changes.push_back({{cell, run.layer}, run.middle});
  }
  if (changes.empty()) return std::nullopt;
  std::optional<Patch> patch = mend(canvas, {line, Tile::wall}, quick_steps, changes);
  const auto is_on_line = [&](const Change& change) {
    return change.slot.layer == run.layer && std::ranges::binary_search(line, change.slot.cell);
  };
  return patch && std::ranges::all_of(patch->changes, is_on_line) ? patch : std::nullopt;
}

}  // namespace

std::optional<Patch> choose_run(Canvas& canvas, Point first, const Mask& room) {
  if (canvas.art().runs.empty()) return std::nullopt;
  Side along = 0;
  std::vector<Point> line;
  for (const Side side : onward_sides) {
    std::vector<Point> other = line_from(canvas, first, side, room);
    if (other.size() <= line.size()) continue;
    along = side;
    line = std::move(other);
  }
  if (line.size() < 2) return std::nullopt;

  std::multimap<int, const Run*> by_distance;
  for (const Run& run : canvas.art().runs) {
    if (run.along != along) continue;
    const auto distance = [first](Point cell) { return cells_apart(cell, first); };
    const int nearest = distance(std::ranges::min(run.here, {}, distance));
    if (nearest <= nearby) by_distance.emplace(nearest, &run);
  }
  for (const auto& [distance, run] : by_distance) {
    if (std::optional<Patch> patch = lay_run(canvas, *run, line)) return patch;
  }
  return std::nullopt;
}

}  // namespace gridtune::art
