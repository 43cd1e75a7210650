// What stands in the way of a target, found by trying again without it.
#pragma once

#include "gridtune/document.hpp"
#include "gridtune/tune.hpp"

namespace gridtune::service {

/// If a target that was refused can be met without the locks that can be lifted, a clause that says
/// which locks are in the way; otherwise nothing. `level` is the document's, perhaps with edits.
[[nodiscard]] Message blame_locks(const Document& document, const Level& level,
                                  TuneOptions options);

/// The same for the editing rules that can be lifted, if a target speaks of the whole floor. If
/// only paintable edits were refused, no rule is to blame where the art alone is.
[[nodiscard]] Message blame_rules(const Level& level, TuneOptions options, bool paintable_only);

/// If zones lock much of the floor.
[[nodiscard]] std::optional<Hint> hint_at_zones(const Document& document);

}  // namespace gridtune::service
