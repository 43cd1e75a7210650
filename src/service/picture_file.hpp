// A result's picture as a file.
#pragma once

#include "gridtune/render.hpp"

#include "service/outputs.hpp"

namespace gridtune::service {

/// Throws Error unless the name is that of a kind of picture.
[[nodiscard]] Output picture_output(const std::string& file);

/// Titles a picture with the level's name, without its folders.
[[nodiscard]] PictureOptions labels_for(const Subject& subject);

/// The art to go under a picture, with its notes told. Art that is past the limits is one more
/// reason for the plain drawing. Throws Error if one of `outputs` is an image that it is drawn
/// from.
[[nodiscard]] Art art_for_picture(const std::function<Art()>& draw, const Subject& subject,
                                  std::span<const Output> outputs, const FrontEnd& front);

/// Throws Error if one of `outputs` is an image that the art is drawn from.
void require_no_image(const Art& picture, std::span<const Output> outputs);

void write_picture(const std::string& file, const Picture& picture, const FrontEnd& front);

}  // namespace gridtune::service
