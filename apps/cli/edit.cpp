#include "cli/edits.hpp"
#include "service/edit_job.hpp"

namespace gridtune::app {

Exit run(const EditCommand& command, const Input& input) {
  const service::EditJob job{.to_wall = command.to_wall,
                             .to_floor = command.to_floor,
                             .to = {input.output, input.in_place},
                             .other_outputs = picture_outputs(input)};
  const service::FrontEnd front = front_end(input);
  return with_one_level(input, [&](const ChosenLevel& chosen) {
    const service::Editor editor(chosen.load(front), front);
    const Subject& subject = editor.level().subject;
    const Art art = art_for(input, editor.level());
    const service::EditOutcome outcome = service::run(job, editor);

    std::FILE* const stream = summary_stream(input);
    if (input.json) {
      print_json(report(subject, outcome), stream);
    } else {
      const Level& level = editor.level().document.level();
      const bool has_route = !level.starts().empty() && !level.finishes().empty();
      print_line(has_route ? describe(outcome.result) : describe(outcome.result.edits), stream);
      print_edits(outcome.result.edits, subject.origin, stream);
    }
    show_edits(input, editor, outcome.result, art, false);
    return Exit::yes;
  });
}

}  // namespace gridtune::app
