// Real games and published scenarios, by their own rules of movement.
#include <map>

#include "gridtune/document.hpp"
#include "gridtune/search.hpp"

#include "support/program.hpp"

namespace gridtune::test {
namespace {

struct RealGame {
  std::string maps;
  std::string walls;
  std::string movement;
  std::string places;
};

const std::map<std::string, RealGame> real_games{
    {"tuxemon",
     {"tuxemon/mods/tuxemon/maps/", "object:collision",
      " --entry-sides enter_from --exit-sides exit_from --fence object:collision-line",
      " --places 'property:act*=transition_teleport*'"}},
    {"mana-world",
     {"mana-world/maps/", "layer:Collision", " --diagonals no-walls --step-costs 10,14",
      " --places object:warp"}},
    {"stolen-crown",
     {"stolen-crown/resources/tmx/", "object:blocker", "", " --places object:portal"}}};

/// The arguments for a row that begins with a game, a file, a start and a finish.
std::string route_in(const std::vector<std::string>& row) {
  const RealGame& game = real_games.at(row[0]);
  return " corpus/games/" + game.maps + row[1] + " --walls " + game.walls + game.movement +
         " --start " + row[2] + " --finish " + row[3];
}

Point point_in(const std::string& text) {
  return {std::stoi(text), std::stoi(text.substr(text.find(',') + 1))};
}

int count_edits(const std::string& json) {
  int count = 0;
  for (std::size_t at = 0; (at = json.find("\"to\":", at + 1)) != std::string::npos;) ++count;
  return count;
}

using GamesCorpus = Corpus;

TEST_F(GamesCorpus, EveryDoorToDoorLengthIsTheGamesOwn) {
  const auto rows = table("corpus/games/routes.tsv");
  for (const auto& row : rows)
    EXPECT_THAT(run("inspect --json" + route_in(row)).out, HasSubstr("\"length\":" + row[4] + ","))
        << row[1];
  EXPECT_EQ(rows.size(), 143);
  EXPECT_THAT(run("inspect corpus/data/ldtk/samples/Entities.ldtk").out,
              HasSubstr("--links destination"));
  EXPECT_EQ(run("check corpus/data/ldtk/samples/Entities.ldtk --links destination").exit, 0);
}

TEST_F(GamesCorpus, OctileLengthsAreThePublishedOnes) {
  const auto rows = table("corpus/data/movingai/octile.tsv");
  std::map<std::string, Level> levels;
  Search search;
  for (const auto& row : rows) {
    if (!levels.contains(row[0])) {
      const ReadOptions octile{.movement = {Diagonals::no_walls, 5741, 8119}};
      levels.emplace(row[0],
                     LevelFile(path("corpus/data/movingai/" + row[0])).load(0, octile).level());
    }
    const int length = search.length(levels.at(row[0]), point_in(row[1]), point_in(row[2])).value();
    EXPECT_NEAR(length / 5741.0, std::stod(row[3]), 0.01) << row[0];
  }
  EXPECT_EQ(rows.size(), 107);
}

TEST_F(GamesCorpus, EveryCaseOfMovementIsMeasuredAndTunedAsTheRefereeSays) {
  int edits = 0;
  for (const auto& row : table("corpus/cases/movement/cases.tsv")) {
    const std::string level = " corpus/cases/movement/" + row[0] + " ";
    EXPECT_THAT(run("inspect --json" + level + row[5]).out,
                testing::AllOf(HasSubstr("\"length\":" + row[1] + ","),
                               HasSubstr("\"trap_cells\":" + row[2] + ",")));
    const Outcome tuned =
        run("tune --json --edits any -o out.txt --length " + row[3] + level + row[5]);
    ASSERT_EQ(tuned.exit, 0) << level;
    EXPECT_LE(count_edits(tuned.out), std::stoi(row[4])) << level;
    edits += count_edits(tuned.out);
    EXPECT_THAT(shell("python3 corpus/movement_referee.py" + level + "out.txt " + row[5]).out,
                StartsWith("right, length " + row[3] + ","));
  }
  EXPECT_EQ(edits, 114);
}

TEST_F(GamesCorpus, RealMapsAreLengthenedWithNoMoreEditsThanAreKnown) {
  int edits = 0;
  for (const auto& row : table("corpus/games/tune.tsv")) {
    const Outcome tuned = run("tune --json -o out.tmx --length " + row[5] + route_in(row));
    ASSERT_EQ(tuned.exit, 0) << row[1];
    EXPECT_LE(count_edits(tuned.out), std::stoi(row[6])) << row[1];
    edits += count_edits(tuned.out);
  }
  EXPECT_EQ(edits, 50);
}

TEST_F(GamesCorpus, LargeMapsAreTunedAndRepaintedAsTheRefereeOfArtSays) {
  std::map<std::string, int> tuned;
  std::string checks;
  for (const auto& row : table("corpus/games/art.tsv")) {
    const RealGame& game = real_games.at(row[0]);
    const std::string map = "corpus/games/" + game.maps + row[1];
    const std::string out = row[6] + "-" + row[1];
    const Outcome outcome =
        run("tune --repaint " + map + " --walls " + game.walls + " --start " + row[2] +
            " --finish " + row[3] + " --length " + row[5] + " -o " + out);
    if (outcome.exit != 0) continue;
    EXPECT_THAT(outcome.err, Not(HasSubstr("does not match"))) << out;
    ++tuned[row[6]];
    checks += "print(*check('" + game.walls + "', '" + map + "', '" + out + "'), end='')\n";
  }
  EXPECT_EQ(tuned["longer"], 26);
  EXPECT_GE(tuned["shorter"], 15);
  // One process, since the referee takes seconds to read a game.
  const Outcome verdict =
      shell("PYTHONPATH=corpus python3 -B", "from art_referee import check\n" + checks);
  EXPECT_EQ(verdict.out + verdict.err, "");
}

TEST_F(GamesCorpus, EachGamePassesWithABaselineUntilADoorIsWalledUp) {
  // A settings file lays a ring of wall round one door of one map.
  const std::map<std::string, std::array<std::string, 3>> doors{
      {"tuxemon",
       {"cotton_town.tmx", "'object:collision', '9,16', '11,16', '10,15', '10,17'",
        "'Teleport to Cafe' at 10,16"}},
      {"mana-world",
       {"001-1.tmx", "'layer:Collision', '57,97..62,97', '57,99..62,99', '58,98', '60,98'",
        "'To Bank' at 59,98"}},
      {"stolen-crown",
       {"dungeon.tmx", "'object:blocker', '20,5', '22,5', '21,4', '21,6'", "'portal' at 21,5"}}};
  for (const auto& [name, game] : real_games) {
    const std::string check = "check -q --config g.toml --baseline " + name + " corpus/games/" +
                              game.maps + game.movement + game.places;
    put("g.toml", "walls = '" + game.walls + "'\n");
    ASSERT_EQ(run(check + " --update-baseline").exit, 0) << name;
    EXPECT_EQ(run(check).exit, 0) << name;

    const auto& [file, ring, door] = doors.at(name);
    put("g.toml",
        get("g.toml") + "[[override]]\nfiles = '**/" + file + "'\nwalls = [" + ring + "]\n");
    const Outcome outcome = run(check);
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr(file + "\n  places: "), HasSubstr(door),
                                            HasSubstr(" 1 failed")));
  }
}

}  // namespace
}  // namespace gridtune::test
