// Small maps on which a reader or a writer could disagree with Tiled or LDtk.
#include <filesystem>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

class EditorsCorpus : public Corpus {
 protected:
  /// Tunes a map of writes/ into another folder, and returns what was written.
  std::string tuned(const std::string& name, const std::string& options) {
    const std::string output = "out/" + std::filesystem::path(name).filename().string();
    const Outcome outcome = shell(
        "mkdir -p out && cp -RL corpus/cases/editors/writes . && chmod -R u+w writes && gridtune "
        "tune writes/" +
        name + " " + options + " -o " + output);
    EXPECT_NE(outcome.exit, 2) << outcome.err;
    return replace_all(get(output), ": ", ":");
  }

  const std::string route = " --start 1,1 --finish 5,1 --length 6";
  const std::string tiled = "--walls layer:Walls" + route;
  const std::string ldtk = "--walls layer:Terrain=wall" + route;
};

int occurrences(const std::string& text, const std::string& part) {
  return static_cast<int>((text.size() - replace_all(text, part, "").size()) / part.size());
}

TEST_F(EditorsCorpus, EveryMapReadsAsInItsEditor) {
  const auto rows = table("corpus/cases/editors/cases.tsv");
  EXPECT_EQ(rows.size(), 18);
  for (const auto& row : rows) {
    const std::string out = run("inspect --json corpus/cases/editors/" + row[0] + " " + row[1]).out;
    std::istringstream members(replace_all(row[2].substr(1, row[2].size() - 2), " ", ""));
    for (std::string member; std::getline(members, member, ',');)
      EXPECT_THAT(out, HasSubstr(member + ",")) << row[0];
  }
}

TEST_F(EditorsCorpus, ObjectsAreCutAsTiledNeeds) {
  const std::string split = tuned("template-split.tmx", "--walls layer:Edge " + tiled);
  EXPECT_EQ(occurrences(split, "<object "), 2);
  EXPECT_EQ(occurrences(split, " width=\"16\""), 2);
  EXPECT_EQ(tuned("capsule.tmx", "--walls layer:Edge " + tiled), "");
  EXPECT_THAT(tuned("object-reference.tmx",
                    replace_all("--walls layer:Edge " + tiled, "length 6", "length 4..6")),
              HasSubstr(R"(<object id="1" name="Gate" x="48" y="16" width="16" height="16"/>)"));
}

TEST_F(EditorsCorpus, PathsAndNothingElseAreRebased) {
  const auto expect = [&](const std::string& name, const std::string& options,
                          const std::string& folder, const std::vector<std::string>& paths) {
    const std::string text = tuned(name, options);
    int count = 0;
    for (const std::string& file : paths) {
      EXPECT_THAT(text, Not(HasSubstr('"' + file))) << name;
      count += occurrences(text, "\"../" + folder + file);
    }
    EXPECT_GT(count, 0) << name;
    EXPECT_EQ(occurrences(text, "../"), count) << name;
  };
  expect("members/strings.tmj", tiled, "writes/members/", {"tiles.png"});
  expect("members/file.tmj", tiled, "writes/members/", {"tiles.png", "wind.ogg"});
  expect("list-files.tmx", tiled, "writes/", {"tiles.png", "day.ogg", "night.ogg"});
  expect("list-files.tmj", tiled, "writes/", {"tiles.png", "day.ogg", "night.ogg"});
  expect("enum.ldtk", ldtk, "writes/", {"intro.lua"});
  expect("toc.ldtk", ldtk, "writes/", {"sign.lua"});
}

TEST_F(EditorsCorpus, WhatDependsOnTheCellsFollowsThem) {
  EXPECT_EQ(occurrences(tuned("legacy-intgrid.ldtk", ldtk), "coordId"), 21);
  EXPECT_EQ(
      occurrences(tuned("startx.tmj", "--walls layer:Walls --start=-7,3 --finish=-3,3 --length 6"),
                  R"("startx":-8)"),
      1);
  EXPECT_THAT(tuned("chunks.png", route),
              testing::AllOf(HasSubstr("noTe"), HasSubstr("gAMA"), HasSubstr("tEXt"),
                             Not(HasSubstr("suMS"))));
}

TEST_F(EditorsCorpus, OnlyTheLevelsOfAFolderAreChecked) {
  for (const std::string folder : {"backups", "simplified", "automapping"}) {
    EXPECT_THAT(run("check corpus/cases/editors/folders/" + folder).out,
                HasSubstr("levels: 1 passed, 0 failed, 0 unreadable"));
  }
}

}  // namespace
}  // namespace gridtune::test
