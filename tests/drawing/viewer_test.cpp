// The art for a window is the art of the whole picture.
#include "art/viewer.hpp"

#include "drawing/sketches.hpp"
#include "service/levels.hpp"

namespace gridtune::test {
namespace {

Document example(const std::string& name) {
  return service::LevelOpener({})
      .open_all(GRIDTUNE_SOURCE_DIR "/examples/" + name)[0]
      .load({})
      .document;
}

TEST(ArtViewer, AnyWindowShowsItsPartOfThePicture) {
  const Document meadow = example("meadow/meadow.tmx");
  const Bitmap whole = bitmap_in(Art(meadow));
  ArtViewer viewer(meadow);
  ASSERT_TRUE(viewer.has_art());
  for_all(20, 60, [&](Dice& dice, int size) {
    const Point corner{dice.roll(-size, whole.width()), dice.roll(-size, whole.height())};
    Bitmap expected(size, size);
    for (int i = 0; i < size * size; ++i) {
      const Point pixel = corner + Point{i % size, i / size};
      if (whole.contains(pixel)) expected.values()[i] = whole[pixel];
    }
    const Transform view =
        viewer.from_cells().then(Transform::moving({-1.0 * corner.x, -1.0 * corner.y}));
    EXPECT_EQ(greatest_difference(viewer.draw(meadow, view, {size, size}), expected), 0) << corner;
  });
}

TEST(ArtViewer, ATextLevelHasNone) { EXPECT_FALSE(ArtViewer(example("vault.txt")).has_art()); }

}  // namespace
}  // namespace gridtune::test
