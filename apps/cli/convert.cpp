#include <filesystem>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/input.hpp"

namespace gridtune::app {

Exit run_convert(const Input& input, const std::string& output) {
  const std::optional<Format> format = output == "-" ? Format::text : format_of_extension(output);
  if (format != Format::text && format != Format::csv && format != Format::png &&
      format != Format::tiled_xml) {
    throw Error("the output must end in .txt, .csv, .png or .tmx, or be - for text", {output});
  }
  if (std::error_code ignored; std::filesystem::equivalent(input.files.front(), output, ignored)) {
    throw Error("converting a file onto itself would lose all but its walls and markers", {output});
  }
  return with_one_level(input, [&](Entry& entry) {
    const Level level = entry.load().level();
    write_output(output, export_level(level, *format));
    if (input.json) {
      print_json(report(entry.subject)
                     .add("output", output)
                     .add("width", level.width())
                     .add("height", level.height()),
                 summary_stream(output));
    } else if (output != "-") {
      print_line(fmt::format("wrote {}, {}x{}", output, level.width(), level.height()));
    }
    return Exit::yes;
  });
}

}  // namespace gridtune::app
