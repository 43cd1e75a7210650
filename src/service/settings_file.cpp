#include "service/settings_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "formats/disk/system.hpp"

namespace gridtune::service {
namespace {

Error error_at(const toml::source_region& where, std::string message) {
  return Error(std::move(message), {.line = static_cast<int>(where.begin.line),
                                    .column = static_cast<int>(where.begin.column)});
}

std::string value_text(const toml::node& node, std::string_view key) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw error_at(node.source(),
                 fmt::format("'{}' takes one value, such as a string or a number", key));
}

Values to_values(const toml::node& node, std::string_view key, bool many) {
  if (key == "step-costs" && node.is_array())
    return {fmt::to_string(fmt::join(to_values(node, "", true), ","))};
  if (!many || !node.is_array()) return {value_text(node, key)};
  Values values;
  for (const toml::node& item : *node.as_array()) values.push_back(value_text(item, key));
  return values;
}

Assignment read_assignment(const toml::key& key, const toml::node& node) {
  const Setting* const setting = find_setting(key.str());
  if (setting == nullptr) {
    Values names;
    for (const Setting& each : all_settings()) names.push_back(each.name);
    throw error_at(key.source(), fmt::format("unknown key '{}'; the keys are {}", key.str(),
                                             fmt::join(names, ", ")));
  }
  Values values = to_values(node, key.str(), setting->takes == Setting::Takes::many);
  try {
    return checked_assignment(setting->name, std::move(values));
  } catch (const Error& error) {
    throw error_at(node.source(), error.message());
  }
}

Values read_patterns(const toml::node& node, std::string_view key) {
  Values patterns = to_values(node, key, true);
  for (std::string& pattern : patterns) {
    if (pattern.empty() || pattern.find_first_of("{[") != std::string::npos) {
      throw error_at(
          node.source(),
          fmt::format("'{}' is not a pattern; use *, ** and ?, or a list of patterns", pattern));
    }
    if (pattern.starts_with("./")) pattern.erase(0, 2);
  }
  return patterns;
}

SettingsFile::Override read_override(const toml::table& table) {
  SettingsFile::Override each;
  each.line = static_cast<int>(table.source().begin.line);
  for (const auto& [key, node] : table) {
    if (key == "files" || key == "level") {
      (key == "files" ? each.files : each.levels) = read_patterns(node, key.str());
    } else {
      each.assignments.push_back(read_assignment(key, node));
    }
  }
  if (each.files.empty() && each.levels.empty())
    throw error_at(table.source(), "an override needs 'files' or 'level'");
  return each;
}

}  // namespace

SettingsFile::SettingsFile(const std::filesystem::path& file, std::string bytes)
    : version_{file, version_of(bytes)}, folder_(disk::whole_path(file).parent_path()) {
  try {
    parse(Text(std::move(bytes)).view());
  } catch (const toml::parse_error& error) {
    throw error_at(error.source(), std::string(error.description())).in_file(to_name(file));
  } catch (const Error& error) {
    throw error.in_file(to_name(file));
  }
  std::map<Values, int> sharers;
  for (const Override& each : overrides_) {
    ++sharers[each.files];
    ++sharers[each.levels];
  }
  for (std::size_t index = 0; index < overrides_.size(); ++index) {
    const Override& each = overrides_[index];
    // Either index finds an override, so it goes in the one where fewer others share its patterns.
    const bool by_level =
        each.files.empty() || (!each.levels.empty() && sharers[each.levels] < sharers[each.files]);
    for (const std::string& pattern : each.files) {
      // A pattern such as "caves/*" says nothing about which of those files are levels.
      if (!pattern.ends_with('*')) named_files_.add({pattern, index});
    }
    for (const std::string& pattern : by_level ? each.levels : each.files)
      (by_level ? by_level_ : by_file_).add({pattern, index});
  }
}

void SettingsFile::parse(std::string_view text) {
  const toml::table root = toml::parse(text);
  for (const auto& [key, node] : root) {
    if (key != "override") {
      assignments_.push_back(read_assignment(key, node));
      continue;
    }
    if (!node.is_array_of_tables())
      throw error_at(key.source(), "write each override as [[override]]");
    for (const toml::node& table : *node.as_array())
      overrides_.push_back(read_override(*table.as_table()));
  }
}

std::string SettingsFile::relative(const std::string& file) const {
  return to_name(disk::whole_path(to_path(file)).lexically_relative(folder_));
}

std::vector<const SettingsFile::Override*> SettingsFile::overrides_for(
    const std::string& file, const std::string& level) const {
  if (overrides_.empty()) return {};
  const std::string path = relative(file);
  std::set<std::size_t> candidates;
  for (const PatternIndex::Entry* entry : by_file_.matching(path)) candidates.insert(entry->owner);
  for (const PatternIndex::Entry* entry : by_level_.matching(level))
    candidates.insert(entry->owner);

  const auto allow = [](const Values& patterns, std::string_view name) {
    const auto matches = [name](const std::string& pattern) {
      return matches_pattern(pattern, name);
    };
    return patterns.empty() || (!name.empty() && std::ranges::any_of(patterns, matches));
  };
  std::vector<const Override*> found;
  for (const std::size_t index : candidates) {
    const Override& each = overrides_[index];
    if (allow(each.files, path) && allow(each.levels, level)) found.push_back(&each);
  }
  return found;
}

bool SettingsFile::names(const std::string& file) const {
  return !named_files_.matching(relative(file)).empty();
}

}  // namespace gridtune::service
