// Each saved level as it was first read. Later saves start from that, so that an edit which was
// saved and then undone leaves the tiles that were there at first.
#pragma once

#include <mutex>

#include "service/levels.hpp"

namespace gridtune::app {

class Originals {
 public:
  /// `level_version` and `values` are what a save from `original` has left.
  void remember(service::LoadedLevel original, std::string level_version,
                service::SettingValues values);

  /// What `level` was made from, under any settings that have changed since. That is `level` itself
  /// if someone else has changed its file, or if other cells now count as walls.
  [[nodiscard]] service::LoadedLevel of(const service::LoadedLevel& level) const;

 private:
  struct Entry {
    service::LoadedLevel original;
    std::string level_version;
    service::SettingValues values;
  };

  mutable std::mutex mutex_;
  std::map<std::pair<std::string, std::optional<std::string>>, Entry> entries_;
};

}  // namespace gridtune::app
