#include "common/config.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "gridtune/error.hpp"
#include "gridtune/files.hpp"

namespace gridtune::app {

namespace fs = std::filesystem;

struct Config {
  struct Section {
    Values files;
    Values levels;
    std::vector<Assignment> assignments;
    int line = 0;
  };

  std::string name;
  fs::path folder;
  std::vector<Section> sections;  ///< The top level, and then each override.

  [[nodiscard]] std::string relative(const std::string& file) const;
};

namespace {

fs::path whole(const fs::path& path) {
  std::error_code ignored;
  return fs::absolute(path, ignored).lexically_normal();
}

Error error_at(const toml::source_region& where, std::string message) {
  return Error(std::move(message), {.line = static_cast<int>(where.begin.line),
                                    .column = static_cast<int>(where.begin.column)});
}

std::string to_text(const toml::node& node, std::string_view key) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw error_at(node.source(),
                 fmt::format("'{}' takes one value, such as a string or a number", key));
}

Values to_values(const toml::node& node, std::string_view key, bool many) {
  if (!many || !node.is_array()) return {to_text(node, key)};
  Values values;
  for (const toml::node& item : *node.as_array()) values.push_back(to_text(item, key));
  return values;
}

Assignment read_assignment(const toml::key& key, const toml::node& node) {
  const auto setting = std::ranges::find(all_settings(), key.str(), &Setting::name);
  if (setting == all_settings().end()) {
    Values names;
    for (const Setting& each : all_settings()) names.push_back(each.name);
    throw error_at(key.source(), fmt::format("unknown key '{}'; the keys are {}", key.str(),
                                             fmt::join(names, ", ")));
  }
  Assignment assignment{&*setting,
                        to_values(node, key.str(), setting->takes == Setting::Takes::many)};
  try {
    Settings trial;
    setting->apply(trial, assignment.values);
  } catch (const Error& error) {
    throw error_at(node.source(), fmt::format("{}: {}", key.str(), error.message()));
  }
  return assignment;
}

Values read_patterns(const toml::node& node, std::string_view key) {
  Values patterns = to_values(node, key, true);
  for (const std::string& pattern : patterns) {
    if (pattern.empty() || pattern.find_first_of("{[") != std::string::npos) {
      throw error_at(
          node.source(),
          fmt::format("'{}' is not a pattern; use *, ** and ?, or a list of patterns", pattern));
    }
  }
  return patterns;
}

Config::Section read_override(const toml::table& table) {
  Config::Section section;
  section.line = static_cast<int>(table.source().begin.line);
  for (const auto& [key, node] : table) {
    if (key == "files" || key == "level") {
      (key == "files" ? section.files : section.levels) = read_patterns(node, key.str());
    } else {
      section.assignments.push_back(read_assignment(key, node));
    }
  }
  if (section.files.empty() && section.levels.empty())
    throw error_at(table.source(), "an override needs 'files' or 'level'");
  return section;
}

std::shared_ptr<const Config> load(const fs::path& file) {
  try {
    const toml::table root = toml::parse(Text(read_file(file)).view());
    Config config{file.string(), whole(file).parent_path(), {{}}};
    for (const auto& [key, node] : root) {
      if (key != "override") {
        config.sections.front().assignments.push_back(read_assignment(key, node));
        continue;
      }
      if (!node.is_array_of_tables())
        throw error_at(key.source(), "write each override as [[override]]");
      for (const toml::node& table : *node.as_array())
        config.sections.push_back(read_override(*table.as_table()));
    }
    return std::make_shared<Config>(std::move(config));
  } catch (const toml::parse_error& error) {
    throw error_at(error.source(), std::string(error.description())).in_file(file.string());
  } catch (const Error& error) {
    throw error.in_file(file.string());
  }
}

bool matches_any(const Values& patterns, std::string_view text) {
  return std::ranges::any_of(patterns, [text](std::string_view pattern) {
    return matches_pattern(pattern.starts_with("./") ? pattern.substr(2) : pattern, text);
  });
}

}  // namespace

std::string Config::relative(const std::string& file) const {
  return whole(file).lexically_relative(folder).generic_string();
}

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

std::shared_ptr<const Config> SettingsFinder::nearest(const fs::path& folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  std::error_code ignored;
  const fs::path file = folder / "gridtune.toml";
  std::shared_ptr<const Config> config;
  if (fs::exists(file, ignored)) {
    config = load(file.lexically_proximate(whole(".")));
  } else if (folder.has_relative_path()) {
    config = nearest(folder.parent_path());
  }
  return by_folder_[folder] = config;
}

std::shared_ptr<const Config> SettingsFinder::config_for(const std::string& file) {
  if (preferences_.no_config || (file == "-" && !preferences_.config)) return nullptr;
  const fs::path folder = whole(file).parent_path();
  const std::scoped_lock lock(mutex_);
  if (!preferences_.config) return nearest(folder);
  std::shared_ptr<const Config>& chosen = by_folder_[""];
  if (!chosen) chosen = load(*preferences_.config);
  return chosen;
}

Settings SettingsFinder::find(const std::string& file, const std::string& level) {
  Settings settings;
  if (const std::shared_ptr<const Config> config = config_for(file)) {
    const std::string path = config->relative(file);
    settings.config_file = config->name;
    for (const Config::Section& section : config->sections) {
      const bool level_fits =
          section.levels.empty() || (!level.empty() && matches_any(section.levels, level));
      if (!level_fits || !(section.files.empty() || matches_any(section.files, path))) continue;
      app::apply(section.assignments, settings);
      const std::scoped_lock lock(mutex_);
      used_overrides_.insert(&section);
    }
  }
  app::apply(preferences_.given, settings);
  return settings;
}

std::vector<std::string> SettingsFinder::unused_overrides(const std::string& folder) {
  const std::scoped_lock lock(mutex_);
  std::set<std::string> notes;
  for (const auto& [beside, config] : by_folder_) {
    if (!config ||
        config->folder.lexically_relative(whole(folder)).generic_string().starts_with(".."))
      continue;
    for (const Config::Section& section : std::span(config->sections).subspan(1)) {
      if (used_overrides_.contains(&section)) continue;
      notes.insert(
          fmt::format("the override at {}:{} matches no level", config->name, section.line));
    }
  }
  return {notes.begin(), notes.end()};
}

bool SettingsFinder::is_named(const std::string& file) {
  const std::shared_ptr<const Config> config = config_for(file);
  return config && std::ranges::any_of(config->sections, [&](const Config::Section& section) {
           // A pattern such as "caves/*" says nothing about which of those files are levels.
           return std::ranges::any_of(section.files, [&](const std::string& pattern) {
             return !pattern.ends_with('*') && matches_any({pattern}, config->relative(file));
           });
         });
}

}  // namespace gridtune::app
