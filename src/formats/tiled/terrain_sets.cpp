// Tiled has spelt a tile's terrain in three ways: four corners in `terrain`, eight hexadecimal
// digits in `wangid`, and since version 1.5 eight numbers there.
#include "formats/tiled/terrain_sets.hpp"

#include <algorithm>

#include "base/hex.hpp"
#include "base/strings.hpp"

namespace gridtune::tiled {
namespace {

using Colours = TerrainSet::Colours;
using Member = TerrainSet::Member;

double probability_of(const Element& element) {
  return std::max(parse_number<double>(element.value("probability")).value_or(1), 0.0);
}

bool is_on(const Element& element, std::string_view name) {
  return element.value(name) == "1" || element.value(name) == "true";
}

std::optional<Colours> read_wang_id(const std::string& text) {
  Colours colours{};
  if (const auto digits = text.starts_with("0x") ? parse_hex(text.substr(2)) : std::nullopt) {
    for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = *digits >> 4 * i & 0xF;
    return colours;
  }
  const std::vector<std::string_view> items = split_list(text);
  if (items.size() != colours.size()) return std::nullopt;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const auto colour = parse_number<std::uint8_t>(items[i]);
    if (!colour) return std::nullopt;
    colours[i] = *colour;
  }
  return colours;
}

/// From the top left, top right, bottom left and bottom right terrains, which count from 0.
std::optional<Colours> read_corners(const std::string& text) {
  constexpr std::array places{7, 1, 5, 3};
  const std::vector<std::string_view> items = split_list(text);
  if (items.size() != places.size()) return std::nullopt;
  Colours colours{};
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (const auto terrain = parse_number<std::uint8_t>(items[i]))
      colours[places[i]] = *terrain + 1;
  }
  return colours;
}

/// The tile as it looks with these flags.
Member flipped(Member member, TileValue flags) {
  // Each flip swaps the places that add up to a number, round the clock of eight.
  for (const auto& [flag, sum] :
       {std::pair{flipped_diagonally, 14}, {flipped_across, 8}, {flipped_down, 12}}) {
    if ((flags & flag) == 0) continue;
    const Colours before = member.colours;
    for (int place = 0; place < 8; ++place) member.colours[place] = before[(sum - place) % 8];
  }
  member.id |= flags;
  return member;
}

/// Adds a copy of each tile in every position. One that the tileset does not allow, or would
/// rather not use, has no weight: it is known where a map has it, and never picked.
void add_turned_copies(const Element* allowed, TerrainSet& set) {
  const auto allows = [&](std::string_view name) {
    return allowed != nullptr && is_on(*allowed, name);
  };
  const bool across = allows("hflip");
  const bool down = allows("vflip");
  const std::vector<Member> upright = set.members;
  std::set<Colours> covered;
  for (const Member& member : upright) {
    if (allows("preferuntransformed") && member.weight > 0) covered.insert(member.colours);
  }
  for (TileValue flags = flipped_diagonally; flags != 0; flags += flipped_diagonally) {
    const bool mirrors = std::popcount(flags) % 2 == 1;
    const bool is_allowed =
        allows("rotate")
            ? !mirrors || across || down
            : (flags & ~(across ? flipped_across : 0) & ~(down ? flipped_down : 0)) == 0;
    for (const Member& member : upright) {
      Member& copy = set.members.emplace_back(flipped(member, flags));
      if (!is_allowed || covered.contains(copy.colours)) copy.weight = 0;
    }
  }
}

TerrainSet read_wang_set(const Element& wang_set, const std::map<TileValue, double>& weights) {
  std::vector<double> colour_weights{1};
  for (const Element& each : wang_set.children) {
    if (each.tag == "wangcolor") colour_weights.push_back(probability_of(each));
  }
  TerrainSet set;
  for (const Element& each : wang_set.children) {
    if (each.tag != "wangtile") continue;
    const auto id = parse_number<TileValue>(each.value("tileid"));
    const std::optional<Colours> colours = read_wang_id(each.value("wangid"));
    if (!id || !colours) continue;
    Member member{*id, *colours, weights.contains(*id) ? weights.at(*id) : 1};
    for (const std::size_t colour : *colours)
      member.weight *= colour < colour_weights.size() ? colour_weights[colour] : 1;
    set.members.push_back(member);
  }
  return set;
}

}  // namespace

std::vector<TerrainSet> read_terrain_sets(const Element& tileset) {
  std::vector<TerrainSet> sets(1);
  std::map<TileValue, double> weights;
  for (const Element& tile : tileset.children) {
    if (tile.find("probability") == nullptr && tile.find("terrain") == nullptr) continue;
    const auto id = parse_number<TileValue>(tile.value("id"));
    if (!id) continue;
    weights[*id] = probability_of(tile);
    if (const std::optional<Colours> colours = read_corners(tile.value("terrain")))
      sets.front().members.push_back({*id, *colours, weights[*id]});
  }
  if (const Element* const wang_sets = tileset.child("wangsets")) {
    for (const Element& each : wang_sets->children) sets.push_back(read_wang_set(each, weights));
  }
  std::erase_if(sets, [](const TerrainSet& set) { return set.members.empty(); });
  for (TerrainSet& set : sets) add_turned_copies(tileset.child("transformations"), set);
  return sets;
}

}  // namespace gridtune::tiled
