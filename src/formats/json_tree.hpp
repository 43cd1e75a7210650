// JSON that remembers where each value stands, so that one can be replaced in the original text.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/error.hpp"

#include "formats/splice.hpp"

namespace gridtune {

/// The deepest that XML or JSON may nest.
inline constexpr int max_nesting = 200;

class JsonTree;

/// A value in a tree. Asking for what it is not throws Error with its place.
class Json {
 public:
  Json(const JsonTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

  [[nodiscard]] Span span() const;
  /// The span without its quotes or brackets.
  [[nodiscard]] Span inside() const;
  /// As it is written.
  [[nodiscard]] std::string_view raw() const;

  [[nodiscard]] bool is_object() const { return raw().front() == '{'; }
  [[nodiscard]] bool is_array() const { return raw().front() == '['; }
  [[nodiscard]] bool is_string() const { return raw().front() == '"'; }
  [[nodiscard]] bool is_null() const { return raw().front() == 'n'; }

  /// The name that it has in an object.
  [[nodiscard]] std::string key() const;
  /// The items of an array or the members of an object; none for anything else.
  [[nodiscard]] std::vector<Json> children() const;
  /// A member that is there and is not null.
  [[nodiscard]] std::optional<Json> find(std::string_view key) const;
  [[nodiscard]] Json at(std::string_view key) const;
  /// A member that is a whole number of 32 bits. Unlike `integer`, it never throws.
  [[nodiscard]] std::optional<int> find_integer(std::string_view key) const;
  /// A member that is true or false; `otherwise` if it is missing or is neither.
  [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
  /// The children of a member; none if it is missing.
  [[nodiscard]] std::vector<Json> list(std::string_view key) const;

  /// A string's text, or anything else as it is written.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] double real() const;

  [[nodiscard]] Error error(std::string message) const;

 private:
  const JsonTree* tree_;
  std::uint32_t index_;
};

class JsonTree {
 public:
  /// `text` must outlive the tree. Throws Error if it is not JSON or nests too deeply.
  explicit JsonTree(std::string_view text);

  [[nodiscard]] Json root() const { return {*this, 0}; }

 private:
  friend class Json;
  class Indexer;

  /// Values are stored in the order of the text, so a value's children follow it.
  struct Node {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t key = 0;    ///< Where its key begins; 0 if it has none.
    std::uint32_t after = 0;  ///< The index past its last descendant.
  };

  std::string_view text_;
  std::vector<Node> nodes_;
};

/// The text of each member of an object. Those of an inner one are under `outer.inner`, and the
/// items of a list have commas between them.
[[nodiscard]] std::map<std::string, std::string> flatten(const Json& object);

/// `text` as it must be written between a JSON string's quotes. Bytes that are not UTF-8, as a
/// file's name may have, become U+FFFD.
[[nodiscard]] std::string json_escape(std::string_view text);

}  // namespace gridtune
