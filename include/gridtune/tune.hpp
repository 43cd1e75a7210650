// Changing a level as little as possible so that its shortest route or its longest has a chosen
// length, or its floor is one region.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/level.hpp"
#include "gridtune/message.hpp"

namespace gridtune {

/// The lengths from `least` to `most`, both included.
struct LengthRange {
  constexpr LengthRange() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): `.length = 38` should read as it does.
  constexpr LengthRange(int exactly) : least(exactly), most(exactly) {}
  constexpr LengthRange(int from, int to) : least(from), most(to) {}
  [[nodiscard]] static constexpr LengthRange at_least(int length) {
    return {length, std::numeric_limits<int>::max()};
  }

  [[nodiscard]] constexpr bool contains(int length) const {
    return least <= length && length <= most;
  }
  friend constexpr bool operator==(LengthRange, LengthRange) = default;

  int least = 0;
  int most = 0;
};

enum class Strategy : std::uint8_t {
  /// Searches for the fewest edits, on any level.
  fewest,
  /// The procedure of the Map Reduce problem. Needs a good map, one length and no locks.
  canonical,
  /// Wears walls down until the length is right: quick, and careless of how many go. Needs what
  /// `canonical` needs.
  peel,
};

struct TuneProgress {
  double fraction = 0;         ///< A rough share of the work done, from 0 to 1.
  std::optional<int> edits{};  ///< The size of the best answer so far.
};

/// The edits that a game's art can show. `Repainter` works these out for Tiled and LDtk levels.
struct PaintableEdits {
  /// The groups of cells that can become `to`, such as the place for a rock or all that a tree
  /// stands on. They may overlap. A cell changes only with the whole of one of its groups. This is
  /// called once for each kind of edit that the search comes to.
  std::function<std::vector<std::vector<Point>>(Tile to)> groups{};
  /// If it is set, has the last word on each answer, since two groups may clash.
  std::function<bool(std::span<const Edit>)> accepts{};
};

struct TuneOptions {
  /// Of the shortest route. Beside `longest` or `connect`, a length of 0 is no target.
  LengthRange length{};
  Strategy strategy = Strategy::fewest;
  EditKinds edits = EditKinds::automatic;
  /// How many solutions to look for in all, each editing other places than those before it.
  int alternatives = 1;
  /// The same level and options give the same result on every machine, unless cancelled.
  std::uint64_t seed = 0;
  /// Multiplies the work that the search may do. Work is counted in cells, not seconds.
  double effort = 1;
  /// Called many times a second. Return false to stop and take the best answer so far.
  std::function<bool(const TuneProgress&)> on_progress{};
  /// Allows only these edits. Needs `Strategy::fewest`.
  std::optional<PaintableEdits> paintable{};

  /// A target for `longest_route`, which needs no markers. Either kind of edit may move it either
  /// way, so `EditKinds::automatic` mixes them.
  std::optional<LengthRange> longest{};
  // As in EditRules.
  bool connect = false;
  bool free_edge = false;
  bool allow_pinches = false;

  /// Looks for `TuneResult::mixed_edits`, which takes up to half as long again.
  bool compare_mixing = true;
};

enum class TuneStatus : std::uint8_t {
  tuned,
  impossible,  ///< Proved, for edits of `edit_kinds`.
  not_found,   ///< The search found nothing, and has not proved that nothing exists.
};

struct Solution {
  int length = 0;                ///< 0 if the level has no route.
  std::vector<Edit> edits;       ///< In reading order.
  std::optional<int> longest{};  ///< If that is a target.
};

struct TuneResult {
  TuneStatus status = TuneStatus::not_found;
  std::optional<int> length_before;  ///< Nothing if there was no route.
  /// The length after `edits`; when `not_found`, the closest length that the search reached.
  std::optional<int> length;
  std::vector<Edit> edits;  ///< In reading order; empty unless `tuned`.

  /// What `lower_bound`, `optimal` and `impossible` speak of. Never `automatic`.
  EditKinds edit_kinds = EditKinds::any;
  std::optional<int> lower_bound;  ///< No answer has fewer edits. Nothing when `impossible`.
  bool optimal = false;            ///< The edit count is proved least.

  std::string reason;  ///< Why not, in words; empty when `tuned`.
  /// When `impossible`, the nearest values of `TuneOptions::length` worth trying, ascending. After
  /// an exhaustive search they are lengths that were reached.
  std::vector<int> nearest;
  std::vector<Solution> alternatives;  ///< The solutions after the first, fewest edits first.
  bool cancelled = false;              ///< `on_progress` stopped the search.
  /// `lower_bound`, `optimal` and `impossible` speak only of `TuneOptions::paintable` edits.
  bool paintable_only = false;

  bool has_length_target = true;
  // Only with `TuneOptions::longest`: as `length_before` and `length`, for the longest route.
  std::optional<int> longest_before{};
  std::optional<int> longest{};
  std::optional<int> regions_before{};  ///< Only with `TuneOptions::connect`.
  /// When that is `impossible`, a cell that can be neither joined nor filled, if that is why.
  std::optional<Point> shut_in{};
  /// If the edits are of one kind, and `EditKinds::any` would take far fewer: how many will do.
  std::optional<int> mixed_edits{};
};

/// Every solution is measured again and passes `check_edits` before it is returned. Throws Error
/// if a length is asked of a level with no start or no finish, or if the level does not suit the
/// strategy. Memory is linear in the states.
[[nodiscard]] TuneResult tune(const Level& level, const TuneOptions& options);

/// Such as "route 702 -> 38, 9 walls removed (proved fewest)", and "2 walls removed, 1 added".
[[nodiscard]] std::string describe(const TuneResult& result);
[[nodiscard]] std::string describe(const TuneResult& result, const Wording& wording);
[[nodiscard]] std::string describe(std::span<const Edit> edits);

/// The names that the command line uses, such as `not-found`, `auto`, `80..120` and `80..`.
[[nodiscard]] std::string_view to_string(TuneStatus status);
[[nodiscard]] std::string_view to_string(EditKinds kinds);
[[nodiscard]] std::string to_string(LengthRange range);

}  // namespace gridtune
