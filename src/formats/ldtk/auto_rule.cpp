#include "formats/ldtk/auto_rule.hpp"

#include <algorithm>
#include <limits>

#include "base/strings.hpp"

namespace gridtune::ldtk {
namespace {

constexpr int largest_pattern = 9;   // LDtk's own limit.
constexpr int largest_stamp = 4096;  // 64 tiles by 64, which is more than a screen.
constexpr int largest_int = std::numeric_limits<int>::max();

template <class Number>
Number number_within(const Json& value, const std::string& what, int least, int most) {
  const std::optional<Number> number = parse_number<Number>(value.raw());
  if (number && *number >= least && *number <= most) return *number;
  throw value.error(what + " of a rule must be a " + (std::is_integral_v<Number> ? "whole " : "") +
                    "number from " + std::to_string(least) + " to " + std::to_string(most) +
                    ", not " + in_quotes(value.raw()));
}

template <class Number>
Number rule_number(const Json& rule, const std::string& key, Number otherwise,
                   int least = -largest_int, int most = largest_int) {
  const std::optional<Json> value = rule.find(key);
  return value ? number_within<Number>(*value, in_quotes(key), least, most) : otherwise;
}

/// One of `words`, of which the first is the default.
std::string rule_word(const Json& rule, std::string_view key,
                      const std::vector<std::string>& words) {
  const std::optional<Json> value = rule.find(key);
  if (!value) return words.front();
  if (std::ranges::find(words, value->text()) != words.end()) return value->text();
  throw value->error(in_quotes(key) + " of a rule must be one of " + list_of(words) + ", not " +
                     in_quotes(value->text()));
}

void read_pattern(const Json& json, AutoRule& rule) {
  const int size = number_within<int>(json.at("size"), "'size'", 1, largest_pattern);
  if (size % 2 == 0) throw json.at("size").error("'size' of a rule must be odd");
  const std::vector<Json> codes = json.at("pattern").children();
  if (std::ssize(codes) != size * size) {
    throw json.at("pattern").error("the pattern has " + count_of(std::ssize(codes), "cell") +
                                   ", but the rule's size is " + size_text(size, size));
  }
  rule.radius = size / 2;
  for (int i = 0; i < size * size; ++i) {
    const int code = number_within<int>(codes[i], "a pattern cell", -largest_int, largest_int);
    const Point offset{i % size - rule.radius, i / size - rule.radius};
    if (code != 0) rule.conditions.push_back({offset, std::abs(code), code > 0});
  }
  if (json.find("outOfBoundsValue")) rule.outside = rule_number(json, "outOfBoundsValue", 0, 0);
}

/// LDtk's keys name the axis in either case, and its checker names it by a word.
AutoRule::Axis read_axis(const Json& json, const std::string& name, std::string_view checker) {
  const int least_jitter = rule_number(json, "tileRandom" + name + "Min", 0);
  const AutoRule::Axis axis{
      .mirrors = json.flag("flip" + name, false),
      .modulo = rule_number(json, to_lower(name) + "Modulo", 1, 1),
      .phase = rule_number(json, to_lower(name) + "Offset", 0),
      .is_staggered = rule_word(json, "checker", {"None", "Horizontal", "Vertical"}) == checker,
      .shift = rule_number(json, "tile" + name + "Offset", 0),
      .least_jitter = least_jitter,
      .most_jitter = rule_number(json, "tileRandom" + name + "Max", 0)};
  if (axis.most_jitter < axis.least_jitter) {
    throw json.error("'tileRandom" + name + "Min' of a rule must not be above its 'tileRandom" +
                     name + "Max'");
  }
  return axis;
}

std::vector<AutoRule::Piece> read_pieces(const Json& ids) {
  if (!ids.is_array()) throw ids.error("expected a list of tile ids");
  std::vector<AutoRule::Piece> pieces;
  for (const Json& id : ids.children())
    pieces.push_back({number_within<int>(id, "a tile id", 0, Layer::gid_bits)});
  return pieces;
}

std::vector<std::vector<AutoRule::Piece>> read_choices(const Json& json, bool is_stamp) {
  std::vector<std::vector<AutoRule::Piece>> choices;
  if (const std::optional<Json> rectangles = json.find("tileRectsIds")) {
    if (!rectangles->is_array()) throw rectangles->error("expected lists of tile ids");
    for (const Json& ids : rectangles->children()) choices.push_back(read_pieces(ids));
  } else if (const std::optional<Json> ids = json.find("tileIds")) {
    // An older project has one list, which is either the stamp or the single tiles to pick from.
    for (const AutoRule::Piece& piece : read_pieces(*ids)) {
      if (choices.empty() || !is_stamp) choices.emplace_back();
      choices.back().push_back(piece);
    }
  }
  if (std::ranges::any_of(choices, [](const auto& each) { return each.size() > largest_stamp; }))
    throw json.error("the rule draws more than the limit of 4096 tiles at once");
  return choices;
}

/// Places the pieces as they lie in the tileset, with the pivot on the matching cell.
void lay_out_stamp(std::vector<AutoRule::Piece>& pieces, Pixel pivot, const RuleSetting& setting) {
  if (pieces.empty()) return;
  const auto lay_out_axis = [&](int axis, int Point::* line, double Pixel::* share) {
    const auto line_of = [&](const AutoRule::Piece& piece) {
      return setting.sheet->place_of(piece.id).*line;
    };
    const auto [first, last] = std::ranges::minmax(pieces, {}, line_of);
    const double middle = rounded_product(pivot.*share, line_of(last) - line_of(first));
    for (AutoRule::Piece& piece : pieces) {
      const double cells = line_of(piece) - line_of(first) - middle + setting.tile_pivot.*share;
      piece.offset[axis] = static_cast<std::int64_t>(cells * setting.cell_size);
    }
  };
  lay_out_axis(0, &Point::x, &Pixel::x);
  lay_out_axis(1, &Point::y, &Pixel::y);
}

}  // namespace

AutoRule read_auto_rule(const Json& json, const RuleSetting& setting) {
  AutoRule rule{.uid = json.at("uid").integer(),
                .axes = {read_axis(json, "X", "Horizontal"), read_axis(json, "Y", "Vertical")},
                .chance = rule_number(json, "chance", 1.0),
                .alpha = rule_number(json, "alpha", 1.0, 0, 1),
                .stops = json.flag("breakOnMatch", false)};
  read_pattern(json, rule);
  if (json.flag("perlinActive", false)) {
    rule.noise = {.seed = setting.seed + rule_number(json, "perlinSeed", 0),
                  .scale = rule_number(json, "perlinScale", 0.2, 0, RuleNoise::largest_scale),
                  .octaves = rule_number(json, "perlinOctaves", 2, 0, RuleNoise::most_octaves)};
  }
  const bool is_stamp = rule_word(json, "tileMode", {"Single", "Stamp"}) == "Stamp";
  rule.choices = read_choices(json, is_stamp);
  if (is_stamp) {
    const Pixel pivot{rule_number(json, "pivotX", 0.0, 0, 1),
                      rule_number(json, "pivotY", 0.0, 0, 1)};
    for (std::vector<AutoRule::Piece>& pieces : rule.choices) lay_out_stamp(pieces, pivot, setting);
  }
  return rule;
}

}  // namespace gridtune::ldtk
