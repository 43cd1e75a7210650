#include "service/settings_store.hpp"

#include <algorithm>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "service/settings_splice.hpp"

namespace gridtune::service {
namespace {

using Override = SettingsFile::Override;

/// Patterns have no escapes, so `?` stands in for what they cannot spell.
std::string pattern_for(std::string name) {
  std::ranges::replace_if(name, [](char each) { return contains("*[{", {&each, 1}); }, '?');
  return name;
}

SettingValues values_given(const SettingsFile& settings,
                           std::span<const Override* const> overrides) {
  Settings given;
  service::apply(settings.assignments(), given);
  for (const Override* each : overrides) service::apply(each->assignments, given);
  return std::move(given.values);
}

/// Those of `wanted` that the file does not give the level.
SettingValues unmet(const SettingsFile& settings, const Subject& level, SettingValues wanted) {
  SettingValues given =
      values_given(settings, settings.overrides_for(level.file, level.level.value_or("")));
  std::erase_if(wanted, [&](const auto& each) { return given[each.first] == each.second; });
  return wanted;
}

}  // namespace

bool describes_level(const Setting& setting) {
  using enum Setting::Topic;
  return setting.name != "level" && setting.name != "learn-from" &&
         (setting.topic == level || setting.topic == movement || setting.topic == art ||
          setting.topic == escape);
}

SettingValues level_values(SettingValues values) {
  std::erase_if(values,
                [](const auto& each) { return !describes_level(*find_setting(each.first)); });
  return values;
}

std::string with_level_settings(const std::filesystem::path& file, std::string bytes,
                                const Subject& level, const SettingValues& wanted) {
  const SettingsFile settings(file, bytes);
  SettingValues needed = unmet(settings, level, wanted);
  if (needed.empty()) return bytes;

  const Values files{pattern_for(settings.relative(level.file))};
  const Values levels = level.level ? Values{pattern_for(*level.level)} : Values{};
  std::vector<const Override*> others =
      settings.overrides_for(level.file, level.level.value_or(""));
  // The level's own override is of use only if no later one overrules it.
  const auto last = std::ranges::find_if(others | std::views::reverse, [&](const Override* each) {
    return (each->files == files && each->levels == levels) ||
           std::ranges::any_of(each->assignments, [&](const Assignment& assignment) {
             return needed.contains(assignment.setting->name);
           });
  });
  const bool has_own =
      last != others.rend() && (*last)->files == files && (*last)->levels == levels;
  const Override* const own = has_own ? *last : nullptr;
  std::erase(others, own);

  std::vector<SettingChange> changes;
  if (!has_own) changes = {SettingChange{"files", files}, {"level", levels, levels.empty()}};
  SettingValues inherited = values_given(settings, others);
  for (const Setting& setting : all_settings()) {
    const auto found = needed.find(setting.name);
    if (found == needed.end()) continue;
    Values& values = found->second;
    if (values.empty() && setting.takes != Setting::Takes::many) values = inherited[setting.name];
    changes.push_back({setting.name, values, inherited[setting.name] == values});
  }
  if (unmet(settings, level, needed).empty()) return bytes;
  const Text text(std::move(bytes));
  std::string changed =
      text.encode(has_own ? change_override(text.view(), own - settings.overrides().data(), changes)
                          : add_override(text.view(), changes));
  if (!unmet(SettingsFile(file, changed), level, needed).empty())
    throw Error("the settings would not read back, so they are not written", {to_name(file)});
  return changed;
}

}  // namespace gridtune::service
