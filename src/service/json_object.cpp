#include "service/json_object.hpp"

#include <algorithm>

#include "formats/json_tree.hpp"
#include "service/printable.hpp"

namespace gridtune::service {

void JsonObject::write_string(std::string_view text) {
  // A report may have millions of keys and names, nearly all of which need no escape.
  const bool plain = std::ranges::all_of(
      text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
  members_ += '"';
  if (plain) {
    members_ += text;
  } else {
    // JSON allows some control characters that a terminal would obey.
    members_ += printable(json_escape(text));
  }
  members_ += '"';
}

}  // namespace gridtune::service
