#include "formats/godot/resource_text.hpp"

#include <utility>

#include "base/file_names.hpp"
#include "base/lines.hpp"
#include "base/strings.hpp"

namespace gridtune::godot {
namespace {

/// Where a value that begins at `at` ends: at the first of `stops` that is in no string and no
/// bracket of its own, or with the text.
std::size_t end_of_value(std::string_view text, std::size_t at, std::string_view stops) {
  const std::size_t begin = at;
  int depth = 0;
  bool is_in_string = false;
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (is_in_string) {
      at += c == '\\' ? 1 : 0;
      is_in_string = c != '"';
    } else if (depth == 0 && stops.find(c) != std::string_view::npos) {
      return at;
    } else if (c == '"') {
      is_in_string = true;
    } else if (c == '(' || c == '[' || c == '{') {
      if (++depth > max_nesting)
        throw Error("the value nests deeper than the limit of 200", Place::in(text, at));
    } else if ((c == ')' || c == ']' || c == '}') && --depth < 0) {
      throw Error("this bracket closes nothing", Place::in(text, at));
    }
  }
  if (depth > 0 || is_in_string)
    throw Error("the file is cut short: this is never closed", Place::in(text, begin));
  return text.size();
}

class SectionReader {
 public:
  explicit SectionReader(std::string_view text) : text_(text) {}

  std::vector<Section> run() {
    std::vector<Section> sections;
    while (skip_space()) {
      if (text_[at_] == ';') {
        at_ = text_.find_first_of("\r\n", at_);
        continue;
      }
      if (text_[at_] == '[') {
        sections.push_back(read_heading());
      } else if (sections.empty()) {
        break;
      } else {
        read_pair("\r\n;", sections.back().properties);
      }
      sections.back().end = text_.data() + at_;
    }
    if (sections.empty() || !sections.front().tag.starts_with("gd_"))
      throw Error("this is not a Godot scene, or its beginning is lost", {.line = 1, .column = 1});
    return sections;
  }

 private:
  bool skip_space() {
    return (at_ = text_.find_first_not_of(blanks, at_)) != std::string_view::npos;
  }

  std::string_view take_until(std::string_view stops) {
    const std::size_t begin = std::exchange(at_, end_of_value(text_, at_, stops));
    return trim(text_.substr(begin, at_ - begin));
  }

  void read_pair(std::string_view stops, Values& values) {
    const std::string_view key = take_until("=\r\n");
    if (at_ == text_.size() || text_[at_] != '=')
      throw Error("expected '=' after " + in_quotes(key), place_in(text_, key.data()));
    at_ = std::min(text_.find_first_not_of(" \t", at_ + 1), text_.size());
    const std::string_view value = take_until(stops);
    if (value.empty()) throw Error(in_quotes(key) + " has no value", place_in(text_, key.data()));
    values[unquoted(key)] = value;
  }

  Section read_heading() {
    constexpr std::string_view stops = " \t\r\n]";
    const std::size_t begin = at_++;
    Section section{take_until(stops)};
    while (skip_space() && text_[at_] != ']') read_pair(stops, section.attributes);
    if (at_ == std::string_view::npos)
      throw Error("the file is cut short: this is never closed", Place::in(text_, begin));
    ++at_;
    return section;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::string Section::attribute(std::string_view name) const {
  const auto found = attributes.find(name);
  return found == attributes.end() ? "" : unquoted(found->second);
}

ResourceText::ResourceText(SharedText text, std::filesystem::path path)
    : text_(std::move(text)), path_(std::move(path)) {
  try {
    sections_ = SectionReader(text_->view()).run();
  } catch (const Error& error) {
    throw error.in_file(to_name(path_));
  }
  for (std::size_t i = 0; i < sections_.size(); ++i) {
    if (sections_[i].attributes.contains("id"))
      by_id_[{sections_[i].tag, sections_[i].attribute("id")}] = i;
  }
}

const Section& ResourceText::referred_to(std::string_view value) const {
  const std::string_view tag = value.starts_with("ExtResource") ? "ext_resource" : "sub_resource";
  const auto found = by_id_.find({tag, unquoted(trim(inside(value)))});
  if (found == by_id_.end()) throw error(value, "the file has no " + in_quotes(value));
  return sections_[found->second];
}

Error ResourceText::error(std::string_view part, std::string message) const {
  return Error(std::move(message), place_in(text_->view(), part.data())).in_file(to_name(path_));
}

std::vector<double> ResourceText::numbers(std::string_view value, std::size_t count) const {
  // No size or position is larger, and their sums and products then stay exact and in range.
  constexpr double largest = 1 << 24;
  std::vector<double> found;
  for (const std::string_view item : count == 1 ? std::vector{value} : items_of(value)) {
    const std::optional<double> number = parse_number<double>(item);
    if (!number || std::abs(*number) > largest)
      throw error(item, in_quotes(item) + " is not a number within the limit of 2^24");
    found.push_back(*number);
  }
  if (found.size() != count)
    throw error(value, "expected " + std::to_string(count) + " numbers, found " + in_quotes(value));
  return found;
}

std::string_view inside(std::string_view value) {
  const std::size_t open = value.find(value.ends_with(')')   ? '('
                                      : value.ends_with(']') ? '['
                                                             : '{');
  if (open == std::string_view::npos || open + 2 > value.size() || value.ends_with('"'))
    return value.substr(value.size());
  return value.substr(open + 1, value.size() - open - 2);
}

std::vector<std::string_view> items_of(std::string_view value) {
  const std::string_view list = inside(value);
  std::vector<std::string_view> items;
  for (std::size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
    end = end_of_value(list, begin, ",:");
    if (const std::string_view item = trim(list.substr(begin, end - begin)); !item.empty())
      items.push_back(item);
  }
  return items;
}

std::string unquoted(std::string_view value) {
  // A StringName has & before it, and a NodePath ^.
  if (value.starts_with("&\"") || value.starts_with("^\"")) value.remove_prefix(1);
  if (value.size() < 2 || !value.starts_with('"')) return std::string(value);
  std::string text;
  for (std::size_t i = 1; i + 1 < value.size(); ++i)
    text += value[i] == '\\' ? value[++i] : value[i];
  return text;
}

}  // namespace gridtune::godot
