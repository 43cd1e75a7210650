// The edits of whole runs, pinned. Any machine or compiler that differs shows here, and so does any
// change to the search; after one that is meant, take the new hashes from the failure.
#include "gridtune/tune.hpp"

#include "support/testing.hpp"

namespace gridtune::test {
namespace {

/// Of the edits of every solution.
std::uint32_t hash_of(const TuneResult& result) {
  std::vector<int> values;
  const auto add = [&](const std::vector<Edit>& edits) {
    for (const auto [cell, to] : edits)
      values.insert(values.end(), {cell.x, cell.y, static_cast<int>(to)});
  };
  add(result.edits);
  for (const Solution& other : result.alternatives) add(other.edits);
  return fnv_1a(values);
}

using scenes::corner_to_corner;

struct PinnedRun {
  std::string what;
  Rows rows;
  TuneOptions options;
  std::size_t edits;
  std::uint32_t hash;
  Movement movement{};
};

std::vector<PinnedRun> pinned_runs() {
  Dice dice(7);
  const Rows maze = corner_to_corner(scenes::maze(41, 31, 0, dice));
  const Rows loops = corner_to_corner(scenes::maze(41, 31, 15, dice));
  const Rows noise = corner_to_corner(scenes::noise(30, 24, 15, dice));
  const Rows cave = scenes::scatter(scenes::cave(48, 40, dice), "SF", dice);
  const Rows crowded = scenes::scatter(scenes::noise(28, 20, 20, dice), "SFSFXX___*", dice);
  Rows room = corner_to_corner(Rows(24, '#' + std::string(22, '.') + '#'));
  room.front() = room.back() = std::string(24, '#');
  Rows parted = room;
  for (int y = 1; y < 23; ++y) parted[y].replace(y / 2 + 5, 4, "####");
  const Rows serpentine = corner_to_corner(scenes::serpentine(41, 43));
  const Rows board = scenes::noise(14, 14, 50, dice);
  constexpr double effort = 0.02;
  return {
      {"shortening a maze", maze, {.length = 70, .effort = effort}, 4, 0x7939AED3},
      {"alternatives",
       maze,
       {.length = 90, .alternatives = 3, .seed = 5, .effort = effort},
       1,
       0x1BABED66},
      {"mixed edits", maze, {.length = {250, 260}, .seed = 1, .effort = effort}, 2, 0x22035D96},
      {"peeling", maze, {.length = 80, .strategy = Strategy::peel}, 447, 0x44152AEA},
      {"the canonical procedure",
       maze,
       {.length = 80, .strategy = Strategy::canonical},
       65,
       0xDCF2B7F2},
      {"closing loops", loops, {.length = 130, .seed = 2, .effort = effort}, 2, 0xBDA26277},
      {"barriers", noise, {.length = 70, .seed = 3, .effort = effort}, 26, 0x68508CD2},
      {"connecting", parted, {.length = {50, 90}, .effort = effort}, 7, 0xDEDF7573},
      {"any edits in a cave",
       cave,
       {.length = {80, 81}, .edits = EditKinds::any, .effort = effort},
       10,
       0xD225E594},
      {"locks and several markers",
       crowded,
       {.length = {24, 25}, .seed = 4, .effort = effort},
       14,
       0x4A5E8E5B},
      {"hooks", room, {.length = 62, .seed = 6, .effort = effort}, 24, 0x2DDF3749},
      {"long tunnels", serpentine, {.length = 200, .seed = 7, .effort = effort}, 8, 0x47A69595},
      {"cutting corners",
       loops,
       {.length = {480, 500}, .effort = effort},
       38,
       0xFB052C1F,
       {Diagonals::no_walls, 10, 14}},
      {"a key, a link and dear terrain",
       room,
       {.length = 70, .effort = effort},
       14,
       0x08DBFD72,
       {.terrain = {{200, {{9, 9}, {20, 21}}}},
        .links = {{{{2, 20}}, {{9, 12}}}},
        .keys = {{{{20, 2}}, {{21, 22}, {22, 21}}}}}},
      {"joining pockets",
       board,
       {.effort = effort, .connect = true, .free_edge = true},
       17,
       0xA5392E8E},
      {"a longer longest route",
       board,
       {.longest = LengthRange::at_least(55), .connect = true, .free_edge = true},
       17,
       0xCC0FA945},
      {"a shorter one", loops, {.effort = 10 * effort, .longest = 70}, 15, 0xA94B181B},
  };
}

TEST(PinnedRuns, GiveTheSameEditsEverywhere) {
  for (const PinnedRun& run : pinned_runs()) {
    Level level = scenes::to_level(run.rows);
    level.set_movement(run.movement);
    const TuneResult result = tune(level, run.options);
    EXPECT_EQ(result.status, TuneStatus::tuned) << run.what;
    EXPECT_EQ(result.edits.size(), run.edits) << run.what << ": " << describe(result);
    EXPECT_EQ(hash_of(result), run.hash) << run.what;
  }
}

}  // namespace
}  // namespace gridtune::test
