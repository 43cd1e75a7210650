// Changing one override in the text of a gridtune.toml, and leaving every comment where it is.
#pragma once

#include "service/settings.hpp"

namespace gridtune::service {

struct SettingChange {
  std::string name;
  Values values;
  /// The override may as well not mention it.
  bool is_implied = false;
};

/// `text` must be sound, and have that many overrides. A table that is left with no setting goes.
[[nodiscard]] std::string change_override(std::string_view text, std::size_t index,
                                          std::span<const SettingChange> changes);

/// With one more after all the others. `changes` begin with its patterns.
[[nodiscard]] std::string add_override(std::string_view text,
                                       std::span<const SettingChange> changes);

}  // namespace gridtune::service
