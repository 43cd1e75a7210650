// Timing, running programs and printing tables.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gridtune::bench {

using Action = std::function<void()>;
using Command = std::vector<std::string>;

/// The median milliseconds of each action. They take turns, so that all meet the same noise.
std::vector<double> time_side_by_side(const std::vector<Action>& actions);

/// Runs a program on a file as its standard input, and returns what it prints.
std::string run(const Command& command, const std::filesystem::path& input);
/// The most memory that the program holds, in megabytes.
double peak_megabytes(const Command& command, const std::filesystem::path& input);

/// A file in the build folder.
std::filesystem::path built(const std::string& name);
/// A file or folder of the public data, if GRIDTUNE_CORPUS names it.
std::optional<std::filesystem::path> corpus(const std::string& name);

/// Stops the benchmark: a time means nothing when the answers differ.
void require_agreement(bool agree, const std::string& what);

double geometric_mean(std::span<const double> values);

void print_heading(const std::string& title, const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);
std::string milliseconds(double time);
std::string ratio(double times);

// The sections.
void bench_fields();
void bench_boards();
void bench_longest();
void bench_movement();
void bench_scaling();
void bench_contest();
void bench_program();
void bench_reading();
void bench_art();
void bench_tuning();
void bench_tuning_hard();
void bench_tuning_movement();
void bench_tuning_large();
void bench_repair();

}  // namespace gridtune::bench
