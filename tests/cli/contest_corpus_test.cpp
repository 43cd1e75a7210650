// The contests' own data.
#include <filesystem>
#include <sstream>

#include "gridtune/escape.hpp"
#include "gridtune/text.hpp"

#include "support/program.hpp"

namespace gridtune::test {
namespace {

using ContestCorpus = Corpus;

TEST_F(ContestCorpus, EveryAnswerIsIdentical) {
  const std::vector<std::pair<std::string, std::string>> folders{
      {"data/map-reduce", "map-reduce"},     {"data/fire/boj4179", "fire"},
      {"data/fire/kattis-fire3", "fire"},    {"data/fire/uva11624", "fire-uva"},
      {"data/fire/bapc2012", "fire-bapc"},   {"cases/fire", "fire-uva"},
      {"cases/checkerboard", "checkerboard"}};
  for (const auto& [folder, problem] : folders) {
    int pairs = 0;
    for (const auto& entry : std::filesystem::directory_iterator(path("corpus") / folder)) {
      if (entry.path().extension() != ".ans") continue;
      const std::string stem = "corpus/" + folder + "/" + entry.path().stem().string();
      const std::string judge = "judge " + problem + " " + stem + ".in";
      EXPECT_TRUE(run(judge).out == get(stem + ".ans")) << stem;
      EXPECT_EQ(run(judge + " --verify " + stem + ".ans").exit, 0) << stem;
      ++pairs;
    }
    EXPECT_GT(pairs, 0) << folder;
  }
}

TEST_F(ContestCorpus, TheRefereeAcceptsTheLargeAnswer) {
  const std::string input = " corpus/data/map-reduce/large.in ";
  ASSERT_EQ(run("judge map-reduce-large" + input + ">answer").exit, 0);
  EXPECT_THAT(shell("python3 corpus/referee.py map-reduce" + input + "answer").out,
              StartsWith("100 cases right"));
  EXPECT_EQ(run("judge map-reduce-large" + input + "--verify answer").out, "right: 100 cases\n");
}

TEST_F(ContestCorpus, EveryMaxWaitMatches) {
  std::istringstream input(get("corpus/cases/fire/random.in"));
  std::string waits;
  int cases = 0;
  for (input >> cases; cases > 0; --cases) {
    int height = 0;
    int width = 0;
    input >> height >> width;
    Rows rows(height);
    for (std::string& row : rows) input >> row;
    const auto wait = escape(scenes::to_level(rows)).max_wait;
    waits += !wait ? "none\n" : wait == unbounded ? "unbounded\n" : std::to_string(*wait) + "\n";
  }
  EXPECT_THAT(waits, Not(IsEmpty()));
  EXPECT_EQ(waits, get("corpus/cases/fire/random.wait"));
}

}  // namespace
}  // namespace gridtune::test
