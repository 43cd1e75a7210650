// A scan-line fill (A. R. Smith, "Tint fill", SIGGRAPH 1979) that erases what it visits: take the
// whole run around a seed, then seed each run that touches it above and below.
#include "search/regions.hpp"

#include "search/board_kernel.hpp"
#include "search/run_kernel.hpp"

namespace gridtune {
namespace {

using Word = Mask::Word;
constexpr int word_bits = Mask::word_bits;

class Eraser {
 public:
  explicit Eraser(Mask& floor) : floor_(&floor) {}

  /// Erases the region around `seed`, and returns how many cells it had.
  int erase(Point seed) {
    int size = 0;
    seeds_.push_back(seed);
    while (!seeds_.empty()) {
      const Point cell = seeds_.back();
      seeds_.pop_back();
      if (floor_->test(cell)) size += erase_run(cell);
    }
    return size;
  }

 private:
  // A run ends at the edge of its word; what lies beyond is seeded like any other neighbour.
  int erase_run(Point cell) {
    const int index = cell.x / word_bits;
    const int left = index * word_bits;
    Word& word = floor_->row(cell.y)[index];
    const int bit = cell.x - left;
    const int low = bit + 1 - std::countl_one(word << (word_bits - 1 - bit));
    const int length = std::countr_one(word >> low);
    const Word run = ~Word{0} >> (word_bits - length) << low;
    word &= ~run;

    if (low == 0 && left > 0) seeds_.push_back({left - 1, cell.y});
    if (low + length == word_bits && left + word_bits < floor_->width()) {
      seeds_.push_back({left + word_bits, cell.y});
    }
    for (const int y : {cell.y - 1, cell.y + 1}) {
      if (y < 0 || y >= floor_->height()) continue;
      const Word touching = floor_->row(y)[index] & run;
      for (Word firsts = touching & ~(touching << 1); firsts != 0; firsts &= firsts - 1) {
        seeds_.push_back({left + std::countr_zero(firsts), y});
      }
    }
    return length;
  }

  Mask* floor_;
  std::vector<Point> seeds_;
};

}  // namespace

std::vector<Region> find_regions(const Mask& floor) {
  if (fits_board(floor)) return join_runs(floor);
  std::vector<Region> regions;
  Mask rest = floor;
  Eraser eraser(rest);
  for (auto first = rest.first(); first; first = rest.first(*first)) {
    regions.push_back({*first, eraser.erase(*first)});
  }
  return regions;
}

Mask reach(const Mask& floor, std::span<const Point> sources) {
  Mask rest = floor;
  Eraser eraser(rest);
  for (const Point source : sources) eraser.erase(source);
  return std::move(rest) ^ floor;
}

}  // namespace gridtune
