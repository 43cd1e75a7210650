#include "gridtune/measure.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "grid/glyph_kernels.hpp"
#include "search/longest.hpp"

namespace gridtune {
namespace {

Measures measures_of(const LongestSearch::Result& found) { return {found.regions, found.length()}; }

}  // namespace

std::optional<LongestRoute> longest_route(const Level& level, const OnWork& on_work) {
  return LongestSearch(level, on_work).find(floor_of(level)).route;
}

Measures measure(const Level& level, const OnWork& on_work) {
  return measures_of(LongestSearch(level, on_work).find(floor_of(level)));
}

std::vector<Measures> measure(const Level& like, std::span<const std::uint8_t> walls,
                              const OnWork& on_work) {
  const std::size_t area = checked_area(like.width(), like.height());
  if (walls.size() % area != 0) {
    throw Error(std::to_string(walls.size()) + " values are not a whole number of " +
                size_text(like.width(), like.height()) + " boards");
  }
  LongestSearch search(like, on_work);
  Mask floor(like.width(), like.height());
  std::vector<Measures> batch(walls.size() / area);
  for (std::size_t board = 0; board < batch.size(); ++board) {
    match_zeros(walls.subspan(board * area, area), floor);
    batch[board] = measures_of(search.find(floor));
  }
  return batch;
}

}  // namespace gridtune
