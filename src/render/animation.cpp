// Plays a scene's animation, or shows a scene that has none as one frame.
#include <algorithm>

#include "gridtune/render.hpp"

#include "image/gif.hpp"
#include "render/canvas.hpp"

namespace gridtune {
namespace {

// These keep a GIF small enough to post.
constexpr int longest_gif_side = 640;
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
  View view = view_of(*scene_, longest_gif_side);
  if (scene_->animation) view.legend = scene_->animation->legend;
  if (step > 1) view.remark = "; a frame every " + std::to_string(step) + " minutes";
  const auto draw = [&](std::int64_t frame) {
    if (!scene_->animation) return rasterise(lay_out(*scene_, view));
    const Panel panel = scene_->animation->frame(std::min(frame * step, minutes));
    view.panels = {&panel, 1};
    return rasterise(lay_out(*scene_, view));
  };

  // Over art, no cell has the very colour of its paint.
  const bool has_art = !scene_->art.empty();
  std::vector<Colour> colours =
      has_art ? std::vector{ink::paper, ink::text, ink::edit} : scene_->palette;
  colours.insert(colours.end(), {ink::route, ink::start, ink::finish});
  return encode_gif({.frames = frames,
                     .draw = draw,
                     .exact_colours = std::move(colours),
                     .delay = std::clamp(whole_run / frames, shortest_delay, longest_delay),
                     .last_delay = closing_pause,
                     .is_colourful = has_art});
}

}  // namespace gridtune
