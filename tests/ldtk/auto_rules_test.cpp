#include "formats/ldtk/rule_random.hpp"
#include "ldtk/projects.hpp"

namespace gridtune::test {
namespace {

using Strings = std::vector<std::string>;

/// Draws the project, and describes each entry.
Strings each_drawn(const SmallProject& project,
                   const std::function<std::string(const Json&)>& describe) {
  const std::string bytes = OpenedLevel(project.text()).redraw_all().bytes;
  const JsonTree tree(bytes);
  const Json list = auto_tile_lists(levels_in(tree)[0])[0];
  Strings tiles;
  std::ranges::transform(list.children(), std::back_inserter(tiles), describe);
  return tiles;
}

/// Such as "5 at [8,0] f1".
Strings tiles_drawn(const SmallProject& project) {
  return each_drawn(project, [](const Json& tile) {
    const std::string flips = tile.at("f").text();
    return tile.at("t").text() + " at " + tile.at("px").text() + (flips == "0" ? "" : " f" + flips);
  });
}

/// The id of the top tile that is drawn for each cell, with a slash between rows.
std::string top_tiles(const SmallProject& project) {
  const std::size_t width = project.rows[0].size();
  std::string picture(project.rows.size() * width, '.');
  each_drawn(project, [&](const Json& tile) {
    picture.at(tile.list("d")[1].integer()) = tile.at("t").text().back();
    return "";
  });
  for (std::size_t row = project.rows.size() - 1; row > 0; --row) picture.insert(row * width, "/");
  return picture;
}

const std::string tile_five = R"("tileRectsIds": [[5]])";

/// Where a rule with these further keys draws.
std::string where_drawn(const Strings& rows, const std::string& keys) {
  return top_tiles({.rows = rows, .rules = {keys + ", " + tile_five}});
}

std::string left_is(const std::string& code) {
  return R"("size": 3, "pattern": [0,0,0, )" + code + ",0,0, 0,0,0]";
}

TEST(AutoRules, APatternRequiresOrForbidsValuesAndGroups) {
  for (const auto& [code, expected] : std::map<std::string, std::string>{{"0", "55555"},
                                                                         {"2", "..5.."},
                                                                         {"-2", "55.55"},
                                                                         {"1000001", ".5555"},
                                                                         {"-1000001", "5...."},
                                                                         {"2000", "..55."},
                                                                         {"-2000", "55..5"},
                                                                         {"1000", ".5..."}}) {
    EXPECT_EQ(where_drawn({"01234"}, R"("pattern": [)" + code + "]"), expected) << code;
  }
  EXPECT_EQ(where_drawn({"010", "000", "000"}, R"("size": 3, "pattern": [0,1,0, 0,0,0, 0,0,0])"),
            ".../.5./...");
}

TEST(AutoRules, PastTheEdgeLiesTheRulesOwnValueOrNoMatch) {
  EXPECT_EQ(where_drawn({"010"}, left_is("-2")), ".55");
  EXPECT_EQ(where_drawn({"010"}, left_is("-2") + R"(, "outOfBoundsValue": 1)"), "555");
  EXPECT_EQ(where_drawn({"010"}, left_is("1") + R"(, "outOfBoundsValue": 1)"), "5.5");
}

TEST(AutoRules, TheShortcutLosesAValueThatIsOnlyPastTheEdge) {
  const std::string outside = R"(, "outOfBoundsValue": 2)";
  EXPECT_EQ(where_drawn({"000000000200"}, left_is("2") + outside), "5.........5.");
  EXPECT_EQ(where_drawn({"000000000020"}, left_is("2") + outside), "...........5");
  EXPECT_EQ(where_drawn({"003"}, left_is("2000") + outside), "5..");
  EXPECT_EQ(where_drawn({"001"}, left_is("2000") + outside), "...");
  EXPECT_EQ(where_drawn({"000"}, left_is("1000001") + outside), "5..");
}

TEST(AutoRules, ModulosHaveOffsetsUnlessTheyAreStaggered) {
  const Strings rows(4, "1111");
  const std::string every_other = R"("xModulo": 2, "yModulo": 2, )";
  EXPECT_EQ(where_drawn(rows, R"("xModulo": 3, "yModulo": 2)"), "5..5/..../5..5/....");
  EXPECT_EQ(where_drawn(rows, R"("xModulo": 3, "xOffset": 2, "yModulo": 2, "yOffset": 3)"),
            "..../..5./..../..5.");
  EXPECT_EQ(where_drawn(rows, every_other + R"("checker": "Horizontal", "xOffset": 1)"),
            "5.5./..../.5.5/....");
  EXPECT_EQ(where_drawn(rows, every_other + R"("checker": "Vertical", "yOffset": 1)"),
            "5.../..5./5.../..5.");
  EXPECT_EQ(where_drawn({"1111", "1111"}, R"("xModulo": 3, "checker": "Horizontal")"), "5..5/..5.");
}

// The numbers are exact, so that a machine that rounds in another way is caught.
TEST(AutoRules, RandomnessIsTheSameEverywhere) {
  EXPECT_EQ(ldtk::random_at(9'999'999, {123, 456}, 1'000'000), 944303);
  EXPECT_EQ(ldtk::random_at(static_cast<std::uint32_t>(-5), {1, 2}, 1'000'000), 612348);
  EXPECT_EQ((ldtk::RuleNoise{8'888'888, 0.2, 2}.at({3, 5}) / 1.5), -0.2532768516334933);
  EXPECT_EQ((ldtk::RuleNoise{5'000'000, 0.1, 3}.at({17, 33}) / 1.75), -0.2178945449205813);
  EXPECT_EQ((ldtk::RuleNoise{42, 0.05, 1}.at({250, 4})), -0.28712357131775995);
  EXPECT_EQ((ldtk::RuleNoise{1234, 0.2, 2}.at({13, 7}) / 1.5), 0.16160192336807072);
}

TEST(AutoRules, ChanceAndNoiseThinOutTheMatches) {
  const Strings row{"111111111111"};
  EXPECT_EQ(where_drawn(row, R"("chance": 0.5)"), "55.5.5.55...");
  EXPECT_EQ(where_drawn(row, R"("chance": 0)"), "............");
  EXPECT_EQ(top_tiles({.rows = row, .rules = {R"("tileRectsIds": [[1], [2], [3]])"}}),
            "312123333123");
  // With the layer's seed that is 100, whose noise is 0 at the first cell and negative at the next.
  EXPECT_EQ(where_drawn({"11"}, R"("perlinActive": true, "perlinSeed": 93)"), "5.");
  EXPECT_EQ(where_drawn({"11"}, R"("perlinActive": false, "perlinSeed": 93)"), "55");
}

TEST(AutoRules, EachMirrorImageThatMatchesDrawsUnlessTheRuleStops) {
  const std::string corner = tile_five + R"(, "size": 3, "pattern": [1,0,0, 0,2,0, 0,0,0], )";
  const auto drawn = [&](const std::string& keys) {
    return tiles_drawn({.rows = {"001", "020", "101"}, .rules = {corner + keys}});
  };
  EXPECT_THAT(drawn(R"("flipX": true)"), ElementsAre("5 at [8,8] f1"));
  EXPECT_THAT(drawn(R"("flipY": true)"), ElementsAre("5 at [8,8] f2"));
  EXPECT_THAT(drawn(R"("flipX": true, "flipY": true)"),
              ElementsAre("5 at [8,8] f1", "5 at [8,8] f2", "5 at [8,8] f3"));
  EXPECT_THAT(drawn(R"("flipX": true, "flipY": true, "breakOnMatch": true)"),
              ElementsAre("5 at [8,8] f1"));
}

TEST(AutoRules, OffsetsAreMirroredWithTheTile) {
  const std::string mirrored = R"("flipX": true, "flipY": true, )";
  EXPECT_THAT(
      tiles_drawn({.rules = {mirrored + tile_five + R"(, "tileXOffset": 3, "tileYOffset": -2)"}}),
      ElementsAre("5 at [3,-2]", "5 at [-3,-2] f1", "5 at [3,2] f2", "5 at [-3,2] f3"));
  EXPECT_THAT(tiles_drawn({.rules = {mirrored + R"("tileRectsIds": [[1], [2], [3]],
      "tileRandomXMin": -3, "tileRandomXMax": 3, "tileRandomYMin": 10, "tileRandomYMax": 20)"}}),
              ElementsAre("3 at [0,11]", "2 at [1,11] f1", "3 at [-2,-11] f2", "1 at [-1,-11] f3"));
}

TEST(AutoRules, AStampLiesAboutItsPivot) {
  const std::string stamp = R"("tileMode": "Stamp", "tileRectsIds": [[5, 6, 9]])";
  EXPECT_THAT(tiles_drawn({.rules = {stamp + R"(, "pivotX": 0.5, "pivotY": 1)"}}),
              ElementsAre("5 at [-4,-8]", "6 at [4,-8]", "9 at [-4,0]"));
  EXPECT_THAT(tiles_drawn({.rules = {stamp + R"(, "pivotX": 0.3, "flipY": true)"}}),
              ElementsAre("5 at [-2,0]", "6 at [5,0]", "9 at [-2,8]", "5 at [-2,0] f2",
                          "6 at [5,0] f2", "9 at [-2,-8] f2"));
  EXPECT_THAT(tiles_drawn({.rules = {stamp, R"("tileRectsIds": [[1]])"},
                           .definition = R"("tilePivotX": 0.5, "tilePivotY": 1,)"}),
              ElementsAre("1 at [0,0]", "5 at [4,8]", "6 at [12,8]", "9 at [4,16]"));
}

TEST(AutoRules, AStopOrAnOpaqueTileShutsOutLaterRules) {
  const auto shows_next = [](const std::string& rule) {
    const Strings tiles = tiles_drawn({.rules = {rule, tile_five}});
    return !tiles.empty() && tiles.front() == "5 at [0,0]";
  };
  const std::string opaque = R"("tileRectsIds": [[15]])";
  EXPECT_TRUE(shows_next(R"("tileRectsIds": [[14]])"));
  EXPECT_FALSE(shows_next(R"("tileRectsIds": [[14]], "breakOnMatch": true)"));
  EXPECT_TRUE(shows_next(R"("tileRectsIds": [], "breakOnMatch": true)"));
  EXPECT_FALSE(shows_next(R"("tileRectsIds": [[]], "breakOnMatch": true)"));
  EXPECT_FALSE(shows_next(opaque));
  for (const char* keys : {R"("alpha": 0.5)", R"("tileYOffset": 1)", R"("tileRandomXMax": 1)",
                           R"("tileRandomYMin": -1)", R"("active": false)"}) {
    EXPECT_TRUE(shows_next(opaque + ", " + keys)) << keys;
  }
}

TEST(AutoRules, AGroupAppliesIfActiveOrSwitchedOn) {
  const auto drawn = [](const std::string& group, const std::string& instance) {
    return top_tiles({.rules = {tile_five}, .group = group, .instance = instance});
  };
  EXPECT_EQ(drawn(R"("active": false,)", ""), ".");
  EXPECT_EQ(drawn(R"("isOptional": true,)", R"("optionalRules": [8],)"), ".");
  EXPECT_EQ(drawn(R"("isOptional": true,)", R"("optionalRules": [8, 9],)"), "5");
}

TEST(AutoRules, TheLevelsBiomesOutrankTheSwitches) {
  const auto drawn = [](const std::string& group, const std::string& field) {
    return top_tiles({.rules = {tile_five},
                      .group = group + R"("requiredBiomeValues": ["Ice", "Cave"],)",
                      .definition = R"("biomeFieldUid": 30,)",
                      .level = R"("fieldInstances": [{)" + field + "}],"});
  };
  const std::string value = R"("defUid": 30, "__value": )";
  const std::string all = R"("biomeRequirementMode": 1,)";
  EXPECT_EQ(drawn(R"("isOptional": true,)", value + R"("Cave")"), "5");
  EXPECT_EQ(drawn(R"("active": false,)", value + R"("Cave")"), ".");
  EXPECT_EQ(drawn("", value + R"("Sand")"), ".");
  EXPECT_EQ(drawn("", value + "null"), ".");
  EXPECT_EQ(drawn("", R"("defUid": 31, "__value": "Sand")"), "5");
  EXPECT_EQ(drawn(all, value + R"(["Cave", "Sand"])"), ".");
  EXPECT_EQ(drawn(all, value + R"(["Cave", "Sand", "Ice"])"), "5");
}

TEST(AutoRules, ATileOnTheKillingLayerLeavesItsCellBare) {
  SmallProject project{
      .rows = {"111"}, .rules = {tile_five}, .grid_tiles = R"({"px": [8,0], "f": 0, "t": 1})"};
  EXPECT_EQ(top_tiles(project), "555");
  project.definition = R"("autoTilesKilledByOtherLayerUid": 3,)";
  EXPECT_EQ(top_tiles(project), "5.5");
}

TEST(AutoRules, TilesComeFromTheLayersTilesetAndLieOnItsOwnGrid) {
  const auto source = [](const Json& tile) { return tile.at("src").text(); };
  EXPECT_THAT(each_drawn({.rules = {tile_five}}, source), ElementsAre("[8,8]"));
  EXPECT_THAT(
      each_drawn({.rules = {tile_five}, .tileset = R"("padding": 3, "spacing": 2,)"}, source),
      ElementsAre("[23,13]"));
  EXPECT_THAT(each_drawn({.rules = {tile_five}, .instance = R"("overrideTilesetUid": 4,)"}, source),
              ElementsAre("[16,32]"));
  EXPECT_THAT(tiles_drawn({.rows = {"0101"},
                           .rules = {tile_five},
                           .instance = R"("__gridSize": 16, "__cWid": 2,)"}),
              ElementsAre("5 at [16,0]"));
}

TEST(AutoRules, AnOlderProjectHasOneListOfTiles) {
  EXPECT_EQ(top_tiles({.rows = {"111111111111"}, .rules = {R"("tileIds": [1, 2, 3])"}}),
            "312123333123");
  EXPECT_THAT(tiles_drawn({.rules = {R"("tileIds": [1, 2], "tileMode": "Stamp")"}}),
              ElementsAre("1 at [0,0]", "2 at [8,0]"));
  const std::string old =
      replace_all(SmallProject{.rules = {tile_five}}.text(), "tilesetDefUid", "autoTilesetDefUid");
  EXPECT_THAT(OpenedLevel(old).redraw_all().bytes, HasSubstr(R"("t": 5)"));
}

TEST(AutoRules, TheLargestNumbersDoNotOverflow) {
  EXPECT_THAT(tiles_drawn({.rows = {"01"},
                           .rules = {R"("tileRectsIds": [[268435455]], "tileXOffset": 2147483647,
    "xOffset": -2147483647, "uid": 2147483647, "tileRandomXMin": 2147483647, "tileRandomXMax": 2147483647,
    "perlinActive": true, "perlinSeed": 2147483647, "perlinScale": 1000, "perlinOctaves": 16)"},
                           .instance = R"("__gridSize": 2147483647,)"}),
              ElementsAre("268435455 at [6442450941,0]"));
}

/// The error that `redraws` gives, which must not keep the level from being read and edited.
std::string rule_fault(const SmallProject& project) {
  const OpenedLevel level(project.text());
  EXPECT_THAT(level.write({{SmallProject::walls, {{{0, 0}, 2}}}}, false).bytes,
              HasSubstr(R"("intGridCsv": [2)"));
  EXPECT_NE(error_from([&] { return level.redraw_all(); }), "no error");
  return error_from([&] { return level.source().redraws(SmallProject::walls, {0, 0}, 0); });
}

std::string many_ids(int count) {
  std::string ids = "0";
  for (int i = 1; i < count; ++i) ids += ",0";
  return R"("tileRectsIds": [[)" + ids + "]]";
}

TEST(AutoRules, ARuleThatIsNotSoundIsRefusedAtItsPlace) {
  EXPECT_EQ(
      rule_fault({.rules = {R"("xModulo": 0)"}}),
      "p.ldtk:6:13: 'xModulo' of a rule must be a whole number from 1 to 2147483647, not '0'");
  const std::string noisy = R"("perlinActive": true, )";
  for (const auto& [keys, cause] : std::map<std::string, std::string>{
           {R"("size": 3)", "the pattern has 1 cell, but the rule's size is 3x3"},
           {R"("size": 2)", "must be odd"},
           {R"("size": 65537)", "from 1 to 9"},
           {R"("pattern": [-2147483648])", "a pattern cell"},
           {R"("pattern": ["wall"])", "a pattern cell"},
           {R"("yModulo": -1)", "'yModulo'"},
           {R"("outOfBoundsValue": -1)", "'outOfBoundsValue'"},
           {R"("checker": "Diagonal")", "one of None, Horizontal, Vertical"},
           {R"("tileMode": "Brush")", "one of Single, Stamp"},
           {R"("tileMode": "Stamp", "pivotX": 1e300)", "'pivotX'"},
           {R"("alpha": 2)", "'alpha'"},
           {R"("chance": "often")", "'chance'"},
           {R"("tileXOffset": 1e30)", "'tileXOffset'"},
           {R"("tileRandomYMin": 1)", "must not be above"},
           {noisy + R"("perlinOctaves": 1000000000)", "from 0 to 16"},
           {noisy + R"("perlinScale": 1e300)", "from 0 to 1000"},
           {R"("tileRectsIds": [[-1]])", "a tile id"},
           {R"("tileIds": [2147483647])", "a tile id"},
           {R"("tileRectsIds": [5])", "expected a list of tile ids"},
           {R"("tileRectsIds": 5)", "expected lists of tile ids"},
           {many_ids(4097), "limit of 4096"}}) {
    EXPECT_THAT(rule_fault({.rules = {keys}}),
                testing::AllOf(StartsWith("p.ldtk:6:"), HasSubstr(cause)));
  }
}

TEST(AutoRules, SoIsWhatTheRulesStandOn) {
  EXPECT_THAT(rule_fault({.rules = {tile_five, R"("uid": 10)"}}),
              HasSubstr("two rules have the uid 10"));
  EXPECT_THAT(rule_fault({.rules = {tile_five}, .tileset = R"("tileGridSize": 0,)"}),
              HasSubstr("size is missing or absurd"));
  EXPECT_THAT(rule_fault({.instance = R"("layerDefUid": 3,)"}),
              HasSubstr("two layers with the definition 3"));
  EXPECT_THAT(rule_fault({.group = R"("requiredBiomeValues": ["Ice"], "biomeRequirementMode": 2,)",
                          .definition = R"("biomeFieldUid": 30,)",
                          .level = R"("fieldInstances": [{"defUid": 30}],)"}),
              HasSubstr("must be 0 or 1"));
  EXPECT_THAT(rule_fault({.rules = Strings(17, many_ids(4096))}), HasSubstr("limit of 2^16"));
  const OpenedLevel crowded(
      SmallProject{.rows = {std::string(257, '1')}, .rules = {many_ids(4096)}}.text());
  EXPECT_THAT(error_from([&] { return crowded.redraw_all(); }), HasSubstr("limit of 2^20"));
}

TEST(AutoRules, ACellIsRedrawnIfItsVisibleTilesWouldDiffer) {
  SmallProject project{.rows = {"10"}, .rules = {tile_five, R"("pattern": [2], )" + tile_five}};
  const auto redraws = [&](Point cell, TileValue value, std::size_t layer = SmallProject::walls) {
    return OpenedLevel(project.text()).source().redraws(layer, cell, value);
  };
  EXPECT_TRUE(redraws({0, 0}, 0));
  EXPECT_TRUE(redraws({1, 0}, 2));
  EXPECT_FALSE(redraws({0, 0}, 2)) << "another rule, but the same tile";
  EXPECT_FALSE(redraws({1, 0}, 3));
  EXPECT_FALSE(redraws({2, 0}, 1));
  EXPECT_FALSE(redraws({0, 0}, 0, SmallProject::decor));

  project.definition = R"("autoTilesKilledByOtherLayerUid": 3,)";
  project.grid_tiles = R"({"px": [0,0], "t": 1})";
  EXPECT_FALSE(redraws({0, 0}, 0));
  EXPECT_TRUE(redraws({1, 0}, 1));
  project.instance = R"("visible": false,)";
  EXPECT_FALSE(redraws({1, 0}, 1));
}

}  // namespace
}  // namespace gridtune::test
