#include "gridtune/what_if.hpp"

#include "gridtune/text.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

TEST(WhatIf, AgreesWithFlippingEachCellAndSearchingAgain) {
  int detours = 0;
  for_all(400, 14, [&](Dice& dice, int size) {
    const int height = dice.roll(3, 13);
    Rows rows = dice.chance(50) ? scenes::noise(size + 2, height, dice.roll(15, 45), dice)
                                : scenes::maze(size + 2, height, 25, dice);
    rows = scenes::scatter(rows, dice.chance(60) ? "SF" : "SFSFF", dice);
    if (naive::find(rows, "F").empty()) return;
    SCOPED_TRACE(scenes::join(rows));
    const WhatIf result = what_if(scenes::to_level(rows));
    EXPECT_EQ(result.length, naive::length(rows));
    for (const Point cell : naive::find(rows, "#.")) {
      const std::optional<int> expected = naive::length(
          naive::edited(rows, {{cell, naive::is_floor(rows, cell) ? Tile::wall : Tile::floor}}));
      EXPECT_EQ(result.lengths[cell], expected.value_or(-1)) << cell;
      detours += result.length && expected > result.length ? 1 : 0;
    }
  });
  EXPECT_GT(detours, 200);
}

TEST(WhatIf, ListsTheBiggestChangesThatTheRulesCouldAllow) {
  const WhatIf result = what_if(parse_level("#######\n#SXF..#\n#.#.#.#\n#.....#\n#######"));
  EXPECT_THAT(result.shortcuts, ElementsAre(Flip{{2, 2}, 4}));
  EXPECT_THAT(result.chokepoints, ElementsAre(Flip{{1, 2}, std::nullopt},
                                              Flip{{3, 3}, std::nullopt}, Flip{{3, 2}, 10}));
}

}  // namespace
}  // namespace gridtune::test
