#include <fmt/core.h>

#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "common/settings.hpp"

namespace gridtune::app {
namespace {

TuneResult tune_with_progress(const Level& level, TuneOptions options) {
  ProgressBar bar;
  options.on_progress = [&](const TuneProgress& progress) {
    bar.update(progress.fraction, "");
    return true;
  };
  return tune(level, options);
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

}  // namespace

Exit run_tune(const Input& input, const TuneArguments& arguments) {
  if (arguments.in_place && input.files.front() == "-") {
    throw Error("--in-place needs a file, not standard input");
  }
  TuneOptions options = arguments.options;
  options.length = parse_length(arguments.length);

  return for_each_level(input, [&](const Subject& subject, const Document& document) {
    const TuneResult result = tune_with_progress(document.level(), options);
    const bool tuned = result.status == TuneStatus::tuned;
    const auto output = arguments.in_place ? subject.file : arguments.output;
    if (tuned && output) write_output(*output, document.rewrite(result.edits));

    std::FILE* const stream = summary_stream(output);
    if (input.json) {
      print_json(report(subject, result), stream);
    } else {
      print_line(summary(result), stream);
      print_edits(result.edits, subject.origin, stream);
      if (tuned && stream == stdout) {
        show_if_small(with_edits(document.level(), result.edits), result.edits);
      }
    }
    if (tuned) return Exit::yes;
    return result.status == TuneStatus::impossible ? Exit::no : Exit::not_found;
  });
}

}  // namespace gridtune::app
