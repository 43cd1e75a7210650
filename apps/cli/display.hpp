// How the commands show notes, errors, JSON and pictures.
#pragma once

#include "cli/commands.hpp"
#include "service/levels.hpp"
#include "service/outputs.hpp"
#include "service/reports.hpp"

namespace gridtune::app {

using service::ChosenLevel;
using service::LoadedLevel;
using service::report;
using service::Subject;

// What a large terminal window shows at once.
inline constexpr int window_columns = 100;
inline constexpr int window_rows = 60;

[[nodiscard]] service::FrontEnd front_end(const Input& input);
/// A note that is about no file.
void print_note(const Input& input, const std::string& text);

/// Where the summary goes: to standard error when the output takes standard output.
[[nodiscard]] std::FILE* summary_stream(const Input& input);
void print_json(const service::JsonObject& json, std::FILE* stream = stdout);

/// A line for each, but only the first few routes between places.
void print_failures(std::span<const service::Failure> failures);

/// The exit code for two outcomes together: an error outranks a no.
[[nodiscard]] Exit worse(Exit a, Exit b);
/// Prints the error, blaming the subject's file if it names none, and gives `Exit::bad_input`.
Exit refuse(const Input& input, const Subject& subject, const Error& error);
/// Runs `command`, and refuses if it throws Error.
Exit reporting_errors(const Input& input, const Subject& subject,
                      const std::function<Exit()>& command);

/// Runs `command` on each level of each file. One that cannot be read does not stop the rest.
Exit for_each_level(const Input& input, const std::function<Exit(const ChosenLevel&)>& command);
/// The same for a command that works on one level, which the user must pick if there are several.
Exit with_one_level(const Input& input, const std::function<Exit(const ChosenLevel&)>& command);

/// The file that --image names, if it is given.
[[nodiscard]] std::vector<service::Output> picture_outputs(const Input& input);

/// The level's art if --art asks for it, and otherwise none. Prints its notes. Throws Error if an
/// output would replace one of its images, so call it before anything is written.
[[nodiscard]] Art art_for(const Input& input, const LoadedLevel& loaded);
/// The same for the level after edits, which were written with no destination. It is empty if
/// `before` is, and repeats none of its notes.
[[nodiscard]] Art art_after(const Input& input, const LoadedLevel& loaded, const Art& before,
                            const std::function<Rewrite()>& edit);

/// Calls `make` only if there is somewhere to send the picture. Returns whether it was drawn on the
/// terminal, which is only if `on_terminal`, standard output is one, and there is no --json.
bool show_picture(const Input& input, const Subject& subject,
                  const std::function<Picture(const PictureOptions&)>& make,
                  bool on_terminal = true, const Art& before = {}, const Art& after = {});

}  // namespace gridtune::app
