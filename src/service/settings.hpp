// The settings that every front end shares with gridtune.toml. One table defines them for all.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridtune/document.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"

namespace gridtune::service {

inline constexpr std::array all_rules{Rule::reachable, Rule::length,    Rule::unreachable_floor,
                                      Rule::pinch,     Rule::open_edge, Rule::escapable,
                                      Rule::trap,      Rule::places,    Rule::walls,
                                      Rule::connect,   Rule::longest};

using Values = std::vector<std::string>;
/// By the name of the setting.
using SettingValues = std::map<std::string, Values>;

struct Settings {
  SettingValues values;       ///< What the rest was made from, as it was written. No list is empty.
  std::string settings_file;  ///< The one that applies, if any does.
  /// That file, and each place nearer to the level where there was none. May be null.
  std::shared_ptr<const std::vector<FileVersion>> read_from;
  std::optional<std::string> level;
  ReadOptions read;
  std::optional<LengthRange> length;
  TuneOptions tune;  ///< Except for its length.
  bool repaint = false;
  std::optional<std::string> learn_from;
  EscapeOptions escape;
  bool strict = false;
  std::optional<std::string> baseline;
  std::map<Rule, bool> rules;  ///< Those that were turned on or off by name.
};

struct Setting {
  /// Which commands take it.
  enum class Topic : std::uint8_t { level, movement, target, rules, tune, art, escape, check };
  enum class Takes : std::uint8_t { one, many, nothing };

  Topic topic;
  Takes takes;
  std::string name;
  std::string placeholder;
  std::string help;
  /// Throws Error for a value that it cannot take.
  std::function<void(Settings&, const Values&)> apply;
};

[[nodiscard]] std::span<const Setting> all_settings();
/// Null if there is none of that name.
[[nodiscard]] const Setting* find_setting(std::string_view name);

/// A setting and the values that were given for it.
struct Assignment {
  const Setting* setting = nullptr;
  Values values;
};

/// Throws Error, naming the setting, if there is no such one or it cannot take these values.
[[nodiscard]] Assignment checked_assignment(const std::string& name, Values values);

void apply(std::span<const Assignment> assignments, Settings& settings);

/// As if the setting had been given these values, or with none, had not been given. Throws as
/// `checked_assignment` does.
void reassign(const std::string& name, const Values& values, Settings& settings);

/// Each throws Error for anything else.
[[nodiscard]] LengthRange parse_length(std::string_view text);
[[nodiscard]] Strategy parse_strategy(std::string_view text);

}  // namespace gridtune::service
