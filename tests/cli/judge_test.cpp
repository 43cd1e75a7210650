#include "support/program.hpp"

namespace gridtune::test {
namespace {

using Judge = Program;

struct Sample {
  std::string problem;
  std::string input;
  std::string answer;
};

const std::string deep_hook = "#####\n#S#F#\n#.#.#\n#.#.#\n#...#\n#####\n";
const std::string deep_hook_canonical = "#####\n#S#F#\n#.#.#\n#...#\n#...#\n#####\n";

std::vector<Sample> samples() {
  const std::string reduce = "2\n6 5 6\n" + deep_hook + "6 5 5\n" + deep_hook;
  const std::string reduced = "Case #1: POSSIBLE\n" + deep_hook_canonical + "Case #2: IMPOSSIBLE\n";
  return {
      {"map-reduce", reduce, reduced},
      {"map-reduce-large", reduce, reduced},
      {"fire", "3 5\n#####\n#FJ..\n#####\n", "3\n"},
      {"fire-uva", "2\n1 1\nJ\n3 4\n####\n#JF.\n####\n", "1\nIMPOSSIBLE\n"},
      {"fire-bapc", "2\n5 3\n#####\n#*@..\n#####\n1 2\n@\n*\n", "3\n1\n"},
      {"checkerboard", "2\n1 3\n#?#\n2 1\n#\n#\n", "#1 possible\n#2 impossible\n"},
  };
}

TEST_F(Judge, AnswersEachProblemHoweverItsInputWasSaved) {
  for (const auto& [problem, input, answer] : samples()) {
    EXPECT_EQ(run("judge " + problem, input).out, answer);
    for (const auto& [name, bytes] : as_people_save(input)) {
      put("input", bytes);
      const Outcome outcome = run("judge " + problem + " input");
      EXPECT_EQ(outcome.exit, 0) << problem << ", " << name;
      EXPECT_EQ(outcome.out, answer) << problem << ", " << name;
    }
  }
}

TEST_F(Judge, RefusesEveryTruncationAndAnswersNothing) {
  for (const auto& [problem, input, answer] : samples()) {
    for (std::size_t size = 0; size + 1 < input.size(); ++size) {
      expect_refusal(run("judge " + problem, input.substr(0, size)), "<stdin>:");
    }
  }
}

TEST_F(Judge, NamesThePlaceAndTheCause) {
  const auto expect = [&](const std::string& problem, const std::string& input,
                          const std::string& message) {
    put("in", input);
    expect_refusal(run("judge " + problem + " in"), message);
  };
  expect("fire", "", "in:1:1: the input is empty");
  expect("fire", "2 3\nJ.\n...\n", "in:2:3: row 1 has 2 cells where 3 are expected");
  expect("fire", "1 3\nJ...\n", "in:2:4: row 1 has 4 cells where 3 are expected");
  expect("fire", "1 3\nJ.X\n", "in:2:3: stray character 'X'");
  expect("fire", "1 3\n.F.\n", "in:2:1: this map has no 'J'");
  expect("fire", "2 2\nJ.\n.J\n", "in:3:2: this map has a second 'J'");
  expect("fire", "1 1\nJ\nJ\n", "in:3:1: the input goes on after its 1 case");
  expect("fire", "99999 99999\n", "in:1:7: a size of 99999x99999 is past the limit");
  expect("fire", "1 99999999999\n", "in:1:3: the number of columns is past the limit");
  expect("fire", "-1 2\n", "in:1:1: expected the number of rows, found '-1'");
  expect("fire-uva", "2000000000\n1 1\nJ\n", "in:4:1: the input ends after 1 of 2000000000 cases");
  expect("checkerboard", "1\n2 3\n#?#\n?x?\n", "in:4:2: stray character 'x'");
  expect("checkerboard", "1\n2 3\n#?#???\n", "in:3:4: row 1 has 6 cells");
  expect("checkerboard", "1\n0 3\n", "in:2:3: a size of 3x0 has no cells");
  expect("map-reduce", "1\n3 4 1\n####\n#SF.\n####\n",
         "in:4:4: the map of case 1 is not good (open-edge)");
  expect("map-reduce", "1\n3 6 1\n######\n#SF#.#\n######\n",
         "in:4:5: the map of case 1 is not good (unreachable-floor)");
  expect_refusal(run("judge fire ."), ".: this is a folder");
}

TEST_F(Judge, RecognisesAnotherDialectOfFire) {
  for (const Sample& given : samples()) {
    for (const std::string problem : {"fire", "fire-uva", "fire-bapc"}) {
      if (!given.problem.starts_with("fire") || given.problem == problem) continue;
      expect_refusal(run("judge " + problem, given.input),
                     "looks like input for 'judge " + given.problem + "'");
    }
  }
}

TEST_F(Judge, VerifiesEachProblem) {
  for (const auto& [problem, input, answer] : samples()) {
    const auto verify = [&](const std::string& text) {
      put("answer", text);
      return run("judge " + problem + " --verify answer", input);
    };
    EXPECT_EQ(verify(replace_all(answer, "\n", " \r\n")).exit, 0) << problem;
    EXPECT_THAT(verify("").out, StartsWith("wrong: case 1: the answer ends"));
    EXPECT_THAT(verify("7" + answer).out, StartsWith("wrong: case 1: expected"));
    EXPECT_EQ(verify(answer + "1\n").exit, 1) << problem;
  }
}

TEST_F(Judge, SaysWhyAMapIsWrong) {
  const auto verdict = [&](const std::string& problem, int target, const std::string& map) {
    put("answer", "Case #1: POSSIBLE\n" + map);
    return run("judge " + problem + " --verify answer",
               "1\n6 5 " + std::to_string(target) + "\n" + deep_hook)
        .out;
  };
  const std::string cut = "#####\n#S.F#\n#.#.#\n#.#.#\n#...#\n#####\n";
  EXPECT_EQ(verdict("map-reduce-large", 2, cut), "right: 1 case\n");
  EXPECT_THAT(verdict("map-reduce", 2, cut), HasSubstr("differs from the canonical one at 2,2"));
  EXPECT_THAT(verdict("map-reduce-large", 4, cut), HasSubstr("the shortest route is 2, not 4"));
  EXPECT_THAT(verdict("map-reduce-large", 2, replace_all(cut, "#...#", "#.#.#")),
              HasSubstr("a wall is added at 2,4"));
  EXPECT_THAT(verdict("map-reduce-large", 2, replace_all(cut, "#...#", "....#")),
              HasSubstr("the edge changes at 0,4"));
  EXPECT_THAT(verdict("map-reduce-large", 2, replace_all(cut, "S.F", "F.S")),
              HasSubstr("has moved"));
  EXPECT_THAT(verdict("map-reduce-large", 2, "#####\n"), HasSubstr("ends after 1 of 6 rows"));
}

}  // namespace
}  // namespace gridtune::test
