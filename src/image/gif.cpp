#include "image/gif.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include <cgif.h>

namespace gridtune {
namespace {

/// Some given colours and the commonest others in a sample. Any further one takes the nearest.
class Palette {
 public:
  Palette(std::vector<Colour> given, const Pixels& sample) : colours_(std::move(given)) {
    // One index stays free for the encoder to mean "as in the last frame".
    constexpr std::size_t most_colours = 255;
    std::map<Colour, int> counts;
    for (const Colour colour : sample.values()) ++counts[colour];
    std::vector<std::pair<int, Colour>> common;
    common.reserve(counts.size());
    for (const auto& [colour, count] : counts) common.emplace_back(-count, colour);
    std::ranges::sort(common);
    for (std::size_t i = 0; i < common.size() && colours_.size() < most_colours; ++i)
      colours_.push_back(common[i].second);
  }

  [[nodiscard]] std::span<const Colour> colours() const { return colours_; }

  std::uint8_t index_of(Colour colour) {
    const auto [entry, fresh] = known_.try_emplace(colour);
    if (!fresh) return entry->second;
    const auto difference = [colour](Colour other) {
      int sum = 0;
      for (const int shift : {16, 8, 0})
        sum += std::abs(static_cast<int>(colour >> shift & 0xFF) -
                        static_cast<int>(other >> shift & 0xFF));
      return sum;
    };
    return entry->second = static_cast<std::uint8_t>(
               std::ranges::min_element(colours_, {}, difference) - colours_.begin());
  }

 private:
  std::vector<Colour> colours_;
  std::unordered_map<Colour, std::uint8_t> known_;
};

int append(void* bytes, const std::uint8_t* data, std::size_t size) {
  static_cast<std::string*>(bytes)->append(data, data + size);
  return 0;
}

}  // namespace

std::string encode_gif(const Film& film) {
  const Pixels sample = film.draw(film.frames / 2);
  Palette palette(film.exact_colours, sample);
  std::vector<std::uint8_t> rgb = rgb_bytes(palette.colours());
  std::string bytes;
  CGIF_Config config{};
  config.pGlobalPalette = rgb.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.colours().size());
  config.attrFlags = film.frames > 1 ? CGIF_ATTR_IS_ANIMATED : 0;
  config.width = static_cast<std::uint16_t>(sample.width());
  config.height = static_cast<std::uint16_t>(sample.height());
  config.pWriteFn = append;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
  if (!gif) throw std::bad_alloc();

  std::vector<std::uint8_t> indices(sample.values().size());
  for (std::int64_t frame = 0; frame < film.frames; ++frame) {
    std::ranges::transform(film.draw(frame).values(), indices.begin(),
                           [&](Colour colour) { return palette.index_of(colour); });
    CGIF_FrameConfig each{};
    each.pImageData = indices.data();
    each.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    each.delay =
        static_cast<std::uint16_t>(frame + 1 == film.frames ? film.last_delay : film.delay);
    cgif_addframe(gif.get(), &each);
  }
  if (cgif_close(gif.release()) != CGIF_OK)
    throw std::runtime_error("the GIF could not be encoded");
  return bytes;
}

}  // namespace gridtune
