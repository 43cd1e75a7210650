// A level's art for a window that pans and zooms. Only what is in view is drawn, at the window's
// own scale, so the map may be of any size.
#pragma once

#include <mutex>
#include <set>

#include "art/image_shelf.hpp"
#include "formats/document_storage.hpp"

namespace gridtune {

/// Keeps the images of one level, to draw it and its edited versions. Safe to share between
/// threads.
class ArtViewer {
 public:
  /// A level of a format without art, or whose art is not sound, has none.
  explicit ArtViewer(const Document& document);

  [[nodiscard]] bool has_art() const { return has_art_; }
  /// From cells to the picture that the editor shows.
  [[nodiscard]] const Transform& from_cells() const { return from_cells_; }
  /// Why some or all of the art is missing.
  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }
  [[nodiscard]] const std::vector<FileVersion>& read_from() const { return read_from_; }

  /// `document` is this level, perhaps edited, and `view` goes from its cells to the new bitmap.
  /// A layer that only marks the walls is left out.
  [[nodiscard]] Bitmap draw(const Document& document, const Transform& view, Point size);

 private:
  std::mutex mutex_;
  ImageShelf images_;
  bool has_art_ = false;
  Transform from_cells_;
  std::set<std::size_t> marker_layers_;
  std::vector<std::string> problems_;
  std::vector<FileVersion> read_from_;
};

}  // namespace gridtune
