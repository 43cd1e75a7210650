// Real levels, from the editors' samples and from games.
#include <filesystem>
#include <set>

#include "gridtune/files.hpp"
#include "gridtune/search.hpp"

#include "support/documents.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

namespace fs = std::filesystem;
using FormatsCorpus = Corpus;

int count_differences(const std::string& a, const std::string& b) {
  int count = 0;
  for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i)
    count += i >= a.size() || i >= b.size() || a[i] != b[i] ? 1 : 0;
  return count;
}

TEST_F(FormatsCorpus, EveryKnownLevelMeasuresAsExpected) {
  const auto rows = table("corpus/data/levels.tsv");
  EXPECT_THAT(rows, Not(IsEmpty()));
  for (const auto& row : rows) {
    const std::string out = run("inspect --json corpus/data/" + row[0] + " " + row[1]).out;
    EXPECT_THAT(out, HasSubstr("\"width\":" + row[2] + ",\"height\":" + row[3] +
                               ",\"wall_cells\":" + row[4] + ","))
        << row[0];
    EXPECT_THAT(out, HasSubstr("\"length\":" + row[5] + ",")) << row[0];
  }
}

TEST_F(FormatsCorpus, AnEditedLevelHasItsTargetLengthAndNoOtherChange) {
  ASSERT_EQ(shell("cp -RL corpus/data data && chmod -R u+w data").exit, 0);
  int tuned = 0;
  for (const auto& row : table("corpus/data/levels.tsv")) {
    if (std::stoi(row[2]) > 300) continue;
    const std::string level = " data/" + row[0] + " " + row[1];
    SCOPED_TRACE(level);
    for (const int change : {-4, 6}) {
      const std::string target = std::to_string(std::stoi(row[5]) + change);
      const std::string before = run("convert" + level + " -").out;
      const Outcome outcome =
          run("tune" + level + " --in-place --json --effort 0.05 --length " + target);
      ASSERT_NE(outcome.exit, 2) << outcome.err;
      if (outcome.exit != 0) continue;
      ++tuned;
      EXPECT_EQ(run("check" + level + " --length " + target).exit, 0);
      const auto edits =
          std::ssize(outcome.out) - std::ssize(replace_all(outcome.out, "\"to\"", "\"t\""));
      EXPECT_EQ(count_differences(before, run("convert" + level + " -").out), edits);
    }
    if (row[0].starts_with("tiled/")) {
      EXPECT_EQ(export_with_tiled("data/" + row[0], "exported.tmx"), 0);
    }
  }
  EXPECT_EQ(tuned, 28);
}

TEST_F(FormatsCorpus, EveryEditorFileOpensAndSurvivesEditsOrIsRefusedForANamedReason) {
  int opened = 0;
  Dice dice(1);
  for (const char* folder : {"corpus/data/tiled", "corpus/data/ldtk"}) {
    for (const auto& entry : fs::recursive_directory_iterator(path(folder))) {
      const fs::path& name = entry.path();
      if (!std::set<fs::path>{".tmx", ".json", ".tsx", ".tx", ".ldtk", ".ldtkl"}.contains(
              name.extension()))
        continue;
      const std::string error = error_from([&] {
        const LevelFile file(name);
        for (std::size_t index = 0; index < file.level_names().size(); ++index) {
          for (const Offer& offer : file.outline(index).offers) {
            const Document document = file.load(index, {.walls = {offer.selector}});
            EXPECT_TRUE(document.rewrite({}).bytes == read_file(document.file())) << name;
            // `rewrite` reads its own result back, and throws if that differs.
            EXPECT_THAT(
                error_from([&] { return document.rewrite(random_edits(document.level(), dice)); }),
                testing::AnyOf("no error", HasSubstr("no wall")))
                << offer.selector;
          }
        }
        ++opened;
      });
      EXPECT_THAT(
          error,
          testing::ContainsRegex(
              "no error|'hexagonal'|Tiled (tileset|template), not a map|name the .ldtk|re-save"));
    }
  }
  EXPECT_EQ(opened, 41);
}

TEST_F(FormatsCorpus, EachTrapIsReadRightly) {
  const auto read = [&](const std::string& name, const std::string& options = "") {
    return run("convert corpus/cases/tiled/" + name + ".tmx - --walls property:collides " +
               options);
  };
  for (const char* name : {"crlf", "oneline", "gzip", "zstd"})
    EXPECT_EQ(read(name).out, ".#.\n...\n") << name;
  EXPECT_EQ(read("flags").out, ".##\n#.#\n");
  EXPECT_EQ(read("class19", "--start object:spawn").out, "S#.\n...\n");
  EXPECT_EQ(read("infinite", "--start -2,-1").out, "S#..\n");
  EXPECT_EQ(read("objects", "--start object:spawn").out, ".....\n.S...\n...S.\n._...\n");
  expect_refusal(read("short"), "'Walls'");
  expect_refusal(read("long"), "'Walls'");
  expect_refusal(read("badgid"), "GID 99");
  expect_refusal(read("missing_ts"), ".tsx is missing");

  for (const std::string name : {"flags", "class19"}) {
    const std::string file = "corpus/cases/tiled/" + name + ".tmx";
    const Document document = LevelFile(path(file)).load(0, {.walls = {"property:collides"}});
    const std::string expected = name == "flags" ? replace_all(get(file), "6,0,", "6,2147483650,")
                                                 : replace_all(get(file), "1,1,1\n", "1,2,1\n");
    EXPECT_EQ(document.rewrite(closing({1, 1})).bytes, expected);
  }
}

TEST_F(FormatsCorpus, TheMazeScenariosHaveTheirPublishedLengths) {
  const int every = std::getenv("GRIDTUNE_THOROUGH") == nullptr ? 40 : 1;
  const Level level = LevelFile(path("corpus/data/movingai/maze512-1-0.map")).load().level();
  const auto rows = table("corpus/data/movingai/maze512-1-0.map.scen");
  ASSERT_EQ(rows.size(), 12120);
  Search search;
  for (std::size_t i = 0; i < rows.size(); i += every) {
    const auto number = [&](int column) { return std::stoi(rows[i][column]); };
    EXPECT_EQ(search.length(level, {number(4), number(5)}, {number(6), number(7)}), number(8)) << i;
  }
}

}  // namespace
}  // namespace gridtune::test
