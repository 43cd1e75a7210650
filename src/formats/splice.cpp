#include "formats/splice.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gridtune {

std::string Splices::apply(std::string_view text, Span within) const {
  std::vector<Splice> ordered = splices_;
  std::ranges::stable_sort(
      ordered, {}, [](const Splice& each) { return std::pair(each.span.begin, each.span.end); });
  std::string result;
  std::size_t at = within.begin;
  for (const auto& [span, replacement] : ordered) {
    if (span.begin < at) throw std::logic_error("two changes to a file overlap");
    result.append(Span{at, span.begin}.in(text)).append(replacement);
    at = span.end;
  }
  return result.append(Span{at, within.end}.in(text));
}

void ListEdit::write(Splices& splices) const {
  // An item goes with the comma after it, but those at the end with the one before.
  std::size_t kept = items.size();
  while (kept > 0 && removed.contains(kept - 1)) --kept;
  for (const std::size_t index : removed) {
    if (index < kept) splices.replace({items[index].begin, items[index + 1].begin}, "");
  }
  const std::string_view comma =
      items.size() > 1 ? Span{items[items.size() - 2].end, items.back().begin}.in(text_) : ", ";
  std::string tail;
  for (const std::string& item : added)
    tail.append(kept > 0 || !tail.empty() ? comma : "").append(item);
  if (items.empty()) return splices.insert(inside_.begin, tail);
  splices.replace({kept > 0 ? items[kept - 1].end : items.front().begin, items.back().end}, tail);
}

Span ListItems::next() {
  const auto separates = [](char c) {
    return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
  };
  for (; at_ < text_.size(); ++at_) {
    // Some XML tools write a carriage return as an entity.
    if (text_[at_] == '&') {
      at_ = std::min(text_.find(';', at_), text_.size() - 1);
    } else if (!separates(text_[at_])) {
      break;
    }
  }
  const std::size_t begin = at_;
  while (at_ < text_.size() && !separates(text_[at_]) && text_[at_] != '&') ++at_;
  return {begin, at_};
}

}  // namespace gridtune
