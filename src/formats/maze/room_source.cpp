#include "formats/maze/room_source.hpp"

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"

namespace gridtune {

std::optional<Level> RoomSource::own_level(const ReadOptions& /*options*/, Notes& /*notes*/) const {
  Level level(frame({}).width, frame({}).height);
  walls_.for_each([&](Point cell) {
    if (cell == centre_of(room_at(cell))) level.set_wall(room_at(cell));
  });
  level.set_movement({.fences = fences_of(walls_)});
  level.set_thin_walls();
  return level;
}

Source::Candidates RoomSource::candidates(Role role) const {
  if (role != Role::start && role != Role::finish) return {};
  std::vector<Point> openings = walls_.inverted().edge_cells();
  std::erase_if(openings, std::not_fn(is_slot));
  if (openings.size() != 2) return {};
  return {{to_string(room_at(role == Role::start ? openings.front() : openings.back()))}, true};
}

Rewrite RoomSource::rewrite(const WriteRequest& request) const {
  for (const Edit& edit : request.edits) {
    if (!is_between_rooms(request.level, edit))
      throw Error("the room " + to_string(edit.cell) + " cannot change, only the walls beside it");
  }
  return {write(request.edits), {}};
}

}  // namespace gridtune
