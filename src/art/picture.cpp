// A level's artwork is gone through twice. The rehearsal opens the images and adds up the work, so
// whatever is wrong is known before the picture is allocated.
#include <algorithm>
#include <set>

#include "gridtune/error.hpp"

#include "art/draw_sprite.hpp"
#include "art/image_shelf.hpp"
#include "art/picture_storage.hpp"
#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/document_storage.hpp"
#include "formats/layered/layered_source.hpp"
#include "image/png.hpp"

namespace gridtune {
namespace {

class PictureEasel final : public Easel {
 public:
  PictureEasel(SharedFiles files, Point size) : images_(std::move(files)), size_(size) {}

  [[nodiscard]] const Bitmap* open(const ImageFile& file) override { return images_.open(file); }
  void leave_out(const std::string& what) override { left_out_.insert(what); }
  void draw(const Sprite& sprite) override {
    if (picture_ == nullptr) {
      cost_ += drawing_cost(sprite, size_);
    } else {
      draw_sprite(sprite, *picture_);
    }
  }

  /// Ends the rehearsal.
  void draw_on(Bitmap& picture) { picture_ = &picture; }

  [[nodiscard]] const ImageShelf& images() const { return images_; }
  [[nodiscard]] const std::set<std::string>& left_out() const { return left_out_; }
  [[nodiscard]] std::int64_t cost() const { return cost_; }

 private:
  ImageShelf images_;
  Point size_;
  Bitmap* picture_ = nullptr;
  std::int64_t cost_ = 0;
  std::set<std::string> left_out_;
};

Point checked_picture_size(Pixel size, const Source& source) {
  if (size.x * size.y <= max_art_pixels)
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
  const auto side = [](double pixels) { return std::llround(std::min(pixels, 1e18)); };
  throw Error("the art would be " + size_text(side(size.x), side(size.y)) +
                  ", which is past the limit of 2^27 pixels",
              {to_name(source.file())});
}

/// Whether `step` succeeds. If not, a note says why.
bool noting_failure(ArtStorage& made, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const Error& error) {
    made.notes.emplace_back(std::string("the art is not drawn: ") + error.what());
    return false;
  }
}

/// A collection that has lost its folder has a problem for every tile.
void note_problems(std::span<const std::string> problems, ArtStorage& made) {
  for (const std::string& problem : problems.first(std::min(problems.size(), short_list)))
    made.notes.emplace_back("the art is not drawn: " + problem);
  if (problems.size() > short_list)
    made.notes.emplace_back(count_of(std::ssize(problems.subspan(short_list)), "more image") +
                            " cannot be read");
}

/// Without a frame, the cells are those of the level's own.
ArtStorage compose_picture(const Source& source, const SharedFiles& files, const Frame* frame) {
  ArtStorage made;
  Artwork artwork;
  const bool has_artwork = noting_failure(made, [&] {
    if (source.layered() == nullptr) throw Error("only an editor's levels have any");
    artwork = source.layered()->artwork();
    made.from_cells =
        place_cells(frame != nullptr ? *frame : source.layered()->model().frame, artwork);
  });
  if (!has_artwork) return made;

  const Point size = checked_picture_size(artwork.size, source);
  PictureEasel easel(files, size);
  noting_failure(made, [&] { artwork.draw(easel); });
  made.read_from = easel.images().read_from();
  note_problems(easel.images().problems(), made);
  if (!made.notes.empty()) return made;
  if (easel.cost() > most_pixels_drawn) {
    throw Error("the art's layers and objects together cover more than the limit of 2^31 pixels",
                {to_name(source.file())});
  }

  made.bitmap = Bitmap(size.x, size.y);
  easel.draw_on(made.bitmap);
  artwork.draw(easel);
  for (const std::string& what : easel.left_out())
    made.notes.emplace_back("the art is drawn without " + what);
  made.backdrop = artwork.backdrop;
  return made;
}

std::shared_ptr<const ArtStorage> picture_of(const Source& source, const ParsedLevel& level,
                                             const Frame* frame) {
  return std::make_shared<ArtStorage>(
      compose_picture(source, ParsedStorage::of(level).files, frame));
}

}  // namespace

Transform place_cells(const Frame& frame, const Artwork& artwork) {
  // In the picture's longer sides. An offset or a last, partial cell overshoots by far less.
  constexpr double farthest_cell = 16;
  const Transform cells = Transform::fitting({1, 1}, box_of(frame, {})).then(artwork.from_level);
  const Box box = cells.bounds({0, 0, 1.0 * frame.width, 1.0 * frame.height});
  const double reach = std::abs(box.left) + std::abs(box.top) + box.width + box.height;
  if (artwork.size.x >= 1 && artwork.size.y >= 1 &&
      reach <= farthest_cell * std::max(artwork.size.x, artwork.size.y))
    return cells;
  throw Error("the level's size in pixels does not fit its grid");
}

const ArtStorage& ArtStorage::of(const Art& picture) {
  static const ArtStorage none;
  return picture.storage_ ? *picture.storage_ : none;
}

Art::Art(const ParsedLevel& level)
    : storage_(picture_of(*ParsedStorage::of(level).source, level, nullptr)) {}

Art::Art(const Document& document) {
  const DocumentStorage& read = DocumentStorage::of(document);
  storage_ = picture_of(read.source(), read.parsed, &read.reading.walls.frame);
}

Art::Art(const Document& document, const Rewrite& edited) {
  const DocumentStorage& read = DocumentStorage::of(document);
  storage_ = picture_of(*read.source().reread(edited.bytes, document.file()), read.parsed,
                        &read.reading.walls.frame);
}

int Art::width() const { return ArtStorage::of(*this).bitmap.width(); }
int Art::height() const { return ArtStorage::of(*this).bitmap.height(); }

std::array<double, 2> Art::pixel_at(double x, double y) const {
  const Pixel pixel = ArtStorage::of(*this).from_cells({x, y});
  return {pixel.x, pixel.y};
}

std::string Art::png() const {
  if (empty()) throw Error("there is no art to write");
  return encode_png_with_alpha(storage_->bitmap);
}

std::span<const Message> Art::notes() const { return ArtStorage::of(*this).notes; }
std::span<const FileVersion> Art::read_from() const { return ArtStorage::of(*this).read_from; }

}  // namespace gridtune
