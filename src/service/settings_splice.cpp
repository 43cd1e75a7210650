#include "service/settings_splice.hpp"

#include <algorithm>

#include <toml++/toml.h>
#include <utf8.h>

#include "base/strings.hpp"
#include "formats/json_tree.hpp"

namespace gridtune::service {
namespace {

/// A longer list is written an item to a line, which also keeps its diffs small.
constexpr std::size_t widest_list = 80;

std::string spell(const std::string& name, const std::string& value) {
  const Setting* const setting = find_setting(name);
  const bool is_bare =
      setting != nullptr && (setting->takes == Setting::Takes::nothing ||
                             (setting->placeholder == "N" && parse_number<int>(value)));
  const bool has_leading_zero = value.size() > 1 && value.front() == '0';
  // TOML takes all of JSON's escapes.
  return is_bare && !has_leading_zero ? value : '"' + json_escape(value) + '"';
}

class TomlText {
 public:
  explicit TomlText(std::string_view text)
      : text_(text), root_(toml::parse(text)), line_end_(contains(text, "\r\n") ? "\r\n" : "\n") {
    for (std::size_t at = 0; at < text.size(); at = next_line(at)) line_starts_.push_back(at);
    line_starts_.push_back(text.size());
  }

  std::string change(std::size_t index, std::span<const SettingChange> changes) {
    const toml::table& table = *root_["override"][index].as_table();
    std::size_t end = 0;
    for (const auto& [key, node] : table) end = std::max(end, span_of(node).end);
    std::vector<SettingChange> fresh;
    auto left = std::ranges::count_if(
        table, [](const auto& entry) { return entry.first != "files" && entry.first != "level"; });
    for (const SettingChange& change : changes) {
      const auto entry = table.find(change.name);
      if (entry == table.end()) {
        if (!change.is_implied) fresh.push_back(change);
      } else if (change.is_implied && comments_in(entry->second).empty()) {
        const Span span{offset(entry->first.source().begin), span_of(entry->second).end};
        table.is_inline() ? remove_inline(span, span_of(*table.get("files"))) : remove(span);
        --left;
      } else {
        splices_.replace(span_of(entry->second), value(change, comments_in(entry->second)));
      }
    }
    if (left == 0 && fresh.empty() && !table.is_inline()) remove_what_is_left(table);
    if (fresh.empty()) return splices_.apply(text_);
    if (table.is_inline()) {
      splices_.insert(end, ", " + entries(fresh, ", "));
    } else {
      insert_lines(next_line(end), entries(fresh, line_end_));
    }
    return splices_.apply(text_);
  }

  std::string add(std::span<const SettingChange> changes) {
    const toml::array* const others = root_["override"].as_array();
    if (others != nullptr && others->back().as_table()->is_inline()) {
      splices_.insert(span_of(others->back()).end,
                      "," + line_end_ + "  { " + entries(changes, ", ") + " }");
    } else {
      insert_lines(text_.size(), (text_.empty() ? "" : line_end_) + "[[override]]" + line_end_ +
                                     entries(changes, line_end_));
    }
    return splices_.apply(text_);
  }

 private:
  [[nodiscard]] std::size_t next_line(std::size_t at) const {
    return std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }
  [[nodiscard]] std::size_t line_start(std::size_t at) const {
    return *std::prev(std::ranges::upper_bound(line_starts_, at));
  }

  /// toml++ counts from 1, and in characters.
  [[nodiscard]] std::size_t offset(toml::source_position position) const {
    const char* at = text_.data() + line_starts_.at(position.line - 1);
    for (toml::source_index column = 1; column < position.column && at != text_.end(); ++column)
      utf8::unchecked::next(at);
    return at - text_.data();
  }
  [[nodiscard]] Span span_of(const toml::node& node) const {
    return {offset(node.source().begin), offset(node.source().end)};
  }

  /// Those between the items of a list.
  [[nodiscard]] Values comments_in(const toml::node& node) const {
    if (!node.is_array()) return {};
    Values comments;
    std::size_t at = span_of(node).begin;
    const auto read_up_to = [&](std::size_t end) {
      for (at = text_.find('#', at); at < end; at = text_.find('#', next_line(at)))
        comments.emplace_back(trim(Span{at, next_line(at)}.in(text_)));
    };
    for (const toml::node& item : *node.as_array()) {
      read_up_to(span_of(item).begin);
      at = span_of(item).end;
    }
    read_up_to(span_of(node).end);
    return comments;
  }

  [[nodiscard]] std::string value(const SettingChange& change, const Values& comments = {}) const {
    if (change.values.size() == 1 && comments.empty()) return spell(change.name, change.values[0]);
    std::string wide;
    std::string tall = line_end_;
    for (const std::string& comment : comments) tall += "  " + comment + line_end_;
    for (const std::string& item : change.values) {
      wide += (wide.empty() ? "" : ", ") + spell(change.name, item);
      tall += "  " + spell(change.name, item) + "," + line_end_;
    }
    return "[" + (comments.empty() && wide.size() <= widest_list ? wide : tall) + "]";
  }

  [[nodiscard]] std::string entries(std::span<const SettingChange> changes,
                                    const std::string& between) const {
    std::string text;
    for (const SettingChange& change : changes) {
      if (!change.is_implied)
        text += (text.empty() ? "" : between) + change.name + " = " + value(change);
    }
    return text;
  }

  void insert_lines(std::size_t at, const std::string& lines) {
    const bool is_mid_line = at > 0 && text_[at - 1] != '\n';
    splices_.insert(at, (is_mid_line ? line_end_ : "") + lines + line_end_);
  }

  /// With its line, unless that has a comment.
  void remove(Span span) {
    const Span rest{span.end, next_line(span.end)};
    const std::size_t comment = rest.in(text_).find('#');
    splices_.replace(comment == std::string_view::npos ? Span{line_start(span.begin), rest.end}
                                                       : Span{span.begin, rest.begin + comment},
                     "");
  }

  /// With the comma on the side of an entry that stays.
  void remove_inline(Span span, Span staying) {
    splices_.replace(span.end < staying.begin ? Span{span.begin, text_.find(',', span.end) + 1}
                                              : Span{text_.rfind(',', span.begin), span.end},
                     "");
  }

  /// The header, the blank line before it and the patterns, unless those hold a comment.
  void remove_what_is_left(const toml::table& table) {
    if (std::ranges::any_of(
            table, [&](const auto& entry) { return !comments_in(entry.second).empty(); })) {
      return;
    }
    const std::size_t header = offset(table.source().begin);
    const std::size_t line = line_start(header);
    if (const Span above{line > 0 ? line_start(line - 1) : 0, line}; trim(above.in(text_)).empty())
      splices_.replace(above, "");
    remove({header, text_.find("]]", header) + 2});
    for (const auto& [key, node] : table) {
      if (key == "files" || key == "level") remove({offset(key.source().begin), span_of(node).end});
    }
  }

  std::string_view text_;
  toml::table root_;
  std::string line_end_;
  std::vector<std::size_t> line_starts_;
  Splices splices_;
};

}  // namespace

std::string change_override(std::string_view text, std::size_t index,
                            std::span<const SettingChange> changes) {
  return TomlText(text).change(index, changes);
}

std::string add_override(std::string_view text, std::span<const SettingChange> changes) {
  return TomlText(text).add(changes);
}

}  // namespace gridtune::service
