// The tuner at its default effort, checked by the referee that comes with the data.
#include <sstream>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

class TuneCorpus : public Corpus {
 protected:
  /// The number in a verdict such as "right, 3 cells edited".
  int referee(const std::string& arguments) {
    const Outcome verdict = shell("python3 corpus/referee.py " + arguments);
    EXPECT_EQ(verdict.exit, 0) << arguments << ": " << verdict.out;
    return verdict.exit == 0 ? std::stoi(verdict.out.substr(verdict.out.find(',') + 1)) : 0;
  }

  int walls_removed(const std::string& name) {
    const std::string input = " corpus/data/map-reduce/" + name;
    EXPECT_EQ(run("judge map-reduce-large --strategy fewest" + input + " >answer").exit, 0);
    return referee("map-reduce" + input + " answer");
  }
};

TEST_F(TuneCorpus, TheSmallInputLosesFewWallsAndMeetsEveryKnownOptimum) {
  EXPECT_EQ(walls_removed("small.in"), 195);

  const auto walls_by_case = [&](const std::string& name, char heading) {
    std::vector<int> walls;
    std::istringstream lines(get(name));
    for (std::string line; std::getline(lines, line);) {
      if (line[0] != '#' && line.find(heading) != std::string::npos) walls.push_back(0);
      if (line[0] == '#') walls.back() += static_cast<int>(std::ranges::count(line, '#'));
    }
    return walls;
  };
  const std::vector<int> before = walls_by_case("corpus/data/map-reduce/small.in", ' ');
  const std::vector<int> after = walls_by_case("answer", ':');
  for (const auto& row : table("corpus/data/map-reduce/small.optimum.tsv")) {
    const int index = std::stoi(row[0]) - 1;
    EXPECT_EQ(before.at(index) - after.at(index), std::stoi(row[1])) << "case " << row[0];
  }
}

TEST_F(TuneCorpus, TheLargeInputLosesFewWalls) { EXPECT_EQ(walls_removed("large.in"), 289); }

TEST_F(TuneCorpus, EveryLevelIsSolvedWithFewEdits) {
  const auto cases = table("corpus/cases/tune/cases.tsv");
  int edits = 0;
  for (const auto& row : cases) {
    const std::string level = "corpus/cases/tune/" + row[0];
    ASSERT_EQ(run("tune " + level + " -o out.txt --length " + row[1]).exit, 0) << level;
    edits += referee("edit " + level + " out.txt " + row[1]);
  }
  EXPECT_EQ(cases.size(), 60);
  EXPECT_EQ(edits, 162);
}

TEST_F(TuneCorpus, HardTargetsTakeNoMoreEditsThanAreKnown) {
  const auto cases = table("corpus/cases/hard/cases.tsv");
  int edits = 0;
  for (const auto& row : cases) {
    const std::string level = "corpus/cases/hard/" + row[0];
    ASSERT_EQ(run("tune " + level + " --edits any -o out.txt --length " + row[1]).exit, 0) << level;
    const int count = referee("edit " + level + " out.txt " + row[1]);
    EXPECT_LE(count, std::stoi(row[2])) << level;
    edits += count;
  }
  EXPECT_EQ(cases.size(), 18);
  EXPECT_EQ(edits, 341);
}

}  // namespace
}  // namespace gridtune::test
