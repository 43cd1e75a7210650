#include <map>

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

TEST_F(Judge, CountsTheWrongCasesWhateverTheFirstHasThrownOff) {
  const auto count = [&](const std::string& problem, const std::string& input,
                         const std::string& answer) {
    put("answer", answer);
    const std::string out = run("judge " + problem + " --verify answer", input).out;
    return out.substr(out.find('\n') + 1);
  };
  const std::string fires = "3\n1 1\nJ\n1 1\nJ\n1 1\nJ\n";
  EXPECT_EQ(count("fire-uva", fires, "2\n1\n2\n"), "2 of 3 cases wrong: 1, 3\n");
  EXPECT_EQ(count("fire-uva", fires, "1\n"), "2 of 3 cases wrong: 2, 3\n");
  EXPECT_EQ(count("fire-uva", fires, "1\n1\n2\n1\n"), "1 of 3 cases wrong: 3\n");
  const std::string boards = replace_all(fires, "J", "?");
  EXPECT_EQ(count("checkerboard", boards, "#1 possible\n#3 possible\n"), "1 of 3 cases wrong: 2\n");
  EXPECT_EQ(count("checkerboard", boards, "debug\n#1 possible\n#2 possible\n#3 possible\n"),
            "1 of 3 cases wrong: 1\n");

  const std::string maps = "3\n6 5 5\n" + deep_hook + "6 5 6\n" + deep_hook + "6 5 8\n" + deep_hook;
  const std::string first = "Case #1: IMPOSSIBLE\n";
  const std::string second = "Case #2: POSSIBLE\n" + deep_hook_canonical;
  const std::string third = "Case #3: POSSIBLE\n" + deep_hook;
  EXPECT_EQ(count("map-reduce", maps, "Case #1: POSSIBLE\n" + deep_hook + second + third),
            "1 of 3 cases wrong: 1\n");
  EXPECT_EQ(count("map-reduce", maps, first + "Case #2: POSSIBLE\n#####\n" + third),
            "1 of 3 cases wrong: 2\n");
  EXPECT_EQ(count("map-reduce", maps, first + deep_hook + second + third),
            "1 of 3 cases wrong: 1\n");
  EXPECT_EQ(count("map-reduce", maps, first + second.substr(1) + third), "1 of 3 cases wrong: 2\n");
  put("answer", first + "Case #2: IMPOSSIBLE\nCase #3: IMPOSSIBLE\n");
  EXPECT_THAT(run("judge map-reduce --verify answer --json", maps).out,
              HasSubstr(R"("cases":3,"wrong_cases":2,"wrong_numbers":[2,3])"));
}

TEST_F(Judge, ExtractsTheFirstWrongCaseHoweverItsInputWasSaved) {
  const std::map<std::string, std::string> last_cases{
      {"map-reduce", "1\n6 5 5\n" + deep_hook}, {"map-reduce-large", "1\n6 5 5\n" + deep_hook},
      {"fire", "3 5\n#####\n#FJ..\n#####\n"},   {"fire-uva", "1\n3 4\n####\n#JF.\n####\n"},
      {"fire-bapc", "1\n1 2\n@\n*\n"},          {"checkerboard", "1\n2 1\n#\n#\n"}};
  for (const auto& [problem, input, answer] : samples()) {
    put("answer", answer.substr(0, answer.size() - 2) + "7\n");
    for (const auto& [name, bytes] : as_people_save(input)) {
      const Outcome outcome = run("judge " + problem + " --verify answer --extract -", bytes);
      EXPECT_EQ(outcome.exit, 1);
      EXPECT_EQ(outcome.out, last_cases.at(problem)) << name;
    }
  }
}

TEST_F(Judge, ExtractsOnlyAWrongCaseAndOverNoInput) {
  put("input", "2\n1 1\nJ\n1 2\nFJ\n");
  put("answer", "1\n1\n");
  const std::string verify = "judge fire-uva input --verify answer --extract ";
  EXPECT_EQ(run(verify + "case").exit, 0);
  EXPECT_FALSE(std::filesystem::exists(path("case")));
  put("answer", "2\n2\n");
  EXPECT_EQ(run(verify + "case").exit, 1);
  EXPECT_EQ(get("case"), "1\n1 1\nJ\n");
  expect_refusal(run(verify + "./input"), "would replace the input");
  expect_refusal(run(verify + "./answer"), "would replace the answer");
  expect_refusal(run("judge fire-uva input --extract case"), "--extract requires --verify");
}

TEST_F(Judge, GeneratesAnInputThatItAnswers) {
  for (const Sample& given : samples()) {
    const std::string generate = "judge " + given.problem + " --generate";
    const std::string input = run(generate).out;
    EXPECT_EQ(run("judge " + given.problem, input).exit, 0) << input;
    EXPECT_NE(run(generate + " --seed 1").out, input);
  }
  EXPECT_EQ(run("judge fire --generate --size 1").out, "1 1\nJ\n");
  const Outcome large = run("judge checkerboard --generate --size 51");
  EXPECT_EQ(large.out, run("judge checkerboard --generate --size 50").out);
  EXPECT_THAT(large.err,
              HasSubstr("the size is 50, as the longer side in checkerboard is from 1 to 50"));
  expect_refusal(run("judge fire --generate --size 0"), "--size: '0' is not a whole number from 1");
  expect_refusal(run("judge fire --generate --seed -1"), "--seed: '-1' is not a whole number");
  expect_refusal(run("judge fire --seed 1"), "--seed requires --generate");
  expect_refusal(run("judge fire input --generate"), "excludes");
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
