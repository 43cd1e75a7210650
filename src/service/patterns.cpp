#include "service/patterns.hpp"

#include <algorithm>

namespace gridtune::service {
namespace {

/// The stretches between wildcards. The slash after `**` is left out, as it may match nothing.
std::vector<std::string_view> plain_stretches(std::string_view pattern) {
  std::vector<std::string_view> stretches;
  for (std::size_t end = 0; end != std::string_view::npos; pattern.remove_prefix(end + 1)) {
    end = pattern.find_first_of("*?");
    std::string_view stretch = pattern.substr(0, end);
    if (stretch.starts_with('/')) stretch.remove_prefix(1);
    if (!stretch.empty()) stretches.push_back(stretch);
  }
  return stretches;
}

}  // namespace

// Tracks every length of `path` that the pattern so far can match, so no input takes long.
bool matches_pattern(std::string_view pattern, std::string_view path) {
  std::vector<bool> reached(path.size() + 1);
  reached[0] = true;
  while (!pattern.empty()) {
    const std::string_view token = pattern.substr(0, pattern.starts_with("**/")  ? 3
                                                     : pattern.starts_with("**") ? 2
                                                                                 : 1);
    pattern.remove_prefix(token.size());
    std::vector<bool> next(reached.size());
    bool earlier = false;
    for (std::size_t i = 0; i < next.size(); ++i) {
      const char last = i == 0 ? '/' : path[i - 1];
      if (token == "*") {
        next[i] = reached[i] || (last != '/' && next[i - 1]);
      } else if (token.starts_with("**")) {
        next[i] = reached[i] || (earlier && (token == "**" || last == '/'));
      } else {
        next[i] = i > 0 && reached[i - 1] && (token == "?" ? last != '/' : last == token[0]);
      }
      earlier = earlier || reached[i];
    }
    reached = std::move(next);
  }
  return reached.back();
}

void PatternIndex::add(Entry entry) {
  const auto sharers = [this](std::string_view stretch) {
    const auto found = by_stretch_.find(stretch);
    return found == by_stretch_.end() ? 0 : found->second.size();
  };
  const std::vector<std::string_view> stretches = plain_stretches(entry.pattern);
  const std::string rarest(stretches.empty() ? "" : std::ranges::min(stretches, {}, sharers));
  stretch_sizes_.insert(rarest.size());
  by_stretch_[rarest].push_back(std::move(entry));
}

std::vector<const PatternIndex::Entry*> PatternIndex::matching(std::string_view path) const {
  std::set<const std::vector<Entry>*> buckets;
  for (const std::size_t size : stretch_sizes_) {
    for (std::size_t at = 0; at + size <= path.size(); ++at) {
      const auto found = by_stretch_.find(path.substr(at, size));
      if (found != by_stretch_.end()) buckets.insert(&found->second);
    }
  }
  std::vector<const Entry*> entries;
  for (const std::vector<Entry>* bucket : buckets) {
    for (const Entry& entry : *bucket) {
      if (matches_pattern(entry.pattern, path)) entries.push_back(&entry);
    }
  }
  return entries;
}

}  // namespace gridtune::service
