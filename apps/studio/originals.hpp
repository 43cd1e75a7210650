// Each saved level as it was first read. Later saves start from that, so that an edit which was
// saved and then undone leaves the tiles that were there at first.
#pragma once

#include <mutex>

#include "service/levels.hpp"

namespace gridtune::app {

class Originals {
 public:
  /// What a save from `original` has left.
  struct Entry {
    service::LoadedLevel original;
    std::string level_version;
    service::SettingValues in_force;
    service::SettingValues stored;  ///< The same, unless the settings could not be written.
  };

  void remember(Entry entry);

  /// What `level` was made from, under any settings that have changed since. That is `level` itself
  /// if someone else has changed its file, or the walls or art among its `stored` settings.
  [[nodiscard]] service::LoadedLevel of(const service::LoadedLevel& level,
                                        service::SettingValues stored) const;

 private:
  [[nodiscard]] std::optional<Entry> find(const service::Subject& level) const;

  mutable std::mutex mutex_;
  std::map<std::pair<std::string, std::optional<std::string>>, Entry> entries_;
};

}  // namespace gridtune::app
