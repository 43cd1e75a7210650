// Reads contest text word by word, as a solver's program would, but says where it goes wrong.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/error.hpp"

namespace gridtune::service {

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text), rest_(text) {}

  [[nodiscard]] bool at_end();
  /// The next run of characters without space; empty at the end.
  std::string_view word();
  /// The words that remain on the next line that has any, joined by single spaces.
  std::string line();

  /// Each throws Error if the text holds something else. `what` names the number.
  int number(std::string_view what);
  /// Checks the size against the limits before it reads any row. The rows are views into the text,
  /// and the list is valid until the next call.
  const std::vector<std::string_view>& rows(int width, int height, std::string_view alphabet);

  /// The same with only the lengths checked, or nothing and no progress if one is wrong.
  const std::vector<std::string_view>* unchecked_rows(int width, int height);

  /// What has not been read.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Goes back to the start of a part of the text.
  void rewind(std::string_view part) { rest_ = text_.substr(part.data() - text_.data()); }

  /// An error at a character of the text.
  [[nodiscard]] Error error_at(const char* where, std::string message) const;
  /// An error at the next word, or at the end.
  [[nodiscard]] Error error_ahead(std::string message);

 private:
  void require_alphabet(std::string_view row, std::string_view alphabet) const;

  std::string_view text_;
  std::string_view rest_;
  const char* last_number_ = text_.data();
  std::vector<std::string_view> rows_;
};

}  // namespace gridtune::service
