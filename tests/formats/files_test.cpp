#include "gridtune/files.hpp"

#include <future>

#include "gridtune/document.hpp"

#include "support/testing.hpp"

namespace gridtune::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using Disk = InFolder;

TEST(Encoding, EveryWayOfSavingSurvivesARoundTrip) {
  for (const auto& [name, bytes] : as_people_save("S.#\n..F\n")) {
    const Text text(bytes);
    EXPECT_THAT(std::string(text.view()), HasSubstr("S.#")) << name;
    EXPECT_EQ(text.view().find_first_of("\x1A\xEF"), std::string_view::npos) << name;
    EXPECT_EQ(text.encode(text.view()), bytes) << name;
  }
}

TEST(Encoding, DecodesAllOfUnicode) {
  const std::string bytes = "\xFF\xFE\xE9\x00\x5C\xD5\x3D\xD8\x25\xDD"s;
  const Text text(bytes);
  EXPECT_EQ(text.view(), "é한🔥");
  EXPECT_EQ(text.encode(text.view()), bytes);
}

TEST(Encoding, RefusesUtf16ThatIsNotSoundOrHasNoMark) {
  const auto refusal = [](const std::string& bytes) {
    return error_from([&] { return Text(bytes); });
  };
  EXPECT_THAT(refusal("\xFF\xFE#"), HasSubstr("mid-character"));
  EXPECT_EQ(refusal("\xFF\xFE#\0\n\0#\0\x00\xD8"s),
            "2:2: the UTF-16 text has half of a surrogate pair");
  for (const std::string& bytes : {"#\0.\0"s, "\0#\0."s, "\xFF\xFE\0\0#\0\0\0"s})
    EXPECT_THAT(refusal(bytes), HasSubstr("save it as UTF-8, or as UTF-16 with a byte order mark"));
}

TEST_F(Disk, ReadingNamesTheFileAndTheCause) {
  EXPECT_THAT(error_from([&] { return read_file(path("none")); }),
              HasSubstr("none: cannot read: No such file"));
  EXPECT_THAT(error_from([&] { return read_file(path("")); }), HasSubstr("a folder, not a file"));
  fs::resize_file(put("huge", ""), max_file_bytes + 1);
  EXPECT_THAT(error_from([&] { return read_file(path("huge")); }),
              HasSubstr("huge: the file is past the limit of 1 GiB"));
}

#ifndef _WIN32
TEST_F(Disk, WritingKeepsPermissionsAndFollowsALink) {
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(put("levels/real.txt", "old"), mode);
  fs::create_symlink("levels/real.txt", path("link.txt"));
  write_file(path("link.txt"), "new");
  EXPECT_TRUE(fs::is_symlink(path("link.txt")));
  EXPECT_EQ(read_file(path("levels/real.txt")), "new");
  EXPECT_EQ(fs::status(path("levels/real.txt")).permissions(), mode);
  EXPECT_EQ(std::distance(fs::directory_iterator(path("levels")), {}), 1);

  fs::create_symlink("loop.txt", path("loop.txt"));
  EXPECT_THAT(error_from([&] { write_file(path("loop.txt"), "new"); }),
              HasSubstr("symbolic links"));
  EXPECT_TRUE(fs::is_symlink(path("loop.txt")));
}
#endif

TEST_F(Disk, AConditionalWriteNeedsEveryFileAsItWasRead) {
  const std::vector<FileVersion> read{{put("level", "old"), version_of("old")},
                                      {put("tiles", "blue"), version_of("blue")},
                                      {path("settings")}};
  const auto writes = [&] { return write_file_if_current(path("level"), "new", read); };
  put("tiles", "gold");
  EXPECT_FALSE(writes());
  put("tiles", "blue");
  put("settings", "");
  EXPECT_FALSE(writes());
  fs::remove(path("settings"));
  EXPECT_EQ(get("level"), "old");
  EXPECT_TRUE(writes());
  EXPECT_EQ(get("level"), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 2);
}

TEST_F(Disk, WritersThatCheckLoseNothingToOneAnother) {
  put("tally", "");
  const auto add_marks = [&] {
    for (int added = 0; added < 25;) {
      const std::string bytes = get("tally");
      const FileVersion read{path("tally"), version_of(bytes)};
      added += write_file_if_current(path("tally"), bytes + "|", {&read, 1}) ? 1 : 0;
    }
  };
  std::vector<std::future<void>> writers(4);
  for (std::future<void>& writer : writers) writer = std::async(std::launch::async, add_marks);
  for (std::future<void>& writer : writers) writer.get();
  EXPECT_EQ(get("tally").size(), 100);
}

class Archive final : public Files {
 public:
  [[nodiscard]] Kind kind(const fs::path& path) const override {
    if (contents.contains(path.lexically_normal())) return Kind::file;
    return path.has_extension() ? Kind::missing : Kind::folder;
  }
  [[nodiscard]] std::string read(const fs::path& file) const override {
    ++reads;
    return contents.at(file.lexically_normal());
  }
  [[nodiscard]] std::vector<fs::path> list(const fs::path& folder,
                                           std::string_view extension) const override {
    std::vector<fs::path> found;
    for (const auto& [name, bytes] : contents) {
      if (name.parent_path() == folder && name.extension() == extension) found.push_back(name);
    }
    return found;
  }

  std::map<fs::path, std::string> contents;
  mutable int reads = 0;
};

TEST(Archives, StandInForTheDiskAndADocumentKnowsWhatItReadFromThem) {
  const auto archive = std::make_shared<Archive>();
  archive->contents = {
      {"zip/g.tiled-project",
       R"({"propertyTypes":[{"name":"Ice","members":[{"name":"solid","type":"bool","value":true}]}]})"},
      {"zip/t.tsx", R"(<tileset tilewidth="8" tileheight="8"><tile id="0" type="Ice"/></tileset>)"},
      {"zip/maps/o.tx", R"(<template><object type="Ice" width="8" height="8"/></template>)"}};
  const std::string map = R"(<map width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../t.tsx"/>
    <layer width="3" height="1"><data encoding="csv">1,2,2</data></layer>
    <objectgroup><object template="o.tx" x="16" y="0"/></objectgroup></map>)";
  const auto parse = [&] { return LevelFile(map, "zip/maps/m.tmx", archive).parse(); };

  const ParsedLevel parsed = parse();
  EXPECT_THAT(parsed.outline().wall_choices, IsEmpty());
  const Document document = parsed.load();
  EXPECT_EQ(to_text(document.level()), "#.X\n");
  EXPECT_EQ(archive->reads, 3);
  std::vector<fs::path> names;
  for (const FileVersion& read : document.read_from())
    names.push_back(read.file.lexically_normal());
  EXPECT_THAT(names,
              ElementsAre("zip/maps/m.tmx", "zip/g.tiled-project", "zip/t.tsx", "zip/maps/o.tx"));
  EXPECT_THAT(document.rewrite({}, "zip/m.tmx").bytes, HasSubstr(R"(template="maps/o.tx")"));

  EXPECT_EQ(parse().level_version(), document.level_version());
  for (auto& [name, bytes] : archive->contents) {
    const std::string before = parse().level_version();
    bytes += "\n";
    EXPECT_NE(parse().level_version(), before) << name;
  }
}

}  // namespace
}  // namespace gridtune::test
