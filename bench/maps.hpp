// The maps that several sections measure.
#pragma once

#include <string>
#include <vector>

#include "scenes/scenes.hpp"

namespace gridtune::bench {

inline constexpr std::string_view tuxemon_maps = "games/tuxemon/mods/tuxemon/maps";
inline constexpr std::string_view tuxemon_options =
    "--walls object:collision --entry-sides enter_from --exit-sides exit_from --fence "
    "object:collision-line";

struct Map {
  std::string name;
  scenes::Rows rows;  ///< Of # and . only.
};

/// The Moving AI maps of the public data, by name; without it, generated maps of the same kinds.
std::vector<Map> game_maps();

}  // namespace gridtune::bench
