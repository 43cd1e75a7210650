#include "support/program.hpp"

#include <cstdlib>
#include <sstream>

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace gridtune::test {
namespace {

const char* other_programs() { return std::getenv("GRIDTUNE_WINDOWS_PROGRAMS"); }

}  // namespace

bool runs_windows_programs() { return other_programs() != nullptr; }

bool writes_gif() {
#ifdef GRIDTUNE_GIF
  return !runs_windows_programs();
#else
  return false;
#endif
}

#ifdef _WIN32
Outcome Program::shell(const std::string& /*command*/, const std::string& /*input*/) {
  [] {
    GTEST_SKIP() << "the rest needs a POSIX shell; the Linux tests run it on these programs";
  }();
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}
#else
Outcome Program::shell(const std::string& command, const std::string& input) {
  put(".stdin", input);
  const std::string programs = runs_windows_programs() ? other_programs() : GRIDTUNE_PROGRAM_DIR;
  const std::string line = "cd '" + path("").string() + "' && PATH='" + programs +
                           "':\"$PATH\" && (" + command + ") <.stdin >.stdout 2>.stderr";
  const int status = std::system(line.c_str());
  Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : -1, get(".stdout"), get(".stderr")};
  // A sanitizer exits with 1, which the program also uses for "no".
  EXPECT_THAT(outcome.err, Not(testing::AnyOf(HasSubstr("Sanitizer"), HasSubstr("runtime error"))));
  return outcome;
}
#endif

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
