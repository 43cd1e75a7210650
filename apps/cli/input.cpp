#include "cli/input.hpp"

#include <fmt/format.h>

#include "gridtune/files.hpp"

#include "cli/console.hpp"

namespace gridtune::app {

std::string read_input(const std::string& file) {
  return file == "-" ? read_standard_input() : read_file(file);
}

std::string input_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

std::string title_of(const Subject& subject) {
  return input_name(subject.file) + (subject.level ? " (" + *subject.level + ")" : "");
}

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
  for (const std::string_view part :
       {std::string_view("{"), json.members(), std::string_view("}\n")})
    print(part, stream);
}

void print_notes(const Subject& subject, std::span<const std::string> notes) {
  for (const std::string& note : notes) print_line(title_of(subject) + ": note: " + note, stderr);
}

Exit refuse(const Input& input, const Subject& subject, const Error& error) {
  const Error placed = error.in_file(input_name(subject.file));
  print_error(subject.level ? Error(fmt::format("{} (level {})", placed.message(), *subject.level),
                                    placed.place())
                            : placed);
  if (input.json) print_json(report(subject, placed));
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

Document Entry::load_quietly() const {
  try {
    return file.load(index, settings.read);
  } catch (const Error& error) {
    if (settings.config_file.empty() || error.place().line > 0) throw;
    throw Error(fmt::format("{} (with {}, which --no-config ignores)", error.message(),
                            settings.config_file),
                error.place());
  }
}

Document Entry::load() {
  Document document = load_quietly();
  subject.origin = document.origin();
  print_notes(subject, document.notes());
  return document;
}

std::vector<Entry> open_levels(const std::string& file, SettingsFinder& finder) {
  const LevelFile opened(read_input(file), input_name(file));
  const std::vector<std::string>& names = opened.level_names();
  Settings settings = finder.find(file);
  // A name in shared settings is not meant for the files that hold a single level.
  if (names.front().empty()) return {{{file}, opened, 0, std::move(settings)}};

  std::vector<Entry> entries;
  const std::size_t first = settings.level ? opened.find_level(*settings.level) : 0;
  for (std::size_t index = first; index < (settings.level ? first + 1 : names.size()); ++index) {
    entries.push_back({{file, names[index]}, opened, index, finder.find(file, names[index])});
  }
  return entries;
}

Exit for_each_level(const Input& input, const std::function<Exit(Entry&)>& command) {
  SettingsFinder finder(input.preferences);
  Exit exit = Exit::yes;
  for (const std::string& file : input.files) {
    exit = worse(exit, reporting_errors(input, {file}, [&] {
                   Exit levels = Exit::yes;
                   for (Entry& entry : open_levels(file, finder)) {
                     levels = worse(levels, reporting_errors(input, entry.subject,
                                                             [&] { return command(entry); }));
                   }
                   return levels;
                 }));
  }
  return exit;
}

Exit with_one_level(const Input& input, const std::function<Exit(Entry&)>& command) {
  SettingsFinder finder(input.preferences);
  return reporting_errors(input, {input.files.front()}, [&] {
    std::vector<Entry> entries = open_levels(input.files.front(), finder);
    if (entries.size() > 1) {
      constexpr std::size_t most_listed = 12;
      std::vector<std::string> options;
      for (const Entry& entry : std::span(entries).first(std::min(entries.size(), most_listed))) {
        options.push_back(as_option("level", entry.subject.level.value_or("")));
      }
      throw Error(fmt::format("the file has {} levels; pick one with {}{}", entries.size(),
                              fmt::join(options, " or "),
                              entries.size() > most_listed ? " ..." : ""));
    }
    return reporting_errors(input, entries.front().subject,
                            [&] { return command(entries.front()); });
  });
}

void require_markers(std::span<const Point> cells, std::string_view role) {
  if (!cells.empty()) return;
  throw Error(fmt::format(
      "the level has no {0}; name one, as in --{0} 3,4, or see what 'gridtune inspect' lists",
      role));
}

}  // namespace gridtune::app
