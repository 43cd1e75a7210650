// A Tiled file as a tree of elements that know their places in the text. JSON is brought into the
// shape of the XML, so that one reader and one writer serve both.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/readers.hpp"
#include "formats/splice.hpp"

namespace gridtune::tiled {

struct Attribute {
  std::string name;
  std::string value;
  Span span;  ///< Of the value, inside any quotes.
};

struct Element {
  std::string tag{};
  std::vector<Attribute> attributes{};
  std::vector<Element> children{};
  Span span{};
  std::size_t opening = 0;  ///< Where an attribute can be inserted.
  std::string text{};       ///< What it holds, unescaped and trimmed.
  Span content{};           ///< Where that stands.

  [[nodiscard]] const Attribute* find(std::string_view name) const;
  /// Empty if there is no such attribute.
  [[nodiscard]] std::string value(std::string_view name) const;
  /// An attribute that XML writes as 1 or 0, and JSON as true or false.
  [[nodiscard]] bool flag(std::string_view name, bool fallback) const;
  [[nodiscard]] const Element* child(std::string_view name) const;
};

/// Each throws Error if the text is not sound or nests too deeply.
[[nodiscard]] Element parse_xml(std::string_view text);
[[nodiscard]] Element parse_json(std::string_view text);

/// A list of JSON properties, or of a class's members, as a `properties` element.
[[nodiscard]] Element convert_properties(const Json& list);

/// A map, tileset or template. Its errors name it, and the line and column.
class File {
 public:
  File(SharedText text, std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Text& text() const { return *text_; }
  [[nodiscard]] bool is_json() const { return is_json_; }
  [[nodiscard]] const Element& root() const { return root_; }

  [[nodiscard]] Error error(const Element& element, std::string message) const;

  /// Each throws Error if the attribute is not such a number, or is missing and has no fallback.
  [[nodiscard]] int integer(const Element& element, std::string_view name,
                            std::optional<int> fallback = {}) const;
  [[nodiscard]] std::uint32_t gid(const Element& element, std::string_view name) const;
  [[nodiscard]] double real(const Element& element, std::string_view name,
                            double fallback = 0) const;

  /// Sets an attribute to a number, and adds it if need be.
  void set(const Element& element, std::string_view name, const std::string& number,
           Splices& splices) const;
  /// The text as it must be written in an attribute.
  [[nodiscard]] std::string escape(const std::string& text) const;

 private:
  template <class Number>
  Number number(const Element& element, std::string_view name,
                std::optional<Number> fallback) const;

  SharedText text_;
  std::filesystem::path path_;
  bool is_json_;
  Element root_;
};

}  // namespace gridtune::tiled
