#include "studio/originals.hpp"

#include "gridtune/error.hpp"

#include "formats/document_storage.hpp"
#include "service/settings_store.hpp"

namespace gridtune::app {

using service::LoadedLevel;
using service::Setting;

void Originals::remember(LoadedLevel original, std::string level_version,
                         service::SettingValues values) {
  const std::scoped_lock lock(mutex_);
  const std::pair key(original.subject.file, original.subject.level);
  entries_.insert_or_assign(
      key, Entry{std::move(original), std::move(level_version), std::move(values)});
}

LoadedLevel Originals::of(const LoadedLevel& level) const {
  std::unique_lock lock(mutex_);
  const auto found = entries_.find({level.subject.file, level.subject.level});
  if (found == entries_.end()) return level;
  auto [original, level_version, saved] = found->second;
  lock.unlock();
  if (level_version != level.document.level_version() ||
      original.settings.repaint != level.settings.repaint) {
    return level;
  }

  service::SettingValues now = level.settings.values;
  bool has_changes = false;
  for (const Setting& setting : service::all_settings()) {
    if (!describes_level(setting) || now[setting.name] == saved[setting.name]) continue;
    // What was saved would be painted again, and in another way.
    if (setting.name == "walls" || setting.topic == Setting::Topic::art) return level;
    service::reassign(setting.name, now[setting.name], original.settings);
    has_changes = true;
  }
  if (!has_changes) return original;
  original.settings.repaint = level.settings.repaint;
  try {
    const Document before = original.document;
    original.document = DocumentStorage::of(before).parsed.load(original.settings.read);
    return floor_of(original.document.level()) == floor_of(before.level()) ? original : level;
  } catch (const Error&) {
    return level;
  }
}

}  // namespace gridtune::app
