// The rules by which the Tiled editor itself reads a map, and what it needs of one that is written.
#include <filesystem>

#include "formats/tiled_maps.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

std::string property(const std::string& name, const std::string& type, const std::string& value) {
  return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}
std::string properties(const std::string& items) {
  return "<properties>" + items + "</properties>";
}
std::string hot(bool value) {
  return properties(property("hot", "bool", value ? "true" : "false"));
}

/// An object on a cell of the top row.
std::string object_at(int x, const std::string& attributes, const std::string& body = "") {
  const bool is_tile = attributes.find("gid") != std::string::npos;
  return "<object width='16' height='16' x='" + std::to_string(16 * x) +
         (is_tile ? "' y='16' " : "' y='0' ") + attributes + ">" + body + "</object>";
}

class TiledRules : public Documents {
 protected:
  void SetUp() override {
    Documents::SetUp();
    put("t.tsx", tileset);
    std::filesystem::create_directory(path("out"));
  }

  void put_tiles(const std::string& tiles,
                 const std::string& attributes = "tilewidth='16' tileheight='16'") {
    put("t.tsx", "<tileset " + attributes + ">" + tiles + "</tileset>");
  }
  void put_classes(const std::string& classes) {
    put("g.tiled-project", R"({"propertyTypes":[)" + classes + "]}");
  }

  /// The cells that a selector names, as `#`.
  [[nodiscard]] std::string cells(const std::string& map, const std::string& selector,
                                  const std::string& name = "m.tmx") const {
    const std::string text = shown(name, map, {.walls = {selector}, .unlock = {"-9,-9..99,99"}});
    return replace_all(text, "X", "#");
  }
  [[nodiscard]] std::string moved(const std::string& map) const {
    return load("m.tmx", map).rewrite({}, path("out/m.tmx")).bytes;
  }
};

const std::string lava =
    R"({"name":"Lava", "type":"class", "members":[{"name":"hot", "type":"bool", "value":true}]})";

TEST_F(TiledRules, APropertyNamesLayersAndObjectsAsWellAsTiles) {
  put_tiles("<tile id='1'>" + hot(true) + "</tile>");
  const auto with = [](const std::string& text, bool value) {
    return replace_all(text, "<data", hot(value) + "<data");
  };
  EXPECT_EQ(cells(tmx(layer("A", "2,1,1,1,1,1") + with(layer("B", "0,0,0,1,0,0"), true) +
                      with(layer("C", "0,0,0,0,1,0"), false) +
                      objects(object_at(1, "", hot(false)) + object_at(2, "", hot(true)))),
                  "property:hot"),
            "#.#\n#..\n");
  EXPECT_EQ(
      cells(tmx("<group>" + hot(true) + objects(object_at(1, "")) + "</group>"), "property:hot"),
      ".#.\n...\n");
}

TEST_F(TiledRules, AnObjectOutranksItsTemplateThenItsTileThenItsClass) {
  put_classes(lava);
  put_tiles("<tile id='0' type='Lava'/><tile id='1' type='Lava'>" + hot(false) + "</tile>");
  put("hot.tx",
      "<template><tileset firstgid='1' source='t.tsx'/><object gid='2' width='16' height='16'>" +
          hot(true) + "</object></template>");
  const std::string instances =
      "<object template='hot.tx' x='32' y='16'/><object template='hot.tx' x='48' y='16'>" +
      hot(false) + "</object>";
  EXPECT_EQ(cells(tmx(objects(object_at(0, "gid='1'") + object_at(1, "gid='2'") + instances +
                              object_at(4, "class='Lava'")),
                      "width='5' height='1'"),
                  "property:hot"),
            "#.#.#\n");
}

TEST_F(TiledRules, ATileOrALayerTakesDefaultsFromTheNearestProjectAbove) {
  put_tiles("<tile id='0' type='Lava'/><tile id='1' type='Lava'>" + hot(false) + "</tile>");
  const std::string map =
      replace_all(tmx(layer("A", "1,2,3,3,3,3") +
                      replace_all(layer("B", "0,0,0,0,0,3"), "<layer", "<layer class='Lava'")),
                  "t.tsx", "../t.tsx");
  EXPECT_EQ(cells(map, "property:hot", "out/m.tmx"), "...\n...\n");
  put_classes(lava);
  EXPECT_EQ(cells(map, "property:hot", "out/m.tmx"), "#..\n..#\n");
  put("out/near.tiled-project", "{}");
  EXPECT_EQ(cells(map, "property:hot", "out/m.tmx"), "...\n...\n");
}

TEST_F(TiledRules, AProjectThatIsNotSoundIsAnErrorOnlyWhereItsDefaultsCouldMatter) {
  const auto notes = [&] { return load("m.tmx", tmx(layer("Walls", "1,0,0,0,0,0"))).notes(); };
  put("g.tiled-project", "{");
  EXPECT_THAT(notes(), testing::Contains(HasSubstr("g.tiled-project:1:2: the JSON is cut short")));
  put_classes(
      R"({"name":"A", "members":[{"name":"a", "type":"class", "propertyType":"A", "value":{}}]})");
  EXPECT_THAT(notes(), testing::Contains(HasSubstr("a class contains itself")));

  const std::string map = tmx(layer("A", "1,2,0,0,0,0"));
  EXPECT_THAT(refusal("m.tmx", map), HasSubstr("g.tiled-project: a class contains itself"));
  put_tiles("<tile id='1'>" + hot(true) + "</tile>");
  EXPECT_EQ(cells(map, "property:hot"), ".#.\n...\n");
}

TEST_F(TiledRules, APropertyCanBeAskedForAValueOrForAMemberOfItsClass) {
  const auto ground = [](const std::string& members) {
    return "<property name='ground' type='class' propertytype='Lava'>" + members + "</property>";
  };
  put_tiles("<tile id='0'>" + properties(property("depth", "float", "1.0") + ground(hot(true))) +
            "</tile><tile id='1'>" + properties(property("depth", "int", "12") + ground("")) +
            "</tile><tile id='2'>" +
            properties(property("a=b", "bool", "true") + property("sum", "string", "1=1") +
                       ground(hot(false))) +
            "</tile>");
  const std::string map = tmx(layer("A", "1,2,3,0,0,0"));
  EXPECT_EQ(cells(map, "property:depth=1"), "#..\n...\n");
  EXPECT_EQ(cells(map, "property:a=b"), "..#\n...\n");
  EXPECT_EQ(cells(map, "property:sum=1=1"), "..#\n...\n");
  EXPECT_EQ(cells(map, "property:ground.hot"), "#..\n...\n");
  put_classes(lava);
  EXPECT_EQ(cells(map, "property:ground.hot"), "##.\n...\n");
  EXPECT_THAT(refusal("m.tmx", map, {.walls = {"property:dpeth=1"}}),
              HasSubstr("property:depth=12"));
}

TEST_F(TiledRules, WallsThatAPropertyNamesSurviveAnyEdits) {
  put_tiles("<tile id='1'>" + hot(true) + "</tile>");
  expect_round_trips("m.tmx",
                     tmx(layer("A", "2,1,1,1,1,1") +
                         replace_all(layer("B", "0,0,0,1,0,0"), "<data", hot(true) + "<data") +
                         objects(object_at(2, "gid='2'"))),
                     {.walls = {"property:hot"}});
}

TEST_F(TiledRules, ASolidThingBlocksTheWayButIsLockedAndNeverCopiedAndASolidStartIsNoWall) {
  put_tiles("<tile id='1'>" + hot(true) + "</tile>");
  const std::string map =
      tmx(layer("A", "0,0,0,2,0,0") + objects(object_at(0, "name='Player'", hot(true)) +
                                              object_at(2, "name='Stove'", hot(true))));
  const Document document = load("m.tmx", map, {.walls = {"property:hot"}});
  EXPECT_EQ(to_text(document.level()), "S.X\n#..\n");
  EXPECT_EQ(document.rewrite(closing({2, 1})).bytes, replace_all(map, "2,0,0<", "2,0,2<"));
  EXPECT_THAT(load("m.tmx", map, {.walls = {"property:hot"}, .unlock = {"object:Stove"}})
                  .rewrite(opening({2, 0}))
                  .bytes,
              Not(HasSubstr("Stove")));
  EXPECT_EQ(shown("m.tmx", map, {.walls = {"property:hot", "object:Stove"}}), "S.#\n#..\n");
}

TEST_F(TiledRules, AMapThatIsSavedOutsideItsProjectSaysSo) {
  put("game/g.tiled-project", R"({"propertyTypes":[)" + lava + "]}");
  put("game/t.tsx", "<tileset><tile id='0' type='Lava'/></tileset>");
  const Document document =
      load("game/m.tmx", tmx(layer("A", "1,0,0,0,0,0")), {.walls = {"property:hot"}});
  EXPECT_THAT(document.rewrite({}, path("game/n.tmx")).warnings, IsEmpty());
  EXPECT_THAT(document.rewrite({}, path("out/m.tmx")).warnings,
              ElementsAre(HasSubstr("outside the project")));
}

TEST_F(TiledRules, AnIsometricTileObjectStandsOnAsManyCellsAsItIsWide) {
  put_tiles("", "tilewidth='32' tileheight='16'");
  const auto map = [](const std::string& size) {
    return replace_all(
        replace_all(tmx(objects("<object name='a' gid='1' x='48' y='32' " + size + "/>")),
                    "orthogonal", "isometric"),
        "tilewidth=\"16", "tilewidth=\"32");
  };
  EXPECT_EQ(cells(map(""), "object:a"), "...\n..#\n");
  EXPECT_EQ(cells(map("width='32' height='64'"), "object:a"), "...\n..#\n");
  EXPECT_EQ(cells(map("width='64' height='32'"), "object:a"), ".##\n.##\n");
  EXPECT_THAT(load("m.tmx", map("width='32' height='64'"), {.walls = {"object:a"}})
                  .rewrite(closing({0, 0}))
                  .bytes,
              HasSubstr("x='16' y='16' width='32' height='64'"));
}

TEST_F(TiledRules, ATilesetsOffsetMovesItsObjectsAndScalesWithThem) {
  put_tiles("<tileoffset x='8' y='8'/>", "tilewidth='8' tileheight='8'");
  const std::string map = tmx(objects(object_at(0, "name='a' gid='1'")));
  EXPECT_EQ(cells(map, "object:a"), "...\n.#.\n");
  EXPECT_THAT(load("m.tmx", map, {.walls = {"object:a"}}).rewrite(closing({0, 0})).bytes,
              HasSubstr("x='-16' y='0'"));
}

TEST_F(TiledRules, AnOldLayerMayBeSmallAndLieAnywhere) {
  const std::string post =
      "<layer name='Post' x='2' y='1' width='1' height='1'><data encoding='csv'>2</data></layer>";
  const std::string map = tmx(layer("Rim", "2,0,0,0,0,0") + post);
  EXPECT_EQ(cells(map, "layer:Post"), "...\n..#\n");
  expect_round_trips("m.tmx", map, {.walls = {"layer:Rim", "layer:Post"}});
}

TEST_F(TiledRules, ACapsuleIsRoundedAndCannotBeCut) {
  const std::string size = "width='6' height='4'";
  const std::string expected = ".XXXX.\nXXXXXX\nXXXXXX\n.XXXX.\n";
  EXPECT_EQ(
      shown("m.tmx",
            tmx(objects("<object name='wall' width='96' height='64'><capsule/></object>"), size)),
      expected);
  EXPECT_EQ(
      shown(
          "m.tmj",
          replace_all(
              tmj(R"({"type":"objectgroup", "objects":[{"name":"wall", "width":96, "height":64, "capsule":true}]})"),
              R"("width":3, "height":2)", R"("width":6, "height":4)")),
      expected);
}

TEST_F(TiledRules, AnInstanceHasItsOwnSizeOnlyWithBothSidesSoAPieceGetsBoth) {
  put("rail.tx", "<template><object name='wall' width='48' height='16'/></template>");
  const std::string map = tmx(objects("<object template='rail.tx' x='0' y='0' width='16'/>"));
  EXPECT_EQ(shown("m.tmx", map), "###\n...\n");
  EXPECT_THAT(
      load("m.tmx", map).rewrite(opening({1, 0})).bytes,
      HasSubstr(
          R"(x='0' y='0' width='16' height="16"/><object template='rail.tx' x='32' y='0' width='16' height="16"/>)"));
}

TEST_F(TiledRules, AnObliqueMapIsASquareGridWhoseOffsetsAreOnTheScreen) {
  const std::string map =
      tmx("<objectgroup offsetx='32' offsety='16'>" + object_at(0, "name='a'") + "</objectgroup>",
          "width='3' height='2' skewx='16'");
  EXPECT_EQ(cells(replace_all(map, "orthogonal", "oblique"), "object:a"), "...\n.#.\n");
}

TEST_F(TiledRules, AGidIsWrongOnlyPastItsImageAndOnlyWhereASelectorReadsIt) {
  put_tiles("<image width='54' height='37'/>",
            "tilewidth='16' tileheight='16' tilecount='2' margin='2' spacing='1'");
  const std::string map = tmx(layer("Walls", "6,0,0,0,0,0") + layer("Dust", "0,7,0,0,0,0") +
                              objects(object_at(2, "name='a' gid='8'")));
  EXPECT_EQ(shown("m.tmx", map), "#._\n...\n");
  EXPECT_THAT(refusal("m.tmx", map, {.lock = {"layer:Dust"}}),
              HasSubstr("'Dust' has the GID 7 at 1,0"));
  EXPECT_THAT(refusal("m.tmx", map, {.start = {"object:a"}}), HasSubstr("has the GID 8"));
}

TEST_F(TiledRules, MembersAreTheDesignersToNameAndOnlyTheProjectSaysWhichAreFiles) {
  const std::string map =
      tmj("", R"("properties":[{"name":"p", "type":"class", "propertytype":"Sign", "value":
      {"image":"rune", "source":"elder", "polygon":[{"type":"int", "value":1}], "layers":[7], "voice":{"clip":"hi.ogg"}}}], )");
  const std::string with_tileset = replace_all(map, "t.tsx", "../t.tsx");
  EXPECT_EQ(moved(map), with_tileset);
  put_classes(
      R"({"name":"Sign", "members":[{"name":"image", "type":"string", "value":""}, {"name":"voice", "type":"class", "propertyType":"Voice", "value":{}}]},
                 {"name":"Voice", "members":[{"name":"clip", "type":"file", "value":""}]})");
  EXPECT_EQ(moved(map), replace_all(with_tileset, "hi.ogg", "../hi.ogg"));
}

TEST_F(TiledRules, FilesInListsAndInOldPropertiesAreRebased) {
  for (
      const std::string& map :
      {tmx(properties("<property name='l' type='list'><item value='a.txt'/><item type='list'><item "
                      "type='file' value='b.wav'/></item>"
                      "<item type='class'>" +
                      properties(property("m", "file", "b.wav")) + "</item></property>")),
       tmj("",
           R"("properties":[{"name":"l", "type":"list", "value":[{"type":"string", "value":"a.txt"},
                   {"type":"list", "value":[{"type":"file", "value":"b.wav"}]}]}], )"),
       tmj("",
           R"("properties":{"image":"a.txt", "source":"b.wav"}, "propertytypes":{"image":"string", "source":"file"}, )")}) {
    EXPECT_EQ(moved(map), replace_all(replace_all(map, "t.tsx", "../t.tsx"), "b.wav", "../b.wav"));
  }
}

TEST_F(TiledRules, AJsonLayersBoundsTakeInItsNewChunks) {
  const auto chunked = [](const std::string& name, const std::string& bounds, int x) {
    return R"({"type":"tilelayer", "name":")" + name + "\", " + bounds + R"(, "chunks":[{"x":)" +
           std::to_string(x) + R"(, "y":0, "width":2, "height":1, "data":[1,1]}]})";
  };
  const std::string bounds = R"("startx":0, "starty":0, "width":2, "height":1)";
  const Document document = load(
      "m.tmj",
      tmj(chunked("Art", bounds, -4) + "," + chunked("Walls", bounds, 0), R"("infinite":true, )"));
  const std::string bytes = document.rewrite(closing({1, 0})).bytes;
  EXPECT_THAT(bytes, HasSubstr(R"("Walls", "startx":-4, "starty":0, "width":6, "height":1,)"));
  EXPECT_THAT(bytes, HasSubstr(R"({"x":-4,"y":0,"width":2,"height":1,"data":[0,1]})"));
}

TEST_F(TiledRules, AWallThatAPropertyRefersToIsLocked) {
  const std::string walls = object_at(0, "id='4' name='wall'") +
                            object_at(1, "id='5' name='wall'") + object_at(2, "id='6' name='wall'");
  const std::string map = tmx(
      properties(property("gate", "object", "4") + property("count", "int", "5") +
                 "<property name='more' type='list'><item type='object' value='6'/></property>") +
      objects(walls));
  const Document document = load("m.tmx", map, {.unlock = {"0,0..2,0"}});
  EXPECT_EQ(to_text(document.level()), "X#X\n...\n");
  EXPECT_THAT(document.notes(),
              testing::Contains("locking 2 wall cells of objects that a property refers to"));
}

}  // namespace
}  // namespace gridtune::test
