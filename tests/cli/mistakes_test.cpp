// `stress` on the benchmark's textbook solutions, as they are and with classic mistakes put in.
#include <algorithm>

#include "gridtune/files.hpp"

#include "base/strings.hpp"
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using Rewrites = std::vector<std::pair<std::string, std::string>>;

struct Mistake {
  std::string name;
  Rewrites rewrites;
};

class Textbook : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    SKIP_ON_WINDOWS("the solutions are compiled for Linux");
  }

  /// The first version is the solution itself. All are one program, as that compiles much sooner,
  /// whose argument picks one.
  void compile(const std::string& file, const Rewrites& dialect,
               const std::vector<Mistake>& mistakes) {
    const std::filesystem::path folder = GRIDTUNE_SOURCE_DIR "/bench/textbook";
    const std::string search = replace_all(read_file(folder / "search.hpp"), "#pragma once", "");
    const std::string right = rewritten(
        replace_all(read_file(folder / file), "#include \"textbook/search.hpp\"", search), dialect);
    std::string source =
        "#include <algorithm>\n#include <array>\n#include <iostream>\n#include <queue>\n";
    std::string choice;
    for (std::size_t i = 0; i <= mistakes.size(); ++i) {
      std::string version = i == 0 ? right : rewritten(right, mistakes[i - 1].rewrites);
      version = replace_all(replace_all(version, "#include", "//"), "int main()", "void solve()");
      const std::string number = std::to_string(i);
      source +=
          "namespace v" + number + " {" + replace_all(version, "return 0;", "return;") + "}\n";
      choice += "if (std::stoi(words[1]) == " + number + ") v" + number + "::solve();\n";
    }
    put("solution.cpp", source + "int main(int, char** words) {" + choice + "}\n");
    const Outcome outcome = shell("c++ -std=c++20 -O1 solution.cpp -o solution");
    ASSERT_EQ(outcome.exit, 0) << outcome.err;
  }

  void expect_only_mistakes_caught(const std::string& problem, const std::vector<Mistake>& mistakes,
                                   int most_cells) {
    if (HasFatalFailure()) return;
    // None of these hangs, so a time-out could only be a busy machine's.
    const std::string stress = "stress " + problem + " --time-limit 600 ";
    const Outcome right = run(stress + "-- ./solution 0");
    EXPECT_EQ(right.exit, 0);
    EXPECT_THAT(right.out, StartsWith("passed: 500 runs"));
    for (std::size_t i = 1; i <= mistakes.size(); ++i) {
      SCOPED_TRACE(mistakes[i - 1].name);
      const std::string solution = "./solution " + std::to_string(i);
      const Outcome outcome = run(stress + "-o failing -- " + solution);
      ASSERT_EQ(outcome.exit, 1) << outcome.out << outcome.err;
      const auto is_cell = [](char glyph) { return glyph > ' ' && !is_digit(glyph); };
      EXPECT_LE(std::ranges::count_if(get("failing"), is_cell), most_cells) << get("failing");
      EXPECT_EQ(
          shell(solution + " <failing | gridtune judge " + problem + " failing --verify -").exit,
          1);
    }
  }

 private:
  static std::string rewritten(std::string source, const Rewrites& rewrites) {
    for (const auto& [from, to] : rewrites) {
      EXPECT_THAT(source, HasSubstr(from));
      source = replace_all(source, from, to);
    }
    return source;
  }
};

const std::string all_fires = "search(map, find(map, 'F'), fire);";

TEST_F(Textbook, FirePassesAndItsMistakesAreCaught) {
  const std::vector<Mistake> mistakes{
      {"wins a tie", {{"<= minute", "< minute"}}},
      {"takes floor that never burns for burning", {{"fire[nr][nc] != -1 && ", ""}}},
      {"knows one fire",
       {{all_fires,
         "auto fires = find(map, 'F'); if (!fires.empty()) fires.resize(1); search(map, fires, "
         "fire);"}}},
      {"needs a fire", {{all_fires, "find(map, 'F').at(0); " + all_fires}}},
      {"misses a start on the edge",
       {{"nc >= columns) {", "nc >= columns) { if (minute == 1) continue;"}}},
      {"burns through walls", {{"map[nr][nc] == '#' || distances", "distances"}}}};
  compile("fire.cpp", {}, mistakes);
  expect_only_mistakes_caught("fire", mistakes, 20);
}

TEST_F(Textbook, FireOfManyCasesPassesAndItsMistakesAreCaught) {
  const Rewrites bapc{
      {"  int rows = 0;", "int cases = 0; std::cin >> cases; while (cases--) [] { int rows = 0;"},
      {"IMPOSSIBLE\\n\";", "IMPOSSIBLE\\n\"; }();"},
      {"rows >> columns", "columns >> rows"},
      {"'F'", "'*'"},
      {"'J'", "'@'"}};
  const std::vector<Mistake> mistakes{
      {"keeps the fire of the case before",
       {{"Distances fire;", "static Distances fire;"}, {"row.assign(", "row.resize("}}},
      {"keeps the cells that it has seen",
       {{"Distances person(rows, std::vector<int>(columns, -1));",
         "static Distances person; person.resize(rows); for (auto& row : person) "
         "row.resize(columns, -1);"}}},
      {"is a minute too careful", {{"<= minute", "<= minute + 1"}}},
      {"bounds the columns by the rows",
       {{"nc >= columns) {", "nc >= std::min(rows, columns)) {"}}}};
  compile("fire.cpp", bapc, mistakes);
  expect_only_mistakes_caught("fire-bapc", mistakes, 20);
}

TEST_F(Textbook, CheckerboardPassesAndItsMistakesAreCaught) {
  const std::vector<Mistake> mistakes{
      {"tries one board", {{"black_first || white_first", "black_first"}}},
      {"keeps its flags from the case before", {{"bool black_first", "static bool black_first"}}},
      {"takes parity from the index", {{"(r + c) % 2", "(r * columns + c) % 2"}}},
      {"looks only at black cells", {{"row[c] == '?'", "row[c] != '#'"}}},
      {"compares only neighbours",
       {{"std::cin >> row;", "const std::string above = row; std::cin >> row;"},
        {"if (row[c] == '?') continue;",
         "if (row[c] == '?' || !((r > 0 && row[c] == above[c]) || (c > 0 && row[c] == row[c - "
         "1]))) continue; black_first = white_first = false;"}}}};
  compile("checkerboard.cpp", {}, mistakes);
  expect_only_mistakes_caught("checkerboard", mistakes, 20);
}

TEST_F(Textbook, MapReducePassesAndItsMistakesAreCaught) {
  const std::vector<Mistake> mistakes{
      {"forgets parity",
       {{"(length - target) % 2 != 0", "false"},
        {"if (length == target)", "if (length <= target + 1)"}}},
      {"refuses the Manhattan distance", {{"target < straight", "target <= straight"}}},
      {"refuses the present length", {{"target > length", "target >= length"}}},
      {"takes any shortcut", {{"through == length - 2", "through <= length - 2"}}},
      {"takes the last idle wall", {{" && idle.first == 0", ""}}},
      {"makes pinches",
       {{" || would_pinch(map, r, c)", ""},
        {"map[r][c] = '.';", "if (r == 0) return true; map[r][c] = '.';"}}}};
  compile("map_reduce.cpp", {}, mistakes);
  expect_only_mistakes_caught("map-reduce", mistakes, 64);
}

}  // namespace
}  // namespace gridtune::test
