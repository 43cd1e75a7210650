// Choosing the walls by pointing at tiles.
#include "formats/layered/pick_walls.hpp"

#include "formats/document_storage.hpp"
#include "formats/tiled_maps.hpp"
#include "support/documents.hpp"

namespace gridtune::test {
namespace {

class PickingWalls : public Documents {
 protected:
  std::vector<std::string> picked(const std::vector<std::string>& walls,
                                  const std::vector<Point>& cells) {
    put("t.tsx", tileset);
    // The last tile of the ground is a 2 that is flipped.
    const Document document =
        load("m.tmx", tmx(layer("Ground", "1,2,3,0,1,2147483650") + layer("Top", "4,0,0,0,0,0")),
             {.walls = walls});
    const DocumentStorage& read = DocumentStorage::of(document);
    return pick_walls(read.source(), read.reading, cells);
  }
};

TEST_F(PickingWalls, TheTileOnTopJoinsThoseOfItsLayer) {
  EXPECT_THAT(picked({"none"}, {{0, 0}}), ElementsAre("layer:Top=4"));
  EXPECT_THAT(picked({"none"}, {{2, 1}, {0, 1}, {2, 0}}), ElementsAre("layer:Ground=2,3"));
  EXPECT_THAT(picked({"layer:Top", "layer:Ground=3"}, {{1, 1}}),
              ElementsAre("layer:Top", "layer:Ground=1,3"));
}

TEST_F(PickingWalls, AStrokeFromAWallTakesTilesAway) {
  EXPECT_THAT(picked({"layer:Ground=2,3"}, {{1, 0}, {1, 1}}), ElementsAre("layer:Ground=3"));
  EXPECT_THAT(picked({"layer:Ground=2"}, {{2, 1}}), ElementsAre("none"));
}

TEST_F(PickingWalls, APickThatWouldDoNothingSaysWhy) {
  const auto refusal_at = [&](Point cell) {
    return error_from([&] { return picked({"layer:Top"}, {cell}); });
  };
  EXPECT_THAT(refusal_at({0, 1}), HasSubstr("no tile there"));
  EXPECT_THAT(refusal_at({0, 0}), HasSubstr("it comes from walls = \"layer:Top\""));
  EXPECT_THAT(refusal_at({3, 0}), HasSubstr("3,0"));
}

}  // namespace
}  // namespace gridtune::test
