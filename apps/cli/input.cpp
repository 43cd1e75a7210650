#include "cli/input.hpp"

#include "gridtune/files.hpp"

#include "cli/console.hpp"

namespace gridtune::app {

std::string read_input(const std::string& file) {
  return file == "-" ? read_standard_input() : read_file(file);
}

std::string input_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

void write_output(const std::string& file, std::string_view bytes) {
  if (file == "-") {
    print(bytes);
  } else {
    write_file(file, bytes);
  }
}

std::FILE* summary_stream(const std::optional<std::string>& output) {
  return output == "-" ? stderr : stdout;
}

void print_json(const JsonObject& json, std::FILE* stream) {
  print(json.text(), stream);
  print("\n", stream);
}

Exit reporting_errors(const Input& input, const Subject& subject,
                      const std::function<Exit()>& command) {
  try {
    return command();
  } catch (const Error& error) {
    if (std::ferror(stdout) != 0) throw;
    const Error placed = error.in_file(input_name(subject.file));
    print_error(placed);
    if (input.json) print_json(report(subject, placed));
    return Exit::bad_input;
  }
}

Exit for_each_level(const Input& input,
                    const std::function<Exit(const Subject&, const Document&)>& command) {
  Exit exit = Exit::yes;
  for (const std::string& file : input.files) {
    const Subject subject{file};
    exit =
        worse(exit, reporting_errors(input, subject, [&] {
                return command(subject, Document(read_input(file), input_name(file), input.glyphs));
              }));
  }
  return exit;
}

}  // namespace gridtune::app
