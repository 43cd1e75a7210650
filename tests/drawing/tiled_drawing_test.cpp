#include <array>

#include "base/base64.hpp"
#include "drawing/sketches.hpp"

namespace gridtune::test {
namespace {

class TiledDrawing : public Sketches {
 protected:
  [[nodiscard]] std::string with_objects(const std::string& objects,
                                         const std::string& attributes = "") const {
    return drawn(
        map({2, 2}, tileset() + "<objectgroup " + attributes + ">" + objects + "</objectgroup>"));
  }
  static std::string random_map(Dice& dice);
};

TEST_F(TiledDrawing, TilesTurnAsTheirFlagsSay) {
  const std::array expected{"ab/cd", "ac/bd", "cd/ab", "bd/ac", "ba/dc", "ca/db", "dc/ba", "db/ca"};
  for (std::uint32_t flags = 0; flags < expected.size(); ++flags) {
    EXPECT_EQ(drawn(map({1, 1}, tileset() + layer({1, 1}, std::to_string(flags << 29 | 1)))),
              expected.at(flags));
  }
}

TEST_F(TiledDrawing, LaterLayersAreOnTopUnlessHidden) {
  EXPECT_EQ(drawn(map({3, 1}, tileset() + layer({3, 1}, "1,1,0") + layer({3, 1}, "0,2,0") +
                                  layer({3, 1}, "2,0,0", R"(visible="0")") +
                                  R"(<group visible="0">)" + layer({3, 1}, "0,0,1") + "</group>")),
            "abef../cdgh..");
}

TEST_F(TiledDrawing, OpacityAndTintMultiplyThroughGroups) {
  put("tiles.png", encode_png_with_alpha(Bitmap(2, 2, 0xC8C8'C8FF)));
  const std::string group = R"(<group opacity="0.5" tintcolor="#ff8000">)" +
                            layer({1, 1}, "1", R"(tintcolor="#8080ffff")") + "</group>";
  EXPECT_EQ(bitmap_in(art_of(map({1, 1}, tileset() + group))).values()[0], 0x6464'0040);
  EXPECT_EQ(bitmap_in(art_of(map({1, 1}, tileset() + layer({1, 1}, "1") + group))).values()[0],
            0xAFAF'96FF);
}

TEST_F(TiledDrawing, OffsetsAddUpAndMakeRoom) {
  const Art picture =
      art_of(map({1, 1}, tileset() + R"(<group offsetx="-2">)" +
                             layer({1, 1}, "1", R"(offsetx="1" offsety="1")") + "</group>"));
  EXPECT_EQ(sketch_of(picture), ".../ab./cd.");
  EXPECT_THAT(picture.pixel_at(0, 0), ElementsAre(1, 0));
}

TEST_F(TiledDrawing, SheetsHaveMarginsSpacingAndATransparentColour) {
  put("padded.png", png_of("zzzzzz/zabzeu/zcdzuh"));
  const std::string sheet =
      R"(<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1" columns="1">
         <image source="padded.png" trans="c8946e"/></tileset>)";
  EXPECT_EQ(drawn(map({2, 1}, sheet + layer({2, 1}, "2,1"))), "e.ab/.hcd");
}

TEST_F(TiledDrawing, LargeTilesStandOnTheirCellsAndOverlapInRenderOrder) {
  const auto in_order = [&](const std::string& order) {
    return drawn(map({3, 3}, tileset() + layer({3, 3}, "0,0,0,1,2,0,0,1,0"),
                     R"(tilewidth="1" tileheight="1" renderorder=")" + order + '"'));
  };
  EXPECT_EQ(in_order("right-down"), "aef/cab/.cd");
  EXPECT_EQ(in_order("left-down"), "abf/cab/.cd");
  EXPECT_EQ(in_order("right-up"), "aef/cgh/.cd");
  EXPECT_EQ(in_order("left-up"), "abf/cdh/.cd");
}

TEST_F(TiledDrawing, ATilesetMayMoveOrResizeItsTiles) {
  const auto on_wide_cell = [&](const std::string& attributes, const std::string& more) {
    return drawn(map({1, 1},
                     tileset("tiles.png", R"(tilewidth="2" tileheight="2" )" + attributes, more) +
                         layer({1, 1}, "1"),
                     R"(tilewidth="4" tileheight="2")"));
  };
  EXPECT_EQ(on_wide_cell("", R"(<tileoffset x="2" y="1"/>)"), "..../..ab");
  EXPECT_EQ(on_wide_cell(R"(tilerendersize="grid")", ""), "aabb/ccdd");
  EXPECT_EQ(on_wide_cell(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", ""),
            ".ab./.cd.");
  EXPECT_EQ(
      on_wide_cell(
          "",
          R"(<tile id="0"><animation><frame tileid="1"/><frame tileid="0"/></animation></tile>)"),
      "ef../gh..");
}

TEST_F(TiledDrawing, AnAnimationMayBeWrittenAsProperties) {
  const std::string tile = R"(<tile id="0"><properties><property name="animation-delay0" value="5"/>
      <property name="animation-frame0" value="1"/></properties></tile>)";
  const std::string level = map(
      {1, 1}, tileset("tiles.png", R"(tilewidth="2" tileheight="2")", tile) + layer({1, 1}, "1"));
  EXPECT_EQ(drawn(level), "ef/gh");
  EXPECT_EQ(drawn(replace_all(level, "delay0", "speed")), "ab/cd");
}

TEST_F(TiledDrawing, ACollectionHasWholeImagesPartsOfThemAndEmbeddedOnes) {
  put("sets/one.png", png_of("x"));
  put("sets/set.tsx",
      R"(<tileset tilewidth="2" tileheight="2"><tile id="0"><image source="one.png"/></tile>
         <tile id="4" x="1" y="0" width="2" height="2"><image source="../tiles.png"/></tile>
         <tile id="5"><image source="unused.png"/></tile>
         <tile id="6"><image format="png"><data encoding="base64">)" +
          to_base64(png_of("yz")) + "</data></image></tile></tileset>");
  EXPECT_EQ(drawn(map({3, 1},
                      R"(<tileset firstgid="3" source="sets/set.tsx"/>)" + layer({3, 1}, "3,7,9"))),
            "..be../x.dgyz");
}

TEST_F(TiledDrawing, TileObjectsAreScaledFlippedAndTurned) {
  EXPECT_EQ(
      with_objects(R"(<object gid="1" x="1" y="3"/><object x="0" y="0" width="4" height="4"/>)"),
      "..../.ab./.cd./....");
  EXPECT_EQ(with_objects(R"(<object gid="2147483649" x="0" y="2" width="4" height="2"/>)"),
            "bbaa/ddcc/..../....");
  EXPECT_EQ(with_objects(R"(<object gid="1" x="1" y="1" rotation="90"/>)"), "..../.ca./.db./....");
  EXPECT_EQ(with_objects(R"(<object gid="1" x="1" y="3" visible="0"/>)"), "..../..../..../....");
}

TEST_F(TiledDrawing, LowerObjectsAreInFrontUnlessTheLayerSaysOtherwise) {
  const std::string objects = R"(<object gid="1" x="0" y="3"/><object gid="2" x="0" y="2"/>)";
  EXPECT_EQ(with_objects(objects), "ef../ab../cd../....");
  EXPECT_EQ(with_objects(objects, R"(draworder="index")"), "ef../gh../cd../....");
}

TEST_F(TiledDrawing, ATemplateBringsItsOwnTileset) {
  put("kit/other.png", png_of("wx/yz"));
  put("kit/crate.tx",
      "<template>" +
          tileset("other.png", R"(tilewidth="2" tileheight="2" objectalignment="topleft")") +
          R"(<object gid="1" width="2" height="2"/></template>)");
  EXPECT_EQ(with_objects(R"(<object template="kit/crate.tx" x="2" y="0"/>
                            <object template="kit/crate.tx" gid="2" x="0" y="4"/>)"),
            "..wx/..yz/ef../gh..");
}

TEST_F(TiledDrawing, ImageLayersMayRepeat) {
  put("sky.png", png_of("xy"));
  const auto with_sky = [&](const std::string& attributes) {
    return drawn(map({2, 1}, "<imagelayer " + attributes +
                                 R"(><image source="sky.png"/></imagelayer><imagelayer/>)"));
  };
  EXPECT_EQ(with_sky(R"(x="1" y="1")"), "...../.xy../.....");
  EXPECT_EQ(with_sky(R"(offsetx="1" repeatx="1")"), "yxyxy/.....");
  EXPECT_EQ(with_sky(R"(repeaty="1")"), "xy../xy..");
}

TEST_F(TiledDrawing, AnInfiniteMapIsAsLargeAsItsChunks) {
  const Art picture =
      art_of(map({9, 9}, tileset() + R"(<layer width="9" height="9"><data encoding="csv">
      <chunk x="-3" y="-1" width="1" height="1">2</chunk><chunk x="-1" y="-1" width="1" height="1">1</chunk>
      </data></layer>)",
                 R"(tilewidth="2" tileheight="2" infinite="1")"));
  EXPECT_EQ(sketch_of(picture), "ef..ab/gh..cd");
  EXPECT_THAT(picture.pixel_at(2.5, 0.5), ElementsAre(5, 1));
}

TEST_F(TiledDrawing, IsometricAndObliqueCellsLieUnderTheirTiles) {
  const std::string tiles = tileset() + layer({2, 1}, "1,2");
  const Art diamond =
      art_of(map({2, 1}, tiles, R"(tilewidth="4" tileheight="2" orientation="isometric")"));
  EXPECT_EQ(sketch_of(diamond), "ab..../cdef../..gh..");
  EXPECT_THAT(diamond.pixel_at(1.5, 0.5), ElementsAre(4, 2));
  const Art skewed =
      art_of(map({2, 1}, tiles, R"(tilewidth="2" tileheight="2" orientation="oblique" skewy="1")"));
  EXPECT_EQ(sketch_of(skewed), "ab../cdef/..gh/....");
  EXPECT_THAT(skewed.pixel_at(2, 0), ElementsAre(4, 2));
}

TEST_F(TiledDrawing, JsonReadsAsXmlDoes) {
  put("sky.png", png_of("uxxx"));
  EXPECT_EQ(drawn(R"({"width":2,"height":2,"tilewidth":2,"tileheight":2,"tilesets":[
      {"firstgid":1,"tilewidth":2,"tileheight":2,"image":"tiles.png","tileoffset":{"x":0,"y":1},
       "tiles":[{"id":0,"animation":[{"tileid":1}]}]}],"layers":[
      {"type":"imagelayer","image":"sky.png","transparentcolor":"#c8946e"},
      {"type":"tilelayer","width":2,"height":2,"data":[1,0,0,0]},
      {"type":"tilelayer","width":2,"height":2,"data":[1,1,1,1],"visible":false},
      {"type":"group","layers":[{"type":"objectgroup","objects":[{"gid":2,"x":2,"y":3}]}]}]})"),
            ".xxx/ef../ghef/..gh");
}

TEST_F(TiledDrawing, TilesWithNoPictureAreLeftOutWithOneNote) {
  const Art picture = art_of(map({3, 1}, tileset() + layer({3, 1}, "3,1,4")));
  EXPECT_EQ(sketch_of(picture), "..ab../..cd..");
  EXPECT_EQ(notes_of(picture),
            "the art is drawn without tiles for which the tileset 'T' has no picture\n");
  EXPECT_THAT(notes_of(art_of(map({1, 1}, layer({1, 1}, "1")))), HasSubstr("in no tileset"));
}

TEST_F(TiledDrawing, ABadNumberSpoilsOnlyTheArt) {
  const std::string level =
      map({1, 1}, tileset() + layer({1, 1}, "1", R"(name="Walls" opacity="half")"));
  EXPECT_TRUE(LevelFile(level, path("level")).load().level().is_wall({0, 0}));
  EXPECT_THAT(drawn(level), HasSubstr("the opacity of this layer is 'half'"));
}

std::string TiledDrawing::random_map(Dice& dice) {
  const auto number = [&](const std::string& name, int least, int most, int unit = 1) {
    return " " + name + "=\"" + std::to_string(dice.roll(least, most) * unit) + '"';
  };
  const auto gid = [&](int most_flags) {
    return std::to_string(static_cast<std::uint32_t>(dice.roll(0, most_flags)) << 29 |
                          dice.roll(1, 2));
  };
  const Point size{dice.roll(1, 5), dice.roll(1, 5)};
  std::string contents = number("tilewidth", 1, 3, 2);
  contents += number("tileheight", 1, 3, 2);
  contents = tileset("sheet.png", contents + R"( margin="1" spacing="2")",
                     "<tileoffset" + number("x", -2, 2) + R"( y="1"/>)");
  for (const char* look : {"", R"( opacity="0.6" tintcolor="#c0ff80")"}) {
    std::string gids;
    for (int i = 0; i < size.x * size.y; ++i)
      gids += (i > 0 ? "," : "") + (dice.roll(0, 2) > 0 ? gid(7) : "0");
    contents += "<group" + number("offsety", -3, 3) + ">";
    contents += layer(size, gids, number("offsetx", -3, 3) + look) + "</group>";
  }
  contents += "<objectgroup>";
  for (int i = 0; i < 4; ++i) {
    contents += "<object gid=\"" + gid(0) + '"';
    for (const char* axis : {"x", "y"}) contents += number(axis, 0, 8, 2);
    contents += number("rotation", 0, 3, 90) + "/>";
  }
  const std::array orders{"right-down", "right-up", "left-down", "left-up"};
  std::string attributes = R"(tilewidth="4" tileheight="2" orientation=")";
  attributes += dice.roll(0, 1) == 0 ? "orthogonal" : "isometric";
  return map(size, contents + "</objectgroup>",
             attributes + "\" renderorder=\"" + orders.at(dice.roll(0, 3)) + '"');
}

TEST_F(TiledDrawing, RandomMapsLookAsTiledDrawsThem) {
  std::string sheet;
  for (int i = 0; i < 16 * 8; ++i)
    sheet += std::string(i > 0 && i % 16 == 0 ? "/" : "") + static_cast<char>('a' + i * 7 % 26);
  put("sheet.png", png_of(sheet));
  for_all(25, 1, [&](Dice& dice, int /*size*/) {
    const std::string level = random_map(dice);
    put("map.tmx", level);
    ASSERT_EQ(shell(rasterizer + "--no-smoothing map.tmx tiled.png").exit, 0);
    EXPECT_LE(
        greatest_difference(bitmap_in(art_of(level)), decode_png_with_alpha(get("tiled.png"))),
        near_enough)
        << level;
  });
}

}  // namespace
}  // namespace gridtune::test
