#pragma once

#include "studio/workspace.hpp"

namespace gridtune::app {

/// Makes Ctrl-C and its like wait for a save that is under way. Call it before any other thread is
/// started, and after any other program is, since both inherit what it sets.
void end_only_between_saves(Workspace& workspace);

}  // namespace gridtune::app
