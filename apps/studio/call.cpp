#include "studio/call.hpp"

#include "base/strings.hpp"
#include "common/console.hpp"
#include "formats/json_tree.hpp"

namespace gridtune::app {

Call::Call(std::map<std::string, std::string> query, std::string_view body)
    : query_(std::move(query)), cells_(body.substr(0, body.find('\n'))) {
  choice_.level_index = number("level");
  choice_.walls_index = number("walls");
  if (cells_.size() == body.size()) return;

  const JsonTree tree(body.substr(cells_.size()));
  const Json page = tree.root();
  choice_.is_for_page = true;
  if (const auto file = page.find("file")) choice_.file = file->text();
  if (const auto level = page.find("level")) choice_.level = level->text();
  for (const Json& setting : page.list("settings")) {
    service::Values& values = choice_.changes[setting.key()];
    for (const Json& value : setting.children()) values.push_back(value.text());
  }
  for (const Json& point : page.list("points")) {
    const std::vector<Json> axes = point.children();
    if (axes.size() != 2) throw point.error("a point has two numbers");
    points_.push_back({axes[0].integer(), axes[1].integer()});
  }
}

std::string Call::text(const std::string& key) const { return has(key) ? query_.at(key) : ""; }

std::optional<int> Call::number(const std::string& key) const {
  if (text(key).empty()) return std::nullopt;
  const std::optional<int> value = parse_number<int>(text(key));
  if (value.value_or(-1) < 0) throw Error(key + ": it must be a whole number");
  return value;
}

service::Settings Call::with_given(service::Settings settings,
                                   std::initializer_list<std::string> names) const {
  for (const std::string& name : names) {
    if (has(name)) service::reassign(name, {text(name)}, settings);
  }
  return settings;
}

Wording Call::wording() const { return choice_.is_for_page ? as_setting : as_flag; }

std::vector<std::string> Call::worded(std::span<const Message> messages) const {
  std::vector<std::string> texts;
  texts.reserve(messages.size());
  for (const Message& message : messages) texts.push_back(message.text(wording()));
  return texts;
}

std::string Call::worded(const Error& error) const {
  return choice_.is_for_page ? error.what() : describe(error);
}

}  // namespace gridtune::app
