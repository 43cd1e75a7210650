// gridtune.toml: finding it, reading it, and laying the command line over it.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/settings.hpp"

namespace gridtune::app {

/// What the command line says about settings.
struct Preferences {
  std::vector<Assignment> given;
  std::optional<std::string> config;  ///< Instead of the nearest gridtune.toml.
  bool no_config = false;
};

struct Config;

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
  std::shared_ptr<const Config> config_for(const std::string& file);
  std::shared_ptr<const Config> nearest(const std::filesystem::path& folder);

  Preferences preferences_;
  std::mutex mutex_;
  std::set<const void*> used_overrides_;
  std::map<std::filesystem::path, std::shared_ptr<const Config>> by_folder_;
};

/// `*` and `?` match within one part of a path, and `**` across parts.
[[nodiscard]] bool matches_pattern(std::string_view pattern, std::string_view path);

}  // namespace gridtune::app
