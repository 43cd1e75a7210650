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
      : rows_(rows),
        options_(options),
        by_edge_(options.exits == Exits::edge || naive::find(rows, "F").empty()) {
    const std::vector<Point> sources = naive::find(rows, "*");
    fire_.emplace_back(sources.begin(), sources.end());
    for (int minute = 1; spread(fire_.back()) != fire_.back(); ++minute) {
      const bool spreads =
          minute > options.fire_delay && (minute - options.fire_delay) % options.spread_every == 0;
      fire_.push_back(spreads ? spread(fire_.back()) : fire_.back());
    }
  }

  [[nodiscard]] std::int64_t catches(Point cell) const {
    const auto first =
        std::ranges::find_if(fire_, [&](const auto& cells) { return cells.contains(cell); });
    return first == fire_.end() ? unbounded : first - fire_.begin();
  }
  [[nodiscard]] bool is_exit(Point cell) const {
    return by_edge_ ? naive::on_edge(rows_, cell) : rows_[cell.y][cell.x] == 'F';
  }
  [[nodiscard]] bool is_fatal(Point cell, int minute) const {
    const int counted = options_.tie_at_exit && is_exit(cell) ? minute - 1 : minute;
    return counted >= 0 && fire_[std::min(counted, horizon())].contains(cell);
  }
  [[nodiscard]] int last_step() const { return by_edge_ ? 1 : 0; }

  /// The minutes that it takes to get out after standing on one of `cells` for `wait` minutes.
  [[nodiscard]] std::optional<int> time(const std::vector<Point>& cells, int wait) const {
    std::set<Point> places(cells.begin(), cells.end());
    std::set<Point> earlier;
    for (int moves = 0;; ++moves, places = spread(places)) {
      std::erase_if(places, [&](Point cell) { return is_fatal(cell, wait + moves); });
      if (std::ranges::any_of(places, [&](Point cell) { return is_exit(cell); }))
        return moves + last_step();
      if (places.empty() || (wait + moves > horizon() && places == earlier)) return std::nullopt;
      earlier = places;
    }
  }

  /// -1 if there is no escape at all.
  [[nodiscard]] std::int64_t longest_wait(const std::vector<Point>& cells) const {
    if (time(cells, horizon() + 1)) return unbounded;
    int wait = 0;
    while (time(cells, wait)) ++wait;
    return wait - 1;
  }

 private:
  /// By this minute the fire has stopped spreading.
  [[nodiscard]] int horizon() const { return static_cast<int>(fire_.size()) - 1; }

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
  EscapeOptions options_;
  bool by_edge_;
  std::vector<std::set<Point>> fire_;
};

void expect_route(const Rows& rows, const Simulation& simulation, const EscapeResult& result) {
  EXPECT_TRUE(naive::is_walk(rows, result.route));
  EXPECT_EQ(rows[result.route[0].y][result.route[0].x], 'S');
  EXPECT_TRUE(simulation.is_exit(result.route.back()));
  EXPECT_EQ(std::ssize(result.route) - 1 + simulation.last_step(), result.time);
  std::optional<Race> closest;
  for (int minute = 0; minute < std::ssize(result.route); ++minute) {
    const Race here{result.route[minute], minute, simulation.catches(result.route[minute])};
    EXPECT_FALSE(simulation.is_fatal(here.cell, minute));
    if (here.fire != unbounded &&
        (!closest || here.fire - minute < closest->fire - closest->player))
      closest = here;
  }
  EXPECT_EQ(result.closest_call, closest);
}

void expect_lost_exits(const Rows& rows, const Simulation& simulation, const EscapeResult& result) {
  const naive::Distances moves = naive::distances(rows, naive::find(rows, "S"));
  std::vector<Race> expected;
  for (const Point cell : naive::find(rows, ".SF*")) {
    if (simulation.is_exit(cell) && moves[cell.y][cell.x] >= 0)
      expected.push_back({cell, moves[cell.y][cell.x], simulation.catches(cell)});
  }
  EXPECT_THAT(result.lost_exits, testing::UnorderedElementsAreArray(expected));
}

void expect_as_simulated(const Rows& rows, const EscapeOptions& options) {
  SCOPED_TRACE(scenes::join(rows));
  const Level level = scenes::to_level(rows);
  if (level.starts().empty()) return;
  const Simulation simulation(rows, options);
  const EscapeResult result = escape(level, options);
  EXPECT_EQ(result.time, simulation.time(naive::find(rows, "S"), 0));
  EXPECT_EQ(escape_time(level, options), result.time);
  EXPECT_EQ(result.max_wait.value_or(-1), simulation.longest_wait(naive::find(rows, "S")));
  ASSERT_EQ(result.escapes, result.time.has_value());
  ASSERT_EQ(result.escapes, !result.route.empty());
  (result.escapes ? expect_route : expect_lost_exits)(rows, simulation, result);

  const EscapeMap map = escape_map(level, options);
  int doomed = 0;
  for (const Point cell : naive::find(rows, ".SF*")) {
    EXPECT_EQ(map.fire_arrives[cell], simulation.catches(cell)) << cell;
    EXPECT_EQ(map.latest_departure[cell], simulation.longest_wait({cell})) << cell;
    doomed += simulation.time({cell}, 0) ? 0 : 1;
  }
  EXPECT_EQ(result.doomed_cells, doomed);
}

TEST(Escape, AgreesWithFiresPlayedMinuteByMinute) {
  for_all(500, 7, [](Dice& dice, int size) {
    std::string markers = dice.chance(80) ? "S" : "SS";
    markers.append(dice.roll(0, 3), '*');
    markers.append(dice.roll(0, 2), 'F');
    const int height = dice.roll(1, 7);
    const Rows rows =
        scenes::scatter(scenes::noise(size, height, dice.roll(0, 45), dice), markers, dice);
    expect_as_simulated(rows, {.exits = dice.chance(30) ? Exits::edge : Exits::automatic,
                               .spread_every = dice.chance(50) ? 1 : dice.roll(2, 4),
                               .fire_delay = dice.chance(60) ? 0 : dice.roll(1, 4),
                               .tie_at_exit = dice.chance(30)});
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

TEST(Escape, SaysWhyThereIsNone) {
  EXPECT_EQ(describe(escape(parse_level("S#F"))),
            "no escape: the start is walled in, with no way to an exit");
  EXPECT_EQ(describe(escape(parse_level("S..F*"))),
            "no escape: the fire reaches the exit at 3,0 first, by 2 minutes");
  EXPECT_EQ(describe(escape(parse_level("S*..F"), {.spread_every = 9})),
            "no escape: the fire cuts every way to the exit at 4,0");
}

TEST(Escape, TheSlowestFireDoesNotOverflow) {
  constexpr int most = std::numeric_limits<int>::max();
  EXPECT_EQ(escape(parse_level("FS..*"), {.spread_every = most, .fire_delay = most}).max_wait,
            std::int64_t{most} * 4 - 1);
}

TEST(Escape, NeedsAStart) {
  EXPECT_EQ(error_from([] { return escape(parse_level(".*")); }), "the level has no start");
}

}  // namespace
}  // namespace gridtune::test
