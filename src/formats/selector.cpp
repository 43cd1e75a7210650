#include "formats/selector.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gridtune/document.hpp"
#include "gridtune/error.hpp"

#include "base/hex.hpp"
#include "base/strings.hpp"

namespace gridtune {
namespace {

using Kind = Selector::Kind;

constexpr auto prefixes = std::to_array<std::pair<std::string_view, Kind>>({
    {"edge", Kind::edge},
    {"layer", Kind::layer},
    {"property", Kind::property},
    {"class", Kind::of_class},
    {"tag", Kind::tag},
    {"object", Kind::object},
    {"value", Kind::value},
    {"color", Kind::color},
});

std::optional<Point> parse_point(std::string_view text) {
  const std::vector<std::string_view> parts = split_list(text);
  if (parts.size() != 2) return std::nullopt;
  const auto x = parse_number<int>(parts[0]);
  const auto y = parse_number<int>(parts[1]);
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<std::string> find_problem(const Selector& selector) {
  const std::string& argument = selector.argument;
  if (selector.kind == Kind::edge) {
    for (const std::string_view side : {"", "top", "bottom", "left", "right"}) {
      if (argument == side) return std::nullopt;
    }
    return "an edge is top, bottom, left or right";
  }
  if (argument.empty()) return "a name or value must follow the colon";
  if (selector.kind == Kind::color && !std::ranges::all_of(split_list(argument), [](auto part) {
        return parse_colour(part).has_value();
      })) {
    return "a colour is written like #ff0000";
  }
  return std::nullopt;
}

}  // namespace

Selector Selector::parse(std::string_view text) {
  if (text == no_cells) return {Kind::none, std::string(text)};
  if (text == collision_shapes) return {Kind::shapes, std::string(text)};
  Selector selector{.text = std::string(text)};
  const std::size_t colon = std::min(text.find(':'), text.size());
  for (const auto& [prefix, kind] : prefixes) {
    if (text.substr(0, colon) != prefix) continue;
    selector.kind = kind;
    selector.argument = text.substr(std::min(colon + 1, text.size()));
    if (const auto problem = find_problem(selector)) {
      throw Error(in_quotes(text) + " is not a selector: " + *problem);
    }
    return selector;
  }

  const std::size_t dots = text.find("..");
  const auto a = parse_point(text.substr(0, dots));
  const auto b = dots == std::string_view::npos ? a : parse_point(text.substr(dots + 2));
  if (!a || !b) {
    throw Error(
        in_quotes(text) +
        " is not a selector; write X,Y or X,Y..X,Y, edge, layer:NAME, "
        "property:NAME, class:NAME, tag:NAME, shapes, object:NAME, value:N, color:#RRGGBB or none");
  }
  selector.first = {std::min(a->x, b->x), std::min(a->y, b->y)};
  selector.last = {std::max(a->x, b->x), std::max(a->y, b->y)};
  return selector;
}

std::vector<Selector> Selector::parse_all(const std::vector<std::string>& texts) {
  std::vector<Selector> selectors(texts.size());
  std::ranges::transform(texts, selectors.begin(), parse);
  return selectors;
}

void validate_selector(std::string_view selector) { static_cast<void>(Selector::parse(selector)); }

std::string as_option(std::string_view option, std::string_view selector) {
  return "--" + std::string(option) + " " + quoted_for_shell(selector);
}

}  // namespace gridtune
