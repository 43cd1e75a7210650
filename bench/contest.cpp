// The contest problems as whole processes, against textbook solutions.
#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "harness.hpp"
#include "scenes/scenes.hpp"

namespace gridtune::bench {
namespace {

void compare(const std::string& name, const std::string& problem, const std::string& peer,
             const std::filesystem::path& input) {
  const Command ours{built("gridtune"), "judge", problem};
  std::vector<Action> sides{[&] { run(ours, input); }};
  const Command theirs{built("bench/textbook_" + peer)};
  if (!peer.empty()) {
    require_agreement(run(ours, input) == run(theirs, input), name);
    sides.emplace_back([&] { run(theirs, input); });
  }
  const std::vector<double> times = time_side_by_side(sides);
  print_row({"`" + problem + "`, " + name, milliseconds(times[0]),
             peer.empty() ? "" : milliseconds(times[1]),
             peer.empty() ? "" : ratio(times[1] / times[0]),
             fmt::format("{:.1f} MB", peak_megabytes(ours, input))});
}

// The person starts in one corner with the fire just behind. The only way out is in the opposite
// corner, so that neither side can stop early.
void compare_fire(const std::string& name, scenes::Rows rows, int fires = 1) {
  const std::size_t last = rows.size() - 1;
  for (std::size_t i = 0; i <= last; ++i)
    rows[0][i] = rows[last][i] = rows[i][0] = rows[i][last] = '#';
  for (const std::size_t y : {std::size_t{1}, last - 8}) {
    for (std::size_t row = y; row < y + 8; ++row) {
      rows[row].replace(1, 8, 8, '.');
      rows[row].replace(last - 8, 8, 8, '.');
    }
  }
  rows[7][7] = 'J';
  for (int i = 0; i < fires; ++i) rows[1 + i / 4][1 + i % 4] = 'F';
  rows[last][last - 1] = '.';
  const std::filesystem::path input = built("bench/fire.in");
  write_file(input, fmt::format("{0} {0}\n", rows.size()) + scenes::join(rows));
  compare(name, "fire", "fire", input);
}

/// Boards of the contest's largest size, with half their cells given and one in four spoiled.
void compare_checkerboard(scenes::Dice& dice) {
  constexpr int side = 50;
  constexpr int boards = 39'200;
  std::string text = std::to_string(boards) + "\n";
  for (int board = 0; board < boards; ++board) {
    scenes::Rows rows = scenes::open_floor(side, side);
    for (int cell = 0; cell < side * side; ++cell)
      rows[cell / side][cell % side] = dice.chance(50) ? '?' : "#."[(cell / side + cell) % 2];
    if (dice.chance(25)) rows[side - 1][0] = '#';
    text += "50 50\n" + scenes::join(rows);
  }
  const std::filesystem::path input = built("bench/boards.in");
  write_file(input, text);
  compare("100 MB", "checkerboard", "checkerboard", input);
  std::filesystem::remove(input);
}

}  // namespace

void bench_contest() {
  constexpr int side = 1000;
  print_heading("Whole processes", {"Input", "gridtune", "Textbook", "Ratio", "gridtune's memory"});
  scenes::Dice dice(1);
  compare_fire("1000x1000 open", scenes::open_floor(side, side));
  compare_fire("1000x1000 open, 16 fires", scenes::open_floor(side, side), 16);
  compare_fire("1000x1000 random", scenes::noise(side, side, 25, dice));
  compare_fire("1000x1000 maze", scenes::maze(side, side, 0, dice));
  compare_checkerboard(dice);
  if (const auto folder = corpus("data/map-reduce")) {
    compare("Small input", "map-reduce", "map_reduce", *folder / "small.in");
    compare("Large input", "map-reduce-large", "", *folder / "large.in");
  }
}

}  // namespace gridtune::bench
