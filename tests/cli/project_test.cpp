// A game's folder: settings, check, convert, and tuning an editor's file.
#include <filesystem>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

class Project : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    std::filesystem::copy(GRIDTUNE_SOURCE_DIR "/examples/keep", path("keep"));
  }
};

TEST_F(Project, InspectListsWhatAnUnfamiliarFileHolds) {
  const Outcome outcome = run("inspect keep/keep.tmx keep/cellars.ldtk --no-config");
  EXPECT_EQ(outcome.exit, 0);
  for (const char* part :
       {"read with: --walls layer:Walls --start object:Spawn --finish object:Exit", "layer:Ground",
        "object:Chest", "keep/cellars.ldtk (Cistern): 14x8", "layer:Terrain=2", "water, 4 cells"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part));
  }
  EXPECT_THAT(outcome.err, HasSubstr("keep/keep.tmx: note: using --walls layer:Walls"));

  put("keep/odd.tmx", replace_all(get("keep/keep.tmx"), "Walls", "&#27;[2J \xEB\xB2\xBD&quot;"));
  const Outcome odd = run("inspect keep/odd.tmx --no-config");
  EXPECT_THAT(odd.out, HasSubstr("walls not chosen"));
  EXPECT_THAT(odd.err, HasSubstr(runs_windows_programs()
                                     ? R"(--walls layer:Ground or --walls "layer:\x1B[2J 벽\"")"
                                     : R"(--walls layer:Ground or --walls 'layer:\x1B[2J 벽"')"));
  EXPECT_THAT(run("inspect keep/odd.tmx --no-config --json").out,
              HasSubstr(R"("wall_cells":null)"));
  expect_refusal(run("tune keep/odd.tmx --no-config --length 40"), "say which cells are walls");
}

TEST_F(Project, TuningAMapChangesOnlyItsEditedLinesAndItStillOpensElsewhere) {
  const std::string before = get("keep/keep.tmx");
  ASSERT_EQ(
      shell("mkdir '지도 1' && gridtune tune keep/keep.tmx --length 30 -o '지도 1/NEW.TMX'").exit,
      0);
  EXPECT_THAT(run("inspect '지도 1/NEW.TMX'").out, HasSubstr("route: 30 moves"));
  EXPECT_EQ(get("keep/keep.tmx"), before);

  ASSERT_EQ(
      shell("ln -s keep/keep.tmx link.tmx && gridtune tune link.tmx --length 30 --in-place").exit,
      0);
  EXPECT_TRUE(std::filesystem::is_symlink(path("link.tmx")));
  EXPECT_EQ(get("keep/keep.tmx"), replace_all(get("지도 1/NEW.TMX"), "../keep/", ""));
}

TEST_F(Project, AWriteThatIsKilledLeavesTheOldFileWhole) {
  Dice dice(1);
  Rows rows = scenes::maze(301, 301, 0, dice);
  rows[1][1] = 'S';
  rows[299][299] = 'F';
  const std::string before = scenes::join(rows);
  put("big.txt", before);
  ASSERT_EQ(run("tune big.txt --length 600..2000 -o after.txt").exit, 0);
  // Each run is killed as soon as its temporary file appears, if the shell is quick enough to see.
  for (int attempt = 0; attempt < 5; ++attempt) {
    put("big.txt", before);
    shell(
        "rm -f .gridtune-*; gridtune tune big.txt --length 600..2000 --in-place >/dev/null & "
        "while kill -0 $! 2>/dev/null; do set -- .gridtune-*; [ -e \"$1\" ] && kill -9 $! && "
        "break; done; wait");
    EXPECT_TRUE(get("big.txt") == before || get("big.txt") == get("after.txt"));
  }
}

TEST_F(Project, ALinkToAFolderIsNotWalkedInto) {
  put("maps/a.txt", hook);
  EXPECT_EQ(shell("ln -s .. maps/up && gridtune check maps").out,
            "pass maps/a.txt\nlevels: 1 passed, 0 failed, 0 unreadable\n");
}

TEST_F(Project, ARefusalNamesTheLocksToBlame) {
  put("door.txt", hook);
  ASSERT_EQ(run("convert door.txt door.tmx").exit, 0);
  put("door.tmx",
      replace_all(get("door.tmx"), "</map>",
                  R"(<objectgroup><object name="Big door" x="40" y="24"/></objectgroup></map>)"));
  const Outcome refused = run("tune door.tmx --length 2");
  EXPECT_EQ(refused.exit, 1);
  const std::string door = runs_windows_programs() ? R"("object:Big door")" : "'object:Big door'";
  EXPECT_THAT(refused.out, HasSubstr("without the locks at 2,1 (--unlock " + door + ")"));
  EXPECT_EQ(run("tune door.tmx --length 2 --unlock 'object:Big door'").exit, 0);

  // A wall that is given by its coordinates is in no file, so no option could free it.
  EXPECT_THAT(run("tune door.txt --length 2 --walls 'value:#' --walls 2,1").out,
              testing::AllOf(StartsWith("impossible"), Not(HasSubstr("without the locks"))));
}

TEST_F(Project, AProjectOfSeveralLevelsNeedsOneNamed) {
  expect_refusal(run("tune keep/cellars.ldtk --length 20"), "--level Cellar or --level Cistern");
  expect_refusal(run("escape keep/cellars.ldtk --level Attic"), "there is no level 'Attic'");
  EXPECT_THAT(run("convert keep/cellars.ldtk --level Cistern -").out,
              StartsWith("##############\n#S.#....####.#\n"));
  expect_refusal(run("convert keep/keep.tmx keep/keep.tmx"), "onto itself");
  expect_refusal(run("convert keep/keep.tmx out.bmp"), "must end in");
}

TEST_F(Project, CheckGoesThroughFoldersInOrderPastWhatItCannotRead) {
  put("keep/a/broken.tmx", "<map");
  put("keep/a/walled.TXT", "S#F\n");
  put("keep/notes.txt", "Remember to light the torches.\n");
  put("keep/.git/old.txt", "S#F\n");
  const Outcome outcome = run("check keep");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(
      outcome.out,
      "FAIL keep/a/walled.TXT\n  reachable: no route leads to the finish at 2,0\n"
      "pass keep/cellars.ldtk (Cellar)\npass keep/cellars.ldtk (Cistern)\npass keep/keep.tmx\n"
      "levels: 3 passed, 1 failed, 1 unreadable\n");
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("keep/a/broken.tmx:1:"), HasSubstr("skipping 2 files")));
  EXPECT_EQ(run("check keep --json --threads 7").out, run("check keep --json --threads 1").out);
  expect_refusal(shell("mkdir empty && gridtune check empty --json >/dev/null"),
                 "no levels in this folder");
}

TEST_F(Project, CheckMissesNeitherACutMapNorAMistypedOverride) {
  put("keep/cut.json", R"({ "compressionlevel":-1, "height":16, "layers":[)");
  put("keep/items.json", R"({"sword": 3})");
  put("keep/hook.lvl", hook);
  put("keep/gridtune.toml",
      "[[override]]\nlevel = 'Celar'\nlength = 3\n" + get("keep/gridtune.toml"));
  const Outcome outcome = run("check keep");
  EXPECT_THAT(outcome.out, HasSubstr("4 passed, 0 failed, 1 unreadable"));
  EXPECT_THAT(
      outcome.err,
      HasSubstr("keep: note: the override at keep/gridtune.toml:1 matches no level\nkeep/"));
}

TEST_F(Project, AFailedSaveNamesItsRealCause) {
  expect_refusal(run("tune keep/keep.tmx --length 30 -o gone/k.tmx"),
                 "gone/k.tmx: cannot write: there is no such folder");
  expect_refusal(run("tune keep/keep.tmx --length 42 --wall-tile 99 -o k.tmx"),
                 "in no tileset; check --wall-tile");
  EXPECT_THAT(run("tune keep/keep.tmx --length 30 -o k.png").err,
              HasSubstr("converting is what changes formats"));
  expect_refusal(
      shell("gridtune convert keep/keep.tmx keep/c.tmx >/dev/null && gridtune inspect keep/c.tmx"),
      "with keep/gridtune.toml");
}

TEST_F(Project, CheckFailsOnlyTheUnplayableUnlessAskedForMore) {
  const auto failed = [&](const std::string& level, const std::string& options) {
    const std::string out = run("check - --json " + options, level).out;
    std::string rules;
    for (auto at = out.find(R"("rule":")"); at != std::string::npos;
         at = out.find(R"("rule":")", at + 1)) {
      rules += out.substr(at + 8, out.find('"', at + 8) - at - 8) + " ";
    }
    return rules;
  };
  const std::string rough = "S.F#\n###.\n";
  EXPECT_EQ(failed(rough, ""), "");
  EXPECT_EQ(failed(rough, "--strict"), "unreachable-floor pinch open-edge ");
  EXPECT_EQ(failed(rough, "--strict --disable open-edge --disable pinch --length 3..9"),
            "length unreachable-floor ");
  EXPECT_EQ(failed(rough, "--enable pinch --length 2"), "pinch ");
  EXPECT_EQ(failed("...", ""), "reachable ");
  EXPECT_EQ(failed("S*F", ""), "escapable ");
  EXPECT_EQ(failed("S*.", ""), "");
  EXPECT_EQ(run("check -", "S*F").exit, 1);
  expect_refusal(run("check - --enable pretty"), "'pretty' is not reachable|");
}

TEST_F(Project, TheNearestSettingsApplyAloneAndOptionsReplaceThem) {
  put("game/gridtune.toml",
      "length = 4\nstrict = true\n[[override]]\nfiles = 'caves/*.txt'\nlength = '5..7'\n"
      "[[override]]\nfiles = ['**/boss.txt']\nlength = 8\n");
  for (const char* name : {"a.txt", "caves/b.txt", "caves/boss.txt", "own/c.txt"})
    put("game/" + std::string(name), hook);
  put("game/own/gridtune.toml", "\xEF\xBB\xBFstart = '3,3'\r\n");
  EXPECT_EQ(shell("gridtune check game | grep -v '^levels'").out,
            "FAIL game/a.txt\n  length: the route is 6 moves, and the target is 4\npass "
            "game/caves/b.txt\n"
            "FAIL game/caves/boss.txt\n  length: the route is 6 moves, and the target is 8\npass "
            "game/own/c.txt\n");
  EXPECT_THAT(shell("cd game/caves && gridtune tune ../a.txt").out, StartsWith("route 6 -> 4"));
  EXPECT_THAT(run("inspect game/own/c.txt").out, HasSubstr("route: 2 moves"));
  EXPECT_THAT(run("inspect --start 1,2 game/own/c.txt").out, HasSubstr("route: 5 moves"));
  EXPECT_EQ(run("check game/a.txt --no-config").exit, 0);
  EXPECT_EQ(run("check game/own/c.txt --config game/gridtune.toml").exit, 1);

  put("keep/gridtune.toml",
      get("keep/gridtune.toml") + "[[override]]\nlevel = 'Cis*'\nlength = 1\n");
  EXPECT_THAT(run("check keep/cellars.ldtk").out,
              StartsWith("pass keep/cellars.ldtk (Cellar)\nFAIL"));
}

TEST_F(Project, FaultySettingsAreRefusedWithTheirPlace) {
  put("a.txt", hook);
  const auto expect = [&](const std::string& settings, const std::string& message) {
    put("gridtune.toml", settings);
    expect_refusal(run("inspect a.txt"), message);
  };
  expect("\nwals = ['1,1']\n", "gridtune.toml:2:1: unknown key 'wals'");
  expect("output = 'x'\n", "unknown key 'output'");
  expect("[[override]]\nfiles = 'b.txt'\nlenght = 3\n", "gridtune.toml:3:1: unknown key 'lenght'");
  expect("[[override]]\nlength = 3\n", "needs 'files' or 'level'");
  expect("[[override]]\nfiles = '*.{tmx,tmj}'\n",
         "gridtune.toml:2:9: '*.{tmx,tmj}' is not a pattern");
  expect("length = [1, 2]\n", "gridtune.toml:1:10: 'length' takes one value");
  expect("walls = 'Walls'\n", "gridtune.toml:1:9: walls: 'Walls' is not a selector");
  expect("length = \n", "gridtune.toml:1:");
  expect_refusal(run("inspect a.txt --config gone.toml"), "gone.toml: cannot read");
}

TEST_F(Project, CheckSkipsWhatTheEditorsKeepBesideTheLevels) {
  const std::string backup = "keep/old/5f0c31a0-7d2e-11ee-9c41-2b7fd0e6a1b3_2025-11-02_18-04-55";
  const std::string rules = R"(<map width="1" height="1" tilewidth="8" tileheight="8">
      <objectgroup name="input_Walls"/><objectgroup name="output_Moss"/></map>)";
  put(backup + "/cellars.ldtk", "{");
  put("keep/cellars/backups/backup_2022-01-31_07-00-00_crash/cellars.ldtk", "{");
  put("keep/cellars/simplified/Cellar/Terrain.csv", "1,1\n");
  put("keep/cellars/tiled/Cellar.tmx", "<");
  put("keep/rules.txt", "# Moss\r\n[keep*]\r\nmoss/more.txt\r\nkeep.tmx\r\n");
  put("keep/moss/more.txt", "north side.tmx\n../rules.txt\n");
  put("keep/moss/north side.tmx", rules);
  const Outcome outcome = run("check keep");
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("levels: 3 passed, 0 failed, 0 unreadable"));
  EXPECT_THAT(outcome.err, HasSubstr("skipping 5 files of backups, exports or automapping rules"));
  EXPECT_THAT(run("check keep/moss").err, HasSubstr("there are no levels"));

  put("keep/unlisted.tmx", rules);
  put("keep/simplified/walled.txt", "S#F\n");
  EXPECT_THAT(run("check keep").out, HasSubstr("3 passed, 1 failed, 1 unreadable"));
  EXPECT_THAT(run("check " + backup).out, HasSubstr("1 unreadable"));
}

TEST_F(Project, EachOfManyFilesGetsItsOwnOverride) {
  std::string settings;
  for (int length = 1; length <= 300; ++length) {
    const std::string name = "l" + std::to_string(length);
    put("many/" + name + ".txt", "S" + std::string(length - 1, '.') + "F\n");
    const std::array patterns{name + ".txt", "**/" + name + ".*", "./" + name + ".t?t"};
    settings += "[[override]]\nfiles = '" + patterns[length % 3] +
                "'\nlength = " + std::to_string(length) + "\n";
  }
  put("many/gridtune.toml", "length = 0\n" + settings);
  const Outcome outcome = run("check many");
  EXPECT_THAT(outcome.out, HasSubstr("300 passed, 0 failed"));
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Project, QuietLeavesStandardErrorToErrors) {
  const std::string tune = "tune keep/keep.tmx --no-config --length 30 -o out.tmx";
  EXPECT_THAT(run(tune).err, HasSubstr("note: "));
  const Outcome quiet = run(tune + " --quiet");
  EXPECT_EQ(quiet.err, "");
  EXPECT_THAT(quiet.out, StartsWith("route 40 -> 30"));
  EXPECT_EQ(run("check keep -q").err, "");
  expect_refusal(run("inspect gone.tmx --quiet"), "gone.tmx: cannot read");
}

TEST_F(Project, AnErrorInJsonCarriesTheOptionsThatItSuggests) {
  EXPECT_THAT(run("tune keep/cellars.ldtk --length 20 --json").out,
              HasSubstr(R"(--level Cistern","suggestions":[{"option":"level","value":"Cellar"},)"));
}

TEST_F(Project, TiledOpensWhatIsConvertedAndTuned) {
  put("a.txt", replace_all(hook, "#...#", "#_*.X"));
  ASSERT_EQ(shell("gridtune convert a.txt a.tmx && gridtune tune a.tmx --length 2 --in-place").exit,
            0);
  ASSERT_EQ(export_with_tiled("a.tmx", "a.tmj"), 0);
  EXPECT_EQ(run("convert a.tmj -").out, "#####\n#S.F#\n#.#.#\n#_*.X\n#####\n");
}

}  // namespace
}  // namespace gridtune::test
