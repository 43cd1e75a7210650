#include "tune/tear_out.hpp"

#include <algorithm>

namespace gridtune {
namespace {

// A rebuild is meant to be quick and local.
constexpr std::size_t most_torn_parts = 3;
constexpr std::size_t largest_cluster = 5;

/// Moves a random flip, and all that touch it in a chain, from `kept` to `torn`.
void tear_out_part(Flips& kept, Flips& torn, int stride, Random& random) {
  std::size_t next = torn.size();
  std::swap(kept[random.below(kept.size())], kept.back());
  torn.push_back(kept.back());
  kept.pop_back();
  for (; next < torn.size(); ++next) {
    std::erase_if(kept, [&, cell = torn[next]](Cell other) {
      const int apart = std::abs(other - cell);
      const bool touches = apart == 1 || std::abs(apart - stride) <= 1;
      if (touches) torn.push_back(other);
      return touches;
    });
  }
}

}  // namespace

Flips tear_out_parts(Flips& kept, const Layout& layout, Random& random) {
  Flips torn;
  for (std::size_t parts = 1 + random.below(most_torn_parts); parts > 0 && !kept.empty(); --parts)
    tear_out_part(kept, torn, layout.stride(), random);
  return torn;
}

Flips tear_out_cluster(Flips& kept, const Layout& layout, Random& random) {
  const Point centre = layout.point(random.pick(kept));
  const auto count =
      static_cast<std::ptrdiff_t>(std::min(kept.size(), 2 + random.below(largest_cluster - 1)));
  std::ranges::partial_sort(kept, kept.begin() + count, {}, [&](Cell cell) {
    return std::pair{manhattan(layout.point(cell), centre), cell};
  });
  Flips torn(kept.begin(), kept.begin() + count);
  kept.erase(kept.begin(), kept.begin() + count);
  // The order that a partial sort leaves differs between standard libraries.
  std::ranges::sort(kept);
  return torn;
}

}  // namespace gridtune
