#include "formats/flat/legend.hpp"

#include <algorithm>
#include <optional>

#include "base/hex.hpp"
#include "base/strings.hpp"
#include "grid/text_level.hpp"

namespace gridtune {
namespace {

// Each is a run of glyphs in UTF-8, in which no glyph can be found inside another.
constexpr std::string_view sure_walls = "#%█▓▒▇▉■◼⬛🧱＃";
/// Walls only where there are no others.
constexpr std::string_view likely_walls = "Xx*@Ww░";
constexpr std::string_view plain_ground = "._-·░□◻⬜\u00A0\u3000";

bool is_among(std::string_view name, std::string_view glyphs) {
  const bool is_one_glyph = name.size() == 1 || (name.front() & 0x80) != 0;
  return is_one_glyph && contains(glyphs, name);
}

/// U+2500 to U+257F.
bool is_box_drawing(std::string_view name) {
  return name.size() == 3 && (name.starts_with("\xE2\x94") || name.starts_with("\xE2\x95"));
}

std::optional<double> number_in(std::string_view spelling) {
  for (const std::string_view truth : {"true", "True", "TRUE"}) {
    if (spelling == truth) return 1;
  }
  for (const std::string_view falsehood : {"false", "False", "FALSE"}) {
    if (spelling == falsehood) return 0;
  }
  if (spelling.starts_with("0x")) return parse_hex(spelling.substr(2));
  return parse_number<double>(spelling);
}

class LegendFinder {
 public:
  LegendFinder(std::span<const ValueCount> values, Notation notation)
      : values_(values), notation_(notation), legend_{std::string(values.size(), Legend::unknown)} {
    for (const ValueCount& value : values) cells_ += value.count;
  }

  Legend run(bool has_words) {
    const auto is_plain = [](const ValueCount& each) {
      return is_number(each.name) || is_native_glyph(each.name) || each.name == blank_name;
    };
    // Among glyphs that make walls, a digit is a marker or a slip of the hand.
    const bool has_numbers = std::ranges::any_of(values_, is_number, &ValueCount::name) &&
                             (notation_ != Notation::glyphs ||
                              std::ranges::none_of(values_, is_wall, &ValueCount::name));
    if (has_numbers) read_numbers();
    legend_.is_native =
        has_words || (std::ranges::all_of(values_, is_plain) &&
                      (has_numbers || has("#") || (!has(blank_name) && count_of("@") < 2)));
    legend_.is_native ? read_native_glyphs() : read_other_glyphs(has_numbers);
    if (legend_.floor.empty()) legend_.floor = commonest('.');
    if (legend_.wall.empty()) legend_.wall = commonest('#');
    return std::move(legend_);
  }

 private:
  static bool is_wall(std::string_view name) {
    return is_among(name, sure_walls) || is_box_drawing(name);
  }

  [[nodiscard]] std::int64_t count_of(std::string_view name) const {
    const auto found = std::ranges::find(values_, name, &ValueCount::name);
    return found == values_.end() ? 0 : found->count;
  }
  [[nodiscard]] bool has(std::string_view name) const { return count_of(name) > 0; }

  [[nodiscard]] std::string commonest(char glyph) const {
    const ValueCount* best = nullptr;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (legend_.glyphs[i] == glyph && (best == nullptr || values_[i].count > best->count))
        best = &values_[i];
    }
    return best == nullptr ? "" : best->name;
  }

  /// Gives a meaning to each value that has none yet and passes a test. Returns whether any did.
  bool assign(char glyph, const auto& test) {
    bool any = false;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (legend_.glyphs[i] != Legend::unknown || !test(values_[i])) continue;
      legend_.glyphs[i] = glyph;
      any = true;
    }
    return any;
  }
  void assign_each(char glyph, std::string_view glyphs) {
    assign(glyph, [&](const ValueCount& each) { return is_among(each.name, glyphs); });
  }

  // Tiled's export has -1 for no tile, and 0 for the first. Programs use -1 for much else.
  void read_numbers() {
    const bool is_export = has("-1") && (notation_ == Notation::spreadsheet || !has("0"));
    const std::string floor = is_export ? "-1" : "0";
    assign('.', [&](const ValueCount& each) { return each.name == floor; });
    assign('#', [](const ValueCount& each) { return is_number(each.name); });
    legend_.floor = has(blank_name) && !has(floor) ? blank_name : floor;
    legend_.wall = "1";
  }

  void read_native_glyphs() {
    assign('.', [](const ValueCount& each) { return each.name == blank_name; });
    // Among numbers in code, these only set the walls off from the floor.
    if (notation_ != Notation::spreadsheet && !has("#") && !has(".")) {
      assign_each('.', "_");
      assign_each('#', "X");
      if (has("_") && !has(legend_.floor)) legend_.floor = "_";
    }
    for (const char glyph : level_alphabet) assign_each(glyph, {&glyph, 1});
    if (legend_.floor.empty() && !has(blank_name)) legend_.floor = ".";
    if (legend_.wall.empty()) legend_.wall = "#";
  }

  void read_other_glyphs(bool has_walls) {
    const bool is_sokoban = has("#") && has("$") && (has("@") || has("+"));
    const bool is_pac_man = has("%");
    has_walls |= assign('#', [](const ValueCount& each) { return is_wall(each.name); });
    if (!has_walls) read_likely_wall();
    read_marker('S', is_sokoban ? "@+" : start_letters);
    if (!is_sokoban) read_marker('F', is_pac_man ? "FE" : finish_letters);

    if (is_sokoban) assign_each(Legend::thing, "$.*+");
    if (is_pac_man) assign_each(Legend::thing, "Go");
    if (has(blank_name)) {
      assign(Legend::thing, [&](const ValueCount& each) {
        return each.name == "." && is_rare(each.count, cells_);
      });
      legend_.floor = blank_name;
    }
    const bool has_lines = has("|");
    assign('.', [&](const ValueCount& each) {
      return each.name == blank_name ||
             (is_among(each.name, plain_ground) && !(has_lines && is_line_glyph(each.name)));
    });
  }

  void read_likely_wall() {
    const auto weight = [](const ValueCount& each) {
      return is_among(each.name, likely_walls) ? each.count : 0;
    };
    const ValueCount& likeliest = *std::ranges::max_element(values_, {}, weight);
    if (weight(likeliest) > 0 && !is_rare(likeliest.count, cells_))
      assign_each('#', likeliest.name);
  }

  /// The first of the letters that stands once. There may be several of the first two.
  void read_marker(char glyph, std::string_view letters) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const auto is_marker = [&](const ValueCount& each) {
        return each.name == letters.substr(i, 1) &&
               (each.count == 1 || (i < 2 && is_rare(each.count, cells_)));
      };
      if (assign(glyph, is_marker)) return;
    }
  }

  std::span<const ValueCount> values_;
  Notation notation_;
  Legend legend_;
  std::int64_t cells_ = 0;
};

}  // namespace

std::string name_of_value(std::string_view spelling) {
  // It asks for the glyph before it to be drawn as an emoji.
  constexpr std::string_view variation_selector = "\uFE0F";
  if (spelling.ends_with(variation_selector)) spelling.remove_suffix(variation_selector.size());
  if (trim(spelling).empty()) return std::string(blank_name);
  if (spelling == ",") return std::string(comma_name);
  const std::optional<double> number = number_in(spelling);
  // Up to here, a double holds every whole number exactly.
  constexpr double exact = 1e15;
  const bool whole = number && std::abs(*number) < exact && *number == std::floor(*number);
  return whole ? std::to_string(static_cast<std::int64_t>(*number)) : std::string(spelling);
}

bool is_number(std::string_view spelling) { return number_in(spelling).has_value(); }

bool is_native_glyph(std::string_view spelling) {
  return spelling.size() == 1 && contains(level_alphabet, spelling);
}

bool is_line_glyph(std::string_view name) {
  return is_among(name, "+-|_=") || is_box_drawing(name);
}

bool is_rare(std::int64_t count, std::int64_t cells) {
  // A level seldom has more than a few things to a room of this many cells.
  constexpr std::int64_t cells_to_a_thing = 20;
  return count == 1 || count * cells_to_a_thing <= cells;
}

Legend find_legend(std::span<const ValueCount> values, Notation notation, bool has_words) {
  return LegendFinder(values, notation).run(has_words);
}

}  // namespace gridtune
