#include "tune/rooms.hpp"

#include <limits>

#include "gridtune/error.hpp"

#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

/// No route is as long as the lengths that this cuts short.
int doubled(int length) { return 2 * std::min(length, std::numeric_limits<int>::max() / 2); }
LengthRange doubled(LengthRange range) { return {doubled(range.least), doubled(range.most)}; }

void halve(std::optional<int>& length) {
  if (length) *length /= 2;
}

void move_to_rooms(std::vector<Edit>& edits) {
  for (Edit& edit : edits) edit = edit_of_slot(edit.cell, adds_wall(edit.to));
}

}  // namespace

TuneResult tune_rooms(const Level& rooms, TuneOptions options) {
  if (options.paintable) throw Error("thin walls have no art to repaint");
  options.length = doubled(options.length);
  if (options.longest) options.longest = doubled(*options.longest);
  TuneResult result = tune(lattice_of(rooms), options);
  for (auto* length :
       {&result.length_before, &result.length, &result.longest_before, &result.longest})
    halve(*length);
  for (int& length : result.nearest) length /= 2;
  if (result.shut_in) result.shut_in = room_at(*result.shut_in);
  move_to_rooms(result.edits);
  for (Solution& other : result.alternatives) {
    other.length /= 2;
    halve(other.longest);
    move_to_rooms(other.edits);
  }
  return result;
}

}  // namespace gridtune
