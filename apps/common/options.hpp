// Turns the table of settings into command-line options. Include it sparingly: CLI11 is slow to
// compile.
#pragma once

#include <algorithm>

#include <CLI/CLI.hpp>

#include "gridtune/error.hpp"

#include "common/config.hpp"

namespace gridtune::app {

inline void add_setting(CLI::App& command, const Setting& setting, Preferences& preferences) {
  const auto take = [&preferences, &setting](const Values& values) {
    try {
      Settings trial;
      setting.apply(trial, values);
    } catch (const Error& error) {
      throw CLI::ValidationError("--" + setting.name, error.message());
    }
    preferences.given.push_back({&setting, values});
  };
  const std::string name = "--" + setting.name;
  CLI::Option* option = nullptr;
  if (setting.takes == Setting::Takes::nothing) {
    option = command.add_flag_function(
        name, [take](std::int64_t count) { take({count > 0 ? "true" : "false"}); }, setting.help);
  } else if (setting.takes == Setting::Takes::one) {
    option = command.add_option_function<std::string>(
        name, [take](const std::string& value) { take({value}); }, setting.help);
  } else {
    option = command.add_option_function<Values>(name, take, setting.help)->allow_extra_args(false);
  }
  option->type_name(setting.placeholder)
      ->group(setting.topic == Setting::Topic::level ? "Reading the level" : "Options");
}

/// Adds the settings for reading a level, and those of `topics`.
inline void add_settings(CLI::App& command, std::initializer_list<Setting::Topic> topics,
                         Preferences& preferences) {
  for (const Setting& setting : all_settings()) {
    if (setting.topic == Setting::Topic::level || std::ranges::count(topics, setting.topic) > 0)
      add_setting(command, setting, preferences);
  }
  CLI::Option* config =
      command.add_option("--config", preferences.config, "Use this, not the nearest gridtune.toml")
          ->type_name("FILE");
  command.add_flag("--no-config", preferences.no_config, "Use no gridtune.toml")->excludes(config);
  command.footer(
      "A SELECTOR is X,Y or X,Y..X,Y, edge or edge:top, layer:NAME or layer:NAME=1,3, "
      "property:NAME,\n"
      "object:NAME, value:1,2 or color:#ff0000. Repeat an option to add more cells.\n\n" +
      command.get_footer());
}

}  // namespace gridtune::app
