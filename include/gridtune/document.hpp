// Level files: editors' maps, text, tables, arrays and pictures. Part of gridtune::formats.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/files.hpp"
#include "gridtune/level.hpp"
#include "gridtune/message.hpp"
#include "gridtune/text.hpp"

namespace gridtune {

enum class Format : std::uint8_t {
  text,
  csv,
  png,
  moving_ai,
  tiled_xml,
  tiled_json,
  ldtk,
  godot,
  ogmo,
  sprite_fusion,
  array,  ///< In source code or JSON, or as a program prints it.
  npy,
  pyamaze,
  jpeg,
  bmp,
  pgm,  ///< Or PBM or PPM.
  ros,
};

/// How to make a Movement for a level. Each text is written as for the key of gridtune.toml that
/// has its name. A selector or a property here may match nothing; see `Document::lookups`.
struct MovementOptions {
  Diagonals diagonals = Diagonals::never;
  int straight_cost = 1;
  int diagonal_cost = 1;
  std::vector<std::string> cost{};      ///< Such as `3:layer:Mud`.
  std::vector<std::string> no_entry{};  ///< Such as `left,up:3,4`.
  std::vector<std::string> no_exit{};
  std::vector<std::string> link{};  ///< Such as `3,4 -> object:Cellar`.
  std::vector<std::string> key{};   ///< From the keys to the doors, written the same way.
  std::vector<std::string> via{};

  std::vector<std::string> entry_sides{};  ///< Properties that list the only ways into a cell...
  std::vector<std::string> exit_sides{};   ///< ...and out of it.
  std::vector<std::string> fence{};        ///< Selectors of polylines.
  std::vector<std::string> links{};        ///< Properties that refer to where an object leads...
  std::vector<std::string> keys{};         ///< ...or to the key that opens it.

  friend bool operator==(const MovementOptions&, const MovementOptions&) = default;
};

/// In `ReadOptions::unlock`, lifts the locks of all objects that cover more than four cells and are
/// neither pictures nor places. They become the level's zones.
inline constexpr std::string_view all_zones = "zones";

/// How to make a level of a file. Each list holds selectors, such as `layer:Walls`, `object:Exit`
/// or `3,4`, whose cells add up. An empty list leaves the role to the file's own markers, or else
/// to an obvious name.
struct ReadOptions {
  std::vector<std::string> walls{};
  std::vector<std::string> start{};
  std::vector<std::string> finish{};
  std::vector<std::string> fire{};
  std::vector<std::string> lock{};       ///< Adds to the file's own locks.
  std::vector<std::string> unlock{};     ///< Lifts locks, such as those under objects.
  std::vector<std::string> edit_only{};  ///< Locks everything else.

  Glyphs glyphs = Glyphs::detect;  ///< For text and CSV.
  int cell_size = 1;               ///< Pixels to a cell's side, for pictures.

  /// What an edit writes, as a GID, IntGrid value, CSV value or colour. By default, a copy of the
  /// nearest of its kind.
  std::optional<std::string> wall_tile{};
  std::optional<std::string> floor_tile{};

  MovementOptions movement{};
  /// Each object, and each connected group of other cells, is a place. With these, `start` and
  /// `finish` may match nothing.
  std::vector<std::string> places{};
  /// If `walls` match nothing, the level has none. Otherwise that is an error, unless there are
  /// `entry_sides`, which can make walls too.
  bool allow_no_walls = false;
  /// The text or picture is a maze with lines for walls, and a cell is one of its rooms. See
  /// `Level::has_thin_walls`. Any `value:` or `color:` among `walls` says what the lines are made
  /// of.
  bool thin_walls = false;
};

/// Throws Error, saying what is wrong, unless `selector` is well formed.
void validate_selector(std::string_view selector);

/// A selector as a command-line option, quoted so that a shell reads it back.
[[nodiscard]] std::string as_option(std::string_view option, std::string_view selector);

/// Something in a level that a selector can name.
struct Offer {
  std::string selector;
  std::string description;  ///< Such as "tile layer, 412 cells".
};

/// An option that the level's game seems to need.
struct Hint {
  Suggestion suggestion;
  std::string reason;  ///< Such as "12 polylines".
};

/// A selector or a property that is allowed to match nothing, and the option that it was given to.
struct Lookup {
  Suggestion given;
  bool matches = false;
};

/// What a level holds, before anything is chosen.
struct Outline {
  int width = 0;
  int height = 0;
  std::vector<Offer> offers;
  /// Empty if the walls are obvious. Otherwise the selectors to choose them from.
  std::vector<std::string> wall_choices;
  std::vector<Hint> hints{};  ///< Only of options that were not given.
};

/// A file with edits made.
struct Rewrite {
  std::string bytes;
  std::vector<std::string> warnings;  ///< Such as the art that is now stale.
  std::string level_version{};        ///< What `Document::level_version` is for these bytes.
  /// The warnings, for a front end that words options its own way.
  std::vector<Message> warning_messages{};
  std::vector<Edit> unpainted{};  ///< The edits that a `Repainter` made and could not show.
};

struct DocumentStorage;
struct ParsedStorage;

/// One level, with the bytes of its file and the place of each cell in them. Cheap to copy.
class Document {
 public:
  [[nodiscard]] const Level& level() const;
  /// What the editor calls the level's cell 0,0. Only a map without bounds has another origin.
  [[nodiscard]] Point origin() const;
  /// The file that holds the cells, which is not the one that was opened for an external LDtk
  /// level or a ROS map.
  [[nodiscard]] const std::filesystem::path& file() const;

  /// Every file that it was read from: the one that was opened, and then its tilesets, templates,
  /// project or level file.
  [[nodiscard]] const std::vector<FileVersion>& read_from() const;
  /// Changes when any of those does, unless the change is only to other levels.
  [[nodiscard]] std::string level_version() const;

  /// The options that it was read with, and the selectors that were chosen by name.
  [[nodiscard]] const ReadOptions& options() const;
  /// What was chosen or skipped on the user's behalf. Show these.
  [[nodiscard]] const std::vector<std::string>& notes() const;
  /// The same, for a front end that words options its own way.
  [[nodiscard]] const std::vector<Message>& note_messages() const;

  /// Of the movement and the places, and of walls or markers that were allowed to match nothing.
  [[nodiscard]] const std::vector<Lookup>& lookups() const;

  /// The same level with `all_zones` unlocked.
  [[nodiscard]] Level with_zones_unlocked() const;
  /// False for a cell that stays locked whatever `unlock` says, since no edit there can be written.
  [[nodiscard]] bool can_unlock(Point cell) const;
  /// The selectors that, given to `unlock`, would free any of `cells` from an object.
  [[nodiscard]] std::vector<std::string> objects_locking(std::span<const Point> cells) const;

  /// The file with the edits spliced in and nothing else changed, except that relative paths are
  /// rebased if `destination` is in another folder. It is read back and compared before it is
  /// returned. A JPEG gives a PNG, since saving it again would change every cell. Throws Error if
  /// the edits cannot be expressed in this file.
  [[nodiscard]] Rewrite rewrite(std::span<const Edit> edits,
                                const std::filesystem::path& destination = {}) const;

  /// The same for a whole edited level. A text level in native glyphs, read without selectors, also
  /// takes its markers and locks. Any other file takes only the walls, with a warning if more
  /// differs.
  [[nodiscard]] Rewrite rewrite_level(const Level& edited) const;

 private:
  friend class ParsedLevel;
  friend struct DocumentStorage;
  explicit Document(std::shared_ptr<const DocumentStorage> storage)
      : storage_(std::move(storage)) {}

  std::shared_ptr<const DocumentStorage> storage_;
};

/// One level of a file before its cells have roles, so that a program can look at what it holds and
/// then load it without reading anything twice. Cheap to copy.
class ParsedLevel {
 public:
  /// As for a Document.
  [[nodiscard]] const std::vector<FileVersion>& read_from() const;
  [[nodiscard]] std::string level_version() const;

  /// `options` may differ from those that it was parsed with only in its selectors and tiles.
  [[nodiscard]] Outline outline(const ReadOptions& options = {}) const;
  /// Throws Error, suggesting the choices, if the walls are neither given nor obvious.
  [[nodiscard]] Document load(const ReadOptions& options = {}) const;

 private:
  friend class LevelFile;
  friend struct ParsedStorage;
  explicit ParsedLevel(std::shared_ptr<const ParsedStorage> storage)
      : storage_(std::move(storage)) {}

  std::shared_ptr<const ParsedStorage> storage_;
};

/// A file of one or more levels. Cheap to copy, and safe to share between threads. Everything here
/// throws Error, naming the file and the place, if the file is not sound.
class LevelFile {
 public:
  explicit LevelFile(const std::filesystem::path& file);
  /// From bytes in memory. `file` names them in errors and anchors the paths inside them.
  LevelFile(std::string bytes, const std::filesystem::path& file);
  /// The same, with those paths looked up in `files` instead of on the disk.
  LevelFile(std::string bytes, const std::filesystem::path& file,
            std::shared_ptr<const Files> files);

  [[nodiscard]] Format format() const;

  /// If its one level is text with blank lines in it, the file with each block between those as a
  /// level. Otherwise the same file.
  [[nodiscard]] LevelFile in_blocks() const;

  /// LDtk's names, numbers from 1 for any other file of several levels, or one empty name.
  [[nodiscard]] const std::vector<std::string>& level_names() const;
  /// The index of the level with this name.
  [[nodiscard]] std::size_t find_level(std::string_view name) const;

  [[nodiscard]] ParsedLevel parse(std::size_t level = 0, const ReadOptions& options = {}) const;
  /// Each is `parse` and then the same call on its result.
  [[nodiscard]] Outline outline(std::size_t level = 0, const ReadOptions& options = {}) const;
  [[nodiscard]] Document load(std::size_t level = 0, const ReadOptions& options = {}) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

/// The format that a file's extension stands for, in upper or lower case.
[[nodiscard]] std::optional<Format> format_of_extension(const std::filesystem::path& file);

/// A new file that reads back as `level`. Throws Error unless the format is text, CSV, PNG or
/// Tiled XML. Where markers share a cell, all but Tiled keep only one. Thin walls become cells, so
/// that w by h rooms take 2w+1 by 2h+1.
[[nodiscard]] std::string export_level(const Level& level, Format format);

}  // namespace gridtune
