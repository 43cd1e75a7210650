// Ogmo 3 and Sprite Fusion.
#include "base/base64.hpp"
#include "drawing/sketches.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

class Ogmo : public Documents {
 protected:
  /// Of one layer, 3 by 2 cells of 2 pixels.
  static std::string level(const std::string& name, const std::string& contents) {
    return R"({"ogmoVersion": "3.4.0", "width": 6, "height": 4, "layers": [{"name": ")" + name +
           R"(", "gridCellWidth": 2, "gridCellHeight": 2, "gridCellsX": 3, "gridCellsY": 2, )" +
           contents + "}]}";
  }
  void put_project() {
    put("game.ogmo",
        R"({"layers": [{"name": "Walls", "legend": {"air": "#0000", "rock": "#ffff"}}], "tilesets": [)"
        R"({"label": "t", "path": "gone.png", "tileWidth": 2, "tileHeight": 2, "tileSeparationX": 1, "image": "data:image/png;base64,)" +
            to_base64(png_of("ab.ef/cd.gh")) + "\"}]}");
    put("rooms/.keep", "");
  }
};

TEST_F(Ogmo, TileZeroIsATileAndALayersNameSaysLittle) {
  const std::string text = level(
      "walls",
      R"("tileset": "t", "data2D": [[1, 0, -1], [0, 1, 0]], "tileFlags2D": [[4, 0, 0], [0, 0, 0]])");
  EXPECT_THAT(refusal("a.json", text), HasSubstr("\"layer:walls=0\" or walls = \"layer:walls=1\""));
  const Document document = load("a.json", text, {.walls = {"layer:walls=1"}});
  EXPECT_EQ(to_text(document.level()), "#..\n.#.\n");
  EXPECT_EQ(document.rewrite(std::vector<Edit>{{{0, 0}, Tile::floor}, {{1, 0}, Tile::wall}}).bytes,
            replace_all(replace_all(text, "[1, 0, -1]", "[0, 1, -1]"), "[4, 0, 0]", "[0, 4, 0]"));
  EXPECT_THAT(notes_of(Art(document)), HasSubstr("no .ogmo project"));
  put_project();
  EXPECT_EQ(sketch_of(Art(load("rooms/a.json", text, {.walls = {"layer:walls"}}))),
            "feab../hgcd../abefab/cdghcd");
}

TEST_F(Ogmo, AGridsEmptyKeyIsTheLegendsFirstAndItsRowsMayBeShort) {
  put_project();
  const std::string text = level("Walls", R"("grid2D": [["rock", "air", "rock"], ["rock"]])");
  const Document document = load("rooms/a.json", text);
  EXPECT_EQ(to_text(document.level()), "#.#\n#..\n");
  EXPECT_EQ(document.rewrite(closing({2, 1})).bytes,
            replace_all(text, R"(["rock"])", R"(["rock", "air", "rock"])"));
  EXPECT_THAT(refusal("a.json", level("Walls", R"("grid": ["0", "1"])")),
              HasSubstr("the layer 'Walls' has 2 cells where 6"));
}

TEST_F(Ogmo, EntitiesAreObjects) {
  const std::string text = level(
      "Things", R"("entities": [{"name": "player", "x": 3, "y": 2, "originX": 1, "originY": 2},
      {"name": "crate", "x": 0, "y": 2, "width": 4, "values": {"solid": true}}])");
  EXPECT_EQ(shown("a.json", text), ".S.\nXX.\n");
}

using SpriteFusion = Documents;

const std::string exported = R"({"tileSize": 2, "mapWidth": 4, "mapHeight": 1, "layers": [
  {"name": "Walls", "tiles": [{"id": "1", "x": 3, "y": 0, "attributes": {"name": "Exit"}}], "collider": false},
  {"name": "Rock", "collider": true, "tiles": [
    { "id": "0", "x": 2, "y": 0 },
    { "id": "1", "x": 0, "y": 0 }
  ]}]})";

TEST_F(SpriteFusion, TheColliderFlagOutranksANameAndAttributesMakeObjects) {
  EXPECT_EQ(shown("map.json", exported, {.unlock = {"3,0"}}), "#.#F\n");
  EXPECT_EQ(shown("map.json", exported, {.walls = {"layer:Rock=0"}}), "..#F\n");
  put("spritesheet.png", png_of("ab/cd/ef/gh"));
  EXPECT_EQ(sketch_of(Art(load("map.json", exported))), "ef..abef/gh..cdgh");
}

TEST_F(SpriteFusion, TilesComeAndGoSpacedLikeTheOthers) {
  const Document document = load("map.json", exported);
  const std::string last = R"({ "id": "1", "x": 0, "y": 0 })";
  EXPECT_EQ(document.rewrite(closing({1, 0})).bytes,
            replace_all(exported, last, last + ",\n    " + replace_all(last, "0,", "1,")));
  EXPECT_EQ(document.rewrite(opening({0, 0})).bytes, replace_all(exported, ",\n    " + last, ""));
  expect_round_trips("map.json", exported);
}

}  // namespace
}  // namespace gridtune::test
