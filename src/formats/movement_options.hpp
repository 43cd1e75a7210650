// The grammar of the options that say how the player moves.
#pragma once

#include <bitset>
#include <span>

#include "gridtune/document.hpp"

#include "formats/selector.hpp"

namespace gridtune {

/// Indexed by Movement::Side.
using SideSet = std::bitset<4>;

/// A list such as "left, top" or "N,E", which may be empty. Nothing if a word is no side.
[[nodiscard]] std::optional<SideSet> parse_sides(std::string_view list);
/// Says which word of a list that `parse_sides` refuses is at fault.
[[nodiscard]] std::string why_not_sides(std::string_view list);

// Each `parse` throws Error, saying how the option is written, for anything else.

/// N:SELECTOR
struct CostOption {
  int factor = 1;
  Selector cells;
  static CostOption parse(std::string_view text);
};

/// SIDES:SELECTOR
struct SidesOption {
  SideSet sides;
  Selector cells;
  static SidesOption parse(std::string_view text);
};

/// SELECTOR -> SELECTOR
struct ArrowOption {
  Selector from;
  Selector to;
  static ArrowOption parse(std::string_view text);
};

/// One of the options that may be repeated.
struct MovementList {
  std::string_view name;
  std::vector<std::string> MovementOptions::* values;
  std::string_view placeholder;
  std::string_view help;
  /// The selectors in a value. Throws Error if it is not well formed.
  std::vector<Selector> (*selectors_in)(std::string_view value);
};

[[nodiscard]] std::span<const MovementList> movement_lists();

}  // namespace gridtune
