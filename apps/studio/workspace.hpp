// The one file that the studio has open. The page holds the edits; this only reads and saves.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "service/levels.hpp"

namespace gridtune::app {

/// The largest level that a browser can hold comfortably.
inline constexpr std::size_t most_studio_cells = std::size_t{4096} * 4096;

/// Which level, and which walls. Both are places in lists, so no request ever names anything.
struct Choice {
  std::optional<std::size_t> level;
  std::optional<std::size_t> walls;

  friend bool operator==(const Choice&, const Choice&) = default;
};

struct Opened {
  service::ChosenLevel chosen;
  std::vector<std::string> wall_choices{};
  std::optional<service::LoadedLevel> loaded{};  ///< Nothing until the walls are chosen.
  std::vector<FileVersion> read_from{};
  std::string version{};  ///< Changes with those files, unless only other levels change.
};

class Workspace {
 public:
  /// With no file, it holds an example that cannot be saved.
  Workspace(std::optional<std::string> file, service::Preferences preferences)
      : file_(std::move(file)), preferences_(std::move(preferences)) {}

  [[nodiscard]] bool can_save() const { return file_.has_value(); }

  /// Reads the file as it is now. Throws Error if it is not sound.
  [[nodiscard]] std::shared_ptr<const Opened> open(const Choice& choice);
  /// The same, but the last reading will do if it was of this choice.
  [[nodiscard]] std::shared_ptr<const Opened> recall(const Choice& choice);
  /// The version that opening it now would give.
  [[nodiscard]] std::string version_on_disk(const Choice& choice);

  struct Saved {
    std::string version;
    std::vector<std::string> warnings;
  };
  /// Nothing if the level is no longer at `version`, and then its file is left alone.
  std::optional<Saved> save(const Choice& choice, const Level& level, const std::string& version);

  /// Waits for any save, and keeps the next from beginning.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> lock() { return std::unique_lock(mutex_); }

 private:
  [[nodiscard]] service::ChosenLevel choose(const Choice& choice) const;

  std::optional<std::string> file_;
  service::Preferences preferences_;
  std::recursive_mutex mutex_;
  Choice last_choice_;
  std::shared_ptr<const Opened> last_;
};

}  // namespace gridtune::app
