// A full distance field in process, clearing the output included.
#include <algorithm>

#include "gridtune/files.hpp"
#include "gridtune/search.hpp"

#include "harness.hpp"
#include "scenes/scenes.hpp"
#include "textbook/search.hpp"

namespace gridtune::bench {
namespace {

double compare(const std::string& name, const scenes::Rows& plain, scenes::Dice& dice) {
  constexpr int sources = 4;
  const scenes::Rows rows = scenes::scatter(plain, std::string(sources, 'S'), dice);
  const Level level = scenes::to_level(rows);
  Search search;
  textbook::Distances expected;
  const auto ours = [&](Point source) { return search.distances(level, {&source, 1}); };
  const auto theirs = [&](Point source) {
    textbook::search(rows, {{source.y, source.x}}, expected);
  };

  for (const Point source : level.starts()) {
    theirs(source);
    const DistanceField field = ours(source);
    for (int y = 0; y < level.height(); ++y) {
      for (int x = 0; x < level.width(); ++x) {
        require_agreement(field.at({x, y}).value_or(-1) == expected[y][x], name);
      }
    }
  }
  const std::vector<double> times =
      time_side_by_side({[&] { std::ranges::for_each(level.starts(), ours); },
                         [&] { std::ranges::for_each(level.starts(), theirs); }});
  print_row({name, milliseconds(times[0] / sources), milliseconds(times[1] / sources),
             ratio(times[1] / times[0])});
  return times[1] / times[0];
}

}  // namespace

void bench_fields() {
  constexpr int side = 1000;
  print_heading("A distance field", {"Map", "gridtune", "Textbook", "Ratio"});
  scenes::Dice dice(1);
  const std::vector<double> ratios{
      compare("1000x1000 open", scenes::open_floor(side, side), dice),
      compare("1000x1000 random", scenes::noise(side, side, 25, dice), dice),
      compare("1000x1000 cave", scenes::cave(side, side, dice), dice),
      compare("1000x1000 maze", scenes::maze(side, side, 0, dice), dice)};
  print_row({"Geometric mean", "", "", ratio(geometric_mean(ratios))});
}

}  // namespace gridtune::bench
