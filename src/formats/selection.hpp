// The cells that selectors name in one source, once its grid is settled.
#pragma once

#include "formats/roles.hpp"

namespace gridtune {

/// Resolves coordinates and edges itself, the latter to the floor that `reading` has so far,
/// and asks the source about names. Nothing if the source
/// knows no such name.
[[nodiscard]] std::optional<Mask> select_cells(const Source& source, const Selector& selector,
                                               Role role, const Reading& reading, Notes& notes);

/// Each object that a selector names, and each connected group of its other cells.
[[nodiscard]] std::vector<NamedPlace> select_places(const Source& source, const Selector& selector,
                                                    const Reading& reading, Notes& notes);

}  // namespace gridtune
