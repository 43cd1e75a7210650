// What each format provides. Document builds levels from it and knows no format.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridtune/document.hpp"

#include "formats/layered/tileset.hpp"
#include "formats/linked_files.hpp"
#include "formats/movement_options.hpp"
#include "grid/mask.hpp"

namespace gridtune {

using Notes = std::vector<Message>;

enum class Role : std::uint8_t {
  walls,
  start,
  finish,
  fire,
  lock,
  area,         ///< Terrain, one-way cells or a door.
  spot,         ///< A key, a waypoint or an end of a link.
  place_tiles,  ///< The places that are not objects.
};

/// Whether an object with this role is only where it stands, and not all that its picture covers.
constexpr bool is_marker(Role role) {
  return role == Role::start || role == Role::finish || role == Role::fire || role == Role::spot;
}

/// A grid of cells, and where it lies among the pixels of its level.
struct Frame {
  int width = 0;
  int height = 0;
  Point origin{};  ///< The editor's name for the top left cell.
  double cell_width = 1;
  double cell_height = 1;
  double left = 0;  ///< The pixel at the corner of the editor's cell 0,0.
  double top = 0;

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// The selectors of the walls, and the grid that they set.
struct Walls {
  std::vector<Selector> selectors;  ///< Empty for the format's own walls.
  Frame frame;
  std::vector<Selector> markers{};  ///< A solid player is still the start, and no wall.
  /// An object with a side list in one of these properties is no wall either.
  std::vector<std::string> entry_sides{};
  std::vector<std::string> exit_sides{};
  bool has_fences = false;  ///< Polylines among the walls are then no oversight.
};

/// The sides that are listed for each cell that has a list.
using SideLists = std::map<Point, SideSet>;
using Fences = std::vector<Movement::Border>;

/// An object, and one that a property of it refers to. Their names are fit for a message.
struct Reference {
  NamedPlace owner;
  NamedPlace target;
};

/// An object that locks its cells.
struct Occupant {
  NamedPlace place;
  std::string selector;
  bool is_zone = false;  ///< It is large, and marks an area rather than standing in it.
};

/// For each layer, the new value of each changed cell, in the editor's coordinates.
using TileChanges = std::map<std::size_t, std::map<Point, TileValue>>;

/// Asks for the art to change with the walls. What the editor draws by rule is drawn again.
struct Repainting {
  TileChanges tiles{};  ///< Of the art that is placed by hand.
  /// The option named a tile of that art, and so is not what the walls are written with.
  bool took_wall_tile = false;
  bool took_floor_tile = false;
  TileValue marker = 0;  ///< If not 0, the value for a layer that has no wall to copy.
  Notes warnings{};
};

struct WriteRequest {
  const Level& level;
  const Walls& walls;
  const ReadOptions& options;
  std::span<const Edit> edits;
  std::filesystem::path destination;
  const Repainting* paint = nullptr;
};

class LayeredSource;

/// One level of a file. Masks are in the frame's cells, counted from 0,0.
class Source {
 public:
  explicit Source(std::filesystem::path file) : file_(std::move(file)) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// The file that holds the cells.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  /// Null unless the level is made of layers, which is what it takes to have art.
  [[nodiscard]] virtual const LayeredSource* layered() const { return nullptr; }

  /// The other files that were read for this level.
  [[nodiscard]] virtual std::vector<FileVersion> linked_files() const { return {}; }
  /// In a file of several levels, the version of just those bytes that bear on this one.
  [[nodiscard]] virtual std::optional<std::string> own_version() const { return std::nullopt; }
  /// In such a file, its bytes with the level as `other` has it. That is the same level, read from
  /// other bytes.
  [[nodiscard]] virtual std::optional<std::string> with_level_of(const Source& /*other*/) const {
    return std::nullopt;
  }

  [[nodiscard]] virtual Frame frame(std::span<const Selector> walls) const = 0;
  /// What was skipped or assumed in finding its cells.
  [[nodiscard]] virtual Notes remarks() const { return {}; }
  /// The level as the format itself defines it, if it does.
  [[nodiscard]] virtual std::optional<Level> own_level(const ReadOptions& options,
                                                       Notes& notes) const = 0;
  /// What its walls are there, in words. Empty if it is gridtune's own text, which needs no saying.
  [[nodiscard]] virtual std::string own_walls() const { return "none"; }
  /// The cells that a selector names, or nothing if the file knows no such name.
  [[nodiscard]] virtual std::optional<Mask> select(const Selector& selector, Role role,
                                                   const Walls& walls, Notes& notes) const = 0;

  [[nodiscard]] virtual std::vector<Offer> offers() const = 0;

  struct Candidates {
    std::vector<std::string> selectors{};
    bool obvious = false;  ///< There is one, and it is safe to take.
  };
  /// What might play a role, going by names.
  [[nodiscard]] virtual Candidates candidates(Role /*role*/) const { return {}; }

  [[nodiscard]] virtual std::vector<Hint> hints() const { return {}; }

  /// The objects that a selector names, each with its cells.
  [[nodiscard]] virtual std::vector<NamedPlace> objects_named(const Selector& /*selector*/,
                                                              const Walls& /*walls*/,
                                                              Notes& /*notes*/) const {
    return {};
  }
  /// Whether any tile of its tilesets, or any object, has such a property.
  [[nodiscard]] virtual bool has_property(const std::string& /*name*/) const { return false; }
  /// On each cell the topmost list counts, and objects lie above tiles.
  [[nodiscard]] virtual SideLists side_lists(std::span<const std::string> /*properties*/,
                                             const Frame& /*frame*/) const {
    return {};
  }
  /// The borders along the polylines that a selector names; nothing if it names none.
  [[nodiscard]] virtual std::optional<Fences> fences(const Selector& /*selector*/,
                                                     const Frame& /*frame*/) const {
    return std::nullopt;
  }
  /// Those within the level. Throws Error for one that refers to nothing.
  [[nodiscard]] virtual std::vector<Reference> references(const std::string& /*property*/,
                                                          Role /*owner*/,
                                                          const Frame& /*frame*/) const {
    return {};
  }

  /// Visits each object that is not a wall.
  virtual void for_each_occupant(const Walls& /*walls*/,
                                 const std::function<void(const Occupant&)>& /*visit*/) const {}
  /// The walls that `rewrite` could not remove.
  [[nodiscard]] virtual Mask fixed_walls(const Walls& walls, Notes& /*notes*/) const {
    return Mask(walls.frame.width, walls.frame.height);
  }

  /// Gives only the bytes and the `warning_messages`.
  [[nodiscard]] virtual Rewrite rewrite(const WriteRequest& request) const = 0;
  /// The file with all of `edited` in it, markers and locks too, if the format can hold that.
  [[nodiscard]] virtual std::optional<std::string> restate(const Level& /*edited*/) const {
    return std::nullopt;
  }
  /// Its bytes with the markers that it spells itself where `edited` has them, if any has moved.
  [[nodiscard]] virtual std::optional<std::string> with_markers(const WriteRequest& /*request*/,
                                                                const Level& /*edited*/) const {
    return std::nullopt;
  }
  /// Whether its format cannot keep the other cells as they are, so that `rewrite` gives a PNG.
  [[nodiscard]] virtual bool is_lossy() const { return false; }
  /// If the file that was opened only names the one with the cells, its bytes naming a copy of
  /// that.
  [[nodiscard]] virtual std::optional<std::string> index_naming(const std::string& /*copy*/) const {
    return std::nullopt;
  }
  /// This level, as it would be if `file` held these bytes.
  [[nodiscard]] virtual std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const = 0;

 private:
  std::filesystem::path file_;
};

/// A parsed file: its levels' names, and a way to open each.
struct ParsedFile {
  Format format = Format::text;
  std::vector<std::string> names{""};
  std::function<std::shared_ptr<const Source>(std::size_t level, const ReadOptions&)> open{};
  /// Set if its one level is made of blocks: the file with each of those as a level.
  std::function<ParsedFile()> in_parts{};
};

/// The names of levels that have none of their own: 1, 2, 3 and so on.
[[nodiscard]] std::vector<std::string> numbered(std::size_t count);

namespace tiled {
struct TilesetCache;
}

/// Parses a file of any format. Each format's reader throws Error if the file is not sound.
[[nodiscard]] ParsedFile parse_file(std::string bytes, const std::filesystem::path& file,
                                    const SharedFiles& files, tiled::TilesetCache* cache = nullptr);

/// The floor that an opened cell may be made to look like: with no lock, marker or rule of its own.
[[nodiscard]] Mask plain_floor(const Level& level);

}  // namespace gridtune
