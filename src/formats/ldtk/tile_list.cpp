#include "formats/ldtk/tile_list.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace gridtune::ldtk {
namespace {

std::string text_between(std::string_view text, std::size_t begin, std::size_t end) {
  return std::string(Span{begin, end}.in(text));
}

struct EntryMember {
  std::string key;
  std::string value;
  bool is_implied = false;  ///< A reader would assume the value, or can work it out.
};

/// `pair` is the opening, the separator and the closing of a list of numbers.
std::vector<EntryMember> members_of(const ListedTile& tile,
                                    const std::array<std::string, 3>& pair) {
  const auto two = [&](std::int64_t first, std::int64_t second) {
    return pair[0] + std::to_string(first) + pair[1] + std::to_string(second) + pair[2];
  };
  std::array<char, 32> digits{};  // The shortest spelling of a double has at most 24.
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), tile.alpha).ptr;
  std::vector<EntryMember> members;
  members.push_back({"px", two(tile.at[0], tile.at[1])});
  members.push_back({"src", two(tile.source[0], tile.source[1]), true});
  members.push_back({"f", std::to_string(tile.flips), tile.flips == 0});
  members.push_back({"t", std::to_string(tile.id)});
  members.push_back({"d", tile.rule ? two(*tile.rule, tile.cell)
                                    : pair[0] + std::to_string(tile.cell) + pair[2]});
  members.push_back({"a", std::string(digits.data(), end), tile.alpha == 1});
  return members;
}

std::string spell_member(const EntryMember& member, const std::string& space) {
  return '"' + member.key + "\":" + space + member.value;
}

/// With the keys, their order and the spacing of another entry.
std::string spell_like(const ListedTile& tile, const Json& example, std::string_view text,
                       const std::string& space) {
  const Json pair = example.at("px");
  const std::vector<Json> numbers = pair.children();
  if (numbers.size() != 2) throw pair.error("expected two numbers");
  const std::string opening = text_between(text, pair.span().begin, numbers[0].span().begin);
  const std::string separator = text_between(text, numbers[0].span().end, numbers[1].span().begin);
  const std::string closing = text_between(text, numbers[1].span().end, pair.span().end);
  Splices splices;
  for (const EntryMember& member : members_of(tile, {opening, separator, closing})) {
    if (const std::optional<Json> old = example.find(member.key)) {
      splices.replace(old->span(), member.value);
    } else if (!member.is_implied) {
      splices.insert(example.children().back().span().end,
                     "," + space + spell_member(member, space));
    }
  }
  return splices.apply(text, example.span());
}

/// LDtk has written a tile's alpha since 1.3.1.
bool writes_alpha(const Project& project) {
  const std::optional<Json> version = project.file->tree.root().find("jsonVersion");
  if (!version) return true;
  std::string parts = version->text();
  std::ranges::replace(parts, '.', ',');
  std::vector<int> numbers;
  for (const std::string_view part : split_list(parts))
    numbers.push_back(parse_number<int>(part).value_or(0));
  return numbers >= std::vector{1, 3, 1};
}

/// As LDtk does, for a file that has no tile to go by.
std::string spell_afresh(const ListedTile& tile, bool with_alpha, const std::string& space) {
  std::string members;
  for (const EntryMember& member : members_of(tile, {"[", ",", "]"})) {
    if (member.key == "a" && member.is_implied && !with_alpha) continue;
    members += (members.empty() ? "" : ",") + space + spell_member(member, space);
  }
  return "{" + members + space + "}";
}

/// The lists of one file are all nested equally deep, so an entry of any will do.
std::optional<Json> any_entry(const LevelInFile& level) {
  const bool is_external = level.holder != level.project->file.get();
  for (const Json& each : is_external ? std::vector{level.json} : level.project->levels) {
    for (const Json& instance : each.list("layerInstances")) {
      for (const std::string_view key : {"autoLayerTiles", "gridTiles"}) {
        const std::vector<Json> entries = instance.list(key);
        if (!entries.empty()) return entries.front();
      }
    }
  }
  return std::nullopt;
}

}  // namespace

TileList::TileList(const LevelInFile& level, std::size_t layer, std::string_view key)
    : level_(&level),
      text_(level.holder->text->view()),
      instance_(level.instances[layer]),
      list_(instance_.at(key)),
      entries_(list_.children()) {
  if (!list_.is_array()) throw list_.error("expected a list of tiles");
}

bool TileList::is_minified() const { return text_[list_.span().begin - 1] == ':'; }

TileList::Spacing TileList::spacing() const {
  Spacing found;
  if (!entries_.empty()) {
    found.lead = text_between(text_, list_.inside().begin, entries_.front().span().begin);
    found.trail = text_between(text_, entries_.back().span().end, list_.inside().end);
  } else {
    // The layer's own members show the line ends, and by how much each level is indented.
    const std::string_view members = instance_.inside().in(text_);
    const std::string indent(members.substr(0, members.find_first_not_of(blanks)));
    const std::size_t outer = members.size() - members.find_last_not_of(blanks) - 1;
    if (const std::size_t line_end = indent.find_last_of("\r\n"); line_end != std::string::npos) {
      found.lead = indent + indent.substr(std::clamp(outer, line_end + 1, indent.size()));
      found.trail = indent;
    }
  }
  if (entries_.size() > 1) {
    found.separator = text_between(text_, entries_[0].span().end, entries_[1].span().begin);
  } else {
    found.separator = "," + (found.lead.empty() && !is_minified() ? " " : found.lead);
  }
  return found;
}

void TileList::write(Splices& splices) const {
  if (removed_.empty() && inserted_.empty()) return;
  const Spacing usual = spacing();
  const std::string space = is_minified() ? "" : " ";
  const bool with_alpha = writes_alpha(*level_->project);
  std::optional<Json> example = entries_.empty() ? any_entry(*level_) : entries_.front();

  std::string written;
  const auto add = [&](const std::string& separator, std::string_view entry) {
    written.append(written.empty() ? usual.lead : separator).append(entry);
  };
  auto next = inserted_.begin();
  for (std::size_t index = 0; index <= entries_.size(); ++index) {
    for (; next != inserted_.end() && next->first == index; ++next) {
      add(usual.separator, example ? spell_like(next->second, *example, text_, space)
                                   : spell_afresh(next->second, with_alpha, space));
    }
    if (index == entries_.size()) break;
    example = entries_[index];
    if (removed_.contains(index)) continue;
    add(index == 0 ? usual.separator
                   : text_between(text_, entries_[index - 1].span().end, example->span().begin),
        example->raw());
  }
  splices.replace(list_.inside(), written.empty() ? "" : written + usual.trail);
}

}  // namespace gridtune::ldtk
