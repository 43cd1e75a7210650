// The formats that people bring and gridtune does not read, so that each is refused by its name.
#pragma once

#include <filesystem>
#include <string_view>

#include "formats/json_tree.hpp"

namespace gridtune {

/// Each throws Error, saying what the file is and what to do instead, if it is one of those.
void refuse_unread_format(std::string_view bytes, const std::filesystem::path& file);
void refuse_unread_json(const Json& root);

}  // namespace gridtune
