#include "gridtune/rules.hpp"

#include "gridtune/text.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

std::vector<Point> cells_breaking(const Inspection& found, Rule rule) {
  std::vector<Point> cells;
  for (const Violation& violation : found.violations) {
    if (violation.rule == rule) cells.push_back(violation.cell);
  }
  return cells;
}

TEST(Inspect, AgreesWithNaiveCounts) {
  for_all(200, 140, [](Dice& dice, int size) {
    const int height = dice.roll(1, 8);
    const Rows rows =
        scenes::scatter(scenes::noise(size, height, dice.roll(0, 60), dice), "SFX", dice);
    SCOPED_TRACE(scenes::join(rows));
    const Inspection found = inspect(scenes::to_level(rows));
    EXPECT_EQ(found.wall_cells, std::ssize(naive::find(rows, "#X")));
    EXPECT_EQ(found.regions, naive::count_regions(rows));
    EXPECT_EQ(found.length, naive::length(rows));
    EXPECT_EQ(std::ssize(cells_breaking(found, Rule::unreachable_floor)),
              std::max(found.regions - 1, 0));

    std::vector<Point> pinches = naive::find(rows, "#X.SF");
    std::erase_if(pinches, [&](Point cell) { return !naive::is_pinch(rows, cell); });
    EXPECT_EQ(cells_breaking(found, Rule::pinch), pinches);
    std::vector<Point> edge = naive::find(rows, ".SF");
    std::erase_if(edge, [&](Point cell) { return !naive::on_edge(rows, cell); });
    EXPECT_EQ(cells_breaking(found, Rule::open_edge), edge);
  });
}

TEST(Inspect, NamesEachViolationAndItsCell) {
  EXPECT_THAT(
      inspect(parse_level("##.#\n#S##\n##F#\n####")).violations,
      ElementsAre(Violation{Rule::reachable, {2, 2}}, Violation{Rule::unreachable_floor, {2, 0}},
                  Violation{Rule::unreachable_floor, {2, 2}}, Violation{Rule::pinch, {1, 0}},
                  Violation{Rule::pinch, {1, 1}}, Violation{Rule::open_edge, {2, 0}}));
}

TEST(Inspect, WithoutAStartTheLargestRegionIsTheLevel) {
  EXPECT_THAT(inspect(parse_level("######\n#.#..#\n######")).violations,
              ElementsAre(Violation{Rule::unreachable_floor, {1, 1}}));
}

TEST(CheckEdits, AgreesWithALiteralReadingOfTheRules) {
  int allowed = 0;
  for_all(3000, 5, [&](Dice& dice, int size) {
    const Rows before = scenes::scatter(scenes::noise(size + 3, 6, dice.roll(10, 60), dice),
                                        dice.chance(70) ? "SF" : "SFSFX_*", dice);
    Rows after = before;
    std::vector<Edit> edits;
    for (int count = dice.roll(1, 3); count > 0; --count) {
      const Point cell{dice.roll(0, size + 1), dice.roll(1, 4)};
      char& glyph = after[cell.y][cell.x];
      if (glyph != before[cell.y][cell.x]) continue;
      edits.push_back({cell, naive::is_floor(before, cell) ? Tile::wall : Tile::floor});
      glyph = edits.back().to == Tile::wall ? '#' : '.';
    }
    const bool kept = naive::keeps_rules(before, after);
    allowed += kept ? 1 : 0;
    EXPECT_EQ(!check_edits(scenes::to_level(before), edits), kept) << scenes::join(before) << '\n'
                                                                   << scenes::join(after);
  });
  EXPECT_GT(allowed, 100);
}

TEST(CheckEdits, SaysWhichRuleBreaksWhere) {
  const Level level = parse_level(R"(
      ########
      #S.._#.#
      #.#X.###
      #.##F###
      ########)");
  const auto fault = [&](Point cell, Tile to) {
    const auto found = check_edits(level, std::vector<Edit>{{cell, to}});
    return found ? found->problem + " at " + to_string(found->cell) : "allowed";
  };
  EXPECT_EQ(fault({2, 2}, Tile::floor), "allowed");
  EXPECT_EQ(fault({0, 1}, Tile::floor), "the edge changes at 0,1");
  EXPECT_EQ(fault({3, 2}, Tile::floor), "a locked cell changes at 3,2");
  EXPECT_EQ(fault({1, 1}, Tile::wall), "a marker is walled in at 1,1");
  EXPECT_EQ(fault({5, 1}, Tile::floor), "a sealed area is opened at 5,1");
  EXPECT_EQ(fault({6, 1}, Tile::wall), "a sealed area changes at 6,1");
  EXPECT_EQ(fault({1, 2}, Tile::wall), "floor is cut off at 1,3");
  EXPECT_EQ(fault({9, 9}, Tile::wall), "an edit is off the map at 9,9");
}

}  // namespace
}  // namespace gridtune::test
