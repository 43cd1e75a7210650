// Generated inputs, read and answered by code that shares nothing with the generators.
#include <algorithm>
#include <set>

#include "service/stress/explain.hpp"
#include "stress/statements.hpp"

namespace gridtune::test {
namespace {

using service::Problem;
using service::problem_named;

std::string generated(const Problem& problem, std::uint64_t seed, int size) {
  return write_input(problem, generate_input(problem, seed, size));
}

int longest_side(const std::vector<StatedCase>& cases) {
  std::size_t longest = 0;
  for (const auto& [rows, target] : cases)
    longest = std::max({longest, rows.size(), rows[0].size()});
  return static_cast<int>(longest);
}

TEST(GeneratedInput, KeepsToTheStatementAndIsAnsweredAsANaiveSolutionDoes) {
  for (const Problem& problem : service::problems) {
    for_all(40, 8, [&](Dice& dice, int size) {
      size += least_size(problem) - 1;
      const std::string input = generated(problem, dice.roll(0, 1 << 30), size);
      SCOPED_TRACE(input);
      const std::vector<StatedCase> cases = read_as_stated(problem.name, input);
      EXPECT_EQ(longest_side(cases), size);
      EXPECT_THAT(
          verify_answer(read_cases(input, problem), problem, naive_answer(problem.name, cases)),
          IsEmpty());
    });
  }
}

TEST(GeneratedInput, KeepsToTheStatementAtItsLargest) {
  for (const Problem& problem : service::problems) {
    const std::string input = generated(problem, 1, problem.longest_side);
    const auto is_full = [&](const StatedCase& each) {
      return std::min(std::ssize(each.rows), std::ssize(each.rows[0])) == problem.longest_side;
    };
    EXPECT_TRUE(std::ranges::any_of(read_as_stated(problem.name, input), is_full));
  }
}

TEST(GeneratedInput, IsTheSameOnEveryMachine) {
  std::vector<std::uint32_t> hashes;
  for (const Problem& problem : service::problems) {
    std::string inputs;
    for (int size = 4; size <= 20; size += 2) inputs += generated(problem, size, size);
    hashes.push_back(fnv_1a(inputs));
  }
  EXPECT_THAT(hashes,
              ElementsAre(1619710499, 1292456779, 39385251, 1845892053, 2367308173, 4057880975));
}

/// What `describe` says of the cases of a hundred small inputs.
std::set<std::string> traits_of(
    std::string_view name,
    const std::function<std::map<std::string, bool>(const StatedCase&)>& describe) {
  std::set<std::string> traits;
  for (int seed = 0; seed < 100; ++seed) {
    for (const StatedCase& each : read_as_stated(name, generated(problem_named(name), seed, 6))) {
      for (const auto& [trait, holds] : describe(each)) {
        if (holds) traits.insert(trait);
      }
    }
  }
  return traits;
}

TEST(GeneratedInput, HasTheFiresThatCatchPeople) {
  const auto describe = [](const StatedCase& each) -> std::map<std::string, bool> {
    const Rows& rows = each.rows;
    const std::size_t fires = naive::find(rows, "*").size();
    return {{"no fire", fires == 0},
            {"many fires", fires >= 5},
            {"tie", naive_escape(rows) != naive_escape(rows, /*wins_ties=*/true)},
            {"edge", rows.size() > 2 && rows[0].size() > 2 && naive_escape(rows) == 1},
            {"walled in", fires == 0 && !naive_escape(rows)},
            {"row", rows.size() == 1},
            {"column", rows[0].size() == 1}};
  };
  for (const char* name : {"fire", "fire-uva", "fire-bapc"}) {
    EXPECT_THAT(traits_of(name, describe),
                ElementsAre("column", "edge", "many fires", "no fire", "row", "tie", "walled in"));
  }
}

TEST(GeneratedInput, HasTheBoardsThatCatchPeople) {
  const auto describe = [](const StatedCase& each) -> std::map<std::string, bool> {
    const std::vector<Point> given = naive::find(each.rows, "#.");
    const bool pair = given.size() == 2 && !naive_board(each.rows);
    const bool beside = pair && std::ranges::count(naive::neighbours(given[0]), given[1]) > 0;
    return {{"blank", given.empty()},       {"full", naive::find(each.rows, "?").empty()},
            {"near clash", beside},         {"far clash", pair && !beside},
            {"row", each.rows.size() == 1}, {"column", each.rows[0].size() == 1}};
  };
  EXPECT_THAT(traits_of("checkerboard", describe),
              ElementsAre("blank", "column", "far clash", "full", "near clash", "row"));
}

TEST(GeneratedInput, HasTheTargetsThatCatchPeople) {
  const auto describe = [](const StatedCase& each) -> std::map<std::string, bool> {
    const auto& [rows, target] = each;
    const int route = naive::length(rows).value();
    const Point apart = naive::find(rows, "S")[0] - naive::find(rows, "F")[0];
    const int straight = std::abs(apart.x) + std::abs(apart.y);
    if (straight == route) return {{"corridor", rows.size() == 3}};
    return {{"least", target == straight},
            {"most", target == route},
            {"parity", straight < target && target < route && (route - target) % 2 == 1},
            {"too short", target == straight - 2},
            {"too long", target == route + 2}};
  };
  for (const char* name : {"map-reduce", "map-reduce-large"}) {
    EXPECT_THAT(traits_of(name, describe),
                ElementsAre("corridor", "least", "most", "parity", "too long", "too short"));
  }
}

std::string sketched(std::string_view name, const Rows& rows, int target = 0) {
  const auto [caption, lines] = sketch(problem_named(name), {rows, target});
  return caption + "\n" + lines;
}

TEST(Sketching, ShowsTheWayOutOrWhereItIsLost) {
  EXPECT_EQ(sketched("fire", {"#####", "#*S.#", "###.#"}),
            "the right route takes 3 minutes, with the step off the edge\n#####\n#FJv#\n###v#\n");
  EXPECT_EQ(sketched("fire-bapc", {"*S"}),
            "the start is on the edge, and stepping off takes 1 minute\n*@\n");
  EXPECT_THAT(sketched("fire", {".*.", "#S.", "..*"}), HasSubstr("\n.F.\n#Jx\n..F\n"));
  EXPECT_EQ(sketched("fire", {"###", "#S#", "###"}), "the walls leave no way out\n###\n#J#\n###\n");
  EXPECT_EQ(sketched("fire", {"######", "#S....", "###.##", "###*##", "######"}),
            "every way out is lost; the nearest miss reaches 3,1 in minute 2, and the fire does in "
            "minute 2\n"
            "######\n#J>x..\n###.##\n###F##\n######\n");
}

TEST(Sketching, ShowsTheRouteOrWhyNoneFits) {
  const Rows map{"#####", "#S#F#", "#...#", "#####"};
  EXPECT_EQ(sketched("map-reduce", map, 2),
            "the right route takes 2 moves, with 1 wall removed\n#####\n#S>F#\n#...#\n#####\n");
  EXPECT_EQ(sketched("map-reduce", map, 3),
            "D is 3 and the route takes 4 moves; it can change only by an even "
            "number\n#####\n#S#F#\n#>>^#\n#####\n");
  EXPECT_THAT(sketched("map-reduce", map, 6), HasSubstr("never makes it longer"));
  EXPECT_THAT(sketched("map-reduce", map, 1), HasSubstr("with no walls it would still take 2"));
}

TEST(Sketching, ShowsTheClashOrTheBoard) {
  EXPECT_EQ(sketched("checkerboard", {"#?", "#?"}),
            "0,0 and 0,1 clash: they are 1 step apart, so they must differ\n[#] ?\n[#] ?\n");
  EXPECT_EQ(sketched("checkerboard", {"?#?"}), "it can be completed\n.#.\n");
}

TEST(Sketching, DrawsEveryKindOfCase) {
  for (const Problem& problem : service::problems) {
    for (const scenes::Puzzle& puzzle : generate_input(problem, 2, 12))
      EXPECT_EQ(std::ranges::count(sketch(problem, puzzle).lines, '\n'), puzzle.rows.size());
  }
}

}  // namespace
}  // namespace gridtune::test
