#include "image/raster.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "image/bmp.hpp"
#include "image/jpeg.hpp"
#include "image/netpbm.hpp"
#include "image/png.hpp"

namespace gridtune {
namespace {

class PngRaster final : public Raster {
 public:
  explicit PngRaster(std::string bytes) : image_(std::move(bytes)) {}

  [[nodiscard]] Point size() const override { return {image_.width(), image_.height()}; }
  [[nodiscard]] Rgba colour(Point pixel) const override { return image_.colour(pixel); }
  [[nodiscard]] bool has_alpha() const override { return image_.has_alpha(); }
  [[nodiscard]] std::string with_copies(std::span<const Copy> copies) const override {
    if (copies.empty()) return image_.original();
    PngImage edited = image_;
    for (const auto [from, to] : copies) edited.copy_pixel(image_, from, to);
    return edited.encode();
  }

 private:
  PngImage image_;
};

class JpegRaster final : public Raster {
 public:
  explicit JpegRaster(std::string_view bytes) : pixels_(decode_jpeg(bytes)) {}

  [[nodiscard]] Point size() const override { return {pixels_.width(), pixels_.height()}; }
  [[nodiscard]] Rgba colour(Point pixel) const override { return pixels_[pixel] << 8 | 0xFF; }
  [[nodiscard]] bool is_lossy() const override { return true; }
  [[nodiscard]] std::string with_copies(std::span<const Copy> copies) const override {
    Pixels edited = pixels_;
    for (const auto [from, to] : copies) edited[to] = pixels_[from];
    return encode_png(edited);
  }

 private:
  Pixels pixels_;
};

}  // namespace

// A text level may begin with BM or P1 too, so what follows has to fit.
std::optional<ImageKind> image_kind(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return ImageKind::png;
  if (bytes.starts_with("\xFF\xD8")) return ImageKind::jpeg;
  constexpr std::size_t bmp_header_start = 18;
  if (bytes.starts_with("BM") && contains(bytes.substr(0, bmp_header_start), {"\0", 1}))
    return ImageKind::bmp;
  return is_netpbm(bytes) ? std::optional(ImageKind::netpbm) : std::nullopt;
}

std::shared_ptr<const Raster> open_raster(std::string bytes) {
  const std::optional<ImageKind> kind = image_kind(bytes);
  if (kind == ImageKind::png) return std::make_shared<PngRaster>(std::move(bytes));
  if (kind == ImageKind::jpeg) return std::make_shared<JpegRaster>(bytes);
  if (kind == ImageKind::bmp) return open_bmp(std::move(bytes));
  if (kind == ImageKind::netpbm) return open_netpbm(std::move(bytes));
  throw Error("this is not a PNG, JPEG, BMP or PGM image, or its beginning is lost");
}

}  // namespace gridtune
