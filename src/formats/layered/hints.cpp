#include "formats/layered/hints.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

using Counts = std::map<std::string, int>;

bool sounds_like_passage(std::string_view text) {
  return mentions(text, {"teleport", "warp", "portal"});
}
bool sounds_like_door(std::string_view text) { return mentions(text, {"door", "gate"}); }

// A single side is as likely to be the way that something faces, so the name has to say it too.
void hint_side_lists(const Model& model, std::vector<Hint>& hints) {
  std::set<TileValue> used;
  for (const Layer& layer : model.layers) {
    if (layer.kind != Layer::Kind::tiles || model.tile_properties.empty()) continue;
    layer.for_each_tile([&](Point /*cell*/, TileValue gid) { used.insert(gid); });
  }
  struct Lists {
    int count = 0;
    bool all_sound = true;
    std::size_t longest = 0;
  };
  std::map<std::string, Lists> by_name;
  const auto consider = [&](const Properties& properties) {
    for (const auto& [name, value] : properties) {
      const std::optional<SideSet> sides = parse_sides(value);
      Lists& lists = by_name[name];
      lists = {lists.count + 1, lists.all_sound && sides,
               std::max(lists.longest, sides.value_or(0).count())};
    }
  };
  for (const auto& [gid, properties] : model.tile_properties) {
    if (used.contains(gid)) consider(properties);
  }
  for (const Object& object : model.objects) consider(object.properties);

  std::vector<Hint> unnamed;
  for (const auto& [name, lists] : by_name) {
    if (!lists.all_sound) continue;
    const std::string reason = "a list of sides on " + count_of(lists.count, "tile") +
                               (lists.count == 1 ? " or object" : " or objects");
    if (lists.longest > 0 && mentions(name, {"exit", "leave"})) {
      hints.push_back({{"exit-sides", name}, reason});
    } else if (mentions(name, {"enter", "entry"}) &&
               !mentions(name, {"center", "onenter", "on_enter"})) {
      hints.push_back({{"entry-sides", name}, reason});
    } else if (lists.longest > 1 ||
               (lists.longest > 0 && mentions(name, {"side", "pass", "way"}))) {
      unnamed.push_back({{"entry-sides", name}, reason});
    }
  }
  if (hints.empty()) hints = std::move(unnamed);
}

void hint_fences(const Model& model, std::vector<Hint>& hints) {
  Counts counts;
  for (const Object& object : model.objects) {
    if (object.shape.kind != Shape::Kind::polyline) continue;
    ++counts[object.type.empty() ? selector_for(model, object) : "object:" + object.type];
  }
  for (const auto& [selector, count] : counts)
    hints.push_back({{"fence", selector}, count_of(count, "polyline")});
}

// Most references are wiring, such as a switch's to its lamp. Those are offered only if none looks
// like a passage or a lock.
void hint_references(const Model& model, std::vector<Hint>& hints) {
  std::vector<Hint> likely;
  std::vector<Hint> others;
  for (const std::string& property : model.reference_properties) {
    int count = 0;
    std::string words = property;
    for (const Object& object : model.objects) {
      const auto ids = object.properties.find(property);
      if (ids == object.properties.end() || ids->second.empty() || ids->second == "0") continue;
      ++count;
      words += " " + object.name + " " + object.type;
    }
    if (count == 0) continue;
    const bool is_lock = mentions(property, {"key", "lock", "open"}) ||
                         (sounds_like_door(words) && mentions(property, {"need", "requir"}));
    const bool is_passage = sounds_like_passage(words) || sounds_like_door(words) ||
                            mentions(property, {"dest", "link", "lead"}) || property == "to";
    (is_passage || is_lock ? likely : others)
        .push_back({{is_lock ? "keys" : "links", property},
                    "a reference on " + count_of(count, "object")});
  }
  std::ranges::move(likely.empty() ? others : likely, std::back_inserter(hints));
}

bool sounds_like_way_in(std::string_view text) {
  return sounds_like_passage(text) || sounds_like_door(text) ||
         mentions(text, {"entrance", "stairs"});
}

/// A selector for objects that do what this one does, if that is to lead somewhere.
std::optional<std::string> door_selector(const Object& object) {
  if (sounds_like_way_in(object.type)) return "object:" + object.type;
  // A script such as "teleport town,3,4", in one of the properties act1, act2 and so on.
  for (const auto& [name, value] : object.properties) {
    const std::string command = value.substr(0, value.find(' '));
    if (command.size() == value.size() || !sounds_like_passage(command)) continue;
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return "property:" + stem + (stem == name ? "=" : "*=") + command + "*";
  }
  return std::nullopt;
}

void hint_places(const Model& model, std::vector<Hint>& hints) {
  // Where every door has a name of its own, a few are enough to show the way.
  constexpr std::size_t most = 3;
  Counts counts;
  Counts by_name;
  for (const Object& object : model.objects) {
    if (const std::optional<std::string> selector = door_selector(object)) ++counts[*selector];
    if (sounds_like_way_in(object.name)) ++by_name["object:" + object.name];
  }
  if (counts.empty()) counts = std::move(by_name);
  std::vector<std::pair<std::string, int>> commonest(counts.begin(), counts.end());
  std::ranges::stable_sort(commonest, std::greater{}, &std::pair<std::string, int>::second);
  commonest.resize(std::min(commonest.size(), most));
  for (const auto& [selector, count] : commonest)
    hints.push_back({{"places", selector}, count_of(count, "door-like object")});
}

}  // namespace

std::vector<Hint> find_hints(const Model& model) {
  std::vector<Hint> hints;
  hint_side_lists(model, hints);
  hint_fences(model, hints);
  hint_references(model, hints);
  hint_places(model, hints);
  return hints;
}

}  // namespace gridtune
