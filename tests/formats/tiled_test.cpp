#include <filesystem>

#include "base/base64.hpp"
#include "formats/tiled/compression.hpp"
#include "formats/tiled_maps.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using tiled::Compression;

std::string packed(const std::vector<std::uint32_t>& gids, Compression compression) {
  std::string bytes;
  for (const std::uint32_t gid : gids) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(gid >> shift);
  }
  return to_base64(tiled::compress(bytes, compression));
}

class Tiled : public Documents {
 protected:
  void SetUp() override {
    Documents::SetUp();
    put("t.tsx", tileset);
  }

  /// The same 3x2 map, with walls at 1,0 and 2,1, in every encoding.
  static std::vector<std::pair<std::string, std::string>> every_encoding() {
    const std::vector<std::uint32_t> gids{0, 2, 0, 0, 0, 0x80000002};
    const std::string json_layer =
        R"({"type":"tilelayer", "name":"Walls", "width":3, "height":2, )";
    std::vector<std::pair<std::string, std::string>> maps{
        {"m.tmx", tmx(layer("Walls", "\n0,2,0,\n0,0,2147483650\n"))},
        {"m.tmx",
         tmx(layer(
             "Walls",
             R"(<tile/><tile gid="2"/><tile/> <tile gid="0"/><tile /><tile gid="2147483650"/>)",
             ""))},
        {"m.tmx",
         tmx(layer("Walls", "\n   AAAAAAIAAAAAAAAAAAAAAAAAAAACAACA\n  ", R"( encoding="base64")"))},
        {"m.tmj", tmj(json_layer + R"("data":[0, 2, 0, 0, 0, 2147483650]})")}};
    for (const std::string name : {"zlib", "gzip", "zstd"}) {
      const std::string data = packed(gids, tiled::compression_named(name).value());
      maps.emplace_back(
          "m.tmx", tmx(layer("Walls", data, R"( encoding="base64" compression=")" + name + '"')));
      maps.emplace_back("m.tmj", tmj(json_layer + R"("encoding":"base64", "compression":")" + name +
                                     R"(", "data":")" + replace_all(data, "/", "\\/") + "\"}"));
    }
    return maps;
  }

  /// The cells that `object:a` covers on an empty 4x3 map, shown as walls.
  [[nodiscard]] std::string covered(const std::string& body,
                                    const std::string& orientation = "orthogonal") const {
    const std::string map =
        replace_all(tmx(body, R"(width="4" height="3")"), "orthogonal", orientation);
    return replace_all(shown("m.tmx", map, {.walls = {"object:a"}}), "X", "#");
  }
};

TEST_F(Tiled, ReadsAndWritesEveryEncodingHoweverItWasSaved) {
  for (const auto& [name, map] : every_encoding()) {
    EXPECT_EQ(shown(name, map), ".#.\n..#\n") << map;
    EXPECT_EQ(shown("no extension", map), ".#.\n..#\n");
    expect_round_trips(name, map);
    for (const auto& [how, bytes] : as_people_save(map + "\n")) {
      EXPECT_EQ(shown(name, load(name, bytes).rewrite(closing({0, 1})).bytes), ".#.\n#.#\n") << how;
      EXPECT_EQ(load(name, bytes).rewrite({}).bytes, bytes) << how;
    }
  }
}

TEST_F(Tiled, AnEditChangesOneNumberAndCopiesTheNearestWallWithItsFlags) {
  const std::string map =
      tmx("<!-- <layer> -->" +
          layer("Walls", "\r\n0,2,0,\r\n0,0,2147483650\r\n", R"( foo='>' encoding="csv")"));
  EXPECT_EQ(load("m.tmx", map).rewrite(opening({1, 0})).bytes, replace_all(map, "0,2,0", "0,0,0"));
  const std::string far = replace_all(map, "0,2,0", "2,0,0");
  EXPECT_EQ(load("m.tmx", far).rewrite(closing({2, 0})).bytes,
            replace_all(far, "2,0,0", "2,0,2147483650"));
  EXPECT_EQ(load("m.tmx", far, {.wall_tile = "4"}).rewrite(closing({2, 0})).bytes,
            replace_all(far, "2,0,0", "2,0,4"));
}

TEST_F(Tiled, ClearingACollidingTileLeavesFloorToStandOn) {
  const ReadOptions by_property{.walls = {"property:collides"}};
  const std::string bare = tmx(layer("World", "4,2,2,1,1,1"));
  EXPECT_THAT(load("m.tmx", bare, by_property).rewrite(opening({1, 0})).bytes,
              HasSubstr("4,4,2,1,1,1"));
  EXPECT_THAT(load("m.tmx", bare, {.floor_tile = "1"}).rewrite(opening({1, 0})).bytes,
              HasSubstr("4,1,2,1,1,1"));
  EXPECT_THAT(
      error_from([&] { return load("m.tmx", bare, {.floor_tile = "2"}).rewrite(opening({1, 0})); }),
      HasSubstr("would not read back"));

  const std::string stacked =
      tmx(layer("Ground", "1,1,1,1,1,1") + layer("A", "0,2,0,0,0,0") + layer("B", "0,2,2,0,0,0"));
  const Rewrite edited = load("m.tmx", stacked, by_property).rewrite(opening({1, 0}));
  EXPECT_EQ(edited.bytes, replace_all(stacked, ">0,2,", ">0,0,"));
  EXPECT_THAT(edited.warnings,
              ElementsAre("the art may now be stale: repaint 'Ground' at 1,0, or use repaint"));
}

TEST_F(Tiled, AnInfiniteMapIsAsLargeAsItsChunksAndGrowsNewOnes) {
  const std::string chunks =
      R"(<chunk x="-2" y="-1" width="2" height="1">0,2</chunk><chunk x="0" y="0" width="2" height="1">0,0</chunk>)";
  const std::string map = tmx(layer("Walls", chunks), R"(width="30" height="20" infinite="1")");
  const Document document = load("m.tmx", map, {.start = {"-2,-1"}});
  EXPECT_EQ(to_text(document.level()), "S#..\n....\n");
  EXPECT_EQ(document.origin(), (Point{-2, -1}));
  expect_round_trips("m.tmx", map);
  expect_round_trips("m.tmj", tmj(R"({"type":"tilelayer", "name":"Walls", "chunks":[
      {"x":-2, "y":-1, "width":2, "height":1, "data":[0,2]}, {"x":0, "y":0, "width":2, "height":1, "data":[0,0]}]})",
                                  R"("infinite":true, )"));
  expect_round_trips(
      "m.tmx",
      tmx(layer("Art", chunks) + R"(<layer name="Walls"><data encoding="csv"/></layer>)",
          R"(infinite="1")"),
      {.walls = {"layer:Walls"}, .wall_tile = "2"});
}

TEST_F(Tiled, AnObjectCoversTheCentresItContainsOrElseTheCellUnderItsOwn) {
  const auto one = [&](const std::string& rest) {
    return covered(objects("<object name=\"a\" " + rest + "</object>"));
  };
  EXPECT_EQ(one(R"(x="8" y="8" width="32" height="16">)"), "##..\n....\n....\n");
  EXPECT_EQ(one(R"(x="16" y="31.9"><point/>)"), "....\n.#..\n....\n");
  EXPECT_EQ(one(R"(x="26" y="26" width="13" height="13">)"), "....\n....\n..#.\n");
  EXPECT_EQ(one(R"(x="-40" y="32" width="50" height="900">)"), "....\n....\n#...\n");
  EXPECT_EQ(one(R"(x="32" y="0" width="32" height="16" rotation="90">)"), ".#..\n.#..\n....\n");
  EXPECT_EQ(one(R"(x="0" y="0" width="64" height="48"><ellipse/>)"), ".##.\n####\n.##.\n");
  EXPECT_EQ(one(R"(x="0" y="0"><polygon points="0,0 50,0 0,50"/>)"), "###.\n##..\n#...\n");
  EXPECT_EQ(one(R"(x="0" y="0"><polyline points="0,0 50,0 0,50"/>)"), "....\n....\n....\n");
  EXPECT_EQ(one(R"(gid="2147483649" x="16" y="32">)"), "....\n.#..\n....\n");
  EXPECT_EQ(covered(objects(R"(<object name="a" gid="1" x="48" y="32"/>)"), "isometric"),
            "....\n..#.\n....\n");
  EXPECT_EQ(covered(R"(<group offsetx="16"><group offsety="32">)" +
                    objects(R"(<object class="a" x="17" y="1"/>)") + "</group></group>"),
            "....\n....\n..#.\n");
}

TEST_F(Tiled, AnObjectInheritsFromItsTemplateAndItsTile) {
  put("parts/top.tsj",
      R"({"type":"tileset", "tilewidth":16, "tileheight":16, "objectalignment":"topleft", "tiles":[{"id":0, "class":"a"}]})");
  put("parts/a b.tx",
      R"(<template><tileset firstgid="3" source="top.tsj"/><object gid="3" width="32" height="16"/></template>)");
  EXPECT_EQ(
      covered(objects(
          R"(<object template="parts/a b.tx" x="16" y="16"/><object template="parts\a b.tx" x="0" y="32" width="16" height="16"/>)")),
      "....\n.##.\n#...\n");
}

TEST_F(Tiled, ARectangleIsSplitAroundAnOpenedCell) {
  const std::string head = R"(width="3" height="3" nextobjectid="8")";
  const std::string map = tmx(objects("\n  <object id=\"7\" type=\"wall\" x=\"-1.5\" y=\"0\" "
                                      "width=\"49.5\" height=\"32\"><properties/></object>\n"),
                              head);
  const std::string pieces = R"(
  <object id="7" type="wall" x="-1.5" y="0" width="17.5" height="16"><properties/></object>
  <object id="8" type="wall" x="32" y="0" width="16" height="16"><properties/></object>
  <object id="9" type="wall" x="-1.5" y="16" width="49.5" height="16"><properties/></object>
)";
  EXPECT_EQ(load("m.tmx", map).rewrite(opening({1, 0})).bytes,
            tmx(objects(pieces), replace_all(head, "8", "10")));
}

TEST_F(Tiled, WallObjectsOfEveryKindSurviveAnyEdits) {
  put("wall.tx", R"(<template><object name="wall" width="32" height="32"/></template>)");
  expect_round_trips("m.tmx",
                     tmx(R"(<group offsetx="16">)" +
                             objects(R"(<object name="wall" x="0" y="3" width="45" height="44"/>
      <object name="wall" gid="1" x="-16" y="16"/><object name="wall" gid="1" x="-16" y="16"/>
      <object template="wall.tx" x="32" y="32"/><object name="wall" x="-9" y="55"><point/></object>)") +
                             "</group>",
                         R"(width="5" height="4")"));
  std::string items;
  for (const char* x : {"0", "16", "32"})
    items += std::string(items.empty() ? "" : ",\n") +
             R"({"id":1, "name":"wall", "y":0, "width":16, "height":16, "x":)" + x + "}";
  const std::string json =
      tmj(R"({"type":"objectgroup", "name":"Things", "objects":[)" + items + "]}");
  expect_round_trips("m.tmj", json, {.walls = {"layer:Things"}});
  const std::vector<Edit> all{{{0, 0}, Tile::floor}, {{1, 0}, Tile::floor}, {{2, 0}, Tile::floor}};
  EXPECT_THAT(load("m.tmj", json, {.walls = {"layer:Things"}}).rewrite(all).bytes,
              HasSubstr(R"("objects":[])"));
}

TEST_F(Tiled, OtherObjectsAndOtherShapesAreLocked) {
  const std::string map =
      tmx(objects(R"(<object name="wall" x="0" y="0" width="16" height="16"><ellipse/></object>
      <object name="Old chest" x="20" y="4"/><object name="Spawn Point" x="40" y="20"/>)"));
  EXPECT_EQ(shown("m.tmx", map), "X_.\n..S\n");
  EXPECT_EQ(shown("m.tmx", map, {.unlock = {"0,0..9,9"}}), "X..\n..S\n");
  EXPECT_EQ(shown("m.tmx", map, {.lock = {"0,1"}, .edit_only = {"0,0..1,1"}}), "X__\n_.S\n");
  EXPECT_THAT(load("m.tmx", map).objects_locking(std::vector<Point>{{1, 0}}),
              ElementsAre("object:Old chest"));
}

TEST_F(Tiled, SaysWhatItChoosesAndNeverGuessesBetweenSeveral) {
  const std::string walls = layer("Walls", "1,0,0,0,0,0");
  EXPECT_THAT(load("m.tmx", tmx(walls)).notes(),
              testing::Contains(R"(using walls = "layer:Walls")"));
  EXPECT_EQ(
      refusal("m.tmx", tmx(walls + layer("Collision layer", "0,1,0,0,0,0"))),
      R"(m.tmx: say which cells are walls: walls = "layer:Walls" or walls = "layer:Collision layer")");
  EXPECT_THAT(refusal("m.tmx", tmx(walls), {.walls = {"layer:Wals"}}),
              HasSubstr("names nothing in this level, which has layer:Walls"));

  const std::string twins = tmx("<group name=\"Up\">" + walls + "</group><group name=\"Down\">" +
                                layer("Walls", "0,0,0,3,4,0") + "</group>");
  EXPECT_THAT(refusal("m.tmx", twins, {.walls = {"layer:Walls"}}),
              HasSubstr("layer:Down/Walls, layer:Up/Walls"));
  EXPECT_EQ(shown("m.tmx", twins, {.walls = {"layer:Down/Walls=4,1", "layer:Up"}}), "#..\n.#.\n");

  const Document two =
      load("m.tmx",
           tmx(walls +
               objects(R"(<object name="Player" x="20" y="4"/><object gid="3" x="32" y="32"/>)")));
  EXPECT_THAT(two.level().starts(), IsEmpty());
  EXPECT_THAT(two.notes(),
              testing::Contains(HasSubstr(R"(start = "object:Player" or start = "object:spawn")")));
  EXPECT_EQ(shown("m.tmx", tmx("")), "...\n...\n");
}

TEST_F(Tiled, SavingIntoAnotherFolderRebasesItsPaths) {
  put("R&D/t.tsx", tileset);
  put("R&D/w.tx", R"(<template><object name="wall" width="32" height="16"/></template>)");
  std::filesystem::create_directory(path("out"));
  const std::string map = tmx(objects(
      R"(<object template="w.tx" x="0" y="0"><properties><property name="s" type="file" value="s.lua"/></properties></object>)"));
  const std::string moved =
      load("R&D/m.tmx", map).rewrite(opening({0, 0}), path("out/m.tmx")).bytes;
  for (const std::string name : {"t.tsx", "w.tx", "s.lua"})
    EXPECT_THAT(moved, HasSubstr("\"../R&#38;D/" + name));
  EXPECT_EQ(load("R&D/m.tmx", map).rewrite({}, path("R&D/other.tmx")).bytes, map);
}

TEST_F(Tiled, RefusesWhatIsNotSoundAndSaysWhy) {
  const auto expect = [&](const std::string& map, const std::string& message,
                          const ReadOptions& options = {}) {
    EXPECT_THAT(refusal("m.tmx", map, options),
                testing::AllOf(StartsWith("m.tmx:"), HasSubstr(message)));
  };
  const std::string sound = tmx(layer("Walls", "0,2,0,0,0,0"));
  expect(tmx(layer("Walls", "0,2,0")), "4:64: the layer 'Walls' has 3 cells where 6 are expected");
  expect(tmx(layer("Walls", "0,2,0,0,0,x")), "holds 'x'");
  expect(tmx(layer("Walls", "0,99,0,0,0,0")), "GID 99 at 1,0");
  expect(tmx(layer("Walls", "!", R"( encoding="base64")")), "not sound base64");
  expect(tmx(layer("Walls", "eJxj", R"( encoding="base64" compression="zlib")")),
         "corrupt or cut short");
  for (const std::string name : {"gzip", "zstd"}) {
    const std::string bomb =
        packed(std::vector<std::uint32_t>(1 << 18), tiled::compression_named(name).value());
    expect(tmx(layer("Walls", bomb, R"( encoding="base64" compression=")" + name + '"')),
           "goes past its declared size");
  }
  // The data is not sound either, so a message about sizes shows that it was never looked at.
  const auto declaring = [](const std::string& size) {
    return replace_all(layer("Big", "!", R"( encoding="base64")"), R"(width="3" height="2")", size);
  };
  expect(tmx(declaring("width='3' height='2'") + declaring("width='16000' height='16000'")),
         "the layer 'Big' declares 16000x16000 cells, far more than the map's 3x2");
  expect(tmx(declaring("width='800' height='800'") + declaring("width='801' height='800'")),
         "declares 801x800");
  const auto chunk = [](int x) {
    return "<chunk y='0' width='9000' height='9000' x='" + std::to_string(x) + "'>!</chunk>";
  };
  expect(tmx(layer("Big", chunk(0) + chunk(90'000), R"( encoding="base64")"), "infinite='1'"),
         "limit of 2^28 cells");
  expect(tmx(layer("Big", chunk(0) + chunk(0), R"( encoding="base64")"), "infinite='1'"),
         "far more than the map's 9000x9000");
  expect(replace_all(sound, "t.tsx", "gone.tsx"), "gone.tsx is missing");
  expect(replace_all(sound, "orthogonal", "hexagonal"), "'hexagonal'");
  expect(replace_all(sound, "width=\"3\"", "width=\"900000000\""), "limit of 2^28 cells");
  expect(tileset, "a Tiled tileset, not a map");
  expect(sound, "the start 1,0 is inside a wall", {.start = {"1,0"}});
  expect(sound, "the finish 3,0 is off the map", {.finish = {"3,0"}});
  put("loop.tx", R"(<template><object template="loop.tx"/></template>)");
  expect(tmx(objects(R"(<object template="loop.tx"/>)")), "loop.tx includes itself");

  std::string deep;
  for (int i = 0; i < 100'000; ++i) deep += "<group>";
  expect(tmx(deep + replace_all(deep, "<", "</")), "limit of 200");
  expect("{\"layers\":" + std::string(100'000, '['), "limit of 200");
}

TEST_F(Tiled, RefusesEveryTruncation) {
  for (const auto& [name, map] : every_encoding())
    expect_truncations_refused(name, map, map.find_last_of(">}") + 1);
}

}  // namespace
}  // namespace gridtune::test
