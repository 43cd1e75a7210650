#include <chrono>
#include <csignal>
#include <filesystem>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"
#include "common/locks.hpp"

namespace gridtune::app {
namespace {

volatile std::sig_atomic_t interrupted = 0;

// The first Ctrl-C ends the search, and a second ends the program.
void on_interrupt(int /*signal*/) {
  interrupted = 1;
  static_cast<void>(std::signal(SIGINT, SIG_DFL));
}

TuneResult tune_with_progress(const Document& document, TuneOptions options,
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
  TuneResult result = tune(document.level(), options);
  blame_locks(document, document.level(), options, result);
  return result;
}

std::string numbered(const std::filesystem::path& file, std::size_t number) {
  const std::string name =
      fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string());
  return (file.parent_path() / name).string();
}

/// The output is always in the input's format, whatever it is called.
void vet_output(const Entry& entry, const Document& document, const std::string& output) {
  const std::optional<Format> named = format_of_extension(output);
  const bool external = document.file() != input_name(entry.subject.file);
  if (std::error_code ignored;
      external &&
      (named == Format::ldtk || std::filesystem::equivalent(output, entry.subject.file, ignored))) {
    throw Error("this level lives in " + document.file().string() +
                ", so -o must name a .ldtkl, not a project");
  }
  if (named && named != entry.file.format() && named != format_of_extension(entry.subject.file)) {
    print_note(output + " will be in the input's format; 'gridtune convert' changes formats");
  }
}

void write_level(const Document& document, const Subject& subject, std::span<const Edit> edits,
                 const std::string& output) {
  const Rewrite edited = document.rewrite(edits, output == "-" ? "" : output);
  write_output(output, edited.bytes);
  print_notes(subject, edited.warnings);
}

void save(const Document& document, const Subject& subject, const TuneResult& result,
          const TuneArguments& arguments) {
  const std::string home = document.file().string();
  std::error_code ignored;
  const bool goes_home =
      arguments.in_place ||
      (arguments.output && std::filesystem::equivalent(*arguments.output, home, ignored));
  if (goes_home && interrupted != 0)
    return print_note("interrupted, so " + home + " is left as it was");
  if (goes_home) return write_level(document, subject, result.edits, home);
  if (!arguments.output) return;

  // Alternatives never go beside the level itself, where "level-2" may well be another level.
  write_level(document, subject, result.edits, *arguments.output);
  std::size_t number = 1;
  for (const Solution& other : result.alternatives) {
    if (arguments.output != "-")
      write_level(document, subject, other.edits, numbered(*arguments.output, ++number));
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

void print_if_small(const Level& level) {
  constexpr int most_columns = 100;
  constexpr int most_rows = 60;
  if (level.width() <= most_columns && level.height() <= most_rows) print("\n" + to_text(level));
}

void print_result(const Subject& subject, const TuneResult& result, std::FILE* stream) {
  print_line(describe(result), stream);
  if (result.status != TuneStatus::tuned) return;
  print_edits(result.edits, subject.origin, stream);
  std::size_t number = 1;
  for (const Solution& other : result.alternatives) {
    print_line(
        fmt::format("alternative {}: route {}, {}", ++number, other.length, describe(other.edits)),
        stream);
    print_edits(other.edits, subject.origin, stream);
  }
}

}  // namespace

Exit run_tune(const Input& input, const TuneArguments& arguments) {
  if (arguments.in_place && input.files.front() == "-") {
    throw Error("--in-place needs a file, not standard input");
  }
  if (input.image && input.image == arguments.output)
    throw Error("-o and --image name the same file");
  if (!(arguments.time_limit.value_or(0) >= 0)) throw Error("--time-limit cannot be negative");

  return with_one_level(input, [&](Entry& entry) {
    if (!entry.settings.length) throw Error("there is no target; give one, as in --length 38");
    TuneOptions options = entry.settings.tune;
    options.length = *entry.settings.length;
    const Document document = entry.load();
    const Subject& subject = entry.subject;
    require_markers(document.level().starts(), "start");
    require_markers(document.level().finishes(), "finish");

    if (arguments.output) vet_output(entry, document, *arguments.output);

    const TuneResult result = tune_with_progress(document, options, arguments.time_limit);
    if (result.cancelled) print_note("the search was stopped early");
    if (result.status == TuneStatus::tuned) save(document, subject, result, arguments);

    std::FILE* const stream = summary_stream(arguments.output);
    const bool tuned = result.status == TuneStatus::tuned;
    const bool shows_level = tuned && stream == stdout && !input.json;
    if (!input.json) print_result(subject, result, stream);
    const auto picture = [&](const PictureOptions& labels) {
      return Picture(document.level(), result, labels);
    };
    if (!show_picture(input, subject, picture, shows_level) && shows_level)
      print_if_small(with_edits(document.level(), result.edits));
    if (input.json) print_json(report(subject, result), stream);
    if (tuned) return Exit::yes;
    return result.status == TuneStatus::impossible ? Exit::no : Exit::not_found;
  });
}

}  // namespace gridtune::app
