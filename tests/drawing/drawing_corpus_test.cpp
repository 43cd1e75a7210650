// Real games, against Tiled's own renderer.

#include "base/strings.hpp"
#include "drawing/sketches.hpp"
#include "support/xml.hpp"

namespace gridtune::test {
namespace {

class DrawingCorpus : public Corpus {
 protected:
  /// Every `stride`th file of a folder that has the extension, in order.
  [[nodiscard]] std::vector<std::filesystem::path> sample(const std::string& folder,
                                                          std::string_view extension,
                                                          std::size_t stride) const {
    const auto all = disk_files()->list(path("corpus/" + folder), extension);
    std::vector<std::filesystem::path> some;
    for (std::size_t i = 0; i < all.size(); i += stride) some.push_back(all[i]);
    EXPECT_THAT(some, Not(IsEmpty())) << folder;
    return some;
  }

  /// The rasterizer outlines the objects that have no tile, so layers of those are hidden from it.
  void expect_as_tiled_draws(const std::filesystem::path& file) {
    std::string command = rasterizer;
    for (const Xml& part : Xml::parse(read_file(file)).all("objectgroup")) {
      const auto has_tile = [](const Xml& object) { return !object["gid"].empty(); };
      if (part.attributes.contains("name") && std::ranges::none_of(part.children, has_tile))
        command += "--hide-layer " + quoted_for_shell(part["name"]) + " ";
    }
    ASSERT_EQ(shell(command + quoted_for_shell(file.string()) + " tiled.png").exit, 0) << file;
    ASSERT_THAT(run("convert --art " + quoted_for_shell(file.string()) + " ours.png").out,
                HasSubstr("pixels"))
        << file;
    EXPECT_LE(greatest_difference(decode_png_with_alpha(get("ours.png")),
                                  decode_png_with_alpha(get("tiled.png"))),
              near_enough)
        << file;
  }
};

TEST_F(DrawingCorpus, GamesLookAsTiledDrawsThem) {
  for (const auto& [folder, stride] : {std::pair{"games/stolen-crown/resources/tmx", 1},
                                       {"games/tuxemon/mods/tuxemon/maps", 24},
                                       {"games/mana-world/maps", 24}}) {
    for (const auto& file : sample(folder, ".tmx", stride)) expect_as_tiled_draws(file);
  }
}

TEST_F(DrawingCorpus, SoDoTiledsExamples) {
  for (const std::string name : {"desert", "isometric_grass_and_water", "rpg/island", "sewers"})
    expect_as_tiled_draws(path("corpus/data/tiled/tiled/examples/" + name + ".tmx"));
}

TEST_F(DrawingCorpus, EveryLdtkSampleIsDrawnOverItsWholeBackground) {
  for (const auto& file : sample("games/ldtk-samples", ".ldtk", 1)) {
    const Art picture(LevelFile(file).parse());
    ASSERT_FALSE(picture.empty()) << notes_of(picture);
    const Bitmap pixels = bitmap_in(picture);
    EXPECT_TRUE(
        std::ranges::all_of(pixels.values(), [](Rgba colour) { return alpha_of(colour) == 0xFF; }));
    EXPECT_NE(std::ranges::min(pixels.values()), std::ranges::max(pixels.values())) << file;
  }
}

}  // namespace
}  // namespace gridtune::test
