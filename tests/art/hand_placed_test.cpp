// What is learnt from a game's maps, seen in what an edit then looks like.
#include "art/toy_game.hpp"
#include "support/naive.hpp"

namespace gridtune::test {
namespace {

using testing::AllOf;
using testing::AnyOf;
using HandPlaced = ToyGame;

const Rows lawn(7, std::string(24, '.'));

/// Every other cell of every other row.
std::vector<Point> spaced_cells() {
  std::vector<Point> cells;
  for (int y = 1; y < 6; y += 2) {
    for (int x = 1; x < 23; x += 2) cells.push_back({x, y});
  }
  return cells;
}

std::set<char> glyphs_at(const Rows& plan, const std::vector<Point>& cells) {
  std::set<char> glyphs;
  for (const auto [x, y] : cells) glyphs.insert(plan[y][x]);
  return glyphs;
}

TEST_F(HandPlaced, APropComesAndGoesWithItsWall) {
  EXPECT_THAT(flipped({".....", ".r...", "....."}, {{1, 1}, {3, 1}}),
              ElementsAre(".....", AnyOf("...r.", "...s."), "....."));
}

TEST_F(HandPlaced, PropsVaryAndSuitTheirGroundAndNoneIsASignpost) {
  const ReadOptions sides{.movement = {.entry_sides = {"enter"}}};
  EXPECT_THAT(glyphs_at(flipped(lawn, spaced_cells(), sides), spaced_cells()),
              ElementsAre('r', 's'));
  EXPECT_THAT(glyphs_at(flipped(Rows(7, std::string(24, '_')), spaced_cells()), spaced_cells()),
              ElementsAre('o'));
}

TEST_F(HandPlaced, APropTakesThePlaceOfAFlower) {
  EXPECT_THAT(flipped({"...", ".*.", "..."}, {{1, 1}})[1], AnyOf(".r.", ".s."));
}

TEST_F(HandPlaced, NothingStandsInWaterAndAWallOnABridgeTakesItAway) {
  EXPECT_THAT(
      flipped({"www", "www", "www"}, {{1, 1}}).back(),
      HasSubstr("no obstacle of the game suits tile 3 of 'toy.png' (GID 4) on 'Ground' at 1,1"));
  EXPECT_THAT(flipped({".....", "~~+~~", "....."}, {{2, 1}}),
              ElementsAre(".....", "~~~~~", "....."));
}

TEST_F(HandPlaced, WallsThatFailOnTheSameTileAreExplainedOnce) {
  EXPECT_THAT(flipped(Rows(3, "wwwww"), {{1, 1}, {2, 1}, {3, 1}}).back(),
              HasSubstr("on 'Ground' at 1,1 and 2 more ("));
}

TEST_F(HandPlaced, ATreeGoesWholeWithItsCrown) {
  const Rows tree{"......", "..AB..", "..ab..", "......"};
  EXPECT_EQ(flipped(tree, {{2, 2}, {3, 2}}), Rows(4, "......"));
  EXPECT_THAT(flipped(tree, {{2, 2}}),
              ElementsAre("......", "..AB..", "..?b..", "......",
                          HasSubstr("on 'Things' at 2,2 goes only with all of 2,2 3,2")));
}

TEST_F(HandPlaced, ATreeComesWholeWhereItsWallsAre) {
  std::vector<Point> pairs;
  for (int x = 1; x < 22; x += 3)
    pairs.insert(pairs.end(), {{x, 2}, {x + 1, 2}, {x, 5}, {x + 1, 5}});
  const Rows plan = flipped(lawn, pairs);
  ASSERT_EQ(plan.size(), lawn.size());
  EXPECT_THAT(naive::find(plan, "?"), IsEmpty());
  EXPECT_THAT(naive::find(plan, "a"), Not(IsEmpty()));
  for (const auto [x, y] : naive::find(plan, "a"))
    EXPECT_EQ(plan[y - 1].substr(x, 2) + plan[y].substr(x, 2), "ABab");
  EXPECT_EQ(naive::find(plan, "ABb").size(), 3 * naive::find(plan, "a").size());
}

TEST_F(HandPlaced, AGapInAFenceGetsEndPieces) {
  const Rows whole{".........", ".<=====>.", "........."};
  EXPECT_THAT(flipped(whole, {{4, 1}}), ElementsAre(whole[0], ".<=>.<=>.", whole[2]));
  EXPECT_THAT(flipped(whole, {{1, 1}}), ElementsAre(whole[0], "..<====>.", whole[2]));
}

TEST_F(HandPlaced, WhatIsLeftOfAFenceDoesNotTurnIntoARock) {
  EXPECT_THAT(flipped({"........", "r<====>.", "........"}, {{2, 1}}).back(),
              HasSubstr("goes only with all of 1,1 2,1"));
}

TEST_F(HandPlaced, ALineOfWallsIsAFenceIfThereIsOneNearby) {
  Rows plan = lawn;
  plan[1].replace(1, 6, "<====>");
  EXPECT_EQ(flipped(plan, {{2, 4}, {3, 4}, {4, 4}, {5, 4}})[4].substr(0, 7), "..<==>.");
  const std::vector<Point> far_off{{18, 4}, {19, 4}, {20, 4}, {21, 4}};
  EXPECT_THAT(glyphs_at(flipped(plan, far_off), far_off),
              testing::IsSubsetOf({'r', 's', 'a', 'b', 'v'}));
}

TEST_F(HandPlaced, PropsThatTouchAreOfOneFamily) {
  // The rock and the stump are drawn close together, and the rock with sides is not.
  for (int x = 1; x < 23; ++x) {
    const std::vector<Point> column{{x, 1}, {x, 2}, {x, 3}, {x, 4}, {x, 5}};
    const std::set<char> glyphs = glyphs_at(flipped(lawn, column), column);
    EXPECT_FALSE(glyphs.contains('r') && glyphs.contains('v')) << x;
  }
}

TEST_F(HandPlaced, ARiverIsBridgedAndNotDammed) {
  EXPECT_THAT(flipped({".....", "~~~~~", "~~~~~", "....."}, {{2, 1}, {2, 2}}),
              ElementsAre(".....", "~~+~~", "~~+~~", "....."));
}

TEST_F(HandPlaced, AWallThatNothingShowsIsOpenedWithAWarning) {
  EXPECT_THAT(
      flipped({"...", ".x.", "..."}, {{1, 1}}),
      ElementsAre("...", "...", "...", HasSubstr("no art that could go shows the wall at 1,1")));
}

TEST_F(HandPlaced, LockedArtStaysAsItIs) {
  const Rows plan = flipped({".........", ".<=====>.", "........."}, {{4, 1}}, {.lock = {"5,1"}});
  EXPECT_EQ(plan[1], ".<==?==>.");
  EXPECT_THAT(plan.back(), HasSubstr("the game shows no way to end or cross tile 20"));
}

TEST_F(HandPlaced, NamedTilesOverruleWhatWasLearnt) {
  const ReadOptions named{.wall_tile = std::to_string(toy_gid('v')),
                          .floor_tile = std::to_string(toy_gid(':'))};
  EXPECT_THAT(flipped({".....", "~~~~~", "....."}, {{1, 0}, {2, 1}}, named),
              ElementsAre(".v...", "~~:~~", "....."));
  EXPECT_THAT(error_from([&] { return Repainter(level(lawn, {.wall_tile = "33"})); }),
              HasSubstr("is not the GID of a tile in this level's tilesets"));
}

TEST_F(HandPlaced, ANamedWallGoesOnTheLayerWhereItIsOne) {
  const std::string river = std::to_string(toy_gid('~'));
  const ReadOptions options{.walls = {"layer:Ground=" + river}, .wall_tile = river};
  const Document document = level({"~*.", "..."}, options);
  const std::string bytes = Repainter(document).rewrite(flips_of(document.level(), {{1, 0}})).bytes;
  EXPECT_EQ(bytes, replace_all(toy_map({"~*.", "..."}), "\n5,1,1,", "\n5,5,1,"));
}

TEST_F(HandPlaced, ANamedTileIsNotDrawnOverLockedArt) {
  EXPECT_THAT(flipped({"r.."}, {{1, 0}}, {.lock = {"1,0"}, .wall_tile = "11"}),
              ElementsAre("rx.", HasSubstr("the art at 1,0 is locked")));
}

TEST_F(HandPlaced, ANamedFloorStillTakesATreesCrownAway) {
  EXPECT_THAT(flipped({"....", ".AB.", ".ab.", "...."}, {{1, 2}, {2, 2}},
                      {.floor_tile = std::to_string(toy_gid(':'))}),
              ElementsAre("....", "....", ".::.", "...."));
}

TEST_F(HandPlaced, ANamedTileMustFitTheImageOfATilesetThatHasNoCount) {
  put("toy.tsx", replace_all(get("toy.tsx"), R"(tilecount="32")", ""));
  EXPECT_EQ(error_from([&] { return Repainter(level(lawn, {.wall_tile = "32"})); }), "no error");
  EXPECT_THAT(error_from([&] { return Repainter(level(lawn, {.wall_tile = "33"})); }),
              HasSubstr("is not the GID"));
}

TEST_F(HandPlaced, AnObstacleIsKnownThoughItHasNoWallsWhereNobodyGoes) {
  const Rows glade{"sssssssssss", "sssssssssss", "sss#####sss", "sss#S.s#sss",
                   "sss#####sss", "sssssssssss", "sssssssssss"};
  std::string map = toy_map(glade);
  const std::string open_wood = toy_map({"...........", "...........", "...#####...", "...#S.s#...",
                                         "...#####...", "...........", "..........."});
  const auto collision = [](const std::string& text) { return text.find("name=\"Collision\""); };
  map.replace(collision(map), std::string::npos, open_wood.substr(collision(open_wood)));
  const Document document = level_from(map);
  const Rewrite rewrite = Repainter(document).rewrite(flips_of(document.level(), {{6, 3}}));
  EXPECT_THAT(rewrite.unpainted, IsEmpty());
  EXPECT_EQ(plan_in(rewrite.bytes)[3], "???#S..#???");
}

TEST_F(HandPlaced, ACollisionLayerThatWasLeftVisibleIsNotArt) {
  const Rows plan{".......", ".r.<=>.", "......."};
  const Document document = level_from(replace_all(toy_map(plan), R"( visible="0")", ""));
  EXPECT_THAT(plan_in(Repainter(document).rewrite(flips_of(document.level(), {{1, 1}})).bytes)[1],
              "...<=>.");
}

TEST_F(HandPlaced, WallsMayBeTheTilesThemselves) {
  std::string walls = "layer:Things=";
  for (const char glyph : std::string("rsab<=>")) walls += std::to_string(toy_gid(glyph)) + ",";
  walls.pop_back();
  const Document document =
      level({".........", ".<=====>.", ".........", ".........", "........."}, {.walls = {walls}});
  const Rewrite rewrite = Repainter(document).rewrite(flips_of(document.level(), {{4, 1}, {4, 3}}));
  EXPECT_THAT(rewrite.warnings, IsEmpty());
  // The layer of markers is no part of these walls, and stays.
  const Rows plan = plan_in(rewrite.bytes);
  EXPECT_EQ(plan[1], ".<=>x<=>.");
  EXPECT_EQ(to_text(level_from(rewrite.bytes, {.walls = {walls}}).level()),
            ".........\n.###.###.\n.........\n....#....\n.........\n");
}

TEST_F(HandPlaced, GroundThatCannotBeMendedLeavesNoHole) {
  const ReadOptions options{.walls = {"layer:Ground=" + std::to_string(toy_gid('~'))},
                            .lock = {"1,1"}};
  const Document document = level({"...", "~~~", "..."}, options);
  const Rewrite rewrite = Repainter(document).rewrite(flips_of(document.level(), {{1, 1}}));
  EXPECT_THAT(rewrite.warnings, ElementsAre(HasSubstr("the art at 1,1 is locked")));
  EXPECT_EQ(plan_in(rewrite.bytes)[1], "~x~");
}

TEST_F(HandPlaced, TilesAreKnownWhereverAMapListsTheirTileset) {
  const std::string shifted = R"(<map tilewidth="4" tileheight="4" width="3" height="1">
<tileset firstgid="101" source="toy.tsx"/>
<layer name="Ground" width="3" height="1"><data encoding="csv">101,101,101</data></layer>
<layer name="Things" width="3" height="1"><data encoding="csv">0,0,0</data></layer>
<layer name="Collision" width="3" height="1" visible="0"><data encoding="csv">107,0,0</data></layer>
</map>)";
  const Document document = level_from(shifted);
  EXPECT_THAT(
      Repainter(document).rewrite(flips_of(document.level(), {{1, 0}})).bytes,
      AllOf(HasSubstr(">107,107,0<"), AnyOf(HasSubstr(">0,111,0<"), HasSubstr(">0,113,0<"))));
}

/// Rocks of GID 111 on grass of GID 101, after some other tileset.
std::string rocks_from(const std::string& tilesets) {
  std::string map = R"(<map tilewidth="4" tileheight="4" width="7" height="3">)" + tilesets;
  std::string ground = "101";
  for (int i = 1; i < 21; ++i) ground += ",101";
  const std::string rocks = "0,0,0,0,0,0,0, 0,111,0,111,0,0,0, 0,0,0,0,0,0,0";
  for (const auto& [name, gids] : {std::pair{R"("Ground")", ground},
                                   {R"("Things")", rocks},
                                   {R"("Collision" visible="0")", rocks}}) {
    map += std::string("<layer name=") + name + R"( width="7" height="3"><data encoding="csv">)" +
           gids + "</data></layer>";
  }
  return map + "</map>";
}

TEST_F(HandPlaced, TwoImagesOfOneNameAreTwoTilesets) {
  put("other/toy.tsx", get("toy.tsx"));
  const std::string map = rocks_from(R"(<tileset firstgid="1" source="other/toy.tsx"/>
<tileset firstgid="101" source="toy.tsx"/>)");
  const Document document = level_from(map);
  EXPECT_EQ(Repainter(document).rewrite(flips_of(document.level(), {{5, 1}})).bytes,
            replace_all(map, "111,0,0,0,", "111,0,111,0,"));
}

TEST_F(HandPlaced, InACollectionEachTileHasItsOwnSize) {
  const std::string map =
      rocks_from(R"(<tileset firstgid="101" name="C" tilewidth="32" tileheight="32">
<tile id="0"><image source="grass.png" width="4" height="4"/></tile>
<tile id="10"><image source="rock.png" width="4" height="4"/></tile>
<tile id="11"><image source="castle.png" width="32" height="32"/></tile></tileset>)");
  const Document document = level_from(map);
  EXPECT_EQ(Repainter(document).rewrite(flips_of(document.level(), {{5, 1}})).bytes,
            replace_all(map, "111,0,0,0,", "111,0,111,0,"));
}

TEST_F(HandPlaced, HoweverTheMapWasSavedOnlyTheChangedNumbersDiffer) {
  const Rows before{".........", ".<=====>.", "........."};
  const auto saved = as_people_save(toy_map(before));
  const auto wanted = as_people_save(toy_map({before[0], ".<=>.<=>.", before[2]}));
  for (std::size_t i = 0; i < saved.size(); ++i) {
    const Document document = level_from(saved[i].second);
    const Repainter repainter(document);
    EXPECT_EQ(repainter.rewrite({}).bytes, saved[i].second) << saved[i].first;
    EXPECT_EQ(repainter.rewrite(flips_of(document.level(), {{4, 1}})).bytes, wanted[i].second)
        << saved[i].first;
  }
}

}  // namespace
}  // namespace gridtune::test
