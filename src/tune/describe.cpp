// The tuner's results and options in words.
#include <algorithm>

#include "gridtune/tune.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

std::string length_name(std::optional<int> length) {
  return length ? std::to_string(*length) : "unreachable";
}

std::string proof_of(const TuneResult& result) {
  if (result.edits.empty()) return "";
  const std::string scope = result.paintable_only ? " of the edits known to be paintable" : "";
  if (result.optimal) return " (proved fewest" + scope + ")";
  if (result.lower_bound <= 1) return "";
  return " (at least " + std::to_string(*result.lower_bound) + " needed" + scope + ")";
}

Message mixing_of(const TuneResult& result) {
  if (!result.mixed_edits) return {};
  return "; with " + Message::suggesting("edits", to_string(EditKinds::any)) + " it takes only " +
         count_of(*result.mixed_edits, "edit");
}

/// What the edits did to each thing that had a target.
std::string changes_of(const TuneResult& result) {
  std::string text;
  if (result.regions_before)
    text += "regions " + std::to_string(*result.regions_before) + " -> 1, ";
  if (result.has_length_target)
    text +=
        "route " + length_name(result.length_before) + " -> " + length_name(result.length) + ", ";
  if (result.longest_before)
    text += "longest route " + length_name(result.longest_before) + " -> " +
            length_name(result.longest) + ", ";
  return text;
}

std::string closest_of(const TuneResult& result) {
  return (result.has_length_target ? "; closest length reached: " + length_name(result.length)
                                   : "") +
         (result.longest ? "; closest longest route reached: " + length_name(result.longest) : "");
}

}  // namespace

std::string describe(std::span<const Edit> edits) {
  const auto added = std::ranges::count_if(edits, adds_wall, &Edit::to);
  const auto removed = std::ssize(edits) - added;
  if (edits.empty()) return "nothing to change";
  if (removed == 0) return count_of(added, "wall") + " added";
  return count_of(removed, "wall") + " removed" +
         (added > 0 ? ", " + std::to_string(added) + " added" : "");
}

std::string describe(const TuneResult& result) { return describe(result, as_setting); }

std::string describe(const TuneResult& result, const Wording& wording) {
  if (result.status == TuneStatus::tuned) {
    return changes_of(result) + describe(result.edits) + proof_of(result) +
           mixing_of(result).text(wording);
  }
  if (result.status == TuneStatus::not_found)
    return "not found: " + result.reason + closest_of(result);
  std::string text = "impossible: " + result.reason;
  for (const int length : result.nearest)
    text += (length == result.nearest.front() ? "; try " : " or ") + std::to_string(length);
  return text;
}

std::string_view to_string(TuneStatus status) {
  switch (status) {
    case TuneStatus::tuned: return "tuned";
    case TuneStatus::impossible: return "impossible";
    case TuneStatus::not_found: return "not-found";
  }
  return "unknown";
}

std::string_view to_string(EditKinds kinds) {
  switch (kinds) {
    case EditKinds::automatic: return "auto";
    case EditKinds::remove: return "remove";
    case EditKinds::add: return "add";
    case EditKinds::any: return "any";
  }
  return "unknown";
}

std::string to_string(LengthRange range) {
  std::string least = std::to_string(range.least);
  if (range.least == range.most) return least;
  return least + ".." +
         (range == LengthRange::at_least(range.least) ? "" : std::to_string(range.most));
}

}  // namespace gridtune
