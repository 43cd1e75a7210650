#include "formats/layered/survey.hpp"

#include "base/strings.hpp"
#include "formats/layered/spawns.hpp"

namespace gridtune {
namespace {

using Words = std::initializer_list<std::string_view>;
using Candidates = Source::Candidates;

/// The name in lower case and without its punctuation: "Spawn Point" is "spawnpoint".
std::string squash(const std::string& name) {
  std::string letters = to_lower(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  return letters;
}

bool is_one_of(const std::string& name, Words words) {
  return std::ranges::find(words, squash(name)) != words.end();
}

bool names_walls(const std::string& name) {
  std::string word = squash(name);
  for (const std::string_view suffix : {"layer", "s"}) {
    if (word.ends_with(suffix)) word.resize(word.size() - suffix.size());
  }
  return is_one_of(word,
                   {"wall", "collision", "collide", "collider", "collidable", "gecollide", "solid",
                    "issolid", "iswall", "blocked", "blocking", "blocker", "obstacle"});
}

bool names_role(const std::string& name, Role role) {
  switch (role) {
    case Role::walls: return names_walls(name);
    case Role::start:
      return is_one_of(name, {"start", "startpoint", "spawn", "spawnpoint", "player", "playerstart",
                              "playerspawn"});
    case Role::finish: return is_one_of(name, {"finish", "exit", "levelexit", "goal"});
    case Role::fire: return is_one_of(name, {"fire"});
    case Role::lock: return is_one_of(name, {"locked", "locks"});
    default: return false;
  }
}

std::map<TileValue, int> count_values(const Layer& layer) {
  std::map<TileValue, int> counts;
  layer.for_each_tile([&](Point /*cell*/, TileValue value) { ++counts[value]; });
  return counts;
}

std::map<std::string, int> count_objects(const Model& model) {
  std::map<std::string, int> counts;
  for (const Object& object : model.objects) {
    if (!object.name.empty() && !object.has_serial_name) ++counts[object.name];
    if (!object.type.empty() && object.type != object.name) ++counts[object.type];
  }
  return counts;
}

std::string value_selector(const Model& model, const Layer& layer, TileValue value) {
  return selector_for(model, layer) + "=" + layer.spelling.spell(value);
}

void offer_layer(const Model& model, const Layer& layer, std::vector<Offer>& offers) {
  if (layer.kind == Layer::Kind::objects) {
    const auto count =
        std::ranges::count(model.objects, &layer - model.layers.data(), &Object::layer);
    offers.push_back({selector_for(model, layer), "object layer, " + count_of(count, "object")});
    return;
  }
  std::map<TileValue, int> counts = count_values(layer);
  int cells = 0;
  std::vector<std::string> values;
  for (const auto& [value, count] : counts) {
    cells += count;
    values.push_back(layer.spelling.spell(value));
  }
  std::string description =
      (layer.kind == Layer::Kind::int_grid ? "IntGrid layer, " : "tile layer, ") +
      count_of(cells, "cell");
  // Enough to tell a layer of one or two tiles from a painted one.
  constexpr std::size_t most_gids = 6;
  if (layer.kind == Layer::Kind::tiles && cells > 0)
    description += ", " + layer.spelling.noun + " " + list_of(values, ",", most_gids);
  offers.push_back({selector_for(model, layer), description});
  for (const auto& [value, name] : layer.value_names) {
    offers.push_back({value_selector(model, layer, value),
                      (name.empty() ? "" : name + ", ") + count_of(counts[value], "cell")});
  }
  for (const auto& [name, group] : layer.value_groups) {
    int in_group = 0;
    for (const TileValue value : group) in_group += counts[value];
    offers.push_back({selector_for(model, layer) + "=" + name,
                      "group of values, " + count_of(in_group, "cell")});
  }
}

void add_flags(const Properties& properties, std::set<std::string>& names) {
  for (const auto& [name, value] : properties) {
    if (!name.empty() && is_same_value(value, "true")) names.insert(name);
  }
}

Mask cells_named(const Model& model, const std::string& selector) {
  return cells_of(model, parts_named(model, Selector::parse(selector)).value_or(Parts{}),
                  model.frame);
}

/// The properties that are true of some tile of the tilesets.
std::set<std::string> tile_flags(const Model& model) {
  std::set<std::string> names;
  for (const auto& [gid, properties] : model.tile_properties) add_flags(properties, names);
  return names;
}

/// Those that are true of some layer or object.
std::set<std::string> other_flags(const Model& model) {
  std::set<std::string> names;
  for (const Layer& layer : model.layers) add_flags(layer.properties, names);
  for (const Object& object : model.objects) add_flags(object.properties, names);
  return names;
}

void offer_properties(const Model& model, std::vector<Offer>& offers) {
  // A property with more values than this is data of the game's, not a kind of terrain.
  constexpr std::size_t most_values = 4;
  const auto offer = [&](const std::string& argument, const std::string& what) {
    const std::string selector = "property:" + argument;
    offers.push_back({selector, what + count_of(cells_named(model, selector).count(), "cell")});
  };
  const std::set<std::string> of_tiles = tile_flags(model);
  for (const std::string& name : of_tiles) offer(name, "tile property, ");
  for (const std::string& name : other_flags(model)) {
    if (!of_tiles.contains(name)) offer(name, "layer or object property, ");
  }

  std::map<std::string, std::set<std::string>> numbers;
  for (const auto& [gid, properties] : model.tile_properties) {
    for (const auto& [name, value] : properties) {
      if (!name.empty() && parse_number<int>(value)) numbers[name].insert(value);
    }
  }
  for (const auto& [name, values] : numbers) {
    if (values.size() > most_values) continue;
    for (const std::string& value : values) offer(name + "=" + value, "tile property, ");
  }
}

/// What the tilesets say of the tiles that this level uses.
void offer_kinds_of_tile(const Model& model, std::vector<Offer>& offers) {
  const std::string shapes(collision_shapes);
  if (const int cells = cells_named(model, shapes).count(); cells > 0)
    offers.push_back({shapes, "tiles with a collision shape, " + count_of(cells, "cell")});
  if (model.tile_classes.empty() && model.tile_tags.empty()) return;

  std::map<TileValue, std::int64_t> uses;
  for (const Layer& layer : model.layers) {
    if (layer.is_placed_by_hand())
      layer.for_each_tile([&](Point /*cell*/, TileValue value) { ++uses[value]; });
    for (const PlacedTile& tile : layer.fixed_tiles) ++uses[tile.value];
  }
  for (const auto& [kind, groups] :
       {std::pair{"class", &model.tile_classes}, {"tag", &model.tile_tags}}) {
    for (const auto& [name, members] : *groups) {
      std::int64_t count = 0;
      for (const TileValue member : members) count += uses[member];
      if (count > 0)
        offers.push_back(
            {kind + (":" + name), std::string("tile ") + kind + ", " + count_of(count, "tile")});
    }
  }
}

void add_wall_flags(const Model& model, const std::set<std::string>& names, Candidates& found) {
  for (const std::string& name : names) {
    // A shared tileset may have colliding tiles that this map does not use.
    const bool used = names_walls(name) && cells_named(model, "property:" + name).first();
    if (used) found.selectors.push_back("property:" + name);
  }
}

// An IntGrid with several values has ladders and water as well as walls.
void add_int_grid(const Model& model, const Layer& layer, Candidates& found) {
  const std::size_t before = found.selectors.size();
  for (const auto& [value, name] : layer.value_names) {
    if (names_walls(name)) found.selectors.push_back(value_selector(model, layer, value));
  }
  if (found.selectors.size() > before) return;
  for (const auto& [name, group] : layer.value_groups) {
    if (names_walls(name)) found.selectors.push_back(selector_for(model, layer) + "=" + name);
  }
  if (found.selectors.size() > before || !names_walls(layer.name)) return;
  for (const auto& [value, name] : layer.value_names)
    found.selectors.push_back(value_selector(model, layer, value));
}

/// If the layer may hold the floor too, each of its tiles is another choice.
void add_layer(const Model& model, const Layer& layer, Candidates& found) {
  found.selectors.push_back(selector_for(model, layer));
  if (!model.mixes_walls_and_floor || layer.kind != Layer::Kind::tiles) return;
  for (const auto& [value, count] : count_values(layer))
    found.selectors.push_back(value_selector(model, layer, value));
}

Candidates find_walls(const Model& model) {
  if (!model.own_walls.empty()) return {{model.own_walls}, true};
  Candidates found;
  for (const Layer& layer : model.layers) {
    if (layer.kind == Layer::Kind::int_grid) add_int_grid(model, layer, found);
  }
  // LDtk's tile layers are drawn from its IntGrids, and named after what they show.
  const bool has_grid = !found.selectors.empty();
  for (const Layer& layer : model.layers) {
    const bool skip = layer.kind == Layer::Kind::int_grid ||
                      (has_grid && (layer.kind == Layer::Kind::art || model.mixes_walls_and_floor));
    if (!skip && names_walls(layer.name)) add_layer(model, layer, found);
  }
  // For the same reason, what LDtk says of its tiles comes last.
  const bool has_tiles = std::ranges::count(model.layers, Layer::Kind::tiles, &Layer::kind) > 0;
  if (has_tiles) add_wall_flags(model, tile_flags(model), found);
  for (const auto& [name, count] : count_objects(model)) {
    if (names_walls(name)) found.selectors.push_back("object:" + name);
  }
  // A solid crate does not put a layer called Walls in doubt.
  if (found.selectors.empty()) add_wall_flags(model, other_flags(model), found);
  if (found.selectors.empty() && !has_tiles) add_wall_flags(model, tile_flags(model), found);

  // Two names for the same cells leave nothing to guess.
  const auto same_as_first = [&](const std::string& other) {
    return cells_named(model, other) == cells_named(model, found.selectors.front());
  };
  found.obvious = found.selectors.size() == 1 ||
                  (!found.selectors.empty() && std::ranges::all_of(found.selectors, same_as_first));
  if (found.obvious) found.selectors.resize(1);
  if (found.selectors.empty() && !model.layers.empty()) {
    for (const Offer& offer : list_offers(model)) {
      if (!offer.selector.starts_with("object:") && offer.selector != "layer:")
        found.selectors.push_back(offer.selector);
    }
    std::ranges::stable_partition(found.selectors,
                                  [](const std::string& each) { return each == collision_shapes; });
  }
  return found;
}

}  // namespace

std::vector<Offer> list_offers(const Model& model) {
  std::vector<Offer> offers;
  for (const Layer& layer : model.layers) offer_layer(model, layer, offers);
  offer_kinds_of_tile(model, offers);
  offer_properties(model, offers);
  for (const auto& [name, count] : count_objects(model))
    offers.push_back({"object:" + name, count_of(count, "object")});
  return offers;
}

Candidates find_candidates(const Model& model, Role role) {
  if (role == Role::walls) return find_walls(model);
  Candidates found;
  for (const Layer& layer : model.layers) {
    if (layer.kind == Layer::Kind::tiles && names_role(layer.name, role))
      found.selectors.push_back(selector_for(model, layer));
  }
  auto things = std::ssize(found.selectors);
  std::set<std::string> doubtful;
  // A fire may well be scenery, and an object is locked in any case.
  if (role == Role::start || role == Role::finish) {
    std::set<std::string> names;
    for (const Object& object : model.objects) {
      const std::string& name = names_role(object.name, role) ? object.name : object.type;
      if (!names_role(name, role)) continue;
      const Spawns who = who_spawns(model, object);
      if (who == Spawns::perhaps_monsters) doubtful.insert("object:" + name);
      if (who != Spawns::player) continue;
      ++things;
      if (names.insert(name).second) found.selectors.push_back("object:" + name);
    }
  }
  if (things == 0) found.selectors.assign(doubtful.begin(), doubtful.end());
  // A selector that would take the monsters along is not safe to choose.
  found.obvious = things == 1 &&
                  (role != Role::start ||
                   parts_named_by(model, Selector::parse_all(found.selectors)).objects.size() <= 1);
  return found;
}

}  // namespace gridtune
