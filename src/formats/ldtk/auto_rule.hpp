// One of the rules by which LDtk draws tiles from an IntGrid.
#pragma once

#include "formats/ldtk/rule_random.hpp"
#include "formats/ldtk/tile_sheet.hpp"

namespace gridtune::ldtk {

struct AutoRule {
  /// A pattern's code for any value but 0.
  static constexpr int any_value = 1'000'001;
  /// Its code for the group with uid g is this times g + 1. Lower codes are single values.
  static constexpr int group_step = 1000;

  /// A cell of the pattern that is not ignored.
  struct Condition {
    Point offset;
    int code = 0;
    bool is_required = true;  ///< Or else forbidden.
  };
  /// What the rule says of one direction, across or down.
  struct Axis {
    bool mirrors = false;
    int modulo = 1;
    int phase = 0;
    bool is_staggered = false;  ///< Every other line begins a cell early, whatever the phase.
    int shift = 0;              ///< In pixels, like the next two.
    int least_jitter = 0;
    int most_jitter = 0;
  };
  struct Piece {
    int id = 0;
    PixelPair offset{};
  };

  int uid = 0;
  int radius = 0;
  std::vector<Condition> conditions{};
  std::optional<TileValue> outside{};  ///< What lies past the edge; if nothing, nothing matches.
  std::array<Axis, 2> axes{};
  double chance = 1;
  std::optional<RuleNoise> noise{};
  std::vector<std::vector<Piece>> choices{};  ///< A match draws one of these, whole.
  double alpha = 1;
  bool stops = false;  ///< A match ends the search at its cell.
};

/// What a rule takes from its layer.
struct RuleSetting {
  const TileSheet* sheet = nullptr;  ///< It has columns.
  double cell_size = 0;
  Pixel tile_pivot{};
  std::uint32_t seed = 0;
};

/// A missing key has the value that LDtk gives it. Throws Error, with the place, for a bad one.
[[nodiscard]] AutoRule read_auto_rule(const Json& json, const RuleSetting& setting);

}  // namespace gridtune::ldtk
