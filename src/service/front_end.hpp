// What a job needs from whoever asked for it: the command line, the studio or another program.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gridtune/grid.hpp"
#include "gridtune/message.hpp"

#include "base/file_names.hpp"

namespace gridtune::service {

/// What a report or a note is about.
struct Subject {
  std::string file;                    ///< `-` is standard input.
  std::optional<std::string> level{};  ///< Nothing in a format that holds one level to a file.
  Point origin{};                      ///< Added to every cell, to give the editor's coordinates.
};

/// What errors call the file.
[[nodiscard]] inline std::string input_name(const std::string& file) {
  return file == "-" ? "<stdin>" : file;
}
[[nodiscard]] inline std::filesystem::path input_path(const std::string& file) {
  return to_path(input_name(file));
}

/// What people call the level: its file, and its name if it has one.
[[nodiscard]] inline std::string title_of(const Subject& subject) {
  return input_name(subject.file) + (subject.level ? " (" + *subject.level + ")" : "");
}

struct FrontEnd {
  Wording wording = as_setting;
  /// Takes what was chosen or done on the user's behalf.
  std::function<void(const Subject&, const Message&)> note = [](const Subject&, const Message&) {};
  /// Takes the bytes of an output that is named `-`.
  std::function<void(std::string_view)> print = [](std::string_view) {};
};

}  // namespace gridtune::service
