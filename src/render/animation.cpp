// Plays a scene's animation, or shows a scene that has none as one frame.
#include <algorithm>

#include "gridtune/render.hpp"

#include "image/gif.hpp"
#include "render/canvas.hpp"

namespace gridtune {
namespace {

// These keep a GIF small enough to post.
constexpr int longest_side = 640;
constexpr std::int64_t most_frames = 120;

// In hundredths of a second. A run takes about eight seconds, unless that would flicker or crawl.
constexpr std::int64_t whole_run = 800;
constexpr std::int64_t shortest_delay = 6;
constexpr std::int64_t longest_delay = 35;
constexpr std::int64_t closing_pause = 200;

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

  std::vector<Colour> colours = scene_->palette;
  colours.insert(colours.end(), {ink::route, ink::start, ink::finish});
  return encode_gif({.frames = frames,
                     .draw = draw,
                     .exact_colours = std::move(colours),
                     .delay = std::clamp(whole_run / frames, shortest_delay, longest_delay),
                     .last_delay = closing_pause});
}

}  // namespace gridtune
