// Random choices that are the same with every compiler, which those of <random> and std::shuffle
// are not. The generator is SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number
// generators", OOPSLA 2014).
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridtune {

/// Spreads the bits of `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xBF58'476D'1CE4'E5B9;
  value = (value ^ value >> 27) * 0x94D0'49BB'1331'11EB;
  return value ^ value >> 31;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count) {
    state_ += 0x9E37'79B9'7F4A'7C15;
    return static_cast<std::size_t>((scramble(state_) >> 32) * count >> 32);
  }
  bool one_in(std::size_t count) { return below(count) == 0; }

  /// The lesser of two draws.
  std::size_t below_leaning_low(std::size_t count) {
    const std::size_t draw = below(count);
    return std::min(draw, below(count));
  }
  /// Requires some items.
  auto pick(const auto& items) { return items[below(std::size(items))]; }

  /// Keeps up to `count` of the items, in a random order.
  template <class T>
  void sample(std::vector<T>& items, std::size_t count) {
    for (std::size_t i = 0; i < count && i < items.size(); ++i) {
      std::swap(items[i], items[i + below(items.size() - i)]);
    }
    if (count < items.size()) items.resize(count);
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    sample(items, items.size());
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridtune
