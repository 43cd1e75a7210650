#include "formats/layered/spawns.hpp"

#include "base/strings.hpp"

namespace gridtune {

// The nearest evidence decides: its names, then its properties, then its layer.
Spawns who_spawns(const Model& model, const Object& object) {
  const auto of_player = [](const std::string& text) {
    return mentions(text, {"player", "hero", "start"});
  };
  const auto of_monsters = [](const std::string& text) {
    return mentions(" " + text + " ",
                    {"monster", "enemy", "npc", "creature", " mob ", " mobs ", " mob_"});
  };
  const std::string names = object.name + " " + object.type;
  if (!mentions(names, {"spawn"}) || of_player(names)) return Spawns::player;
  if (of_monsters(names)) return Spawns::monsters;
  for (const auto& [name, value] : object.properties) {
    if (of_monsters(name + " " + value)) return Spawns::monsters;
  }
  const std::string& layer = model.layers[object.layer].name;
  if (of_player(layer)) return Spawns::player;
  if (of_monsters(layer) || mentions(layer, {"enemies"})) return Spawns::monsters;

  // The player appears on one spot, and has no need of a species for a name.
  constexpr std::size_t largest_spot = 4;
  const bool is_one_spot = cells_under(object, model.frame, Role::start).size() <= largest_spot;
  const bool has_plain_name =
      object.name.empty() ||
      mentions(object.name, {"spawn", "default", "main", "init", "first", "begin", "entr", "home"});
  return is_one_spot && has_plain_name ? Spawns::player : Spawns::perhaps_monsters;
}

}  // namespace gridtune
