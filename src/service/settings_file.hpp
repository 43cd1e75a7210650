// One gridtune.toml.
#pragma once

#include <filesystem>

#include "service/patterns.hpp"
#include "service/settings.hpp"

namespace gridtune::service {

inline constexpr std::string_view settings_file_name = "gridtune.toml";

class SettingsFile {
 public:
  struct Override {
    Values files;
    Values levels;
    std::vector<Assignment> assignments;
    int line = 0;
  };

  /// Throws Error if the file cannot be read or is not sound.
  explicit SettingsFile(const std::filesystem::path& file) : SettingsFile(file, read_file(file)) {}
  SettingsFile(const std::filesystem::path& file, std::string bytes);

  [[nodiscard]] const FileVersion& version() const { return version_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// What applies to every level.
  [[nodiscard]] const std::vector<Assignment>& assignments() const { return assignments_; }
  [[nodiscard]] const std::vector<Override>& overrides() const { return overrides_; }

  /// Those that apply to a level of a file, in order. `level` is empty if it has no name.
  [[nodiscard]] std::vector<const Override*> overrides_for(const std::string& file,
                                                           const std::string& level) const;
  /// Whether an override picks this file out by its name or its extension.
  [[nodiscard]] bool names(const std::string& file) const;
  /// The name that patterns know a file by.
  [[nodiscard]] std::string relative(const std::string& file) const;

 private:
  void parse(std::string_view text);

  FileVersion version_;
  std::filesystem::path folder_;
  std::vector<Assignment> assignments_;
  std::vector<Override> overrides_;
  PatternIndex by_file_;
  PatternIndex by_level_;
  PatternIndex named_files_;
};

}  // namespace gridtune::service
