// Changing a level as little as possible so that its shortest route has a chosen length.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

/// The lengths from `least` to `most`, both included.
struct LengthRange {
  constexpr LengthRange() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): `.length = 38` should read as it does.
  constexpr LengthRange(int exactly) : least(exactly), most(exactly) {}
  constexpr LengthRange(int from, int to) : least(from), most(to) {}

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
};

enum class TuneStatus : std::uint8_t {
  tuned,
  impossible,  ///< Proved, for edits of `edit_kinds`.
  not_found,   ///< The search found nothing, and has not proved that nothing exists.
};

struct Solution {
  int length = 0;
  std::vector<Edit> edits;  ///< In reading order.
};

struct TuneResult {
  TuneStatus status = TuneStatus::not_found;
  std::optional<int> length_before;  ///< Nothing if the finish was out of reach.
  /// The length after `edits`; when `not_found`, the closest length that the search reached.
  std::optional<int> length;
  std::vector<Edit> edits;  ///< In reading order; empty unless `tuned`.

  /// What `lower_bound`, `optimal` and `impossible` speak of. Never `automatic`.
  EditKinds edit_kinds = EditKinds::any;
  std::optional<int> lower_bound;  ///< No answer has fewer edits. Nothing when `impossible`.
  bool optimal = false;            ///< The edit count is proved least.

  std::string reason;  ///< Why not, in words; empty when `tuned`.
  /// When `impossible`, the nearest lengths worth trying, ascending. After an exhaustive search
  /// they are lengths that were reached.
  std::vector<int> nearest;
  std::vector<Solution> alternatives;  ///< The solutions after the first, fewest edits first.
  bool cancelled = false;              ///< `on_progress` stopped the search.
  /// `lower_bound`, `optimal` and `impossible` speak only of `TuneOptions::paintable` edits.
  bool paintable_only = false;
};

/// Every solution is measured again and passes `check_edits` before it is returned. Throws Error
/// if the level has no start or no finish, or does not suit the strategy. Memory is linear in the
/// states.
[[nodiscard]] TuneResult tune(const Level& level, const TuneOptions& options);

/// Such as "route 702 -> 38, 9 walls removed (proved fewest)", and "2 walls removed, 1 added".
[[nodiscard]] std::string describe(const TuneResult& result);
[[nodiscard]] std::string describe(std::span<const Edit> edits);

/// The names that the command line uses, such as `not-found`, `auto` and `80..120`.
[[nodiscard]] std::string_view to_string(TuneStatus status);
[[nodiscard]] std::string_view to_string(EditKinds kinds);
[[nodiscard]] std::string to_string(LengthRange range);

}  // namespace gridtune
