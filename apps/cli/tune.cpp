#include <chrono>
#include <csignal>
#include <filesystem>

#include <fmt/core.h>

#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "common/settings.hpp"

namespace gridtune::app {
namespace {

volatile std::sig_atomic_t interrupted = 0;

// The first Ctrl-C ends the search, and a second ends the program.
void on_interrupt(int /*signal*/) {
  interrupted = 1;
  static_cast<void>(std::signal(SIGINT, SIG_DFL));
}

TuneResult tune_with_progress(const Level& level, TuneOptions options,
                              std::optional<double> time_limit) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  ProgressBar bar;
  options.on_progress = [&](const TuneProgress& progress) {
    bar.update(progress.fraction,
               progress.edits ? "best so far: " + count_of(*progress.edits, "edit") : "");
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    return interrupted == 0 && (!time_limit || elapsed.count() < *time_limit);
  };
  static_cast<void>(std::signal(SIGINT, on_interrupt));
  return tune(level, options);
}

std::string numbered(const std::filesystem::path& file, std::size_t number) {
  const std::string name =
      fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string());
  return (file.parent_path() / name).string();
}

void save(const Document& document, const Subject& subject, const TuneResult& result,
          const TuneArguments& arguments) {
  if (arguments.in_place && interrupted != 0) {
    print_note("interrupted, so " + subject.file + " is left as it was");
  } else if (arguments.in_place || arguments.output) {
    write_output(arguments.output.value_or(subject.file), document.rewrite(result.edits));
  }
  // Beside the level itself, "level-2" may well be another level.
  if (!arguments.output || arguments.output == "-") return;
  std::size_t number = 1;
  for (const Solution& other : result.alternatives) {
    write_output(numbered(*arguments.output, ++number), document.rewrite(other.edits));
  }
}

void print_edits(std::span<const Edit> edits, Point origin, std::FILE* stream) {
  constexpr std::size_t most_listed = 40;
  for (const auto [cell, to] : edits.first(std::min(edits.size(), most_listed))) {
    print_line(fmt::format("  {} the wall at {}", to == Tile::wall ? "add" : "remove",
                           to_string(cell + origin)),
               stream);
  }
  if (edits.size() > most_listed) {
    print_line(fmt::format("  and {} more; --json lists them all", edits.size() - most_listed),
               stream);
  }
}

void show_if_small(const Level& level, std::span<const Edit> edits) {
  constexpr int most_columns = 100;
  constexpr int most_rows = 60;
  if (level.width() > most_columns || level.height() > most_rows) return;
  print("\n");
  print(wants_colour(stdout) ? draw_terminal(level, shortest_route(level), edits) : to_text(level));
}

void print_result(const Document& document, const Subject& subject, const TuneResult& result,
                  std::FILE* stream) {
  print_line(summary(result), stream);
  if (result.status != TuneStatus::tuned) return;
  print_edits(result.edits, subject.origin, stream);
  std::size_t number = 1;
  for (const Solution& other : result.alternatives) {
    print_line(
        fmt::format("alternative {}: route {}, {}", ++number, other.length, summary(other.edits)),
        stream);
    print_edits(other.edits, subject.origin, stream);
  }
  if (stream == stdout) show_if_small(with_edits(document.level(), result.edits), result.edits);
}

}  // namespace

Exit run_tune(const Input& input, const TuneArguments& arguments) {
  if (arguments.in_place && input.files.front() == "-") {
    throw Error("--in-place needs a file, not standard input");
  }
  if (!(arguments.time_limit.value_or(0) >= 0)) throw Error("--time-limit cannot be negative");
  TuneOptions options = arguments.options;
  options.length = parse_length(arguments.length);

  return for_each_level(input, [&](const Subject& subject, const Document& document) {
    const TuneResult result = tune_with_progress(document.level(), options, arguments.time_limit);
    if (result.cancelled) print_note("the search was stopped early");
    if (result.status == TuneStatus::tuned) save(document, subject, result, arguments);

    std::FILE* const stream = summary_stream(arguments.output);
    if (input.json) {
      print_json(report(subject, result), stream);
    } else {
      print_result(document, subject, result, stream);
    }
    if (result.status == TuneStatus::tuned) return Exit::yes;
    return result.status == TuneStatus::impossible ? Exit::no : Exit::not_found;
  });
}

}  // namespace gridtune::app
