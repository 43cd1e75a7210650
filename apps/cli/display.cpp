#include "cli/display.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "service/picture_file.hpp"

namespace gridtune::app {

service::FrontEnd front_end(const Input& input) {
  service::FrontEnd front{.wording = as_flag,
                          .print = [](std::string_view bytes) { print(bytes); }};
  if (input.quiet) return front;
  front.note = [](const Subject& subject, const Message& note) {
    print_line(title_of(subject) + ": note: " + note.text(as_flag), stderr);
  };
  return front;
}

void print_note(const Input& input, const std::string& text) {
  if (!input.quiet) print_line("gridtune: note: " + text, stderr);
}

std::FILE* summary_stream(const Input& input) { return input.output == "-" ? stderr : stdout; }

void print_json(const service::JsonObject& json, std::FILE* stream) {
  for (const std::string_view part :
       {std::string_view("{"), json.members(), std::string_view("}\n")})
    print(part, stream);
}

void print_failures(std::span<const service::Failure> failures) {
  std::size_t routes = 0;
  for (const service::Failure& failure : failures) {
    if (failure.rule != Rule::places || ++routes <= short_list)
      print_line(fmt::format("  {}: {}", to_string(failure.rule), failure.message));
  }
  if (routes > short_list)
    print_line(fmt::format("  places: and {} more; --json lists them all", routes - short_list));
}

Exit worse(Exit a, Exit b) { return a == Exit::bad_input || b == Exit::yes ? a : b; }

Exit refuse(const Input& input, const Subject& subject, const Error& error) {
  const Error placed = error.in_file(service::input_name(subject.file));
  print_error(subject.level
                  ? Error(placed.cause() + (" (level " + *subject.level + ")"), placed.place())
                  : placed);
  if (input.json) print_json(report(subject, placed, as_flag));
  return Exit::bad_input;
}

Exit reporting_errors(const Input& input, const Subject& subject,
                      const std::function<Exit()>& command) {
  try {
    return command();
  } catch (const Error& error) {
    if (std::ferror(stdout) != 0) throw;
    return refuse(input, subject, error);
  }
}

Exit for_each_level(const Input& input, const std::function<Exit(const ChosenLevel&)>& command) {
  service::LevelOpener opener(input.preferences);
  const auto run_file = [&](const std::string& file) {
    Exit exit = Exit::yes;
    for (const ChosenLevel& level : opener.open_all(file))
      exit = worse(exit, reporting_errors(input, level.subject, [&] { return command(level); }));
    return exit;
  };
  Exit exit = Exit::yes;
  for (const std::string& file : input.files)
    exit = worse(exit, reporting_errors(input, {file}, [&] { return run_file(file); }));
  return exit;
}

Exit with_one_level(const Input& input, const std::function<Exit(const ChosenLevel&)>& command) {
  return reporting_errors(input, {input.files.front()}, [&] {
    const ChosenLevel level = service::LevelOpener(input.preferences).open_one(input.files.front());
    return reporting_errors(input, level.subject, [&] { return command(level); });
  });
}

std::vector<service::Output> picture_outputs(const Input& input) {
  if (!input.image) return {};
  if (input.files.size() > 1) throw Error("--image takes one level at a time");
  return {service::picture_output(*input.image)};
}

Art art_for(const Input& input, const LoadedLevel& loaded) {
  if (!input.art) return {};
  std::vector<service::Output> outputs = picture_outputs(input);
  if (input.output) outputs.push_back({*input.output, "the output"});
  return service::art_for_picture([&] { return Art(loaded.document); }, loaded.subject, outputs,
                                  front_end(input));
}

Art art_after(const Input& input, const LoadedLevel& loaded, const Art& before,
              const std::function<Rewrite()>& edit) {
  if (before.empty()) return {};
  service::FrontEnd front = front_end(input);
  front.note = [&, note = front.note](const Subject& subject, const Message& message) {
    const auto is_same = [&](const Message& told) { return told.text() == message.text(); };
    if (std::ranges::none_of(before.notes(), is_same)) note(subject, message);
  };
  return service::art_for_picture([&] { return Art(loaded.document, edit()); }, loaded.subject,
                                  picture_outputs(input), front);
}

bool show_picture(const Input& input, const Subject& subject,
                  const std::function<Picture(const PictureOptions&)>& make, bool on_terminal,
                  const Art& before, const Art& after) {
  on_terminal = on_terminal && !input.json && wants_colour(stdout);
  if (!input.image && !on_terminal) return false;
  PictureOptions options = service::labels_for(subject);
  options.art = before;
  options.art_after = after;
  const Picture picture = make(options);
  if (input.image) service::write_picture(*input.image, picture, front_end(input));
  if (on_terminal) {
    // Leaves room for the summary above and the prompt below.
    constexpr int rows_for_text = 6;
    TerminalOptions window = terminal_window();
    window.rows -= rows_for_text;
    print("\n" + picture.terminal(window));
  }
  return on_terminal;
}

}  // namespace gridtune::app
