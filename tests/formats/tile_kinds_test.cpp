// Walls that are named by what the tileset says of its tiles.
#include "formats/tiled_maps.hpp"
#include "ldtk/projects.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

class TileKinds : public Documents {
 protected:
  static std::vector<std::string> offered(const LevelFile& file) {
    std::vector<std::string> selectors;
    for (const Offer& offer : file.outline().offers) selectors.push_back(offer.selector);
    return selectors;
  }

  /// A row of four cells, in which each digit is a tile and the one before a plus lies under it.
  static SmallProject with_tiles(const std::string& stacks) {
    SmallProject project{
        .rows = {"0000"},
        .tileset = R"("enumTags": [{"enumValueId": "Hard", "tileIds": [2]}], "customData": [
        {"tileId": 1, "data": "{\"kind\": {\"soft\": true}}"}, {"tileId": 2, "data": "blocks\nspeed = 0"}],)"};
    int x = -8;
    for (std::size_t i = 0; i < stacks.size(); ++i) {
      if (stacks[i] == '+') continue;
      x += i > 0 && stacks[i - 1] == '+' ? 0 : 8;
      project.grid_tiles += std::string(i == 0 ? "" : ", ") + R"({"px": [)" + std::to_string(x) +
                            R"(,0], "src": [)" + std::to_string(8 * (stacks[i] - '0')) +
                            R"(,0], "f": 0, "t": )" + stacks[i] + R"(, "d": [)" +
                            std::to_string(x / 8) + "]}";
    }
    return project;
  }
};

TEST_F(TileKinds, TiledTilesAreNamedByTheirShapesOrClass) {
  put("t.tsx", R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="4">
    <tile id="1" class="Rock"><objectgroup><object width="9" height="9"/></objectgroup></tile>
    <tile id="2" type="Rock"><objectgroup/></tile>
    <tile id="3" type="Lamp"><objectgroup><object><point/></object></objectgroup></tile></tileset>)");
  const std::string map =
      tmx(layer("All", "1,2147483650,3,4,1,1") + objects(R"(<object gid="2" x="32" y="32"/>)"));
  EXPECT_EQ(shown("a.tmx", map, {.walls = {"shapes"}}), ".#.\n..X\n");
  EXPECT_EQ(shown("a.tmx", map, {.walls = {"class:R*"}}), ".##\n..#\n");
  EXPECT_EQ(load("a.tmx", map, {.walls = {"shapes"}}).rewrite(opening({1, 0})).bytes,
            replace_all(map, "2147483650", "1"));
  EXPECT_THAT(offered(LevelFile(map, path("a.tmx"))),
              testing::IsSupersetOf({"shapes", "class:Rock", "class:Lamp"}));
  EXPECT_THAT(refusal("a.tmx", map), HasSubstr("say which cells are walls: walls = \"shapes\" or"));
  EXPECT_THAT(refusal("a.tmx", map, {.walls = {"class:Tree"}}), HasSubstr("names nothing"));
}

TEST_F(TileKinds, LdtkTilesAreNamedByTheirTagsOrCustomData) {
  const std::string text = with_tiles("2112").text();
  for (const char* walls : {"tag:Hard", "property:blocks", "property:speed=0"})
    EXPECT_EQ(shown("a.ldtk", text, {.walls = {walls}}), "#..#\n") << walls;
  EXPECT_EQ(shown("a.ldtk", text, {.walls = {"property:kind.soft"}}), ".##.\n");
  EXPECT_THAT(offered(LevelFile(text, "a.ldtk")),
              testing::IsSupersetOf({"tag:Hard", "property:blocks"}));
  const Document document = load("a.ldtk", text, {.walls = {"tag:Hard"}});
  EXPECT_EQ(document.rewrite(std::vector<Edit>{{{0, 0}, Tile::floor}, {{2, 0}, Tile::wall}}).bytes,
            with_tiles("1122").text());
}

TEST_F(TileKinds, ThoseThatAreCoveredOrDrawnByRulesAreWallsThatStay) {
  EXPECT_EQ(shown("a.ldtk", with_tiles("2+11+211").text(), {.walls = {"tag:Hard"}}), "X#..\n");
  const std::string drawn = replace_all(with_tiles("1111").text(), R"("autoLayerTiles": [])",
                                        R"("autoLayerTiles": [{"px": [16,0], "t": 2}])");
  EXPECT_EQ(shown("a.ldtk", drawn, {.walls = {"tag:Hard"}}), "..X.\n");
}

}  // namespace
}  // namespace gridtune::test
