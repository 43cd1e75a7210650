#include "service/convert_job.hpp"

#include "gridtune/error.hpp"

#include "service/outputs.hpp"

namespace gridtune::service {

void convert(const LoadedLevel& level, const std::string& output, const FrontEnd& front) {
  const std::optional<Format> format = output == "-" ? Format::text : format_of_extension(output);
  if (format != Format::text && format != Format::csv && format != Format::png &&
      format != Format::tiled_xml) {
    throw Error("the output must end in .txt, .csv, .png or .tmx, or be - for text", {output});
  }
  if (output != "-" && is_same_file(input_name(level.subject.file), output))
    throw Error("converting a file onto itself would lose all but its walls and markers", {output});
  require_distinct(level.read_from(), std::vector<Output>{{output, "the converted level"}});
  write_output(output, export_level(level.document.level(), *format), front);
}

}  // namespace gridtune::service
