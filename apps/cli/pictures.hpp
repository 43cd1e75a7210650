// Sends a result's picture to the file that --image names, and to the terminal.
#pragma once

#include <functional>

#include "gridtune/render.hpp"

#include "cli/commands.hpp"
#include "common/reports.hpp"

namespace gridtune::app {

/// Throws Error unless --image, if it is given, names a kind of picture and none of the inputs.
void validate_image(const Input& input);

/// Calls `make` only if there is somewhere to send the picture. Returns whether it was drawn on the
/// terminal, which is only if `on_terminal`, standard output is one, and there is no --json.
bool show_picture(const Input& input, const Subject& subject,
                  const std::function<Picture(const PictureOptions&)>& make,
                  bool on_terminal = true);

}  // namespace gridtune::app
