// A project may ask LDtk to write each IntGrid a second time, the way it did before version 0.8: as
// a list of the cells that are not empty, each with its index and its value less 1.
#pragma once

#include "formats/json_tree.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::ldtk {

/// Makes such a list, which is part of `text`, agree with new values of cells, given by index.
void write_legacy_grid(std::string_view text, const Json& list,
                       const std::map<std::size_t, TileValue>& values, Splices& splices);

}  // namespace gridtune::ldtk
