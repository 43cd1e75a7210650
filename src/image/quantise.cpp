// Divides the colours into clusters, always cutting the one that varies most along some channel at
// its mean (Wan, Prusinkiewicz and Wong, "Variance-based color image quantization", 1990).
#include "image/quantise.hpp"

#include <algorithm>

namespace gridtune {
namespace {

using Tally = std::pair<Colour, std::int64_t>;

struct ColourCluster {
  explicit ColourCluster(std::span<Tally> tallies) : members(tallies) {
    for (const int shift : {16, 8, 0}) {
      std::int64_t pixels = 0;
      std::int64_t sum = 0;
      for (const auto& [colour, count] : members) {
        pixels += count;
        sum += count * (colour >> shift & 0xFF);
      }
      const std::int64_t middle = (sum + pixels / 2) / pixels;
      mean |= static_cast<Colour>(middle) << shift;
      std::int64_t squares = 0;
      for (const auto& [colour, count] : members) {
        const std::int64_t off = std::int64_t{colour >> shift & 0xFF} - middle;
        squares += count * off * off;
      }
      if (squares <= error) continue;
      error = squares;
      cut_shift = shift;
      cut_above = sum / pixels;
    }
  }

  std::span<Tally> members;
  Colour mean = 0;
  std::int64_t error = 0;  ///< Along the channel in which that is greatest.
  int cut_shift = 0;
  std::int64_t cut_above = 0;  ///< Rounded down, so that neither side is empty.
};

}  // namespace

std::vector<Colour> quantise(const Histogram& histogram, std::size_t most) {
  if (histogram.empty() || most == 0) return {};
  std::vector<Tally> tallies(histogram.begin(), histogram.end());
  std::vector<ColourCluster> clusters{ColourCluster(tallies)};
  while (clusters.size() < most) {
    ColourCluster& worst = *std::ranges::max_element(clusters, {}, &ColourCluster::error);
    if (worst.error == 0) break;
    const std::span<Tally> upper = std::ranges::partition(worst.members, [&](const Tally& tally) {
      return (tally.first >> worst.cut_shift & 0xFF) <= worst.cut_above;
    });
    worst = ColourCluster(worst.members.first(worst.members.size() - upper.size()));
    clusters.emplace_back(upper);
  }
  std::vector<Colour> colours(clusters.size());
  std::ranges::transform(clusters, colours.begin(), &ColourCluster::mean);
  return colours;
}

}  // namespace gridtune
