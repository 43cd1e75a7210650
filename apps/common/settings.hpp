// The settings that the command line and gridtune.toml share. One table defines both.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridtune/document.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"

namespace gridtune::app {

struct Settings {
  std::string config_file;  ///< The settings file that applies, if any does.
  std::optional<std::string> level;
  ReadOptions read;
  std::optional<LengthRange> length;
  TuneOptions tune;  ///< Except for its length.
  EscapeOptions escape;
  bool strict = false;
  std::map<Rule, bool> rules;  ///< Those that were turned on or off by name.
};

using Values = std::vector<std::string>;

struct Setting {
  /// Which commands take it.
  enum class Topic : std::uint8_t { level, target, tune, escape, check };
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

/// A setting and the values that were given for it.
struct Assignment {
  const Setting* setting = nullptr;
  Values values;
};

void apply(std::span<const Assignment> assignments, Settings& settings);

/// Each throws Error for anything else.
[[nodiscard]] LengthRange parse_length(std::string_view text);
[[nodiscard]] Strategy parse_strategy(std::string_view text);

}  // namespace gridtune::app
