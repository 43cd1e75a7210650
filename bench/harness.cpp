#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gridtune/files.hpp"

namespace gridtune::bench {

std::vector<double> time_side_by_side(const std::vector<Action>& actions) {
  using Clock = std::chrono::steady_clock;
  constexpr int least_rounds = 3;
  constexpr int most_rounds = 101;
  const auto deadline = Clock::now() + std::chrono::seconds(1);

  std::vector<std::vector<double>> times(actions.size());
  for (int round = 0; round < least_rounds || (round < most_rounds && Clock::now() < deadline);
       ++round) {
    for (std::size_t i = 0; i < actions.size(); ++i) {
      const auto start = Clock::now();
      actions[i]();
      times[i].push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
  }
  std::vector<double> medians;
  for (std::vector<double>& each : times) {
    std::ranges::sort(each);
    medians.push_back(each[each.size() / 2]);
  }
  return medians;
}

std::string run(const Command& command, const std::filesystem::path& input) {
  Command words = command;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);

  std::string output;
  std::array<char, 65536> block{};
  for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) > 0;) {
    output.append(block.data(), size);
  }
  close(ends[0]);
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) < 0 || status != 0) {
    throw std::runtime_error(fmt::format("failed: {}", fmt::join(command, " ")));
  }
  return output;
}

// A child inherits its parent's peak, and this process is large, so GNU time stands between.
double peak_megabytes(const Command& command, const std::filesystem::path& input) {
  Command timed{"time", "--format=%M", "--output=" + built("bench/peak").string()};
  timed.insert(timed.end(), command.begin(), command.end());
  run(timed, input);
  return std::stod(read_file(built("bench/peak"))) * 1024 / 1e6;
}

std::filesystem::path built(const std::string& name) {
  return std::filesystem::path(GRIDTUNE_BUILD_DIR) / name;
}

std::optional<std::filesystem::path> corpus(const std::string& name) {
  const char* folder = std::getenv("GRIDTUNE_CORPUS");
  if (folder == nullptr) return std::nullopt;
  const std::filesystem::path path = std::filesystem::path(folder) / name;
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

void require_agreement(bool agree, const std::string& what) {
  if (!agree) throw std::runtime_error("the answers differ on " + what);
}

double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

void print_heading(const std::string& title, const std::vector<std::string>& columns) {
  fmt::print("\n### {}\n\n", title);
  print_row(columns);
  std::vector<std::string> alignment(columns.size(), "--:");
  alignment.front() = "---";
  print_row(alignment);
}

void print_row(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  static_cast<void>(std::fflush(stdout));
}

std::string milliseconds(double time) {
  return time < 100 ? fmt::format("{:.3g} ms", time) : fmt::format("{:.0f} ms", time);
}

std::string ratio(double times) { return fmt::format("{:.1f}x", times); }

}  // namespace gridtune::bench
