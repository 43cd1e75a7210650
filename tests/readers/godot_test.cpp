// Godot scenes.
#include "gridtune/repaint.hpp"

#include "drawing/sketches.hpp"
#include "scenes/saved.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

/// Of source 1, in cells of 2 pixels: 0:0 is floor, 1:0 a wall, its alternative 1 none, and 2:0 a
/// one-way platform.
const std::string tile_set_of_4 = R"tres([gd_resource type="TileSet" format=3]
[ext_resource type="Texture2D" path="tiles.png" id="1"]
[sub_resource type="TileSetAtlasSource" id="1"]
texture = ExtResource("1")
texture_region_size = Vector2i(2, 2)
0:0/0 = 0
0:0/0/physics_layer_0/linear_velocity = Vector2(0, 0)
0:0/0/custom_data_0 = true
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 1, 0, 1, 1)
1:0/1 = 1
1:0/1/flip_v = true
2:0/0 = 0
2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 1, 0, 1, 1)
2:0/0/physics_layer_0/polygon_0/one_way = true
[resource]
tile_size = Vector2i(2, 2)
custom_data_layer_0/name = "mud"
sources/1 = SubResource("1")
)tres";

class Godot : public Documents {
 protected:
  void SetUp() override {
    Documents::SetUp();
    put("project.godot", "");
    put("art/set.tres", tile_set_of_4);
    put("art/tiles.png", png_of("abefij/cdghkl"));
    put("maps/.keep", "");
  }

  static std::string scene(const std::string& nodes) {
    return "[gd_scene format=3]\n[ext_resource type=\"TileSet\" path=\"res://art/set.tres\" "
           "id=\"1\"]\n"
           "[ext_resource type=\"PackedScene\" path=\"res://base.tscn\" id=\"2\"]\n"
           "[node name=\"Level\" type=\"Node2D\"]\n" +
           nodes;
  }

  /// The records of one row from 0,0: floor as a dot, a wall, a wall flipped across as f, its
  /// alternative as a, and a platform as a dash.
  static std::string records(const std::string& row) {
    const std::map<char, std::string> tiles{{'.', "1, 0"},
                                            {'#', "65537, 0"},
                                            {'f', "65537, 268435456"},
                                            {'a', "65537, 65536"},
                                            {'-', "131073, 0"}};
    std::string list;
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] != ' ')
        list += (list.empty() ? "" : ", ") + std::to_string(x) + ", " + tiles.at(row[x]);
    }
    return "PackedInt32Array(" + list + ")\n";
  }
  static std::string tile_map(const std::string& row, const std::string& more = "",
                              const std::string& name = "Map") {
    return "[node name=\"" + name +
           "\" type=\"TileMap\" parent=\".\"]\ntile_set = ExtResource(\"1\")\nformat = 2\n" + more +
           "layer_0/tile_data = " + records(row);
  }

  [[nodiscard]] std::string row_of(const std::string& nodes,
                                   const ReadOptions& options = {}) const {
    return shown("maps/a.tscn", scene(nodes), options);
  }
  [[nodiscard]] std::string edited(const std::string& nodes, const std::vector<Edit>& edits,
                                   const ReadOptions& options = {}) const {
    return load("maps/a.tscn", scene(nodes), options).rewrite(edits).bytes.substr(scene("").size());
  }
};

TEST_F(Godot, WallsAreTheTilesWithPhysics) {
  EXPECT_EQ(row_of(tile_map("#.fa- #")), "#.#.#.#\n");
  EXPECT_EQ(row_of(tile_map("#.fa- #"), {.walls = {"layer:Map=1:1:0/1,1:0:0"}}), ".#.#...\n");
  EXPECT_EQ(row_of(tile_map("#.fa- #"), {.walls = {"property:one_way", "property:mud"}}),
            ".#..#..\n");
  EXPECT_EQ(
      row_of(tile_map("#  #", "layer_1/enabled = false\nlayer_1/tile_data = " + records(" #"))),
      "#..#\n");
  EXPECT_EQ(row_of(tile_map("#  #", "layer_1/name = \"Top\"\nlayer_1/tile_data = " + records(" #")),
                   {.walls = {"layer:Top"}}),
            ".#..\n");
}

TEST_F(Godot, AnOpenedCellIsLikeMostOfTheFloorAndANewWallIsAPlainOne) {
  EXPECT_EQ(edited(tile_map("#..f.#"), opening({3, 0})), tile_map("#....#"));
  EXPECT_EQ(edited(tile_map("#  f.#"), opening({3, 0})), tile_map("#   .#"));
  EXPECT_EQ(edited(tile_map("f..-."), closing({2, 0})), tile_map("f.f-."));
  EXPECT_EQ(edited(tile_map("# #"), closing({1, 0})),
            replace_all(tile_map("# #"), "0)", "0, 1, 65537, 0)"));
  EXPECT_EQ(edited(tile_map("#.#"), closing({1, 0}), {.wall_tile = "1:2:0"}), tile_map("#-#"));

  const std::string empty =
      "[node name=\"Walls\" type=\"TileMapLayer\" parent=\".\"]\ntile_set = ExtResource(\"1\")";
  EXPECT_EQ(edited(tile_map("...") + empty + "\n", closing({1, 0}), {.wall_tile = "1:1:0"}),
            tile_map("...") + empty +
                "\ntile_map_data = PackedByteArray(0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0)\n");
}

TEST_F(Godot, LayersShareAGridThroughTheirPositions) {
  const std::string nodes = tile_map("#.#") +
                            tile_map("#", "position = Vector2(-4, 0.2)\n", "Moved") +
                            tile_map("..", "scale = Vector2(9, 9)\n", "Sky");
  const Document document = load("maps/a.tscn", scene(nodes));
  EXPECT_EQ(to_text(document.level()), "#.#.#\n");
  EXPECT_EQ(document.origin(), (Point{-2, 0}));
  EXPECT_THAT(document.rewrite(closing({1, 0})).bytes,
              HasSubstr("PackedInt32Array(0, 65537, 0, 1, 65537, 0)"));
}

TEST_F(Godot, NodesAreObjectsAndInstancesAreLookedInto) {
  put("base.tscn", "[gd_scene format=3]\n[node name=\"Rock\" type=\"StaticBody2D\"]\n");
  const std::string nodes = tile_map(".....#", "position = Vector2(10, 0)\n") + R"tscn(
[node name="Things" type="Node2D" parent="."]
position = Vector2(8, 0)
[node name="Player" type="CharacterBody2D" parent="Things"]
position = Vector2(3, 1) ; in cell 0
[node name="Sprite" type="Sprite2D" parent="Things/Player"]
position = Vector2(2, 0)
[node name="Rock2" parent="Things" groups=["heavy"] instance=ExtResource("2")]
position = Vector2(9, 1)
[node name="Hud" type="CanvasLayer" parent="."]
[node name="Exit" type="Sprite2D" parent="Hud"]
position = Vector2(15, 1)
)tscn";
  EXPECT_EQ(row_of(nodes), "S.._.#\n");
  EXPECT_EQ(row_of(nodes, {.finish = {"property:heavy"}}), "S..F.#\n");
  EXPECT_EQ(LevelFile(scene(nodes), path("maps/a.tscn")).outline().hints.at(0).suggestion,
            (Suggestion{"walls", "object:base"}));
}

TEST_F(Godot, TheTilesOfInheritedAndInstancedScenesCountButOnlyItsOwnChange) {
  put("base.tscn",
      scene(tile_map("#.#") + tile_map(" .", "", "Props") +
            "[node name=\"Exit\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(3, 1)\n"));
  const std::string instance =
      "[node name=\"Room\" parent=\".\" instance=ExtResource(\"2\")]\nposition = Vector2(2, 0)\n";
  EXPECT_EQ(row_of(tile_map("#") + instance), "#XFX\n");
  const std::string own =
      instance + "[node name=\"Map\" parent=\"Room\" index=\"0\"]\nlayer_0/tile_data = ";
  EXPECT_EQ(edited(own + records("#..#"), closing({2, 0})), own + records("#.##"));

  const std::string inherited = replace_all(
      scene("[node name=\"Props\" parent=\".\"]\nlayer_0/tile_data = " + records("   #")),
      "type=\"Node2D\"", "instance=ExtResource(\"2\")");
  EXPECT_EQ(shown("maps/a.tscn", inherited), "XFX#\n");
  put("base.tscn", inherited);
  EXPECT_THAT(refusal("maps/a.tscn", inherited), HasSubstr("limit of 200"));
  std::filesystem::remove(path("base.tscn"));
  EXPECT_THAT(refusal("maps/a.tscn", scene(own + records("#"))),
              HasSubstr("'Map' is made in a scene that is missing"));
}

TEST_F(Godot, AnAreaIsWhereItsShapeIsAndLargeTilesGetANote) {
  const std::string nodes = tile_map("#..#") + R"tscn([node name="Exit" type="Area2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Exit"]
position = Vector2(5, 1)
[connection signal="body_entered" from="Exit" to="." method="leave" binds= [1]]
)tscn";
  EXPECT_EQ(row_of(nodes), "#.F#\n");
  put("art/set.tres",
      replace_all(tile_set_of_4, "1:0/0 = 0", "1:0/size_in_atlas = Vector2i(2, 1)\n1:0/0 = 0"));
  EXPECT_THAT(load("maps/a.tscn", scene(nodes)).notes(),
              testing::Contains(HasSubstr("blocks only its own (2 tiles)")));
}

TEST_F(Godot, WhatIsNoSquareGridOrIsMissingIsNamed) {
  const auto with_tile_set = [&](const std::string& bytes) {
    put("art/set.tres", bytes);
    return refusal("maps/a.tscn", scene(tile_map("#.")));
  };
  EXPECT_THAT(with_tile_set(tile_set_of_4 + "tile_shape = 3\n"),
              StartsWith("maps/a.tscn:5:2: the node 'Map' has hexagons"));
  EXPECT_THAT(with_tile_set(tile_set_of_4 + "tile_shape = 1\n"), HasSubstr("staggered"));
  EXPECT_EQ(with_tile_set(tile_set_of_4 + "tile_shape = 1\ntile_layout = 5\n"), "no error");
  EXPECT_THAT(with_tile_set(std::string("RSRC\0", 5)),
              StartsWith("art/set.tres: this is a binary Godot scene or resource"));
  for (std::size_t size = 0; size <= tile_set_of_4.find("[resource]"); ++size)
    EXPECT_THAT(with_tile_set(tile_set_of_4.substr(0, size)), StartsWith("art/set.tres:")) << size;
  std::filesystem::remove(path("art/set.tres"));
  EXPECT_EQ(refusal("maps/a.tscn", scene(tile_map("#."))),
            "maps/a.tscn:6:12: the TileSet art/set.tres is missing");
}

TEST_F(Godot, ACopyKeepsItsPathsOrSaysThatItCannot) {
  const std::string relative = replace_all(scene(tile_map("#.")), "res://art", "../art");
  EXPECT_EQ(load("maps/a.tscn", relative).rewrite({}, path("b.tscn")).bytes,
            replace_all(relative, "../", ""));
  put("other/project.godot", "");
  EXPECT_THAT(load("maps/a.tscn", scene(tile_map("#."))).rewrite({}, path("other/b.tscn")).warnings,
              ElementsAre(HasSubstr("outside the Godot project")));
}

TEST_F(Godot, TilesAreDrawnWithTheirFlips) {
  EXPECT_EQ(sketch_of(Art(load("maps/a.tscn", scene(tile_map("#f a."))))), "effe..ghab/ghhg..efcd");
  EXPECT_EQ(sketch_of(Art(load(
                "maps/a.tscn",
                scene(tile_map("##") + tile_map(".", "z_index = -1\n", "Under") +
                      tile_map(" -", "", "Over") + tile_map("-", "visible = false\n", "Hidden"))))),
            "efij/ghkl");
}

TEST_F(Godot, InVersion3OnlyTheSubtilesWithShapesAreWalls) {
  const std::string text = R"tscn([gd_scene format=2]
[ext_resource path="res://art/tiles.png" type="Texture" id=1]
[sub_resource type="RectangleShape2D" id=1]
[sub_resource type="TileSet" id=2]
4/texture = ExtResource( 1 )
4/region = Rect2( 2, 0, 4, 2 )
4/tile_mode = 1
4/autotile/tile_size = Vector2( 2, 2 )
4/shapes = [ { "autotile_coord": Vector2( 1, 0 ), "shape": SubResource( 1 ) } ]
[node name="Map" type="TileMap"]
tile_set = SubResource( 2 )
cell_size = Vector2( 2, 2 )
format = 1
tile_data = PoolIntArray( -1, 4, 0, -65536, -2147483644, 1 )
)tscn";
  const Document document = load("a.tscn", text);
  EXPECT_EQ(to_text(document.level()), ".#\n");
  EXPECT_EQ(document.origin(), (Point{-1, -1}));
  EXPECT_EQ(sketch_of(Art(document)), "efik/ghjl");
  EXPECT_THAT(document.rewrite(opening({1, 0})).warnings,
              ElementsAre(HasSubstr("terrain transitions may now be stale")));
  EXPECT_EQ(shown("a.tscn",
                  replace_all(replace_all(text, "format = 1\n", ""), "0, -65536, -2147483644, 1",
                              "-65536, 4"),
                  {.walls = {"layer:Map=4"}}),
            "##\n");
}

TEST_F(Godot, ItsTilesCanBeRepainted) {
  Dice dice(1);
  Rows rows = scenes::maze(11, 11, 0, dice);
  const scenes::SavedAs& format = scenes::saved_as("godot4.tscn");
  put("maps/player.tscn", "[gd_scene format=3]\n[node name=\"Player\" type=\"Node2D\"]\n");
  const Repainter repainter(
      load("maps/a.tscn", format.write(rows), {.start = {"1,1"}, .finish = {"9,9"}}));
  EXPECT_THAT(repainter.notes(),
              testing::Each(testing::ResultOf([](const Message& note) { return note.text(); },
                                              Not(HasSubstr("player")))));
  const TuneResult result = repainter.tune({.length = 16});
  ASSERT_EQ(result.status, TuneStatus::tuned);
  for (const Edit& edit : result.edits)
    rows[edit.cell.y][edit.cell.x] = adds_wall(edit.to) ? '#' : '.';
  EXPECT_EQ(repainter.rewrite(result.edits).bytes, format.write(rows));
}

}  // namespace
}  // namespace gridtune::test
