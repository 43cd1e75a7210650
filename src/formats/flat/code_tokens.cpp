#include "formats/flat/code_tokens.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// Code that is copied from a web page is often indented with these.
constexpr std::string_view no_break_space = "\u00A0";
/// The quotes of a raw string in C++.
constexpr std::string_view raw_open = "R\"(";
constexpr std::string_view raw_close = ")\"";

bool is_in_name(char c) { return is_digit(c) || is_letter(c) || c == '_' || c == '.'; }

}  // namespace

void CodeTokens::skip_to_token() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    std::size_t size = 1;
    if (c == '#' || rest_.starts_with("//") || rest_.starts_with("--")) {
      size = rest_.find_first_of("\r\n");
    } else if (rest_.starts_with("/*")) {
      size = std::min(rest_.find("*/", 2), rest_.size()) + 2;
    } else if (rest_.starts_with(no_break_space)) {
      size = no_break_space.size();
    } else if (c != ',' && c != ' ' && c != '\n' && c != '\r' && c != '\t') {
      return;
    }
    rest_.remove_prefix(std::min(size, rest_.size()));
  }
}

CodeToken CodeTokens::take(CodeToken::Kind kind, std::size_t size) {
  const CodeToken token{kind, rest_.substr(0, size)};
  rest_.remove_prefix(token.text.size());
  return token;
}

CodeToken CodeTokens::take_string() {
  const bool is_tripled = rest_.starts_with(R"(""")") || rest_.starts_with("'''");
  const std::string_view quote = rest_.substr(0, is_tripled ? 3 : 1);
  const bool spans_lines = is_tripled || quote == "`";
  std::size_t at = quote.size();
  for (; at < rest_.size() && (spans_lines || (rest_[at] != '\n' && rest_[at] != '\r'));
       at += rest_[at] == '\\' ? 2 : 1) {
    if (!rest_.substr(at).starts_with(quote)) continue;
    const CodeToken token{CodeToken::Kind::string, rest_.substr(quote.size(), at - quote.size())};
    rest_.remove_prefix(at + quote.size());
    return token;
  }
  return take(CodeToken::Kind::unclosed, at);
}

CodeToken CodeTokens::take_raw_string() {
  const std::size_t end = rest_.find(raw_close, raw_open.size());
  if (end == std::string_view::npos) return take(CodeToken::Kind::unclosed, end);
  const std::string_view whole = take(CodeToken::Kind::string, end + raw_close.size()).text;
  return {CodeToken::Kind::string, whole.substr(0, end).substr(raw_open.size())};
}

CodeToken CodeTokens::take_name_or_number() {
  const bool is_number = !is_letter(rest_.front()) && rest_.front() != '_';
  std::size_t size = 1;
  while (size < rest_.size()) {
    const bool is_exponent = is_number && (rest_[size] == '-' || rest_[size] == '+') &&
                             (rest_[size - 1] == 'e' || rest_[size - 1] == 'E');
    const bool is_scope = rest_.substr(size).starts_with("::");
    if (!is_in_name(rest_[size]) && !is_exponent && !is_scope) break;
    size += is_scope ? 2 : 1;
  }
  CodeToken token = take(is_number ? CodeToken::Kind::number : CodeToken::Kind::word, size);
  if (is_number && !token.text.starts_with("0x"))
    token.text = token.text.substr(0, token.text.find_last_not_of("fFuUlL") + 1);
  return token;
}

CodeToken CodeTokens::next() {
  skip_to_token();
  if (rest_.empty()) return take(CodeToken::Kind::end, 0);
  const char c = rest_.front();
  if (c == '[' || c == '{' || c == '(') return take(CodeToken::Kind::open, 1);
  if (c == ']' || c == '}' || c == ')') return take(CodeToken::Kind::close, 1);
  if (c == '"' || c == '\'' || c == '`') return take_string();
  if (rest_.starts_with(raw_open)) return take_raw_string();
  if (rest_.starts_with("...")) return take(CodeToken::Kind::ellipsis, 3);
  const bool opens_number = (c == '-' || c == '.') && rest_.size() > 1 && is_digit(rest_[1]);
  if (opens_number || (is_in_name(c) && c != '.')) return take_name_or_number();
  return take(CodeToken::Kind::other, 1);
}

}  // namespace gridtune
