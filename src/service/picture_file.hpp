// A result's picture as a file.
#pragma once

#include "gridtune/render.hpp"

#include "service/outputs.hpp"

namespace gridtune::service {

/// Throws Error unless the name is that of a kind of picture.
[[nodiscard]] Output picture_output(const std::string& file);

/// Titles a picture with the level's name, without its folders.
[[nodiscard]] PictureOptions labels_for(const Subject& subject);

void write_picture(const std::string& file, const Picture& picture, const FrontEnd& front);

}  // namespace gridtune::service
