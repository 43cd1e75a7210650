#include "ldtk/projects.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using LdtkTiles = Documents;

const std::string wall_rule = R"("tileRectsIds": [[5]])";
/// The value of the atlas's tile 0, after the two icons.
constexpr TileValue atlas = 3;

TileChanges wall_at(Point cell, TileValue value) {
  return {{SmallProject::walls, {{cell, value}}}};
}

std::string drawn_text(const SmallProject& project) {
  return OpenedLevel(project.text()).redraw_all().bytes;
}

/// What `wall_rule` draws in the top row.
std::string wall_entry(int x) {
  return R"({ "px": [)" + std::to_string(8 * x) +
         R"(,0], "src": [8,8], "f": 0, "t": 5, "d": [10,)" + std::to_string(x) + R"(], "a": 1 })";
}

/// A project of one row with `wall_rule`, and this as its list of tiles.
std::string row_with(const std::string& row, const std::string& list) {
  return replace_all(SmallProject{.rows = {row}, .rules = {wall_rule}}.text(),
                     R"("autoLayerTiles": [])", R"("autoLayerTiles": )" + list);
}

std::string decor_entry(int x, int id, int flips = 0) {
  return R"({"px":[)" + std::to_string(8 * x) + R"(,0],"src":[)" + std::to_string(id % 4 * 8) +
         "," + std::to_string(id / 4 * 8) + R"(],"f":)" + std::to_string(flips) + R"(,"t":)" +
         std::to_string(id) + R"(,"d":[)" + std::to_string(x) + "]}";
}

std::string minified(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

TEST_F(LdtkTiles, AnEditRepaintsOnlyIfAsked) {
  const std::string before = row_with("100", "[" + wall_entry(0) + "]");
  const Document document = load("p.ldtk", before, {.walls = {"layer:Walls"}});
  const Repainting paint;
  const Rewrite repainted = DocumentStorage::of(document).rewrite(closing({2, 0}), {}, &paint);
  EXPECT_EQ(repainted.bytes, row_with("101", "[" + wall_entry(0) + ", " + wall_entry(2) + "]"));
  EXPECT_THAT(repainted.warnings, IsEmpty());
  EXPECT_EQ(document.rewrite(closing({2, 0})).bytes, replace_all(before, "[1,0,0]", "[1,0,1]"));
}

TEST_F(LdtkTiles, AnEmptyListIsLaidOutLikeTheRestOfTheFile) {
  const std::string empty = row_with("00", "[]");
  const std::string full =
      row_with("11", "[\n      " + wall_entry(0) + ",\n      " + wall_entry(1) + "\n    ]");
  const auto expect_both_ways = [](const std::string& from, const std::string& to) {
    EXPECT_EQ(OpenedLevel(from).write({{SmallProject::walls, {{{0, 0}, 1}, {{1, 0}, 1}}}}).bytes,
              to);
    EXPECT_EQ(OpenedLevel(to).write({{SmallProject::walls, {{{0, 0}, 0}, {{1, 0}, 0}}}}).bytes,
              from);
  };
  expect_both_ways(empty, full);
  expect_both_ways(minified(empty), minified(full));
  expect_both_ways(replace_all(empty, "  ", "\t"), replace_all(full, "  ", "\t"));
  const auto saved_empty = as_people_save(empty + "\n");
  const auto saved_full = as_people_save(full + "\n");
  for (std::size_t i = 0; i < saved_empty.size(); ++i) {
    SCOPED_TRACE(saved_empty[i].first);
    expect_both_ways(saved_empty[i].second, saved_full[i].second);
  }
  const std::string old = R"({"jsonVersion": "1.2.5", )";
  expect_both_ways(old + empty.substr(1), old + replace_all(full, R"(, "a": 1)", "").substr(1));
}

TEST_F(LdtkTiles, ANewEntryIsSpeltLikeItsNeighbourAndOthersKeepTheirBytes) {
  const auto entry = [](int x, const std::string& more = "") {
    return "{\n \"d\" : [ 10, " + std::to_string(x) + " ],\n \"t\" : 5,\n \"px\" : [ " +
           std::to_string(8 * x) + ", 0 ]" + more + "\n}";
  };
  const std::string odd = entry(2, R"(, "a": 1.0, "note": "mine")");
  const Rewrite result = OpenedLevel(row_with("101", "[ " + entry(0) + " ,\n" + odd + " ]"))
                             .write({{SmallProject::walls, {{{1, 0}, 1}, {{2, 0}, 1}}}});
  EXPECT_EQ(result.bytes,
            row_with("111", "[ " + entry(0) + " ,\n" + entry(1) + " ,\n" + odd + " ]"));
  EXPECT_THAT(result.warnings, IsEmpty());

  const SmallProject faint{.rules = {wall_rule + R"(, "alpha": 0.35)"},
                           .grid_tiles = decor_entry(0, 1)};
  EXPECT_THAT(drawn_text(faint),
              HasSubstr(R"({"px":[0,0],"src":[8,8],"f":0,"t":5,"d":[10,0], "a": 0.35})"));
}

TEST_F(LdtkTiles, StaleTilesAreMendedOnlyRoundTheEditAndWithAWarning) {
  const std::string lost_rule = replace_all(wall_entry(1), "[10,", "[99,");
  const Rewrite result = OpenedLevel(row_with("000", "[" + wall_entry(0) + ", " + lost_rule + "]"))
                             .write(wall_at({1, 0}, 1));
  EXPECT_EQ(result.bytes, row_with("010", "[" + wall_entry(0) + ", " + wall_entry(1) + "]"));
  EXPECT_THAT(result.warnings,
              ElementsAre(StartsWith("the tiles of 'Art' were not what its rules give at 1,0;")));
}

TEST_F(LdtkTiles, WhatCannotBeDrawnIsLeftAlone) {
  const Rewrite unlisted = OpenedLevel(row_with("0", "null")).write(wall_at({0, 0}, 1));
  EXPECT_EQ(unlisted.bytes, row_with("1", "null"));
  EXPECT_THAT(unlisted.warnings, IsEmpty());

  const std::string ruleless =
      replace_all(row_with("1", "[" + wall_entry(0) + "]"), "autoRuleGroups", "other");
  const Rewrite kept = OpenedLevel(ruleless).write(wall_at({0, 0}, 0));
  EXPECT_THAT(kept.bytes, HasSubstr(wall_entry(0)));
  EXPECT_THAT(kept.warnings, ElementsAre(StartsWith("the tiles of 'Art' are left as they were")));

  for (const auto& [list, cause] : std::map<std::string, std::string>{
           {"7", "expected a list of tiles"},
           {R"([{"px": [0,0]}])", "'d' is missing"},
           {R"([{"px": [0,0], "d": [10]}])", "expected two numbers"}}) {
    const OpenedLevel level(row_with("1", list));
    EXPECT_THAT(error_from([&] { return level.redraw_all(); }), HasSubstr(cause));
  }
}

TEST_F(LdtkTiles, AnIntGridWithATilesetDrawsItself) {
  std::string file =
      replace_all(row_with("0", "null"), R"("layerDefUid": 2)", R"("layerDefUid": 8)");
  file = replace_all(file, R"("layerDefUid": 1,)", R"("layerDefUid": 2, "autoLayerTiles": [],)");
  EXPECT_THAT(OpenedLevel(file).write(wall_at({0, 0}, 1)).bytes,
              HasSubstr("[" + wall_entry(0) + "]"));
}

TEST_F(LdtkTiles, AnExternalLevelTakesItsRulesFromTheProject) {
  SmallProject project{.rows = {"0"}, .rules = {wall_rule}};
  const std::string link = R"({"identifier": "One", "externalRelPath": "One.ldtkl"})";
  put("One.ldtkl", minified(project.level_text()));
  const std::string bytes =
      OpenedLevel(project.text(link), path("p.ldtk")).write(wall_at({0, 0}, 1)).bytes;
  EXPECT_THAT(bytes, StartsWith(R"({"identifier":"One")"));
  EXPECT_THAT(bytes, HasSubstr("[" + minified(wall_entry(0)) + "]"));

  project.rules = {R"("size": 2)"};
  const OpenedLevel broken(project.text(link), path("p.ldtk"));
  EXPECT_THAT(error_from([&] { return broken.source().redraws(SmallProject::walls, {}, 1); }),
              HasSubstr("p.ldtk:6:"));
}

TEST_F(LdtkTiles, TheModelHasTheTopTileOfEachCell) {
  const OpenedLevel level(
      SmallProject{.rows = {"0000"},
                   .instance = R"("visible": false,)",
                   .grid_tiles = decor_entry(0, 1) + "," + decor_entry(0, 2, 1) + "," +
                                 decor_entry(1, 15, 2) + "," + decor_entry(3, 16)}
          .text());
  const Model& model = level.model();
  ASSERT_EQ(model.tilesets.size(), 2);
  EXPECT_EQ(model.tilesets[0].name, "Icons");
  const Tileset& tileset = model.tilesets[1];
  EXPECT_EQ(
      std::tuple(tileset.name, tileset.first, tileset.count, tileset.columns, tileset.tile_size),
      std::tuple("atlas.png", atlas, 16U, 4, Point{8, 8}));

  const Layer& decor = model.layers[SmallProject::decor];
  ASSERT_EQ(decor.blocks.size(), 1);
  EXPECT_THAT(decor.blocks[0].values, ElementsAre((atlas + 2) | flipped_across,
                                                  (atlas + 15) | flipped_down, 0, Layer::gid_bits));
  EXPECT_EQ(decor.only_tileset, 1);
  EXPECT_TRUE(decor.visible && !decor.is_derived);
  EXPECT_TRUE(!model.layers[SmallProject::art].visible &&
              model.layers[SmallProject::art].is_derived);
}

TEST_F(LdtkTiles, DeclaredSizesAloneTakeNoMemory) {
  const SmallProject project{.tileset = R"("pxWid": 2147483647, "pxHei": 2147483647,)",
                             .grid_tiles = decor_entry(2, 1)};
  const OpenedLevel level(
      replace_all(project.text(), R"("Tiles",)", R"("Tiles", "__cWid": 16000, "__cHei": 16000,)"));
  const Layer& decor = level.model().layers[SmallProject::decor];
  ASSERT_EQ(decor.blocks.size(), 1);
  EXPECT_EQ(decor.blocks[0].values.size(), 1);
  EXPECT_NE(decor.at({2, 0}), 0);
  EXPECT_EQ(level.model().tilesets[1].count, 0);
}

TEST_F(LdtkTiles, HandPlacedTilesChangeAtTheTopOfTheirCells) {
  const auto with = [](const std::string& entries) {
    return SmallProject{.rows = {"0000"}, .grid_tiles = entries}.text();
  };
  const std::string lower = decor_entry(1, 1) + ",";
  const OpenedLevel level(with(lower + decor_entry(1, 2) + "," + decor_entry(2, 3)));
  const auto changed = [&](const std::map<Point, TileValue>& cells) {
    return level.write({{SmallProject::decor, cells}}).bytes;
  };
  EXPECT_EQ(changed({{{0, 0}, 0}, {{1, 0}, 0}, {{2, 0}, 0}}), with(decor_entry(1, 1)));
  EXPECT_EQ(changed({{{0, 0}, atlas},
                     {{1, 0}, (atlas + 6) | flipped_down},
                     {{3, 0}, (atlas + 15) | flipped_across}}),
            with(decor_entry(0, 0) + "," + lower + decor_entry(1, 6, 2) + "," + decor_entry(2, 3) +
                 "," + decor_entry(3, 15, 1)));
  for (const TileValue value : {atlas - 1, atlas + 16, atlas | flipped_diagonally})
    EXPECT_THAT(error_from([&] { return changed({{{0, 0}, value}}); }),
                HasSubstr("'Decor' cannot hold"));
  EXPECT_THAT(error_from([&] { return changed({{{4, 0}, atlas}}); }),
              HasSubstr("'Decor' cannot hold"));
  EXPECT_THAT(error_from([&] { return level.write({{SmallProject::art, {{{0, 0}, atlas}}}}); }),
              HasSubstr("'Art' takes no tiles"));
}

TEST_F(LdtkTiles, ACellIsKilledUntilItsLastTileGoes) {
  std::string bytes = drawn_text({.rules = {wall_rule},
                                  .definition = R"("autoTilesKilledByOtherLayerUid": 3,)",
                                  .grid_tiles = decor_entry(0, 1) + "," + decor_entry(0, 2)});
  for (const auto& [value, is_drawn] : {std::pair{0U, false}, {0U, true}, {atlas, false}}) {
    bytes = OpenedLevel(bytes).write({{SmallProject::decor, {{{0, 0}, value}}}}).bytes;
    EXPECT_EQ(bytes.find("[10,0]") != std::string::npos, is_drawn);
  }
}

std::string random_rule(Dice& dice) {
  const auto pick = [&](const std::vector<std::string>& options) {
    return options[dice.roll(0, static_cast<int>(options.size()) - 1)];
  };
  const int size = 2 * dice.roll(0, dice.roll(0, 4)) + 1;
  std::vector<std::string> codes(static_cast<std::size_t>(size) * size, "0");
  for (int count = dice.roll(1, 2); count > 0; --count)
    codes[dice.roll(0, size * size - 1)] =
        pick({"1", "-1", "2", "3", "2000", "1000001", "-1000001"});
  std::string pattern;
  for (const std::string& code : codes) pattern += (pattern.empty() ? "" : ",") + code;
  std::string keys = R"("size": )" + std::to_string(size) + R"(, "pattern": [)" + pattern +
                     R"(], "tileRectsIds": )" + pick({"[[1]]", "[[15],[2]]", "[[4,5,8],[6,7]]"});
  for (const char* more :
       {R"("flipX": true)", R"("flipY": true)", R"("breakOnMatch": true)", R"("chance": 0.6)",
        R"("outOfBoundsValue": 2)", R"("outOfBoundsValue": 3)", R"("tileMode": "Stamp")",
        R"("xModulo": 2)", R"("perlinActive": true)", R"("alpha": 0.5)",
        R"("tileRandomXMax": 5)"}) {
    if (dice.chance(30)) keys += std::string(", ") + more;
  }
  return keys;
}

// Values 2 and 3 are rare, so that an edit may add the first to its neighbourhood or take the last.
SmallProject random_project(Dice& dice, int size) {
  SmallProject project{.definition = R"("autoTilesKilledByOtherLayerUid": 3,)"};
  const int width = dice.roll(1, size);
  project.rows.assign(dice.roll(1, size), std::string(width, '0'));
  for (std::string& row : project.rows) {
    for (char& cell : row) cell = dice.chance(1) ? "23"[dice.roll(0, 1)] : "01"[dice.roll(0, 1)];
  }
  for (int count = dice.roll(1, 6); count > 0; --count) project.rules.push_back(random_rule(dice));
  return project;
}

TEST_F(LdtkTiles, SplicingEqualsDrawingAfreshAndCanBeUndone) {
  for_all(300, 24, [](Dice& dice, int size) {
    std::string before = drawn_text(random_project(dice, size));
    if (dice.chance(30)) before = minified(before);
    const OpenedLevel level(before);
    const Frame& frame = level.model().frame;
    TileChanges edits;
    TileChanges undoing;
    for (int count = dice.roll(1, 4); count > 0; --count) {
      const Point cell{dice.roll(0, frame.width - 1), dice.roll(0, frame.height - 1)};
      const std::size_t layer = dice.chance(20) ? SmallProject::decor : SmallProject::walls;
      edits[layer][cell] = layer == SmallProject::decor ? atlas : dice.roll(0, 3);
      undoing[layer][cell] = level.model().layers[layer].at(cell);
    }
    const Rewrite after = level.write(edits);
    EXPECT_THAT(after.warnings, IsEmpty());
    EXPECT_EQ(after.bytes, OpenedLevel(without_auto_tiles(after.bytes)).redraw_all().bytes);
    EXPECT_EQ(OpenedLevel(after.bytes).write(undoing).bytes, before);
  });
}

}  // namespace
}  // namespace gridtune::test
