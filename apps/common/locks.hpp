#pragma once

#include "gridtune/document.hpp"
#include "gridtune/tune.hpp"

namespace gridtune::app {

/// If a target that was refused can be met without the level's locks, adds to the reason which
/// locks are in the way. `level` is the document's, perhaps with edits.
void blame_locks(const Document& document, const Level& level, TuneOptions options,
                 TuneResult& result);

}  // namespace gridtune::app
