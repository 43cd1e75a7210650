// The names that files have on Windows, and how they reach the program.
#include "windows/child.hpp"
// This needs <windows.h>.
#include <shellapi.h>

#include "base/file_names.hpp"
#include "base/strings.hpp"

namespace gridtune::test {
namespace {

namespace fs = std::filesystem;
using Names = OnWindows;

/// `hook`, as a Tiled map whose walls are known only from its tileset.
std::string hook_map(const std::string& tileset) {
  return R"(<map width="5" height="5" tilewidth="8" tileheight="8"><tileset firstgid="1" source=")" +
         tileset + R"("/><layer name="Murs é" width="5" height="5"><data encoding="csv">
1,1,1,1,1, 1,0,1,0,1, 1,0,1,0,1, 1,0,0,0,1, 1,1,1,1,1</data></layer></map>)";
}
const std::string solid_tiles = R"(<tileset name="T" tilewidth="8" tileheight="8"><tile id="0">
<properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>)";

TEST_F(Names, MayHaveSpacesBackslashesAndAnyScript) {
  put("Mes niveaux é/지도 🔥/лес.tmx", hook_map(R"(..\ταξί.tsx)"));
  put("Mes niveaux é/ταξί.tsx", solid_tiles);
  put("Mes niveaux é/gridtune.toml",
      "[[override]]\nfiles = ['지도 🔥/*']\nstart = '1,1'\nfinish = '3,1'\n");

  const std::string map = R"("Mes niveaux é\지도 🔥\лес.tmx")";
  EXPECT_THAT(run("inspect --json " + map).out,
              StartsWith(R"({"file":"Mes niveaux é/지도 🔥/лес.tmx","level":null,"width":5)"));
  EXPECT_EQ(run("tune " + map + R"( --length 2 -o .\森.tmx --image "🔥 é.svg")").exit, 0);
  EXPECT_THAT(get("森.tmx"), HasSubstr(R"(source="Mes niveaux é/ταξί.tsx")"));
  EXPECT_THAT(get("🔥 é.svg"), HasSubstr("лес.tmx"));
  EXPECT_EQ(run("tune " + map + R"( --length 2 --in-place --walls "layer:Murs é")").exit, 0);

  // This is how PowerShell passes a folder that it has completed.
  EXPECT_THAT(run(R"(check --length 2 ".\Mes niveaux é\")").out,
              StartsWith("pass ./Mes niveaux é/지도 🔥/лес.tmx\n"));
  EXPECT_THAT(run(R"(inspect 없다\é.txt)").err,
              StartsWith("없다/é.txt: cannot read: No such file"));
}

TEST_F(Names, AreTheSameInEitherCase) {
  put("Caves/Été.txt", hook);
  put("gridtune.toml", "[[override]]\nfiles = ['Caves/Été.txt']\nlength = 2\n");
  EXPECT_THAT(run(R"(check CAVES\éTÉ.TXT)").out, HasSubstr("the target is 2"));
  EXPECT_THAT(run(R"(tune Caves\Été.txt -o é.png --image É.PNG)").err,
              HasSubstr("would be the same file"));

  EXPECT_EQ(run(R"(tune caves\été.txt --in-place)").exit, 0);
  EXPECT_EQ(to_name(fs::directory_iterator(path("Caves"))->path().filename()), "Été.txt");
  EXPECT_EQ(get("Caves/Été.txt"), hook_cut);
}

TEST_F(Names, AnotherNameForAnInputIsNoOutput) {
  put("a.png", "");
  ASSERT_EQ(run("convert - a.png", hook).exit, 0);
  ASSERT_NE(CreateHardLinkW(path("b.png").c_str(), path("a.png").c_str(), nullptr), 0);
  for (const std::string other : {"b.png", R"(.\A.PNG)", R"(none\..\a.png)"})
    EXPECT_THAT(run("inspect a.png --image " + other).err, HasSubstr("would replace the level"));
  EXPECT_THAT(run("inspect a.png --image a?.png").err, HasSubstr("a name cannot have any of"));

  const Handle input = open_file(path("b.png"), GENERIC_READ, FILE_SHARE_READ);
  const Handle said = open_file(path("said"), GENERIC_WRITE, FILE_SHARE_READ, CREATE_NEW);
  Child(path(""), "convert - a.png", input, said, said).wait();
  EXPECT_THAT(get("said"), HasSubstr("onto itself"));
}

TEST_F(Names, MayLieOnANetworkShare) {
  const char* const share = std::getenv("GRIDTUNE_SHARE");
  if (share == nullptr) GTEST_SKIP() << "GRIDTUNE_SHARE does not name a share to write to";
  const std::string game = to_name(to_path(share) / path("").parent_path().filename());
  put(game + "/maps/a.tmx", hook_map("../t.tsx"));
  put(game + "/t.tsx", solid_tiles);
  put(game + "/gridtune.toml",
      "baseline = 'known.txt'\n[[override]]\nfiles = ['maps/a.tmx']\n"
      "start = '1,1'\nfinish = '3,1'\nlength = 2\n");
  const std::string typed = replace_all(game, "/", "\\");

  EXPECT_EQ(run("check --update-baseline " + typed).exit, 0);
  EXPECT_THAT(get(game + "/known.txt"), HasSubstr("\nmaps/a.tmx"));
  EXPECT_EQ(run("tune " + typed + R"(\maps\a.tmx -o here.tmx)").exit, 0);
  EXPECT_THAT(run("inspect here.tmx --start 1,1 --finish 3,1").out, HasSubstr("route: 2 moves"));
  put("far.tmx", hook_map(typed + R"(\t.tsx)"));
  EXPECT_THAT(run("inspect --json " + to_name(path("far.tmx"))).out,
              HasSubstr(R"("wall_cells":18)"));
  EXPECT_EQ(run("tune " + typed + R"(\maps\*.tmx --in-place)").exit, 0);
  EXPECT_THAT(run("inspect " + typed + R"(\maps\a.tmx)").out, HasSubstr("route: 2 moves"));
  fs::remove_all(to_path(game));
}

TEST(Shares, AreRootsThatNoRelativePathLeaves) {
  EXPECT_TRUE(has_folder_above(R"(\\nas\maps\caves)"));
  EXPECT_FALSE(has_folder_above(R"(\\nas\maps)"));
  EXPECT_FALSE(has_folder_above(R"(\\nas\maps\)"));
  EXPECT_EQ(to_name(normal_path(R"(\\nas\maps\caves\..\a.tmx)")), "//nas/maps/a.tmx");
  EXPECT_EQ(to_name(seen_from(R"(\\nas\maps\caves)", R"(\\nas\maps\t.tsx)")), "../t.tsx");
  EXPECT_EQ(to_name(seen_from(R"(\\nas\out)", R"(\\nas\maps\t.tsx)")), "//nas/maps/t.tsx");
}

TEST_F(Names, WildcardsAreExpandedInFilesAndNowhereElse) {
  for (const char* name : {"b/2.txt", "b/1.TXT", "b/.hidden.txt", "b/1.txt2", "é/1.txt", "c/x.txt"})
    put(name, hook);
  const auto checked = [&](const std::string& patterns) {
    const std::string out = run("check " + patterns).out;
    return replace_all(out.substr(0, out.find("levels")), "pass ", "");
  };
  EXPECT_EQ(checked(R"(b\*.txt)"), "b/1.TXT\nb/2.txt\n");
  EXPECT_EQ(checked(R"(*\1.txt c\?.*)"), "b/1.txt\né/1.txt\nc/x.txt\n");
  EXPECT_EQ(checked(R"(c\)"), "c/x.txt\n");
  EXPECT_THAT(run("check /none.txt").err, StartsWith("/none.txt: cannot read"));
  EXPECT_EQ(checked("É*"), "é/1.txt\n");
  EXPECT_EQ(run("check *.tmx").err, "*.tmx: no file matches this pattern\n");

  EXPECT_THAT(run(R"(tune c\*.txt --length 2)").out, StartsWith("route 6 -> 2"));
  EXPECT_THAT(run(R"(tune b\*.txt --length 2)").err,
              HasSubstr("this matches b/1.TXT, b/2.txt, and the command takes one file"));
  put("t.tsx", solid_tiles);
  put("a.tmx", hook_map("t.tsx"));
  EXPECT_THAT(run("inspect a.tmx --walls layer:* --json").out, HasSubstr(R"("wall_cells":18)"));
}

TEST(Quoting, WindowsSplitsEachWordBackAsItWas) {
  for_all(500, 12, [](Dice& dice, int size) {
    std::string word;
    for (int i = 1; i < size; ++i) word += "a \\\"\t"[dice.roll(0, 4)];
    const std::string line = "program " + quoted_for_windows(word) + " last";
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(to_path(line).c_str(), &count);
    EXPECT_THAT(std::vector<std::wstring>(words, words + count),
                ElementsAre(L"program", to_path(word).native(), L"last"));
    LocalFree(words);
  });
}

}  // namespace
}  // namespace gridtune::test
