// The one file that the studio has open. The page holds the edits; this only reads and saves.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "common/config.hpp"
#include "common/reports.hpp"

namespace gridtune::app {

/// The largest level that a browser can hold comfortably.
inline constexpr std::size_t most_studio_cells = std::size_t{4096} * 4096;

/// Which level, and which walls. Both are places in lists, so no request ever names anything.
struct Choice {
  std::optional<std::size_t> level;
  std::optional<std::size_t> walls;
};

struct Opened {
  Subject subject;
  LevelFile file;
  std::size_t index = 0;
  Settings settings;
  std::vector<std::string> wall_choices{};
  std::optional<Document> document{};  ///< Nothing until the walls are chosen.
  std::string version{};               ///< Of the bytes that were read.
};

class Workspace {
 public:
  /// With no file, it holds an example that cannot be saved.
  Workspace(std::optional<std::string> file, Preferences preferences)
      : file_(std::move(file)), preferences_(std::move(preferences)) {}

  [[nodiscard]] bool can_save() const { return file_.has_value(); }

  /// Reads the file as it is now. Throws Error if it is not sound.
  [[nodiscard]] std::shared_ptr<const Opened> open(const Choice& choice);
  /// The same, but the last reading will do if it was of this choice.
  [[nodiscard]] std::shared_ptr<const Opened> recall(const Choice& choice);
  /// Changes whenever the file does.
  [[nodiscard]] std::string version_on_disk(const Opened& opened) const;

  struct Saved {
    std::string version;
    std::vector<std::string> warnings;
  };
  /// Nothing if the file is no longer at `version`, and then it is left alone.
  std::optional<Saved> save(const Choice& choice, const Level& level, const std::string& version);

 private:
  std::optional<std::string> file_;
  Preferences preferences_;
  std::recursive_mutex mutex_;
  Choice last_choice_;
  std::shared_ptr<const Opened> last_;
};

}  // namespace gridtune::app
