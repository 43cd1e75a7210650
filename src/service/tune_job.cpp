#include "service/tune_job.hpp"

#include <chrono>

#include <fmt/core.h>

#include "service/locks.hpp"
#include "service/save.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

/// Someone may ask for a million alternatives to mean "all". Any past these are checked once found.
constexpr int most_checked_ahead = 100;

void require_target(const Settings& settings) {
  if (!settings.length)
    throw Error("there is no target; give one, as in " + Message::suggesting("length", "38"));
}

/// Where each of `count` solutions goes; those at the end may go nowhere.
std::vector<Output> solution_outputs(const TuneJob& job, const LoadedLevel& level, int count) {
  if (!job.output && !job.in_place) return {};
  const fs::path& home = level.document.file();
  const fs::path first = job.output.value_or(home.string());
  std::vector<Output> outputs{{first.string(), "the tuned level", home}};
  // Alternatives never go beside the level itself, where "level-2" may well be another level.
  std::error_code ignored;
  if (job.in_place || first == "-" || fs::is_other(first, ignored)) return outputs;
  for (int number = 2; number <= count; ++number) {
    const std::string name =
        fmt::format("{}-{}{}", first.stem().string(), number, first.extension().string());
    outputs.push_back(
        {(first.parent_path() / name).string(), fmt::format("alternative {}", number)});
  }
  return outputs;
}

void require_safe_outputs(const TuneJob& job, const LoadedLevel& level,
                          std::vector<Output> outputs) {
  outputs.insert(outputs.end(), job.other_outputs.begin(), job.other_outputs.end());
  require_distinct(level.read_from(), outputs);
}

/// The output is always in the input's format, whatever it is called.
void vet_format(const std::string& output, const LoadedLevel& level, const FrontEnd& front) {
  const std::optional<Format> named = format_of_extension(output);
  const fs::path& home = level.document.file();
  const bool external = home != input_name(level.subject.file);
  if (external && (named == Format::ldtk || is_same_file(output, level.subject.file))) {
    throw Error("this level lives in " + home.string() +
                ", so the output must be a .ldtkl, not a project");
  }
  if (named && named != level.format && named != format_of_extension(level.subject.file))
    front.note({output},
               {"this will be in the input's format; converting is what changes formats"});
}

void save_solutions(const TuneJob& job, const LoadedLevel& level, const TuneResult& result,
                    const FrontEnd& front) {
  const std::vector<Output> outputs =
      solution_outputs(job, level, 1 + static_cast<int>(result.alternatives.size()));
  require_safe_outputs(job, level, outputs);
  if (job.in_place) {
    const auto rewrite = [&](const Document& document) {
      return document.rewrite(result.edits, job.output.value_or(""));
    };
    save_in_place(level, rewrite, front, job.output);
    return;
  }
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const std::string& file = outputs[i].file;
    const Rewrite edited = level.document.rewrite(
        i == 0 ? result.edits : result.alternatives[i - 1].edits, file == "-" ? "" : file);
    write_output(file, edited.bytes, front);
    for (const std::string& warning : edited.warnings) front.note(level.subject, warning);
  }
}

}  // namespace

TuneResult tune_cells(const Document& document, const Level& cells, const Settings& settings,
                      OnProgress on_progress, const Wording& wording) {
  require_target(settings);
  TuneOptions options = settings.tune;
  options.length = *settings.length;
  options.on_progress = std::move(on_progress);
  TuneResult result = tune(cells, options);
  if (result.status != TuneStatus::tuned && !result.cancelled)
    result.reason += blame_locks(document, cells, options).text(wording);
  return result;
}

TuneResult run(TuneJob job, const LoadedLevel& level, const FrontEnd& front) {
  require_target(level.settings);
  level.require_start_and_finish();
  if (job.in_place && level.subject.file == "-")
    throw Error(Message::suggesting("in-place") + " needs a file, not standard input");
  if (!(job.time_limit.value_or(0) >= 0))
    throw Error(Message::suggesting("time-limit") + " cannot be negative");
  if (job.output) vet_format(*job.output, level, front);
  // Decided now, as the names may come to mean other files during the search.
  job.in_place |=
      job.output && job.output != "-" && is_same_file(*job.output, level.document.file());
  require_safe_outputs(
      job, level,
      solution_outputs(job, level, std::min(level.settings.tune.alternatives, most_checked_ahead)));

  const auto start = std::chrono::steady_clock::now();
  const auto goes_on = [&](const TuneProgress& progress) {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    return job.on_progress(progress) && (!job.time_limit || elapsed.count() < *job.time_limit);
  };
  TuneResult result =
      tune_cells(level.document, level.document.level(), level.settings, goes_on, front.wording);
  if (result.cancelled) front.note(level.subject, {"the search was stopped early"});
  if (result.status != TuneStatus::tuned) return result;

  if (job.in_place && !job.on_progress({.fraction = 1})) {
    front.note(level.subject,
               "interrupted, so " + level.document.file().string() + " is left as it was");
  } else {
    save_solutions(job, level, result, front);
  }
  return result;
}

}  // namespace gridtune::service
