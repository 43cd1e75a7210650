// Divides the colours into clusters, always by the cut across one channel that most reduces the
// squared error. The idea is Wan, Prusinkiewicz and Wong's variance-based quantisation.
#include "image/quantise.hpp"

#include <algorithm>
#include <array>

namespace gridtune {
namespace {

using Tally = std::pair<Colour, std::int64_t>;

struct ColourCluster {
  explicit ColourCluster(std::span<Tally> tallies) : members(tallies) {
    for (const int shift : {16, 8, 0}) measure(shift);
  }

  void measure(int shift) {
    std::array<std::int64_t, 256> counts{};
    std::int64_t pixels = 0;
    std::int64_t sum = 0;
    for (const auto& [colour, count] : members) {
      counts[colour >> shift & 0xFF] += count;
      pixels += count;
      sum += count * (colour >> shift & 0xFF);
    }
    mean |= static_cast<Colour>((sum + pixels / 2) / pixels) << shift;

    std::int64_t below = 0;
    std::int64_t sum_below = 0;
    for (Colour value = 0; value < counts.size(); ++value) {
      below += counts[value];
      sum_below += counts[value] * value;
      if (counts[value] == 0 || below == pixels) continue;
      // Products and quotients alone round the same way on every machine.
      const auto apart = static_cast<double>(sum * below - sum_below * pixels);
      const double saved = apart * apart / static_cast<double>(below * (pixels - below)) /
                           static_cast<double>(pixels);
      if (saved <= gain) continue;
      gain = saved;
      cut_shift = shift;
      cut_above = value;
    }
  }

  std::span<Tally> members;
  Colour mean = 0;
  double gain = 0;  ///< Of its best cut; 0 if it is all one colour.
  int cut_shift = 0;
  Colour cut_above = 0;
};

}  // namespace

std::vector<Colour> quantise(const Histogram& histogram, std::size_t most) {
  if (histogram.empty() || most == 0) return {};
  std::vector<Tally> tallies(histogram.begin(), histogram.end());
  std::vector<ColourCluster> clusters{ColourCluster(tallies)};
  while (clusters.size() < most) {
    ColourCluster& worst = *std::ranges::max_element(clusters, {}, &ColourCluster::gain);
    if (worst.gain == 0) break;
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
