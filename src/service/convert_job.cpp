#include "service/convert_job.hpp"

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "service/outputs.hpp"
#include "service/picture_file.hpp"

namespace gridtune::service {

void convert(const LoadedLevel& level, const std::string& output, const FrontEnd& front) {
  const std::optional<Format> format =
      output == "-" ? Format::text : format_of_extension(to_path(output));
  if (format != Format::text && format != Format::csv && format != Format::png &&
      format != Format::tiled_xml) {
    throw Error("the output must end in .txt, .csv, .png or .tmx, or be - for text", {output});
  }
  if (output != "-" && is_same_file(input_path(level.subject.file), to_path(output)))
    throw Error("converting a file onto itself would lose all but its walls and markers", {output});
  require_distinct(level.read_from(), std::vector<Output>{{output, "the converted level"}});
  write_output(output, export_level(level.document.level(), *format), front);
}

Art convert_art(const ChosenLevel& level, const ParsedLevel& parsed, const std::string& output,
                const FrontEnd& front) {
  if (format_of_extension(to_path(output)) != Format::png)
    throw Error("with " + Message::suggesting("art") + " the output must end in .png", {output});
  const std::vector<Output> outputs{{output, "the picture"}};
  require_distinct(with_settings_files(parsed.read_from(), level.settings), outputs);
  Art picture(parsed);
  require_no_image(picture, outputs);
  for (const Message& note : picture.notes()) front.note(level.subject, note);
  if (!picture.empty()) write_output(output, picture.png(), front);
  return picture;
}

}  // namespace gridtune::service
