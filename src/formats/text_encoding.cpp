// From a file's bytes to UTF-8 and back. The byte order mark alone decides.
#include <algorithm>
#include <utility>

#include <utf8.h>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "base/lines.hpp"
#include "base/strings.hpp"

namespace gridtune {
namespace {

constexpr char ctrl_z = '\x1A';

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units(bytes.size() / 2, u'\0');
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto first = static_cast<unsigned char>(bytes[2 * i]);
    const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
    units[i] = static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    throw Error("the UTF-16 text has half of a surrogate pair", Place::in(text, text.size()));
  }
  return text;
}

std::string to_utf16(std::string_view text, bool big_endian) {
  std::u16string units;
  try {
    utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  } catch (const utf8::exception&) {
    throw Error("the file is UTF-16, which cannot hold text that is not Unicode");
  }
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

Text::Text(std::string bytes) {
  keep(std::move(bytes));
  decode();
}

Text::Text(std::shared_ptr<const void> owner, std::string_view bytes)
    : owner_(std::move(owner)), utf8_(bytes) {
  decode();
}

void Text::keep(std::string bytes) {
  auto kept = std::make_shared<const std::string>(std::move(bytes));
  utf8_ = *kept;
  owner_ = std::move(kept);
}

void Text::decode() {
  if (utf8_.starts_with("\xFF\xFE")) encoding_ = Encoding::utf16_little;
  if (utf8_.starts_with("\xFE\xFF")) encoding_ = Encoding::utf16_big;
  if (encoding_ != Encoding::utf8) {
    odd_ctrl_z_ = utf8_.size() % 2 != 0;
    if (odd_ctrl_z_ && utf8_.back() != ctrl_z) throw Error("the UTF-16 text ends in mid-character");
    if (odd_ctrl_z_) utf8_.remove_suffix(1);
    keep(from_utf16(utf8_, encoding_ == Encoding::utf16_big));
  }
  // No format begins with a zero, and wider encodings have one in their first few bytes.
  constexpr std::size_t first_few = 16;
  if (contains(utf8_.substr(0, first_few), {"\0", 1})) {
    throw Error(
        "this is not UTF-8 text, as it has zero bytes; save it as UTF-8, or as UTF-16 with a byte "
        "order mark",
        {.line = 1, .column = 1});
  }
  begin_ = utf8_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  end_ = std::min(utf8_.find(ctrl_z, utf8_.find_last_not_of(" \t\r\n\x1A") + 1), utf8_.size());
}

std::string_view Text::view() const { return utf8_.substr(begin_, end_ - begin_); }

std::string Text::encode(std::string_view text) const {
  std::string bytes = std::string(utf8_.substr(0, begin_)).append(text).append(utf8_.substr(end_));
  if (encoding_ != Encoding::utf8) bytes = to_utf16(bytes, encoding_ == Encoding::utf16_big);
  if (odd_ctrl_z_) bytes += ctrl_z;
  return bytes;
}

}  // namespace gridtune
