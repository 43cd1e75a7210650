#include <algorithm>
#include <map>
#include <stdexcept>
#include <unordered_map>

#include <cgif.h>

#include "gridtune/render.hpp"

#include "render/canvas.hpp"

namespace gridtune {
namespace {

constexpr int longest_side = 640;
constexpr std::int64_t most_frames = 120;

/// The scene's own colours and the commonest others in a sample. Any further one takes the nearest.
class Palette {
 public:
  Palette(const Scene& scene, const Grid<Colour>& sample) : colours_(scene.palette) {
    // One index stays free for the encoder to mean "as in the last frame".
    constexpr std::size_t most_colours = 255;
    colours_.insert(colours_.end(), {ink::route, ink::start, ink::finish});
    std::map<Colour, int> counts;
    for (const Colour colour : sample.values()) ++counts[colour];
    std::vector<std::pair<int, Colour>> common;
    common.reserve(counts.size());
    for (const auto& [colour, count] : counts) common.emplace_back(-count, colour);
    std::ranges::sort(common);
    for (std::size_t i = 0; i < common.size() && colours_.size() < most_colours; ++i)
      colours_.push_back(common[i].second);
  }

  [[nodiscard]] std::vector<std::uint8_t> bytes() const {
    std::vector<std::uint8_t> rgb;
    for (const Colour colour : colours_) {
      for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    return rgb;
  }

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

std::string Picture::gif() const {
  const std::int64_t minutes = scene_->animation ? scene_->animation->minutes : 0;
  const std::int64_t step =
      std::max<std::int64_t>(1, (minutes + most_frames - 2) / (most_frames - 1));
  const std::int64_t frames = (minutes + step - 1) / step + 1;
  const auto draw = [&](std::int64_t frame) {
    if (!scene_->animation)
      return rasterise(lay_out(*scene_, {scene_->panels, scene_->legend, longest_side}));
    const Panel panel = scene_->animation->frame(std::min(frame * step, minutes));
    const std::string remark =
        step == 1 ? "" : "; a frame every " + std::to_string(step) + " minutes";
    return rasterise(
        lay_out(*scene_, {{&panel, 1}, scene_->animation->legend, longest_side, remark}));
  };

  const Grid<Colour> sample = draw(frames / 2);
  Palette palette(*scene_, sample);
  std::vector<std::uint8_t> rgb = palette.bytes();
  std::string bytes;
  CGIF_Config config{};
  config.pGlobalPalette = rgb.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(rgb.size() / 3);
  config.attrFlags = frames > 1 ? CGIF_ATTR_IS_ANIMATED : 0;
  config.width = static_cast<std::uint16_t>(sample.width());
  config.height = static_cast<std::uint16_t>(sample.height());
  config.pWriteFn = append;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
  if (!gif) throw std::bad_alloc();

  // In hundredths of a second: about eight seconds in all, and a pause at the end.
  const auto delay = static_cast<std::uint16_t>(std::clamp<std::int64_t>(800 / frames, 6, 35));
  std::vector<std::uint8_t> indices(sample.values().size());
  for (std::int64_t frame = 0; frame < frames; ++frame) {
    std::ranges::transform(draw(frame).values(), indices.begin(),
                           [&](Colour colour) { return palette.index_of(colour); });
    CGIF_FrameConfig each{};
    each.pImageData = indices.data();
    each.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    each.delay = frame + 1 == frames ? 200 : delay;
    cgif_addframe(gif.get(), &each);
  }
  if (cgif_close(gif.release()) != CGIF_OK)
    throw std::runtime_error("the GIF could not be encoded");
  return bytes;
}

}  // namespace gridtune
