// The multipliers and shifts have no meaning but that they are LDtk's.
#include "formats/ldtk/rule_random.hpp"

#include "formats/ldtk/noise_gradients.hpp"

namespace gridtune::ldtk {
namespace {

/// The sign cancels itself, so the result is never negative.
std::int64_t fold_bits(std::uint32_t bits, int shift) {
  const auto value = static_cast<std::int32_t>(bits);
  return value ^ (value >> shift);
}

/// 6t^5 - 15t^4 + 10t^3.
double fade(double t) {
  const double square = t * t;
  return square * t * (rounded_product(6, square) - rounded_product(15, t) + 10);
}

double interpolate(double from, double to, double share) {
  return from + rounded_product(share, to - from);
}

double octave_at(std::uint32_t seed, double x, double y) {
  constexpr int period = 50;
  constexpr double gradient_length = 2.12;
  const auto slope_from = [&](std::int64_t column, std::int64_t row) {
    const auto hash = static_cast<std::uint32_t>(std::int64_t{seed} * 1013 +
                                                 column % period * 1619 + row % period * 31337);
    const auto [across, down] = noise_gradients[(hash ^ (hash >> 8)) % noise_gradients.size()];
    return rounded_product(across * gradient_length, x - static_cast<double>(column)) +
           rounded_product(down * gradient_length, y - static_cast<double>(row));
  };
  const auto left = static_cast<std::int64_t>(x);
  const auto top = static_cast<std::int64_t>(y);
  const double share = fade(x - static_cast<double>(left));
  return interpolate(interpolate(slope_from(left, top), slope_from(left + 1, top), share),
                     interpolate(slope_from(left, top + 1), slope_from(left + 1, top + 1), share),
                     fade(y - static_cast<double>(top)));
}

}  // namespace

std::int64_t random_at(std::uint32_t seed, Point cell, std::int64_t count) {
  const std::uint32_t mixed = seed + static_cast<std::uint32_t>(cell.x) * 374'761'393U +
                              static_cast<std::uint32_t>(cell.y) * 668'265'263U;
  // JavaScript keeps only 53 bits of this product, and it is the low ones that are used.
  const auto product = static_cast<double>(fold_bits(mixed, 13) * 1'274'126'177);
  return fold_bits(static_cast<std::uint32_t>(static_cast<std::int64_t>(product)), 16) % count;
}

double RuleNoise::at(Point cell) const {
  double sum = 0;
  for (int octave = 0; octave < octaves; ++octave) {
    const double frequency = 1 << octave;
    const double value = octave_at(seed + octave, rounded_product(cell.x * scale, frequency),
                                   rounded_product(cell.y * scale, frequency));
    sum += rounded_product(value, 1 / frequency);
  }
  return sum;
}

}  // namespace gridtune::ldtk
