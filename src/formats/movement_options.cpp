#include "formats/movement_options.hpp"

#include <algorithm>
#include <array>

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

using Selectors = std::vector<Selector>;

std::optional<std::size_t> parse_side(std::string_view word) {
  // In the order of Movement::Side, over and over.
  constexpr std::array<std::string_view, 16> names{
      "up",    "right", "down",  "left", "top", "right", "bottom", "left",
      "north", "east",  "south", "west", "n",   "e",     "s",      "w"};
  const auto* const found = std::ranges::find(names, to_lower(std::string(word)));
  return found == names.end() ? std::nullopt : std::optional((found - names.begin()) % 4);
}

std::vector<std::string_view> words_of(std::string_view list) {
  std::vector<std::string_view> words = split_list(list);
  std::erase(words, "");
  return words;
}

std::pair<std::string_view, Selector> split_at_colon(std::string_view text, std::string_view form) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    throw Error(in_quotes(text) + " is not " + std::string(form));
  return {trim(text.substr(0, colon)), Selector::parse(trim(text.substr(colon + 1)))};
}

Selectors in_cost(std::string_view text) { return {CostOption::parse(text).cells}; }
Selectors in_sides(std::string_view text) { return {SidesOption::parse(text).cells}; }
Selectors in_selector(std::string_view text) { return {Selector::parse(text)}; }
Selectors in_arrow(std::string_view text) {
  const ArrowOption arrow = ArrowOption::parse(text);
  return {arrow.from, arrow.to};
}
Selectors in_property(std::string_view name) {
  if (name.empty()) throw Error("the name of a property cannot be empty");
  return {};
}

}  // namespace

std::optional<SideSet> parse_sides(std::string_view list) {
  SideSet sides;
  for (const std::string_view word : words_of(list)) {
    const std::optional<std::size_t> side = parse_side(word);
    if (!side) return std::nullopt;
    sides.set(*side);
  }
  return sides;
}

std::string why_not_sides(std::string_view list) {
  const std::vector<std::string_view> words = words_of(list);
  const auto unknown = std::ranges::find_if_not(
      words, [](std::string_view word) { return parse_side(word).has_value(); });
  return in_quotes(unknown == words.end() ? list : *unknown) +
         " is not a side; write left, right, up or down, with commas between them";
}

CostOption CostOption::parse(std::string_view text) {
  auto [number, cells] = split_at_colon(text, "N:SELECTOR, such as 3:layer:Mud");
  const int factor = parse_number<int>(number).value_or(0);
  if (factor < 1 || factor > Movement::max_cost) {
    throw Error("the cost in " + in_quotes(text) +
                " is not a whole number from 1 to 1,000,000,000");
  }
  return {factor, std::move(cells)};
}

SidesOption SidesOption::parse(std::string_view text) {
  auto [list, cells] = split_at_colon(text, "SIDES:SELECTOR, such as left,up:layer:Ledges");
  const SideSet sides = parse_sides(list).value_or(SideSet{});
  if (sides.none()) throw Error(why_not_sides(list));
  return {sides, std::move(cells)};
}

ArrowOption ArrowOption::parse(std::string_view text) {
  // A name may have an arrow in it, so one that stands between spaces comes first.
  const std::size_t spaced = text.find(" -> ");
  const std::size_t arrow = spaced == std::string_view::npos ? text.find("->") : spaced + 1;
  if (arrow == std::string_view::npos)
    throw Error(in_quotes(text) +
                " is not two selectors with an arrow, such as '3,4 -> object:Gate'");
  return {Selector::parse(trim(text.substr(0, arrow))),
          Selector::parse(trim(text.substr(arrow + 2)))};
}

std::span<const MovementList> movement_lists() {
  using Options = MovementOptions;
  static constexpr std::array<MovementList, 11> lists{{
      {"cost", &Options::cost, "N:SELECTOR", "Entering these cells costs N times the step",
       in_cost},
      {"no-entry", &Options::no_entry, "SIDES:SELECTOR",
       "They cannot be entered through these sides", in_sides},
      {"no-exit", &Options::no_exit, "SIDES:SELECTOR", "They cannot be left through these sides",
       in_sides},
      {"link", &Options::link, "'A -> B'", "One step leads from any cell of A to any of B",
       in_arrow},
      {"key", &Options::key, "'KEYS -> DOORS'", "The doors open once a key has been stood on",
       in_arrow},
      {"via", &Options::via, "SELECTOR", "Waypoints, in the order given", in_selector},
      {"entry-sides", &Options::entry_sides, "PROPERTY", "It lists the only ways into its cell",
       in_property},
      {"exit-sides", &Options::exit_sides, "PROPERTY", "It lists the only ways out", in_property},
      {"fence", &Options::fence, "SELECTOR", "Polylines that cannot be crossed", in_selector},
      {"links", &Options::links, "PROPERTY", "It names the object that its own leads to",
       in_property},
      {"keys", &Options::keys, "PROPERTY", "It names the key of its door", in_property},
  }};
  return lists;
}

}  // namespace gridtune
