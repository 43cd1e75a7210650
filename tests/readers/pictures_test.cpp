// JPEG, BMP and PGM, and ROS maps.
#include "base/bytes.hpp"
#include "image/raster.hpp"
#include "scenes/saved.hpp"
#include "support/documents.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using namespace std::string_literals;
using LevelPictures = Documents;

const Rows hook_rows{"#####", "#.#.#", "#.#.#", "#...#", "#####"};

TEST_F(LevelPictures, NetpbmMayBeBitsGreysOrColoursInTextOrNot) {
  for (const std::string& bytes :
       {"P1 3 2 100\n1 1 0"s, "P4\n3 2\n\x9F\xC0"s, "P2 3#wide\n2 1000 0 501 1000 499 0 900\n"s,
        "P5 3 2 65535\n\0\0\xFF\xFF\x90\0\x70\0\0\0\xFF\xFF"s,
        "P3 3 2 1 0 0 1 1 1 1 0 1 0 1 0 0 0 0 0 1 1 0"s}) {
    EXPECT_EQ(shown("a.pgm", bytes), "#..\n##.\n") << bytes;
    expect_round_trips("a.pgm", bytes);
  }
  EXPECT_EQ(load("a.pbm", "P4\n3 2\n\x9F\xC0").rewrite(opening({0, 0})).bytes, "P4\n3 2\n\x1F\xC0");
  EXPECT_EQ(refusal("a.pgm", "P2 2 1 9\n3 10\n"),
            "a.pgm:2:3: expected a number from 0 to 9, found '10'");
  EXPECT_THAT(refusal("a.pgm", "P2 2 1 9\n3 1 4\n"), HasSubstr("more pixels than the header says"));
}

TEST_F(LevelPictures, ABmpMayHaveAPaletteAndRunDownwards) {
  const auto bmp = [](int compression, const std::string& pixels) {
    std::string bytes = "BM";
    for (const int word : {70, 0, 62, 40, 3, -2, 0x1'0001, compression, 8, 0, 0, 2, 0, 0xFFFFFF, 0})
      bytes += to_little_endian(word, 4);
    return bytes + pixels;
  };
  const std::string bytes = bmp(0, "\x80\1\2\3\xC0\4\5\6");
  EXPECT_EQ(shown("a.bmp", bytes), "#..\n##.\n");
  EXPECT_EQ(load("a.bmp", bytes).rewrite(closing({2, 0})).bytes, bmp(0, "\xA0\1\2\3\xC0\4\5\6"));
  EXPECT_THAT(refusal("a.bmp", bmp(1, "")), HasSubstr("this BMP is compressed"));
}

TEST_F(LevelPictures, AJpegIsWrittenAsAPngWithItsOtherPixels) {
  const std::string jpeg = scenes::as_jpeg(hook_rows, 6);
  const Document document = load("a.jpg", jpeg, {.cell_size = 6});
  EXPECT_EQ(to_text(document.level()), scenes::join(hook_rows));
  const std::string png = document.rewrite(opening({2, 1})).bytes;
  EXPECT_EQ(image_kind(png), ImageKind::png);
  const auto before = open_raster(jpeg);
  const auto after = open_raster(png);
  for (int i = 0; i < 30 * 30; ++i) {
    const Point pixel{i % 30, i / 30};
    EXPECT_EQ(before->colour(pixel) != after->colour(pixel), pixel.x / 6 == 2 && pixel.y / 6 == 1)
        << pixel;
  }
  expect_truncations_refused("a.jpg", jpeg, jpeg.size());
  EXPECT_THAT(refusal("a.jpg", replace_all(jpeg, "\0\x1E\0\x1E"s, "\x30\0\x30\0"s)),
              HasSubstr("far too short"));
  EXPECT_THAT(refusal("a.jpg", replace_all(jpeg, "\0\x1E\0\x1E"s, "\x70\0\x70\0"s)),
              HasSubstr("limit of 2^28"));
}

class RosMaps : public Program {
 protected:
  /// Occupied, unknown and free, and a grey between the thresholds.
  const std::string image = "P2 5 3 255\n0 0 205 205 0\n254 254 205 254 254\n0 254 254 254 100\n";
  const std::string keys =
      "# Étage 2\nimage: 'plan.pgm'  # here\norigin: [0, 0, 0]\noccupied_thresh: 0.65\n";

  std::string read_with(const std::string& more) {
    put("plan.pgm", image);
    put("plan.yaml", keys + more);
    const Outcome outcome = run("convert plan.yaml -");
    return outcome.out + outcome.err;
  }
};

TEST_F(RosMaps, OnlyFreeSpaceIsFloor) {
  EXPECT_EQ(read_with("free_thresh: 0.196\nnegate: 0\n"), "#####\n..#..\n#...#\n");
  EXPECT_EQ(read_with("free_thresh: 0.196\nnegate: true\n"), "..##.\n#####\n.####\n");
  EXPECT_EQ(read_with("free_thresh: 1\nmode: raw\n"), "..##.\n#####\n.####\n");
  EXPECT_THAT(read_with("free_thresh: 0.25\n"),
              testing::AllOf(StartsWith("##..#\n.....\n"), HasSubstr("lower it to 0.196")));
  EXPECT_THAT(read_with(""), HasSubstr("has no 'free_thresh'"));
  EXPECT_THAT(read_with("free_thresh: low\n"),
              StartsWith("plan.yaml:5:14: the free_thresh is 'low'"));
  EXPECT_THAT(run("inspect plan.pgm").err, HasSubstr("in a ROS map it is unknown space"));

  const std::string whole = keys + "free_thresh: 0";
  // The comment's # alone is a text level.
  for (std::size_t size = 3; size < whole.size(); ++size)
    EXPECT_THAT(
        error_from([&] { return LevelFile(whole.substr(0, size), path("plan.yaml")).load(); }),
        HasSubstr("plan.yaml:"))
        << size;
}

TEST_F(RosMaps, TheImageIsEditedAndACopyGetsOneOfItsOwn) {
  read_with("free_thresh: 0.196\n");
  const std::string yaml = get("plan.yaml");
  const std::string edited = replace_all(image, "254 205 254 254", "254 254 0 254");
  const std::string edit = "edit plan.yaml --to-floor 2,1 --to-wall 3,1 ";
  EXPECT_EQ(run(edit + "-o 'new plan.yaml'").exit, 0);
  EXPECT_EQ(get("new plan.pgm"), edited);
  EXPECT_EQ(get("new plan.yaml"), replace_all(yaml, "'plan.pgm'", "\"new plan.pgm\""));
  expect_refusal(run(edit + "-o plan.yml"),
                 "the image of the edited level would replace a file that the level is read from");
  EXPECT_EQ(get("plan.pgm"), image);
  EXPECT_EQ(run(edit + "--in-place").exit, 0);
  EXPECT_EQ(get("plan.pgm"), edited);
  EXPECT_EQ(get("plan.yaml"), yaml);
}

TEST_F(RosMaps, NoPictureReplacesTheImageOfACopy) {
  put("plan.png", export_level(parse_level(hook), Format::png));
  put("plan.yaml", "image: plan.png\nfree_thresh: 0.5\n");
  expect_refusal(run("edit plan.yaml --to-floor 2,1 -o new.yaml --image new.png"),
                 "would be the same file");
  EXPECT_EQ(run("edit plan.yaml --thin-walls --to-floor 0,0..1,0 -o new.yaml").exit, 0);
  EXPECT_EQ(run("convert new.yaml -").out, "#####\n#...#\n#.#.#\n#...#\n#####\n");
}

using JpegCommands = Program;

TEST_F(JpegCommands, WriteAPngAndNeverTheJpeg) {
  const std::string jpeg = scenes::as_jpeg(hook_rows, 6);
  put("a.jpg", jpeg);
  const std::string options = " --cell-size 6 --start 1,1 --finish 3,1 --length 2";
  for (const char* destination : {" --in-place", " -o a.jpg"})
    expect_refusal(run("tune a.jpg" + options + destination), "a JPEG cannot be changed in place");
  EXPECT_EQ(get("a.jpg"), jpeg);
  EXPECT_EQ(run("tune a.jpg -o b.png" + options).err, "");
  EXPECT_EQ(run("check b.png" + options).exit, 0);
  EXPECT_THAT(run("tune a.jpg -o b.jpg" + options).err, HasSubstr("this will be a PNG"));
}

}  // namespace
}  // namespace gridtune::test
