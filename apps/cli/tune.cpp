#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/edits.hpp"
#include "grid/thin_walls.hpp"
#include "service/tune_job.hpp"

namespace gridtune::app {
namespace {

TuneResult tune_with_progress(service::TuneJob job, service::Editor editor) {
  std::optional<ProgressBar> bar(std::in_place);
  job.on_progress = [&](const TuneProgress& progress) {
    if (bar)
      bar->update(progress.fraction,
                  progress.edits ? "best so far: " + count_of(*progress.edits, "edit") : "");
    return !was_interrupted();
  };
  // The bar makes way for whatever the job has to say.
  service::FrontEnd& front = editor.front();
  front.note = [&bar, note = front.note](const Subject& subject, const Message& message) {
    bar.emplace();
    note(subject, message);
  };
  front.print = [&bar](std::string_view bytes) {
    bar.reset();
    print(bytes);
  };
  catch_one_interrupt();
  return service::run(std::move(job), editor);
}

void print_if_small(Level level) {
  if (level.has_thin_walls()) level = bare_lattice(level);
  if (level.width() <= window_columns && level.height() <= window_rows)
    print("\n" + to_text(level));
}

void print_tuned(const Subject& subject, const TuneResult& result, std::FILE* stream) {
  print_line(describe(result, as_flag), stream);
  if (result.status != TuneStatus::tuned) return;
  print_edits(result.edits, subject.origin, stream);
  std::size_t number = 1;
  for (const Solution& other : result.alternatives) {
    print_line(fmt::format("alternative {}: {}{}{}", ++number,
                           result.has_length_target ? fmt::format("route {}, ", other.length) : "",
                           other.longest ? fmt::format("longest route {}, ", *other.longest) : "",
                           describe(other.edits)),
               stream);
    print_edits(other.edits, subject.origin, stream);
  }
}

}  // namespace

Exit run(const TuneCommand& command, const Input& input) {
  const service::TuneJob job{.to = {input.output, input.in_place},
                             .other_outputs = picture_outputs(input),
                             .time_limit = command.time_limit};
  const service::FrontEnd front = front_end(input);
  return with_one_level(input, [&](const ChosenLevel& chosen) {
    const service::Editor editor(chosen.load(front), front);
    const LoadedLevel& loaded = editor.level();
    const Art art = art_for(input, loaded);
    const TuneResult result = tune_with_progress(job, editor);

    const Subject& subject = loaded.subject;
    const Level& level = loaded.document.level();
    std::FILE* const stream = summary_stream(input);
    const bool tuned = result.status == TuneStatus::tuned;
    const bool shows_level = tuned && stream == stdout && !input.json;
    if (!input.json) print_tuned(subject, result, stream);
    if (!show_edits(input, editor, result, art, shows_level) && shows_level)
      print_if_small(with_edits(level, result.edits));
    if (input.json) print_json(report(subject, result), stream);
    if (tuned) return Exit::yes;
    return result.status == TuneStatus::impossible ? Exit::no : Exit::not_found;
  });
}

}  // namespace gridtune::app
