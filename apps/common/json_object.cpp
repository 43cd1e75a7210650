#include "common/json_object.hpp"

#include <nlohmann/json.hpp>

namespace gridtune::app {

void JsonObject::write_string(std::string_view text) {
  // File names need not be UTF-8, and JSON must be.
  members_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace gridtune::app
