#include "stress/statements.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace gridtune::test {
namespace {

void expect_within(int value, int least, int most) {
  EXPECT_GE(value, least);
  EXPECT_LE(value, most);
}

/// Appends to `layout` the case as the statement lays it out.
StatedCase read_stated_case(std::string_view problem, std::istream& words, std::string& layout) {
  const bool is_map = problem.starts_with("map-reduce");
  const bool bapc = problem == "fire-bapc";
  int height = 0;
  int width = 0;
  StatedCase read;
  words >> height >> width;
  layout += std::to_string(height) + " " + std::to_string(width);
  if (bapc) std::swap(height, width);
  for (const int side : {height, width})
    expect_within(side, is_map ? 3 : 1,
                  problem == "map-reduce"     ? 40
                  : problem == "checkerboard" ? 50
                                              : 1000);
  if (is_map) {
    words >> read.target;
    layout += " " + std::to_string(read.target);
    expect_within(read.target, 1, problem == "map-reduce" ? 1600 : 1'000'000);
  }
  read.rows.resize(height);
  for (std::string& row : read.rows) words >> row;
  layout += "\n" + scenes::join(read.rows);

  const bool is_fire = problem.starts_with("fire");
  for (std::string& row : read.rows) {
    EXPECT_EQ(std::ssize(row), width);
    EXPECT_EQ(row.find_first_not_of(is_map    ? "#.SF"
                                    : bapc    ? "#.@*"
                                    : is_fire ? "#.JF"
                                              : "#.?"),
              std::string::npos);
    if (!is_fire) continue;
    std::ranges::replace(row, bapc ? '@' : 'J', 'S');
    std::ranges::replace(row, 'F', '*');
  }
  EXPECT_EQ(naive::find(read.rows, "S").size(), is_map || is_fire ? 1 : 0);
  EXPECT_EQ(naive::find(read.rows, "F").size(), is_map ? 1 : 0);
  EXPECT_TRUE(!is_map || naive::is_good(read.rows));
  return read;
}

}  // namespace

std::vector<StatedCase> read_as_stated(std::string_view problem, const std::string& input) {
  std::istringstream words(input);
  std::string layout;
  int count = 1;
  if (problem != "fire") {
    words >> count;
    layout = std::to_string(count) + "\n";
  }
  expect_within(count, 1, 100);
  std::vector<StatedCase> cases(count);
  for (StatedCase& each : cases) each = read_stated_case(problem, words, layout);
  EXPECT_TRUE(layout == input);
  EXPECT_LE(input.size(), 3'000'000);
  return cases;
}

std::optional<int> naive_escape(const Rows& rows, bool wins_ties) {
  const naive::Distances fire = naive::distances(rows, naive::find(rows, "*"));
  std::vector<Point> places = naive::find(rows, "S");
  std::set<Point> seen;
  for (int minute = 1; !places.empty(); ++minute) {
    std::vector<Point> next;
    for (const Point place : places) {
      if (naive::on_edge(rows, place)) return minute;
      for (const Point cell : naive::neighbours(place)) {
        const int burns = fire[cell.y][cell.x];
        const bool is_safe = burns < 0 || burns > minute || (wins_ties && burns == minute);
        if (naive::is_floor(rows, cell) && is_safe && seen.insert(cell).second)
          next.push_back(cell);
      }
    }
    places = next;
  }
  return std::nullopt;
}

bool naive_board(const Rows& rows) {
  std::set<bool> first_is_black;
  for (const auto [x, y] : naive::find(rows, "#."))
    first_is_black.insert((rows[y][x] == '#') == ((x + y) % 2 == 0));
  return first_is_black.size() < 2;
}

std::string naive_answer(std::string_view problem, const std::vector<StatedCase>& cases) {
  std::string answer;
  int number = 0;
  for (const auto& [rows, target] : cases) {
    const std::string mark = "#" + std::to_string(++number);
    if (problem == "checkerboard") {
      answer += mark + (naive_board(rows) ? " possible\n" : " impossible\n");
    } else if (problem.starts_with("fire")) {
      const std::optional<int> time = naive_escape(rows);
      answer += time ? std::to_string(*time) + "\n" : "IMPOSSIBLE\n";
    } else {
      const std::optional<Rows> map = naive::canonical(rows, target);
      answer += "Case " + mark + (map ? ": POSSIBLE\n" + scenes::join(*map) : ": IMPOSSIBLE\n");
    }
  }
  return answer;
}

}  // namespace gridtune::test
