// A picture as a level: dark opaque pixels are walls.
#include "image/png.hpp"

#include <map>

#include "base/hex.hpp"
#include "base/strings.hpp"
#include "formats/flat/flat_source.hpp"
#include "formats/flat/marker_colours.hpp"
#include "formats/readers.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

// Brightness is by the weights of ITU-R BT.601, in thousandths.
bool is_dark_and_opaque(std::uint32_t colour) {
  const auto channel = [colour](int shift) { return colour >> shift & 0xFF; };
  const unsigned luma = 299 * channel(24) + 587 * channel(16) + 114 * channel(8);
  return luma < 128 * 1000 && channel(0) >= 128;
}

class PngSource final : public FlatSource {
 public:
  PngSource(std::filesystem::path file, std::shared_ptr<const PngImage> image, int cell_size)
      : FlatSource(std::move(file)), image_(std::move(image)), cell_size_(cell_size) {
    if (cell_size < 1 || cell_size > std::min(image_->width(), image_->height())) {
      throw Error("a cell size of " + std::to_string(cell_size) + " does not fit the " + size() +
                  " image");
    }
  }

  [[nodiscard]] Frame frame(std::span<const Selector> /*walls*/) const override {
    return {(image_->width() - 1) / cell_size_ + 1, (image_->height() - 1) / cell_size_ + 1};
  }

  [[nodiscard]] std::optional<Level> own_level(Notes& notes) const override {
    if (image_->width() % cell_size_ != 0 || image_->height() % cell_size_ != 0) {
      notes.push_back("the " + size() + " image is not a whole number of cells; check " +
                      Message::suggesting("cell-size"));
    }
    Level level(frame({}).width, frame({}).height);
    LevelStorage& storage = LevelStorage::of(level);
    for (int y = 0; y < level.height(); ++y) {
      for (int x = 0; x < level.width(); ++x) {
        const Value colour = value_at({x, y});
        storage.floor.set({x, y}, !is_dark_and_opaque(colour));
        if (colour == exported_colour('S')) storage.starts.push_back({x, y});
        if (colour == exported_colour('F')) storage.finishes.push_back({x, y});
        if (colour == exported_colour('*')) storage.fires.push_back({x, y});
        if (colour == exported_colour('X') || colour == exported_colour('_'))
          storage.locked.set({x, y});
      }
    }
    return level;
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return std::make_shared<PngSource>(file, std::make_shared<PngImage>(std::move(bytes)),
                                       cell_size_);
  }

 private:
  [[nodiscard]] std::string size() const { return size_text(image_->width(), image_->height()); }
  /// The pixel that speaks for a cell.
  [[nodiscard]] Point centre(Point cell) const {
    return {std::min(cell.x * cell_size_ + cell_size_ / 2, image_->width() - 1),
            std::min(cell.y * cell_size_ + cell_size_ / 2, image_->height() - 1)};
  }

  [[nodiscard]] Selector::Kind selector_kind() const override { return Selector::Kind::color; }
  [[nodiscard]] Value value_at(Point cell) const override { return image_->colour(centre(cell)); }
  [[nodiscard]] std::optional<Value> parse_value(std::string_view text) const override {
    return parse_colour(text);
  }
  [[nodiscard]] std::string spell(Value value) const override { return colour_name(value); }
  [[nodiscard]] DefaultTiles default_tiles() const override { return {}; }

  // Copying a pixel that is already there works for every colour type, depth and palette.
  [[nodiscard]] std::string write(std::span<const Change> changes) const override {
    if (changes.empty()) return image_->original();
    PngImage edited = *image_;
    std::map<std::string, Point> samples;
    for (const auto& [cell, name] : changes) {
      if (!samples.contains(name)) samples[name] = find_sample(name);
      const Point corner{cell.x * cell_size_, cell.y * cell_size_};
      for (int y = corner.y; y < std::min(corner.y + cell_size_, edited.height()); ++y) {
        for (int x = corner.x; x < std::min(corner.x + cell_size_, edited.width()); ++x) {
          edited.copy_pixel(*image_, samples[name], {x, y});
        }
      }
    }
    return edited.encode();
  }

  [[nodiscard]] Point find_sample(const std::string& name) const {
    const std::optional<Value> wanted = parse_colour(name);
    const std::optional<Point> cell =
        cells_where([&](Value colour) { return colour == wanted; }).first();
    if (!cell)
      throw Error("a tile must be a colour that the image already has, unlike " + in_quotes(name));
    return centre(*cell);
  }

  std::shared_ptr<const PngImage> image_;
  int cell_size_;
};

}  // namespace

ParsedFile read_png(std::string bytes, const std::filesystem::path& file) {
  auto image = std::make_shared<const PngImage>(std::move(bytes));
  return {.format = Format::png, .open = [file, image](std::size_t, const ReadOptions& options) {
            return std::make_shared<PngSource>(file, image, options.cell_size);
          }};
}

}  // namespace gridtune
