// The regions of a small board, by union-find over its runs of floor (A. Rosenfeld and J. Pfaltz,
// "Sequential operations in digital picture processing", JACM 13, 1966). A row is one word, so the
// run that a cell is in is a count of bits. That is why this is compiled for each target, though it
// has no vectors; and on a ragged board it has few branches to guess, where a fill has many.
#include "search/run_kernel.hpp"

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/run_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

using Word = Mask::Word;

struct Run {
  std::uint16_t parent;  ///< An earlier run of its region, or itself if it is the first.
  std::uint16_t size;
  std::uint8_t x;
  std::uint8_t y;
};
using Runs = std::array<Run, std::size_t{Mask::word_bits} * Mask::word_bits / 2>;

Word firsts_of(Word cells) { return cells & ~(cells << 1); }

int root_of(Runs& runs, int run) {
  // Two steps nearly always do, and taken blindly they cost no branch.
  int root = runs[runs[run].parent].parent;
  while (runs[root].parent != root) root = runs[root].parent;
  return runs[run].parent = static_cast<std::uint16_t>(root);
}

std::vector<Region> join_runs(const Mask& floor) {
  Runs runs;  // NOLINT(*-member-init): clearing it would take as long as a small board does.
  int count = 0;
  Word above = 0;
  int first_above = 0;
  for (int y = 0; y < floor.height(); ++y) {
    const Word row = floor.row(y)[0];
    const int first = count;
    Word lasts = row & ~(row >> 1);
    for (Word firsts = firsts_of(row); firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
      const int x = std::countr_zero(firsts);
      runs[count] = {static_cast<std::uint16_t>(count),
                     static_cast<std::uint16_t>(std::countr_zero(lasts) + 1 - x),
                     static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
      ++count;
    }
    for (Word touches = firsts_of(row & above); touches != 0; touches &= touches - 1) {
      const Word up_to_here = touches ^ (touches - 1);
      const int upper = root_of(runs, first_above + count_cells(firsts_of(above) & up_to_here) - 1);
      const int lower = root_of(runs, first + count_cells(firsts_of(row) & up_to_here) - 1);
      runs[std::max(upper, lower)].parent = static_cast<std::uint16_t>(std::min(upper, lower));
    }
    above = row;
    first_above = first;
  }

  // Backwards, each run has all its children's cells before it hands them to its parent.
  int roots = 0;
  for (int i = count; i-- > 0;) {
    const int is_root = runs[i].parent == i ? 1 : 0;
    runs[runs[i].parent].size += (1 - is_root) * runs[i].size;
    roots += is_root;
  }
  std::vector<Region> regions(roots);
  for (int i = 0, found = 0; found < roots; ++i) {
    regions[found] = {{runs[i].x, runs[i].y}, runs[i].size};
    found += runs[i].parent == i ? 1 : 0;
  }
  return regions;
}

}  // namespace
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

std::vector<Region> join_runs(const Mask& floor, CpuTarget target) {
  return GRIDTUNE_KERNEL(join_runs, target)(floor);
}

}  // namespace gridtune
#endif
