#include "studio/originals.hpp"

#include "gridtune/error.hpp"

#include "formats/document_storage.hpp"
#include "service/settings_store.hpp"

namespace gridtune::app {

using service::LoadedLevel;
using service::Setting;

void Originals::remember(Entry entry) {
  const std::scoped_lock lock(mutex_);
  const std::pair key(entry.original.subject.file, entry.original.subject.level);
  entries_.insert_or_assign(key, std::move(entry));
}

std::optional<Originals::Entry> Originals::find(const service::Subject& level) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find({level.file, level.level});
  return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

LoadedLevel Originals::of(const LoadedLevel& level, service::SettingValues stored) const {
  std::optional<Entry> saved = find(level.subject);
  if (!saved || saved->level_version != level.document.level_version()) return level;

  // After a change that the user did not make here, what was saved must not be painted anew.
  LoadedLevel& original = saved->original;
  service::SettingValues now = level.settings.values;
  const auto is_changed = [&](const std::string& name) {
    return now[name] != saved->in_force[name];
  };
  if (original.settings.repaint != level.settings.repaint && !is_changed("repaint")) return level;
  bool has_changes = false;
  for (const Setting& setting : service::all_settings()) {
    if (!describes_level(setting) || !is_changed(setting.name)) continue;
    const bool decides_tiles = setting.name == "walls" || setting.topic == Setting::Topic::art;
    if (decides_tiles && stored[setting.name] != saved->stored[setting.name]) return level;
    service::reassign(setting.name, now[setting.name], original.settings);
    has_changes = true;
  }

  // The page fills in these two where they are not given.
  original.settings.repaint = level.settings.repaint;
  if (is_changed("walls")) original.settings.read.walls = level.settings.read.walls;
  try {
    if (has_changes)
      original.document =
          DocumentStorage::of(original.document).parsed.load(original.settings.read);
  } catch (const Error&) {
    return level;
  }
  const auto frame_of = [](const LoadedLevel& each) {
    return DocumentStorage::of(each.document).reading.walls.frame;
  };
  return frame_of(original) == frame_of(level) ? original : level;
}

}  // namespace gridtune::app
