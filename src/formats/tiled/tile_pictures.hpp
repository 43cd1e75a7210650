// The picture of each GID. A tileset's file and its images are opened when a tile first needs them.
#pragma once

#include <unordered_map>

#include "formats/layered/artwork.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

/// A colour attribute, which Tiled writes as `#rrggbb` or `#aarrggbb`.
[[nodiscard]] std::optional<Rgba> colour_in(const Element& element, std::string_view name);

/// The image of a tileset, a tile or an image layer, if it has one.
[[nodiscard]] std::optional<ImageFile> image_of(const File& file, const Element& owner,
                                                const Files& files);

struct TilePicture {
  Cutout cutout;             ///< Of an animated tile, its first frame.
  Pixel size{};              ///< The tile's own, to which a frame is stretched.
  Pixel offset{};            ///< In the cutout's pixels.
  bool fills_cell = false;   ///< On a tile layer it has the size of the grid instead.
  bool keeps_shape = false;  ///< Where it would be stretched, it is centred.

  /// Places it in a box that its offset has not yet moved, turned by the flags of `gid`.
  [[nodiscard]] Transform placed_in(const Box& box, TileValue gid) const;
};

class TilePictures {
 public:
  /// `owner` is a map or a template.
  TilePictures(const File& owner, LinkedFiles& linked, Easel& easel);

  /// Null if it has none, which the easel then knows. `gid` may have flags.
  [[nodiscard]] const TilePicture* find(TileValue gid);

 private:
  struct Sheet {
    const File* file;
    const Element* element;
    bool is_open = false;
    std::optional<File> external{};
    std::map<TileValue, const Element*> with_images{};  ///< The tiles that have their own.
    std::map<TileValue, TileValue> first_frames{};
  };

  void open(Sheet& sheet);
  [[nodiscard]] std::optional<TilePicture> read(TileValue gid);
  [[nodiscard]] std::optional<Cutout> cut(const Sheet& sheet, TileValue id);

  LinkedFiles* linked_;
  Easel* easel_;
  std::map<TileValue, Sheet> by_first_gid_;
  std::unordered_map<TileValue, std::optional<TilePicture>> known_;
};

}  // namespace gridtune::tiled
