#include <fmt/core.h>

#include "cli/display.hpp"
#include "grid/thin_walls.hpp"
#include "service/convert_job.hpp"

namespace gridtune::app {
namespace {

/// `size` is in cells, or for art in pixels.
void print_written(const Input& input, const Subject& subject, Point size, bool is_art) {
  const std::string output = input.output.value_or("-");
  if (input.json) {
    service::JsonObject json = report(subject);
    json.add("output", output).add("width", size.x).add("height", size.y);
    if (input.art) json.add("art", is_art);
    print_json(json, summary_stream(input));
  } else if (output != "-") {
    print_line(fmt::format("wrote {}, {}x{}{}", output, size.x, size.y, is_art ? " pixels" : ""));
  }
}

}  // namespace

Exit run(const ConvertCommand& /*command*/, const Input& input) {
  const service::FrontEnd front = front_end(input);
  const std::string output = input.output.value_or("-");
  return with_one_level(input, [&](const ChosenLevel& chosen) {
    const ParsedLevel parsed = chosen.parse();
    const Art picture = input.art ? service::convert_art(chosen, parsed, output, front) : Art();
    if (picture.empty()) {
      const LoadedLevel loaded = chosen.load(parsed, front);
      service::convert(loaded, output, front);
      const Level& level = loaded.document.level();
      const Point size{level.width(), level.height()};
      print_written(input, loaded.subject, level.has_thin_walls() ? centre_of(size) : size, false);
    } else {
      print_written(input, chosen.subject, {picture.width(), picture.height()}, true);
    }
    return Exit::yes;
  });
}

}  // namespace gridtune::app
