// UTF-16 to UTF-8 and back. A lone surrogate passes through as its three bytes, so that any file
// survives the round trip.
#include <array>
#include <bit>
#include <utility>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

constexpr char ctrl_z = '\x1A';
constexpr char32_t high_surrogate = 0xD800;
constexpr char32_t low_surrogate = 0xDC00;
constexpr char32_t surrogate_bits = 0x3FF;
constexpr char32_t first_astral = 0x10000;

void append_utf8(std::string& out, char32_t code) {
  constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
  const int tail =
      (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= first_astral ? 1 : 0);
  out += static_cast<char>(leads[tail] | code >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & ~surrogate_bits) == high_surrogate &&
        (unit(at + 2) & ~surrogate_bits) == low_surrogate) {
      at += 2;
      code = first_astral + ((code & surrogate_bits) << 10 | (unit(at) & surrogate_bits));
    }
    append_utf8(text, code);
  }
  return text;
}

std::string to_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto append = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    const int ones = std::countl_one(lead);
    char32_t code = lead & (0x7FU >> ones);
    for (int i = 1; i < ones && at < text.size(); ++i) code = code << 6 | (text[at++] & 0x3F);
    if (code < first_astral) {
      append(code);
    } else {
      append(high_surrogate | (code - first_astral) >> 10);
      append(low_surrogate | (code & surrogate_bits));
    }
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
  // Without a mark, UTF-16 shows in the zero half of its first two characters.
  const auto zeros_at = [&](std::size_t half) {
    return utf8_.size() >= 4 && utf8_[half] == 0 && utf8_[half + 2] == 0 && utf8_[1 - half] != 0;
  };
  if (utf8_.starts_with("\xFF\xFE") || zeros_at(1)) encoding_ = Encoding::utf16_little;
  if (utf8_.starts_with("\xFE\xFF") || zeros_at(0)) encoding_ = Encoding::utf16_big;

  if (encoding_ != Encoding::utf8) {
    odd_ctrl_z_ = utf8_.size() % 2 != 0;
    if (odd_ctrl_z_ && utf8_.back() != ctrl_z) throw Error("the UTF-16 text ends in mid-character");
    if (odd_ctrl_z_) utf8_.remove_suffix(1);
    keep(from_utf16(utf8_, encoding_ == Encoding::utf16_big));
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
