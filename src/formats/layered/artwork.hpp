// What an editor shows of a level.
#pragma once

namespace gridtune {

struct Artwork {};

}  // namespace gridtune
