#include "formats/ldtk/legacy_grid.hpp"

#include "base/strings.hpp"

namespace gridtune::ldtk {
namespace {

struct Entry {
  std::size_t index;
  std::string text;  ///< With the space before it.
};

Span with_space_before(std::string_view text, const Json& item) {
  return {text.find_last_not_of(blanks, item.span().begin - 1) + 1, item.span().end};
}

/// An entry that is laid out like `model`, if there is one.
std::string spell_entry(std::string_view text, const std::optional<Json>& model, std::size_t index,
                        TileValue value) {
  const std::string id = std::to_string(index);
  const std::string v = std::to_string(value - 1);
  if (!model) return R"({"coordId":)" + id + R"(,"v":)" + v + "}";
  Splices splices;
  splices.replace(model->at("coordId").span(), id);
  splices.replace(model->at("v").span(), v);
  return splices.apply(text, with_space_before(text, *model));
}

}  // namespace

void write_legacy_grid(std::string_view text, const Json& list,
                       const std::map<std::size_t, TileValue>& values, Splices& splices) {
  if (!list.is_array()) return;
  const std::vector<Json> items = list.children();
  std::vector<Entry> entries;
  for (const Json& item : items) {
    const auto index = static_cast<std::size_t>(item.at("coordId").integer());
    if (!values.contains(index))
      entries.push_back({index, std::string(with_space_before(text, item).in(text))});
  }
  const std::optional<Json> model = items.empty() ? std::nullopt : std::optional(items.back());
  for (const auto& [index, value] : values) {
    if (value == 0) continue;
    const auto later = std::ranges::find_if(
        entries, [at = index](const Entry& entry) { return entry.index > at; });
    entries.insert(later, {index, spell_entry(text, model, index, value)});
  }

  std::string joined;
  for (const Entry& entry : entries) joined += (joined.empty() ? "" : ",") + entry.text;
  const std::size_t begin = list.inside().begin;
  splices.replace({begin, items.empty() ? begin : items.back().span().end}, std::move(joined));
}

}  // namespace gridtune::ldtk
