#include "image/gif.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include <cgif.h>

#include "image/quantise.hpp"

namespace gridtune {
namespace {

/// One index stays free for the encoder to mean "as in the last frame".
constexpr std::size_t most_colours = 255;

std::vector<Colour> commonest(const Histogram& counts, std::size_t most) {
  std::vector<std::pair<std::int64_t, Colour>> common;
  common.reserve(counts.size());
  for (const auto& [colour, count] : counts) common.emplace_back(-count, colour);
  std::ranges::sort(common);
  std::vector<Colour> colours(std::min(common.size(), most));
  for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = common[i].second;
  return colours;
}

/// The film's exact colours, and others for the rest of it. `middle` is its middle frame.
std::vector<Colour> choose_colours(const Film& film, const Pixels& middle) {
  Histogram counts;
  const auto add = [&](const Pixels& frame) {
    for (const Colour colour : frame.values()) ++counts[colour];
  };
  add(middle);
  if (film.is_colourful && film.frames > 1) {
    add(film.draw(0));
    add(film.draw(film.frames - 1));
  }
  std::vector<Colour> colours = film.exact_colours;
  const std::size_t room = most_colours - colours.size();
  const std::vector<Colour> more =
      film.is_colourful ? quantise(counts, room) : commonest(counts, room);
  colours.insert(colours.end(), more.begin(), more.end());
  return colours;
}

/// A colour that is not in it takes the nearest.
class Palette {
 public:
  explicit Palette(std::vector<Colour> colours) : colours_(std::move(colours)) {}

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

void require_gif() {}

std::string encode_gif(const Film& film) {
  const Pixels sample = film.draw(film.frames / 2);
  Palette palette(choose_colours(film, sample));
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
