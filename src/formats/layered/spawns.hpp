// A "spawn" is as often where monsters appear as where the player does.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

enum class Spawns : std::uint8_t { player, perhaps_monsters, monsters };

/// An object that is not called a spawn at all counts as the player's.
[[nodiscard]] Spawns who_spawns(const Model& model, const Object& object);

}  // namespace gridtune
