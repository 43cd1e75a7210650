// The patterns with which an override names files and levels.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune::service {

/// `*` and `?` match within one part of a path, and `**` across parts.
[[nodiscard]] bool matches_pattern(std::string_view pattern, std::string_view path);

/// Finds which of thousands of patterns match, without trying each. A pattern is filed under one of
/// its stretches of plain text, which whatever it matches must contain.
class PatternIndex {
 public:
  struct Entry {
    std::string pattern;
    std::size_t owner = 0;
  };

  void add(Entry entry);
  [[nodiscard]] std::vector<const Entry*> matching(std::string_view path) const;

 private:
  std::map<std::string, std::vector<Entry>, std::less<>> by_stretch_;
  std::set<std::size_t> stretch_sizes_;
};

}  // namespace gridtune::service
