// Repairs of a field, against a fresh search of the same floor.
#include "search/live_field.hpp"

#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

std::vector<std::int32_t> values_of(const Field& field) {
  return {field.data(), field.data() + field.states()};
}

/// One level whose floor changes at random, and a field in one direction that follows it.
class ChangingLevel {
 public:
  ChangingLevel(const Rows& rows, const naive::Game& game, Direction direction)
      : level_(naive::to_level(rows, game)),
        router_(level_),
        floor_(floor_of(level_)),
        direction_(direction),
        live_(router_, floor_, direction, ends(direction)),
        free_(named_cells(level_).inverted()) {
    for (const Point marker : naive::find(rows, "SF")) free_.set(marker, false);
    live_.fill();
  }

  /// Flips a few cells, which may lie together.
  std::vector<Cell> change(Dice& dice) {
    std::vector<Cell> cells;
    Point cell;
    for (int count = dice.roll(1, 4); count > 0; --count) {
      cell = cells.empty() || dice.chance(40)
                 ? Point{dice.roll(0, level_.width() - 1), dice.roll(0, level_.height() - 1)}
                 : cell + eight_steps[dice.roll(0, headings - 1)];
      if (free_.contains(cell) && free_.test(cell) &&
          std::ranges::count(cells, router_.layout().cell(cell)) == 0)
        cells.push_back(router_.layout().cell(cell));
    }
    flip(cells);
    return cells;
  }

  void flip(const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
      floor_.set(router_.point_of(cell), !floor_.test(router_.point_of(cell)));
  }

  void expect_fresh_values() {
    Field fresh;
    const int reached = direction_ == Direction::forward
                            ? router_.fill(fresh, floor_, ends(direction_))
                            : router_.fill_back(fresh, floor_, ends(direction_));
    EXPECT_EQ(live_.reached(), reached);
    EXPECT_TRUE(values_of(live_.field()) == values_of(fresh));
  }

  LiveField& live() { return live_; }

 private:
  [[nodiscard]] std::span<const Point> ends(Direction direction) const {
    return direction == Direction::forward ? level_.starts() : level_.finishes();
  }

  Level level_;
  Router router_;
  Mask floor_;
  Direction direction_;
  LiveField live_;
  Mask free_;
};

TEST(LiveField, FollowsEveryChangeAndEveryUndoByAnyMovement) {
  for_all(150, 24, [](Dice& dice, int size) {
    const int width = size + 5;
    const int height = dice.roll(5, 25);
    const Rows rows = scenes::scatter(dice.chance(30) ? scenes::maze(width, height, 20, dice)
                                                      : scenes::noise(width, height, 25, dice),
                                      dice.chance(70) ? "SF" : "SFSF", dice);
    if (naive::find(rows, "F").empty()) return;
    const naive::Game game =
        dice.chance(25) ? naive::Game{}
                        : naive::random_game(rows, dice.roll(0, naive::all_features), dice);
    SCOPED_TRACE(scenes::join(rows) + naive::describe(game));
    ChangingLevel level(rows, game, dice.chance(50) ? Direction::forward : Direction::backward);
    for (int turn = 0; turn < 30 && !testing::Test::HasFailure(); ++turn) {
      const std::vector<Cell> cells = level.change(dice);
      level.live().repair(cells);
      level.expect_fresh_values();
      if (dice.chance(50)) continue;
      level.flip(cells);
      level.live().undo();
      level.expect_fresh_values();
    }
  });
}

/// A wall down the middle of an open map, with a gap at the bottom.
class PartedRoom : public testing::Test {
 protected:
  PartedRoom() {
    for (int y = 0; y < 99; ++y) floor.set({50, y}, false);
    live.fill();
    router.fill_back(to_finish, floor, {&finish, 1});
  }

  bool open(Point cell, std::int32_t least) {
    floor.set(cell);
    return live.repair(std::array{router.layout().cell(cell)},
                       LiveField::Shortcut{&to_finish, unreached, least});
  }

  const Point start{0, 0};
  const Point finish{99, 0};
  Level level{100, 100};
  Router router{level};
  Mask floor{100, 100, true};
  LiveField live{router, floor, Direction::forward, {&start, 1}};
  Field to_finish;
};

TEST_F(PartedRoom, ALocalChangeCostsNextToNothing) {
  const std::int64_t whole_search = live.visits();
  floor.set({20, 20}, false);
  live.repair(std::array{router.layout().cell({20, 20})});
  EXPECT_LT(live.visits() - whole_search, whole_search / 100);
}

TEST_F(PartedRoom, ARouteThatIsTooShortEndsARepairAtOnce) {
  const std::int64_t whole_search = live.visits();
  EXPECT_FALSE(open({50, 10}, 120));
  EXPECT_LT(live.visits() - whole_search, whole_search / 100);
  live.undo();
  EXPECT_EQ(live.field()[finish], 297);
}

TEST_F(PartedRoom, OneThatIsJustLongEnoughDoesNot) {
  EXPECT_TRUE(open({50, 10}, 119));
  EXPECT_EQ(live.field()[finish], 119);
}

}  // namespace
}  // namespace gridtune::test
