#include "service/judge/scanner.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridtune/grid.hpp"

namespace gridtune::service {
namespace {

constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

/// The start of a word, with what is not plain ASCII spelled out.
std::string quote(std::string_view word) {
  constexpr std::size_t longest = 20;
  std::string text = "'";
  for (const char c : word.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(c);
    text += byte >= ' ' && byte < 0x7F ? std::string(1, c) : fmt::format("\\x{:02X}", byte);
  }
  return text + (word.size() > longest ? "...'" : "'");
}

// Written without a branch, so that it vectorises. An alphabet has three or four glyphs.
bool made_of(std::string_view row, std::string_view alphabet) {
  const char a = alphabet[0];
  const char b = alphabet[1];
  const char c = alphabet[2];
  const char d = alphabet.back();
  std::uint8_t stray = 0;
  for (const char glyph : row) stray |= glyph != a && glyph != b && glyph != c && glyph != d;
  return stray == 0;
}

}  // namespace

bool Scanner::at_end() {
  while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
  return rest_.empty();
}

std::string_view Scanner::word() {
  if (at_end()) return rest_;
  const std::string_view found(rest_.begin(), std::ranges::find_if(rest_, is_space));
  rest_.remove_prefix(found.size());
  return found;
}

std::string Scanner::line() {
  std::string words(word());
  const auto more_on_line = [this] {
    const std::size_t next = rest_.find_first_not_of(" \t");
    return next != std::string_view::npos && !is_space(rest_[next]);
  };
  while (more_on_line()) words.append(" ").append(word());
  return words;
}

int Scanner::number(std::string_view what) {
  const std::string_view digits = word();
  last_number_ = digits.data();
  if (digits.empty()) throw error_ahead(fmt::format("the input ends where {} should be", what));
  int value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error == std::errc::result_out_of_range) {
    throw error_at(last_number_, fmt::format("{} is past the limit: {}", what, quote(digits)));
  }
  if (error != std::errc{} || stop != end || value < 0) {
    throw error_at(last_number_, fmt::format("expected {}, found {}", what, quote(digits)));
  }
  return value;
}

const std::vector<std::string_view>& Scanner::rows(int width, int height,
                                                   std::string_view alphabet) {
  try {
    checked_area(width, height);
  } catch (const Error& error) {
    throw error_at(last_number_, error.message());
  }
  const auto size = static_cast<std::size_t>(width);
  rows_.clear();
  for (int y = 1; y <= height; ++y) {
    if (at_end())
      throw error_ahead(fmt::format("the input ends after {} of {} rows", y - 1, height));
    // A sound row ends where it is expected to, so its end need not be searched for.
    const bool ends = rest_.size() == size || (rest_.size() > size && is_space(rest_[size]));
    if (!ends || !made_of(rest_.substr(0, size), alphabet)) {
      const std::string_view row = word();
      require_alphabet(row, alphabet);
      throw error_at(
          row.data() + std::min(size, row.size()),
          fmt::format("row {} has {} cells where {} are expected", y, row.size(), width));
    }
    rows_.push_back(rest_.substr(0, size));
    rest_.remove_prefix(size);
  }
  return rows_;
}

const std::vector<std::string_view>* Scanner::unchecked_rows(int width, int height) {
  const char* at = rest_.data();
  const char* const end = at + rest_.size();
  if (width < 1 || height > end - at) return nullptr;
  rows_.resize(height);
  for (std::string_view& row : rows_) {
    const char* const gap = at;
    while (at != end && is_space(*at)) ++at;
    if (at == gap || end - at < width) return nullptr;
    row = {at, static_cast<std::size_t>(width)};
    at += width;
  }
  if (at != end && !is_space(*at)) return nullptr;
  rest_ = {at, end};
  return &rows_;
}

void Scanner::require_alphabet(std::string_view row, std::string_view alphabet) const {
  const std::size_t stray = row.find_first_not_of(alphabet);
  if (stray == std::string_view::npos) return;
  throw error_at(&row[stray], fmt::format("stray character {}; a cell is one of {}",
                                          quote(row.substr(stray, 1)), fmt::join(alphabet, " ")));
}

Error Scanner::error_at(const char* where, std::string message) const {
  return Error(std::move(message), Place::in(text_, where - text_.data()));
}

Error Scanner::error_ahead(std::string message) {
  static_cast<void>(at_end());
  return error_at(rest_.data(), std::move(message));
}

}  // namespace gridtune::service
