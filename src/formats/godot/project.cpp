#include "formats/godot/project.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/unread_formats.hpp"

namespace gridtune::godot {

namespace fs = std::filesystem;

std::string Resource::type() const {
  for (const auto& [file, section] : origins) {
    const Section& heading = section->tag == "resource" ? file->sections().front() : *section;
    if (heading.attributes.contains("type")) return heading.attribute("type");
  }
  return "";
}

std::optional<Resource::Value> Resource::find(std::string_view key) const {
  for (const auto& [file, section] : origins) {
    const auto found = section->properties.find(key);
    if (found == section->properties.end()) continue;
    return found->second == "null" ? std::nullopt : std::optional(Value{file, found->second});
  }
  return std::nullopt;
}

Values Resource::under(std::string_view prefix) const {
  Values found;
  for (const auto& [file, section] : origins) {
    const Values& all = section->properties;
    for (auto each = all.lower_bound(prefix); each != all.end() && each->first.starts_with(prefix);
         ++each)
      found.emplace(each->first.substr(prefix.size()), each->second);
  }
  return found;
}

std::string Resource::word(std::string_view key) const {
  const std::optional<Value> value = find(key);
  return value ? unquoted(value->text) : "";
}

bool Resource::flag(std::string_view key, bool otherwise) const {
  const std::optional<Value> value = find(key);
  return value ? value->text == "true" : otherwise;
}

double Resource::number(std::string_view key, double otherwise) const {
  const std::optional<Value> value = find(key);
  return value ? value->file->numbers(value->text, 1).front() : otherwise;
}

Pixel Resource::pair(std::string_view key, Pixel otherwise) const {
  const std::optional<Value> value = find(key);
  if (!value) return otherwise;
  const std::vector<double> numbers = value->file->numbers(value->text, 2);
  return {numbers[0], numbers[1]};
}

Point Resource::whole_pair(std::string_view key, Point otherwise) const {
  const auto [x, y] = pair(key, {1.0 * otherwise.x, 1.0 * otherwise.y});
  return {static_cast<int>(x), static_cast<int>(y)};
}

Rgba Resource::colour(std::string_view key) const {
  const std::optional<Value> value = find(key);
  if (!value) return opaque_white;
  Rgba colour = 0;
  for (const double channel : value->file->numbers(value->text, 4))
    colour = colour << 8 | static_cast<Rgba>(std::lround(std::clamp(channel, 0.0, 1.0) * 0xFF));
  return colour;
}

Project::Project(SharedFiles files, const fs::path& home)
    : linked_(std::move(files)), folders_(folders_above(*linked_.files(), home)) {
  const auto found = std::ranges::find_if(folders_, [this](const fs::path& folder) {
    return linked_.files()->kind(folder / "project.godot") == Files::Kind::file;
  });
  if (found != folders_.end()) root_ = *found;
}

fs::path Project::path_of(const ResourceText& owner, const Section& external) const {
  constexpr std::string_view scheme = "res://";
  const std::string path = external.attribute("path");
  if (!path.starts_with(scheme)) return resolve(*files(), owner.path(), path);
  const auto within = [&](const fs::path& folder) {
    return resolve(*files(), folder / "project.godot", path.substr(scheme.size()));
  };
  // A scene that was handed over with its tileset may have come without the project's file.
  const auto has_it = [&](const fs::path& folder) {
    return files()->kind(within(folder)) == Files::Kind::file;
  };
  const auto nearest = root_ ? folders_.end() : std::ranges::find_if(folders_, has_it);
  return within(nearest == folders_.end() ? root_.value_or(folders_.front()) : *nearest);
}

const ResourceText& Project::open(const Resource::Value& reference, const std::string& what) {
  const fs::path path = path_of(*reference.file, reference.file->referred_to(reference.text));
  if (const auto known = opened_.find(path); known != opened_.end()) return known->second;
  std::string bytes;
  try {
    bytes = linked_.read(path, what);
  } catch (const Error& error) {
    throw reference.file->error(reference.text, error.what());
  }
  try {
    refuse_unread_format(bytes, path);
    return opened_.try_emplace(path, std::make_shared<Text>(std::move(bytes)), path).first->second;
  } catch (const Error& error) {
    throw error.in_file(to_name(path));
  }
}

const std::string& Project::peek(const fs::path& scene) {
  const auto [known, is_new] = peeked_.try_emplace(scene);
  try {
    if (is_new && files()->kind(scene) == Files::Kind::file) known->second = files()->read(scene);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the level reads without it.
  }
  return known->second;
}

Resource Project::resource(const Resource::Value& reference, const std::string& what) {
  const Section& section = reference.file->referred_to(reference.text);
  if (section.tag == "sub_resource") return {{{reference.file, &section}}};
  const ResourceText& file = open(reference, what);
  const auto main = std::ranges::find(file.sections(), "resource", &Section::tag);
  if (main == file.sections().end())
    throw file.error(file.sections().front().tag, "this " + what + " has no [resource] section");
  return {{{&file, &*main}}};
}

}  // namespace gridtune::godot
