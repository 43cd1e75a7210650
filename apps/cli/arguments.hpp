#pragma once

#include "cli/commands.hpp"

namespace gridtune::app {

/// Parses the command line and runs the command that it names.
Exit run_command_line(int argc, const char* const* argv);

}  // namespace gridtune::app
