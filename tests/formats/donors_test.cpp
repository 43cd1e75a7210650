#include "formats/donors.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

TEST(Donors, AreTheFirstOfTheNearestHoweverManyAreAskedFor) {
  for_all(60, 30, [](Dice& dice, int size) {
    const Rows rows = scenes::scatter(scenes::open_floor(size + 2, dice.roll(2, 30)),
                                      std::string(dice.roll(1, 4), '#'), dice);
    const std::vector<Point> walls = naive::find(rows, "#");
    Mask mask(size + 2, static_cast<int>(rows.size()));
    for (const Point cell : walls) mask.set(cell);
    Donors donors(mask);
    for (const Point cell : naive::find(rows, "#.")) {
      const auto distance = [cell](Point wall) {
        return std::abs(wall.x - cell.x) + std::abs(wall.y - cell.y);
      };
      EXPECT_EQ(donors.nearest_to(cell), std::ranges::min(walls, {}, distance));
    }
  });
  EXPECT_EQ(Donors(Mask(3, 3)).nearest_to({1, 1}), std::nullopt);
}

}  // namespace
}  // namespace gridtune::test
