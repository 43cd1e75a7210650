// Every kernel, on every target that this processor supports, against naive versions.
#include "checkerboard/scan_kernel.hpp"
#include "grid/glyph_kernels.hpp"
#include "grid/level_storage.hpp"
#include "search/board_kernel.hpp"
#include "search/router.hpp"
#include "search/run_kernel.hpp"
#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

/// At or beside a multiple of 8 or 64.
int awkward_width(Dice& dice, int size) {
  return std::max(1, (dice.chance(50) ? 64 * (size % 4) : 8 * size) + dice.roll(-1, 1));
}

std::vector<Engine> every_engine() {
  std::vector<Engine> engines;
  for (const CpuTarget target : supported_targets()) {
    engines.emplace_back(
        KernelChoice{.whole_boards = false, .tiling = Tiling::always, .target = target});
    engines.emplace_back(KernelChoice{.whole_boards = false, .target = target});
    engines.emplace_back(KernelChoice{.target = target});
  }
  for (const Kernel kernel : {Kernel::branching, Kernel::branch_free})
    engines.emplace_back(
        KernelChoice{.whole_boards = false, .tiling = Tiling::never, .kernel = kernel});
  return engines;
}

Rows any_map(int width, int height, Dice& dice) {
  const int kind = width < 3 || height < 3 ? 0 : dice.roll(0, 4);
  if (kind == 1) return scenes::maze(width, height, 10, dice);
  if (kind == 2) return scenes::cave(width, height, dice);
  if (kind == 3) return scenes::serpentine(width, height);
  return scenes::noise(width, height, dice.roll(0, 40), dice);
}

/// `reached` is what the search that filled `field` returned.
testing::AssertionResult holds(const Field& field, int reached, const Rows& rows,
                               const naive::Distances& expected) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::int32_t* const row = field.data() + field.layout().cell({0, y});
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const int moves = expected[y][x];
      const int value = moves >= 0 ? moves : rows[y][x] == '#' ? Field::wall : unreached;
      if (row[x] != value)
        return testing::AssertionFailure() << row[x] << " for " << value << " at " << Point{x, y};
      reached -= moves >= 0 ? 1 : 0;
    }
    if (row[-1] != Field::wall || row[rows[y].size()] != Field::wall || field[0] != Field::wall)
      return testing::AssertionFailure() << "the border is broken in row " << y;
  }
  return testing::AssertionResult(reached == 0) << "the count is out by " << reached;
}

TEST(Kernels, EverySearchAgreesWithTheNaiveOne) {
  std::vector<Engine> engines = every_engine();
  Field field;
  for_all(300, 12, [&](Dice& dice, int size) {
    const int width = awkward_width(dice, size);
    const int height = dice.roll(1, 41);
    const Rows rows = scenes::scatter(any_map(width, height, dice), "SF", dice);
    SCOPED_TRACE(scenes::join(rows));
    const Level level = scenes::to_level(rows);
    const naive::Distances expected = naive::distances(rows, naive::find(rows, "S"));
    const std::optional<int> length = naive::length(rows);

    for (Engine& engine : engines) {
      const int reached = engine.fill(field, floor_of(level), level.starts());
      EXPECT_TRUE(holds(field, reached, rows, expected)) << "engine " << &engine - engines.data();
      EXPECT_EQ(engine.shortest(floor_of(level), level.starts(), level.finishes()), length);
    }
  });
}

/// Any ground, at or beside a whole number of tiles or else very thin, with one S or many.
Rows any_map_of_tiles(int most_tiles, Dice& dice) {
  const auto side = [&] {
    return std::max(1, tile_side * dice.roll(0, most_tiles) + dice.roll(-1, 1));
  };
  const int width = side();
  const Rows rows = any_map(width, side(), dice);
  return scenes::scatter(rows, std::string(dice.chance(60) ? 1 : dice.roll(0, 9), 'S'), dice);
}

TEST(Kernels, FollowingCorridorsIsRightOnAnyGround) {
  CorridorSearch search;
  Field field;
  for_all(200, 6, [&](Dice& dice, int size) {
    const Rows rows = any_map_of_tiles(size, dice);
    const Level level = scenes::to_level(rows);
    // Twice over, and at times so many that the queue must grow.
    std::vector<Point> sources = naive::find(rows, dice.chance(10) ? "S." : "S");
    std::ranges::copy(level.starts(), std::back_inserter(sources));
    field.reset(floor_of(level));
    const int reached = search.fill(field, floor_of(level), sources);
    EXPECT_TRUE(holds(field, reached, rows, naive::distances(rows, sources))) << scenes::join(rows);
  });
}

/// A router for each target that stays with tiles as far as 16 bits go, and one that may give up.
class TiledFields : public testing::Test {
 protected:
  TiledFields() {
    for (const CpuTarget target : supported_targets()) {
      for (const Tiling tiling : {Tiling::always, Tiling::measured})
        routers_.emplace_back(Level(1, 1), KernelChoice{.tiling = tiling, .target = target});
    }
  }

  void expect_field(const Rows& rows, const Movement& movement, const naive::Distances& expected) {
    const Level level = naive::to_level(rows, {movement});
    for (Router& router : routers_) {
      router.use(level);
      const int reached = router.fill(field_, floor_of(level), level.starts());
      EXPECT_TRUE(holds(field_, reached, rows, expected)) << "router " << &router - routers_.data();
    }
  }

 private:
  std::vector<Router> routers_;
  Field field_;
};

TEST_F(TiledFields, AgreeWithTheNaiveSearch) {
  for_all(200, 6, [&](Dice& dice, int size) {
    const Rows rows = any_map_of_tiles(size, dice);
    SCOPED_TRACE(scenes::join(rows));
    expect_field(rows, {}, naive::distances(rows, naive::find(rows, "S")));
  });
}

TEST_F(TiledFields, AgreeWithItOverTerrain) {
  for_all(60, 3, [&](Dice& dice, int size) {
    const Rows rows = any_map_of_tiles(size, dice);
    // The dearest of these are too dear for tiles, and the next outgrow 16 bits in a maze.
    Movement movement{.straight_cost = std::array{1, 2, 20, 21}[dice.roll(0, 3)]};
    for (int factor = dice.roll(2, 6); factor <= 5; ++factor) {
      std::vector<Point> cells = naive::find(rows, ".S#");
      std::erase_if(cells, [&, percent = dice.roll(0, 99)](Point) { return dice.chance(percent); });
      movement.terrain.push_back({factor, cells});
    }
    SCOPED_TRACE(scenes::join(rows) + naive::describe({movement}));
    naive::Distances expected(rows.size(), std::vector(rows[0].size(), -1));
    for (const auto& [cell, distance] : naive::survey(rows, movement).distances)
      expected[cell.y][cell.x] = static_cast<int>(distance);
    expect_field(rows, movement, expected);
  });
}

TEST_F(TiledFields, CountUpToSixteenBitsAndPast) {
  // Tiles stop a little short of the most that 16 bits hold, so there are two bounds to straddle.
  constexpr int last_safe = infinite - 1 - tile_cells;
  for (const int farthest : {last_safe, last_safe + 1, infinite - 1, +infinite, infinite + 1}) {
    SCOPED_TRACE(farthest);
    Rows rows = scenes::open_floor(farthest + 1, 1);
    rows[0][0] = 'S';
    expect_field(rows, {}, naive::distances(rows, {{0, 0}}));
  }
}

TEST_F(TiledFields, SeeARouteOutgrowSixteenBitsWithinOneTile) {
  constexpr int cost = 100;
  for (int approach = 24 * tile_side; approach * cost < infinite; approach += tile_side) {
    SCOPED_TRACE(approach);
    Rows rows = scenes::serpentine(tile_side, tile_side);
    for (std::string& row : rows) row.insert(0, approach, &row == rows.data() ? '.' : '#');
    rows[0][0] = 'S';
    naive::Distances expected = naive::distances(rows, {{0, 0}});
    for (std::vector<int>& row : expected) {
      for (int& moves : row) moves = moves < 0 ? moves : moves * cost;
    }
    expect_field(rows, {.straight_cost = cost}, expected);
  }
}

TEST(Kernels, AWaveGoesOnFromWhereverTilesGiveUp) {
  TiledField tiles(best_target());
  Engine engine;
  Field field;
  std::vector<Seed> front;
  int given_up = 0;
  for_all(200, 6, [&](Dice& dice, int size) {
    const Rows rows = any_map_of_tiles(size, dice);
    const Level level = scenes::to_level(rows);
    given_up += tiles.fill(floor_of(level), nullptr, level.starts(), dice.roll(10, 80)) ? 0 : 1;
    field.reset(floor_of(level));
    const int behind = tiles.widen(field, front);
    const int reached = behind + engine.resume(field, floor_of(level), front);
    EXPECT_TRUE(holds(field, reached, rows, naive::distances(rows, naive::find(rows, "S"))))
        << scenes::join(rows);
  });
  EXPECT_GT(given_up, 50);
}

TEST(Kernels, EverySearchAheadOfAFireAgrees) {
  std::vector<Engine> engines = every_engine();
  for_all(300, 12, [&](Dice& dice, int size) {
    const int width = awkward_width(dice, size);
    const Rows rows =
        scenes::scatter(any_map(width, 20, dice), dice.chance(50) ? "SF*" : "SF*SF*", dice);
    const naive::Distances runner = naive::distances(rows, naive::find(rows, "S"));
    const naive::Distances fire = naive::distances(rows, naive::find(rows, "*"));
    std::optional<int> expected;
    for (const auto [x, y] : naive::find(rows, "F")) {
      const int moves = runner[y][x];
      if (moves >= 0 && (fire[y][x] < 0 || moves < fire[y][x]))
        expected = std::min(moves, expected.value_or(moves));
    }
    const Level level = scenes::to_level(rows);
    for (Engine& engine : engines) {
      EXPECT_EQ(engine.shortest(floor_of(level), level.starts(), level.finishes(), level.fires()),
                expected)
          << scenes::join(rows);
    }
  });
}

/// At or beside a side where the board's kernel changes its lanes, or else any that it takes.
int board_side(Dice& dice, int size) {
  const int any = dice.roll(1, 5 * size);
  return std::min(64, dice.chance(50) ? any : (16 << size % 3) + dice.roll(-1, 1));
}

TEST(Kernels, EveryWholeBoardAgreesWithTheNaiveSearch) {
  for_all(150, 12, [](Dice& dice, int size) {
    const int width = board_side(dice, size);
    const Rows rows = scenes::scatter(any_map(width, board_side(dice, size), dice),
                                      dice.chance(50) ? "SF" : "SFSFF", dice);
    SCOPED_TRACE(scenes::join(rows));
    const Level level = scenes::to_level(rows);
    const std::vector<Point> floor = naive::find(rows, ".SF");
    Mask ends(level.width(), level.height());
    const int percent = floor.size() > 300 ? 2 : dice.chance(50) ? 100 : 30;
    for (const Point cell : floor) ends.set(cell, dice.chance(percent));
    int expected = 0;
    ends.for_each([&](Point from) {
      const naive::Distances moves = naive::distances(rows, {from});
      ends.for_each([&](Point to) { expected = std::max(expected, moves[to.y][to.x]); });
    });
    std::vector<Region> regions;
    for (std::vector<Point> left = floor; !left.empty();) {
      const Point first = left.front();
      const naive::Distances moves = naive::distances(rows, {first});
      const auto cells =
          std::erase_if(left, [&](Point cell) { return moves[cell.y][cell.x] >= 0; });
      regions.push_back({first, static_cast<int>(cells)});
    }

    for (const CpuTarget target : supported_targets()) {
      EXPECT_EQ(board_length(floor_of(level), level.starts(), level.finishes(), target),
                naive::length(rows));
      EXPECT_TRUE(join_runs(floor_of(level), target) == regions);
      LongestRoute longest;
      raise_board_longest(floor_of(level), ends, regions, longest, target);
      EXPECT_EQ(longest.length, expected) << to_string(target);
      if (expected == 0) continue;
      EXPECT_TRUE(ends.test(longest.from) && ends.test(longest.to));
      EXPECT_EQ(naive::distances(rows, {longest.from})[longest.to.y][longest.to.x], expected);
    }
  });
}

TEST(Kernels, EveryScanOfBytesAgreesWithALoop) {
  for_all(300, 12, [](Dice& dice, int size) {
    Mask zeros(dice.chance(50) ? size : awkward_width(dice, size), dice.roll(1, 9));
    std::vector<std::uint8_t> values;
    Mask(zeros.width(), zeros.height(), true).for_each([&](Point cell) {
      zeros.set(cell, values.emplace_back(dice.chance(50) ? 0 : dice.roll(1, 255)) == 0);
    });
    for (const CpuTarget target : supported_targets()) {
      Mask matched(zeros.width(), zeros.height(), true);
      match_zeros(values, matched, target);
      EXPECT_TRUE(matched == zeros) << to_string(target);
    }
  });
}

TEST(Kernels, EveryScanOfTextAgreesWithALoop) {
  for_all(400, 12, [](Dice& dice, int size) {
    Rows rows = scenes::open_floor(dice.chance(30) ? size : awkward_width(dice, size), 2);
    for (const auto [x, y] : naive::find(rows, "."))
      rows[y][x] = dice.chance(60) ? '?' : "#."[(x + y) % 2];
    if (dice.chance(70))
      rows[dice.roll(0, 1)][dice.roll(0, static_cast<int>(rows[0].size()) - 1)] =
          "#.!S"[dice.roll(0, 3)];

    Mask walls(static_cast<int>(rows[0].size()), 2);
    for (const Point cell : naive::find(rows, "#")) walls.set(cell);
    std::array<bool, 2> votes{};
    for (const auto [x, y] : naive::find(rows, "#."))
      votes[(x + y + (rows[y][x] == '#' ? 0 : 1)) % 2] = true;

    for (const CpuTarget target : supported_targets()) {
      SCOPED_TRACE(std::string(to_string(target)) + "\n" + scenes::join(rows));
      Mask matched(walls.width(), 2, true);
      for (int y = 0; y < 2; ++y) {
        match_glyph(rows[y], '#', matched.row(y), target);
        EXPECT_EQ(find_stray(rows[y], "#.?S", target), rows[y].find('!'));
      }
      EXPECT_TRUE(matched == walls);
      const BoardScan scan =
          scan_board(std::vector<std::string_view>(rows.begin(), rows.end()), target);
      EXPECT_EQ((std::array{scan.black_first, scan.white_first}), votes);
      EXPECT_EQ(scan.stray, !naive::find(rows, "!S").empty());
    }
  });
}

}  // namespace
}  // namespace gridtune::test
