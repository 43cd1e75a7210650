// From the files on the command line to levels, and from results back to files.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

#include "gridtune/document.hpp"

#include "cli/commands.hpp"
#include "common/reports.hpp"

namespace gridtune::app {

/// The bytes of a file, or of standard input for `-`.
[[nodiscard]] std::string read_input(const std::string& file);
/// What errors call the file.
[[nodiscard]] std::string input_name(const std::string& file);
/// What people call the level: its file, and its name if it has one.
[[nodiscard]] std::string title_of(const Subject& subject);

/// Writes to a file, or to standard output for `-`.
void write_output(const std::string& file, std::string_view bytes);
/// Where the summary goes: to standard error when the output takes standard output.
[[nodiscard]] std::FILE* summary_stream(const std::optional<std::string>& output);

void print_json(const JsonObject& json, std::FILE* stream = stdout);
void print_notes(const Subject& subject, std::span<const std::string> notes);

/// Prints the error, blaming the subject's file if it names none, and gives `Exit::bad_input`.
Exit refuse(const Input& input, const Subject& subject, const Error& error);
/// Runs `command`, and refuses if it throws Error.
Exit reporting_errors(const Input& input, const Subject& subject,
                      const std::function<Exit()>& command);

/// One level of a file, with its settings, before it is loaded.
struct Entry {
  Subject subject;
  LevelFile file;
  std::size_t index = 0;
  Settings settings;

  /// An error also says which settings file applies, since its selectors may be the cause.
  [[nodiscard]] Document load_quietly() const;
  /// Also prints the document's notes, and takes its origin for the subject.
  [[nodiscard]] Document load();
};

/// The levels of a file that its settings pick: one by name, or else all.
[[nodiscard]] std::vector<Entry> open_levels(const std::string& file, SettingsFinder& finder);

/// Runs `command` on each level of each file. One that cannot be read does not stop the rest.
Exit for_each_level(const Input& input, const std::function<Exit(Entry&)>& command);
/// The same for a command that works on one level, which the user must pick if there are several.
Exit with_one_level(const Input& input, const std::function<Exit(Entry&)>& command);

/// Throws Error, saying how to mend it, if there are no such markers.
void require_markers(std::span<const Point> cells, std::string_view role);

}  // namespace gridtune::app
