// From a file's name to its levels, each with its settings. A job loads a level only once.
#pragma once

#include "service/front_end.hpp"
#include "service/settings_finder.hpp"

namespace gridtune {
class Source;
}

namespace gridtune::service {

/// The bytes of a file, or of standard input for `-`.
[[nodiscard]] std::string read_input(const std::string& file);

struct LoadedLevel {
  Subject subject;
  Settings settings;
  Format format;
  Document document;

  [[nodiscard]] const Source& source() const;
  /// The document's files, and then the settings'.
  [[nodiscard]] std::vector<FileVersion> read_from() const;

  /// Each throws Error, saying how to mend it, if the level lacks those markers.
  void require_start() const;
  void require_start_and_finish() const;
};

/// A level that has been picked from its file, before it is loaded.
struct ChosenLevel {
  Subject subject;
  LevelFile file;
  std::size_t index = 0;
  Settings settings;

  // An error from these also names the settings file, since its selectors may be the cause.
  [[nodiscard]] ParsedLevel parse() const;
  [[nodiscard]] LoadedLevel load(const FrontEnd& front) const { return load(parse(), front); }
  [[nodiscard]] LoadedLevel load(const ParsedLevel& parsed, const FrontEnd& front) const;
};

/// Such as: 'object:Key' in --key matches nothing.
[[nodiscard]] Message describe_mismatch(const Suggestion& given);

/// The files of a level with those of its settings.
[[nodiscard]] std::vector<FileVersion> with_settings_files(std::vector<FileVersion> files,
                                                           const Settings& settings);
/// The `level_version` of a document, made to change with its settings files too.
[[nodiscard]] std::string with_settings_version(std::string level_version,
                                                const Settings& settings);

/// Serves one job, on any number of threads. What it learns of folders and settings it keeps.
class LevelOpener {
 public:
  explicit LevelOpener(Preferences preferences);

  [[nodiscard]] SettingsFinder& settings() { return settings_; }

  /// If the settings give a level's number, blocks that would be one level are several.
  [[nodiscard]] LevelFile read(const std::string& file);
  [[nodiscard]] ChosenLevel choose(const std::string& file, const LevelFile& read,
                                   std::size_t index);
  /// The index of the level that the settings name, if they name one.
  [[nodiscard]] std::optional<std::size_t> named_level(const std::string& file,
                                                       const LevelFile& read);

  /// That level, or else all of them.
  [[nodiscard]] std::vector<ChosenLevel> open_all(const std::string& file);
  /// Throws Error, suggesting their names, if that is more than one.
  [[nodiscard]] ChosenLevel open_one(const std::string& file);

 private:
  SettingsFinder settings_;
  std::shared_ptr<const Files> files_;
};

}  // namespace gridtune::service
