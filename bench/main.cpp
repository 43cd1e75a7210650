// Runs the sections named on the command line, or all of them.
#include <algorithm>
#include <exception>

#include <fmt/core.h>

#include "gridtune/version.hpp"

#include "harness.hpp"

int main(int argc, char** argv) try {
  using namespace gridtune::bench;
  using Section = std::pair<std::string, Action>;
  const std::vector<Section> sections{{"fields", bench_fields},
                                      {"boards", bench_boards},
                                      {"longest", bench_longest},
                                      {"movement", bench_movement},
                                      {"scaling", bench_scaling},
                                      {"contest", bench_contest},
                                      {"program", bench_program},
                                      {"reading", bench_reading},
                                      {"art", bench_art},
                                      {"tuning", bench_tuning},
                                      {"tuning-hard", bench_tuning_hard},
                                      {"tuning-movement", bench_tuning_movement},
                                      {"tuning-large", bench_tuning_large},
                                      {"repair", bench_repair}};

  std::vector<std::string> wanted(argv + 1, argv + argc);
  if (wanted.empty()) std::ranges::transform(sections, std::back_inserter(wanted), &Section::first);
  fmt::print("CPU target: {}\n", gridtune::cpu_target());
  for (const std::string& name : wanted) {
    const auto section = std::ranges::find(sections, name, &Section::first);
    if (section == sections.end()) throw std::runtime_error("there is no section " + name);
    section->second();
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
