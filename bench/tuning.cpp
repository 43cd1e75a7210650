// How few edits the tuner needs at its default effort, and how long it takes.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "gridtune/files.hpp"
#include "gridtune/search.hpp"
#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "harness.hpp"
#include "maps.hpp"
#include "service/settings.hpp"

namespace gridtune::bench {
namespace {

struct Run {
  TuneResult result;
  double seconds = 0;

  // As the cells of a table.
  [[nodiscard]] std::string edits() const {
    return result.status == TuneStatus::tuned ? std::to_string(result.edits.size())
                                              : std::string(to_string(result.status));
  }
  [[nodiscard]] std::string lower_bound() const {
    return result.lower_bound ? std::to_string(*result.lower_bound) : "";
  }
  [[nodiscard]] std::string time() const { return fmt::format("{:.1f} s", seconds); }
};

Run timed_tune(const Level& level, const TuneOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  TuneResult result = tune(level, options);
  return {std::move(result),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

class Tally {
 public:
  void add(const Run& run) {
    seconds_ += run.seconds;
    slowest_ = std::max(slowest_, run.seconds);
    if (run.result.status == TuneStatus::impossible) return;
    ++cases_;
    solved_ += run.result.status == TuneStatus::tuned ? 1 : 0;
    proved_ += run.result.optimal ? 1 : 0;
    edits_ += run.result.edits.size();
    bound_ += run.result.lower_bound.value_or(0);
  }

  void print(const std::string& name) const {
    print_row({name, fmt::format("{} of {}", solved_, cases_), std::to_string(edits_),
               std::to_string(bound_), std::to_string(proved_), fmt::format("{:.1f} s", seconds_),
               fmt::format("{:.2f} s", slowest_)});
  }

 private:
  int cases_ = 0;
  int solved_ = 0;
  int proved_ = 0;
  std::size_t edits_ = 0;
  int bound_ = 0;
  double seconds_ = 0;
  double slowest_ = 0;
};

void print_tally_heading(const std::string& title) {
  print_heading(title,
                {"Cases", "Solved", "Edits", "Lower bound", "Proved fewest", "Time", "Slowest"});
}

std::vector<Run> reduce_maps(const std::filesystem::path& file) {
  std::ifstream input(file);
  std::vector<Run> runs;
  int cases = 0;
  for (input >> cases; cases > 0; --cases) {
    int height = 0;
    int width = 0;
    int target = 0;
    input >> height >> width >> target;
    scenes::Rows rows(height);
    for (std::string& row : rows) input >> row;
    runs.push_back(
        timed_tune(scenes::to_level(rows), {.length = target, .edits = EditKinds::remove}));
  }
  return runs;
}

/// By the titles of its table.
using Row = std::map<std::string, std::string>;

std::vector<Row> read_table(const std::filesystem::path& file) {
  std::ifstream table(file);
  std::string titles;
  std::getline(table, titles);
  std::vector<Row> rows;
  for (std::string line; std::getline(table, line);) {
    std::istringstream names(titles);
    std::istringstream fields(line);
    Row& row = rows.emplace_back();
    for (std::string name; std::getline(names, name, '\t');) std::getline(fields, row[name], '\t');
  }
  return rows;
}

/// `options` are flags, each with one value.
Level read_level(const std::filesystem::path& file, const std::string& options) {
  std::map<std::string, service::Values> given;
  std::istringstream words(options);
  for (std::string flag, value; words >> flag >> std::quoted(value, '\'');)
    given[flag.substr(2)].push_back(value);
  service::Settings settings;
  for (const auto& [name, values] : given) service::find_setting(name)->apply(settings, values);
  return LevelFile(file).load(0, settings.read).level();
}

/// The cell farthest from `from`.
Point farthest(const Level& level, Point from) {
  const Grid<int> moves = Search().distances(level, {&from, 1}).to_grid();
  const auto index =
      static_cast<int>(std::ranges::max_element(moves.values()) - moves.values().begin());
  return {index % level.width(), index / level.width()};
}

/// Puts the start and the finish at the two ends of the longest of a few double sweeps.
Level with_far_ends(const Map& map) {
  scenes::Dice dice(1);
  const Level seeds = scenes::to_level(scenes::scatter(map.rows, "SSSSSSSS", dice));
  Level best = seeds;
  for (const Point seed : seeds.starts()) {
    Level level = seeds;
    level.set_starts({farthest(level, seed)});
    level.set_finishes({farthest(level, level.starts()[0])});
    if (route_length(level) > route_length(best)) best = level;
  }
  return best;
}

}  // namespace

void bench_tuning() {
  if (!corpus("cases/tune")) return;
  print_tally_heading("Small levels");
  const std::vector<Run> runs = reduce_maps(*corpus("data/map-reduce/small.in"));
  Tally all;
  for (const Run& run : runs) all.add(run);
  all.print("Map Reduce, Small input");

  Tally known;
  int optimum = 0;
  for (const Row& row : read_table(*corpus("data/map-reduce/small.optimum.tsv"))) {
    known.add(runs[std::stoi(row.at("case")) - 1]);
    optimum += std::stoi(row.at("fewest"));
  }
  known.print(fmt::format("those with a known optimum, {} in all", optimum));

  std::map<std::string, std::pair<Tally, int>> kinds;
  for (const Row& row : read_table(*corpus("cases/tune/cases.tsv"))) {
    const std::string& name = row.at("file");
    auto& [tally, best_known] = kinds[name.substr(0, name.find('-'))];
    tally.add(timed_tune(parse_level(read_file(*corpus("cases/tune/" + name))),
                         {.length = std::stoi(row.at("length"))}));
    best_known += std::stoi(row.at("edits"));
  }
  for (const auto& [kind, sums] : kinds) {
    sums.first.print(fmt::format("{}, best known {}", kind, sums.second));
  }
}

void bench_tuning_hard() {
  if (!corpus("cases/hard")) return;
  print_heading("Hard targets", {"Level", "Route", "Best known", "Edits", "Lower bound", "Time"});
  std::array<int, 3> totals{};
  for (const Row& row : read_table(*corpus("cases/hard/cases.tsv"))) {
    const std::string& name = row.at("file");
    const Run run = timed_tune(parse_level(read_file(*corpus("cases/hard/" + name))),
                               {.length = std::stoi(row.at("length")), .edits = EditKinds::any});
    if (run.result.status != TuneStatus::tuned) throw std::runtime_error(name + " was not solved");
    const std::array counts{std::stoi(row.at("edits")), static_cast<int>(run.result.edits.size()),
                            run.result.lower_bound.value()};
    std::ranges::transform(totals, counts, totals.begin(), std::plus());
    print_row({name.substr(0, name.rfind('-')),
               fmt::format("{} → {}", run.result.length_before.value(), row.at("length")),
               row.at("edits"), run.edits(), run.lower_bound(), run.time()});
  }
  print_row({"**Total**", "", std::to_string(totals[0]), std::to_string(totals[1]),
             std::to_string(totals[2]), ""});
}

void bench_tuning_movement() {
  if (!corpus("games/tune.tsv")) return;
  print_tally_heading("Rules of movement");
  const auto tally_table = [](const std::string& title, const std::string& table, EditKinds edits,
                              const auto& level_of) {
    Tally tally;
    int best_known = 0;
    for (const Row& row : read_table(*corpus(table))) {
      const std::string& target = row.at("length");
      const LengthRange range{std::stoi(target), std::stoi(target.substr(target.rfind('.') + 1))};
      tally.add(timed_tune(level_of(row), {.length = range, .edits = edits}));
      best_known += std::stoi(row.at("edits"));
    }
    tally.print(fmt::format("{}, best known {}", title, best_known));
  };
  tally_table("each option and their mixtures", "cases/movement/cases.tsv", EditKinds::any,
              [](const Row& row) {
                return read_level(*corpus("cases/movement/" + row.at("file")), row.at("options"));
              });
  tally_table("lengthening Tuxemon's maps", "games/tune.tsv", EditKinds::automatic,
              [](const Row& row) {
                return read_level(*corpus(std::string(tuxemon_maps) + "/" + row.at("file")),
                                  fmt::format("{} --start {} --finish {}", tuxemon_options,
                                              row.at("start"), row.at("finish")));
              });
}

void bench_tuning_large() {
  if (const auto file = corpus("data/map-reduce/large.in")) {
    print_tally_heading("Large levels");
    Tally all;
    for (const Run& run : reduce_maps(*file)) all.add(run);
    all.print("Map Reduce, Large input");
  }
  print_heading("Large maps", {"Map", "Route", "A quarter off", "Lower bound", "Time",
                               "Half as long again", "Time"});
  for (const Map& map : game_maps()) {
    const Level level = with_far_ends(map);
    const int length = route_length(level).value();
    const Run shorter = timed_tune(level, {.length = length - length / 8 * 2});
    const Run longer = timed_tune(level, {.length = length + length / 4 * 2});
    print_row({map.name, std::to_string(length), shorter.edits(), shorter.lower_bound(),
               shorter.time(), longer.edits(), longer.time()});
  }

  print_heading("Half off a serpentine", {"Side", "Edits", "Lower bound", "Time", "Time per cell"});
  for (const int side : {317, 1001, 3163}) {
    const Level level = scenes::to_level(
        scenes::corner_to_corner(scenes::walled(scenes::serpentine(side - 2, side - 2))));
    const Run run = timed_tune(level, {.length = route_length(level).value() / 4 * 2});
    print_row({std::to_string(side), run.edits(), run.lower_bound(),
               fmt::format("{:.2f} s", run.seconds),
               fmt::format("{:.0f} ns", run.seconds * 1e9 / side / side)});
  }
}

}  // namespace gridtune::bench
