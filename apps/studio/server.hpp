#pragma once

#include <functional>
#include <string>

#include "studio/workspace.hpp"

namespace gridtune::app {

/// Serves the studio on 127.0.0.1 until the process ends. Port 0 takes a free one. Calls `on_ready`
/// with the page's address. Throws Error if the port cannot be had.
void serve(Workspace& workspace, int port, const std::function<void(const std::string&)>& on_ready);

}  // namespace gridtune::app
