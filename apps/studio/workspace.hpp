// The files that the studio works on. The page holds the edits; this only reads and saves.
#pragma once

#include <deque>

#include "formats/disk/system.hpp"
#include "studio/folder.hpp"
#include "studio/opened.hpp"
#include "studio/originals.hpp"

namespace gridtune::app {

class Workspace {
 public:
  /// Started on a folder, a level, the name of a level to be, or nothing. With nothing, it holds
  /// an example that cannot be saved.
  Workspace(const std::optional<std::string>& started_on, service::Preferences preferences);

  /// Null for the example.
  [[nodiscard]] const Folder* folder() const { return folder_ ? &*folder_ : nullptr; }
  [[nodiscard]] const service::Preferences& preferences() const { return preferences_; }
  /// False if the studio was started on a folder, and the choice names no file.
  [[nodiscard]] bool has_file(const Choice& choice) const { return !name_in(choice).empty(); }

  /// Reads the file as it is now. Throws Error if it is not sound.
  [[nodiscard]] std::shared_ptr<const Opened> open(const Choice& choice);
  /// The same, but a recent reading will do.
  [[nodiscard]] std::shared_ptr<const Opened> recall(const Choice& choice);
  /// The same, unless a file that it was read from has changed since.
  [[nodiscard]] std::shared_ptr<const Opened> refresh(const Choice& choice);

  /// What a save would write. Throws Error if it could not.
  [[nodiscard]] std::shared_ptr<const service::Revision> revise(const Opened& opened,
                                                                const Level& level);

  struct Saved {
    std::string version{};
    std::vector<Message> warnings{};
    bool is_whole = true;  ///< Otherwise only the level's file was written, and a warning says why.
  };
  /// Nothing if the level is no longer at `version`, and then its file is left alone.
  std::optional<Saved> save(const Choice& choice, const Level& level, const std::string& version);
  /// Each makes a file that is not there yet.
  Saved save_as(const Choice& choice, const Level& level, const std::string& name);
  Saved create(const std::string& name, Point size);

  struct Lock {
    std::unique_lock<std::mutex> saves;
    disk::HeldSignals signals{};  ///< A save may write several files.
  };
  /// Waits for any save, and keeps the next from beginning.
  [[nodiscard]] Lock lock() { return {std::unique_lock(saving_)}; }

 private:
  using LevelKey = std::pair<std::string, std::optional<std::string>>;

  [[nodiscard]] std::string name_in(const Choice& choice) const;
  [[nodiscard]] Folder& saving_folder();
  [[nodiscard]] service::Settings settings_of(const service::Subject& level);
  [[nodiscard]] Opened read(const Choice& choice, const std::optional<std::string>& blank);
  [[nodiscard]] bool needs_settings(const Opened& opened, const service::Revision& revision);
  Saved write(const Opened& opened, const Level& level);
  void store_settings(const service::Subject& level, service::SettingValues values, Saved& saved);

  std::optional<Folder> folder_;
  service::Preferences preferences_;
  std::optional<std::string> blank_;  ///< What the first file holds, until that exists.
  Originals originals_;

  std::mutex saving_;
  std::mutex mutex_;  ///< For all that follows.
  std::deque<std::pair<Choice, std::shared_ptr<const Opened>>> recent_;
  /// The levels whose settings have been saved, and so have taken in the command line's.
  std::set<LevelKey> settled_;
};

}  // namespace gridtune::app
