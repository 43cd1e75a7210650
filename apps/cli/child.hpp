// Runs someone else's program so that nothing of it outlives the run, even if gridtune is killed.
#pragma once

#include <array>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/disk/system.hpp"

namespace gridtune::app {

// Each throws std::system_error on failure.

/// An empty file that a child can inherit, and that is gone once it is closed.
[[nodiscard]] disk::Stream scratch_file();

/// Starts `command` with no shell, on these files as its standard streams, and asks `may_go_on`
/// every few milliseconds. Then it ends the child and all that it started. Returns how the child
/// ended, such as "exit code 3", unless that was with 0.
[[nodiscard]] std::optional<std::string> run_child(std::vector<std::string> command,
                                                   const std::array<std::FILE*, 3>& streams,
                                                   const std::function<bool()>& may_go_on);

}  // namespace gridtune::app
