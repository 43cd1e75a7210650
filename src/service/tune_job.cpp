#include "service/tune_job.hpp"

#include <chrono>

#include <fmt/core.h>

#include "base/file_names.hpp"
#include "service/blame.hpp"
#include "tune/target.hpp"

namespace gridtune::service {
namespace {

namespace fs = std::filesystem;

/// Someone may ask for a million alternatives to mean "all". Any past these are checked once found.
constexpr int most_checked_ahead = 100;

void require_target(const Settings& settings) {
  if (!settings.length && has_length_alone(settings.tune)) {
    throw Error("there is no target; give one, as in " + Message::suggesting("length", "38") +
                ", " + Message::suggesting("longest", "30..") + " or " +
                Message::suggesting("connect"));
  }
  if (settings.length == LengthRange{0} && !has_length_alone(settings.tune))
    throw Error("no edit can make a length 0, so that cannot go with another target");
}

/// Where each of `count` solutions goes; those at the end may go nowhere.
std::vector<Output> solution_outputs(const TuneJob& job, const LoadedLevel& level, int count) {
  if (!job.to.output && !job.to.in_place) return {};
  const fs::path& home = level.document.file();
  const fs::path first = job.to.output ? to_path(*job.to.output) : home;
  std::vector<Output> outputs{{to_name(first), "the tuned level", home}};
  // Alternatives never go beside the level itself, where "level-2" may well be another level.
  if (job.to.in_place || first == "-" || disk_files()->kind(first) == Files::Kind::other)
    return outputs;
  for (int number = 2; number <= count; ++number) {
    const std::string name =
        fmt::format("{}-{}{}", to_name(first.stem()), number, to_name(first.extension()));
    outputs.push_back(
        {to_name(first.parent_path() / to_path(name)), fmt::format("alternative {}", number)});
  }
  return outputs;
}

void save_solutions(const TuneJob& job, const Editor& editor, const TuneResult& result) {
  const std::vector<Output> outputs =
      solution_outputs(job, editor.level(), 1 + static_cast<int>(result.alternatives.size()));
  require_safe_outputs(editor.level(), outputs, job.other_outputs);
  // The tuner's edits can all be painted.
  const auto save = [&](std::span<const Edit> edits, const Destination& to) {
    std::ignore = editor.save(edits, to);
  };
  if (job.to.in_place) return save(result.edits, job.to);
  for (std::size_t i = 0; i < outputs.size(); ++i)
    save(i == 0 ? result.edits : result.alternatives[i - 1].edits, {outputs[i].file});
}

TuneOptions options_for(const Settings& settings, OnProgress on_progress) {
  require_target(settings);
  TuneOptions options = settings.tune;
  options.length = settings.length.value_or(LengthRange{});
  options.on_progress = std::move(on_progress);
  return options;
}

/// `document` is that of the cells, if they have one.
TuneResult with_blame(TuneResult result, const Document* document, const Level& cells,
                      const TuneOptions& options, const Wording& wording) {
  if (result.status == TuneStatus::tuned || result.cancelled) return result;
  if (result.shut_in)
    result.reason += ", as at " + to_string(*result.shut_in +
                                            (document != nullptr ? document->origin() : Point{}));
  std::string blame = blame_rules(cells, options, result.paintable_only).text(wording);
  if (blame.empty() && document != nullptr)
    blame = blame_locks(*document, cells, options).text(wording);
  result.reason += blame + (result.paintable_only && !blame.empty() ? ", if the art allows" : "");
  return result;
}

}  // namespace

OnProgress with_time_limit(OnProgress on_progress, std::optional<double> seconds) {
  if (!seconds) return on_progress;
  if (!(*seconds >= 0)) throw Error(Message::suggesting("time-limit") + " cannot be negative");
  return [goes_on = std::move(on_progress), limit = std::chrono::duration<double>(*seconds),
          start = std::chrono::steady_clock::now()](const TuneProgress& progress) {
    return goes_on(progress) && std::chrono::steady_clock::now() - start < limit;
  };
}

TuneResult tune_board(const Level& board, const Settings& settings, OnProgress on_progress,
                      const Wording& wording) {
  const TuneOptions options = options_for(settings, std::move(on_progress));
  return with_blame(tune(board, options), nullptr, board, options, wording);
}

TuneResult tune_cells(const Document& document, const Level& cells, const Settings& settings,
                      OnProgress on_progress, const Wording& wording) {
  const TuneOptions options = options_for(settings, std::move(on_progress));
  return with_blame(tune(cells, options), &document, cells, options, wording);
}

TuneResult tune_level(const Editor& editor, const Settings& settings, OnProgress on_progress,
                      const Wording& wording) {
  const TuneOptions options = options_for(settings, std::move(on_progress));
  const Document& document = editor.level().document;
  return with_blame(editor.tune(options), &document, document.level(), options, wording);
}

TuneResult run(TuneJob job, const Editor& editor) {
  const LoadedLevel& level = editor.level();
  const FrontEnd& front = editor.front();
  require_target(level.settings);
  if (level.settings.length) level.require_start_and_finish();
  const OnProgress goes_on = with_time_limit(job.on_progress, job.time_limit);
  job.to = editor.settle(job.to);
  const int solutions = std::min(level.settings.tune.alternatives, most_checked_ahead);
  require_safe_outputs(level, solution_outputs(job, level, solutions), job.other_outputs);

  TuneResult result = tune_level(editor, level.settings, goes_on, front.wording);
  if (result.cancelled) front.note(level.subject, {"the search was stopped early"});
  if (result.status != TuneStatus::tuned) return result;

  if (job.to.in_place && !job.on_progress({.fraction = 1})) {
    front.note(level.subject,
               "interrupted, so " + to_name(level.document.file()) + " is left as it was");
  } else {
    save_solutions(job, editor, result);
  }
  return result;
}

}  // namespace gridtune::service
