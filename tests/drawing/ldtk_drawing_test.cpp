#include "drawing/sketches.hpp"

namespace gridtune::test {
namespace {

/// Its levels are 4x4 pixels, in cells of 2.
class LdtkDrawing : public Sketches {
 protected:
  static std::string instance(const std::string& type, const std::string& members) {
    return R"({"__identifier":"L","__cWid":2,"__cHei":2,"__gridSize":2,"__type":")" + type + "\"," +
           members + "}";
  }
  static std::string tiles(const std::string& list, const std::string& members = "") {
    return instance("Tiles", members + R"("__tilesetDefUid":1,"gridTiles":[)" + list + "]");
  }
  static std::string level(const std::string& layers, const std::string& members = "") {
    return R"({"identifier":"One","pxWid":4,"pxHei":4,)" + members + R"("layerInstances":[)" +
           layers + "]}";
  }
  static std::string project(const std::string& levels, const std::string& entity = "") {
    return R"({"defs":{"tilesets":[{"uid":1,"relPath":"tiles.png","tileGridSize":2},
        {"uid":2,"relPath":null,"embedAtlas":"LdtkIcons"}],
        "layers":[{"uid":3,"identifier":"L","intGridValues":[{"value":7,"color":"#C8946E"}]}],
        "entities":[{"uid":4,)" +
           entity + R"("identifier":"E"}]},"levels":[)" + levels + "]}";
  }
  /// The entity stands on the level's bottom right corner.
  [[nodiscard]] std::string entity(const std::string& mode, Point size,
                                   const std::string& tile = R"("x":0,"y":0,"w":2,"h":2)") const {
    const std::string one =
        R"({"__identifier":"E","defUid":4,"px":[4,4],"__pivot":[1,1],"width":)" +
        std::to_string(size.x) + R"(,"height":)" + std::to_string(size.y) +
        R"(,"__tile":{"tilesetUid":1,)" + tile + "}}";
    return drawn(project(level(instance("Entities", R"("entityInstances":[)" + one + "]")),
                         R"("nineSliceBorders":[1,1,1,1],"tileRenderMode":")" + mode + "\","));
  }

  const std::string first_tile = R"({"px":[0,0],"src":[0,0],"t":0})";
};

TEST_F(LdtkDrawing, TilesFlipAndStack) {
  EXPECT_EQ(drawn(project(level(tiles(first_tile + R"(,{"px":[0,0],"src":[2,0],"t":1},
      {"px":[2,0],"src":[0,0],"t":0,"f":1},{"px":[0,2],"src":[0,0],"t":0,"f":2},
      {"px":[2,2],"src":[0,0],"t":0,"f":3})")))),
            "efba/ghdc/cddc/abba");
}

TEST_F(LdtkDrawing, TheFirstLayerIsOnTopAndMayBeMovedOrHidden) {
  const std::string hidden = tiles(first_tile, R"("visible":false,)");
  const std::string moved = tiles(first_tile, R"("__pxTotalOffsetX":1,"__pxTotalOffsetY":1,)");
  const std::string rules = instance(
      "AutoLayer", R"("__tilesetDefUid":1,"autoLayerTiles":[{"px":[0,0],"src":[2,0],"t":1}])");
  const Art picture = art_of(project(level(hidden + "," + moved + "," + rules)));
  EXPECT_EQ(sketch_of(picture), "ef../gab./.cd./....");
  EXPECT_THAT(art_of(project(level(moved))).pixel_at(1, 0), ElementsAre(3, 1));
}

TEST_F(LdtkDrawing, TheOpacitiesOfALayerAndATileMultiply) {
  const Art picture = art_of(
      project(level(tiles(R"({"px":[0,0],"src":[0,0],"t":0,"a":0.5})", R"("__opacity":0.5,)"))));
  EXPECT_EQ(bitmap_in(picture).values()[0], ink_of('a') - 0xFF + 0x40);
}

TEST_F(LdtkDrawing, AnIntGridShowsColoursUnlessItHasTiles) {
  const std::string values = R"("layerDefUid":3,"intGridCsv":[0,7,7,0])";
  EXPECT_EQ(drawn(project(level(instance("IntGrid", values)))), "..uu/..uu/uu../uu..");
  EXPECT_EQ(
      drawn(project(level(instance(
          "IntGrid", values + R"(,"__tilesetDefUid":1,"autoLayerTiles":[)" + first_tile + "]")))),
      "ab../cd../..../....");
}

TEST_F(LdtkDrawing, TheBackgroundIsAColourAndAnImage) {
  const std::string background = R"("__bgColor":"#c8946e","bgRelPath":"tiles.png",
      "__bgPos":{"topLeftPx":[0,1],"scale":[2,1],"cropRect":[1,0,2,2]},)";
  EXPECT_EQ(drawn(project(level(tiles(""), background))), "uuuu/bbee/ddgg/uuuu");
  EXPECT_EQ(drawn(project(level(tiles(""), background + R"("bgPos":"Repeat",)"))),
            "abef/cdgh/abef/cdgh");
}

TEST_F(LdtkDrawing, AnEntityFitsItsTileAsItsDefinitionSays) {
  EXPECT_EQ(entity("Stretch", {4, 2}), "..../..../aabb/ccdd");
  EXPECT_EQ(entity("Stretch", {2, 2}, R"("srcRect":[2,0,2,2])"), "..../..../..ef/..gh");
  EXPECT_EQ(entity("FitInside", {4, 2}), "..../..../..ab/..cd");
  EXPECT_EQ(entity("Cover", {4, 2}), "..../..../aabb/aabb");
  EXPECT_EQ(entity("Repeat", {3, 3}), "..../.aba/.cdc/.aba");
  EXPECT_EQ(entity("FullSizeCropped", {1, 4}), "..../..../...a/...c");
  EXPECT_EQ(entity("FullSizeUncropped", {1, 1}), "..../..../..ab/..cd");
  put("tiles.png", png_of("abc/def/ghi"));
  EXPECT_EQ(entity("NineSlice", {4, 4}, R"("x":0,"y":0,"w":3,"h":3)"), "abbc/deef/deef/ghhi");
}

TEST_F(LdtkDrawing, TheEditorsOwnIconsAreLeftOut) {
  const std::string icons =
      instance("Tiles", R"("__tilesetDefUid":2,"gridTiles":[)" + first_tile + "]");
  const Art picture = art_of(project(level(icons + "," + tiles(first_tile))));
  EXPECT_EQ(sketch_of(picture), "ab../cd../..../....");
  EXPECT_THAT(notes_of(picture), HasSubstr("without the icons that are built into LDtk"));
}

TEST_F(LdtkDrawing, AnExternalLevelFindsItsImagesFromTheProject) {
  put("levels/one.ldtkl", level(tiles(first_tile)));
  EXPECT_EQ(
      drawn(project(
          R"({"identifier":"One","layerInstances":null,"externalRelPath":"levels/one.ldtkl"})")),
      "ab../cd../..../....");
}

TEST_F(LdtkDrawing, ASizeThatDoesNotFitTheGridIsANote) {
  EXPECT_THAT(drawn(replace_all(project(level(tiles(""))), R"("pxWid":4)", R"("pxWid":0)")),
              HasSubstr("does not fit its grid"));
  EXPECT_THAT(drawn(project(level(tiles("", R"("__pxTotalOffsetX":1e30,)")))),
              HasSubstr("does not fit its grid"));
}

}  // namespace
}  // namespace gridtune::test
