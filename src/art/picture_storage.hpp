// The insides of an Art, for the library's own use.
#pragma once

#include "gridtune/art.hpp"

#include "formats/layered/artwork.hpp"
#include "formats/source.hpp"

namespace gridtune {

/// Sixteen full layers of the largest picture. Without a limit, a small file of huge objects could
/// take hours.
inline constexpr std::int64_t most_pixels_drawn = 16 * max_art_pixels;

/// From cells to the picture. Throws Error if no mark could be put on them.
[[nodiscard]] Transform place_cells(const Frame& frame, const Artwork& artwork);

struct ArtStorage {
  Bitmap bitmap{};
  Transform from_cells{};
  std::optional<Colour> backdrop{};
  std::vector<Message> notes{};
  std::vector<FileVersion> read_from{};

  static const ArtStorage& of(const Art& picture);
};

}  // namespace gridtune
