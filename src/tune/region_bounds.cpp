#include "tune/region_bounds.hpp"

#include "search/longest.hpp"
#include "tune/length_bounds.hpp"

namespace gridtune {
namespace {

/// `lasting` is the floor that cannot be walled up.
std::optional<std::string> rule_out_one_region(const Level& level, const Mask& widest,
                                               const Mask& lasting, bool removes) {
  if (!widest.first()) return "there is no floor, and no wall may be removed";
  const Router router(level);
  int lasting_regions = 0;
  Explorer(router).for_each_region(widest, [&](Point /*first*/, std::span<const State> states) {
    const auto lasts = [&](State state) { return lasting.test(router.point_of(state)); };
    lasting_regions += std::ranges::any_of(states, lasts) ? 1 : 0;
  });
  if (lasting_regions <= 1) return std::nullopt;
  return removes
             ? "walls that cannot be removed shut in floor that cannot be filled"
             : "more than one region has floor that cannot be filled, and adding walls joins none";
}

}  // namespace

std::optional<std::string> rule_out(const Level& level, const EditableCells& editable,
                                    std::optional<LengthRange> longest, const OnWork& on_work) {
  const Mask widest = floor_of(level) | editable.removable;
  const Mask lasting = floor_of(level) - editable.addable;
  if (editable.rules.connect) {
    const bool removes = editable.removable.first().has_value();
    if (auto reason = rule_out_one_region(level, widest, lasting, removes)) return reason;
  }
  if (!longest) return std::nullopt;

  const int unit = moves_of(level) == nullptr ? 1 : moves_of(level)->cost_unit();
  if (longest->most / unit * unit < longest->least)
    return "every length is a multiple of " + std::to_string(unit) + ", as each move is";
  if (const int capacity = route_capacity(level, widest); capacity < longest->least)
    return "the floor could not hold a shortest route of more than " + length_text(level, capacity);

  // Two cells that last must stay in one region, unless moves go one way or each has its own start.
  if (moves_of(level) != nullptr || (level.starts().size() > 1 && !editable.rules.connect))
    return std::nullopt;
  LongestSearch search(level, on_work);
  if (const int sealed = search.find(floor_of(level) - editable.play_area).length();
      sealed > longest->most)
    return "a sealed area, which stays as it is, has a route of " + length_text(level, sealed);
  const int least = search.find(widest, lasting).length();
  if (least <= longest->most) return std::nullopt;
  return "two cells that cannot be filled are " + length_text(level, least) +
         " apart, whatever is removed";
}

}  // namespace gridtune
