#include "gridtune/files.hpp"

#include "support/testing.hpp"

namespace gridtune::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using Files = InFolder;

TEST(Encoding, EveryWayOfSavingSurvivesARoundTrip) {
  for (const auto& [name, bytes] : as_people_save("S.#\n..F\n")) {
    const Text text(bytes);
    EXPECT_THAT(std::string(text.view()), HasSubstr("S.#")) << name;
    EXPECT_EQ(text.view().find_first_of("\x1A\xEF"), std::string_view::npos) << name;
    EXPECT_EQ(text.encode(text.view()), bytes) << name;
  }
}

TEST(Encoding, DecodesAllOfUnicodeAndKeepsALoneSurrogate) {
  const std::string bytes = "\xFF\xFE\xE9\x00\x5C\xD5\x3D\xD8\x25\xDD\x00\xD8"s;
  const Text text(bytes);
  EXPECT_EQ(text.view(), "é한🔥\xED\xA0\x80");
  EXPECT_EQ(text.encode(text.view()), bytes);
  EXPECT_THAT(error_from([] { return Text("\xFF\xFE#"); }), HasSubstr("mid-character"));
}

TEST_F(Files, ReadingNamesTheFileAndTheCause) {
  EXPECT_THAT(error_from([&] { return read_file(path("none")); }),
              HasSubstr("none: cannot read: No such file"));
  EXPECT_THAT(error_from([&] { return read_file(path("")); }), HasSubstr("a folder, not a file"));
  fs::resize_file(put("huge", ""), max_file_bytes + 1);
  EXPECT_THAT(error_from([&] { return read_file(path("huge")); }),
              HasSubstr("huge: the file is past the limit of 1 GiB"));
}

TEST_F(Files, WritingKeepsPermissionsAndFollowsALink) {
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(put("levels/real.txt", "old"), mode);
  fs::create_symlink("levels/real.txt", path("link.txt"));
  write_file(path("link.txt"), "new");
  EXPECT_TRUE(fs::is_symlink(path("link.txt")));
  EXPECT_EQ(read_file(path("levels/real.txt")), "new");
  EXPECT_EQ(fs::status(path("levels/real.txt")).permissions(), mode);
  EXPECT_EQ(std::distance(fs::directory_iterator(path("levels")), {}), 1);
}

}  // namespace
}  // namespace gridtune::test
