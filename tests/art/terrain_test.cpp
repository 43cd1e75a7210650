// Tiled's terrain sets. A tile's id here is a bit for each of its corners or edges that is water,
// so the tests can tell whether two tiles meet without reading the set.
#include <bit>

#include "gridtune/repaint.hpp"

#include "formats/document_storage.hpp"
#include "formats/layered/layered_source.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

enum class Spelling : std::uint8_t { wang_id, hexadecimal, old_terrain };

/// Clockwise from the top edge, as in a wangid. A set uses the places whose bits are in `places`.
struct WangSet {
  unsigned places = 0;
  unsigned wall_if = 0;  ///< Water on any of these makes a wall.
};
constexpr WangSet corner_set{0xAA, 0xAA};
constexpr WangSet edge_set{0x55, 0x55};
constexpr WangSet mixed_set{0xFF, 0xFF};

std::string wang_id(unsigned water, unsigned places, Spelling spelling) {
  std::string text;
  for (int place = 0; place < 8; ++place) {
    const char colour =
        (places >> place & 1) == 0 ? '0' : static_cast<char>('1' + (water >> place & 1));
    text =
        spelling == Spelling::hexadecimal ? colour + text : text + (place > 0 ? "," : "") + colour;
  }
  return spelling == Spelling::hexadecimal ? "0x" + text : text;
}

/// `has` says which tiles it has; `extra` goes at its start.
std::string tileset_of(WangSet set, Spelling spelling = Spelling::wang_id,
                       const std::function<bool(unsigned)>& has = {},
                       const std::string& extra = "") {
  std::string tiles;
  std::string wang_tiles;
  for (unsigned id = 0; id < 256; ++id) {
    if ((id & ~set.places) != 0 || (has && !has(id))) continue;
    tiles += "<tile id=\"" + std::to_string(id) + "\"";
    if (spelling == Spelling::old_terrain) {
      const auto corner = [id](int place) { return std::to_string(id >> place & 1); };
      tiles +=
          " terrain=\"" + corner(7) + "," + corner(1) + "," + corner(5) + "," + corner(3) + "\"";
    } else {
      wang_tiles += "<wangtile tileid=\"" + std::to_string(id) + "\" wangid=\"" +
                    wang_id(id, set.places, spelling) + "\"/>";
    }
    tiles += (id & set.wall_if) == 0
                 ? "/>"
                 : R"(><properties><property name="wet" value="true"/></properties></tile>)";
  }
  return R"(<tileset firstgid="1" name="T" tilewidth="1" tileheight="1" tilecount="260">)" + extra +
         tiles + "<wangsets><wangset><wangcolor/><wangcolor/>" + wang_tiles +
         "</wangset></wangsets></tileset>";
}

/// The place of a cell's corner or edge in a grid twice as fine.
Point fine_place(Point cell, int place) {
  constexpr std::array<Point, 8> offsets{
      {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
  return cell + cell + offsets[place];
}

constexpr int terrain_side = 8;

std::string map_with_water(const std::string& tileset, WangSet set, const std::set<Point>& water) {
  std::string gids;
  for (int i = 0; i < terrain_side * terrain_side; ++i) {
    unsigned id = 0;
    for (int place = 0; place < 8; ++place)
      id |=
          water.contains(fine_place({i % terrain_side, i / terrain_side}, place)) ? 1 << place : 0;
    gids += (i > 0 ? "," : "") + std::to_string((id & set.places) + 1);
  }
  return R"(<map tilewidth="1" tileheight="1" width="8" height="8">)" + tileset +
         R"(<layer name="L" width="8" height="8"><data encoding="csv">)" + gids +
         "</data></layer></map>";
}

/// The water of a tile as it is shown.
unsigned water_of(TileValue gid) {
  unsigned water = (gid & Layer::gid_bits) - 1;
  const auto mirror = [&](std::array<int, 8> from) {
    const unsigned before = std::exchange(water, 0);
    for (int place = 0; place < 8; ++place) water |= (before >> from[place] & 1) << place;
  };
  if ((gid & 0x20000000) != 0) mirror({6, 5, 4, 3, 2, 1, 0, 7});
  if ((gid & 0x80000000) != 0) mirror({0, 7, 6, 5, 4, 3, 2, 1});
  if ((gid & 0x40000000) != 0) mirror({4, 3, 2, 1, 0, 7, 6, 5});
  return water & 0xFF;
}

class TerrainSets : public Documents {
 protected:
  [[nodiscard]] Document open(const std::string& map) const {
    return load("m.tmx", map, {.walls = {"property:wet"}});
  }

  [[nodiscard]] std::vector<TileValue> gids_in(const std::string& map) const {
    return DocumentStorage::of(open(map)).source().layered()->model().layers[0].blocks[0].values;
  }

  /// The water of a map; nothing if two tiles disagree.
  [[nodiscard]] std::optional<std::set<Point>> water_in(const std::string& map, WangSet set) const {
    std::array<std::set<Point>, 2> dry_and_wet;
    const std::vector<TileValue> gids = gids_in(map);
    for (int i = 0; i < std::ssize(gids); ++i) {
      for (int place = 0; place < 8; ++place) {
        if ((set.places >> place & 1) == 0) continue;
        const Point at = fine_place({i % terrain_side, i / terrain_side}, place);
        const unsigned is_wet = water_of(gids[i]) >> place & 1;
        if (dry_and_wet[1 - is_wet].contains(at)) return std::nullopt;
        dry_and_wet[is_wet].insert(at);
      }
    }
    return dry_and_wet[1];
  }

  [[nodiscard]] std::vector<Edit> edits_from(const std::string& a, const std::string& b) const {
    return edits_between(open(a).level(), open(b).level());
  }

  /// Wets or dries one place of a random map, and asks for the walls that come of it.
  void expect_reedging(WangSet set, const std::string& tileset) {
    int repainted = 0;
    for_all(30, 8, [&](Dice& dice, int size) {
      const auto random_place = [&] {
        int place = dice.roll(0, 7);
        place = (set.places >> place & 1) != 0 ? place : (place + 1) % 8;
        return fine_place({dice.roll(1, 6), dice.roll(1, 6)}, place);
      };
      std::set<Point> water;
      for (int count = size; count > 0; --count) water.insert(random_place());
      const std::string before = map_with_water(tileset, set, water);
      if (dice.chance(50)) {
        water.erase(water.begin());
      } else {
        water.insert(random_place());
      }
      const std::string wanted = map_with_water(tileset, set, water);

      const Rewrite rewrite = Repainter(open(before)).rewrite(edits_from(before, wanted));
      EXPECT_THAT(rewrite.warnings, IsEmpty());
      EXPECT_THAT(edits_from(rewrite.bytes, wanted), IsEmpty());
      EXPECT_TRUE(water_in(rewrite.bytes, set));
      repainted += rewrite.bytes != before ? 1 : 0;
    });
    EXPECT_GT(repainted, 15);
  }
};

TEST_F(TerrainSets, CornersMeetAfterEveryEdit) {
  for (const Spelling spelling : {Spelling::wang_id, Spelling::hexadecimal, Spelling::old_terrain})
    expect_reedging(corner_set, tileset_of(corner_set, spelling));
}

TEST_F(TerrainSets, SoDoEdges) { expect_reedging(edge_set, tileset_of(edge_set)); }

TEST_F(TerrainSets, AndBothTogether) { expect_reedging(mixed_set, tileset_of(mixed_set)); }

TEST_F(TerrainSets, AnAreaIsFilledSolidAndJoinsWhatItTouches) {
  const auto pond = [](Point last) {
    std::set<Point> water;
    for (int i = 0; i < 64; ++i) {
      if (i % 8 < last.x && i / 8 < last.y) water.insert({4 + i % 8 * 2, 4 + i / 8 * 2});
    }
    return map_with_water(tileset_of(corner_set), corner_set, water);
  };
  for (const auto& [from, to] :
       {std::pair{pond({1, 5}), pond({5, 5})}, {pond({5, 5}), pond({5, 2})}})
    EXPECT_EQ(Repainter(open(from)).rewrite(edits_from(from, to)).bytes, to);
}

TEST_F(TerrainSets, OneCellIsNotFlippedAloneIfItsNeighboursWouldFollow) {
  const std::string dry = map_with_water(tileset_of(corner_set), corner_set, {{2, 2}});
  EXPECT_THAT(Repainter(open(dry)).rewrite(closing({5, 5})).warnings,
              ElementsAre(HasSubstr("some art does not match")));
}

TEST_F(TerrainSets, TilesAreTurnedOnlyIfTheTilesetAllowsIt) {
  const auto pond_with = [this](const std::string& transformations) {
    const auto top_right_only = [](unsigned id) { return id == 0 || id == 2; };
    const std::string dry = map_with_water(
        tileset_of(corner_set, Spelling::wang_id, top_right_only, transformations), corner_set, {});
    const std::vector<Edit> edits{
        {{3, 3}, Tile::wall}, {{4, 3}, Tile::wall}, {{3, 4}, Tile::wall}, {{4, 4}, Tile::wall}};
    const ReadOptions options{.walls = {"property:wet"}, .allow_no_walls = true};
    return Repainter(load("m.tmx", dry, options)).rewrite(edits);
  };
  for (const std::string allowed : {R"(rotate="1")", R"(hflip="1" vflip="1")"}) {
    EXPECT_EQ(water_in(pond_with("<transformations " + allowed + "/>").bytes, corner_set),
              (std::set<Point>{{8, 8}}));
  }
}

TEST_F(TerrainSets, ATileOfProbabilityZeroIsNeverPicked) {
  const auto with_twins = [](const std::string& tiles) {
    const std::string twins = R"(<wangtile tileid="256" wangid="0,1,0,1,0,1,0,1"/>)"
                              R"(<wangtile tileid="257" wangid="0,1,0,1,0,1,0,1"/></wangset>)";
    return replace_all(tileset_of(corner_set, Spelling::wang_id, {}, tiles), "</wangset>", twins);
  };
  const std::string tileset = with_twins(R"(<tile id="257" probability="0"/>)");
  const std::string ponds =
      map_with_water(tileset, corner_set, {{2, 2}, {6, 2}, {10, 2}, {2, 6}, {6, 6}, {14, 14}});
  const std::string dried = map_with_water(tileset, corner_set, {{14, 14}});
  const std::vector<TileValue> gids =
      gids_in(Repainter(open(ponds)).rewrite(edits_from(ponds, dried)).bytes);
  EXPECT_GT(std::ranges::count(gids, 257), 0);
  EXPECT_EQ(std::ranges::count(gids, 258), 0);
}

TEST(TerrainBridges, OneThatIsKnownFromARoadIsLaidBetweenTwoLawns) {
  const Document meadow = LevelFile(GRIDTUNE_SOURCE_DIR "/examples/meadow/meadow.tmx")
                              .load(0, {.walls = {"layer:Collision"}});
  const std::vector<Edit> edits{
      {{11, 9}, Tile::floor}, {{12, 9}, Tile::floor}, {{13, 9}, Tile::floor}};
  const std::string bare_row = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\n";
  const std::string bridge_row = "0,0,0,0,0,0,0,0,0,0,0,151,152,153,0,0,0,0,0,0,0,0,0,0,0,0,\n";
  EXPECT_EQ(replace_all(Repainter(meadow).rewrite(edits).bytes, bridge_row, bare_row),
            meadow.rewrite(edits).bytes);
  EXPECT_THAT(Repainter(meadow).rewrite(edits).bytes, HasSubstr(bridge_row));
}

}  // namespace
}  // namespace gridtune::test
