#include "gridtune/message.hpp"

#include <algorithm>
#include <iterator>

namespace gridtune {

std::string as_setting(const Suggestion& suggestion) {
  if (suggestion.value.empty()) return suggestion.option;
  std::string text = suggestion.option + " = \"";
  for (const char c : suggestion.value) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  return text + '"';
}

Message Message::suggesting(std::string_view option, std::string_view value) {
  Message message;
  message.suggestions_.push_back({std::string(option), std::string(value)});
  message.texts_.emplace_back();
  return message;
}

std::string Message::text(const Wording& wording) const {
  std::string whole = texts_.front();
  for (std::size_t i = 0; i < suggestions_.size(); ++i)
    whole += wording(suggestions_[i]) + texts_[i + 1];
  return whole;
}

Message& Message::operator+=(Message more) {
  texts_.back() += more.texts_.front();
  std::move(more.texts_.begin() + 1, more.texts_.end(), std::back_inserter(texts_));
  std::ranges::move(more.suggestions_, std::back_inserter(suggestions_));
  return *this;
}

}  // namespace gridtune
