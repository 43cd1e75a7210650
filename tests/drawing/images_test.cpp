// The images that art is drawn from, and the limits on both.
#include "base/base64.hpp"
#include "drawing/sketches.hpp"
#include "image/gif.hpp"
#include "image/quantise.hpp"

namespace gridtune::test {
namespace {

class TileImages : public Sketches {
 protected:
  static std::string one_tile() { return map({1, 1}, tileset("image") + layer({1, 1}, "1")); }
  std::string from_image(const std::string& bytes) {
    put("image", bytes);
    return drawn(one_tile());
  }

  /// With 32 bits to a pixel, of which it has four, all of the colour u.
  static std::string bmp_declaring(int width, int height) {
    std::string bytes = "BM";
    for (const int word : {70, 0, 54, 40, width, height, 0x20'0001, 0, 16, 0, 0, 0, 0, 0xC8946E,
                           0xC8946E, 0xC8946E, 0xC8946E}) {
      for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    }
    return bytes;
  }
};

TEST_F(TileImages, MayBeBmpGifOrJpeg) {
  EXPECT_EQ(from_image(bmp_declaring(2, 2)), "uu/uu");
  EXPECT_EQ(from_image(bmp_declaring(2, -2)), "uu/uu");
#ifdef GRIDTUNE_GIF
  const auto frame = [](std::int64_t /*index*/) { return decode_png(png_of("ab/cd")); };
  EXPECT_EQ(from_image(encode_gif({.draw = frame, .exact_colours = {}})), "ab/cd");
#endif

  put("image",
      *from_base64(
          "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAIBAQEBAQIBAQECAgICAgQDAgICAgUEBAMEBgUGBgYFBgYGBwkIBgcJ"
          "BwYGCAsICQoKCgoKBggLDAsKDAkKCgr/2wBDAQICAgICAgUDAwUKBwYHCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoK"
          "CgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgr/wAARCAACAAIDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAA"
          "AAf/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAB//EABQRAQAAAAAAAAAAAAAAAAAA"
          "AAD/2gAMAwEAAhEDEQA/AL4ADzo//9k="));
  EXPECT_LE(greatest_difference(bitmap_in(art_of(one_tile())), Bitmap(2, 2, ink_of('u'))), 2);
}

TEST_F(TileImages, OneThatCannotBeReadIsNamedWithTheCause) {
  EXPECT_EQ(drawn(one_tile()), "the art is not drawn: the image image is missing\n");
  EXPECT_THAT(from_image("hello"),
              HasSubstr("image cannot be read: it is not a PNG, JPEG, BMP or GIF"));
  EXPECT_THAT(from_image("size\xE0\xA5"), HasSubstr("Aseprite files are not read"));
  EXPECT_THAT(from_image("GIF89a\2\1\2\1 and no more"), HasSubstr("it is not sound"));
  const std::string whole = png_of("ab/cd");
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THAT(from_image(whole.substr(0, size)), HasSubstr("the image image cannot be read"))
        << size;
  EXPECT_EQ(error_from([&] { return art_of(one_tile()).png(); }), "there is no art to write");
}

TEST_F(TileImages, ALongListOfThemIsCutShort) {
  std::string layers;
  for (int i = 0; i < 20; ++i)
    layers += "<imagelayer><image source=\"" + std::to_string(i) + ".png\"/></imagelayer>";
  EXPECT_THAT(drawn(map({1, 1}, layers)),
              testing::EndsWith("11.png is missing\n8 more images cannot be read\n"));
}

TEST_F(TileImages, OneThatIsNotShownIsNotOpened) {
  const Art picture =
      art_of(map({1, 1}, tileset() + replace_all(tileset("lost.png"), "\"1\"", "\"9\"") +
                             layer({1, 1}, "1") + layer({1, 1}, "9", R"(visible="0")")));
  EXPECT_EQ(sketch_of(picture), "ab/cd");
  EXPECT_EQ(notes_of(picture), "");
  EXPECT_THAT(picture.read_from(),
              ElementsAre(testing::Field(&FileVersion::file, path("tiles.png"))));
}

TEST_F(TileImages, TheyComeFromTheLevelsFiles) {
  struct Archive final : Files {
    [[nodiscard]] Kind kind(const std::filesystem::path& file) const override {
      return file == "pack/image" ? Kind::file : Kind::missing;
    }
    [[nodiscard]] std::string read(const std::filesystem::path& /*file*/) const override {
      return png_of("wx/yz");
    }
    [[nodiscard]] std::vector<std::filesystem::path> list(
        const std::filesystem::path& /*folder*/, std::string_view /*extension*/) const override {
      return {};
    }
  };
  EXPECT_EQ(
      sketch_of(Art(LevelFile(one_tile(), "pack/map.tmx", std::make_shared<Archive>()).parse())),
      "wx/yz");
}

TEST_F(TileImages, SizesAreCheckedBeforeAnythingIsAllocated) {
  EXPECT_THAT(
      from_image(bmp_declaring(20'000, 10'000)),
      HasSubstr("at 20000x10000 it takes the level's images past the limit of 2^27 pixels"));
  EXPECT_THAT(error_from([&] {
                return art_of(map({4, 2}, "", R"(tilewidth="2000000000" tileheight="9")"));
              }),
              HasSubstr("the art would be 8000000000x18, which is past the limit of 2^27 pixels"));
  std::string objects = tileset() + "<objectgroup>";
  for (int i = 0; i < 30; ++i)
    objects += R"(<object gid="1" x="0" y="9000" width="9000" height="9000"/>)";
  EXPECT_THAT(error_from([&] {
                return art_of(map({1, 1}, objects + "</objectgroup>",
                                  R"(tilewidth="9000" tileheight="9000")"));
              }),
              HasSubstr("more than the limit of 2^31 pixels"));
}

TEST_F(TileImages, ObjectsOfAbsurdSizesDrawNothing) {
  EXPECT_EQ(drawn(map({1, 1}, tileset() + R"(<objectgroup><object gid="1" x="1e300" y="2"/>
      <object gid="1" y="2" width="1e-300" height="2" rotation="45"/>
      <object gid="1" y="2" width="1e308" height="1e308"/></objectgroup>)")),
            "../..");
}

TEST(Bitmaps, ShrinkingAveragesByArea) {
  Bitmap stripes(3, 1, 0x0000'00FF);
  stripes[{1, 0}] = 0x9060'30FF;
  stripes[{2, 0}] = 0;
  EXPECT_THAT(flatten(stripes, 0x00'00FF, {2, 1}).values(), ElementsAre(0x30'2010, 0x30'20BA));
}

TEST(Bitmaps, QuantisingKeepsRareColoursThatStandApart) {
  Histogram counts{{0xFF'0000, 1}};
  EXPECT_THAT(quantise(counts, 9), ElementsAre(0xFF'0000));
  for (Colour grey = 0; grey < 8; ++grey) counts[grey * 0x01'0101] = 10;
  EXPECT_THAT(quantise(counts, 2), ElementsAre(0x04'0404, 0xFF'0000));
  EXPECT_THAT(quantise(counts, 99), testing::SizeIs(9));
}

}  // namespace
}  // namespace gridtune::test
