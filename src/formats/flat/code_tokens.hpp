// Enough of JSON, Python, JavaScript, C, Lua and their like to find the arrays in them.
#pragma once

#include <cstdint>
#include <string_view>

namespace gridtune {

struct CodeToken {
  enum class Kind : std::uint8_t {
    end,
    open,
    close,
    number,
    word,
    string,
    unclosed,
    ellipsis,
    other
  };

  Kind kind = Kind::end;
  std::string_view text;  ///< Of a string without its quotes, and of a number without its type.

  [[nodiscard]] bool is_scalar() const {
    return kind == Kind::number || kind == Kind::word || kind == Kind::string;
  }
};

/// Passes over space, commas and comments. Any text has tokens, so it never fails.
class CodeTokens {
 public:
  explicit CodeTokens(std::string_view code) : rest_(code) {}

  CodeToken next();
  /// Just past the last token.
  [[nodiscard]] const char* at() const { return rest_.data(); }

 private:
  void skip_to_token();
  CodeToken take(CodeToken::Kind kind, std::size_t size);
  CodeToken take_string();
  CodeToken take_raw_string();
  CodeToken take_name_or_number();

  std::string_view rest_;
};

}  // namespace gridtune
