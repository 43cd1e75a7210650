#include "service/settings_finder.hpp"

#include <fmt/core.h>

#include "base/file_names.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::service {

namespace fs = std::filesystem;

SettingsFinder::Found SettingsFinder::nearest(const fs::path& folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  const fs::path file = folder / to_path(settings_file_name);
  Found found;
  std::vector<FileVersion> looked_at{{file}};
  if (disk::kind_of(file) != Files::Kind::missing) {
    found.file = std::make_shared<SettingsFile>(seen_from(disk::whole_path("."), file));
    looked_at = {found.file->version()};
  } else if (has_folder_above(folder)) {
    found = nearest(folder.parent_path());
    looked_at.insert(looked_at.end(), found.looked_at->begin(), found.looked_at->end());
  }
  found.looked_at = std::make_shared<std::vector<FileVersion>>(std::move(looked_at));
  return by_folder_[folder] = found;
}

SettingsFinder::Found SettingsFinder::found_for(const std::string& file) {
  if (preferences_.no_config || (file == "-" && !preferences_.config)) return {};
  const fs::path folder = disk::whole_path(to_path(file)).parent_path();
  const std::scoped_lock lock(mutex_);
  if (!preferences_.config) return nearest(folder);
  Found& chosen = by_folder_[""];
  if (!chosen.file) {
    chosen.file = std::make_shared<SettingsFile>(to_path(*preferences_.config));
    chosen.looked_at = std::make_shared<std::vector<FileVersion>>(1, chosen.file->version());
  }
  return chosen;
}

Settings SettingsFinder::find(const std::string& file, const std::string& level) {
  Settings settings;
  const Found found = found_for(file);
  settings.read_from = found.looked_at;
  if (found.file) {
    settings.settings_file = to_name(found.file->version().file);
    service::apply(found.file->assignments(), settings);
    for (const SettingsFile::Override* each : found.file->overrides_for(file, level)) {
      service::apply(each->assignments, settings);
      const std::scoped_lock lock(mutex_);
      used_overrides_.insert(each);
    }
    const fs::path folder = found.file->version().file.parent_path();
    for (std::optional<std::string>* path : {&settings.baseline, &settings.learn_from}) {
      if (*path) *path = to_name(normal_path(folder / to_path(**path)));
    }
  }
  service::apply(preferences_.given, settings);
  return settings;
}

bool SettingsFinder::is_named(const std::string& file) {
  const Found found = found_for(file);
  return found.file && found.file->names(file);
}

std::vector<std::string> SettingsFinder::unused_overrides(const std::string& folder) {
  const std::scoped_lock lock(mutex_);
  std::set<const SettingsFile*> seen;
  std::vector<std::string> notes;
  for (const auto& [beside, found] : by_folder_) {
    if (!found.file || !seen.insert(found.file.get()).second) continue;
    const fs::path within =
        found.file->folder().lexically_relative(disk::whole_path(to_path(folder)));
    if (to_name(within).starts_with("..")) continue;
    for (const SettingsFile::Override& each : found.file->overrides()) {
      if (used_overrides_.contains(&each)) continue;
      notes.push_back(fmt::format("the override at {}:{} matches no level",
                                  to_name(found.file->version().file), each.line));
    }
  }
  return notes;
}

}  // namespace gridtune::service
