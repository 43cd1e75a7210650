// Changing parts of a text and leaving every other byte alone.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune {

/// The bytes from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
  /// The place of `part`, which points into `text`.
  static Span of(std::string_view part, std::string_view text) {
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    return {begin, begin + part.size()};
  }
};

class Splices {
 public:
  /// The spans must not overlap. Insertions at one place keep their order.
  void replace(Span span, std::string text) { splices_.push_back({span, std::move(text)}); }
  void insert(std::size_t at, std::string text) { replace({at, at}, std::move(text)); }

  /// The part `within` of `text`, with the changes made.
  [[nodiscard]] std::string apply(std::string_view text, Span within) const;
  [[nodiscard]] std::string apply(std::string_view text) const {
    return apply(text, {0, text.size()});
  }

 private:
  struct Splice {
    Span span;
    std::string text;
  };
  std::vector<Splice> splices_;
};

/// Takes items out of a list with commas, and adds some at its end, spaced like the others.
struct ListEdit {
  /// `inside` is what stands between its brackets.
  ListEdit(std::string_view text, Span inside) : text_(text), inside_(inside) {}

  std::vector<Span> items;
  std::set<std::size_t> removed;  ///< By index.
  std::vector<std::string> added;

  void write(Splices& splices) const;

 private:
  std::string_view text_;
  Span inside_;
};

/// Steps through the items of a list such as "1, 2,\n3", where line breaks mean nothing.
class ListItems {
 public:
  ListItems(std::string_view text, Span list) : text_(text.substr(0, list.end)), at_(list.begin) {}

  /// An empty span at the end.
  Span next();

 private:
  std::string_view text_;
  std::size_t at_;
};

}  // namespace gridtune
