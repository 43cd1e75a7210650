// Writing GIF.
#pragma once

#include <functional>
#include <string>

#include "image/pixels.hpp"

namespace gridtune {

struct Film {
  std::int64_t frames = 1;
  std::function<Pixels(std::int64_t frame)> draw;  ///< Every frame is of one size.
  /// Fewer than 256. Any other colour may be shown as a near one.
  std::vector<Colour> exact_colours;
  std::int64_t delay = 0;  ///< Hundredths of a second.
  std::int64_t last_delay = 0;
  /// It has many colours that matter, and not just a few with smoothed edges between them.
  bool is_colourful = false;
};

/// Each throws Error in a build that cannot write GIF.
void require_gif();
[[nodiscard]] std::string encode_gif(const Film& film);

}  // namespace gridtune
