// Drawing the layers whose tiles are simply cut from one image, row by row.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/layered/model.hpp"

namespace gridtune {

/// If the tileset does not say how many columns it has, they are as many as fit in the image.
void draw_from_sheet(const Layer& layer, const Tileset& tileset, const ImageFile& file,
                     Easel& easel);

}  // namespace gridtune
