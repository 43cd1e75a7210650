// Finds and reads the levels that a game's art is learnt from.
#pragma once

#include "art/tile_map.hpp"
#include "formats/document_storage.hpp"

namespace gridtune::art {

/// The other levels of the document's file, and those of every file of its editor in `folder`; by
/// default that is the level's own. One that cannot be read is skipped with a note. Throws Error
/// if `folder` is given and is not one.
[[nodiscard]] std::vector<TileMap> read_other_maps(const DocumentStorage& document,
                                                   const std::filesystem::path& folder,
                                                   TileIndex& index, Notes& notes);

}  // namespace gridtune::art
