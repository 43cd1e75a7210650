// Finds the gridtune.toml for each level, and lays what the user gave over it.
#pragma once

#include <mutex>

#include "service/settings_file.hpp"

namespace gridtune::service {

/// What the user says about settings when asking for a job.
struct Preferences {
  std::vector<Assignment> given{};
  std::optional<std::string> config{};  ///< Instead of the nearest gridtune.toml.
  bool no_config = false;
};

/// Safe to share between threads. Each settings file is read once.
class SettingsFinder {
 public:
  explicit SettingsFinder(Preferences preferences) : preferences_(std::move(preferences)) {}

  /// The settings for a file or, given its name, for one of its levels. `-` has no nearest file.
  /// Throws Error if the settings file is not sound.
  [[nodiscard]] Settings find(const std::string& file, const std::string& level = "");

  /// Whether an override picks this file out by a pattern.
  [[nodiscard]] bool is_named(const std::string& file);

  /// Notes on the overrides, in settings files within `folder`, that no level so far has matched.
  [[nodiscard]] std::vector<std::string> unused_overrides(const std::string& folder);

 private:
  /// The outcome of looking for settings from one folder.
  struct Found {
    std::shared_ptr<const SettingsFile> file;
    std::shared_ptr<const std::vector<FileVersion>> looked_at;
  };

  Found found_for(const std::string& file);
  Found nearest(const std::filesystem::path& folder);

  Preferences preferences_;
  std::mutex mutex_;
  std::set<const SettingsFile::Override*> used_overrides_;
  std::map<std::filesystem::path, Found> by_folder_;
};

}  // namespace gridtune::service
