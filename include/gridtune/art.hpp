// A Tiled or LDtk level as its editor draws it. Part of gridtune::formats.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "gridtune/document.hpp"

namespace gridtune {

/// The most pixels that a level's art may have, and the images that it is drawn from together.
inline constexpr std::int64_t max_art_pixels = std::int64_t{1} << 27;

struct ArtStorage;

/// Cheap to copy. It is empty, with a note that says why, if the level's format has no art or an
/// image that the level shows cannot be read. Throws Error only if the picture is past the limits.
class Art {
 public:
  Art() = default;
  /// Needs no walls. Its cells are those of the level's first grid.
  explicit Art(const ParsedLevel& level);
  explicit Art(const Document& document);
  /// The level after edits. `edited` must be from `document`, and made with no destination.
  Art(const Document& document, const Rewrite& edited);

  [[nodiscard]] bool empty() const { return width() == 0; }
  /// In pixels.
  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// The x and y in the picture of a point that is given in cells: 0.5, 0.5 is the middle of the
  /// level's cell 0,0. The map is affine.
  [[nodiscard]] std::array<double, 2> pixel_at(double x, double y) const;

  /// The bytes of a file, with transparency. Throws Error if it is empty.
  [[nodiscard]] std::string png() const;

  /// What could not be drawn. Show these.
  [[nodiscard]] std::span<const Message> notes() const;
  /// The images that were opened for it.
  [[nodiscard]] std::span<const FileVersion> read_from() const;

 private:
  friend struct ArtStorage;

  std::shared_ptr<const ArtStorage> storage_;
};

}  // namespace gridtune
