#include "base/strings.hpp"

#include <algorithm>

namespace gridtune {
namespace {

std::string how_many_more(std::size_t count, std::size_t listed) {
  return count > listed ? " and " + std::to_string(count - listed) + " more" : "";
}

}  // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string to_lower(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string lower = to_lower(std::string(text));
  return std::ranges::any_of(words, [&](std::string_view word) { return contains(lower, word); });
}

// On a mismatch only the latest star need take more, so no pattern takes long.
bool matches_wildcards(std::string_view pattern, std::string_view text) {
  const auto after_character = [&](std::size_t at) {
    do {
      ++at;
    } while (at < text.size() && (text[at] & 0xC0) == 0x80);
    return at;
  };
  std::size_t after_star = std::string_view::npos;
  std::size_t star_took_until = 0;
  std::size_t next = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool has_more = next < pattern.size();
    if (has_more && pattern[next] == '*') {
      after_star = ++next;
      star_took_until = at;
    } else if (has_more && (pattern[next] == '?' || pattern[next] == text[at])) {
      at = pattern[next++] == '?' ? after_character(at) : at + 1;
    } else if (after_star == std::string_view::npos) {
      return false;
    } else {
      next = after_star;
      at = star_took_until = after_character(star_took_until);
    }
  }
  return pattern.find_first_not_of('*', next) == std::string_view::npos;
}

std::vector<std::string_view> split_list(std::string_view list) {
  std::vector<std::string_view> parts;
  for (std::size_t comma = 0; comma != std::string_view::npos; list.remove_prefix(comma + 1)) {
    comma = list.find(',');
    parts.push_back(trim(list.substr(0, comma)));
  }
  return parts;
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string size_text(std::int64_t width, std::int64_t height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t one_line = 80;
  return "'" + std::string(text.substr(0, one_line)) + (text.size() > one_line ? "...'" : "'");
}

std::string quoted_for_shell(std::string_view text) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || contains(":,._-=/#", {&c, 1});
  };
  if (std::ranges::all_of(text, is_plain) && !text.starts_with('#')) return std::string(text);
#ifdef _WIN32
  // Command Prompt knows only double quotes, and within those PowerShell would act on these two.
  if (text.find_first_of("$`") == std::string_view::npos) return quoted_for_windows(text);
  constexpr std::string_view apostrophe = "''";
#else
  constexpr std::string_view apostrophe = R"('\'')";
#endif
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? apostrophe : std::string_view(&c, 1);
  return quoted + '\'';
}

// Backslashes mean themselves, except before a quote, where each must be doubled.
std::string quoted_for_windows(std::string_view text) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : text) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::string list_of(std::span<const std::string> items, std::string_view separator,
                    std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) {
    text.append(i == 0 ? "" : separator).append(items[i]);
  }
  return text + how_many_more(items.size(), most);
}

Message suggest_each(std::string_view option, std::span<const std::string> values,
                     const std::string& separator, std::size_t most) {
  Message message;
  for (std::size_t i = 0; i < std::min(values.size(), most); ++i) {
    message += (i == 0 ? "" : separator) + Message::suggesting(option, values[i]);
  }
  return message + how_many_more(values.size(), most);
}

}  // namespace gridtune
