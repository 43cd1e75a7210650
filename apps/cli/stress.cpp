#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/display.hpp"
#include "cli/solver.hpp"
#include "service/stress/explain.hpp"

namespace gridtune::app {
namespace {

using service::AttemptStatus;
using service::Seconds;
using service::StressResult;

/// Shrinking a large or slow failure gains little after the longer of these.
constexpr Seconds least_shrinking_time{60};
constexpr int time_limits_to_shrink = 6;

StressResult stress_with_progress(const service::Problem& problem, const StressCommand& command) {
  service::StressOptions options = command.options;
  ProgressBar bar;
  options.on_run = [&](int run, int size) {
    bar.update(1.0 * run / options.runs, fmt::format("run {}, size {}", run, size));
  };
  options.shrinking_time = std::max(
      least_shrinking_time, time_limits_to_shrink * options.time_limit.value_or(Seconds(0)));
  bool is_shrinking = false;
  options.on_shrink = [&](std::int64_t cells, double fraction) {
    if (!std::exchange(is_shrinking, true)) catch_one_interrupt();
    bar.update(fraction, "shrinking a failure of " + count_of(cells, "cell"));
  };
  const auto solver = [&](std::string_view text, Seconds time_limit) {
    return run_solver(command.words, text, time_limit);
  };
  return stress(problem, solver, options);
}

enum class Keep : std::uint8_t { first_lines, last_lines };

/// As much of the text as a window shows, not indented, so that it can be copied. Returns whether
/// that was all of it.
bool print_block(const std::string& heading, std::string_view text, std::FILE* stream,
                 Keep keep = Keep::first_lines) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  const bool first = keep == Keep::first_lines;
  const std::size_t count = std::min<std::size_t>(lines.size(), window_rows);
  bool is_whole = count == lines.size();
  const std::string part = is_whole ? ""
                                    : fmt::format(" (the {} {} of {} lines)",
                                                  first ? "first" : "last", count, lines.size());
  print("\n", stream);
  print_line(heading + part + (lines.empty() ? ": nothing" : ":"), stream);

  // Room for a checkerboard of the largest size, which is drawn three characters to a cell.
  constexpr std::size_t longest_line = 2 * window_columns;
  for (const std::string_view line :
       std::span(lines).subspan(first ? 0 : lines.size() - count, count)) {
    const bool fits = line.size() <= longest_line;
    print_line(std::string(line.substr(0, longest_line)) + (fits ? "" : " ..."), stream);
    is_whole = is_whole && fits;
  }
  return is_whole;
}

void print_advice(const StressResult& result, const Input& input, bool shows_input) {
  const auto note = [&](const std::string& text) { print_note(input, text); };
  if (result.failure->attempt.status == AttemptStatus::time_out) {
    note("--time-limit SECONDS allows more time");
  } else if (result.is_erratic) {
    note("it passed when given this input again; look for memory that is unset or out of bounds");
  } else if (result.failure->puzzles.size() > 1 && !result.stopped_early) {
    note("it passes with any one case left out; look for what a case leaves behind for the next");
  }
  if (result.stopped_early) note("shrinking was stopped early, so a smaller input may fail too");
  if (!shows_input && !input.output) note("-o FILE writes the whole input");
}

void print_failure(const service::Problem& problem, const StressResult& result,
                   const service::Explanation& shown, const Input& input) {
  std::FILE* const stream = summary_stream(input);
  const auto& [puzzles, attempt, wrong_case] = *result.failure;
  const std::int64_t cells = service::count_cells(puzzles);
  std::string status(to_string(attempt.status));
  if (attempt.status != AttemptStatus::time_out) std::ranges::replace(status, '-', ' ');
  print_line(
      fmt::format("{} in run {}, on {}{}", status, result.runs, count_of(cells, "cell"),
                  cells < result.cells ? fmt::format(" (shrunk from {})", result.cells) : ""),
      stream);
  const bool shows_input = print_block("input", shown.input, stream);
  print_block(problem.takes_any_valid_map ? "one right answer" : "right answer", shown.answer,
              stream);
  print_block("your answer", attempt.output, stream);
  if (!attempt.errors.empty())
    print_block("your standard error", attempt.errors, stream, Keep::last_lines);
  const std::string in_case =
      puzzles.size() > 1 ? fmt::format("case {}: ", shown.sketched_case) : "";
  print("\n", stream);
  print_line(
      wrong_case ? "first difference: " + in_case + attempt.reason : status + ": " + attempt.reason,
      stream);
  if (std::ranges::count(shown.sketch.lines, '\n') <= window_rows)
    print_block(in_case + shown.sketch.caption, shown.sketch.lines, stream);
  print_advice(result, input, shows_input);
}

service::JsonObject report_failure(const StressResult& result, const service::Explanation& shown) {
  const auto& [puzzles, attempt, wrong_case] = *result.failure;
  return service::JsonObject()
      .add("reason", attempt.reason)
      .add("case", wrong_case)
      .add("cells", service::count_cells(puzzles))
      .add("input", shown.input)
      .add("answer", shown.answer)
      .add("output", attempt.output)
      .add("errors", attempt.errors)
      .add("caption", shown.sketch.caption)
      .add("sketch", shown.sketch.lines)
      .add("stopped_early", result.stopped_early)
      .add("erratic", result.is_erratic);
}

}  // namespace

Exit run(const StressCommand& command, const Input& input) {
  if (command.words.empty())
    throw Error("name the solution after --, as in 'gridtune stress " + command.problem +
                " -- ./solution'");
  for (const std::string& word : command.words) {
    if (input.output && input.output != "-" &&
        service::is_same_file(to_path(*input.output), to_path(word)))
      throw Error("the failing input would replace a file of the solution", {*input.output});
  }
  const service::Problem& problem = service::problem_named(command.problem);
  const StressResult result = stress_with_progress(problem, command);
  const auto shown =
      result.failure ? std::optional(explain(problem, *result.failure)) : std::nullopt;
  const auto slowest = std::chrono::round<std::chrono::milliseconds>(result.slowest).count();
  if (input.json) {
    print_json(
        service::JsonObject()
            .add("status",
                 to_string(shown ? result.failure->attempt.status : AttemptStatus::passed))
            .add("runs", result.runs)
            .add("size", result.size)
            .add("slowest_ms", slowest)
            .add("failure", shown ? std::optional(report_failure(result, *shown)) : std::nullopt),
        summary_stream(input));
  } else if (shown) {
    print_failure(problem, result, *shown, input);
  } else {
    print_line(fmt::format("passed: {} up to size {}; the slowest took {} ms",
                           count_of(result.runs, "run"), result.size, slowest),
               summary_stream(input));
  }
  if (!shown) return Exit::yes;
  if (input.output) service::write_output(*input.output, shown->input, front_end(input));
  return Exit::no;
}

}  // namespace gridtune::app
