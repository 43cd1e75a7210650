// The program on the largest level, and on very many small ones.
#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "harness.hpp"
#include "maps.hpp"

namespace gridtune::bench {
namespace {

namespace fs = std::filesystem;

void inspect_largest(scenes::Dice& dice) {
  constexpr int side = 16384;
  scenes::Rows rows = scenes::noise(side, side, 10, dice);
  for (const int y : {0, 1, side - 2, side - 1}) rows[y].assign(side, '.');
  rows.front().front() = 'S';
  rows.back().back() = 'F';
  const fs::path file = built("bench/largest.txt");
  write_file(file, scenes::join(rows));
  const double megabytes =
      peak_megabytes({built("gridtune"), "inspect", file, "--json"}, "/dev/null");
  fs::remove(file);
  print_row({"`inspect --json` on 16384x16384, 10% walls",
             fmt::format("{:.1f} bytes a cell", megabytes * 1e6 / side / side)});
}

void check_many(scenes::Dice& dice) {
  const fs::path folder = built("bench/levels");
  fs::create_directories(folder);
  for (int i = 0; i < 10'000; ++i) {
    std::ofstream(folder / fmt::format("{}.txt", i))
        << scenes::join(scenes::scatter(scenes::maze(41, 41, 5, dice), "SF", dice));
  }
  const auto check = [&](const char* threads) {
    return run({built("gridtune"), "check", folder, "--threads", threads}, "/dev/null");
  };
  require_agreement(check("1") == check("2"), "check");
  const std::vector<double> times = time_side_by_side({[&] { check("1"); }, [&] { check("2"); }});
  fs::remove_all(folder);
  print_row({"`check` on 10,000 levels of 41x41",
             fmt::format("{} on two threads, {} as fast as on one", milliseconds(times[1]),
                         ratio(times[0] / times[1]))});
}

/// Writes a folder of tiny levels with an override each, and returns the command that checks it.
Command overridden_levels(int count) {
  const fs::path folder = built(fmt::format("bench/overrides/{}", count));
  fs::create_directories(folder);
  std::ofstream settings(folder / "gridtune.toml");
  for (int i = 0; i < count; ++i) {
    std::ofstream(folder / fmt::format("{}.txt", i)) << "S.F\n";
    settings << fmt::format("[[override]]\nfiles = '{}.txt'\nlength = 2\n", i);
  }
  return {built("gridtune"), "check", folder};
}

void check_overrides() {
  const Command few = overridden_levels(500);
  const Command many = overridden_levels(5000);
  const std::vector<double> times =
      time_side_by_side({[&] { run(few, "/dev/null"); }, [&] { run(many, "/dev/null"); }});
  fs::remove_all(built("bench/overrides"));
  print_row(
      {"`check` on 5,000 levels with an override each",
       fmt::format("{}, {} the time for 500", milliseconds(times[1]), ratio(times[1] / times[0]))});
}

void check_game() {
  const std::optional<fs::path> maps = corpus(std::string(tuxemon_maps));
  if (!maps) return;
  Command check{built("gridtune"),
                "check",
                *maps,
                "-q",
                "--baseline",
                built("bench/tuxemon.baseline"),
                "--places",
                "property:act*=transition_teleport*"};
  std::istringstream options{std::string(tuxemon_options)};
  for (std::string word; options >> word;) check.push_back(word);
  Command update = check;
  update.emplace_back("--update-baseline");
  run(update, "/dev/null");
  print_row({"`check` on Tuxemon's 215 maps, with places and a baseline",
             milliseconds(time_side_by_side({[&] { run(check, "/dev/null"); }})[0])});
}

}  // namespace

void bench_program() {
  print_heading("The program", {"Run", "Result"});
  const std::vector<double> times =
      time_side_by_side({[] { run({built("gridtune"), "--version"}, "/dev/null"); },
                         [] { run({"true"}, "/dev/null"); }});
  print_row(
      {"`--version`", milliseconds(times[0]) + ", where `true` takes " + milliseconds(times[1])});
  scenes::Dice dice(1);
  check_many(dice);
  check_overrides();
  check_game();
  inspect_largest(dice);
}

}  // namespace gridtune::bench
