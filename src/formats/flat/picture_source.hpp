// A picture as a level: dark opaque pixels are walls.
#pragma once

#include "formats/flat/flat_source.hpp"
#include "image/raster.hpp"

namespace gridtune {

/// What ROS's map savers write for free, unknown and occupied space.
inline constexpr Rgba ros_free = 0xFEFEFEFF;
inline constexpr Rgba ros_unknown = 0xCDCDCDFF;
inline constexpr Rgba ros_occupied = 0x000000FF;

class PictureSource : public FlatSource {
 public:
  PictureSource(std::filesystem::path file, std::shared_ptr<const Raster> image, int cell_size);

  [[nodiscard]] Frame frame(std::span<const Selector> walls) const override;
  [[nodiscard]] std::optional<Level> own_level(const ReadOptions& options,
                                               Notes& notes) const override;
  [[nodiscard]] std::string own_walls() const override { return "dark opaque pixels"; }
  [[nodiscard]] bool is_lossy() const override { return image_->is_lossy(); }
  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override;

  [[nodiscard]] Selector::Kind selector_kind() const override { return Selector::Kind::color; }
  [[nodiscard]] Value value_at(Point cell) const override { return image_->colour(centre(cell)); }
  [[nodiscard]] std::string spell(Value value) const override;
  [[nodiscard]] Mask ink() const override;
  [[nodiscard]] std::string write(std::span<const Change> changes) const override;

 protected:
  [[nodiscard]] const Raster& image() const { return *image_; }
  [[nodiscard]] int cell_size() const { return cell_size_; }
  void note_partial_cells(Notes& notes) const;

 private:
  [[nodiscard]] std::optional<Value> parse_value(std::string_view text) const override;
  [[nodiscard]] DefaultTiles default_tiles() const override { return {}; }

  /// The pixel that speaks for a cell.
  [[nodiscard]] Point centre(Point cell) const;
  /// A pixel of each colour that the changes write.
  [[nodiscard]] std::map<std::string, Point> find_samples(std::span<const Change> changes) const;

  std::shared_ptr<const Raster> image_;
  int cell_size_;
};

}  // namespace gridtune
