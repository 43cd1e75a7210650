#include "service/printable.hpp"

#include <utf8.h>

#include "base/hex.hpp"

namespace gridtune::service {

std::string printable(std::string_view text) {
  constexpr char32_t delete_key = 0x7F;
  constexpr char32_t past_controls = 0xA0;
  std::string shown;
  for (const auto *at = text.data(), *end = at + text.size(); at != end;) {
    for (const auto* const sound_end = utf8::find_invalid(at, end); at != sound_end;) {
      const auto* const first = at;
      const char32_t code = utf8::unchecked::next(at);
      if (code < ' ') {
        shown += "\\x" + hex_byte(code);
      } else if (code >= delete_key && code < past_controls) {
        shown += "\\u00" + hex_byte(code);
      } else {
        shown.append(first, at);
      }
    }
    if (at != end) shown += "\\x" + hex_byte(*at++);
  }
  return shown;
}

}  // namespace gridtune::service
