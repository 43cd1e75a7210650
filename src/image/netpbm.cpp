// stb reads neither the text forms nor a white other than 255 or 65535, and both are common in
// maps.
#include "image/netpbm.hpp"

#include <map>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "image/packed_pixels.hpp"

namespace gridtune {
namespace {

constexpr std::size_t magic_size = 2;

/// Steps through the numbers of a header or of text pixels, past space and comments.
class Numerals {
 public:
  Numerals(std::string_view bytes, std::size_t at) : bytes_(bytes), at_(at) {}

  /// Empty at the end.
  std::string_view next(std::size_t longest = std::string_view::npos) {
    while (at_ < bytes_.size() && is_gap(bytes_[at_]))
      at_ =
          bytes_[at_] == '#' ? std::min(bytes_.find_first_of("\r\n", at_), bytes_.size()) : at_ + 1;
    const std::size_t begin = at_;
    while (at_ < bytes_.size() && at_ - begin < longest && !is_gap(bytes_[at_])) ++at_;
    return bytes_.substr(begin, at_ - begin);
  }
  [[nodiscard]] std::size_t at() const { return at_; }

 private:
  static bool is_gap(char c) { return c == ' ' || (c >= '\t' && c <= '\r') || c == '#'; }

  std::string_view bytes_;
  std::size_t at_;
};

class NetpbmRaster final : public Raster {
 public:
  explicit NetpbmRaster(std::string bytes)
      : bytes_(std::move(bytes)),
        is_text_(bytes_[1] <= '3'),
        is_bitmap_(bytes_[1] == '1' || bytes_[1] == '4'),
        channels_(bytes_[1] == '3' || bytes_[1] == '6' ? 3 : 1) {
    constexpr int most_white = 0xFFFF;
    Numerals numerals(bytes_, magic_size);
    const int width = number(numerals.next(), max_cells);
    const int height = number(numerals.next(), max_cells);
    white_ = is_bitmap_ ? 1 : number(numerals.next(), most_white);
    if (white_ == 0) throw Error("the image's white is 0", Place::in(bytes_, numerals.at() - 1));
    const auto area = static_cast<std::int64_t>(checked_area(width, height));

    const std::int64_t bits = is_bitmap_ ? 1 : channels_ * (white_ > 0xFF ? 16 : 8);
    layout_ = {static_cast<std::int64_t>(numerals.at()) + 1, (width * bits + 7) / 8, bits};
    if (layout_.top_row + (is_text_ ? area : height * layout_.row_step) > std::ssize(bytes_))
      throw Error("the image is cut short");
    pixels_ = Bitmap(width, height);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) pixels_[{x, y}] = read_pixel({x, y}, numerals);
    }
    if (is_text_ && !numerals.next().empty())
      throw Error("there are more pixels than the header says",
                  Place::in(bytes_, numerals.at() - 1));
  }

  [[nodiscard]] Point size() const override { return {pixels_.width(), pixels_.height()}; }
  [[nodiscard]] Rgba colour(Point pixel) const override { return pixels_[pixel]; }

  [[nodiscard]] std::string with_copies(std::span<const Copy> copies) const override {
    if (!is_text_) return layout_.with_copies(bytes_, copies);
    std::map<Point, std::vector<std::string_view>> samples;
    std::map<Point, Point> sources;
    for (const auto [from, to] : copies) samples[sources[to] = from];
    for_each_numeral([&](Point pixel, int /*channel*/, std::string_view numeral) {
      if (const auto wanted = samples.find(pixel); wanted != samples.end())
        wanted->second.push_back(numeral);
    });
    std::string edited;
    const char* kept = bytes_.data();
    for_each_numeral([&](Point pixel, int channel, std::string_view numeral) {
      const auto source = sources.find(pixel);
      if (source == sources.end()) return;
      edited.append(kept, numeral.data()).append(samples[source->second][channel]);
      kept = numeral.data() + numeral.size();
    });
    return edited.append(kept, bytes_.data() + bytes_.size());
  }

 private:
  [[nodiscard]] int number(std::string_view numeral, std::int64_t most) const {
    const std::optional<int> value = parse_number<int>(numeral);
    if (value && *value >= 0 && *value <= most) return *value;
    if (numeral.empty()) throw Error("the image is cut short");
    throw Error(
        "expected a number from 0 to " + std::to_string(most) + ", found " + in_quotes(numeral),
        Place::in(bytes_, numeral.data() - bytes_.data()));
  }

  /// A bitmap needs no space between its digits.
  [[nodiscard]] std::string_view next_numeral(Numerals& numerals) const {
    return is_bitmap_ ? numerals.next(1) : numerals.next();
  }

  void for_each_numeral(const auto& visit) const {
    Numerals numerals(bytes_, layout_.top_row - 1);
    for (int y = 0; y < pixels_.height(); ++y) {
      for (int x = 0; x < pixels_.width(); ++x) {
        for (int channel = 0; channel < channels_; ++channel)
          visit(Point{x, y}, channel, next_numeral(numerals));
      }
    }
  }

  [[nodiscard]] int packed_sample(Point pixel, int channel) const {
    const std::size_t bit = layout_.first_bit(pixel) + channel * layout_.bits / channels_;
    if (is_bitmap_) return PackedPixels::bit(bytes_, bit) ? 1 : 0;
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes_[bit / 8 + i]); };
    return std::min(white_ > 0xFF ? byte(0) << 8 | byte(1) : byte(0), white_);
  }

  Rgba read_pixel(Point pixel, Numerals& numerals) const {
    Colour colour = 0;
    for (int channel = 0; channel < channels_; ++channel) {
      const int sample =
          is_text_ ? number(next_numeral(numerals), white_) : packed_sample(pixel, channel);
      colour = colour << 8 | ((is_bitmap_ ? 1 - sample : sample) * 0xFF + white_ / 2) / white_;
    }
    return (channels_ == 1 ? colour * 0x010101 : colour) << 8 | 0xFF;
  }

  std::string bytes_;
  bool is_text_;
  bool is_bitmap_;  ///< Each pixel is a bit, and 1 is black.
  int channels_;
  int white_ = 1;
  PackedPixels layout_;
  Bitmap pixels_;
};

}  // namespace

bool is_netpbm(std::string_view bytes) {
  if (bytes.size() <= magic_size || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6')
    return false;
  return contains(blanks, bytes.substr(magic_size, 1)) &&
         parse_number<std::int64_t>(Numerals(bytes, magic_size).next());
}

std::shared_ptr<const Raster> open_netpbm(std::string bytes) {
  return std::make_shared<NetpbmRaster>(std::move(bytes));
}

}  // namespace gridtune
