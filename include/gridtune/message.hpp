// Words for the user that may suggest options. The library does not know how its user sets an
// option, so it leaves their spelling to whoever shows the message.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune {

struct Suggestion {
  std::string option;   ///< Its key in gridtune.toml, such as `wall-tile`.
  std::string value{};  ///< Empty if only the option is meant.

  friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// Spells a suggestion the way that one front end takes it.
using Wording = std::function<std::string(const Suggestion&)>;

/// The wording of gridtune.toml, such as `walls = "layer:Walls"`.
[[nodiscard]] std::string as_setting(const Suggestion& suggestion);

class Message {
 public:
  Message() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): most messages are plain text.
  Message(std::string text) : texts_{std::move(text)} {}

  /// A message that is one suggestion, to be joined to others.
  [[nodiscard]] static Message suggesting(std::string_view option, std::string_view value = {});

  [[nodiscard]] std::string text(const Wording& wording = as_setting) const;
  [[nodiscard]] const std::vector<Suggestion>& suggestions() const { return suggestions_; }

  Message& operator+=(Message more);
  friend Message operator+(Message a, Message b) { return std::move(a += std::move(b)); }
  friend Message operator+(Message a, const std::string& b) { return std::move(a += b); }
  friend Message operator+(const std::string& a, const Message& b) { return Message(a) + b; }

 private:
  std::vector<std::string> texts_{""};  ///< Before, between and after the suggestions.
  std::vector<Suggestion> suggestions_;
};

}  // namespace gridtune
