#include "gridtune/escape.hpp"

#include <set>

#include "gridtune/text.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

/// Plays the fire minute by minute, with the player in every place that they could be.
class Simulation {
 public:
  Simulation(const Rows& rows, const EscapeOptions& options)
      : rows_(rows), by_edge_(options.exits == Exits::edge || naive::find(rows, "F").empty()) {
    const std::vector<Point> sources = naive::find(rows, "*");
    fire_.emplace_back(sources.begin(), sources.end());
    while (std::ssize(fire_) <= horizon()) fire_.push_back(spread(fire_.back()));
  }

  /// By this minute the fire has stopped spreading.
  [[nodiscard]] int horizon() const { return static_cast<int>(rows_.size() * rows_[0].size()); }
  [[nodiscard]] bool burns(Point cell, int minute) const {
    return fire_[std::min(minute, horizon())].contains(cell);
  }
  [[nodiscard]] bool is_exit(Point cell) const {
    return by_edge_ ? naive::on_edge(rows_, cell) : rows_[cell.y][cell.x] == 'F';
  }
  [[nodiscard]] int last_step() const { return by_edge_ ? 1 : 0; }

  /// The minutes that it takes to get out after standing at a start for `wait` minutes.
  [[nodiscard]] std::optional<int> time(int wait) const {
    const std::vector<Point> starts = naive::find(rows_, "S");
    std::set<Point> places(starts.begin(), starts.end());
    for (int moves = 0; moves <= horizon(); ++moves, places = spread(places)) {
      std::erase_if(places, [&](Point cell) { return burns(cell, wait + moves); });
      if (std::ranges::any_of(places, [&](Point cell) { return is_exit(cell); })) {
        return moves + last_step();
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::int64_t> max_wait() const {
    if (time(horizon())) return unbounded;
    std::optional<std::int64_t> longest;
    for (int wait = 0; time(wait); ++wait) longest = wait;
    return longest;
  }

 private:
  [[nodiscard]] std::set<Point> spread(const std::set<Point>& cells) const {
    std::set<Point> wider = cells;
    for (const Point cell : cells) {
      for (const Point next : naive::neighbours(cell)) {
        if (naive::is_floor(rows_, next)) wider.insert(next);
      }
    }
    return wider;
  }

  Rows rows_;
  bool by_edge_;
  std::vector<std::set<Point>> fire_;
};

void expect_as_simulated(const Rows& rows, const EscapeOptions& options) {
  SCOPED_TRACE(scenes::join(rows));
  const Level level = scenes::to_level(rows);
  if (level.starts().empty()) return;
  const Simulation simulation(rows, options);
  const EscapeResult result = escape(level, options);
  EXPECT_EQ(result.time, simulation.time(0));
  EXPECT_EQ(escape_time(level, options), result.time);
  EXPECT_EQ(result.max_wait, simulation.max_wait());
  ASSERT_EQ(result.escapes, result.time.has_value());
  ASSERT_EQ(result.escapes, !result.route.empty());
  if (!result.escapes) return;

  EXPECT_TRUE(naive::is_walk(rows, result.route));
  EXPECT_EQ(rows[result.route[0].y][result.route[0].x], 'S');
  EXPECT_TRUE(simulation.is_exit(result.route.back()));
  EXPECT_EQ(std::ssize(result.route) - 1 + simulation.last_step(), result.time);
  for (int minute = 0; minute < std::ssize(result.route); ++minute) {
    EXPECT_FALSE(simulation.burns(result.route[minute], minute));
  }
}

TEST(Escape, AgreesWithFiresPlayedMinuteByMinute) {
  for_all(500, 9, [](Dice& dice, int size) {
    std::string markers = dice.chance(80) ? "S" : "SS";
    markers.append(dice.roll(0, 3), '*');
    markers.append(dice.roll(0, 2), 'F');
    const int height = dice.roll(1, 9);
    const Rows rows =
        scenes::scatter(scenes::noise(size, height, dice.roll(0, 45), dice), markers, dice);
    expect_as_simulated(rows, {.exits = dice.chance(30) ? Exits::edge : Exits::automatic});
  });
}

TEST(Escape, SteppingOffTheEdgeTakesAMinute) {
  const EscapeResult result = escape(parse_level("S"));
  EXPECT_EQ(result.time, 1);
  EXPECT_EQ(result.max_wait, unbounded);
}

TEST(Escape, TheFireWinsATie) {
  EXPECT_FALSE(escape(parse_level("S.F.*")).escapes);
  EXPECT_EQ(escape(parse_level("S.F..*")).max_wait, 0);
}

TEST(Escape, AStartOnFireIsLost) {
  Level level = parse_level("S.");
  level.set_fires({{0, 0}});
  EXPECT_FALSE(escape(level).escapes);
  EXPECT_EQ(escape_time(level), std::nullopt);
}

TEST(Escape, NeedsAStart) {
  EXPECT_EQ(error_from([] { return escape(parse_level(".*")); }), "the level has no start");
}

}  // namespace
}  // namespace gridtune::test
