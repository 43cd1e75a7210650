// Rules of movement and places, from options and from the map's own properties.
#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "formats/tiled_maps.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using Border = Movement::Border;
using Cells = std::vector<Point>;
using enum Movement::Side;

/// Each pair is a name and a value.
std::string with(std::initializer_list<std::pair<std::string, std::string>> pairs) {
  std::string text;
  for (const auto& [name, value] : pairs) {
    text += "<property name='" + name + "' value='" + value + "'" +
            (name == "to" || name == "key" ? " type='object'/>" : "/>");
  }
  return "<properties>" + text + "</properties>";
}

std::string box(Point cell, const std::string& attributes, const std::string& body = "",
                Point size = {1, 1}) {
  return "<object x='" + std::to_string(16 * cell.x) + "' y='" + std::to_string(16 * cell.y) +
         "' width='" + std::to_string(16 * size.x) + "' height='" + std::to_string(16 * size.y) +
         "' " + attributes + ">" + body + "</object>\n";
}

std::string line(const std::string& attributes, const std::string& points) {
  return "<object type='rail' " + attributes + "><polyline points='" + points + "'/></object>";
}

class MapMovement : public Documents {
 protected:
  /// GID 1 is plain, 2 has a way in, 3 has none, 4 has a way out, and 5 is a sign.
  void SetUp() override {
    Documents::SetUp();
    put("t.tsx", "<tileset name='t' tilewidth='16' tileheight='16' tilecount='6'><tile id='1'>" +
                     with({{"enter", "North, w"}}) + "</tile><tile id='2'>" +
                     with({{"enter", ""}}) + "</tile><tile id='3'>" + with({{"exit", "bottom"}}) +
                     "</tile><tile id='4'>" + with({{"text", "Keep out"}}) +
                     "</tile><tile id='5'>" + with({{"enter", "sideways"}}) + "</tile></tileset>");
  }

  /// A map of 3x2 with these tiles and objects. `type='wall'` and the layer Walls are its walls.
  static std::string map_of(const std::string& things, const std::string& ground = "1,1,1,1,1,1",
                            const std::string& walls = "0,0,0,0,0,0") {
    return tmx(layer("Ground", ground) + layer("Walls", walls) + objects(things));
  }
  static ReadOptions reading(MovementOptions movement, std::vector<std::string> places = {}) {
    return {.walls = {"layer:Walls", "object:wall"},
            .movement = std::move(movement),
            .places = std::move(places)};
  }
  [[nodiscard]] Level level_of(const std::string& map, const MovementOptions& movement) const {
    return load("m.tmx", map, reading(movement)).level();
  }

  const MovementOptions side_lists{.entry_sides = {"enter"}, .exit_sides = {"exit"}};
};

TEST_F(MapMovement, TheTopmostSideListCountsAndObjectsLieAboveTiles) {
  const std::string things = box({2, 0}, "type='wall'", with({{"enter", "up,down,left"}})) +
                             box({0, 1}, "type='wall'", with({{"exit", ""}})) +
                             box({1, 1}, "type='wall'", with({{"exit", "left,right,up"}}));
  const std::string map = tmx(objects(things) + layer("Ground", "3,3,3,1,4,1") +
                              layer("Over", "2,0,0,0,0,0") + layer("Walls", "0,0,0,0,0,0"));
  const Document document = load("m.tmx", map, reading(side_lists));
  EXPECT_EQ(to_text(document.level()), "_X_\n#_.\n");
  EXPECT_THAT(document.level().movement().no_entry,
              ElementsAre(Border{{0, 0}, right}, Border{{0, 0}, down}, Border{{2, 0}, right}));
  EXPECT_THAT(document.level().movement().no_exit, ElementsAre(Border{{1, 1}, down}));
  EXPECT_FALSE(document.can_unlock({1, 0}));
}

TEST_F(MapMovement, WithSideListsALevelMayHaveNoOtherWalls) {
  const ReadOptions options{.walls = {"object:wall"}, .movement = side_lists};
  EXPECT_EQ(shown("m.tmx", map_of("", "1,3,1,1,1,1"), options), ".X.\n...\n");
  EXPECT_THAT(refusal("m.tmx", map_of(""), {.walls = {"object:wall"}}), HasSubstr("names nothing"));
}

TEST_F(MapMovement, FencesSnapToTheNearestBorders) {
  const auto fences = [&](const std::string& object) {
    return level_of(map_of(object), {.fence = {"object:rail"}}).movement().fences;
  };
  EXPECT_THAT(fences(line("x='14' y='-3'", "0,0 3,18 -900,19")),
              ElementsAre(Border{{1, 0}, left}, Border{{0, 1}, up}));
  EXPECT_THAT(fences(line("x='32' y='0' rotation='90'", "0,0 32,0")),
              ElementsAre(Border{{2, 0}, left}, Border{{2, 1}, left}));
  // A slant is the same unbroken staircase from either end.
  EXPECT_EQ(fences(line("x='0' y='0'", "48,0 0,32")), fences(line("x='0' y='0'", "0,32 48,0")));
  const Level parted = level_of(map_of(line("x='0' y='0'", "48,0 0,32")),
                                {.diagonals = Diagonals::always, .fence = {"layer:Things"}});
  EXPECT_EQ(Search().length(parted, {0, 0}, {2, 1}), std::nullopt);
}

TEST_F(MapMovement, ReferencesAreLinksAndKeys) {
  const std::string things =
      box({0, 0}, "id='1'", with({{"to", "2"}})) + box({2, 1}, "id='2'", with({{"to", "0"}})) +
      box({1, 0}, "id='3'", with({{"key", "2"}})) + box({1, 1}, "id='4'", with({{"key", "2"}}));
  const Movement movement = level_of(map_of(things), {.links = {"to"}, .keys = {"key"}}).movement();
  EXPECT_THAT(movement.links, ElementsAre(Movement::Link{{{0, 0}}, {{2, 1}}}));
  EXPECT_THAT(movement.keys, ElementsAre(Movement::Key{{{2, 1}}, {{1, 0}, {1, 1}}}));

  const std::string json = tmj(R"({"type":"objectgroup", "name":"Walls", "objects":[]},
    {"type":"objectgroup", "name":"O", "objects":[{"id":7, "x":0, "y":0, "properties":[{"name":"to", "type":"object", "value":8}]},
     {"id":8, "x":40, "y":20}, {"id":9, "name":"rail", "x":16, "y":0, "polyline":[{"x":0, "y":0}, {"x":0, "y":16}]}]})");
  const Movement read =
      load("m.tmj", json, {.movement = {.fence = {"object:rail"}, .links = {"to"}}})
          .level()
          .movement();
  EXPECT_EQ(read.links, movement.links);
  EXPECT_THAT(read.fences, ElementsAre(Border{{1, 0}, left}));
}

TEST_F(MapMovement, AnLdtkReferenceCountsOnlyWithinItsLevel) {
  const auto pad = [](const std::string& id, int x, const std::string& value) {
    return R"({"__identifier": "Pad", "iid": ")" + id + R"(", "px": [)" + std::to_string(16 * x) +
           R"(, 0], "fieldInstances": [{"__identifier": "to", "__type": "Array<EntityRef>", "__value": )" +
           value + "}]}";
  };
  const std::string project =
      R"({"defs": {"layers": [], "entities": []}, "levels": [{"identifier": "One", "iid": "here", "layerInstances": [
      {"__identifier": "Things", "__type": "Entities", "__cWid": 3, "__cHei": 1, "__gridSize": 16, "entityInstances": [)" +
      pad("a", 0,
          R"([{"entityIid": "z", "levelIid": "away"}, null, {"entityIid": "b", "levelIid": "here"}])") +
      "," + pad("b", 2, "null") + R"(]},
      {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 16, "layerDefUid": 1, "intGridCsv": [0,1,0]}]}]})";
  const ReadOptions options{.walls = {"layer:Walls"}, .movement = {.links = {"to"}}};
  EXPECT_THAT(load("p.ldtk", project, options).level().movement().links,
              ElementsAre(Movement::Link{{{0, 0}}, {{2, 0}}}));
  EXPECT_THAT(refusal("p.ldtk", replace_all(project, "away", "here"), options),
              testing::AllOf(StartsWith("p.ldtk:2:"), HasSubstr("'Pad' at 0,0 refers to 'z'")));
}

TEST_F(MapMovement, BadInputNamesTheObjectOrTheTile) {
  const auto error_in = [&](const std::string& map, const MovementOptions& movement) {
    return refusal("m.tmx", map, reading(movement));
  };
  EXPECT_THAT(
      error_in(map_of("\n" + box({0, 0}, "id='5' name='Ledge'", with({{"exit", "up,lfet"}}))),
               side_lists),
      testing::AllOf(StartsWith("m.tmx:5:"), HasSubstr("'Ledge' (id 5), 'lfet' is not a side")));
  EXPECT_THAT(error_in(map_of("", "1,1,1,1,6,1"), side_lists),
              HasSubstr("tile at 1,1 on the layer 'Ground' (GID 6), 'sideways' is not a side"));
  EXPECT_THAT(
      error_in(map_of(box({0, 0}, "id='1' name='Pad'", with({{"to", "9"}}))), {.links = {"to"}}),
      HasSubstr("'Pad' (id 1) refers to '9'"));
  EXPECT_THAT(error_in(map_of(box({0, 0}, "id='1' name='Brass'") +
                                  box({2, 0}, "id='2'", with({{"key", "1"}})),
                              "1,1,1,1,1,1", "1,0,0,0,0,0"),
                       {.keys = {"key"}}),
              HasSubstr("the key 'Brass' (id 1) is inside a wall at 0,0"));
  EXPECT_THAT(error_in(map_of(box({0, 0}, "id='1'", with({{"to", "2"}})) +
                              box({30, 0}, "id='2' name='Far'")),
                       {.links = {"to"}}),
              testing::AllOf(HasSubstr("'Far' (id 2)"), HasSubstr("covers no cell")));
  EXPECT_THAT(error_in(map_of(line("id='3'", "0,0 x")), {.fence = {"object:rail"}}),
              HasSubstr("'rail' (id 3) are not pairs"));
  EXPECT_THAT(error_in(map_of(""), {.cost = {"0:1,1"}}), HasSubstr("the cost in '0:1,1'"));
  EXPECT_THAT(error_in(map_of(""), {.no_exit = {"aft:1,1"}}), HasSubstr("'aft' is not a side"));
  EXPECT_THAT(error_in(map_of(""), {.link = {"1,1"}}), HasSubstr("two selectors with an arrow"));
}

TEST_F(MapMovement, WhatMatchesNothingIsLeftOutButADoorWithNoKeyStaysShut) {
  const Document document =
      load("m.tmx", map_of(box({1, 0}, "name='Gate'", "", {1, 2})),
           reading({.key = {"object:Key -> object:Gate"}, .via = {"object:Chest"}}));
  EXPECT_THAT(document.level().movement().waypoints, IsEmpty());
  EXPECT_EQ(Search().length(document.level(), {0, 0}, {2, 0}), std::nullopt);
  std::vector<std::string> unmatched;
  for (const auto& [given, matches] : document.lookups()) {
    if (!matches) unmatched.push_back(given.option + " " + given.value);
  }
  EXPECT_THAT(unmatched, ElementsAre("key object:Key", "via object:Chest"));
}

TEST_F(MapMovement, WildcardsMatchUnlessANameIsExact) {
  const std::string map = map_of(box({0, 0}, "name='Do*r'") + box({1, 0}, "name='Door'") +
                                     box({2, 0}, "name='D\xC3\xB6r'") +
                                     box({0, 1}, "", with({{"act10", "teleport inn"}})) +
                                     box({1, 1}, "", with({{"act2", "say *"}})),
                                 "1,1,1,1,1,5");
  const auto cells_of = [&](const std::string& selector) {
    const Level level = load("m.tmx", map, {.walls = {"layer:W*s"}, .fire = {selector}}).level();
    return Cells(level.fires().begin(), level.fires().end());
  };
  EXPECT_EQ(cells_of("object:Do*r"), (Cells{{0, 0}}));
  EXPECT_EQ(cells_of("object:D*r"), (Cells{{0, 0}, {1, 0}, {2, 0}}));
  EXPECT_EQ(cells_of("object:D?r"), (Cells{{2, 0}}));
  EXPECT_EQ(cells_of("property:act*=teleport*"), (Cells{{0, 1}}));
  EXPECT_EQ(cells_of("property:*t*=*"), (Cells{{0, 1}, {1, 1}, {2, 1}}));
  EXPECT_EQ(shown("a.csv", "grass,wall_a,wall_b", {.walls = {"value:wall*"}}), ".##\n");
  EXPECT_EQ(shown("a.txt", "S.F", {.fire = {"value:*"}}), "S.F\n");
}

TEST_F(MapMovement, EachObjectAndEachGroupOfCellsIsAPlace) {
  const std::string map = map_of(box({0, 0}, "name='Inn' type='door'") +
                                     box({1, 0}, "type='door'") + box({9, 9}, "type='door'"),
                                 "1,1,5,5,5,1");
  const Document document =
      load("m.tmx", map, reading({}, {"object:door", "object:Inn", "layer:Ground=5"}));
  EXPECT_THAT(std::vector(document.level().places().begin(), document.level().places().end()),
              ElementsAre(NamedPlace{"Inn", {{0, 0}}}, NamedPlace{"door", {{1, 0}}},
                          NamedPlace{"layer:Ground=5", {{2, 0}}},
                          NamedPlace{"layer:Ground=5", {{0, 1}, {1, 1}}}));
  EXPECT_THAT(document.notes(), testing::Contains(HasSubstr("off the map: 'door'")));
}

TEST_F(MapMovement, AnAddedWallCopiesAPlainOne) {
  const std::string tiles = map_of("", "1,1,1,1,1,1", "0,5,1,2,0,0");
  EXPECT_EQ(load("m.tmx", tiles, reading(side_lists)).rewrite(closing({0, 0})).bytes,
            replace_all(tiles, "0,5,1,2,0,0", "1,5,1,2,0,0"));

  const std::string special = box({1, 0}, "id='1' type='wall'", with({{"secret", "true"}})) +
                              box({0, 1}, "id='2' type='wall'", with({{"enter", ""}}));
  const std::string named = box({1, 1}, "id='3' type='wall' name='Statue'");
  const std::string written =
      load("m.tmx", map_of(special + named + box({2, 1}, "id='4' type='wall' plain='yes'")),
           reading(side_lists))
          .rewrite(closing({0, 0}))
          .bytes;
  EXPECT_NE(written.find("plain"), written.rfind("plain"));
  EXPECT_THAT(error_from([&] {
                return load("m.tmx", map_of(special), reading(side_lists)).rewrite(closing({0, 0}));
              }),
              HasSubstr("no wall plain enough"));
}

TEST_F(MapMovement, WhatAllWallsHaveIsCopiedButNeverASideList) {
  const std::string stone = with({{"material", "stone"}});
  const std::string map =
      map_of(box({1, 0}, "type='wall'", stone) + box({2, 1}, "type='wall'", stone));
  EXPECT_EQ(
      shown("m.tmx", load("m.tmx", map, reading({})).rewrite(closing({0, 0})).bytes, reading({})),
      "##.\n..#\n");

  const std::string ledges = map_of("", "1,1,1,1,1,1", "0,2,0,0,0,0");
  for (const char* walls : {"layer:Walls", "property:enter=North, w"}) {
    const Document document = load("m.tmx", ledges, {.walls = {walls}, .movement = side_lists});
    EXPECT_THAT(error_from([&] { return document.rewrite(closing({0, 0})); }),
                HasSubstr("no wall plain enough"))
        << walls;
  }
}

TEST_F(MapMovement, AnOpenedCellBringsNoRuleWithIt) {
  const ReadOptions options{.walls = {"value:rock"},
                            .movement = {.cost = {"3:value:mud"}, .via = {"value:well"}}};
  const Document document = load("a.csv", "mud,rock,well,grass", options);
  EXPECT_EQ(document.rewrite(opening({1, 0})).bytes, "mud,grass,well,grass");

  ReadOptions muddy = options;
  muddy.floor_tile = "mud";
  EXPECT_THAT(error_from([&] {
                return load("a.csv", "mud,rock,well,grass", muddy).rewrite(opening({1, 0}));
              }),
              HasSubstr("movement would differ"));
  EXPECT_EQ(shown("a.csv", "0,1,2", {.movement = {.cost = {"3:value:2"}}}), ".#.\n");
}

TEST_F(MapMovement, UnlockingZonesSparesSmallObjectsAndPlaces) {
  const std::string map =
      map_of(box({0, 0}, "name='Bats'", "", {3, 2}) + box({1, 1}, "name='Chest'"));
  ReadOptions options = reading({});
  EXPECT_EQ(shown("m.tmx", map, options), "___\n___\n");
  options.unlock = {"zones"};
  EXPECT_EQ(shown("m.tmx", map, options), "...\n._.\n");
  EXPECT_EQ(load("m.tmx", map, options).level().zones().size(), 1);
  options.places = {"object:Bats"};
  EXPECT_EQ(shown("m.tmx", map, options), "___\n___\n");
}

TEST_F(MapMovement, AMonstersSpawnIsNotTheStart) {
  const auto starts = [&](const std::string& things) {
    return level_of(map_of(things), {}).starts().size();
  };
  EXPECT_EQ(starts(box({0, 0}, "type='spawn'")), 1);
  EXPECT_EQ(starts(box({0, 0}, "type='spawn' name='Hero'")), 1);
  EXPECT_EQ(starts(box({0, 0}, "type='spawn' name='Scorpion'")), 0);
  EXPECT_EQ(starts(box({0, 0}, "name='Spawn' type='Enemy'")), 0);
  EXPECT_EQ(starts(box({0, 0}, "type='spawn'", with({{"monster_id", "4"}}))), 0);
  EXPECT_EQ(starts(box({0, 0}, "type='spawn'", "", {3, 2})), 0);
  EXPECT_EQ(starts(box({0, 0}, "name='Player'") + box({1, 0}, "type='spawn' name='Rat'")), 1);
  EXPECT_EQ(starts(box({0, 0}, "type='spawn' name='default'")), 1);
  EXPECT_EQ(
      starts(box({0, 0}, "name='Spawn'", with({{"immobile", "no"}, {"enemies_cleared", "yes"}}))),
      1);
  EXPECT_THAT(load("m.tmx", map_of(box({0, 0}, "type='spawn' name='Alice'")), reading({})).notes(),
              testing::Contains(HasSubstr(R"(it may be start = "object:spawn")")));
  // The one selector would take both.
  EXPECT_EQ(starts(box({0, 0}, "type='spawn'") + box({1, 0}, "type='spawn' name='Rat'")), 0);
}

TEST_F(MapMovement, TheOutlineSuggestsWhatTheMapShowsSignsOf) {
  const std::string map =
      map_of(line("", "0,0 16,0") +
                 box({0, 0}, "id='1' name='Pad'", with({{"to", "2"}, {"facing", "up"}})) +
                 box({1, 0}, "id='2'", with({{"act1", "warp_to inn"}})),
             "1,2,4,1,1,1");
  const auto hints = [&](const ReadOptions& options) {
    std::vector<std::string> found;
    for (const Hint& hint : LevelFile(map, path("m.tmx")).outline(0, options).hints)
      found.push_back(hint.suggestion.option + " " + hint.suggestion.value);
    return found;
  };
  EXPECT_THAT(hints({}), ElementsAre("entry-sides enter", "exit-sides exit", "fence object:rail",
                                     "links to", "places property:act*=warp_to*"));
  EXPECT_THAT(hints(reading(side_lists, {"0,0"})), ElementsAre("fence object:rail", "links to"));
}

}  // namespace
}  // namespace gridtune::test
