#include <filesystem>

#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using Ldtk = Documents;

const std::string definitions = R"("defs": {
  "layers": [
    {"uid": 1, "identifier": "Terrain", "intGridValues": [{"value": 5, "identifier": "wall"}, {"value": 2, "identifier": "ladder"}]},
    {"uid": 2, "identifier": "Shadows", "autoSourceLayerDefUid": 1}],
  "entities": [{"identifier": "Player"}, {"identifier": "Door"}, {"identifier": "Exit"}],
  "tilesets": [{"relPath": "art/atlas.png", "scale": 1.50}]})";

/// The entities' layer is offset by a cell, and they stand on their pivots.
const std::string level_layers = R"([
  {"__identifier": "Entities", "__type": "Entities", "__cWid": 4, "__cHei": 2, "__gridSize": 16, "__pxTotalOffsetX": 16,
   "entityInstances": [
     {"__identifier": "Player", "__pivot": [0.5, 1], "px": [-8, 16], "width": 16, "height": 16},
     {"__identifier": "Door", "__pivot": [0, 0], "px": [16, 16], "width": 32, "height": 16}]},
  {"__identifier": "Fine", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 32, "layerDefUid": 3, "intGridCsv": [0,1]},
  {"__identifier": "Terrain", "__type": "IntGrid", "__cWid": 4, "__cHei": 2, "__gridSize": 16, "layerDefUid": 1,
   "intGridCsv": [
     0,5,2,0,
     0,0,0,5
   ], "autoLayerTiles": [{"px": [16,0]}]}])";

std::string level(const std::string& name) {
  return R"({"identifier": ")" + name + R"(", "layerInstances": )" + level_layers + "}";
}
std::string project(const std::string& levels) {
  return "{" + definitions + ", \"levels\": [" + levels + "]}";
}

TEST_F(Ldtk, TakesValuesByNameAndEntitiesByTheirFootprints) {
  const std::string file = project(level("One"));
  EXPECT_EQ(shown("p.ldtk", file), "S#..\n.._X\n");
  EXPECT_EQ(shown("p.json", file, {.walls = {"layer:Terrain=ladder,5"}}), "S##.\n.._X\n");
  EXPECT_EQ(shown("p.ldtk", file, {.finish = {"layer:Fine"}}), "S#FF\n..FX\n");
  EXPECT_THAT(load("p.ldtk", file, {.finish = {"object:Exit"}}).level().finishes(), IsEmpty());
  EXPECT_THAT(refusal("p.ldtk", file, {.walls = {"layer:Terrain=1"}}),
              HasSubstr("no value '1'; it has 2 (ladder), 5 (wall)"));
  EXPECT_THAT(refusal("p.ldtk", file, {.walls = {"layer:Terrain", "layer:Fine"}}),
              HasSubstr("different grids"));
}

TEST_F(Ldtk, AWallLayerWithOtherValuesIsNotGuessedAt) {
  const std::string file = replace_all(replace_all(project(level("One")), "\"wall\"", "\"dirt\""),
                                       "Terrain", "Collisions");
  EXPECT_THAT(refusal("p.ldtk", file),
              HasSubstr(R"(walls = "layer:Collisions=2" or walls = "layer:Collisions=5")"));
}

TEST_F(Ldtk, AnEditChangesOneValueAndWarnsOfTheArt) {
  const std::string file = project(level("One"));
  const Rewrite edited = load("p.ldtk", file).rewrite(closing({1, 1}));
  EXPECT_EQ(edited.bytes, replace_all(file, "0,0,0,5", "0,5,0,5"));
  EXPECT_THAT(
      edited.warnings,
      ElementsAre("the art may now be stale: repaint 'Shadows', 'Terrain' at 1,1, or use repaint"));
  for (const auto& [how, bytes] : as_people_save(file + "\n")) expect_round_trips("p.ldtk", bytes);

  std::filesystem::create_directory(path("out"));
  EXPECT_EQ(load("p.ldtk", file).rewrite({}, path("out/p.ldtk")).bytes,
            replace_all(file, "art/", "../art/"));
}

TEST_F(Ldtk, AnExternalLevelIsWrittenToItsOwnFile) {
  const std::string file =
      project(R"({"identifier": "One", "layerInstances": null, "externalRelPath": "p/One.ldtkl"})");
  EXPECT_THAT(refusal("p.ldtk", file), HasSubstr("p/One.ldtkl is missing"));
  put("p/One.ldtkl", level("One"));
  const Document document = load("p.ldtk", file);
  EXPECT_EQ(document.file(), path("p/One.ldtkl"));
  EXPECT_EQ(document.rewrite(opening({1, 0}), path("else.ldtkl")).bytes,
            replace_all(level("One"), "0,5,2", "0,0,2"));
  EXPECT_THAT(refusal("One.ldtkl", level("One")), HasSubstr("name the .ldtk project"));
  put("p/One.ldtkl", "{\n");
  EXPECT_EQ(refusal("p.ldtk", file), "p/One.ldtkl:2:1: the JSON is cut short");
}

TEST_F(Ldtk, LevelsOfSeveralWorldsAreToldApart) {
  const LevelFile file("{" + definitions +
                           R"(, "levels": [], "worlds": [{"identifier": "Sea", "levels": [)" +
                           level("One") + "," + level("Two") +
                           R"(]}, {"identifier": "Sky", "levels": [)" + level("One") + "]}]}",
                       "p.ldtk");
  EXPECT_THAT(file.level_names(), ElementsAre("Sea/One", "Two", "Sky/One"));
  EXPECT_EQ(file.find_level("Sea/Two"), 1);
  EXPECT_EQ(error_from([&] { return file.find_level("One"); }),
            "p.ldtk: there is no level 'One'; the levels are Sea/One, Two, Sky/One");
}

TEST_F(Ldtk, AGroupStandsForItsValues) {
  std::string file = replace_all(project(level("One")), R"("identifier": "wall")",
                                 R"("identifier": "rock", "groupUid": 7)");
  file = replace_all(
      file, R"("ladder"}])",
      R"("ladder", "groupUid": 7}], "intGridValuesGroups": [{"uid": 7, "identifier": "Solid"}, {"uid": 8, "identifier": null}])");
  EXPECT_EQ(shown("p.ldtk", file, {.walls = {"layer:Terrain=Solid"}}), "S##.\n.._X\n");
  EXPECT_THAT(load("p.ldtk", file).options().walls, ElementsAre("layer:Terrain=Solid"));
  expect_round_trips("p.ldtk", file);
}

TEST_F(Ldtk, AMarkerOfFixedSizeIsTheCellAtItsPivot) {
  const std::string tall =
      replace_all(project(level("One")), R"([-8, 16], "width": 16, "height": 16)",
                  R"([-8, 32], "width": 16, "height": 32)");
  EXPECT_EQ(shown("p.ldtk", tall), "_#..\nS._X\n");
  EXPECT_EQ(shown("p.ldtk", replace_all(tall, R"({"identifier": "Player")",
                                        R"({"resizableY": true, "identifier": "Player")")),
            "S#..\nS._X\n");
}

TEST_F(Ldtk, AnEntitysFieldsAreItsProperties) {
  const std::string file =
      replace_all(project(level("One")), R"("width": 32,)",
                  R"("width": 32, "fieldInstances": [{"__identifier": "shut", "__value": true}],)");
  EXPECT_EQ(shown("p.ldtk", file, {.walls = {"layer:Terrain=ladder", "property:shut"}}),
            "S.#.\n..XX\n");
}

TEST_F(Ldtk, OnlyTruePathsAreRebasedAndTheirCopiesInTheContentsToo) {
  const auto field = [](const std::string& type, const std::string& value) {
    return R"({"__type": ")" + type + R"(", "__value": )" + value +
           R"(, "realEditorValues": [{"id": "V_String", "params": )" + value + "}]}";
  };
  std::string file = replace_all(
      project(level("One")), R"({"identifier": "Door"})",
      R"({"identifier": "Door", "fieldDefs": [{"identifier": "creak", "__type": "FilePath"}, {"identifier": "myRelPath", "__type": "String"}]})");
  file =
      replace_all(file, R"("layerInstances")",
                  R"("fieldInstances": [)" + field("Array<FilePath>", R"(["a.wav"])") + "," +
                      field("Array<LocalEnum.FilePath>", R"(["Near"])") + R"(], "layerInstances")");
  file.insert(
      1,
      R"("toc": [{"identifier": "Door", "instancesData": [{"fields": {"creak": "a.wav", "myRelPath": "word"}}]}], )");
  std::filesystem::create_directory(path("out"));
  EXPECT_EQ(load("p.ldtk", file).rewrite({}, path("out/p.ldtk")).bytes,
            replace_all(replace_all(file, "art/", "../art/"), "a.wav", "../a.wav"));
}

TEST_F(Ldtk, TheLegacyGridIsKeptInStep) {
  const auto with_legacy = [](const std::string& values, const std::string& entries) {
    return replace_all(replace_all(project(level("One")), "0,5,2,0,", values),
                       R"("autoLayerTiles")",
                       R"("intGrid": [)" + entries + R"( ], "autoLayerTiles")");
  };
  const std::string rest = R"( { "coordId": 2, "v": 1 }, { "coordId": 7, "v": 4 })";
  const std::vector<Edit> edits{{{1, 0}, Tile::floor}, {{3, 0}, Tile::wall}};
  EXPECT_EQ(load("p.ldtk", with_legacy("0,5,2,0,", R"( { "coordId": 1, "v": 4 },)" + rest))
                .rewrite(edits)
                .bytes,
            with_legacy("0,0,2,5,", replace_all(rest, "},", R"(}, { "coordId": 3, "v": 4 },)")));
}

TEST_F(Ldtk, RefusesWhatIsNotSound) {
  const std::string file = project(level("One"));
  EXPECT_THAT(refusal("p.ldtk", replace_all(file, "intGridCsv", "intGrid")), HasSubstr("re-save"));
  EXPECT_THAT(refusal("p.ldtk", replace_all(file, "0,0,0,5", "0,0,5")),
              HasSubstr("'Terrain' has 7 cells where 8"));
  EXPECT_THAT(refusal("p.ldtk", replace_all(file, "\"__cWid\": 4", "\"__cWid\": 2000000000")),
              HasSubstr("limit of 2^28"));
  EXPECT_THAT(refusal("p.ldtk", replace_all(file, "[-8, 16]", "\"here\"")),
              HasSubstr("expected two numbers"));
  expect_truncations_refused("p.ldtk", file, file.size());
}

}  // namespace
}  // namespace gridtune::test
