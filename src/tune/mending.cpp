#include "tune/mending.hpp"

#include <algorithm>

namespace gridtune {

bool mend_flips(Draft& draft, int since, const Flips& keep, Random& random) {
  const auto must_stay = [&](Cell cell) {
    return !draft.can_flip(cell) || std::ranges::find(keep, cell) != keep.end();
  };
  for (;;) {
    if (auto ways = draft.find_unfinished(since)) {
      std::erase_if(*ways, [&](const Flips& way) { return std::ranges::any_of(way, must_stay); });
      if (ways->empty()) return false;
      // The short ways come first.
      for (const Cell cell : (*ways)[random.below_leaning_low(ways->size())]) draft.flip(cell);
    } else if (const auto pinch = draft.find_pinch(since)) {
      std::vector<Cell> choices(pinch->begin(), pinch->end());
      std::erase_if(choices, must_stay);
      if (choices.empty()) return false;
      draft.flip(random.pick(choices));
    } else {
      return true;
    }
  }
}

}  // namespace gridtune
