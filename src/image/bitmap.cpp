#include "image/bitmap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridtune {
namespace {

constexpr std::uint32_t channel_of(Rgba colour, int shift) { return colour >> shift & 0xFF; }

/// Stretches `count` old pixels over `fewer` new ones, and visits those under new pixel `index`,
/// each with its weight. The weights add up to `count`.
template <class Visit>
void for_each_covered(std::int64_t index, std::int64_t count, std::int64_t fewer, Visit visit) {
  const std::int64_t from = index * count;
  const std::int64_t to = from + count;
  for (std::int64_t old = from / fewer; old * fewer < to; ++old)
    visit(static_cast<int>(old), std::min(to, (old + 1) * fewer) - std::max(from, old * fewer));
}

}  // namespace

Rgba faded_white(double opacity) {
  return 0xFFFF'FF00 | static_cast<Rgba>(std::lround(std::clamp(opacity, 0.0, 1.0) * 0xFF));
}

Rgba tinted(Rgba colour, Rgba tint) {
  Rgba product = 0;
  for (int shift = 0; shift < 32; shift += 8)
    product |= (channel_of(colour, shift) * channel_of(tint, shift) + 0x7F) / 0xFF << shift;
  return product;
}

Rgba over(Rgba top, Rgba bottom) {
  if (alpha_of(top) == 0) return bottom;
  if (alpha_of(top) == 0xFF) return top;
  const std::uint32_t upper = alpha_of(top) * 0xFF;
  const std::uint32_t lower = alpha_of(bottom) * (0xFF - alpha_of(top));
  const std::uint32_t both = upper + lower;
  Rgba mixed = (both + 0x7F) / 0xFF;
  for (int shift = 8; shift < 32; shift += 8) {
    const std::uint32_t sum = channel_of(top, shift) * upper + channel_of(bottom, shift) * lower;
    mixed |= (sum + both / 2) / both << shift;
  }
  return mixed;
}

Pixels flatten(const Bitmap& bitmap, Colour background, Point size) {
  const std::int64_t whole = std::ssize(bitmap.values());
  const auto average = [&](Point pixel) {
    std::array<std::int64_t, 3> sums{};
    for_each_covered(pixel.y, bitmap.height(), size.y, [&](int y, std::int64_t tall) {
      for_each_covered(pixel.x, bitmap.width(), size.x, [&](int x, std::int64_t wide) {
        const Rgba colour = over(bitmap[{x, y}], background << 8 | 0xFF);
        for (int i = 0; i < 3; ++i) sums[i] += channel_of(colour, 8 + 8 * i) * wide * tall;
      });
    });
    Colour colour = 0;
    for (int i = 0; i < 3; ++i)
      colour |= static_cast<Colour>((sums[i] + whole / 2) / whole) << 8 * i;
    return colour;
  };
  Pixels pixels(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) pixels[{x, y}] = average({x, y});
  }
  return pixels;
}

}  // namespace gridtune
