#include <fmt/core.h>

#include "cli/display.hpp"
#include "service/convert_job.hpp"

namespace gridtune::app {

Exit run(const ConvertCommand& /*command*/, const Input& input) {
  const service::FrontEnd front = front_end(input);
  return with_one_level(input, [&](const ChosenLevel& chosen) {
    const LoadedLevel loaded = chosen.load(front);
    const std::string output = input.output.value_or("-");
    service::convert(loaded, output, front);

    const Level& level = loaded.document.level();
    if (input.json) {
      print_json(report(loaded.subject)
                     .add("output", output)
                     .add("width", level.width())
                     .add("height", level.height()),
                 summary_stream(input));
    } else if (output != "-") {
      print_line(fmt::format("wrote {}, {}x{}", output, level.width(), level.height()));
    }
    return Exit::yes;
  });
}

}  // namespace gridtune::app
