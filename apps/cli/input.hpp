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

/// Writes to a file, or to standard output for `-`.
void write_output(const std::string& file, std::string_view bytes);
/// Where the summary goes: to standard error when the output takes standard output.
[[nodiscard]] std::FILE* summary_stream(const std::optional<std::string>& output);

void print_json(const JsonObject& json, std::FILE* stream = stdout);

/// Runs `command`. If it throws Error, blames the subject's file and gives `Exit::bad_input`.
Exit reporting_errors(const Input& input, const Subject& subject,
                      const std::function<Exit()>& command);

/// Runs `command` on each level. One that cannot be read does not stop the rest.
Exit for_each_level(const Input& input,
                    const std::function<Exit(const Subject&, const Document&)>& command);

}  // namespace gridtune::app
