// Keeping one level's settings in a gridtune.toml, in an override of its own.
#pragma once

#include "service/front_end.hpp"
#include "service/settings_file.hpp"

namespace gridtune::service {

/// Whether a setting says how a level is read, repainted or escaped from, and names no file.
[[nodiscard]] bool describes_level(const Setting& setting);
/// Only those.
[[nodiscard]] SettingValues level_values(SettingValues values);

/// The bytes of the settings file `file`, changed as little as it takes to give `level` these
/// values. With none, a setting of one value is left to the rest of the file. Throws Error if the
/// bytes are not sound.
[[nodiscard]] std::string with_level_settings(const std::filesystem::path& file, std::string bytes,
                                              const Subject& level, const SettingValues& wanted);

}  // namespace gridtune::service
