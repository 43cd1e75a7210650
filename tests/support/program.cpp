#include "support/program.hpp"

#include <cstdlib>
#include <sstream>

#include <sys/wait.h>

namespace gridtune::test {

Outcome Program::shell(const std::string& command, const std::string& input) {
  put(".stdin", input);
  const std::string line = "cd '" + path("").string() +
                           "' && PATH='" GRIDTUNE_PROGRAM_DIR "':\"$PATH\" && (" + command +
                           ") <.stdin >.stdout 2>.stderr";
  const int status = std::system(line.c_str());
  Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : -1, get(".stdout"), get(".stderr")};
  // A sanitizer exits with 1, which the program also uses for "no".
  EXPECT_THAT(outcome.err, Not(testing::AnyOf(HasSubstr("Sanitizer"), HasSubstr("runtime error"))));
  return outcome;
}

int Program::export_with_tiled(const std::string& map, const std::string& output) {
  return shell("HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map '" + map + "' " + output)
      .exit;
}

void Program::expect_refusal(const Outcome& outcome, const std::string& message) {
  EXPECT_EQ(outcome.exit, 2) << message;
  EXPECT_EQ(outcome.out, "") << message;
  EXPECT_THAT(outcome.err, HasSubstr(message));
}

void Corpus::SetUp() {
  Program::SetUp();
  const auto corpus = find_corpus();
  if (!corpus) GTEST_SKIP() << "GRIDTUNE_CORPUS is not set";
  ASSERT_TRUE(std::filesystem::is_directory(*corpus / "data")) << *corpus;
  std::filesystem::create_directory_symlink(*corpus, path("corpus"));
}

std::vector<std::vector<std::string>> Corpus::table(const std::string& name) const {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(get(name));
  std::string line;
  for (std::getline(lines, line); std::getline(lines, line);) {
    std::istringstream fields(line);
    rows.emplace_back();
    for (std::string field; std::getline(fields, field, '\t');) rows.back().push_back(field);
  }
  return rows;
}

}  // namespace gridtune::test
