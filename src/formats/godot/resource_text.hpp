// The text of a Godot scene or resource: sections with a heading in brackets, and under each, lines
// of `key = value`. A value may span lines. Values are kept as they are written.
#pragma once

#include "formats/readers.hpp"

namespace gridtune::godot {

using Values = std::map<std::string, std::string_view, std::less<>>;

struct Section {
  std::string_view tag;
  Values attributes{};  ///< Of its heading.
  Values properties{};
  const char* end = nullptr;  ///< Of its last line, before the line end.

  /// Without any quotes; empty if there is none.
  [[nodiscard]] std::string attribute(std::string_view name) const;
};

class ResourceText {
 public:
  /// Throws Error, naming the file, if the text is not sound.
  ResourceText(SharedText text, std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Text& text() const { return *text_; }
  /// The first says what the file is.
  [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }

  /// The section that a value such as `SubResource("a")` or `ExtResource( 1 )` refers to.
  [[nodiscard]] const Section& referred_to(std::string_view value) const;

  /// `part` points into the text.
  [[nodiscard]] Error error(std::string_view part, std::string message) const;

  /// Those in a value such as `Vector2(1, 2)`, or the value itself. Throws Error unless it has just
  /// `count`.
  [[nodiscard]] std::vector<double> numbers(std::string_view value, std::size_t count) const;

 private:
  SharedText text_;
  std::filesystem::path path_;
  std::vector<Section> sections_;
  std::map<std::pair<std::string_view, std::string>, std::size_t> by_id_;  ///< With its tag.
};

/// What stands between the brackets of a list, a dictionary or a constructor; else nothing.
[[nodiscard]] std::string_view inside(std::string_view value);
/// The parts of that. In a dictionary, keys and values take turns.
[[nodiscard]] std::vector<std::string_view> items_of(std::string_view value);
/// A string's text, or anything else as it is written.
[[nodiscard]] std::string unquoted(std::string_view value);

}  // namespace gridtune::godot
