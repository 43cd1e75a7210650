// Stands in for gif.cpp in a build without cgif.
#include "gridtune/error.hpp"

#include "image/gif.hpp"

namespace gridtune {

void require_gif() {
  throw Error("this build of gridtune cannot write GIF, which needs cgif; ask for a PNG or an SVG");
}

std::string encode_gif(const Film& /*film*/) {
  require_gif();
  return {};
}

}  // namespace gridtune
