#include "tune/region_bounds.hpp"

#include "search/longest.hpp"
#include "tune/length_bounds.hpp"

namespace gridtune {
namespace {

/// `lasting` is the floor that cannot be walled up.
std::optional<Refutation> rule_out_one_region(const Level& level, const Mask& widest,
                                              const Mask& lasting, bool removes) {
  if (!widest.first()) return Refutation{"there is no floor, and no wall may be removed"};
  const Router router(level);
  // Each region that has such floor, with one cell of that for its first.
  std::vector<Region> regions;
  Explorer(router).for_each_region(widest, [&](Point /*first*/, std::span<const State> states) {
    const auto lasts = [&](State state) { return lasting.test(router.point_of(state)); };
    if (const auto found = std::ranges::find_if(states, lasts); found != states.end())
      regions.push_back({router.point_of(*found), static_cast<int>(states.size())});
  });
  if (regions.size() <= 1) return std::nullopt;
  regions.erase(std::ranges::max_element(regions, {}, &Region::size));
  return Refutation{removes
                        ? "the edge, locks or rules of movement shut in floor that cannot be filled"
                        : "no wall can be removed, and floor that cannot be filled lies apart",
                    regions.front().first};
}

std::optional<std::string> rule_out_longest(const Level& level, const EditableCells& editable,
                                            const Mask& widest, const Mask& lasting,
                                            LengthRange longest, const OnWork& on_work) {
  const int unit = moves_of(level) == nullptr ? 1 : moves_of(level)->cost_unit();
  if (longest.most / unit * unit < longest.least)
    return "every length is a multiple of " + std::to_string(unit) + ", as each move is";
  if (const int capacity = route_capacity(level, widest); capacity < longest.least)
    return "the floor could not hold a shortest route of more than " + length_text(level, capacity);

  // Two cells that last must stay in one region, unless moves go one way or each has its own start.
  if (moves_of(level) != nullptr || (level.starts().size() > 1 && !editable.rules.connect))
    return std::nullopt;
  LongestSearch search(level, on_work);
  if (const int sealed = search.find(floor_of(level) - editable.play_area).length();
      sealed > longest.most)
    return "a sealed area, which stays as it is, has a route of " + length_text(level, sealed);
  const int least = search.find(widest, lasting).length();
  if (least <= longest.most) return std::nullopt;
  return "two cells that cannot be filled are " + length_text(level, least) +
         " apart, whatever is removed";
}

}  // namespace

std::optional<Refutation> rule_out(const Level& level, const EditableCells& editable,
                                   const Target& target, const OnWork& on_work) {
  const Mask widest = floor_of(level) | editable.removable;
  const Mask lasting = floor_of(level) - editable.addable;
  if (editable.rules.connect) {
    const bool removes = editable.removable.first().has_value();
    if (auto proof = rule_out_one_region(level, widest, lasting, removes)) return proof;
  }
  if (!target.longest) return std::nullopt;
  // Only waypoints can lead a route the long way round.
  if (target.length && target.length->least > target.longest->most &&
      level.movement().waypoints.empty())
    return Refutation{"the route cannot be longer than the longest route"};
  const std::optional<std::string> reason =
      rule_out_longest(level, editable, widest, lasting, *target.longest, on_work);
  return reason ? std::optional(Refutation{*reason}) : std::nullopt;
}

}  // namespace gridtune
