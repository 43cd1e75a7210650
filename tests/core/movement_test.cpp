// Every rule of movement, alone and mixed, against the literal version.
#include "gridtune/escape.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"
#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"
#include "gridtune/what_if.hpp"

#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

using naive::Game;

struct GameLevel {
  Rows rows;
  Game game;
  Level level;
};

/// Calls `property` with levels of every texture, each with some of `features`.
void for_all_games(int cases, int largest, unsigned features, const std::string& markers,
                   const std::function<void(const GameLevel&, Dice&)>& property) {
  for_all(cases, largest, [&](Dice& dice, int size) {
    const int width = dice.roll(3, size + 3);
    const int height = dice.roll(3, size + 3);
    Rows rows = dice.chance(25) ? scenes::maze(width | 1, height | 1, 20, dice)
                                : scenes::noise(width, height, dice.roll(5, 45), dice);
    if (naive::find(rows, ".").size() <= markers.size()) return;
    rows = scenes::scatter(rows, markers, dice);
    const Game game = naive::random_game(rows, features & dice.roll(1, naive::all_features), dice);
    SCOPED_TRACE(scenes::join(rows) + describe(game));
    property({rows, game, naive::to_level(rows, game)}, dice);
  });
}

std::set<Point> cells_breaking(Rule rule, const Inspection& found) {
  std::set<Point> cells;
  for (const Violation& violation : found.violations) {
    if (violation.rule == rule) cells.insert(violation.cell);
  }
  return cells;
}

Level level_with(std::string_view text, Movement movement) {
  Level level = parse_level(text);
  level.set_movement(std::move(movement));
  return level;
}

TEST(Moving, DistancesRoutesAndTrapsAreTheLiteralOnes) {
  Search search;
  int trapped = 0;
  for_all_games(1500, 14, naive::all_features, "SFFS", [&](const GameLevel& sample, Dice&) {
    const auto& [rows, game, level] = sample;
    const naive::Survey truth = naive::survey(rows, game.movement);
    EXPECT_EQ(search.length(level), truth.length);
    const std::vector<Point> route = search.route(level);
    EXPECT_EQ(route.empty() ? std::nullopt : naive::cost_of(rows, game.movement, route),
              truth.length);

    std::map<Point, std::int64_t> distances;
    const DistanceField field = search.distances(level, level.starts());
    for (const Point cell : naive::find(rows, ".SF#")) {
      if (const auto distance = field.at(cell)) distances[cell] = *distance;
    }
    EXPECT_EQ(distances, truth.distances);

    const bool has_traps = truth.length && level.movement() != Movement{};
    EXPECT_EQ(cells_breaking(Rule::trap, inspect(level)),
              has_traps ? truth.traps : std::set<Point>{});
    trapped += has_traps && !truth.traps.empty() ? 1 : 0;
  });
  EXPECT_GT(trapped, 50);
}

TEST(Moving, WhatIfIsEveryFlipTriedInTurn) {
  for_all_games(400, 7, naive::all_features, "SFF", [](const GameLevel& sample, Dice&) {
    const WhatIf found = what_if(sample.level);
    for (const Point cell : naive::find(sample.rows, ".#")) {
      Rows flipped = sample.rows;
      flipped[cell.y][cell.x] = sample.level.is_wall(cell) ? '.' : '#';
      EXPECT_EQ(found.lengths[cell],
                naive::survey(flipped, sample.game.movement).length.value_or(-1))
          << cell;
    }
  });
}

TEST(Moving, MissingRoutesAreThoseOfASearchFromEachPlace) {
  int missing = 0;
  for (const std::string markers : {"", "S"}) {
    for_all_games(500, 10, naive::all_features, markers, [&](const GameLevel& sample, Dice&) {
      const auto routes = naive::place_routes(sample.rows, sample.game);
      const int count = static_cast<int>(sample.game.places.size());
      std::vector<MissingRoute> expected;
      for (int from = markers.empty() ? 0 : -1; from < (markers.empty() ? count : 0); ++from) {
        for (int to = 0; to < count; ++to) {
          if (!routes.contains({from, to}))
            expected.push_back({from < 0 ? std::nullopt : std::optional(from), to});
        }
      }
      const Inspection found = inspect(sample.level);
      EXPECT_EQ(found.missing_routes, expected);
      EXPECT_EQ(cells_breaking(Rule::places, found).empty(), expected.empty());
      missing += static_cast<int>(expected.size());
    });
  }
  EXPECT_GT(missing, 100);
}

TEST(Moving, TheRuleCheckerAgreesWithTheLiteralRules) {
  std::set<std::string> problems;
  for_all_games(1200, 5, naive::all_features, "SF", [&](const GameLevel& sample, Dice& dice) {
    const auto& [rows, game, level] = sample;
    for (int attempt = 0; attempt < 8; ++attempt) {
      Level edited = level;
      for (int count = dice.roll(1, 3); count > 0; --count) {
        const Point cell{dice.roll(1, level.width() - 2), dice.roll(1, level.height() - 2)};
        if (rows[cell.y][cell.x] == '.' || rows[cell.y][cell.x] == '#')
          edited.set_wall(cell, !level.is_wall(cell));
      }
      const std::vector<Edit> edits = edits_between(level, edited);
      // Edits that leave no route make a trap of everything, or nothing.
      if (!route_length(edited)) continue;
      const std::optional<EditFault> fault = check_edits(level, edits);
      EXPECT_EQ(!fault, naive::keeps_rules(rows, naive::edited(rows, edits), game))
          << to_text(edited);
      if (fault) problems.insert(fault->problem);
    }
  });
  EXPECT_THAT(problems,
              testing::IsSupersetOf({"there is a new trap", "a route is cut to 'place'",
                                     "the zone 'zone' is closed off", "a sealed area is opened",
                                     "a cell of the movement or of a place changes"}));
}

/// The fewest minutes to a finish for one who first waits, by following the player minute by
/// minute.
std::optional<int> simulate_escape(const GameLevel& sample, int wait) {
  const naive::Distances fire = naive::distances(sample.rows, naive::find(sample.rows, "*"));
  const std::vector<Point> starts = naive::find(sample.rows, "S");
  std::set<Point> places(starts.begin(), starts.end());
  for (int minute = wait; minute < wait + 200; ++minute) {
    std::erase_if(places, [&](Point cell) {
      return fire[cell.y][cell.x] >= 0 && fire[cell.y][cell.x] <= minute;
    });
    std::set<Point> next;
    for (const Point cell : places) {
      if (sample.rows[cell.y][cell.x] == 'F') return minute;
      for (const auto& [to, cost] : naive::moves_from(sample.rows, sample.game.movement, cell))
        next.insert(to);
    }
    places = next;
  }
  return std::nullopt;
}

TEST(Moving, AnEscapeFollowsDiagonalsSidesFencesAndLinks) {
  const unsigned features = naive::diagonals | naive::sides | naive::fences | naive::links;
  for_all_games(300, 7, features, "SF*", [](const GameLevel& sample, Dice&) {
    const EscapeResult result = escape(sample.level);
    EXPECT_EQ(result.time, simulate_escape(sample, 0));
    EXPECT_EQ(escape_time(sample.level), result.time);
    if (!result.max_wait) return;
    EXPECT_EQ(naive::cost_of(sample.rows, sample.game.movement, result.route), result.time);
    const int wait = static_cast<int>(std::min<std::int64_t>(*result.max_wait, 500));
    EXPECT_TRUE(simulate_escape(sample, wait));
    EXPECT_EQ(simulate_escape(sample, wait + 1).has_value(), result.max_wait == unbounded);
  });
}

TEST(Moving, AnEscapeRefusesTheOtherOptionsByName) {
  const auto refusal = [](const Movement& movement) {
    return error_from([&] { return escape(level_with("S..F\n", movement)); });
  };
  EXPECT_THAT(refusal({.straight_cost = 2}), HasSubstr("cannot take step-costs"));
  EXPECT_THAT(refusal({.terrain = {{2, {{1, 0}}}}}), HasSubstr("cannot take cost"));
  EXPECT_THAT(refusal({.keys = {{{{1, 0}}, {{2, 0}}}}}), HasSubstr("cannot take key"));
  EXPECT_THAT(refusal({.waypoints = {{{1, 0}}}}), HasSubstr("cannot take via"));
}

TEST(Moving, NobodyStepsOffTheMapThroughAClosedSide) {
  const std::string hall = "#####\n..S..\n#####\n";
  const Movement::Border west{{0, 1}, Movement::Side::left};
  EXPECT_EQ(escape(level_with(hall, {.no_exit = {west}})).route.back(), (Point{4, 1}));
  EXPECT_FALSE(
      escape(level_with(hall, {.no_exit = {west}, .fences = {{{4, 1}, Movement::Side::right}}}))
          .escapes);
}

TEST(Moving, ASumPastThirtyTwoBitsIsMeasuredExactlyAndRefusedByTheRest) {
  const Level level = level_with("S......F\n", {.straight_cost = Movement::max_cost});
  EXPECT_EQ(route_length_64(level), 7'000'000'000);
  EXPECT_EQ(inspect(level).length_64, 7'000'000'000);
  EXPECT_THAT(error_from([&] { return route_length(level); }), HasSubstr("limit of 2^31"));
  EXPECT_THAT(error_from([&] { return what_if(level); }), HasSubstr("limit of 2^31"));
  EXPECT_THAT(error_from([&] { return tune(level, {.length = 5}); }), HasSubstr("limit of 2^31"));
  // The far end of the hall does not stop a short route from being measured.
  EXPECT_EQ(route_length(level_with("SF......\n", {.straight_cost = Movement::max_cost})),
            Movement::max_cost);
}

TEST(Moving, BadRulesAreRefused) {
  const auto refusal = [](const Movement& movement) {
    return error_from([&] { return route_length(level_with("S.#F\n", movement)); });
  };
  EXPECT_THAT(refusal({.straight_cost = 0}), HasSubstr("at least 1"));
  EXPECT_THAT(refusal({.diagonal_cost = 0}), HasSubstr("at least 1"));
  EXPECT_THAT(refusal({.terrain = {{0, {{1, 0}}}}}), HasSubstr("at least 1"));
  EXPECT_THAT(refusal({.straight_cost = 50'000, .terrain = {{50'000, {{1, 0}}}}}),
              HasSubstr("for one move"));
  EXPECT_EQ(refusal({.links = {{{{1, 0}}, {{9, 9}}}}}), "the link 9,9 is off the 4x1 map");
  EXPECT_EQ(refusal({.keys = {{{{2, 0}}, {{1, 0}}}}}), "the key 2,0 is inside a wall");
  EXPECT_EQ(refusal({.keys = {{{{1, 0}}, {{0, 0}}}}}), "the start 0,0 is inside a door");
  EXPECT_EQ(refusal({.waypoints = {{{2, 0}}}}), "the waypoint 2,0 is inside a wall");
  EXPECT_THAT(refusal({.keys = std::vector<Movement::Key>(17)}), HasSubstr("17 keys"));
  EXPECT_THAT(
      error_from([] { Level(100, 100).set_movement({.keys = std::vector<Movement::Key>(15)}); }),
      HasSubstr("2^28 states"));
}

TEST(Moving, ARefusalSaysWhatTheRulesForbid) {
  const std::string room = "#######\n#S...F#\n#.....#\n#.....#\n#######\n";
  const auto reason = [&](Movement movement, int length) {
    return tune(level_with(room, std::move(movement)), {.length = length}).reason;
  };
  EXPECT_THAT(reason({Diagonals::no_walls, 10, 14}, 45), HasSubstr("a multiple of 2"));
  EXPECT_THAT(reason({.straight_cost = 3}, 15),
              HasSubstr("even number of steps, which cost 3 each"));
  EXPECT_THAT(error_from([&] {
                return tune(level_with(room, {Diagonals::always}),
                            {.length = 4, .strategy = Strategy::peel});
              }),
              HasSubstr("it has rules of movement"));
}

TEST(Moving, LargerLevelsAreTunedToWhatRandomEditsReach) {
  int asked = 0;
  int met = 0;
  for_all(60, 1, [&](Dice& dice, int /*size*/) {
    const Rows rows = scenes::scatter(scenes::maze(17, 13, 35, dice), "SF", dice);
    const Game game = naive::random_game(rows, dice.roll(1, naive::all_features), dice);
    SCOPED_TRACE(scenes::join(rows) + describe(game));
    const Level level = naive::to_level(rows, game);
    Level known = level;
    for (int attempt = 0; attempt < 200 && edits_between(level, known).size() < 6; ++attempt) {
      const Point cell{dice.roll(1, 15), dice.roll(1, 11)};
      if (rows[cell.y][cell.x] == 'S' || rows[cell.y][cell.x] == 'F') continue;
      Level tried = known;
      tried.set_wall(cell, !level.is_wall(cell));
      if (route_length(tried) && !check_edits(level, edits_between(level, tried))) known = tried;
    }
    if (route_length(known) == route_length(level)) return;
    const TuneResult result =
        tune(level, {.length = *route_length(known), .edits = EditKinds::any, .effort = 0.05});
    ++asked;
    ASSERT_NE(result.status, TuneStatus::impossible) << result.reason;
    EXPECT_LE(result.lower_bound, edits_between(level, known).size());
    if (result.status != TuneStatus::tuned) return;
    ++met;
    const Rows after = naive::edited(rows, result.edits);
    EXPECT_TRUE(naive::keeps_rules(rows, after, game));
    EXPECT_EQ(naive::survey(after, game.movement).length, route_length(known));
  });
  EXPECT_GT(asked, 20);
  EXPECT_EQ(met, asked);
}

}  // namespace
}  // namespace gridtune::test
