// One level as the studio has read it.
#pragma once

#include "art/viewer.hpp"
#include "service/reviser.hpp"

namespace gridtune::app {

/// The largest level that a browser can hold comfortably.
inline constexpr int most_studio_side = 4096;
inline constexpr std::size_t most_studio_cells = std::size_t{most_studio_side} * most_studio_side;

/// Which level a request is about, and how it is to be read.
struct Choice {
  std::string file{};  ///< Within the folder. By default, the one that the studio was started on.
  std::optional<std::string> level{};
  service::SettingValues changes{};  ///< To its settings, which are not saved yet.
  /// The page can mend a level, so for it one opens even if some of its settings make no sense. It
  /// also repaints by default, and words advice as settings.
  bool is_for_page = false;
  /// For other programs, the level and its walls as places in the lists that opening gives.
  std::optional<std::size_t> level_index{};
  std::optional<std::size_t> walls_index{};

  friend bool operator==(const Choice&, const Choice&) = default;
};

struct Opened {
  std::string name;  ///< Within the folder.
  service::ChosenLevel chosen;
  service::SettingValues stored;  ///< Its settings without the unsaved changes.
  bool is_unwritten = false;      ///< A blank level, whose file the first save makes.
  bool is_for_page = false;       ///< Only the page has its settings saved.

  Outline outline{};
  std::optional<service::LoadedLevel> loaded{};  ///< Nothing until the walls are chosen.
  std::vector<Message> notes{};
  std::optional<Message> problem{};  ///< Why it was read without some of its settings.
  bool needs_walls = false;          ///< It was read with none.
  std::vector<FileVersion> read_from{};
  std::string version{};  ///< Changes with those files, unless only other levels change.

  std::shared_ptr<ArtViewer> viewer{};          ///< Only for the page.
  std::shared_ptr<service::Reviser> reviser{};  ///< Set by the workspace, once it is loaded.

  [[nodiscard]] std::vector<FileVersion> images() const;
  /// A reading with the tiles that saving `edited` would leave. Throws Error if it cannot be saved.
  [[nodiscard]] Document preview(const Level& edited) const;
};

[[nodiscard]] bool loads(const ParsedLevel& parsed, const ReadOptions& options);

/// Throws Error if the file is not sound, or the choice does not fit it.
[[nodiscard]] Opened open_level(std::string name, service::ChosenLevel chosen, const Choice& choice,
                                bool is_unwritten);

/// A walled room with a start and a finish, in the format of the file's extension. Throws Error for
/// a size or a format that will not do.
[[nodiscard]] std::string blank_level(const std::filesystem::path& file, Point size);

}  // namespace gridtune::app
