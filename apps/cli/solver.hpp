#pragma once

#include <string>
#include <vector>

#include "service/stress/stress.hpp"

namespace gridtune::app {

/// Runs `command` on `input`, as a judge would. Throws Error if it cannot start, and
/// service::Interrupted once Ctrl-C has been caught.
[[nodiscard]] service::Attempt run_solver(const std::vector<std::string>& command,
                                          std::string_view input, service::Seconds time_limit);

}  // namespace gridtune::app
